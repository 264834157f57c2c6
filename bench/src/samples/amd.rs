//! Every Vulkan counter of an RX 7900 XTX, from the results of a query.

use std::hint::black_box;

use anyhow::{Result, ensure};
use gpu_counters::collect::{Collector, PreparedQuery};
use gpu_counters::commands::Command;
use gpu_counters::plan::PlanOptions;

use super::work::{Work, require_same_bits};
use crate::chips;
use crate::report::size;
use crate::workload::{plain_sum, scramble};

pub struct Query {
    collector: Collector,
    prepared: PreparedQuery,
    results: Vec<u8>,
}

impl Query {
    pub fn new() -> Result<Self> {
        let mut counters = chips::radeon()?;
        counters.set_constant("fused_shader_engines", 0)?;
        let selection = || counters.public().filter(|counter| counter.is_discrete());
        let collector =
            Collector::new(&counters, counters.plan(selection(), &PlanOptions::new())?)?;
        let (prepared, results) =
            (collector.prepare_query(selection())?, make_results(&collector)?);
        Ok(Self { collector, prepared, results })
    }
}

/// Writes what the commands would write. Counts and times are below a million before the work, and
/// above it after the work.
fn make_results(collector: &Collector) -> Result<Vec<u8>> {
    let mut results = vec![0; collector.query_size()];
    for pass in 0..collector.plan().passes().len() {
        for (commands, least) in collector.query_commands(pass)?.into_iter().zip([0, 1_000_000]) {
            for command in commands.iter() {
                let (at, number) = match command {
                    Command::Mark { at, value, .. } => (at, value),
                    Command::Copy { at, .. } | Command::Timestamp { at, .. } => {
                        (at, least + scramble(at as u64) % 1_000_000)
                    }
                    _ => continue,
                };
                // The high half of a count is written together with the low half.
                if at % 8 == 0 {
                    results[at..at + 8].copy_from_slice(&number.to_le_bytes());
                }
            }
        }
    }
    Ok(results)
}

impl Work for Query {
    fn describe(&self) -> String {
        let (counters, passes) =
            (self.prepared.selection().len(), self.collector.plan().passes().len());
        format!("RX 7900 XTX: {counters} counters of {passes} passes, from those results")
    }

    fn run(&mut self) -> Result<()> {
        black_box(self.prepared.evaluate_all(black_box(&self.results))?);
        Ok(())
    }

    fn verify(&mut self) -> Result<()> {
        self.collector.resolve_query(&self.results)?;
        let alone = self.prepared.selection().iter().map(|&counter| self.collector.value(counter));
        let expected: Vec<f64> = alone.collect::<Result<_, _>>()?;
        require_same_bits(self.prepared.evaluate_all(&self.results)?, &expected)
    }
}

/// The least that reading those results can cost.
pub struct PlainSum {
    numbers: Vec<u64>,
}

impl PlainSum {
    pub fn new() -> Result<Self> {
        let results = Query::new()?.results;
        Ok(Self {
            numbers: results.as_chunks().0.iter().copied().map(u64::from_le_bytes).collect(),
        })
    }
}

impl Work for PlainSum {
    fn describe(&self) -> String {
        let bytes = size(size_of_val(&*self.numbers) as f64);
        format!("RX 7900 XTX: a plain sum of the {bytes} of a query's results")
    }

    fn run(&mut self) -> Result<()> {
        black_box(plain_sum(black_box(&self.numbers)));
        Ok(())
    }

    fn verify(&mut self) -> Result<()> {
        let wide_sum: u128 = self.numbers.iter().copied().map(u128::from).sum();
        ensure!(plain_sum(&self.numbers) == wide_sum as u64, "the plain sum is wrong");
        Ok(())
    }
}
