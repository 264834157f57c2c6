//! The known faults of what a plan collects.

use gpu_counters::Counters;
use gpu_counters::plan::{PlannedCounter, Request};
use gpu_counters_codegen::explain::KnownFault;
use indexmap::{IndexMap, IndexSet};

use crate::output::message;

/// Returns the request with the formula of its pass's metric set, and so with that set's faults.
pub fn as_planned(planned: &PlannedCounter) -> Request {
    planned.counter().map_or(planned.request(), Request::Public)
}

/// Returns the faults that can affect a request on this chip.
pub fn of_request(counters: &Counters, request: Request) -> Vec<KnownFault> {
    match request {
        Request::Public(counter) => KnownFault::all_of(counters, counter),
        Request::Hardware(counter) => KnownFault::all_of(counters, counter),
        // Every instance of an event has the same errata.
        Request::Event(event) => match counters.hardware_counter(event, 0).into_iter().next() {
            Some(first_instance) => KnownFault::all_of(counters, first_instance),
            None => Vec::new(),
        },
        _ => Vec::new(),
    }
}

/// Warns once of each fault that can make a requested value mislead, as `eval` does. The faults of
/// the API's own profiler do not concern a plan.
pub fn warn(counters: &Counters, requests: &[Request]) {
    let mut names_by_description: IndexMap<&str, IndexSet<String>> = IndexMap::new();
    for &request in requests {
        for fault in of_request(counters, request).iter().filter(|fault| fault.concerns_value()) {
            names_by_description.entry(fault.description).or_default().insert(request.to_string());
        }
    }
    for (description, names) in names_by_description {
        let names = Vec::from_iter(names).join(", ");
        message(format_args!("warning: erratum of {names}: {description}"));
    }
}
