//! The requests, checked, in one order, and broken down into the events that they read.

use alloc::vec::Vec;
use core::ops::Range;

use super::{PlanError, PlanOptions, Request};
use crate::plan::order::Order;
use crate::{Counters, Event};

/// The end of a range that takes every instance.
pub(super) const EVERY: u32 = u32::MAX;

/// One request's use of one event on a range of instances.
pub(super) struct Demand {
    pub request: usize,
    pub event: Event,
    pub instances: Range<u32>,
    /// Whether the request is a hardware counter, and takes a slot on that instance only.
    pub is_local: bool,
}

pub(super) struct Selection {
    /// Sorted and distinct, so that neither order nor repetition can change the plan.
    pub requests: Vec<Request>,
    /// By request.
    pub demands: Vec<Demand>,
}

impl Selection {
    pub fn new(
        counters: &Counters,
        mut requests: Vec<Request>,
        options: &PlanOptions,
    ) -> Result<Self, PlanError> {
        if options.streaming && !options.any_counter && !counters.can_stream() {
            return Err(PlanError::CannotStream { api: counters.api() });
        }
        requests.order();
        requests.dedup();
        let mut demands = Vec::with_capacity(requests.len());
        for (index, &request) in requests.iter().enumerate() {
            check(counters, request, options)?;
            let is_local = options.slots_per_instance && matches!(request, Request::Hardware(_));
            let mut demand = |event: Event, instances| {
                let event = event.canonical();
                demands.push(Demand { request: index, event, instances, is_local });
            };
            match request {
                Request::Public(counter) => counter.inputs().for_each(|input| {
                    let end = if input.is_whole() { EVERY } else { input.end.into() };
                    demand(input.event, input.start.into()..end);
                }),
                Request::Hardware(it) => demand(it.event, it.instance..it.instance + 1),
                Request::Event(event) => demand(event, 0..EVERY),
            }
        }
        Ok(Self { requests, demands })
    }

    /// The demands by event, and then by request.
    pub fn uses(&self) -> Vec<Use<'_>> {
        let mut uses = Vec::from_iter(self.demands.iter().enumerate().map(|(index, demand)| {
            let (event, plain) = (demand.event, plain(demand.event));
            let form = if event == plain { 0 } else { event.index + 1 };
            Use { family: (event.block.index, plain.index), form, index, demand }
        }));
        uses.order_by_key(|it| (it.family, it.form));
        uses
    }
}

/// A demand, keyed so that an event sorts just before its forms under a mode.
#[derive(Clone, Copy)]
pub(super) struct Use<'a> {
    /// The block and the plain event.
    pub family: (u8, u16),
    /// 0 for the plain event.
    pub form: u16,
    /// Its place among the demands.
    pub index: usize,
    pub demand: &'a Demand,
}

/// The event in the first slot of a mode's pair, or else the event itself.
pub(super) fn plain(event: Event) -> Event {
    event.slot_pair().map_or(event, |[first, _]| first.canonical())
}

fn check(counters: &Counters, request: Request, options: &PlanOptions) -> Result<(), PlanError> {
    let offered = match request {
        Request::Public(counter) => counters.offers(counter),
        Request::Hardware(counter) => counters.offers(counter),
        Request::Event(event) => counters.owns(event.block),
    };
    match request {
        _ if !offered => Err(PlanError::ForeignCounter { request }),
        Request::Public(_) if options.any_counter => Ok(()),
        Request::Public(counter) if options.streaming && !counter.is_streaming() => {
            Err(PlanError::NotStreaming { counter })
        }
        Request::Public(counter) if !options.streaming && !counter.is_discrete() => {
            Err(PlanError::NotDiscrete { counter })
        }
        Request::Hardware(counter) => match counters.instances(counter.event.block) {
            Ok(present) if !present.contains(counter.instance) => {
                Err(PlanError::AbsentInstance { counter })
            }
            _ => Ok(()),
        },
        _ => Ok(()),
    }
}
