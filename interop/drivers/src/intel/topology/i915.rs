//! Reads i915's `drm_i915_query_topology_info`.

use super::error::{DeviceInfoError, Fault};
use super::units::Topology;
use crate::bytes::{low_bits, mask_of, set_bits, u16_at};

const HEADER_BYTES: usize = 16;

/// The masks of one kind of unit. There is a mask for each unit of the level above.
struct Masks<'a> {
    reply: &'a [u8],
    name: &'static str,
    /// The bits of one mask.
    bits: usize,
    /// Where the first mask starts, counted from the end of the header.
    offset: usize,
    stride: usize,
}

impl Topology {
    /// Reads i915's reply to `DRM_I915_QUERY_TOPOLOGY_INFO`. The recorders of both kernels store
    /// their topology in this form too.
    pub fn from_i915(reply: &[u8]) -> Result<Self, DeviceInfoError> {
        let field = |index: usize| {
            let cut_short = Fault::CutShort { part: "its header", length: reply.len() };
            u16_at(reply, index * 2).map(usize::from).ok_or(cut_short)
        };
        let (max_slices, max_subslices, max_eus) = (field(1)?, field(2)?, field(3)?);
        let masks = |name, bits, offset, stride| Masks { reply, name, bits, offset, stride };
        let slices = masks("slices", max_slices, 0, max_slices.div_ceil(8));
        let subslices = masks("subslices", max_subslices, field(4)?, field(5)?);
        let eus = masks("EUs", max_eus, field(6)?, field(7)?);
        require_at_least("subslice_offset", subslices.offset, slices.stride)?;
        require_at_least("subslice_stride", subslices.stride, max_subslices.div_ceil(8))?;
        require_at_least("eu_stride", eus.stride, max_eus.div_ceil(8))?;

        // Only the masks of units that are on are read. xe's recorder stores fewer slices than it
        // states, and sets EU bits in subslices that are off.
        let mut topology = Self::EMPTY;
        for slice in set_bits(slices.mask_at(0)?) {
            let end_of_mask = subslices.offset + (slice + 1) * subslices.stride;
            require_at_least("eu_offset", eus.offset, end_of_mask)?;
            for subslice in set_bits(subslices.mask_at(slice)?) {
                let eu_mask = eus.mask_at(slice * max_subslices + subslice)?;
                topology.add_subslice(slice, subslice, eu_mask)?;
            }
        }
        if topology.eus == 0 {
            return Err(Fault::NoSubslice.into());
        }
        Ok(topology)
    }
}

impl Masks<'_> {
    fn mask_at(&self, index: usize) -> Result<u64, Fault> {
        let start = index.saturating_mul(self.stride).saturating_add(HEADER_BYTES + self.offset);
        let bytes = self.reply.get(start..).and_then(|later| later.get(..self.stride));
        let bytes = bytes.ok_or(Fault::CutShort { part: "its masks", length: self.reply.len() })?;
        let limit = self.bits.min(u64::BITS as usize);
        let mask = mask_of(bytes).filter(|mask| mask & !low_bits(limit as u32) == 0);
        mask.ok_or(Fault::BitBeyond { mask: self.name, limit })
    }
}

fn require_at_least(field: &'static str, value: usize, least: usize) -> Result<(), Fault> {
    if value < least { Err(Fault::TooSmall { field, value, least }) } else { Ok(()) }
}
