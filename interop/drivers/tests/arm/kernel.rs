//! Plays the kernel: it describes a chip, and builds its buffers.

use gpu_counters::{Catalog, Counters};
use gpu_counters_drivers::arm::{Decoder, DeviceInfo};

/// A Mali-G52, whose blocks have 64 counts.
pub const G52: u64 = 0x7212_0000;
/// A Mali G1-Ultra, whose blocks have 128 counts.
pub const G1: u64 = 0x0e08_0000_f000_0000;

pub const ITEM_SIZE: usize = 48;
pub const CORE: u8 = 3;

pub fn info(gpu_id: u64, core_mask: u64, l2_slices: u32) -> DeviceInfo {
    DeviceInfo { gpu_id, core_mask, l2_features: 7 << 24, mem_features: (l2_slices - 1) << 8 }
}

pub fn open(info: &DeviceInfo) -> (Counters, Decoder) {
    let counters = info.counters(Catalog::builtin()).unwrap();
    let decoder = Decoder::new(info, &counters).unwrap();
    (counters, decoder)
}

/// Returns a count that tells its place. A core's `number` is its bit in the core mask.
pub fn count(block_type: u8, number: u8, id: u32) -> u32 {
    u32::from(block_type) << 16 | u32::from(number) << 8 | id
}

/// Lists the type and the number of each block that exists.
pub fn blocks(info: &DeviceInfo) -> Vec<(u8, u8)> {
    let slices = (0..info.l2_slices() as u8).map(|slice| (2, slice));
    let cores = (0..64).filter(|bit| info.core_mask >> bit & 1 == 1).map(|bit| (CORE, bit));
    [(0, 0), (1, 0)].into_iter().chain(slices).chain(cores).collect()
}

/// Builds a dump, which also has counts in the holes of the core mask.
pub fn dump(info: &DeviceInfo) -> Vec<u8> {
    let without_holes = DeviceInfo { core_mask: !0 >> info.core_mask.leading_zeros(), ..*info };
    let mut bytes = Vec::new();
    for (block_type, number) in blocks(&without_holes) {
        bytes.extend((0..64).flat_map(|id| count(block_type, number, id).to_le_bytes()));
    }
    bytes
}

/// Builds a region whose list starts at 0: a sample of 500 ns, these blocks, and the end. The counts
/// follow in the reverse order.
pub fn region(blocks: &[(u8, u8)]) -> Vec<u8> {
    let mut region = vec![0; (blocks.len() + 2) * ITEM_SIZE];
    put(&mut region, 0, &0x2000u16.to_le_bytes());
    put(&mut region, 8, &1000u64.to_le_bytes());
    put(&mut region, 16, &1500u64.to_le_bytes());
    for (position, &(block_type, number)) in blocks.iter().enumerate().rev() {
        let (item, counts_start) = ((position + 1) * ITEM_SIZE, region.len() as u32);
        put(&mut region, item, &0x2002u16.to_le_bytes());
        put(&mut region, item + 8, &[block_type, number]);
        put(&mut region, item + 16, &counts_start.to_le_bytes());
        let counts = (0..128).map(|id| u64::from(count(block_type, number, id)));
        region.extend(counts.flat_map(u64::to_le_bytes));
    }
    region
}

pub fn put(bytes: &mut [u8], offset: usize, field: &[u8]) {
    bytes[offset..offset + field.len()].copy_from_slice(field);
}
