//! The width that text has to fit, and breaking text into lines of that width.

use anyhow::Result;
use unicode_width::UnicodeWidthStr;

use super::streams::print;

/// Returns `COLUMNS`, or else the width of the terminal. Returns `None` for a pipe or a file without
/// `COLUMNS`, since programs such as `grep` need each row on one line.
pub fn available_width() -> Option<usize> {
    let stated = std::env::var("COLUMNS").ok().and_then(|text| text.trim().parse().ok());
    let of_terminal = || Some(console::Term::stdout().size_checked()?.1.into());
    stated.filter(|&columns| columns > 0).or_else(of_terminal)
}

/// Breaks a text at its spaces. A word that is wider than `width` stays whole, on a line of its own.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ').filter(|word| !word.is_empty()) {
        match lines.last_mut() {
            Some(line) if line.width() + 1 + word.width() <= width => *line += &format!(" {word}"),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

/// Prints sentences of the result, broken to the available width. Each line keeps its indentation.
pub fn print_wrapped(text: &str) -> Result<()> {
    let width = available_width().unwrap_or(usize::MAX);
    for line in text.split('\n') {
        if line.width() <= width {
            print(line)?;
            continue;
        }
        let indent = line.len() - line.trim_start_matches(' ').len();
        for part in wrap(line, width.saturating_sub(indent)) {
            print(format_args!("{:indent$}{part}", ""))?;
        }
    }
    Ok(())
}
