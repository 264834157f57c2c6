//! Reduces one sample's readings over the instances that are present.

use super::counts;
use super::machine::{Source, Value, combiner};
use super::reading::{Each, Reading, Readings};
use crate::tables::program::Program;
use crate::{Counter, Counters, EvalError, Event, Input, Instances, Reduction};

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

    #[inline(never)]
    fn reduce_any<V: Value>(
        &self,
        by: Reduction,
        input: Input,
        reading: Reading<'_>,
    ) -> Result<V, EvalError> {
        let given = match by {
            Reduction::Sum | Reduction::Avg => reading.sum,
            Reduction::Max => reading.max,
            Reduction::Min => reading.min,
        };
        let given = given.filter(|_| input.is_whole());
        if let Some(value) = given.filter(|_| by != Reduction::Avg) {
            return Ok(V::new(value, false));
        }
        if matches!(reading.each, Each::Unread) && reading.sum.is_none() {
            return Err(EvalError::MissingEvent { event: input.event });
        }
        let present = match self.counters.instances_read(input) {
            // Without single instances to read, their count is not what is lacking.
            Err(_) if matches!(reading.each, Each::Unread) && given.is_none() => {
                return self.mean(input, &reading);
            }
            present => present?,
        };
        if present.is_empty() {
            return Err(EvalError::NoInstance { event: input.event });
        }
        let count = || present.len() as f64;
        match given.or_else(|| fold(by, present, &reading)) {
            Some(total) if by == Reduction::Avg => Ok(V::new(total / count(), false)),
            Some(total) => Ok(V::new(total, false)),
            None => {
                let mean: V = self.mean(input, &reading)?;
                let scale = if by == Reduction::Sum { count() } else { 1.0 };
                Ok(mean.joined(mean, mean.number() * scale, false))
            }
        }
    }

    /// What stands for every instance where the reading has only their sum: exact where the
    /// block has one instance, and an estimate where it has more.
    #[cold]
    fn mean<V: Value>(&self, input: Input, reading: &Reading<'_>) -> Result<V, EvalError> {
        let event = input.event;
        let Some(sum) = reading.sum else {
            let is_read = |instance| reading.instance(instance).is_some();
            return Err(missing(event, self.counters.instances_read(input)?, is_read));
        };
        match self.counters.instances(event.block).map(|present| present.len()) {
            Ok(1) => Ok(V::new(sum, false)),
            Ok(count) if reading.may_estimate => Ok(V::new(sum / count as f64, true)),
            Err(unknown) if reading.may_estimate => Err(unknown.into()),
            _ => Err(EvalError::OnlySum { event }),
        }
    }
}

impl<'a, R: Readings<'a> + ?Sized> Source for Sample<'_, R> {
    #[inline]
    fn constant(&self, index: u16) -> Result<f64, EvalError> {
        Ok(self.counters.constant_at(index)? as f64)
    }

    #[inline]
    fn instances(&self, input: u16) -> Result<Instances<'_>, EvalError> {
        Ok(self.counters.instances_read(self.input(input))?)
    }

    #[inline(always)]
    fn reduce<V: Value>(&self, by: Reduction, position: u16) -> Result<V, EvalError> {
        let input = self.input(position);
        let reading = self.readings.read_input(position.into(), input.event);
        // What a driver hands over: nothing but counts, of instances without holes.
        if let Reading { each: Each::Counts(counts), sum: None, max: None, min: None, .. } = reading
            && let Some(counts @ [first, rest @ ..]) =
                counts.get(self.counters.unbroken_range(input))
        {
            let value =
                if rest.is_empty() { *first as f64 } else { counts::reduce_counts(by, counts) };
            return Ok(V::new(value, false));
        }
        self.reduce_any(by, input, reading)
    }

    #[inline(always)]
    fn element<V: Value>(&self, position: u16, instance: u32) -> Result<V, EvalError> {
        let input = self.input(position);
        let reading = self.readings.read_input(position.into(), input.event);
        match reading.instance(instance) {
            Some(value) => Ok(V::new(value, false)),
            None => self.mean(input, &reading),
        }
    }

    fn no_instance(&self, input: u16) -> EvalError {
        EvalError::NoInstance { event: self.input(input).event }
    }
}

/// The total, greatest or least of the present instances; `None` where one was not read.
#[inline]
fn fold(by: Reduction, present: Instances<'_>, reading: &Reading<'_>) -> Option<f64> {
    match reading.each {
        Each::Counts(counts) => {
            let read = present.iter().map(|instance| counts.get(instance as usize));
            read.clone().all(|count| count.is_some()).then(|| counts::fold(by, read.flatten()))
        }
        _ => {
            let mut read = present.iter().map(|instance| reading.instance(instance));
            let first = read.next()??;
            read.try_fold(first, |total, value| Some(combiner(by).apply(total, value?)))
        }
    }
}

#[cold]
pub(crate) fn missing(
    event: Event,
    needed: Instances<'_>,
    mut is_read: impl FnMut(u32) -> bool,
) -> EvalError {
    let unread = needed.iter().filter(|&instance| !is_read(instance));
    let span = unread.fold(None, |span, last| match span {
        Some((first, _, count)) => Some((first, last, count + 1)),
        None => Some((last, last, 1u32)),
    });
    match span {
        Some((first, last, count)) if (count as usize) < needed.len() => {
            EvalError::MissingInstances { event, first, last, count }
        }
        _ => EvalError::MissingEvent { event },
    }
}
