//! What a public counter's value measures.

use core::fmt;

/// The unit of a public counter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Unit {
    /// One quantity divided by another.
    Ratio,
    /// A share, where 100 is the whole.
    Percentage,
    /// Clock cycles.
    Cycles,
    /// Milliseconds.
    Milliseconds,
    /// Nanoseconds.
    Nanoseconds,
    /// Bytes.
    Bytes,
    /// Units of 1,024 bytes.
    Kilobytes,
    /// A count of things.
    Items,
    /// Bytes in a second.
    BytesPerSecond,
    /// Things in a second.
    ItemsPerSecond,
    /// Clock cycles in a second, or hertz.
    CyclesPerSecond,
    /// Microseconds.
    Microseconds,
    /// Units of 10^9 bytes in a second, which is bytes in a nanosecond.
    GigabytesPerSecond,
    /// Bits.
    Bits,
}

impl Unit {
    /// Every unit. Later releases may add to it.
    pub const ALL: &[Self] = &[
        Self::Ratio,
        Self::Percentage,
        Self::Cycles,
        Self::Milliseconds,
        Self::Nanoseconds,
        Self::Bytes,
        Self::Kilobytes,
        Self::Items,
        Self::BytesPerSecond,
        Self::ItemsPerSecond,
        Self::CyclesPerSecond,
        Self::Microseconds,
        Self::GigabytesPerSecond,
        Self::Bits,
    ];

    /// Returns the unit as definitions spell it, such as `percentage`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Ratio => "ratio",
            Self::Percentage => "percentage",
            Self::Cycles => "cycles",
            Self::Milliseconds => "milliseconds",
            Self::Nanoseconds => "nanoseconds",
            Self::Bytes => "bytes",
            Self::Kilobytes => "kilobytes",
            Self::Items => "items",
            Self::BytesPerSecond => "bytes_per_second",
            Self::ItemsPerSecond => "items_per_second",
            Self::CyclesPerSecond => "cycles_per_second",
            Self::Microseconds => "microseconds",
            Self::GigabytesPerSecond => "gigabytes_per_second",
            Self::Bits => "bits",
        }
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
