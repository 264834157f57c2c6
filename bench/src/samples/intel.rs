//! Intel's `RenderBasic` on Tiger Lake, from raw reports.

use std::hint::black_box;

use anyhow::Result;
use gpu_counters::batch::{Batch, Prepared};
use gpu_counters::report::Deltas;
use gpu_counters::{Counters, MetricSet};
use gpu_counters_drivers::intel::{Columns, Interval, Kernel, Stream};

use super::work::{Work, require_same_bits};
use crate::chips;
use crate::report::count;

const INTERVALS: usize = 10_000;
/// The columns take this many intervals at a time, so that they stay in the processor's cache.
const ROWS: usize = 256;

fn evaluate_alone(counters: &Counters, set: MetricSet, reports: &[u8]) -> Result<Vec<f64>> {
    let (start, end) = reports.split_at(set.report_layout().size());
    let deltas = Deltas::between(set, start, end)?;
    counters.public().map(|counter| Ok(counters.evaluate(counter, &deltas.readings())?)).collect()
}

pub struct Pair {
    counters: Counters,
    deltas: Deltas,
    pub prepared: Prepared,
    pub reports: Vec<u8>,
}

impl Pair {
    pub fn new() -> Result<Self> {
        let (counters, set) = chips::tiger_lake()?;
        let prepared = Prepared::new(&counters, counters.public());
        Ok(Self { counters, deltas: Deltas::new(set), prepared, reports: chips::reports(set, 2) })
    }

    pub fn evaluate(&mut self) -> Result<&[f64]> {
        let (start, end) = black_box(&self.reports).split_at(self.reports.len() / 2);
        self.deltas.replace(start, end)?;
        Ok(self.prepared.evaluate_all(&self.deltas.readings())?)
    }
}

impl Work for Pair {
    fn describe(&self) -> String {
        let counters = self.prepared.selection().len();
        format!("Tiger Lake: the {counters} counters of `RenderBasic`, from a pair of reports")
    }

    fn run(&mut self) -> Result<()> {
        self.evaluate().map(|values| _ = black_box(values))
    }

    fn verify(&mut self) -> Result<()> {
        let expected = evaluate_alone(&self.counters, self.deltas.metric_set(), &self.reports)?;
        require_same_bits(self.evaluate()?, &expected)
    }
}

pub struct Reports {
    counters: Counters,
    set: MetricSet,
    batch: Batch,
    deltas: Vec<u64>,
    pub reports: Vec<u8>,
    /// For each counter, its value in each interval.
    pub values: Vec<Vec<f64>>,
}

impl Reports {
    pub fn new() -> Result<Self> {
        let (counters, set) = chips::tiger_lake()?;
        let batch = Batch::prepare(&counters, counters.public())?;
        let deltas = vec![0; batch.inputs().len() * ROWS];
        let values = counters.public().map(|_| vec![0.0; INTERVALS]).collect();
        Ok(Self {
            counters,
            set,
            batch,
            deltas,
            reports: chips::reports(set, INTERVALS + 1),
            values,
        })
    }
}

impl Work for Reports {
    fn describe(&self) -> String {
        format!("The same for each interval of a stream of {}", count(INTERVALS as f64))
    }

    fn run(&mut self) -> Result<()> {
        let stream = Stream::new(Kernel::Xe, &self.counters, self.set)?;
        let mut intervals = [Interval::default(); ROWS];
        let mut columns = Columns::new(stream, &self.batch, &mut self.deltas, &mut intervals)?;
        let (mut unread, mut done) = (black_box(&self.reports[..]), 0);
        while !unread.is_empty() {
            columns.fill(&mut unread)?;
            let rows = done..done + columns.intervals().len();
            let mut outputs =
                Vec::from_iter(self.values.iter_mut().map(|all| &mut all[rows.clone()]));
            self.batch.evaluate(&Vec::from_iter(columns.iter()), &mut outputs)?;
            columns.clear();
            done = rows.end;
        }
        Ok(())
    }

    fn verify(&mut self) -> Result<()> {
        self.run()?;
        let size = self.set.report_layout().size();
        for interval in (0..INTERVALS).step_by(101) {
            let pair = &self.reports[interval * size..][..2 * size];
            let values = Vec::from_iter(self.values.iter().map(|column| column[interval]));
            require_same_bits(&values, &evaluate_alone(&self.counters, self.set, pair)?)?;
        }
        Ok(())
    }

    fn samples(&self) -> usize {
        INTERVALS
    }
}
