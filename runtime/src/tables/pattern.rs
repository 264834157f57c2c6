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

/// Whether `name` is the pattern filled with these, as `same` compares text.
#[inline]
pub fn matches(
    pattern: &[u8],
    [block, digits, event]: [&[u8]; 3],
    name: &[u8],
    same: impl Fn(&[u8], &[u8]) -> bool,
) -> bool {
    let rest = pattern.iter().try_fold(name, |rest, piece| {
        let expected = match *piece {
            BLOCK => block,
            INSTANCE => digits,
            EVENT => event,
            _ => core::slice::from_ref(piece),
        };
        let (head, rest) = rest.split_at_checked(expected.len())?;
        same(head, expected).then_some(rest)
    });
    rest.is_some_and(<[u8]>::is_empty)
}
