//! Every counter of a Mali G1, from the kernel's buffer.

use std::hint::black_box;

use anyhow::Result;
use gpu_counters::batch::Prepared;
use gpu_counters::{Catalog, Counters};
use gpu_counters_drivers::arm::{Decoder, DeviceInfo};

use super::work::{Work, require_same_bits};
use crate::workload::scramble;

const CORES: u8 = 12;
const SLICES: u8 = 4;
const G1_ULTRA: DeviceInfo = DeviceInfo {
    gpu_id: 0x0e08_0000_f000_0000,
    core_mask: (1 << CORES) - 1,
    l2_features: 7 << 24,
    mem_features: (SLICES as u32 - 1) << 8,
};
const COUNTS_PER_BLOCK: usize = 128;
const ITEM_SIZE: usize = 48;
const DURATION_NS: u64 = 1_000_000;

pub struct Sample {
    counters: Counters,
    decoder: Decoder,
    pub prepared: Prepared,
    /// A sample of `kinstr_prfcnt`: its list of items, and then the counts of each block.
    pub region: Vec<u8>,
}

impl Sample {
    pub fn new() -> Result<Self> {
        let counters = G1_ULTRA.counters(Catalog::builtin())?;
        let decoder = Decoder::new(&G1_ULTRA, &counters)?;
        let prepared = Prepared::new(&counters, counters.public());
        Ok(Self { counters, decoder, prepared, region: make_region() })
    }

    pub fn evaluate(&mut self) -> Result<&[f64]> {
        let sample = self.decoder.kinstr(black_box(&self.region), 0, ITEM_SIZE)?;
        Ok(self.prepared.evaluate_all(&sample)?)
    }
}

fn make_region() -> Vec<u8> {
    let of_type =
        |block_type: u8, instances: u8| (0..instances).map(move |index| [block_type, index]);
    let blocks =
        of_type(0, 1).chain(of_type(1, 1)).chain(of_type(2, SLICES)).chain(of_type(3, CORES));
    let blocks: Vec<[u8; 2]> = blocks.collect();

    // The list has the sample's item, one for each block, and one of zeros that ends it.
    let mut items = vec![[0; ITEM_SIZE]; blocks.len() + 2];
    items[0][..2].copy_from_slice(&0x2000u16.to_le_bytes());
    items[0][16..24].copy_from_slice(&DURATION_NS.to_le_bytes());
    let list_size = items.len() * ITEM_SIZE;
    for (position, (item, block)) in items[1..].iter_mut().zip(&blocks).enumerate() {
        let counts_start = list_size + position * COUNTS_PER_BLOCK * size_of::<u64>();
        item[..2].copy_from_slice(&0x2002u16.to_le_bytes());
        item[8..10].copy_from_slice(block);
        item[16..20].copy_from_slice(&(counts_start as u32).to_le_bytes());
    }
    let counts = (0..blocks.len() * COUNTS_PER_BLOCK).map(|seed| scramble(seed as u64) % 1_000_000);
    items.into_flattened().into_iter().chain(counts.flat_map(u64::to_le_bytes)).collect()
}

impl Work for Sample {
    fn describe(&self) -> String {
        let counters = self.prepared.selection().len();
        format!(
            "Mali G1 with {CORES} cores and {SLICES} slices: {counters} counters, from the raw buffer"
        )
    }

    fn run(&mut self) -> Result<()> {
        self.evaluate().map(|values| _ = black_box(values))
    }

    fn verify(&mut self) -> Result<()> {
        let sample = self.decoder.kinstr(&self.region, 0, ITEM_SIZE)?;
        let alone = self.counters.public().map(|counter| self.counters.evaluate(counter, &sample));
        let expected: Vec<f64> = alone.collect::<Result<_, _>>()?;
        require_same_bits(self.evaluate()?, &expected)
    }
}
