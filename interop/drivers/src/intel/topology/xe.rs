//! Reads xe's list of `drm_xe_query_topology_mask`.

use super::error::{DeviceInfoError, Fault};
use super::units::Topology;
use crate::bytes::{mask_of, set_bits, u16_at, u32_at};

const HEADER_BYTES: usize = 8;

// These are the values of `DRM_XE_TOPO_*`.
const DSS_GEOMETRY: u16 = 1;
const DSS_COMPUTE: u16 = 2;
const L3_BANK: u16 = 3;
const EU_PER_DSS: u16 = 4;
const SIMD16_EU_PER_DSS: u16 = 5;

/// Which of xe's two masks of cores to count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cores {
    /// Those that can run geometry, as Mesa counts.
    Geometry,
    /// Those that can run compute work.
    Compute,
    /// Those that can run either.
    All,
}

/// The masks of one GT. One that the kernel leaves out is 0.
#[derive(Default)]
struct GtMasks {
    geometry: u64,
    compute: u64,
    l3_banks: u64,
    eus: u64,
}

impl Topology {
    /// Reads one GT of xe's reply to `DRM_XE_DEVICE_QUERY_GT_TOPOLOGY`. The first tile's main GT
    /// is 0, and its topology serves the media sets too.
    ///
    /// It fails if the GT has cores for geometry and other cores for compute. Then choose with
    /// [`from_xe_cores`](Self::from_xe_cores).
    pub fn from_xe(reply: &[u8], gt_id: u16) -> Result<Self, DeviceInfoError> {
        let GtMasks { geometry, compute, .. } = GtMasks::read(reply, gt_id)?;
        if geometry != 0 && compute != 0 && geometry != compute {
            return Err(Fault::UnequalCores { geometry, compute }.into());
        }
        Self::from_xe_cores(reply, gt_id, Cores::All)
    }

    /// Does what [`from_xe`](Self::from_xe) does, and counts only these cores.
    pub fn from_xe_cores(reply: &[u8], gt_id: u16, cores: Cores) -> Result<Self, DeviceInfoError> {
        let masks = GtMasks::read(reply, gt_id)?;
        let (core_mask, name) = match cores {
            Cores::Geometry => (masks.geometry, "cores for geometry"),
            Cores::Compute => (masks.compute, "cores for compute"),
            Cores::All => (masks.geometry | masks.compute, "cores"),
        };
        for (mask, name) in [(core_mask, name), (masks.eus, "EUs")] {
            if mask == 0 {
                return Err(Fault::MissingMask { mask: name, gt_id }.into());
            }
        }
        let mut topology = Self { l3_bank_mask: masks.l3_banks, ..Self::EMPTY };
        for core in set_bits(core_mask) {
            topology.add_subslice(0, core, masks.eus)?;
        }
        Ok(topology)
    }
}

impl GtMasks {
    fn read(reply: &[u8], wanted_gt: u16) -> Result<Self, Fault> {
        let mut masks = Self::default();
        let mut unread = reply;
        while !unread.is_empty() {
            let cut_short = Fault::CutShort { part: "its last mask", length: reply.len() };
            let (gt_id, kind, bytes) = take_entry(&mut unread).ok_or(cut_short)?;
            let (place, name) = match kind {
                _ if gt_id != wanted_gt => continue,
                DSS_GEOMETRY => (&mut masks.geometry, "cores for geometry"),
                DSS_COMPUTE => (&mut masks.compute, "cores for compute"),
                L3_BANK => (&mut masks.l3_banks, "L3 banks"),
                EU_PER_DSS | SIMD16_EU_PER_DSS => (&mut masks.eus, "EUs"),
                // A later kernel may add kinds.
                _ => continue,
            };
            let mask = mask_of(bytes).ok_or(Fault::BitBeyond { mask: name, limit: 64 })?;
            if *place != 0 && mask != 0 {
                return Err(Fault::RepeatedMask { mask: name });
            }
            *place |= mask;
        }
        Ok(masks)
    }
}

/// Takes the next entry, and returns its GT, its kind and the bytes of its mask.
fn take_entry<'a>(unread: &mut &'a [u8]) -> Option<(u16, u16, &'a [u8])> {
    let (header, after_header) = unread.split_at_checked(HEADER_BYTES)?;
    let length = usize::try_from(u32_at(header, 4)?).ok()?;
    let (mask, later) = after_header.split_at_checked(length)?;
    *unread = later;
    Some((u16_at(header, 0)?, u16_at(header, 2)?, mask))
}
