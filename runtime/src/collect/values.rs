//! From the readings of the passes to each counter's value.

use alloc::vec::Vec;

use super::results::{timed_pass, to_nanoseconds};
use super::state::Length;
use super::{CollectError, Collector};
use crate::plan::{PlannedCounter, Request, Source};
use crate::{Checked, Counter, EvalError, Event, HardwareCounter, Timed};

impl Collector {
    /// Computes a value as [`value`](Self::value) does, and also tells a true 0 from one that
    /// `x / 0` gave. This call is not traced.
    pub fn value_checked(&self, counter: Counter) -> Result<Checked, CollectError> {
        let planned = self.collected(counter.into())?;
        let counter = planned.counter().unwrap_or(counter);
        let read = |event| Some(self.counts(planned.source(event)?));
        let counters = self.registers.counters();
        if !counter.needs_duration() {
            return Ok(counters.evaluate_checked(counter, &read)?);
        }
        let duration_ns = self.duration_ns(planned)?;
        Ok(counters.evaluate_checked(counter, &Timed::new(&read, duration_ns))?)
    }

    /// Returns the length of the pass by which a counter's rates go.
    fn duration_ns(&self, planned: &PlannedCounter) -> Result<u64, CollectError> {
        let (pass, request) = (timed_pass(planned), planned.request());
        let counts = self.readings.get(pass).filter(|counts| counts.is_collected);
        let counts = counts.ok_or(CollectError::PassMissing { pass, request })?;
        let nanoseconds = match counts.length {
            Length::Nanoseconds(nanoseconds) => Some(nanoseconds),
            Length::Ticks(ticks) => {
                self.timer_frequency()?.and_then(|frequency| to_nanoseconds(ticks, frequency))
            }
            Length::Unknown => None,
        };
        nanoseconds.ok_or(CollectError::NoDuration { pass, request })
    }

    /// Returns the ticks of the GPU's timer in a second, if the definitions name a constant for them.
    pub(super) fn timer_frequency(&self) -> Result<Option<u64>, EvalError> {
        let counters = self.registers.counters();
        let constant =
            counters.generation.tables.registers.and_then(|tables| tables.timer_frequency);
        Ok(constant.map(|index| counters.constant_at(index)).transpose()?)
    }

    /// Returns the raw counts behind a request, by event and instance. This call is not traced.
    pub fn readings(
        &self,
        request: impl Into<Request>,
    ) -> Result<Vec<(HardwareCounter, u64)>, CollectError> {
        Ok(self.counts_of(self.collected(request.into())?).collect())
    }

    fn counts_of(&self, planned: &PlannedCounter) -> impl Iterator<Item = (HardwareCounter, u64)> {
        let of_source = move |&source: &Source| {
            let event = source.event();
            let counts = (0..).zip(self.counts(source));
            let request = planned.counter().map_or(planned.request(), Request::Public);
            let read =
                counts.filter(move |&(instance, _)| self.reads_instance(request, event, instance));
            read.map(move |(instance, &count)| (HardwareCounter { event, instance }, count))
        };
        planned.sources().iter().flat_map(of_source)
    }

    /// Tells whether a request needs this instance of one of its events.
    fn reads_instance(&self, request: Request, event: Event, instance: u32) -> bool {
        let counters = self.registers.counters();
        match request {
            Request::Hardware(counter) => counter.instance() == instance,
            Request::Event(_) => {
                counters.instances(event.block()).is_ok_and(|present| present.contains(instance))
            }
            Request::Public(counter) => {
                let inputs = counter.inputs().filter(|input| input.event() == event);
                let mut instances = inputs.flat_map(|input| counters.instances_read(input));
                instances.any(|read| read.contains(instance))
            }
        }
    }

    pub(super) fn evaluate(&self, request: Request) -> Result<f64, CollectError> {
        if let Request::Public(counter) = request {
            return self.value_checked(counter).map(Checked::value);
        }
        let mut counts = self.counts_of(self.collected(request)?);
        match (request, counts.next(), counts.next()) {
            (_, Some((_, count)), None) => Ok(count as f64),
            (Request::Event(event), ..) => Err(CollectError::NotScalar { event }),
            _ => Err(CollectError::NotPlanned { request }),
        }
    }

    /// Returns a request's part of the plan, if all its passes are collected.
    fn collected(&self, request: Request) -> Result<&PlannedCounter, CollectError> {
        let planned = self.plan.counter(request).ok_or(CollectError::NotPlanned { request })?;
        match planned.passes().find(|&pass| !self.readings[pass].is_collected) {
            Some(pass) => Err(CollectError::PassMissing { pass, request }),
            None => Ok(planned),
        }
    }

    fn counts(&self, source: Source) -> &[u64] {
        &self.readings[source.pass()].by_slot[source.slot()]
    }
}
