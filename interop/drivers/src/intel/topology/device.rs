//! Gives a platform's counters the constants of one chip.

use gpu_counters::{Catalog, Counters, DeviceId};

use super::error::{DeviceInfoError, Fault};
use super::platform;
use super::units::{MOST_SLICES, Topology};
use crate::bytes::{low_bits, set_bits};

const INTEL: u32 = 0x8086;
/// From Xe2 on, an EU has 16 lanes, and a core has half as many EUs as before.
const MOST_WIDE_EUS_IN_CORE: u32 = 8;

/// What the kernel reports of one GPU.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeviceInfo {
    /// The PCI device id.
    pub device_id: u16,
    /// The PCI revision.
    pub revision: u8,
    /// Hz of the reports' timestamp, which need not be that of the engines' timestamp.
    pub timestamp_frequency: u64,
    /// The units that are on.
    pub topology: Topology,
}

impl DeviceInfo {
    /// Returns the GPU's PCI id and revision.
    pub fn id(&self) -> DeviceId {
        DeviceId::new(INTEL, self.device_id.into()).with_revision(self.revision)
    }

    /// Returns this chip's counters, with its constants [set](Self::set_constants). A Meteor or an
    /// Arrow Lake gets the platform that fits its number of EUs.
    pub fn counters(&self, catalog: Catalog) -> Result<Counters, DeviceInfoError> {
        let mut counters = platform::look_up(catalog, self.id(), self.topology.eus)?;
        self.set_constants(&mut counters)?;
        Ok(counters)
    }

    /// Sets the chip's constants in counters that the caller has looked up. After an error the
    /// counters are unchanged.
    ///
    /// These are `eus`, `subslices`, `slices`, `slice_mask`, `subslice_mask`, `revision` and
    /// `timestamp_frequency`. xe's mask of L3 banks also gives `l3_banks`, and `l3_nodes` where
    /// Mesa's rule and Intel's agree.
    pub fn set_constants(&self, counters: &mut Counters) -> Result<(), DeviceInfoError> {
        *counters = self.with_constants(counters.clone())?;
        Ok(())
    }

    fn with_constants(&self, mut counters: Counters) -> Result<Counters, Fault> {
        let topology = &self.topology;
        require_possible_eus(topology, &counters)?;
        let generation = counters.generation();
        let stride = counters.constant("subslice_stride").filter(|stride| (1..=8).contains(stride));
        let stride = stride.ok_or(Fault::NoStride { generation })?;

        let (mut slice_mask, mut subslice_mask) = (0_u64, 0_u64);
        for (slice, mask) in (0..).zip(subslices_by_slice(topology, &counters, stride)?) {
            slice_mask |= u64::from(mask != 0) << slice;
            subslice_mask |= mask << (slice * stride);
        }
        for (name, value) in [
            ("eus", topology.eus.into()),
            ("subslices", subslice_mask.count_ones().into()),
            ("slices", slice_mask.count_ones().into()),
            ("slice_mask", slice_mask),
            ("subslice_mask", subslice_mask),
            ("revision", self.revision.into()),
            ("timestamp_frequency", self.timestamp_frequency),
        ] {
            counters.set_constant(name, value)?;
        }
        if topology.l3_bank_mask != 0 {
            counters.set_constant("l3_banks", topology.l3_bank_mask.count_ones().into())?;
            if let Some(nodes) = undisputed_l3_nodes(topology.l3_bank_mask, &counters) {
                counters.set_constant("l3_nodes", nodes)?;
            }
        }
        Ok(counters)
    }
}

/// Refuses the doubled count of EUs that early versions of xe report from Xe2 on.
fn require_possible_eus(topology: &Topology, counters: &Counters) -> Result<(), Fault> {
    let (generation, count) = (counters.generation(), topology.most_eus_in_subslice);
    // i915 supports every platform before Xe2, and none since.
    let is_from_xe2 = generation.metric_sets().any(|set| set.report_layout().id("i915").is_none());
    if is_from_xe2 && count > MOST_WIDE_EUS_IN_CORE {
        return Err(Fault::NarrowEus { count, generation });
    }
    Ok(())
}

/// Returns the mask of each of the chip's true slices. No mask has more than `stride` bits.
fn subslices_by_slice(
    topology: &Topology,
    counters: &Counters,
    stride: u64,
) -> Result<[u64; MOST_SLICES], Fault> {
    let generation = counters.generation();
    // Only the platforms from DG2 on state this constant, and only they have a flat mask.
    let cores_per_slice = counters.constant("cores_per_slice").filter(|&cores| cores <= stride);
    let masks = match (cores_per_slice, topology.subslices) {
        (Some(per_slice), [flat_mask, 0, 0, 0, 0, 0, 0, 0]) => {
            if flat_mask & !low_bits(per_slice as u32 * MOST_SLICES as u32) != 0 {
                return Err(Fault::TooManySlices { mask: flat_mask, per_slice, generation });
            }
            let of_slice = |slice| flat_mask >> (slice as u64 * per_slice);
            core::array::from_fn(|slice| of_slice(slice) & low_bits(per_slice as u32))
        }
        (_, masks) => masks,
    };
    let most = cores_per_slice.unwrap_or(stride);
    match masks.into_iter().enumerate().find(|(_, mask)| mask >> most != 0) {
        Some((slice, mask)) => Err(Fault::DoesNotFit { slice, mask, most, generation }),
        None => Ok(masks),
    }
}

/// Mesa divides the number of banks by 4. Intel counts the groups of bits that have a bank. Returns
/// `None` where the two differ.
fn undisputed_l3_nodes(bank_mask: u64, counters: &Counters) -> Option<u64> {
    let is_nova_lake_s = counters.constant("cores_per_slice") == Some(2);
    let banks_per_node = if is_nova_lake_s { 2 } else { 4 };
    let node_mask =
        set_bits(bank_mask).fold(0_u64, |nodes, bank| nodes | 1 << (bank / banks_per_node));
    let (by_intel, by_mesa) = (node_mask.count_ones(), bank_mask.count_ones() / 4);
    (by_intel == by_mesa).then_some(by_intel.into())
}
