//! The requests, checked, in one order, and broken down into the events that they read.

use alloc::vec::Vec;
use core::ops::Range;

use super::{PlanError, PlanOptions, Request};
use crate::{Counters, Event};

/// The end of a range that takes every instance.
pub(super) const EVERY: u32 = u32::MAX;

/// One request's use of one event on a range of instances.
pub(super) struct Demand {
    pub request: usize,
    pub event: Event,
    pub instances: Range<u32>,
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
        requests.sort_unstable();
        requests.dedup();
        let mut demands = Vec::with_capacity(requests.len());
        for (index, &request) in requests.iter().enumerate() {
            check(counters, request, options)?;
            let mut demand = |event: Event, instances| {
                demands.push(Demand { request: index, event: event.canonical(), instances });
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
}

fn check(counters: &Counters, request: Request, options: &PlanOptions) -> Result<(), PlanError> {
    let offered = match request {
        Request::Public(counter) => counters.offers(counter),
        Request::Hardware(counter) => counters.offers(counter),
        Request::Event(event) => counters.owns(event.block),
    };
    match request {
        _ if !offered => Err(PlanError::ForeignCounter { counter: request }),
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
