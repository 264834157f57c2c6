//! The one place that decides which rows below the header are not samples.

use csv::ByteRecord;

use super::cell::trimmed;

/// Tells whether a row holds no data: it is blank, a comment, or the header again. A row of data
/// has at least `least_cells` cells.
#[inline]
pub fn is_filler(row: &ByteRecord, names: &[String], least_cells: usize) -> bool {
    is_blank_from(row, 0)
        || (row.len() >= least_cells && repeats_header(row, names))
        || (names.len() > 1 && is_comment(row))
}

/// Tells whether the cell in this column and all cells after it are empty.
pub fn is_blank_from(row: &ByteRecord, column: usize) -> bool {
    row.iter().skip(column).all(|cell| trimmed(cell).is_empty())
}

fn repeats_header(row: &ByteRecord, names: &[String]) -> bool {
    row.iter().zip(names).all(|(cell, name)| {
        // Files that were put end to end have a byte-order mark before each header.
        let cell = cell.strip_prefix("\u{feff}".as_bytes()).unwrap_or(cell);
        trimmed(cell).eq_ignore_ascii_case(name.as_bytes())
    })
}

/// A label may begin with `#` too, so only a cell that is alone in its row is a comment.
fn is_comment(row: &ByteRecord) -> bool {
    row.get(0).is_some_and(|cell| trimmed(cell).starts_with(b"#")) && is_blank_from(row, 1)
}

/// Recognises a spreadsheet's row of totals, which a roll-up would count a second time. The label
/// alone is not enough, since a sample may be called `sum`.
#[derive(Default)]
pub struct RowsAbove {
    count: u64,
    sum: f64,
}

impl RowsAbove {
    /// Tells whether a row, whose readings add up to `sum`, is the total of the rows above it. If
    /// it is not, it joins those rows.
    pub fn are_totalled_by(&mut self, labels: &ByteRecord, sum: f64) -> bool {
        let is_total = self.count > 1
            && (sum - self.sum).abs() < self.sum * 1e-9
            && labels.iter().any(means_total);
        if !is_total {
            self.count += 1;
            self.sum += sum;
        }
        is_total
    }
}

fn means_total(label: &[u8]) -> bool {
    const WORDS: [&[u8]; 5] = [b"total", b"total:", b"totals", b"grand total", b"sum"];
    WORDS.iter().any(|word| word.eq_ignore_ascii_case(label))
}
