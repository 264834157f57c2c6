//! The chip of each vendor that is measured, and made-up buffers of its kernel.

use std::hint::black_box;

use anyhow::{Context, Result};
use gpu_counters::{Catalog, Counters, DeviceId, MetricSet, api};
use gpu_counters_drivers::arm::DeviceInfo;

use crate::workload::scramble;

/// A Mali G1-Ultra with 12 cores, 4 slices and a bus of 128 bits.
pub const MALI: DeviceInfo = DeviceInfo {
    gpu_id: 0x0e08_0000_f000_0000,
    core_mask: 0xfff,
    l2_features: 7 << 24,
    mem_features: 3 << 8,
};
/// The size of an item of `kinstr_prfcnt`, as in `buffers.c`.
pub const ITEM_SIZE: usize = 48;

/// A Tiger Lake with all its units.
pub const INTEL_CONSTANTS: [(&str, u64); 7] = [
    ("eus", 96),
    ("subslices", 6),
    ("slices", 1),
    ("threads_per_eu", 7),
    ("slice_mask", 1),
    ("subslice_mask", 0x3f),
    ("timestamp_frequency", 19_200_000),
];

/// Opens an RX 7900 XTX, as `gfx11.c` does.
pub fn radeon() -> Result<Counters> {
    let device = DeviceId::new(0x1002, 0x744c).with_revision(0xc8);
    let mut counters = Catalog::builtin().by_device(black_box(device), api::VULKAN)?;
    counters.set_constant("timestamp_frequency", 100_000_000)?;
    Ok(counters)
}

/// Opens the set `RenderBasic` of a Tiger Lake.
pub fn tiger_lake() -> Result<(Counters, MetricSet)> {
    let mut counters = Catalog::builtin().by_generation("tglgt2", api::OA)?;
    for (name, value) in INTEL_CONSTANTS {
        counters.set_constant(name, value)?;
    }
    let set = counters.generation().find_metric_set("RenderBasic").context("no RenderBasic")?;
    Ok((counters.in_metric_set(set)?, set))
}

/// Makes reports whose raw counters start anywhere in their range, and grow by up to a million.
pub fn reports(set: MetricSet, count: usize) -> Vec<u8> {
    let layout = set.report_layout();
    let mut bytes = vec![0; layout.size() * count];
    for field in layout.fields() {
        let mut total = scramble(field.offset() as u64);
        for report in bytes.chunks_exact_mut(layout.size()) {
            total += 1 + scramble(total) % 1_000_000;
            report[field.offset()..][..4].copy_from_slice(&(total as u32).to_le_bytes());
            if let Some(high_byte) = field.high_byte() {
                report[high_byte] = (total >> 32) as u8;
            }
        }
    }
    bytes
}

/// Makes up a sample of `kinstr_prfcnt`: a list of items, and then a row of counts for each block.
pub fn kinstr_region() -> Vec<u8> {
    let instance_counts = [1, 1, MALI.l2_slices() as u8, MALI.shader_cores() as u8];
    let mut blocks = Vec::new();
    for (block_type, count) in (0u8..).zip(instance_counts) {
        blocks.extend((0..count).map(|instance| [block_type, instance]));
    }
    let mut region = vec![0; (blocks.len() + 2) * ITEM_SIZE];
    region[..2].copy_from_slice(&0x2000u16.to_le_bytes());
    region[16..24].copy_from_slice(&1_000_000u64.to_le_bytes());
    for (position, block) in blocks.iter().enumerate() {
        let row_offset = region.len() as u32;
        let item = &mut region[(position + 1) * ITEM_SIZE..];
        item[..2].copy_from_slice(&0x2002u16.to_le_bytes());
        item[8..10].copy_from_slice(block);
        item[16..20].copy_from_slice(&row_offset.to_le_bytes());
        let counts = (0..128).map(|id| scramble(u64::from(row_offset) + id) % 1_000_000);
        region.extend(counts.flat_map(u64::to_le_bytes));
    }
    region
}
