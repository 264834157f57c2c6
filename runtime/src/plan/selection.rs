//! Checks the requests, and breaks them down into the events that they read.

use alloc::vec::Vec;
use core::ops::Range;

use super::order::{Order, distinct};
use super::{PlanError, PlanOptions, Request};
use crate::{Counter, Counters, Event};

/// The end of a range that takes every instance, however many the block has.
pub(super) const OPEN_END: u32 = u32::MAX;

/// One request's need for one event on a range of instances.
pub(super) struct Demand {
    /// An index into [`Selection::requests`].
    pub request: usize,
    pub event: Event,
    pub instances: Range<u32>,
    /// Whether it takes a slot on its one instance only, and not across the whole block.
    pub is_per_instance: bool,
    /// Identifies the family: a plain event together with its forms under a mode. The two numbers
    /// are the indices of the block and of the plain event.
    pub family: (u8, u16),
    /// Tells the events of a family apart. The plain event has 0, so it sorts first.
    form: u16,
}

impl Demand {
    fn new(request: usize, event: Event, instances: Range<u32>) -> Self {
        let event = event.canonical();
        let plain = plain_event(event);
        let family = (event.block.index, plain.index);
        let form = if event == plain { 0 } else { event.index + 1 };
        Self { request, event, instances, is_per_instance: false, family, form }
    }

    pub fn has_mode(&self) -> bool {
        self.form != 0
    }

    pub fn same_block(&self, other: &Self) -> bool {
        self.event.block.index == other.event.block.index
    }

    pub fn same_family(&self, other: &Self) -> bool {
        self.family == other.family
    }

    pub fn same_event(&self, other: &Self) -> bool {
        self.form == other.form && self.same_family(other)
    }
}

pub(super) struct Selection {
    /// The requests, sorted and distinct.
    pub requests: Vec<Request>,
    /// The demands, sorted by family, then by event, then by request.
    pub demands: Vec<Demand>,
}

impl Selection {
    /// Lists the demands of requests that [`check_requests`] has returned.
    pub fn new(requests: Vec<Request>, options: &PlanOptions) -> Self {
        let mut demands = Vec::with_capacity(requests.len());
        for (index, &request) in requests.iter().enumerate() {
            match request {
                Request::Public(counter) => {
                    for input in counter.inputs() {
                        let end = if input.is_whole() { OPEN_END } else { input.end.into() };
                        demands.push(Demand::new(index, input.event, input.start.into()..end));
                    }
                }
                Request::Hardware(counter) => {
                    let instances = counter.instance..counter.instance + 1;
                    let demand = Demand::new(index, counter.event, instances);
                    demands.push(Demand { is_per_instance: options.slots_per_instance, ..demand });
                }
                Request::Event(event) => demands.push(Demand::new(index, event, 0..OPEN_END)),
            }
        }
        demands.order_by_key(|demand| (demand.family, demand.form));
        Self { requests, demands }
    }
}

/// Returns the event that a mode is applied to. An event without a mode is its own plain event.
pub(super) fn plain_event(event: Event) -> Event {
    event.slot_pair().map_or(event, |[first, _]| first.canonical())
}

/// Refuses any request that cannot be collected. Returns the requests sorted and distinct, so that
/// neither their order nor their repetition can change the plan.
pub(super) fn check_requests(
    counters: &Counters,
    requests: Vec<Request>,
    options: &PlanOptions,
) -> Result<Vec<Request>, PlanError> {
    if options.streaming && !options.any_counter && !counters.can_stream() {
        return Err(PlanError::CannotStream { api: counters.api() });
    }
    let requests = distinct(requests);
    for &request in &requests {
        match request {
            Request::Public(counter) if counters.offers(counter) => {
                check_kind(counters, counter, options)?;
            }
            Request::Hardware(counter) if counters.offers(counter) => {
                // While the instances are not known, any of them may be asked for.
                let present = counters.instances(counter.event.block);
                if present.is_ok_and(|present| !present.contains(counter.instance)) {
                    return Err(PlanError::AbsentInstance { counter });
                }
            }
            Request::Event(event) if counters.owns(event.block) => {}
            _ => return Err(PlanError::ForeignCounter { request }),
        }
    }
    Ok(requests)
}

/// Checks that the chip has the counter, and that it suits the kind of collection, which is discrete
/// or streaming.
fn check_kind(
    counters: &Counters,
    counter: Counter,
    options: &PlanOptions,
) -> Result<(), PlanError> {
    if counters.lacks(counter) {
        Err(PlanError::AbsentCounter { counter })
    } else if options.any_counter {
        Ok(())
    } else if options.streaming && !counter.is_streaming() {
        Err(PlanError::NotStreaming { counter, api: counters.api() })
    } else if !options.streaming && !counter.is_discrete() {
        Err(PlanError::NotDiscrete { counter })
    } else {
        Ok(())
    }
}
