//! From the readings of the passes to each counter's value.

use alloc::vec::Vec;

use super::{CollectError, Collector};
use crate::plan::{PlannedCounter, Request, Source};
use crate::{Checked, Counter, Event, HardwareCounter};

impl Collector {
    /// As [`value`](Self::value), but tells a true 0 from one that `x / 0` gave. It is not traced.
    pub fn value_checked(&self, counter: Counter) -> Result<Checked, CollectError> {
        let planned = self.collected(counter.into())?;
        let read = |event| Some(self.counts(planned.source(event)?));
        Ok(self.registers.counters().evaluate_checked(counter, &read)?)
    }

    /// The raw counts behind a request, by event and instance. It is not traced.
    pub fn readings(
        &self,
        request: impl Into<Request>,
    ) -> Result<Vec<(HardwareCounter, u64)>, CollectError> {
        let planned = self.collected(request.into())?;
        let mut readings = Vec::new();
        for &source in planned.sources() {
            let (event, counts) = (source.event(), self.counts(source));
            for (instance, &count) in (0..).zip(counts) {
                if self.reads(planned.request(), event, instance) {
                    readings.push((HardwareCounter { event, instance }, count));
                }
            }
        }
        Ok(readings)
    }

    fn reads(&self, request: Request, event: Event, instance: u32) -> bool {
        let counters = self.registers.counters();
        match request {
            Request::Hardware(counter) => counter.instance() == instance,
            Request::Event(_) => {
                counters.instances(event.block()).is_ok_and(|it| it.contains(instance))
            }
            Request::Public(counter) => (counter.inputs().filter(|input| input.event() == event))
                .any(|input| counters.instances_read(input).is_ok_and(|it| it.contains(instance))),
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

    fn collected(&self, request: Request) -> Result<&PlannedCounter, CollectError> {
        let planned = self.plan.counter(request).ok_or(CollectError::NotPlanned { request })?;
        match planned.passes().find(|&pass| self.readings[pass].is_none()) {
            Some(pass) => Err(CollectError::PassMissing { pass }),
            None => Ok(planned),
        }
    }

    fn counts(&self, source: Source) -> &[u64] {
        self.readings[source.pass()].as_ref().map_or(&[], |slots| &slots[source.slot()])
    }
}
