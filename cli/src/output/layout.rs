//! Fits the rows of a table into a width.
//!
//! A column is prose if its cells may be broken at their spaces. The cells of the other columns are
//! names and numbers, which always stay whole.

use unicode_width::UnicodeWidthStr;

use super::width::wrap;

/// The spaces between two columns.
pub const GAP: usize = 2;
/// The spaces before a line that continues a row.
const INDENT: usize = 4;
/// Prose that is narrower than this is hard to read, so it goes below its row.
const NARROWEST_PROSE: usize = 32;

pub struct Layout<'a> {
    is_prose: &'a [bool],
    column_widths: Vec<usize>,
    total_width: usize,
    /// Whether the columns fit side by side. If not, a row continues on indented lines.
    is_side_by_side: bool,
}

impl<'a> Layout<'a> {
    /// Narrows the prose columns, the widest first, until the table fits `total_width`.
    pub fn new(
        rows: &[Vec<String>],
        natural_widths: &[usize],
        is_prose: &'a [bool],
        total_width: usize,
    ) -> Self {
        let least_width = |column: usize| {
            let words = rows.iter().flat_map(|row| row[column].split(' '));
            let longest_word = words.map(UnicodeWidthStr::width).max().unwrap_or_default();
            longest_word.max(NARROWEST_PROSE)
        };
        let prose_columns = (0..is_prose.len()).filter(|&column| is_prose[column]);
        let limits = Vec::from_iter(prose_columns.map(|column| (column, least_width(column))));

        let mut widths = natural_widths.to_vec();
        while widths.iter().sum::<usize>() + GAP * (widths.len() - 1) > total_width {
            let can_narrow = limits.iter().filter(|&&(column, least)| widths[column] > least);
            let Some(&(widest, _)) = can_narrow.max_by_key(|(column, _)| widths[*column]) else {
                let column_widths = natural_widths.to_vec();
                return Self { is_prose, column_widths, total_width, is_side_by_side: false };
            };
            widths[widest] -= 1;
        }
        Self { is_prose, column_widths: widths, total_width, is_side_by_side: true }
    }

    /// Returns the lines of one row.
    pub fn lines(&self, row: &[String]) -> Vec<String> {
        if self.is_side_by_side { self.side_by_side(row) } else { self.stacked(row) }
    }

    /// Breaks each cell within its column.
    fn side_by_side(&self, row: &[String]) -> Vec<String> {
        let mut lines = vec![String::new()];
        let mut start = 0;
        for (cell, &width) in row.iter().zip(&self.column_widths) {
            let parts = if cell.width() > width { wrap(cell, width) } else { vec![cell.clone()] };
            lines.resize(lines.len().max(parts.len()), String::new());
            for (line, part) in lines.iter_mut().zip(parts) {
                append_at(line, start, &part);
            }
            start += width + GAP;
        }
        lines
    }

    /// Puts the names and numbers first, in their columns as far as they fit, and the prose after them.
    fn stacked(&self, row: &[String]) -> Vec<String> {
        let cells = || row.iter().zip(&self.column_widths).zip(self.is_prose);
        let mut lines = vec![String::new()];
        let mut start = 0;
        for ((cell, width), _) in cells().filter(|(_, is_prose)| !**is_prose) {
            if start == 0 || self.fits_first_line(&lines, start, cell) {
                append_at(&mut lines[0], start, cell);
            } else {
                self.continue_row(&mut lines, cell);
            }
            start += width + GAP;
        }
        let prose = Vec::from_iter(cells().filter(|(_, is_prose)| **is_prose));
        for ((cell, _), _) in &prose {
            // Of several prose cells, the reader could not tell which one stands on the first line.
            if prose.len() == 1 && self.fits_first_line(&lines, start, cell) {
                append_at(&mut lines[0], start, cell);
                continue;
            }
            let parts = wrap(cell, self.total_width.saturating_sub(INDENT));
            lines.extend(parts.iter().map(|part| self.indented(part)));
        }
        lines
    }

    fn fits_first_line(&self, lines: &[String], start: usize, cell: &str) -> bool {
        lines.len() == 1 && start + cell.width() <= self.total_width
    }

    /// Adds a whole cell to the last line that continues the row, or to a new one.
    fn continue_row(&self, lines: &mut Vec<String>, cell: &str) {
        match &mut lines[1..] {
            _ if cell.is_empty() => {}
            [.., last] if last.width() + GAP + cell.width() <= self.total_width => {
                append_at(last, last.width() + GAP, cell);
            }
            _ => lines.push(self.indented(cell)),
        }
    }

    /// Indents a text, but by less where it would not fit otherwise.
    fn indented(&self, text: &str) -> String {
        let indent = INDENT.min(self.total_width.saturating_sub(text.width()));
        format!("{:indent$}{text}", "")
    }
}

/// Pads a line up to the column `start`, and adds a text there.
fn append_at(line: &mut String, start: usize, text: &str) {
    if !text.is_empty() {
        line.extend(std::iter::repeat_n(' ', start.saturating_sub(line.width())));
        line.push_str(text);
    }
}
