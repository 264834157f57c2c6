//! Checks the kernel's counts and bitmaps against each other, and sorts the bits by array.

use super::error::{Fault, require_range};
use super::family::Family;
use super::info::DeviceInfo;

// These are as many as `cu_bitmap` has room for.
const MAX_ENGINES: u32 = 8;
const MAX_ARRAYS_PER_ENGINE: u32 = 2;

/// A bit for the first compute unit of each pair.
const FIRST_OF_EACH_PAIR: u32 = 0x5555_5555;

/// One shader array, with a bit for each of its working units.
#[derive(Clone, Copy, Default)]
pub(super) struct Array {
    pub compute_units: u64,
    pub render_backends: u64,
}

/// The units that a chip has room for, and those of them that work.
pub(super) struct Floorplan {
    /// A bit for each physical engine that has no working compute unit.
    pub fused_engines: u32,
    /// The number of working engines.
    pub engine_count: u32,
    pub compute_units_per_array: u32,
    pub render_backends_per_array: u32,
    pub l2_channel_count: u32,
    /// A bit for each working L2 channel.
    pub l2_channels: u64,
    arrays: [Array; (MAX_ENGINES * MAX_ARRAYS_PER_ENGINE) as usize],
    array_count: usize,
}

impl Floorplan {
    /// Reads the fields, and fails for the first that is impossible or contradicts another.
    pub fn of(info: &DeviceInfo, family: Family) -> Result<Self, Fault> {
        let arrays_per_engine = info.num_shader_arrays_per_engine;
        require_range("num_shader_engines", info.num_shader_engines, 1..=MAX_ENGINES)?;
        require_range(
            "num_shader_arrays_per_engine",
            arrays_per_engine,
            1..=MAX_ARRAYS_PER_ENGINE,
        )?;
        check_compute_units(info, family)?;

        let mut floorplan = Self {
            fused_engines: 0,
            engine_count: 0,
            compute_units_per_array: info.num_cu_per_sh,
            render_backends_per_array: render_backends_per_array(info)?,
            l2_channel_count: info.num_tcc_blocks,
            l2_channels: working_l2_channels(info)?,
            arrays: Default::default(),
            array_count: 0,
        };
        for engine in 0..info.num_shader_engines {
            if (0..arrays_per_engine).any(|array| compute_units(info, engine, array) != 0) {
                floorplan.add_engine(info, engine);
            } else if family.can_lack_engines() {
                floorplan.fused_engines |= 1 << engine;
            } else {
                return Err(Fault::FusedEngine { engine });
            }
        }
        if floorplan.arrays().iter().all(|array| array.render_backends == 0) {
            return Err(Fault::NoneWorks {
                field: "enabled_rb_pipes_mask",
                unit: "render backend",
            });
        }
        Ok(floorplan)
    }

    /// Returns the arrays of the working engines, in the order in which instances are numbered.
    pub fn arrays(&self) -> &[Array] {
        &self.arrays[..self.array_count]
    }

    fn add_engine(&mut self, info: &DeviceInfo, engine: u32) {
        self.engine_count += 1;
        for array in 0..info.num_shader_arrays_per_engine {
            let physical_array = engine * info.num_shader_arrays_per_engine + array;
            let first_backend = physical_array * self.render_backends_per_array;
            let from_first = u64::from(info.enabled_rb_pipes_mask) >> first_backend;
            let enabled_backends = from_first & low_bits(self.render_backends_per_array);

            // From Gfx11 on, some kernels report the backends of a fused-off array as enabled.
            let compute_units = compute_units(info, engine, array).into();
            let render_backends = if compute_units == 0 { 0 } else { enabled_backends };
            self.arrays[self.array_count] = Array { compute_units, render_backends };
            self.array_count += 1;
        }
    }
}

/// Returns the row and the column of `cu_bitmap` that hold an array's compute units.
fn place_in_bitmap(engine: u32, array: u32) -> (usize, usize) {
    ((engine % 4) as usize, (array + engine / 4 * MAX_ARRAYS_PER_ENGINE) as usize)
}

fn compute_units(info: &DeviceInfo, engine: u32, array: u32) -> u32 {
    let (row, column) = place_in_bitmap(engine, array);
    info.cu_bitmap[row][column]
}

fn check_compute_units(info: &DeviceInfo, family: Family) -> Result<(), Fault> {
    let per_array = info.num_cu_per_sh;
    require_range("num_cu_per_sh", per_array, 1..=u32::BITS)?;
    if family.pairs_compute_units() && per_array % 2 == 1 {
        return Err(Fault::OddArray { per_array });
    }
    for engine in 0..MAX_ENGINES {
        for array in 0..MAX_ARRAYS_PER_ENGINE {
            check_bitmap(info, family, engine, array)?;
        }
    }
    let in_bitmap = info.cu_bitmap.as_flattened().iter().map(|bits| bits.count_ones()).sum();
    if in_bitmap != info.cu_active_number {
        return Err(Fault::WrongUnitCount { stated: info.cu_active_number, in_bitmap });
    }
    if in_bitmap == 0 {
        return Err(Fault::NoneWorks { field: "cu_bitmap", unit: "compute unit" });
    }
    Ok(())
}

/// Checks that one entry of `cu_bitmap` has bits only for units that can exist.
fn check_bitmap(info: &DeviceInfo, family: Family, engine: u32, array: u32) -> Result<(), Fault> {
    let bits = compute_units(info, engine, array);
    let place = place_in_bitmap(engine, array);
    let beyond = |field, count| Err(Fault::UnitsBeyond { place, bits, field, count });
    let splits_a_pair = (bits ^ bits >> 1) & FIRST_OF_EACH_PAIR != 0;
    if bits == 0 {
        Ok(())
    } else if engine >= info.num_shader_engines {
        beyond("num_shader_engines", info.num_shader_engines)
    } else if array >= info.num_shader_arrays_per_engine {
        beyond("num_shader_arrays_per_engine", info.num_shader_arrays_per_engine)
    } else if u64::from(bits) > low_bits(info.num_cu_per_sh) {
        beyond("num_cu_per_sh", info.num_cu_per_sh)
    } else if family.pairs_compute_units() && splits_a_pair {
        Err(Fault::SplitPair { place, bits })
    } else {
        Ok(())
    }
}

fn render_backends_per_array(info: &DeviceInfo) -> Result<u32, Fault> {
    let (count, mask) = (info.num_rb_pipes, u64::from(info.enabled_rb_pipes_mask));
    require_range("num_rb_pipes", count, 1..=u32::BITS)?;
    let arrays = info.num_shader_engines * info.num_shader_arrays_per_engine;
    let per_array = count / arrays;
    if per_array * arrays != count {
        return Err(Fault::UnevenBackends { count, arrays });
    }
    // From Gfx11 on, the kernel sets two bits for each array, even where an array has one backend.
    let bits_allowed = if per_array == 1 { count + 1 } else { count };
    if mask > low_bits(bits_allowed) {
        let (mask_field, field) = ("enabled_rb_pipes_mask", "num_rb_pipes");
        return Err(Fault::MaskBeyond { mask_field, mask, field, count });
    }
    Ok(per_array)
}

fn working_l2_channels(info: &DeviceInfo) -> Result<u64, Fault> {
    let (mask_field, field) = ("tcc_disabled_mask", "num_tcc_blocks");
    let (count, mask) = (info.num_tcc_blocks, info.tcc_disabled_mask);
    require_range(field, count, 1..=u64::BITS)?;
    if mask > low_bits(count) {
        return Err(Fault::MaskBeyond { mask_field, mask, field, count });
    }
    match low_bits(count) & !mask {
        0 => Err(Fault::NoneWorks { field: mask_field, unit: "L2 channel" }),
        working => Ok(working),
    }
}

/// Returns a mask of the lowest `count` bits, where `count` is 1 to 64.
fn low_bits(count: u32) -> u64 {
    u64::MAX >> (u64::BITS - count)
}
