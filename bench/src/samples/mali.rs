//! Every counter of a Mali G1, from the kernel's buffer.

use std::hint::black_box;

use anyhow::Result;
use gpu_counters::batch::Prepared;
use gpu_counters::{Catalog, Counters};
use gpu_counters_drivers::arm::Decoder;

use super::work::{Work, require_same_bits};
use crate::chips::{self, ITEM_SIZE, MALI};

pub struct Sample {
    counters: Counters,
    decoder: Decoder,
    pub prepared: Prepared,
    /// A sample of `kinstr_prfcnt`: its list of items, and then the counts of each block.
    pub region: Vec<u8>,
}

impl Sample {
    pub fn new() -> Result<Self> {
        let counters = MALI.counters(Catalog::builtin())?;
        let decoder = Decoder::new(&MALI, &counters)?;
        let prepared = Prepared::new(&counters, counters.public());
        Ok(Self { counters, decoder, prepared, region: chips::kinstr_region() })
    }

    pub fn evaluate(&mut self) -> Result<&[f64]> {
        let sample = self.decoder.kinstr(black_box(&self.region), 0, ITEM_SIZE)?;
        Ok(self.prepared.evaluate_all(&sample)?)
    }
}

impl Work for Sample {
    fn describe(&self) -> String {
        let counters = self.prepared.selection().len();
        let (cores, slices) = (MALI.shader_cores(), MALI.l2_slices());
        format!(
            "Mali G1 with {cores} cores and {slices} slices: {counters} counters, from the raw buffer"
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
