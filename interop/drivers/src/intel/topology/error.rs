//! Why the kernel's answers give no topology.

use core::fmt;

use gpu_counters::{Generation, LookupError, TopologyError};

/// Why a reply gives no [`Topology`](crate::intel::Topology), or a
/// [`DeviceInfo`](crate::intel::DeviceInfo) no counters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeviceInfoError(Fault);

impl DeviceInfoError {
    /// Returns the catalog's error, if the cause is that it lacks the device.
    pub fn lookup_error(&self) -> Option<LookupError> {
        match self.0 {
            Fault::Lookup(error) => Some(error),
            _ => None,
        }
    }
}

/// A `part` or a `mask` names a piece of the kernel's reply.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    Lookup(LookupError),
    Constant(TopologyError),
    CutShort { part: &'static str, length: usize },
    TooSmall { field: &'static str, value: usize, least: usize },
    BitBeyond { mask: &'static str, limit: usize },
    RepeatedMask { mask: &'static str },
    MissingMask { mask: &'static str, gt_id: u16 },
    UnequalCores { geometry: u64, compute: u64 },
    NoSubslice,
    NoEu { slice: usize, subslice: usize },
    TooManyEus { count: u32, most: u32 },
    NarrowEus { count: u32, generation: Generation },
    NoPlatform { family: &'static str, eus: u32 },
    DoesNotFit { slice: usize, mask: u64, most: u64, generation: Generation },
    TooManySlices { mask: u64, per_slice: u64, generation: Generation },
    NoStride { generation: Generation },
}

impl fmt::Display for DeviceInfoError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Fault::Lookup(error) => error.fmt(f),
            Fault::Constant(error) => error.fmt(f),
            Fault::CutShort { part, length } => {
                write!(f, "the topology has {length} bytes, and ends before the end of {part}")
            }
            Fault::TooSmall { field, value, least } => {
                write!(f, "the topology's `{field}` is {value}, and must be at least {least}")
            }
            Fault::BitBeyond { mask, limit } => {
                write!(f, "the topology's mask of {mask} has a bit beyond its first {limit}")
            }
            Fault::RepeatedMask { mask } => write!(f, "the topology has two masks of {mask}"),
            Fault::MissingMask { mask, gt_id } => {
                write!(f, "the topology has no {mask} for GT {gt_id}")
            }
            Fault::UnequalCores { geometry, compute } => write!(
                f,
                "the topology has the cores {geometry:#x} for geometry and {compute:#x} for \
                 compute: choose with `Topology::from_xe_cores`"
            ),
            Fault::NoSubslice => f.write_str("the topology has no subslice that is on"),
            Fault::NoEu { slice, subslice } => {
                write!(f, "subslice {subslice} of slice {slice} is on, and has no EU that is on")
            }
            Fault::TooManyEus { count, most } => {
                write!(f, "the topology has a subslice of {count} EUs, and none has above {most}")
            }
            Fault::NarrowEus { count, generation } => write!(
                f,
                "the topology has a core of {count} EUs, and one of {generation} has at most 8; a \
                 kernel without `DRM_XE_TOPO_SIMD16_EU_PER_DSS` counts each EU twice"
            ),
            Fault::NoPlatform { family, eus } => {
                write!(f, "the topology has {eus} EUs, which is more than any {family} has")
            }
            Fault::DoesNotFit { slice, mask, most, generation } => write!(
                f,
                "slice {slice} has the subslices {mask:#x}, and a slice of {generation} has only \
                 the first {most}"
            ),
            Fault::TooManySlices { mask, per_slice, generation } => write!(
                f,
                "the cores {mask:#x} do not fit in 8 slices of {per_slice}, as those of \
                 {generation} must"
            ),
            Fault::NoStride { generation } => {
                write!(f, "{generation} has no `subslice_stride`, so it is no platform of Intel's")
            }
        }
    }
}

impl core::error::Error for DeviceInfoError {}

impl From<Fault> for DeviceInfoError {
    fn from(fault: Fault) -> Self {
        Self(fault)
    }
}

impl From<LookupError> for Fault {
    fn from(error: LookupError) -> Self {
        Self::Lookup(error)
    }
}

impl From<TopologyError> for Fault {
    fn from(error: TopologyError) -> Self {
        Self::Constant(error)
    }
}
