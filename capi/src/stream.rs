//! Evaluates counters over a caller's stream.
//!
//! A chip that is smaller than its generation's largest has no column for some instances. Most
//! formulas only add instances up or take their maximum, so zeros can stand in for those columns,
//! and all such counters share one batch. Any other formula that lacks a column gets a batch of its
//! own, on a topology without the instance.

use std::cell::OnceCell;

use gpu_counters::__private::program::Op;
use gpu_counters::batch::{Batch, Word};
use gpu_counters::{Counter, Counters, Reduction};

use crate::abi::{HwCounter, StreamColumn};
use crate::columns::Columns;
use crate::context::{Context, Entry};
use crate::listing::{HardwareList, Inputs};
use crate::pointer::Out;
use crate::status::{Result, Status, require};

/// The counters that a caller asks for, and where their values go.
pub struct Request<'a> {
    pub context: &'a Context,
    pub entries: Vec<Entry>,
    pub timestamp_count: usize,
    pub results: Out<f64>,
}

impl Request<'_> {
    /// Computes every result. It writes nothing until it has found every column that it needs.
    pub fn compute<W>(mut self, columns: &[StreamColumn], values: &[W]) -> Result
    where
        W: Word + Copy + Default + PartialEq + Into<f64>,
    {
        let length = self.timestamp_count;
        let results = self.results.slice_apart_from(self.entries.len() * length, values)?;
        let mut work = Work::new(self.context, &self.entries, columns, results, length)?;

        let zeros = OnceCell::new();
        let columns_at = |starts: &[Option<usize>]| -> Vec<&[W]> {
            let column_at = |start: &Option<usize>| match *start {
                Some(start) => &values[start..start + length],
                None => zeros.get_or_init(|| vec![W::default(); length]).as_slice(),
            };
            starts.iter().map(column_at).collect()
        };
        for Job { batch, starts, outputs, idle_rules } in &mut work.jobs {
            batch.evaluate(&columns_at(starts), outputs).map_err(|_| Status::Failed)?;
            for rule in idle_rules {
                clear_idle_timestamps(rule.value, &columns_at(&rule.starts), outputs[rule.member]);
            }
        }
        for (start, output) in &mut work.copies {
            for (result, &reading) in output.iter_mut().zip(&values[*start..]) {
                *result = reading.into();
            }
        }
        Ok(())
    }
}

/// All that a request needs, whatever the width of the readings.
struct Work<'a> {
    jobs: Vec<Job<'a>>,
    /// For each hardware counter, the start of its column and its output.
    copies: Vec<(usize, &'a mut [f64])>,
}

impl<'a> Work<'a> {
    /// Gives each entry its part of `results`, and finds the columns that it reads.
    #[inline(never)]
    fn new(
        Context { counters, listing, .. }: &Context,
        entries: &[Entry],
        columns: &[StreamColumn],
        results: &'a mut [f64],
        timestamp_count: usize,
    ) -> Result<Self> {
        let columns = Columns::new(columns, timestamp_count);
        let has_column = |numbers| columns.has(numbers);
        let mut groups = vec![Group::new(counters.clone())];
        let mut copies = Vec::new();
        for (&entry, output) in entries.iter().zip(results.chunks_exact_mut(timestamp_count)) {
            match entry {
                Entry::Public(public) => {
                    let inputs = public.inputs(&listing.hardware)?;
                    let group = choose_group(&mut groups, public.counter, inputs, &has_column)?;
                    group.members.push((public.counter, inputs));
                    group.outputs.push(output);
                }
                Entry::Hardware(hardware) => {
                    let start = columns.find(listing.hardware.numbers(hardware.counter)?)?;
                    copies.push((start.ok_or(Status::InvalidParameter)?, output));
                }
            }
        }
        let mut jobs = Vec::with_capacity(groups.len());
        for group in &mut groups {
            jobs.push(Job::new(group, &listing.hardware, &columns)?);
        }
        Ok(Self { jobs, copies })
    }
}

/// Public counters that are evaluated in one batch.
struct Group<'a> {
    topology: Counters,
    members: Vec<(Counter, &'static Inputs)>,
    /// One for each of `members`.
    outputs: Vec<&'a mut [f64]>,
}

impl Group<'_> {
    fn new(topology: Counters) -> Self {
        Self { topology, members: Vec::new(), outputs: Vec::new() }
    }
}

/// A group that is ready to be evaluated.
struct Job<'a> {
    batch: Batch,
    /// For each input of the batch, the start of its column. Zeros stand in where there is none.
    starts: Vec<Option<usize>>,
    outputs: Vec<&'a mut [f64]>,
    idle_rules: Vec<IdleRule>,
}

/// A member whose formula does not give 0 where all its readings are 0.
///
/// GPUPerfAPI gives 0 there whatever the formula says, so that an idle cache does not plot as a
/// perfect one.
struct IdleRule {
    /// Its position in the group.
    member: usize,
    /// What the formula gives there.
    value: f64,
    /// The starts of its columns.
    starts: Vec<Option<usize>>,
}

impl<'a> Job<'a> {
    /// Compiles a group, and takes its outputs.
    fn new(group: &mut Group<'a>, hardware: &HardwareList, columns: &Columns) -> Result<Self> {
        let mut batch = Batch::new(&group.topology, group.members.iter().map(|member| member.0))?;
        batch.set_floor_at_zero(true);
        let starts = columns.find_all(&hardware.numbers_of_all(batch.inputs())?)?;
        let mut idle_rules = Vec::new();
        for (member, &(counter, inputs)) in group.members.iter().enumerate() {
            let value =
                inputs.evaluate(&group.topology, counter, &vec![0; inputs.numbers.len()])?;
            if value != 0.0 {
                let starts = columns.find_all(inputs.numbers)?;
                idle_rules.push(IdleRule { member, value, starts });
            }
        }
        Ok(Self { batch, starts, outputs: std::mem::take(&mut group.outputs), idle_rules })
    }
}

/// Returns the group that a counter belongs in: the first, which is shared, or a new one.
///
/// Fails if one of the counter's events has no column at all.
fn choose_group<'g, 'a>(
    groups: &'g mut Vec<Group<'a>>,
    counter: Counter,
    inputs: &Inputs,
    has_column: &dyn Fn(HwCounter) -> bool,
) -> Result<&'g mut Group<'a>> {
    for span in &inputs.spans {
        let instances = &inputs.numbers[span.range.clone()];
        require(instances.iter().copied().any(has_column), Status::InvalidParameter)?;
    }
    if only_sums_and_maxima(counter) || inputs.numbers.iter().copied().all(has_column) {
        return Ok(&mut groups[0]);
    }
    let topology = without_absent_instances(&groups[0].topology, counter, inputs, has_column)?;
    let index = groups.len();
    groups.push(Group::new(topology));
    Ok(&mut groups[index])
}

/// Tells whether a formula reduces instances only by taking the sum or the maximum of an event.
fn only_sums_and_maxima(counter: Counter) -> bool {
    counter.program().ops().all(|operation| match operation {
        Op::Reduce { by, .. } => matches!(by, Reduction::Sum | Reduction::Max),
        Op::Each { .. } => false,
        _ => true,
    })
}

/// Returns a topology without the instances on which the counter lacks a column.
fn without_absent_instances(
    whole: &Counters,
    counter: Counter,
    inputs: &Inputs,
    has_column: &dyn Fn(HwCounter) -> bool,
) -> Result<Counters> {
    let mut topology = whole.clone();
    for (input, span) in counter.inputs().zip(&inputs.spans) {
        let block = span.event.block();
        let read = whole.instances_read(input)?;
        let mut mask = vec![0u64; whole.instance_count(block)?.div_ceil(64) as usize];
        for instance in topology.instances(block)?.iter() {
            let index = span.range.start + instance as usize;
            if !read.contains(instance) || has_column(inputs.numbers[index]) {
                mask[instance as usize / 64] |= 1 << (instance % 64);
            }
        }
        topology.set_instance_mask(block, &mask).map_err(|_| Status::InvalidParameter)?;
    }
    Ok(topology)
}

/// Replaces `idle_value` with 0 at each timestamp where all of a counter's readings are 0.
fn clear_idle_timestamps<W: Copy + Default + PartialEq>(
    idle_value: f64,
    readings: &[&[W]],
    output: &mut [f64],
) {
    /// So many timestamps are passed over at once where the first column has no 0.
    const RUN: usize = 128;
    let Some(first_column) = readings.first() else { return };
    for (run, first_readings) in first_column.chunks(RUN).enumerate() {
        if !first_readings.contains(&W::default()) {
            continue;
        }
        for timestamp in run * RUN..run * RUN + first_readings.len() {
            let is_zero = |column: &&[W]| column[timestamp] == W::default();
            if output[timestamp] == idle_value && readings.iter().all(is_zero) {
                output[timestamp] = 0.0;
            }
        }
    }
}
