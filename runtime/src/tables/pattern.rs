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

/// Compares text, `EXACT`ly or in any letter case.
#[inline(always)]
pub fn same<const EXACT: bool>(a: &[u8], b: &[u8]) -> bool {
    if EXACT { equal(a, b) } else { alike(a, b) }
}

#[inline(never)]
fn alike(a: &[u8], b: &[u8]) -> bool {
    a.eq_ignore_ascii_case(b)
}

/// `a == b`. On pieces this short, a call of `memcmp` costs more than the comparison.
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

/// Whether `name` is the pattern filled with these, as [`same`] compares text.
#[inline(always)]
pub fn matches<const EXACT: bool>(
    pattern: &[u8],
    [block, digits, event]: [&[u8]; 3],
    name: &[u8],
) -> bool {
    let mut rest = name;
    macro_rules! take {
        // A closure would be called, and not copied to where the length of its piece is known.
        ($expected:expr) => {
            rest.split_off(..$expected.len()).is_some_and(|head| same::<EXACT>(head, $expected))
        };
    }
    let all_there = match pattern {
        // The default pattern, without the loop.
        [BLOCK, INSTANCE, b'_', EVENT] if EXACT => {
            take!(block) && take!(digits) && take!(b"_") && take!(event)
        }
        _ => pattern.iter().all(|piece| {
            let expected = match *piece {
                BLOCK => block,
                INSTANCE => digits,
                EVENT => event,
                _ => core::slice::from_ref(piece),
            };
            take!(expected)
        }),
    };
    all_there && rest.is_empty()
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
