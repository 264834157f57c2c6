//! Counters' values at every timestamp of a stream.

use std::ops::Range;

use gpu_counters::batch::{Batch, Word};

use crate::abi::{Stream, StreamColumn};
use crate::columns::Columns;
use crate::context::{Context, Entry};
use crate::listing::Public;
use crate::pointer::{In, Out};
use crate::registry::Handle;
use crate::status::{Result, Status, answer, require};

// The lower-case `lib` is part of the ABI.
#[unsafe(no_mangle)]
pub extern "C" fn GpaCounterlibComputeDerivedSpmCounterResults(
    handle: Handle,
    stream: In<Stream>,
    count: u64,
    indices: In<u32>,
    results: Out<f64>,
) -> Status {
    answer(|| {
        let null = handle.is_null() || indices.is_null() || results.is_null();
        require(!null, Status::NullPointer)?;
        let stream = *stream.get()?;
        let null = stream.timestamps.is_null() || stream.columns.is_null();
        require(!null && !stream.values.is_null(), Status::NullPointer)?;
        let values = u64::from(stream.timestamp_count) * u64::from(stream.column_count);
        let consistent = values != 0 && values == stream.value_count.into();
        let width_known = matches!(stream.bytes_per_value, 2 | 4);
        require(consistent && width_known && count != 0, Status::InvalidParameter)?;
        let context = handle.context()?;

        let count = usize::try_from(count).map_err(|_| Status::InvalidParameter)?;
        let result_count = count.checked_mul(stream.timestamp_count as usize);
        let result_count = result_count.ok_or(Status::InvalidParameter)?;
        results.check_room(result_count)?;
        let entries = indices.slice(count)?.iter().map(|&index| context.entry(index));
        let request = Request {
            context: &context,
            entries: entries.collect::<Result<_>>()?,
            timestamps: stream.timestamp_count as usize,
            results,
        };
        let columns = stream.columns.slice(stream.column_count as usize)?;
        match stream.bytes_per_value {
            2 => request.compute(columns, stream.values.slice(values as usize)?),
            _ => request.compute(columns, stream.values.cast::<u32>().slice(values as usize)?),
        }
    })
}

struct Request<'a> {
    context: &'a Context,
    entries: Vec<Entry>,
    timestamps: usize,
    results: Out<f64>,
}

impl Request<'_> {
    /// Writes nothing until every column that it needs is found.
    fn compute<W>(mut self, columns: &[StreamColumn], values: &[W]) -> Result
    where
        W: Word + Copy + Default + PartialEq + Into<f64>,
    {
        let Context { counters, listing, .. } = self.context;
        let columns = Columns::new(columns, values, self.timestamps);
        let results =
            self.results.slice_apart_from(self.entries.len() * self.timestamps, values)?;
        let (mut public, mut outputs, mut copies) = (Vec::new(), Vec::new(), Vec::new());
        for (entry, output) in self.entries.iter().zip(results.chunks_exact_mut(self.timestamps)) {
            match *entry {
                Entry::Public(counter) => {
                    require_every_event(self.context, counter, &columns)?;
                    public.push(counter);
                    outputs.push(output);
                }
                Entry::Hardware(hardware) => {
                    let column = columns.find(listing.numbers(hardware.counter)?)?;
                    copies.push((column.ok_or(Status::InvalidParameter)?, output));
                }
            }
        }

        let mut batch = Batch::new(counters, public.iter().map(|it| it.counter))?;
        batch.set_floor_at_zero(true);
        let inputs = batch.inputs().iter().map(|&input| columns.or_zeros(listing.numbers(input)?));
        let inputs = inputs.collect::<Result<Vec<_>>>()?;
        batch.evaluate(&inputs, &mut outputs).map_err(|_| Status::Failed)?;

        for (counter, output) in public.into_iter().zip(outputs) {
            clear_idle_timestamps(self.context, counter, &columns, output)?;
        }
        for (column, output) in copies {
            output.iter_mut().zip(column).for_each(|(to, &from)| *to = from.into());
        }
        Ok(())
    }
}

/// A smaller chip lacks some instances of an event. To lack them all is to lack its reading.
fn require_every_event<W: Copy + Default>(
    context: &Context,
    counter: &Public,
    columns: &Columns<'_, W>,
) -> Result {
    let inputs = counter.inputs(context.listing)?;
    let is_there = |span: &Range<usize>| {
        inputs.numbers[span.clone()].iter().any(|&numbers| columns.has(numbers))
    };
    require(inputs.spans.iter().all(|(_, span)| is_there(span)), Status::InvalidParameter)
}

/// Where all of a counter's readings are 0, GPUPerfAPI's streams have 0 whatever the formula says:
/// an idle cache does not plot as a perfect one. Few formulas say otherwise.
fn clear_idle_timestamps<W: Copy + Default + PartialEq>(
    context: &Context,
    counter: &Public,
    columns: &Columns<'_, W>,
    output: &mut [f64],
) -> Result {
    let inputs = counter.inputs(context.listing)?;
    let zeros = vec![0; inputs.numbers.len()];
    let idle = inputs.evaluate(&context.counters, counter.counter, &zeros)?;
    if idle == 0.0 {
        return Ok(());
    }
    let read = inputs.numbers.iter().map(|&numbers| columns.or_zeros(numbers));
    let read = read.collect::<Result<Vec<_>>>()?;
    for (timestamp, value) in output.iter_mut().enumerate() {
        if *value == idle && read.iter().all(|column| column[timestamp] == W::default()) {
            *value = 0.0;
        }
    }
    Ok(())
}
