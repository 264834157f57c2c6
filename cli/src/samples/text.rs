//! A file's bytes as UTF-8 in which every line ends with one `\n`.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::rc::Rc;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::progress::{Progress, Switch};

/// The path that stands for standard input.
pub const STDIN: &str = "-";

/// `lacks_end` is set on reaching a last line that has no line end.
pub fn open(
    path: &Path,
    show_progress: Switch,
    lacks_end: Rc<Cell<bool>>,
) -> io::Result<impl Read + use<>> {
    let (bytes, length): (Box<dyn Read>, _) = if path == Path::new(STDIN) {
        (Box::new(io::stdin().lock()), 0)
    } else {
        let file = File::open(path)?;
        let length = file.metadata()?.len();
        (Box::new(file), length)
    };
    let name = path.file_name().unwrap_or_default().display();
    let progress = Progress::new(format!("reading {name}"), length, show_progress);
    let mut decoder = DecodeReaderBytesBuilder::new();
    let text = decoder.utf8_passthru(true).strip_bom(true).build(Watched { bytes, progress });
    Ok(LineEnds { text, last: b'\n', lacks_end })
}

struct Watched {
    bytes: Box<dyn Read>,
    progress: Progress,
}

impl Read for Watched {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.bytes.read(buffer)?;
        match length {
            0 => self.progress.wipe(),
            _ => self.progress.advance(length),
        }
        Ok(length)
    }
}

/// The CSV parser takes any line end, but its line numbers are right only for `\n`.
struct LineEnds<R> {
    text: R,
    last: u8,
    lacks_end: Rc<Cell<bool>>,
}

impl<R: Read> Read for LineEnds<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while !buffer.is_empty() {
            let length = self.text.read(buffer)?;
            if length == 0 {
                let is_open = !matches!(std::mem::replace(&mut self.last, b'\n'), b'\n' | b'\r');
                self.lacks_end.set(self.lacks_end.get() || is_open);
                buffer[0] = b'\n';
                return Ok(is_open.into());
            }
            if self.last != b'\r' && !buffer[..length].contains(&b'\r') {
                self.last = buffer[length - 1];
                return Ok(length);
            }
            let mut kept = 0;
            for at in 0..length {
                let byte = buffer[at];
                buffer[kept] = if byte == b'\r' { b'\n' } else { byte };
                kept += usize::from(self.last != b'\r' || byte != b'\n');
                self.last = byte;
            }
            if kept > 0 {
                return Ok(kept);
            }
        }
        Ok(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn line_ends_become_one_byte_wherever_a_read_stops() {
        let text = b"a\r\nb\rc\n\r\n\r\rd";
        for cut in 0..=text.len() {
            let mut read = String::new();
            let halves = text[..cut].chain(&text[cut..]);
            LineEnds { text: halves, last: b'\n', lacks_end: Rc::default() }
                .read_to_string(&mut read)
                .unwrap();
            assert_eq!(read, "a\nb\nc\n\n\n\nd\n", "cut at {cut}");
        }
    }
}
