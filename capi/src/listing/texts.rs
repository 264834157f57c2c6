//! Many C strings in one allocation.

use std::ffi::c_char;
use std::fmt::{Display, Write};

#[derive(Default)]
pub struct Texts {
    joined: String,
    starts: Vec<u32>,
}

impl Texts {
    pub fn push(&mut self, text: &dyn Display) {
        self.starts.push(self.joined.len() as u32);
        // Writing to a `String` cannot fail.
        let _ = write!(self.joined, "{text}\0");
    }

    pub fn get(&self, index: usize) -> *const c_char {
        self.joined[self.starts[index] as usize..].as_ptr().cast()
    }

    /// Lists the strings, without their terminators.
    pub fn iter(&self) -> impl Iterator<Item = &[u8]> {
        let joined = self.joined.as_bytes();
        let ends = self.starts.iter().skip(1).map(|&next| next as usize).chain([joined.len()]);
        self.starts.iter().zip(ends).map(|(&start, end)| &joined[start as usize..end - 1])
    }

    /// Tells whether there is a string at `index`, and it is exactly `text`.
    #[inline(always)]
    pub fn equals(&self, index: usize, text: &[u8]) -> bool {
        let Some(&start) = self.starts.get(index) else { return false };
        let start = start as usize;
        let with_terminator = self.joined.as_bytes().get(start..=start + text.len());
        matches!(with_terminator, Some([stored @ .., 0]) if equal_bytes(stored, text))
    }
}

/// Compares two strings of one length.
///
/// Most names have 16 to 64 bytes. Comparing their two ends inline is quicker than calling `memcmp`.
#[inline(always)]
fn equal_bytes(left: &[u8], right: &[u8]) -> bool {
    match left.len() {
        16..32 => equal_ends::<16>(left, right),
        32..=64 => equal_ends::<32>(left, right),
        _ => left == right,
    }
}

#[inline(always)]
fn equal_ends<const N: usize>(left: &[u8], right: &[u8]) -> bool {
    left.first_chunk::<N>() == right.first_chunk() && left.last_chunk::<N>() == right.last_chunk()
}

impl<T: Display> FromIterator<T> for Texts {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut texts = Self::default();
        items.into_iter().for_each(|item| texts.push(&item));
        texts
    }
}

#[cfg(test)]
mod tests {
    use super::Texts;

    #[test]
    fn a_difference_is_seen_at_every_place_of_every_length() {
        let texts: Texts = (0..70).map(|length| "a".repeat(length)).collect();
        for length in 1..70 {
            let same = vec![b'a'; length];
            assert!(texts.equals(length, &same));
            assert!(!texts.equals(length - 1, &same) && !texts.equals(length + 1, &same));
            for place in 0..length {
                let mut other = same.clone();
                other[place] = b'b';
                assert!(!texts.equals(length, &other), "byte {place} of {length}");
            }
        }
    }
}
