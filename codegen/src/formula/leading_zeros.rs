//! Finds the numbers of a formula that begin with a needless zero, which C would read as octal.

use std::ops::Range;

use super::reference::Reference;
use super::tree::{Expr, Kind};

/// Returns the bytes of each such number in the text that `formula` was parsed from. The number in
/// `TA[010]` or `TA[..010]` is one too.
pub(crate) fn leading_zeros(formula: &Expr, text: &str) -> Vec<Range<usize>> {
    let numbers = formula.parts().filter_map(|part| match &part.kind {
        Kind::Number(_) => Some(part.at.clone()),
        Kind::Leaf(Reference::Event { .. }) => instance_number(text, part.at.clone()),
        _ => None,
    });
    let has_leading_zero =
        |number: &Range<usize>| matches!(text[number.clone()].as_bytes(), [b'0', b'0'..=b'9', ..]);
    numbers.filter(has_leading_zero).collect()
}

/// Finds the digits between the brackets of an event, if it has brackets.
fn instance_number(text: &str, event: Range<usize>) -> Option<Range<usize>> {
    let bracket = event.start + text[event].find('[')?;
    let start = bracket + text[bracket..].find(|next: char| next.is_ascii_digit())?;
    let length = text[start..].find(|next: char| !next.is_ascii_digit())?;
    Some(start..start + length)
}
