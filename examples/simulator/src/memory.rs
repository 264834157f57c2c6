//! The GPU memory that packets write to.

use std::ops::Range;

use crate::fault::StreamFault;

/// One range of GPU memory. The GPU is little-endian.
#[derive(Clone, Debug)]
pub struct Memory {
    /// The GPU address of the first byte.
    pub base: u64,
    /// The contents.
    pub bytes: Vec<u8>,
}

impl Memory {
    /// Returns the indices of `length` bytes at an address, which must all be inside the memory.
    pub(crate) fn range(&self, address: u64, length: usize) -> Result<Range<usize>, StreamFault> {
        let outside = StreamFault::OutsideMemory(address);
        let offset = address.checked_sub(self.base).ok_or(outside)?;
        let start = usize::try_from(offset).map_err(|_| outside)?;
        let end = start.checked_add(length).ok_or(outside)?;
        if end <= self.bytes.len() { Ok(start..end) } else { Err(outside) }
    }

    pub(crate) fn write(&mut self, address: u64, bytes: &[u8]) -> Result<(), StreamFault> {
        let range = self.range(address, bytes.len())?;
        self.bytes[range].copy_from_slice(bytes);
        Ok(())
    }

    pub(crate) fn read_dword(&self, address: u64) -> Result<u32, StreamFault> {
        let mut dword = [0; 4];
        dword.copy_from_slice(&self.bytes[self.range(address, 4)?]);
        Ok(u32::from_le_bytes(dword))
    }
}
