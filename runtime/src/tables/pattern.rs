//! The pattern of hardware names: text, with one byte standing for each placeholder.

use core::fmt;

pub const BLOCK: u8 = 1;
pub const INSTANCE: u8 = 2;
pub const EVENT: u8 = 3;

/// A hardware counter's name, written without allocating.
#[derive(Clone, Copy)]
pub struct Name<'a> {
    pub pattern: &'a [u8],
    pub block: &'a str,
    pub instance: u32,
    pub event: &'a str,
}

impl fmt::Display for Name<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.pattern.iter().try_for_each(|&piece| match piece {
            BLOCK => f.write_str(self.block),
            INSTANCE => write!(f, "{}", self.instance),
            EVENT => f.write_str(self.event),
            literal => fmt::Write::write_char(f, literal.into()),
        })
    }
}

/// Whether texts must be equal byte for byte, or may differ in letter case.
#[derive(Clone, Copy, PartialEq)]
pub enum Case {
    Exact,
    Any,
}

/// Compares two texts.
#[inline(always)]
pub fn same(case: Case, a: &[u8], b: &[u8]) -> bool {
    if case == Case::Exact { equal(a, b) } else { alike(a, b) }
}

#[inline(never)]
fn alike(a: &[u8], b: &[u8]) -> bool {
    a.eq_ignore_ascii_case(b)
}

/// Returns `a == b`. On texts this short, a call of `memcmp` costs more than the comparison.
#[inline(always)]
fn equal(a: &[u8], b: &[u8]) -> bool {
    /// Compares up to twice `N` bytes, in two pieces that may overlap.
    #[inline(always)]
    fn ends<const N: usize>(a: &[u8], b: &[u8]) -> bool {
        a.first_chunk::<N>() == b.first_chunk() && a.last_chunk::<N>() == b.last_chunk()
    }
    a.len() == b.len()
        && match a.len() {
            ..2 => a.first() == b.first(),
            2..4 => ends::<2>(a, b),
            4..8 => ends::<4>(a, b),
            8..16 => ends::<8>(a, b),
            16..32 => ends::<16>(a, b),
            32..64 => ends::<32>(a, b),
            _ => a == b,
        }
}

/// Returns the part of `name` that stands in the event's place, where the rest of `name` is the
/// pattern filled with this block and these digits. Text is compared as [`same`] does it.
#[inline(always)]
pub fn event_in<'a>(
    case: Case,
    pattern: &[u8],
    block: &[u8],
    digits: &[u8],
    name: &'a [u8],
) -> Option<&'a [u8]> {
    fn filled<'a>(piece: &'a u8, block: &'a [u8], digits: &'a [u8]) -> &'a [u8] {
        match *piece {
            BLOCK => block,
            INSTANCE => digits,
            _ => core::slice::from_ref(piece),
        }
    }
    let is_not_event = |piece: &&u8| **piece != EVENT;
    let mut unmatched = name;
    for piece in pattern.iter().take_while(is_not_event) {
        let expected = filled(piece, block, digits);
        let found = unmatched.split_off(..expected.len())?;
        same(case, found, expected).then_some(())?;
    }
    for piece in pattern.iter().rev().take_while(is_not_event) {
        let expected = filled(piece, block, digits);
        let found = unmatched.split_off(unmatched.len().checked_sub(expected.len())?..)?;
        same(case, found, expected).then_some(())?;
    }
    Some(unmatched)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_difference_is_seen_at_every_place_of_every_length() {
        let text = [b'a'; 70];
        for length in 0..text.len() {
            assert!(super::equal(&text[..length], &text[1..=length]));
            assert!(!super::equal(&text[..length], &text[..=length]));
            for place in 0..length {
                let mut other = text;
                other[place] = b'b';
                assert!(!super::equal(&text[..length], &other[..length]), "{place} of {length}");
            }
        }
    }
}
