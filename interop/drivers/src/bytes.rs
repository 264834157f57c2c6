//! Reads little-endian numbers at an offset. Each function returns `None` past the end of the bytes.

#![warn(clippy::indexing_slicing)]

#[inline]
fn array_at<const LENGTH: usize>(bytes: &[u8], offset: usize) -> Option<[u8; LENGTH]> {
    bytes.get(offset..)?.first_chunk().copied()
}

#[inline]
pub fn u16_at(bytes: &[u8], offset: usize) -> Option<u16> {
    array_at(bytes, offset).map(u16::from_le_bytes)
}

#[inline]
pub fn u32_at(bytes: &[u8], offset: usize) -> Option<u32> {
    array_at(bytes, offset).map(u32::from_le_bytes)
}

#[inline]
pub fn u64_at(bytes: &[u8], offset: usize) -> Option<u64> {
    array_at(bytes, offset).map(u64::from_le_bytes)
}

/// Returns a number whose lowest `count` bits are set.
#[cfg(feature = "intel")]
#[inline]
pub fn low_bits(count: u32) -> u64 {
    !u64::MAX.checked_shl(count).unwrap_or(0)
}

/// Reads a mask of any length. Returns `None` if it has a bit from 64 on.
#[cfg(feature = "intel")]
pub fn mask_of(bytes: &[u8]) -> Option<u64> {
    let (low_bytes, high_bytes) = bytes.split_at_checked(8).unwrap_or((bytes, &[]));
    let mask = low_bytes.iter().rev().fold(0, |mask, &byte| mask << 8 | u64::from(byte));
    high_bytes.iter().all(|&byte| byte == 0).then_some(mask)
}

/// Lists the positions of the bits that are set.
pub fn set_bits(mask: u64) -> impl Iterator<Item = usize> {
    (0..u64::BITS as usize).filter(move |position| mask >> position & 1 == 1)
}
