//! Finds numbers such as `1,500`, which look like one number and are read as two arguments.

use std::ops::Range;

use gpu_counters::Operator;

use super::tree::{Expr, Kind};

/// Returns the bytes of each such number in the text that `formula` was parsed from.
///
/// `max(0,100 - x)` is a fair way to write two arguments. So a comma is suspect only where there is
/// a further sign: a leading zero follows it, other commas have a space after them, or it stands
/// between two bare numbers in `min` or `max`, where one of them would be of no use.
pub(crate) fn split_numbers(formula: &Expr, text: &str) -> Vec<Range<usize>> {
    let numbers = formula.parts().filter(|part| is_number(part));
    let mut numbers: Vec<_> = numbers.map(|number| number.at.clone()).collect();
    numbers.sort_by_key(|number| number.start);
    let has_spaced_commas = text.contains(", ");
    let bare_numbers = bare_numbers_of_extremes(formula);

    let mut found: Vec<Range<usize>> = Vec::new();
    for (left, right) in numbers.iter().zip(numbers.iter().skip(1)) {
        let (first, second) = (&text[left.clone()], &text[right.clone()]);
        if text.get(left.end..right.start) != Some(",") || !could_be_groups(first, second) {
            continue;
        }
        let are_bare = bare_numbers.contains(left) && bare_numbers.contains(right);
        match found.last_mut() {
            Some(number) if number.end == left.end => number.end = right.end,
            // No number begins with a group such as `0`.
            _ if first.starts_with('0') => {}
            _ if second.starts_with('0') || has_spaced_commas || are_bare => {
                found.push(left.start..right.end);
            }
            _ => {}
        }
    }
    found
}

fn is_number(part: &Expr) -> bool {
    matches!(part.kind, Kind::Number(_))
}

/// Lists the numbers that are whole arguments of `min` or `max`.
fn bare_numbers_of_extremes(formula: &Expr) -> Vec<Range<usize>> {
    let is_extreme =
        |part: &&Expr| matches!(part.kind, Kind::Apply(Operator::Min | Operator::Max, _));
    let arguments = formula.parts().filter(is_extreme).flat_map(Expr::operands);
    arguments.filter(|argument| is_number(argument)).map(|number| number.at.clone()).collect()
}

/// Tells whether up to three digits are followed by exactly three, which may have a fraction.
fn could_be_groups(first: &str, second: &str) -> bool {
    let is_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    let whole = second.split('.').next().unwrap_or_default();
    first.len() <= 3 && is_digits(first) && whole.len() == 3 && is_digits(whole)
}
