//! The text of a definition file, and places in it.

use std::fmt;
use std::ops::Range;

use serde::Deserialize;

/// A range of bytes in one file. Spans sort in the order in which the files were read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Deserialize)]
#[serde(from = "(u32, u32, u32)")]
pub(crate) struct Span {
    pub file: u32,
    pub start: u32,
    pub end: u32,
}

impl From<(u32, u32, u32)> for Span {
    fn from((file, start, end): (u32, u32, u32)) -> Self {
        Self { file, start, end }
    }
}

impl Span {
    /// Returns the span of other bytes in the same file.
    pub fn at(self, range: Range<usize>) -> Self {
        Self { file: self.file, start: range.start as u32, end: range.end as u32 }
    }

    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// A place as a person reads it. It displays as `file:line:column`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// The path of the file.
    pub file: String,
    /// The line, counted from 1.
    pub line: usize,
    /// The column, counted in characters from 1.
    pub column: usize,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", self.file, self.line, self.column)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct SourceFile {
    pub path: String,
    /// Every line ends in `\n` alone.
    pub text: String,
    /// The layer that the file belongs to. The lowest is 0, and each overlay adds one.
    pub layer: usize,
    line_starts: Vec<usize>,
}

impl SourceFile {
    pub fn new(path: String, text: String, layer: usize) -> Self {
        let mut line_starts = vec![0];
        line_starts.extend(text.match_indices('\n').map(|(offset, _)| offset + 1));
        Self { path, text, layer, line_starts }
    }

    /// Returns the line that holds a byte, counted from 0.
    pub fn line_of(&self, byte: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= byte) - 1
    }

    /// Returns the bytes of the lines from `first` to `last`, both included.
    pub fn lines(&self, first: usize, last: usize) -> Range<usize> {
        let end = self.line_starts.get(last + 1).copied().unwrap_or(self.text.len());
        self.line_starts[first]..end
    }

    pub fn place_of(&self, byte: usize) -> Place {
        let line = self.line_of(byte);
        let characters_before = self.text[self.line_starts[line]..byte].chars().count();
        Place { file: self.path.clone(), line: line + 1, column: characters_before + 1 }
    }

    /// Finds where `part` of a scalar's `value` stands in the file.
    ///
    /// YAML's folding changes only white space, so the other characters of the value and of the
    /// file pair up in order. Where an escape breaks the pairing, this returns the whole scalar.
    pub fn span_within(&self, scalar: Span, value: &str, part: Range<usize>) -> Span {
        let source = &self.text[scalar.range()];
        let opening_length = match source.as_bytes().first() {
            Some(b'"' | b'\'') => 1,
            Some(b'>' | b'|') => source.find('\n').unwrap_or(0),
            _ => 0,
        };
        let content_start = scalar.start as usize + opening_length;
        let mut written = visible_characters(&source[opening_length..]);
        let (mut start, mut end) = (None, None);
        for (offset, character) in visible_characters(value) {
            if offset >= part.end {
                break;
            }
            let offset_in_file = match written.next() {
                Some((found_at, found)) if found == character => content_start + found_at,
                _ => return scalar,
            };
            if offset >= part.start {
                start.get_or_insert(offset_in_file);
            }
            end = Some(offset_in_file + character.len_utf8());
        }
        end.map_or(scalar, |end| scalar.at(start.unwrap_or(end)..end))
    }
}

fn visible_characters(text: &str) -> impl Iterator<Item = (usize, char)> {
    text.char_indices().filter(|(_, character)| !character.is_whitespace())
}
