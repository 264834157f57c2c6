//! Why the kernel's fields give no topology.

use core::fmt;
use core::ops::RangeInclusive;

use gpu_counters::{Block, DeviceId, Generation, LookupError, TopologyError};

/// Why a [`DeviceInfo`](crate::amd::DeviceInfo) gives no counters. The message names the fields at
/// fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeviceInfoError(Fault);

impl DeviceInfoError {
    /// Returns the catalog's error, if the cause is that it lacks the device or the API.
    pub fn lookup_error(&self) -> Option<LookupError> {
        match self.0 {
            Fault::Lookup(error) => Some(error),
            _ => None,
        }
    }
}

/// A `place` is the row and the column of an entry of `cu_bitmap`, and `bits` is that entry.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    Lookup(LookupError),
    Topology(TopologyError),
    Instinct { id: DeviceId, generation: Generation },
    OutOfRange { field: &'static str, value: u32, min: u32, max: u32 },
    WrongFamily { family: u32, device_id: u32, generation: Generation },
    OddArray { per_array: u32 },
    UnitsBeyond { place: (usize, usize), bits: u32, field: &'static str, count: u32 },
    SplitPair { place: (usize, usize), bits: u32 },
    WrongUnitCount { stated: u32, in_bitmap: u32 },
    FusedEngine { engine: u32 },
    UnevenBackends { count: u32, arrays: u32 },
    MaskBeyond { mask_field: &'static str, mask: u64, field: &'static str, count: u32 },
    NoneWorks { field: &'static str, unit: &'static str },
    TooLarge { fields: &'static str, block: Block, max: u32 },
}

/// Fails unless a field's value is in the range.
pub(super) fn require_range(
    field: &'static str,
    value: u32,
    range: RangeInclusive<u32>,
) -> Result<(), Fault> {
    if range.contains(&value) {
        return Ok(());
    }
    Err(Fault::OutOfRange { field, value, min: *range.start(), max: *range.end() })
}

impl fmt::Display for DeviceInfoError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Fault::Lookup(LookupError::UnknownDevice { id, .. }) => write!(
                f,
                "`device_id` gives the unknown device {id}: add it to an ASIC in the definitions, \
                 since the kernel does not report which event ids a chip has"
            ),
            Fault::Lookup(error) => error.fmt(f),
            Fault::Topology(error) => {
                write!(f, "the definitions do not take the kernel's topology: {error}")
            }
            Fault::Instinct { id, generation } => write!(
                f,
                "`device_id` gives {id}, an Instinct GPU of {generation}, whose dies and partitions \
                 the kernel's device info does not describe: look it up by its id"
            ),
            Fault::OutOfRange { field, value, min, max } => {
                write!(f, "`{field}` is {value}, and must be {min} to {max}")
            }
            Fault::WrongFamily { family, device_id, generation } => write!(
                f,
                "`family` is {family}, which is no family of {generation}, the generation of \
                 `device_id` {device_id:#06x}"
            ),
            Fault::OddArray { per_array } => write!(
                f,
                "`num_cu_per_sh` is {per_array}, but this chip's compute units come in pairs"
            ),
            Fault::UnitsBeyond { place: (row, column), bits, field, count } => write!(
                f,
                "`cu_bitmap[{row}][{column}]` is {bits:#x}, which has compute units that cannot \
                 exist where `{field}` is {count}"
            ),
            Fault::SplitPair { place: (row, column), bits } => write!(
                f,
                "`cu_bitmap[{row}][{column}]` is {bits:#x}, which has only one of the two compute \
                 units of a workgroup processor"
            ),
            Fault::WrongUnitCount { stated, in_bitmap } => write!(
                f,
                "`cu_active_number` is {stated}, but `cu_bitmap` has {in_bitmap} compute units"
            ),
            Fault::FusedEngine { engine } => write!(
                f,
                "`cu_bitmap` has no compute unit in engine {engine}, which `num_shader_engines` \
                 counts: an engine that is fused off is supported only from Gfx9 on"
            ),
            Fault::UnevenBackends { count, arrays } => write!(
                f,
                "`num_rb_pipes` is {count}, which does not divide among the {arrays} arrays that \
                 `num_shader_engines` and `num_shader_arrays_per_engine` give"
            ),
            Fault::MaskBeyond { mask_field, mask, field, count } => write!(
                f,
                "`{mask_field}` is {mask:#x}, which has bits that cannot exist where `{field}` is \
                 {count}"
            ),
            Fault::NoneWorks { field, unit } => write!(f, "`{field}` leaves no working {unit}"),
            Fault::TooLarge { fields, block, max } => write!(
                f,
                "by {fields}, the chip has more instances of {block} than the {max} that the \
                 generation of `device_id` can have"
            ),
        }
    }
}

impl core::error::Error for DeviceInfoError {}

impl From<Fault> for DeviceInfoError {
    fn from(fault: Fault) -> Self {
        Self(fault)
    }
}

impl From<TopologyError> for Fault {
    fn from(error: TopologyError) -> Self {
        Self::Topology(error)
    }
}
