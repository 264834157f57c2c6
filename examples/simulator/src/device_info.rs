//! The figures that Linux reports of a chip, and the chip that they describe.

use crate::chip::{Chip, Fuses, Place};
use crate::description::has_bit;

/// The fields of `drm_amdgpu_info_device` that give a chip its shape.
#[derive(Clone, Copy, Debug, Default)]
pub struct DeviceInfo {
    /// The shader engines, including those that are fused off.
    pub num_shader_engines: u32,
    /// The shader arrays of each engine.
    pub num_shader_arrays_per_engine: u32,
    /// The compute units that an array has room for.
    pub num_cu_per_sh: u32,
    /// A bit for each working compute unit, by engine and array. Engines 4 to 7 use the last two
    /// columns.
    pub cu_bitmap: [[u32; 4]; 4],
    /// The render backends of all engines, including those that are fused off.
    pub num_rb_pipes: u32,
    /// A bit for each working render backend.
    pub enabled_rb_pipes_mask: u32,
    /// The L2 channels, including those that are fused off.
    pub num_tcc_blocks: u32,
    /// A bit for each L2 channel that is fused off.
    pub tcc_disabled_mask: u64,
}

impl DeviceInfo {
    /// Returns the chip and its fused-off units, or `None` if the figures do not fit the bitmaps.
    pub(crate) fn describe(&self, generation: &'static str) -> Option<(Chip, Fuses)> {
        if self.num_cu_per_sh.max(self.num_rb_pipes) > u32::BITS || self.num_tcc_blocks > u64::BITS
        {
            return None;
        }
        let arrays_per_engine = self.num_shader_arrays_per_engine;
        let all_arrays = self.num_shader_engines.checked_mul(arrays_per_engine)?;
        let backends_per_array = self.num_rb_pipes.checked_div(all_arrays)?;
        let mut engines = Vec::new();
        let mut fuses = Fuses::new();
        for engine in 0..self.num_shader_engines {
            let mut is_working = false;
            for array in 0..arrays_per_engine {
                let column = array + engine / 4 * 2;
                let bitmap = *self.cu_bitmap[engine as usize % 4].get(column as usize)?;
                is_working |= bitmap != 0;
                fuses.extend(self.fuses_of_array(engine, array, bitmap));
                let first_backend = (engine * arrays_per_engine + array) * backends_per_array;
                for number in 0..backends_per_array {
                    if !has_bit(self.enabled_rb_pipes_mask, first_backend + number) {
                        fuses
                            .insert(("render_backends_per_array", Place { engine, array, number }));
                    }
                }
            }
            if is_working {
                engines.push(engine);
            }
        }
        for number in 0..self.num_tcc_blocks {
            if (self.tcc_disabled_mask >> number) & 1 == 1 {
                fuses.insert(("l2_channels", Place { number, ..Place::default() }));
            }
        }

        let counts = vec![
            ("compute_units_per_array", self.num_cu_per_sh),
            ("workgroup_processors_per_array", self.num_cu_per_sh / 2),
            ("render_backends_per_array", backends_per_array),
            ("l2_channels", self.num_tcc_blocks),
            ("input_assemblers", (engines.len() as u32 / 2).max(1)),
        ];
        Some((Chip { generation, engines, arrays_per_engine, counts }, fuses))
    }

    /// Returns the fused-off compute units of one array, and the workgroup processors that have
    /// lost both of theirs. An array without compute units is fused off as a whole.
    fn fuses_of_array(&self, engine: u32, array: u32, bitmap: u32) -> Fuses {
        let mut fuses = Fuses::new();
        if bitmap == 0 {
            fuses.insert(("arrays_per_engine", Place { engine, array, number: 0 }));
        }
        for number in 0..self.num_cu_per_sh {
            if !has_bit(bitmap, number) {
                fuses.insert(("compute_units_per_array", Place { engine, array, number }));
            }
        }
        for number in 0..self.num_cu_per_sh / 2 {
            if (bitmap >> (2 * number)) & 0b11 == 0 {
                fuses.insert(("workgroup_processors_per_array", Place { engine, array, number }));
            }
        }
        fuses
    }
}
