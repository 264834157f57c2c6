//! Tells from its cells whether a row below the header holds data.

use super::cell::trimmed;
use super::number::is_number;
use super::row::Row;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Data,
    /// Data whose first cell begins with `#`, unlike that of other rows.
    DataLikeComment,
    Blank,
    Comment,
    /// A comment that was a row of data before `# ` was put in front of it.
    CommentedData,
    HeaderAgain,
    /// The header of a table with other columns.
    OtherHeader,
}

/// What the rows of one file are compared with.
pub struct Shapes<'a> {
    pub names: &'a [String],
    /// A row of data has at least this many cells.
    pub least_cells: usize,
    /// Whether `#` is how the file's labels begin, as in `#1`, `#2`.
    pub has_hash_labels: bool,
}

impl Shapes<'_> {
    #[inline]
    pub fn of(&self, row: &Row) -> Shape {
        let first_cell = without_mark(row.get(0));
        if first_cell.is_empty() && is_blank_from(row, 0) {
            return Shape::Blank;
        }
        if self.names.first().is_some_and(|name| first_cell.eq_ignore_ascii_case(name.as_bytes())) {
            if self.repeats_header(row) {
                return Shape::HeaderAgain;
            }
            if row.len() > 1 && !first_cell.is_empty() && !has_number(row) {
                return Shape::OtherHeader;
            }
        }
        if !first_cell.starts_with(b"#") || self.names.len() == 1 {
            return Shape::Data;
        }
        let is_like_data = row.len() >= self.least_cells && has_number(row);
        match (is_like_data, self.has_hash_labels) {
            (false, _) if is_blank_from(row, 1) || first_cell.starts_with(b"# ") => Shape::Comment,
            (_, true) => Shape::Data,
            (true, false) if first_cell.starts_with(b"# ") => Shape::CommentedData,
            (_, false) => Shape::DataLikeComment,
        }
    }

    fn repeats_header(&self, row: &Row) -> bool {
        let mut pairs = row.iter().zip(self.names);
        row.len() >= self.least_cells
            && is_blank_from(row, self.names.len())
            && pairs.all(|(cell, name)| without_mark(cell).eq_ignore_ascii_case(name.as_bytes()))
    }
}

/// Tells whether every row that has a number begins with `#`. They cannot all be comments.
pub fn all_begin_with_hash(rows: &[Row]) -> bool {
    let mut with_numbers = rows.iter().filter(|row| has_number(row));
    with_numbers.all(|row| trimmed(row.get(0)).starts_with(b"#"))
}

/// Trims a cell. Files that were put end to end have a byte-order mark before each header.
#[inline]
fn without_mark(cell: &[u8]) -> &[u8] {
    trimmed(cell.strip_prefix("\u{feff}".as_bytes()).unwrap_or(cell))
}

/// Tells whether the cell in this column and all cells after it are empty.
pub fn is_blank_from(row: &Row, column: usize) -> bool {
    row.iter().skip(column).all(|cell| trimmed(cell).is_empty())
}

pub fn has_number(row: &Row) -> bool {
    row.iter().any(is_number)
}
