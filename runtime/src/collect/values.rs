//! From the readings of the passes to each counter's value.

use alloc::vec::Vec;

use super::{CollectError, Collector};
use crate::plan::{PlannedCounter, Request, Source};
use crate::{Checked, Counter, Event, HardwareCounter, Timed};

impl Collector {
    /// Computes a value as [`value`](Self::value) does, and also tells a true 0 from one that
    /// `x / 0` gave. This call is not traced.
    pub fn value_checked(&self, counter: Counter) -> Result<Checked, CollectError> {
        let planned = self.collected(counter.into())?;
        let read = |event| Some(self.counts(planned.source(event)?));
        let counters = self.registers.counters();
        if !counter.needs_duration() {
            return Ok(counters.evaluate_checked(counter, &read)?);
        }
        let duration_ns = self.duration_ns(planned)?;
        Ok(counters.evaluate_checked(counter, &Timed::new(&read, duration_ns))?)
    }

    /// Returns the length of a counter's first pass. Each pass is another run of the same work, so
    /// the lengths of several do not add up. A counter that reads no event takes the plan's first.
    fn duration_ns(&self, planned: &PlannedCounter) -> Result<u64, CollectError> {
        let (pass, request) = (planned.passes().next().unwrap_or(0), planned.request());
        let counts = self.readings.get(pass).and_then(Option::as_ref);
        let counts = counts.ok_or(CollectError::PassMissing { pass, request })?;
        counts.duration_ns.ok_or(CollectError::NoDuration { pass, request })
    }

    /// Returns the raw counts behind a request, by event and instance. This call is not traced.
    pub fn readings(
        &self,
        request: impl Into<Request>,
    ) -> Result<Vec<(HardwareCounter, u64)>, CollectError> {
        let planned = self.collected(request.into())?;
        let mut readings = Vec::new();
        for &source in planned.sources() {
            let (event, counts) = (source.event(), self.counts(source));
            for (instance, &count) in (0..).zip(counts) {
                if self.reads_instance(planned.request(), event, instance) {
                    readings.push((HardwareCounter { event, instance }, count));
                }
            }
        }
        Ok(readings)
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
        match (request, self.readings(request)?.as_slice()) {
            (Request::Event(event), [] | [_, _, ..]) => Err(CollectError::NotScalar { event }),
            (_, [(_, count)]) => Ok(*count as f64),
            _ => Err(CollectError::NotPlanned { request }),
        }
    }

    /// Returns a request's part of the plan, if all its passes are collected.
    fn collected(&self, request: Request) -> Result<&PlannedCounter, CollectError> {
        let planned = self.plan.counter(request).ok_or(CollectError::NotPlanned { request })?;
        match planned.passes().find(|&pass| self.readings[pass].is_none()) {
            Some(pass) => Err(CollectError::PassMissing { pass, request }),
            None => Ok(planned),
        }
    }

    fn counts(&self, source: Source) -> &[u64] {
        self.readings[source.pass()].as_ref().map_or(&[], |pass| &pass.by_slot[source.slot()])
    }
}
