//! The one place where the bytes of a user's file become text.

use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

/// Wraps a file so that it reads as UTF-8.
///
/// A byte-order mark is removed, and UTF-16 that begins with one is converted. All other bytes pass
/// through unchanged, so that the caller can say where a file is not UTF-8.
pub fn stream(file: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(file)
}

/// The whole text of a file.
pub struct Decoded {
    /// The text, with U+FFFD in place of any bytes that are not UTF-8.
    pub text: String,
    /// The offset in `text` of the first such replacement.
    pub first_invalid: Option<usize>,
}

/// Reads a whole file through [`stream`].
pub fn whole(file: impl Read) -> io::Result<Decoded> {
    let mut bytes = Vec::new();
    stream(file).read_to_end(&mut bytes)?;
    let first_invalid = str::from_utf8(&bytes).err().map(|error| error.valid_up_to());
    Ok(Decoded { text: String::from_utf8_lossy(&bytes).into_owned(), first_invalid })
}
