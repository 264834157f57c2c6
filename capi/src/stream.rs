//! Evaluates counters over a caller's stream.
//!
//! A chip that is smaller than its generation's largest has no column for some instances. Most
//! formulas only add instances up or take their maximum, so zeros can stand in for those columns,
//! and all such counters share one batch. Any other formula that lacks a column gets a batch of its
//! own, on a topology without the instance.

use gpu_counters::__private::program::Op;
use gpu_counters::batch::{Batch, Word};
use gpu_counters::{Counter, Counters, Reduction};

use crate::abi::{HwCounter, StreamColumn};
use crate::columns::Columns;
use crate::context::{Context, Entry};
use crate::listing::Inputs;
use crate::pointer::Out;
use crate::status::{Result, Status, require};

/// The counters that a caller asks for, and where their values go.
pub struct Request<'a> {
    pub context: &'a Context,
    pub entries: Vec<Entry>,
    pub timestamp_count: usize,
    pub results: Out<f64>,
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

impl Request<'_> {
    /// Computes every result. It writes nothing until it has found every column that it needs.
    pub fn compute<W>(mut self, columns: &[StreamColumn], values: &[W]) -> Result
    where
        W: Word + Copy + Default + PartialEq + Into<f64>,
    {
        let Context { counters, listing, .. } = self.context;
        let columns = Columns::new(columns, values, self.timestamp_count);
        let has_column = |numbers| columns.has(numbers);
        let result_count = self.entries.len() * self.timestamp_count;
        let results = self.results.slice_apart_from(result_count, values)?;

        let mut groups = vec![Group::new(counters.clone())];
        let mut copies = Vec::new();
        let outputs = results.chunks_exact_mut(self.timestamp_count);
        for (&entry, output) in self.entries.iter().zip(outputs) {
            match entry {
                Entry::Public(public) => {
                    let inputs = public.inputs(&listing.hardware)?;
                    let group = choose_group(&mut groups, public.counter, inputs, &has_column)?;
                    group.members.push((public.counter, inputs));
                    group.outputs.push(output);
                }
                Entry::Hardware(hardware) => {
                    let column = columns.find(listing.hardware.numbers(hardware.counter)?)?;
                    copies.push((column.ok_or(Status::InvalidParameter)?, output));
                }
            }
        }

        let mut batches = Vec::new();
        for group in &groups {
            let batch = Batch::new(&group.topology, group.members.iter().map(|member| member.0))?;
            let mut batch_columns = Vec::with_capacity(batch.inputs().len());
            for &input in batch.inputs() {
                batch_columns.push(columns.find_or_zeros(listing.hardware.numbers(input)?)?);
            }
            batches.push((batch, batch_columns));
        }

        for (group, (batch, batch_columns)) in groups.iter_mut().zip(&mut batches) {
            batch.set_floor_at_zero(true);
            batch.evaluate(batch_columns, &mut group.outputs).map_err(|_| Status::Failed)?;
            for (&(counter, inputs), output) in group.members.iter().zip(&mut group.outputs) {
                clear_idle_timestamps(&group.topology, counter, inputs, &columns, output)?;
            }
        }
        for (column, output) in copies {
            for (result, &reading) in output.iter_mut().zip(column) {
                *result = reading.into();
            }
        }
        Ok(())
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

/// Sets the value to 0 at each timestamp where all of a counter's readings are 0.
///
/// GPUPerfAPI does this whatever the formula says, so that an idle cache does not plot as a perfect
/// one. Most formulas give 0 there anyway, and need no look at the readings.
fn clear_idle_timestamps<W: Copy + Default + PartialEq>(
    topology: &Counters,
    counter: Counter,
    inputs: &Inputs,
    columns: &Columns<'_, W>,
    output: &mut [f64],
) -> Result {
    let idle_value = inputs.evaluate(topology, counter, &vec![0; inputs.numbers.len()])?;
    if idle_value == 0.0 || inputs.numbers.is_empty() {
        return Ok(());
    }
    let mut readings = Vec::with_capacity(inputs.numbers.len());
    for &numbers in inputs.numbers {
        readings.push(columns.find_or_zeros(numbers)?);
    }
    for (timestamp, value) in output.iter_mut().enumerate() {
        if *value == idle_value && readings.iter().all(|column| column[timestamp] == W::default()) {
            *value = 0.0;
        }
    }
    Ok(())
}
