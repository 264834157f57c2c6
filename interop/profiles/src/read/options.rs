//! What the caller has said about the device and about the numbers.

use gpu_counters::{Catalog, Counters, DeviceId, Reduction, Rollup};

use crate::error::{Error, Result};
use crate::rocm;
use crate::sample::Meaning;
use crate::table::{Decimal, Domain};

type Adjustment<'a> = dyn Fn(&mut Counters) -> Result<(), Box<dyn std::error::Error>> + 'a;

/// How to find the counters of each GPU.
pub struct Target<'a> {
    pub catalog: Catalog,
    /// The counters that the caller named, before the adjustments.
    pub named: Option<Counters>,
    /// The device that a recording must be of.
    pub device_id: Option<DeviceId>,
    /// The API for the GPUs that a profile describes.
    pub api: String,
    pub adjustments: Vec<Box<Adjustment<'a>>>,
    /// The blocks whose number of instances the caller is sure of.
    pub trusted_blocks: Vec<String>,
}

impl Target<'_> {
    /// Applies the caller's adjustments.
    pub fn adjusted(&self, mut counters: Counters) -> Result<Counters> {
        for adjust in &self.adjustments {
            adjust(&mut counters).map_err(|error| Error::of_adjustment(error, &counters))?;
        }
        Ok(counters)
    }
}

/// How to read the cells.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// Whether the rows follow each other in time, so that signed changes add up to a level.
    pub streaming: bool,
    /// The width at which signed changes are in two's complement.
    pub delta_bits: Option<u32>,
    pub decimal: Option<Decimal>,
    /// Whether a sample may lack a reading.
    pub allow_missing: bool,
    /// The only context whose intervals are read from a recording.
    pub context: Option<u32>,
}

impl Options {
    /// Returns the numbers that a column can hold, or `None` if its cells are not read.
    pub fn domain(&self, meaning: Meaning, counters: &Counters) -> Option<Domain> {
        match meaning {
            Meaning::Absent | Meaning::PastLastInstance(_) => None,
            Meaning::Duration => Some(Domain::Duration),
            Meaning::Given(_) => Some(Domain::Any),
            Meaning::Folded(..) => Some(Domain::Mean),
            Meaning::Instance(event, _) | Meaning::Reduced(event, Reduction::Sum, _)
                if self.streaming && event.is_signed_delta() =>
            {
                Some(Domain::Change(self.delta_bits))
            }
            Meaning::Instance(event, _) | Meaning::Reduced(event, ..) => {
                let may_be_mean = event.rollup() == Rollup::Mean || counters.api() == rocm::API;
                Some(if may_be_mean { Domain::Mean } else { Domain::Count })
            }
        }
    }
}
