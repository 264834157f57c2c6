//! Reduces one sample's readings over the instances that are present.

use super::counts;
use super::machine::{Failure, Source};
use super::reading::{PerInstance, Reading, Readings};
use super::value::Value;
use crate::tables::program::Program;
use crate::{
    Collection, Counter, Counters, EvalError, Event, Input, Instances, Operator, Reduction,
};

/// One sample, as the source of one counter's program.
pub(super) struct Sample<'s, R: ?Sized> {
    pub counters: &'s Counters,
    pub counter: Counter,
    pub program: Program,
    pub readings: &'s R,
}

impl<R: ?Sized> Sample<'_, R> {
    #[inline(always)]
    fn input(&self, position: u16) -> Input {
        self.counter.input(self.program.input(position).unwrap_or_default())
    }
}

impl<'a, R: Readings<'a> + ?Sized> Source for Sample<'_, R> {
    type Error = EvalError;

    #[inline]
    fn constant(&self, index: u16) -> Result<u64, EvalError> {
        Ok(self.counters.constant_at(index)?)
    }

    #[inline]
    fn duration(&self) -> Result<f64, EvalError> {
        possible_duration(self.readings.duration_ns()).ok_or(EvalError::MissingDuration)
    }

    #[inline]
    fn instances(&self, position: u16) -> Result<Instances<'_>, EvalError> {
        Ok(self.counters.instances_read(self.input(position))?)
    }

    #[inline(always)]
    fn reduce<V: Value>(&self, by: Reduction, position: u16) -> Result<V, EvalError> {
        let input = self.input(position);
        let reading = self.readings.read_input(position.into(), input.event);
        reduce(self.counters, by, input, reading)
    }

    #[inline(always)]
    fn element<V: Value>(&self, position: u16, instance: u32) -> Result<V, EvalError> {
        let input = self.input(position);
        let reading = self.readings.read_input(position.into(), input.event);
        element(self.counters, input, instance, reading)
    }

    #[inline]
    fn error(&self, failure: Failure) -> EvalError {
        match failure {
            Failure::NoInstance { input } => {
                EvalError::NoInstance { event: self.input(input).event }
            }
            Failure::NotFinite => EvalError::NotFinite,
            Failure::UnknownOperation => EvalError::UnknownOperation { counter: self.counter },
        }
    }
}

/// Passes a sample's length on, unless it is negative, infinite or NaN.
#[inline]
pub(crate) fn possible_duration(duration_ns: Option<f64>) -> Option<f64> {
    duration_ns.filter(|&length| length >= 0.0 && length.is_finite())
}

/// Reduces the reading of an input over the instances that are present.
#[inline(always)]
pub(crate) fn reduce<V: Value>(
    counters: &Counters,
    by: Reduction,
    input: Input,
    reading: Reading<'_>,
) -> Result<V, EvalError> {
    if counters.generation.tables.collection == Collection::All {
        require_no_surplus(counters, input.event, reading)?;
    }
    if by == Reduction::Count {
        return count_instances(counters, input, reading).map(V::exact);
    }
    // This is the fast path for what a driver hands over: plain counts, of instances without holes.
    if let Some(all_counts) = reading.plain_counts()
        && let Some(counts) = all_counts.get(counters.unbroken_range(input))
    {
        match counts {
            [] => {}
            [only] => return Ok(V::exact(*only as f64)),
            _ => return Ok(V::exact(counts::reduce_counts(by, counts))),
        }
    }
    // This is the same for counts that stay in a driver's buffer.
    if let (PerInstance::Scattered(counts), None) = (reading.per_instance, reading.sum)
        && let Some(sum) = counts.quick_sum(by, counters.unbroken_range(input))
    {
        return Ok(V::exact(sum));
    }
    reduce_any_reading(counters, by, input, reading)
}

/// Fails if a reading has a count other than 0 past the last instance of its block. Hardware that
/// counts all at once gives exactly the instances that it has, so a sum would leave that one out.
fn require_no_surplus(
    counters: &Counters,
    event: Event,
    reading: Reading<'_>,
) -> Result<(), EvalError> {
    let length = match reading.per_instance {
        PerInstance::Counts(counts) => counts.len(),
        PerInstance::Scattered(counts) => counts.offsets.len(),
        PerInstance::Unread | PerInstance::Values(_) => 0,
    };
    let end = counters.presence.unbroken_end(event.block.unfiltered().index());
    let has_count = |instance| reading.instance(instance as u32).is_some_and(|count| count != 0.0);
    let has_surplus = (usize::from(end)..length).any(has_count);
    if has_surplus && counters.constant_of_instances(event.block).is_some() && end > 0 {
        return Err(EvalError::SurplusInstances { event });
    }
    Ok(())
}

/// Counts the present instances of an input. It fails where their sum does, so that readings of a
/// smaller chip cannot give the number of instances that the table has.
#[cold]
#[inline(never)]
fn count_instances(
    counters: &Counters,
    input: Input,
    reading: Reading<'_>,
) -> Result<f64, EvalError> {
    reduce_any_reading::<f64>(counters, Reduction::Sum, input, reading)?;
    let present = counters.instances_read(input)?;
    Ok(present.len() as f64)
}

/// Returns the reading of an input on one instance, or what may stand in for it.
#[inline(always)]
pub(crate) fn element<V: Value>(
    counters: &Counters,
    input: Input,
    instance: u32,
    reading: Reading<'_>,
) -> Result<V, EvalError> {
    match reading.instance(instance) {
        Some(value) => Ok(V::exact(value)),
        None => mean_of_sum(counters, input, &reading),
    }
}

/// Reduces a reading of any kind: with ready-made reductions, with fractions, or with holes.
#[inline(never)]
fn reduce_any_reading<V: Value>(
    counters: &Counters,
    by: Reduction,
    input: Input,
    reading: Reading<'_>,
) -> Result<V, EvalError> {
    let ready_made = match by {
        Reduction::Sum | Reduction::Avg | Reduction::Count => reading.sum,
        Reduction::Max => reading.max,
        Reduction::Min => reading.min,
    };
    // A ready-made reduction covers all instances, so it cannot serve a slice.
    let ready_made = ready_made.filter(|_| input.is_whole());
    if let Some(value) = ready_made
        && by != Reduction::Avg
    {
        return Ok(V::exact(value));
    }
    let has_no_instances = matches!(reading.per_instance, PerInstance::Unread);
    if has_no_instances && reading.sum.is_none() {
        return Err(EvalError::MissingEvent { event: input.event });
    }
    let present = match counters.instances_read(input) {
        // To know the number of instances would not help here, so the error must not ask for it.
        Err(_) if has_no_instances && ready_made.is_none() => {
            return mean_of_sum(counters, input, &reading);
        }
        present => present?,
    };
    if present.is_empty() {
        return Err(EvalError::NoInstance { event: input.event });
    }
    match ready_made.or_else(|| fold_instances(by, present, &reading)) {
        Some(total) if by == Reduction::Avg => Ok(V::exact(total / present.len() as f64)),
        Some(total) => Ok(V::exact(total)),
        None => {
            let mean: V = mean_of_sum(counters, input, &reading)?;
            let factor = if by == Reduction::Sum { present.len() as f64 } else { 1.0 };
            Ok(mean.join(Operator::Multiply, V::exact(factor)))
        }
    }
}

/// Returns what stands for every instance where the reading has only their sum. That is exact
/// where the block has one instance, and an estimate where it has more.
#[cold]
fn mean_of_sum<V: Value>(
    counters: &Counters,
    input: Input,
    reading: &Reading<'_>,
) -> Result<V, EvalError> {
    let event = input.event;
    let Some(sum) = reading.sum else {
        let is_read = |instance| reading.instance(instance).is_some();
        return Err(missing(event, counters.instances_read(input)?, is_read));
    };
    match counters.instances(event.block).map(|present| present.len()) {
        Ok(1) => Ok(V::exact(sum)),
        Ok(count) if reading.may_estimate => Ok(V::new(sum / count as f64, true)),
        Err(unknown) if reading.may_estimate => Err(unknown.into()),
        _ => Err(EvalError::OnlySum { event }),
    }
}

/// Returns the total, greatest or least of the present instances; `None` where one was not read.
#[inline]
fn fold_instances(by: Reduction, present: Instances<'_>, reading: &Reading<'_>) -> Option<f64> {
    if !matches!(reading.per_instance, PerInstance::Values(_)) {
        let present_counts = present.iter().map(|instance| reading.count(instance));
        let all_read = present_counts.clone().all(|count| count.is_some());
        return all_read.then(|| counts::fold(by, present_counts.flatten()));
    }
    let mut values = present.iter().map(|instance| reading.instance(instance));
    let first = values.next()??;
    values.try_fold(first, |total, value| Some(total.join(by.combiner(), value?)))
}

/// Builds the error for an event that was not read on all of the `needed` instances.
#[cold]
pub(crate) fn missing(
    event: Event,
    needed: Instances<'_>,
    mut is_read: impl FnMut(u32) -> bool,
) -> EvalError {
    let (mut first, mut last, mut count) = (u32::MAX, 0, 0u32);
    for instance in needed.iter().filter(|&instance| !is_read(instance)) {
        first = first.min(instance);
        last = instance;
        count += 1;
    }
    if count == 0 || count as usize == needed.len() {
        return EvalError::MissingEvent { event };
    }
    EvalError::MissingInstances { event, first, last, count }
}
