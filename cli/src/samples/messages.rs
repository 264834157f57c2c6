//! Short messages about long files.

use std::fmt::Display;

use crate::output::{message, terminal_safe};

/// A list names so many, and counts the rest.
const NAMED: usize = 6;

pub fn note(text: impl Display) {
    message(format_args!("note: {}", terminal_safe(&text.to_string())));
}

pub fn warn(text: impl Display) {
    message(format_args!("warning: {}", terminal_safe(&text.to_string())));
}

/// "A, B, C and 12 more". Only those that it names are made.
pub fn listed(mut items: impl ExactSizeIterator<Item = impl Display>) -> String {
    let named: Vec<_> = items.by_ref().take(NAMED).map(|item| item.to_string()).collect();
    let named = terminal_safe(&named.join(", ")).into_owned();
    match items.len() {
        0 => named,
        rest => format!("{named} and {rest} more"),
    }
}

/// "3, 5 to 9", of rising numbers.
pub fn ranges(numbers: &[u32]) -> String {
    let runs = numbers.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, .., last] => format!("{first} to {last}"),
        _ => run[0].to_string(),
    });
    runs.collect::<Vec<_>>().join(", ")
}
