//! The text of a definition file, and places in it.

use std::ops::Range;

use serde::Deserialize;

/// Bytes of one file.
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
    /// Other bytes of the same file.
    pub fn at(self, range: Range<usize>) -> Self {
        Self { file: self.file, start: range.start as u32, end: range.end as u32 }
    }

    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

#[derive(Clone, Debug)]
pub(crate) struct SourceFile {
    pub path: String,
    /// Every line ends in `\n` alone.
    pub text: String,
    line_starts: Vec<usize>,
}

impl SourceFile {
    pub fn new(path: String, text: String) -> Self {
        let after_breaks = text.match_indices('\n').map(|(at, _)| at + 1);
        Self { path, line_starts: [0].into_iter().chain(after_breaks).collect(), text }
    }

    /// The line of a byte, from 0.
    pub fn line_of(&self, byte: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= byte) - 1
    }

    /// The bytes of these lines.
    pub fn lines(&self, first: usize, last: usize) -> Range<usize> {
        self.line_starts[first]..self.line_starts.get(last + 1).copied().unwrap_or(self.text.len())
    }

    /// Line and column, from 1. Columns count characters.
    pub fn position(&self, byte: usize) -> (usize, usize) {
        let line = self.line_of(byte);
        (line + 1, self.text[self.line_starts[line]..byte].chars().count() + 1)
    }

    /// The place of `part` of a scalar's `value`. Folding changes only white space, so the two are
    /// walked together; where an escape makes them differ, the whole scalar is the place.
    pub fn span_within(&self, scalar: Span, value: &str, part: Range<usize>) -> Span {
        let source = &self.text[scalar.range()];
        let opening = match source.as_bytes().first() {
            Some(b'"' | b'\'') => 1,
            Some(b'>' | b'|') => source.find('\n').unwrap_or(0),
            _ => 0,
        };
        let visible = |(_, c): &(usize, char)| !c.is_whitespace();
        let mut in_source = source[opening..].char_indices().filter(visible);
        let (mut start, mut end) = (None, None);
        for (at, c) in value.char_indices().filter(visible).take_while(|(at, _)| *at < part.end) {
            let Some((found, _)) = in_source.next().filter(|(_, other)| *other == c) else {
                return scalar;
            };
            let found = scalar.start as usize + opening + found;
            start = start.or((at >= part.start).then_some(found));
            end = Some(found + c.len_utf8());
        }
        end.map_or(scalar, |end| scalar.at(start.unwrap_or(end)..end))
    }
}
