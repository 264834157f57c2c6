//! The one place where the bytes of a user's file become text.

use std::borrow::Cow;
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
    Ok(Decoded { text: lossy(&bytes).into_owned(), first_invalid })
}

/// Turns a part of a [`stream`] into text, with U+FFFD in place of any bytes that are not UTF-8.
pub fn lossy(bytes: &[u8]) -> Cow<'_, str> {
    String::from_utf8_lossy(bytes)
}

/// Turns a sample's label into text. A label that is not UTF-8 is read as Windows-1252, in which
/// spreadsheets on Windows save CSV.
pub fn label(bytes: &[u8]) -> Cow<'_, str> {
    match str::from_utf8(bytes) {
        Ok(text) => text.into(),
        Err(_) => encoding_rs::WINDOWS_1252.decode_without_bom_handling(bytes).0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_byte_order_mark_chooses_the_encoding_and_is_removed() {
        for bytes in [&b"\xef\xbb\xbfB\xc3\xa4"[..], b"\xff\xfeB\0\xe4\0", b"\xfe\xff\0B\0\xe4"] {
            let decoded = whole(bytes).unwrap();
            assert_eq!((decoded.text.as_str(), decoded.first_invalid), ("Bä", None));
        }
    }

    #[test]
    fn only_a_label_is_read_as_windows_1252() {
        let decoded = whole(&b"B\xe4r"[..]).unwrap();
        assert_eq!((decoded.text.as_str(), decoded.first_invalid), ("B\u{fffd}r", Some(1)));
        assert_eq!(label(b"B\xe4r \x80"), "Bär €");
        assert_eq!(label("Bär".as_bytes()), "Bär");
    }
}
