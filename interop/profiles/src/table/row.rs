//! The cells of one row.

use std::ops::Range;

/// A row's text, and where its cells lie in it.
///
/// One byte follows each cell. A cell that begins with a quote also ends with one, and its content
/// is all that stands between the two. So most lines of a file can be taken as they are.
#[derive(Default)]
pub struct Row {
    pub(super) text: Vec<u8>,
    /// Where each cell starts, and then the length of the text.
    pub(super) starts: Vec<usize>,
}

impl Row {
    /// Replaces the row with one that has these cells.
    pub(super) fn fill<'a>(&mut self, cells: impl Iterator<Item = &'a [u8]>) {
        self.text.clear();
        self.starts.clear();
        for cell in cells {
            self.starts.push(self.text.len());
            self.text.push(b'"');
            self.text.extend_from_slice(cell);
            // No cell has a `\r`, since line ends are rewritten. So the text shows where cells end.
            self.text.extend(b"\"\r");
        }
        self.starts.push(self.text.len());
    }

    /// Makes the row equal to another, in the memory that it has.
    #[inline]
    pub fn copy_from(&mut self, other: &Self) {
        self.text.clone_from(&other.text);
        self.starts.clone_from(&other.starts);
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.starts.len().saturating_sub(1)
    }

    /// Returns the content of a cell, which is empty past the end of the row.
    #[inline]
    pub fn get(&self, column: usize) -> &[u8] {
        let Some(&[start, next]) = self.starts.get(column..column + 2) else { return &[] };
        match &self.text[start..next] {
            [b'"', content @ .., _, _] | [content @ .., _] => content,
            [] => &[],
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = &[u8]> {
        (0..self.len()).map(|column| self.get(column))
    }

    /// Returns adjacent cells as one text, so that they can be compared at once. Within a file,
    /// equal texts mean equal cells. Different texts may mean equal cells too.
    #[inline]
    pub fn span(&self, columns: Range<usize>) -> &[u8] {
        let start_of = |column: usize| self.starts.get(column).copied().unwrap_or(self.text.len());
        &self.text[start_of(columns.start)..start_of(columns.end)]
    }
}
