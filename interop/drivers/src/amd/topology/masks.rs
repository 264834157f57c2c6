//! Marks the instances that lie in a fused-off part of the chip as absent.
//!
//! No block is named here. The constants that a block's size follows from tell at which level of
//! the chip it repeats, so a block that private definitions add gets its mask too.

use gpu_counters::{Block, Counters};

use super::error::Fault;
use super::floorplan::Floorplan;

/// Enough for the most instances that a block can have.
const MASK_WORDS: usize = 64;

/// A kind of unit that the kernel counts, and with which a block repeats.
#[derive(Clone, Copy, PartialEq)]
enum Level {
    ComputeUnit,
    RenderBackend,
    L2Channel,
    Array,
    Engine,
}

/// Sets the mask of every block that lacks some instances. The counters must have the floorplan's
/// constants. Fails if the chip has more instances of a block than the definitions have names for.
pub(super) fn mark_fused_instances(
    counters: &mut Counters,
    floorplan: &Floorplan,
) -> Result<(), Fault> {
    // Nothing says which of the hardware's instances a partial block shows.
    let is_whole = |&block: &Block| block == block.unfiltered() && !block.is_partial();
    for block in counters.blocks().filter(is_whole) {
        let Some(level) = Level::of(counters, block) else { continue };
        let Some(on_chip) = counters.instances_on_chip(block) else {
            let max = counters.instance_count(block)?;
            return Err(Fault::TooLarge { fields: level.fields(), block, max });
        };
        // A block with `present: compute_units` has no places for the fused-off units.
        let counts_working_units =
            counters.size_constants(block).any(|name| name == "compute_units");
        if counts_working_units && counters.working_instances(block) == Some(on_chip) {
            continue;
        }
        let mask = level.mask(floorplan, on_chip);
        let working: u32 = mask.iter().map(|word| word.count_ones()).sum();
        if working < on_chip {
            counters.set_instance_mask(block, &mask)?;
        }
    }
    Ok(())
}

impl Level {
    /// Finds the level of a block. Returns `None` if its size does not follow from the kernel's
    /// figures.
    fn of(counters: &Counters, block: Block) -> Option<Self> {
        let constants = || counters.size_constants(block);
        if constants().any(|name| counters.constant(name).is_none()) {
            return None;
        }
        // The inner levels come first, since their sizes also follow from the outer ones.
        let levels = [
            ("compute_units", Self::ComputeUnit),
            ("compute_units_per_array", Self::ComputeUnit),
            ("render_backends_per_array", Self::RenderBackend),
            ("l2_channels", Self::L2Channel),
            ("shader_arrays", Self::Array),
            ("shader_engines", Self::Engine),
        ];
        let found =
            levels.into_iter().find(|&(constant, _)| constants().any(|name| name == constant));
        found.map(|(_, level)| level)
    }

    /// Names the fields that say how many units of this level there are.
    fn fields(self) -> &'static str {
        match self {
            Self::ComputeUnit => {
                "`num_shader_engines`, `num_shader_arrays_per_engine` and `num_cu_per_sh`"
            }
            Self::RenderBackend => "`num_rb_pipes`",
            Self::L2Channel => "`num_tcc_blocks`",
            Self::Array => "`num_shader_engines` and `num_shader_arrays_per_engine`",
            Self::Engine => "`num_shader_engines`",
        }
    }

    /// Counts the units of this level in the working engines, fused-off ones included.
    fn unit_count(self, floorplan: &Floorplan) -> u32 {
        let arrays = floorplan.arrays().len() as u32;
        match self {
            Self::ComputeUnit => arrays * floorplan.compute_units_per_array,
            Self::RenderBackend => arrays * floorplan.render_backends_per_array,
            Self::L2Channel => floorplan.l2_channel_count,
            Self::Array => arrays,
            Self::Engine => floorplan.engine_count,
        }
    }

    /// Tells whether the unit with this number works.
    fn works(self, floorplan: &Floorplan, unit: u32) -> bool {
        let array_and_bit = |per_array: u32| {
            (floorplan.arrays()[(unit / per_array) as usize], 1 << (unit % per_array))
        };
        match self {
            Self::ComputeUnit => {
                let (array, bit) = array_and_bit(floorplan.compute_units_per_array);
                array.compute_units & bit != 0
            }
            Self::RenderBackend => {
                let (array, bit) = array_and_bit(floorplan.render_backends_per_array);
                array.render_backends & bit != 0
            }
            Self::L2Channel => floorplan.l2_channels >> unit & 1 == 1,
            Self::Array => floorplan.arrays()[unit as usize].compute_units != 0,
            // Only the working engines are numbered.
            Self::Engine => true,
        }
    }

    /// Returns a bit for each instance that serves a working unit. The `on_chip` instances are
    /// spread evenly over the units: a unit can have several, and several units can share one.
    fn mask(self, floorplan: &Floorplan, on_chip: u32) -> [u64; MASK_WORDS] {
        let unit_count = self.unit_count(floorplan);
        let mut mask = [0; MASK_WORDS];
        for instance in 0..on_chip {
            let first_unit = instance * unit_count / on_chip;
            let end_unit = ((instance + 1) * unit_count).div_ceil(on_chip);
            if (first_unit..end_unit).any(|unit| self.works(floorplan, unit)) {
                mask[instance as usize / 64] |= 1 << (instance % 64);
            }
        }
        mask
    }
}
