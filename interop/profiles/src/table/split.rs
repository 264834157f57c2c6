//! Splits text, whose lines all end with `\n`, into rows.
//!
//! `csv_core` decides what CSV means, but it copies a byte at a time. Nearly every row is one line
//! that needs no unescaping, and such a row is taken as it is, which is faster.

use std::io::{self, BufRead, BufReader, Read};

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

use super::row::Row;

const BUFFER_BYTES: usize = 256 << 10;
/// A line is searched in blocks, for each of whose bytes a `u64` has a bit.
const BLOCK_BYTES: usize = 64;

pub struct Splitter<R> {
    text: BufReader<R>,
    separator: u8,
    parser: Reader,
    /// The parser writes the contents of a row's cells here, and where each of them ends.
    contents: Vec<u8>,
    ends: Vec<usize>,
}

impl<R: Read> Splitter<R> {
    pub fn new(separator: u8, text: R) -> Self {
        Self {
            text: BufReader::with_capacity(BUFFER_BYTES, text),
            separator,
            parser: ReaderBuilder::new().delimiter(separator).build(),
            contents: vec![0; 256],
            ends: vec![0; 16],
        }
    }

    pub fn source(&mut self) -> &mut R {
        self.text.get_mut()
    }

    /// Returns the number of the line that is read next, counted from 1.
    pub fn line(&self) -> u64 {
        self.parser.line()
    }

    /// Reads the next row, and skips any empty lines before it. Returns `false` at the end.
    #[inline]
    pub fn read(&mut self, row: &mut Row) -> io::Result<bool> {
        // The buffer is empty at first, so the parser sees any byte-order mark at the start.
        let Some(length) = take_plain_line(self.text.buffer(), self.separator, row) else {
            return self.parse(row);
        };
        self.text.consume(length);
        self.parser.set_line(self.line() + 1);
        Ok(true)
    }

    fn parse(&mut self, row: &mut Row) -> io::Result<bool> {
        let (mut byte_count, mut cell_count) = (0, 0);
        loop {
            let (outcome, bytes_read, bytes_written, cells_written) = self.parser.read_record(
                self.text.fill_buf()?,
                &mut self.contents[byte_count..],
                &mut self.ends[cell_count..],
            );
            self.text.consume(bytes_read);
            byte_count += bytes_written;
            cell_count += cells_written;
            match outcome {
                ReadRecordResult::InputEmpty => {}
                ReadRecordResult::OutputFull => self.contents.resize(2 * self.contents.len(), 0),
                ReadRecordResult::OutputEndsFull => self.ends.resize(2 * self.ends.len(), 0),
                ReadRecordResult::Record | ReadRecordResult::End => break,
            }
        }
        let ends = &self.ends[..cell_count];
        let starts = [0].iter().chain(ends);
        row.fill(starts.zip(ends).map(|(&start, &end)| &self.contents[start..end]));
        Ok(cell_count > 0)
    }
}

/// Makes a row of the first line of `text`, and returns the line's length. Returns `None` if the
/// line is empty, if it comes near the end of `text`, or if a quote does not enclose a whole cell.
#[inline]
fn take_plain_line(text: &[u8], separator: u8, row: &mut Row) -> Option<usize> {
    if *text.first()? == b'\n' {
        return None;
    }
    row.starts.clear();
    row.starts.push(0);
    let mut is_quoted = false;
    for (index, block) in text.as_chunks().0.iter().enumerate() {
        let mut unvisited = punctuation_in(block, separator);
        while unvisited != 0 {
            let in_block = unvisited.trailing_zeros() as usize;
            unvisited &= unvisited - 1;
            let offset = index * BLOCK_BYTES + in_block;
            match (block[in_block], is_quoted) {
                (byte, false) if byte == separator => row.starts.push(offset + 1),
                (byte, true) if byte == separator => {}
                (b'"', false) if row.starts.last() == Some(&offset) => is_quoted = true,
                (b'"', true) if [separator, b'\n'].contains(text.get(offset + 1)?) => {
                    is_quoted = false
                }
                (b'\n', false) => {
                    row.starts.push(offset + 1);
                    text[..=offset].clone_into(&mut row.text);
                    return Some(offset + 1);
                }
                _ => return None,
            }
        }
    }
    None
}

/// Returns a bit for each byte, which is set for a separator, a quote and a line end.
#[inline]
fn punctuation_in(block: &[u8; BLOCK_BYTES], separator: u8) -> u64 {
    // The compiler turns this loop into vector instructions.
    let mut flags = [0; BLOCK_BYTES];
    for (flag, &byte) in flags.iter_mut().zip(block) {
        *flag = u8::from((byte == separator) | (byte == b'"') | (byte == b'\n'));
    }
    // The product gathers the lowest bits of eight bytes in its top byte.
    let gather = |eight| u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    flags.as_chunks().0.iter().rfold(0, |bits, &eight| bits << 8 | gather(eight))
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;
    use std::hash::BuildHasher;

    use super::*;

    const PIECES: [&str; 14] = [
        ",",
        ",",
        ",",
        ";",
        "\n",
        "\n",
        "\"",
        "\"a,b\"",
        ",\"\",",
        "-",
        " ",
        "ä",
        "\u{feff}",
        "0123456789",
    ];

    fn random_text(seed: u64) -> String {
        let random = |index| foldhash::quality::FixedState::with_seed(seed).hash_one(index);
        (0..150).map(|index| PIECES[random(index) as usize % PIECES.len()]).collect()
    }

    #[test]
    fn rows_and_line_numbers_are_those_of_the_csv_crate() {
        for seed in 0..300 {
            let (text, separator) = (random_text(seed), b",;"[seed as usize % 2]);
            let mut builder = csv::ReaderBuilder::new();
            builder.delimiter(separator).has_headers(false).flexible(true);
            let mut reference = builder.from_reader(text.as_bytes());
            let mut splitter = Splitter::new(separator, text.as_bytes());
            let (mut row, mut expected) = (Row::default(), csv::ByteRecord::new());
            while reference.read_byte_record(&mut expected).unwrap() {
                assert!(splitter.read(&mut row).unwrap(), "{text:?}");
                assert!(row.iter().eq(&expected), "{text:?}");
                assert_eq!(splitter.line(), reference.position().line(), "{text:?}");
            }
            assert!(!splitter.read(&mut row).unwrap(), "{text:?}");
        }
    }

    #[test]
    fn equal_spans_have_equal_cells() {
        let mut cells_by_span = HashMap::new();
        for seed in 0..300 {
            let text = random_text(seed);
            let (mut splitter, mut row) = (Splitter::new(b',', text.as_bytes()), Row::default());
            while splitter.read(&mut row).unwrap() {
                let cells = [1, 2].map(|column| row.get(column).to_vec());
                let known = cells_by_span.entry(row.span(1..3).to_vec()).or_insert(cells.clone());
                assert_eq!(*known, cells, "{text:?}");
            }
        }
    }
}
