//! Opens a plain or a gzipped file as a stream of bytes, or of text.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use gpu_counters_text::decode;

use super::gzip::{self, Unpacked};
use crate::error::{Error, Result};

/// The path that stands for standard input.
pub const STDIN: &str = "-";

/// What is known of a file while it is read.
#[derive(Default)]
pub struct InputState {
    /// The file's length in bytes. A pipe has none.
    pub length: Option<u64>,
    pub bytes_read: Cell<u64>,
    /// Whether the last line has no line end. This is known once the whole file is read.
    pub lacks_line_end: Cell<bool>,
}

/// An open file, of which nothing has been taken yet.
pub struct Input {
    pub path: PathBuf,
    /// The path as messages show it.
    pub name: Arc<str>,
    /// A copy of the first few of `bytes`, which tell a recording from text.
    pub start: Vec<u8>,
    /// The whole content, unpacked if the file is gzipped.
    pub bytes: Box<dyn Read>,
    pub state: Rc<InputState>,
}

impl Input {
    const START_BYTES: u64 = 8;

    pub fn open(path: &Path) -> Result<Self> {
        let name: Arc<str> = match path.to_string_lossy().as_ref() {
            STDIN => "standard input".into(),
            name => name.into(),
        };
        let unreadable = |cause| Error::unreadable(&name, cause);
        let (bytes, state) = open_unpacked(path).map_err(unreadable)?;
        let (start, bytes) = peek(bytes, Self::START_BYTES).map_err(unreadable)?;
        Ok(Self { path: path.to_owned(), name, start, bytes, state })
    }
}

/// Turns an input's bytes into UTF-8 in which every line ends with one `\n`.
pub fn text_of(bytes: Box<dyn Read>, state: &Rc<InputState>) -> impl Read + use<> {
    LineEnds { text: decode::stream(bytes), last_byte: b'\n', state: Rc::clone(state) }
}

fn open_unpacked(path: &Path) -> io::Result<(Box<dyn Read>, Rc<InputState>)> {
    let (file, length): (Box<dyn Read>, _) = if path == Path::new(STDIN) {
        (Box::new(io::stdin().lock()), None)
    } else {
        let file = File::open(path)?;
        let length = file.metadata()?.len();
        (Box::new(file), Some(length).filter(|&length| length > 0))
    };
    let state = Rc::new(InputState { length, ..InputState::default() });
    let mut stored = BufReader::new(Counted { file, state: Rc::clone(&state) });
    let bytes: Box<dyn Read> = if stored.fill_buf()?.starts_with(gzip::MAGIC) {
        let state = Rc::clone(&state);
        Box::new(Unpacked::new(stored, move || state.bytes_read.get()))
    } else {
        Box::new(stored)
    };
    Ok((bytes, state))
}

/// Returns the first bytes, and a reader that still has them all.
fn peek(mut bytes: Box<dyn Read>, count: u64) -> io::Result<(Vec<u8>, Box<dyn Read>)> {
    let mut start = Vec::new();
    bytes.by_ref().take(count).read_to_end(&mut start)?;
    Ok((start.clone(), Box::new(Cursor::new(start).chain(bytes))))
}

/// Returns enough of a file's start to tell what it is. Returns nothing of a file that cannot be
/// read, or of a pipe, whose bytes can be read only once.
pub fn first_bytes(path: &Path) -> Vec<u8> {
    let mut bytes = Vec::new();
    if path != Path::new(STDIN) && path.is_file() {
        // Whoever reads the file next reports the fault.
        let _ = File::open(path).and_then(|file| file.take(512).read_to_end(&mut bytes));
    }
    bytes
}

struct Counted {
    file: Box<dyn Read>,
    state: Rc<InputState>,
}

impl Read for Counted {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.file.read(buffer)?;
        self.state.bytes_read.update(|bytes| bytes + length as u64);
        Ok(length)
    }
}

/// Turns every line end into `\n`, and adds one after the last line if it has none. The CSV parser
/// accepts any line end, but its line numbers are right only for `\n`.
struct LineEnds<R> {
    text: R,
    last_byte: u8,
    state: Rc<InputState>,
}

impl<R> LineEnds<R> {
    /// Rewrites the line ends in place, and returns the new length.
    fn rewrite(&mut self, bytes: &mut [u8]) -> usize {
        // Unlike `contains`, a loop that never stops early becomes vector instructions.
        let has_return = bytes.iter().fold(false, |found, &byte| found | (byte == b'\r'));
        if self.last_byte != b'\r' && !has_return {
            self.last_byte = bytes[bytes.len() - 1];
            return bytes.len();
        }
        let mut length = 0;
        for index in 0..bytes.len() {
            let byte = bytes[index];
            let ends_crlf = self.last_byte == b'\r' && byte == b'\n';
            bytes[length] = if byte == b'\r' { b'\n' } else { byte };
            length += usize::from(!ends_crlf);
            self.last_byte = byte;
        }
        length
    }
}

impl<R: Read> Read for LineEnds<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if buffer.is_empty() {
            return Ok(0);
        }
        loop {
            let length = self.text.read(buffer)?;
            if length == 0 {
                break;
            }
            // Nothing is left if only the `\n` of a `\r\n` was read. Returning 0 would end the file.
            let length = self.rewrite(&mut buffer[..length]);
            if length > 0 {
                return Ok(length);
            }
        }
        if matches!(self.last_byte, b'\n' | b'\r') {
            return Ok(0);
        }
        self.state.lacks_line_end.set(true);
        self.last_byte = b'\n';
        buffer[0] = b'\n';
        Ok(1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn line_ends_become_one_byte_wherever_a_read_stops() {
        let text = b"a\r\nb\rc\n\r\n\r\rd";
        for cut in 0..=text.len() {
            let halves = text[..cut].chain(&text[cut..]);
            let lines = LineEnds { text: halves, last_byte: b'\n', state: Rc::default() };
            assert_eq!(io::read_to_string(lines).unwrap(), "a\nb\nc\n\n\n\nd\n", "cut at {cut}");
        }
    }
}
