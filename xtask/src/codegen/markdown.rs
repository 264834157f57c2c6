//! Tables in Markdown, and the marks between which a page has its generated table.

use anyhow::{Context, Result};

pub const BEGIN: &str = "<!-- `cargo xtask codegen` writes this table. -->\n";
pub const END: &str = "<!-- End of the generated table. -->";

/// Returns the text of the page at `path`, with `table` in place of what is between its marks.
pub fn with_table(path: &str, page: &str, table: &str) -> Result<String> {
    let lost_marks = || format!("`{path}` has lost its line `{}` or `{END}`", BEGIN.trim());
    let (before, from_table) = page.split_once(BEGIN).with_context(lost_marks)?;
    let (_, after) = from_table.split_once(END).with_context(lost_marks)?;
    Ok(format!("{before}{BEGIN}\n{table}\n{END}{after}"))
}

/// Returns the first two lines of a table whose columns of text come before those of numbers.
pub fn heading(texts: &[&str], numbers: &[&str]) -> String {
    let titles = [texts, numbers].concat().join(" | ");
    format!("| {titles} |\n|{}{}\n", "---|".repeat(texts.len()), "--:|".repeat(numbers.len()))
}

pub fn row(cells: &[String]) -> String {
    let escaped: Vec<_> = cells.iter().map(|cell| cell.replace('|', "\\|")).collect();
    format!("| {} |\n", escaped.join(" | "))
}
