//! What events and constants count. The checks of meaning read this, and no value depends on it.

use std::fmt::{self, Display, Formatter};

use super::formula::Formula;

/// What one event counts.
#[derive(Clone, Debug, PartialEq)]
pub struct Meaning {
    pub counts: Quantity,
    /// The bytes that one count moves.
    pub bytes: Option<u32>,
    /// The most that it counts in one cycle, on each instance or on each of `per`.
    pub rate: Option<f64>,
    /// A topology formula for the number of units of the chip that each count at `rate`.
    pub per: Option<Formula>,
    /// The event of the same block whose count includes this one's.
    pub part_of: Option<String>,
    /// Whether it counts all cycles, or all in which the GPU is busy.
    pub is_clock: bool,
}

/// It displays as the keys that an author would write.
impl Display for Meaning {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "counts: {}", self.counts.name())?;
        let further_keys = [
            ("bytes", self.bytes.map(|bytes| bytes.to_string())),
            ("rate", self.rate.map(|rate| rate.to_string())),
            ("per", self.per.as_ref().map(|per| per.resolved().to_string())),
            ("part_of", self.part_of.clone()),
            ("clock", self.is_clock.then(|| true.to_string())),
        ];
        for (key, value) in further_keys {
            if let Some(value) = value {
                write!(f, ", {key}: {value}")?;
            }
        }
        Ok(())
    }
}

/// The kind of thing that an event counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    /// Things, such as requests, instructions or waves.
    Items,
    Cycles,
    /// Things that take one cycle each, so that their count is also one of cycles.
    Steps,
    /// The things in flight, added up over all cycles.
    Level,
    /// The things in flight at one moment.
    Gauge,
    /// Ticks of a timer whose frequency is a constant.
    Ticks,
    Bytes,
}

impl Quantity {
    pub fn name(self) -> &'static str {
        match self {
            Self::Items => "items",
            Self::Cycles => "cycles",
            Self::Steps => "steps",
            Self::Level => "level",
            Self::Gauge => "gauge",
            Self::Ticks => "ticks",
            Self::Bytes => "bytes",
        }
    }
}

/// The kind of thing that a constant counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ConstantQuantity {
    /// Parts of the whole chip that work side by side, such as its cores.
    Units,
    /// A plain number that does not grow with the chip, such as the threads of a wave.
    Number,
    CyclesPerItem,
    CyclesPerSecond,
    TicksPerSecond,
}

impl ConstantQuantity {
    pub fn name(self) -> &'static str {
        match self {
            Self::Units => "units",
            Self::Number => "number",
            Self::CyclesPerItem => "cycles_per_item",
            Self::CyclesPerSecond => "cycles_per_second",
            Self::TicksPerSecond => "ticks_per_second",
        }
    }
}
