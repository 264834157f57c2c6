//! What pasting from a web page leaves in YAML. A parser reports only the symptom.

use std::ops::Range;

pub const NO_BREAK_SPACE_HINT: &str = "a no-break space, which YAML takes for text";
pub const FENCE_HINT: &str = "this is a fence of Markdown; keep only the YAML between the fences";

/// Finds a no-break space where YAML needs a space, in the text before a syntax error.
pub fn no_break_space(before: &str) -> Option<Range<usize>> {
    let mut spaces = before.match_indices('\u{a0}');
    let (start, space) = spaces.find(|(start, _)| before[..*start].ends_with([':', '-', '\n']))?;
    Some(start..start + space.len())
}

/// Tells whether the text from a syntax error onwards starts with a fence of Markdown.
pub fn is_fence(after: &str) -> bool {
    after.starts_with("```")
}
