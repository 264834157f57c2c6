//! Unpacks a gzipped file as it is read, and refuses one that grows as no profile does.

use std::io::{self, BufRead, Read};

use flate2::bufread::MultiGzDecoder;

pub const MAGIC: &[u8] = b"\x1f\x8b";

/// Real rows pack to about a 250th at best, when each repeats a long kernel's name. Only a file
/// that repeats a few bytes for ever packs much further, to a 1,000th.
const MOST_GROWTH: u64 = 500;
/// A file may grow to this size at any ratio.
const FREE_BYTES: u64 = 4 << 20;

pub struct Unpacked<R> {
    decoder: MultiGzDecoder<R>,
    packed_bytes: Box<dyn Fn() -> u64>,
    unpacked_bytes: u64,
}

impl<R: BufRead> Unpacked<R> {
    /// `packed_bytes` says how much of the packed file has been read.
    pub fn new(packed: R, packed_bytes: impl Fn() -> u64 + 'static) -> Self {
        let packed_bytes = Box::new(packed_bytes);
        Self { decoder: MultiGzDecoder::new(packed), packed_bytes, unpacked_bytes: 0 }
    }
}

impl<R: BufRead> Read for Unpacked<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.decoder.read(buffer).map_err(|cause| {
            io::Error::other(format!("the gzip stream is damaged or cut short ({cause})"))
        })?;
        self.unpacked_bytes += length as u64;
        if self.unpacked_bytes > FREE_BYTES.max((self.packed_bytes)() * MOST_GROWTH) {
            return Err(io::Error::other(format!(
                "it unpacks to more than {MOST_GROWTH} times its size, which is the limit; if it \
                 is a real profile, unpack it first"
            )));
        }
        Ok(length)
    }
}
