//! The names of hardware counters.

use gpu_counters::__private::pattern::{BLOCK, EVENT, INSTANCE};

/// Fills in a pattern of hardware names. Returns the text before the instance's number and the
/// text after it. For a pattern with no instance, the first text is the whole name.
pub(crate) fn fill(pattern: &[u8], block: &str, event: &str) -> (String, String) {
    let (mut before, mut after) = (String::new(), String::new());
    let mut text = &mut before;
    for &piece in pattern {
        match piece {
            BLOCK => text.push_str(block),
            EVENT => text.push_str(event),
            INSTANCE => text = &mut after,
            literal => text.push(literal.into()),
        }
    }
    (before, after)
}
