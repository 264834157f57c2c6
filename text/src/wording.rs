//! Small pieces of messages.

use std::borrow::Cow;
use std::fmt::Display;

/// A list names this many items, and counts the others.
const NAMED_ITEMS: usize = 6;

/// Puts a number before a noun: "1 error", "2 errors", "3 passes".
pub fn counted(count: usize, noun: &str) -> String {
    let ending = match noun.ends_with('s') {
        _ if count == 1 => "",
        true => "es",
        false => "s",
    };
    format!("{count} {noun}{ending}")
}

/// Lists items as "A, B, C, D, E, F and 12 more". Only the items that it names are computed.
pub fn listed(mut items: impl ExactSizeIterator<Item = impl Display>) -> String {
    let named: Vec<_> = items.by_ref().take(NAMED_ITEMS).map(|item| item.to_string()).collect();
    let named = terminal_safe(&named.join(", ")).into_owned();
    match items.len() {
        0 => named,
        others => format!("{named} and {others} more"),
    }
}

/// Lists rising numbers as "3, 5 to 9".
pub fn ranges(numbers: &[u32]) -> String {
    let runs = numbers.chunk_by(|number, next| number + 1 == *next);
    let texts = runs.map(|run| match run {
        [first, .., last] => format!("{first} to {last}"),
        _ => run[0].to_string(),
    });
    texts.collect::<Vec<_>>().join(", ")
}

/// Replaces the control characters in text from a file, which could otherwise steer a terminal.
pub fn terminal_safe(text: &str) -> Cow<'_, str> {
    match text.contains(char::is_control) {
        true => text.replace(char::is_control, "\u{fffd}").into(),
        false => text.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_list_is_cut_short() {
        assert_eq!(listed(1..7), "1, 2, 3, 4, 5, 6");
        assert_eq!(listed(1..10), "1, 2, 3, 4, 5, 6 and 3 more");
        assert_eq!(ranges(&[3, 5, 6, 7, 9]), "3, 5 to 7, 9");
    }
}
