//! Finds the separator and the header among the first lines of a file.

use super::cell::{column_name, trimmed};
use super::number::is_number;
use super::row::Row;
use super::shape::has_number;
use super::split::Splitter;

const SEPARATORS: [u8; 4] = *b",;\t|";
/// A file with more columns is refused.
pub const MOST_COLUMNS: usize = 100_000;

/// Says how strongly a name suggests that its row is the header. An unknown name weighs 0.
pub type Weight<'a> = &'a dyn Fn(&str) -> usize;

pub struct Header {
    pub separator: u8,
    /// How many rows, such as a title, stand above the header.
    pub rows_above: usize,
    /// A name for each column, which may be empty.
    pub names: Vec<String>,
    /// The rows that follow the header within the first lines.
    pub first_rows: Vec<Row>,
    weight: usize,
}

impl Header {
    /// Tries each separator, and takes the header that weighs most, or else has the most columns.
    /// Returns `None` if the lines are empty.
    pub fn find(lines: &[u8], weight: Weight) -> Option<Self> {
        let is_used = |separator: &u8| *separator == b',' || lines.contains(separator);
        let separators = SEPARATORS.into_iter().filter(is_used);
        let headers = separators.filter_map(|separator| Self::under(separator, lines, weight));
        // `max_by_key` keeps the last of equals, and the first should win.
        headers.rev().max_by_key(|header| (header.weight, header.names.len()))
    }

    /// Takes the first of the rows that weigh most, unless another table begins above it. If no
    /// row has a known name, it takes the first with several cells, so that an error can quote what
    /// seems to be the header.
    fn under(separator: u8, lines: &[u8], weight: Weight) -> Option<Self> {
        let mut rows = split_rows(separator, lines);
        let (heaviest, greatest_weight) = (0..rows.len())
            .rev()
            .filter(|&index| rows[index].iter().any(|cell| !cell.is_empty()))
            .map(|index| (index, weigh(&rows[index], weight)))
            .max_by_key(|&(index, weight)| (weight, weight == 0 && rows[index].len() > 1))?;
        let mut pairs = rows[..heaviest].windows(2);
        let earlier_table = pairs.position(|pair| heads_table(&pair[0], &pair[1], weight));
        let rows_above = earlier_table.unwrap_or(heaviest);
        let names = rows[rows_above].iter().map(column_name).collect();
        let first_rows = rows.split_off(rows_above + 1);
        Some(Self { separator, rows_above, names, first_rows, weight: greatest_weight })
    }
}

fn split_rows(separator: u8, lines: &[u8]) -> Vec<Row> {
    let mut splitter = Splitter::new(separator, lines);
    let next_row = || {
        let mut row = Row::default();
        splitter.read(&mut row).ok()?.then_some(row)
    };
    std::iter::from_fn(next_row).collect()
}

/// Tells whether a row has only names, and the next has a number below a known one.
fn heads_table(row: &Row, next_row: &Row, weight: Weight) -> bool {
    let mut columns = row.iter().zip(next_row.iter());
    row.len() == next_row.len()
        && !has_number(row)
        && columns.any(|(name, cell)| is_number(cell) && weight(&column_name(name)) > 0)
}

/// Tells whether one of the first lines has more cells than a file may have columns.
pub fn is_too_wide(lines: &[u8]) -> bool {
    let exceeds = |line: &[u8], separator| {
        line.iter().filter(|&&byte| byte == separator).count() >= MOST_COLUMNS
    };
    let mut long_lines =
        lines.split(|&byte| byte == b'\n').filter(|line| line.len() >= MOST_COLUMNS);
    long_lines.any(|line| SEPARATORS.iter().any(|&separator| exceeds(line, separator)))
}

fn weigh(row: &Row, weight: Weight) -> usize {
    // Most cells are numbers, and looking each one up would be slow.
    let may_be_name = |cell: &&[u8]| !matches!(trimmed(cell), [] | [b'0'..=b'9', ..]);
    row.iter().filter(may_be_name).map(|cell| weight(&column_name(cell))).sum()
}
