//! Plans for hardware that counts in metric sets, where a pass is a set.

use alloc::vec;
use alloc::vec::Vec;

use super::cover::{self, Cover};
use super::schedule::Schedule;
use super::selection::Selection;
use super::{Cause, Limit, Plan, PlanError, PlanOptions, Request, layout};
use crate::{Counters, MetricSet};

/// Plans requests that have been checked.
pub(super) fn plan(
    counters: &Counters,
    requests: Vec<Request>,
    options: &PlanOptions,
) -> Result<Plan, PlanError> {
    let needs = requests.iter().map(|&request| need_of(counters, request));
    let needs = needs.collect::<Result<Vec<_>, _>>()?;
    let cover = cover::fewest_sets(needs.clone(), options.search_steps);
    let causes = causes_of(&cover, &requests, &needs);
    let is_chosen = |set: &MetricSet| cover.sets & bit_of(*set) != 0;
    let sets = Vec::from_iter(counters.metric_sets().filter(is_chosen));
    if options.one_pass && sets.len() > 1 {
        return Err(PlanError::NotOnePass { causes });
    }

    // Each request is read in the first chosen set that has it, and takes that set's formula.
    let first_pass = |need: &u128| sets.iter().position(|&set| need & bit_of(set) != 0);
    let pass_of_request = Vec::from_iter(needs.iter().filter_map(first_pass));
    let in_its_set = |(&request, &pass): (&Request, &usize)| match request {
        Request::Public(counter) => sets[pass].counter(counter).map_or(request, Request::Public),
        _ => request,
    };
    let requests_in_sets = requests.iter().zip(&pass_of_request).map(in_its_set).collect();
    let selection = Selection::new(requests_in_sets, options);
    let demands = selection.demands.iter();
    let pass_of_demand = demands.map(|demand| pass_of_request[demand.request]).collect();

    let mut is_read = vec![false; sets.len()];
    for demand in &selection.demands {
        is_read[pass_of_request[demand.request]] = true;
    }
    let schedule = Schedule { pass_of_demand, causes };
    let mut plan = layout::lay_out(counters, &selection, schedule, options)?;
    // The layout leaves out a pass in which nothing is read.
    let read_sets = sets.iter().zip(is_read).filter(|(_, is_read)| *is_read);
    for (pass, (&set, _)) in plan.passes.iter_mut().zip(read_sets) {
        pass.metric_set = Some(set);
    }
    for (planned, request) in plan.counters.iter_mut().zip(requests) {
        planned.request = request;
    }
    for cause in &mut plan.causes {
        cause.passes = cause.passes.min(plan.passes.len());
    }
    Ok(plan)
}

fn bit_of(set: MetricSet) -> u128 {
    1 << set.index()
}

/// Returns the sets that can give a request, as a bit for each. There is at least one.
fn need_of(counters: &Counters, request: Request) -> Result<u128, PlanError> {
    let Request::Public(counter) = request else {
        // Only the set says what a raw counter counts, so the caller has to choose it.
        return counters.metric_set().map(bit_of).ok_or(PlanError::NeedsMetricSet { request });
    };
    let is_allowed = |set: &MetricSet| {
        set.counter(counter).is_some() && counter.metric_set().is_none_or(|own| own == *set)
    };
    match counters.metric_sets().filter(is_allowed).map(bit_of).sum() {
        0 => Err(PlanError::ForeignCounter { request }),
        need => Ok(need),
    }
}

/// Blames one request for each pass if the bound comes from such requests, and otherwise all.
fn causes_of(cover: &Cover, requests: &[Request], needs: &[u128]) -> Vec<Cause> {
    let passes = cover.lower_bound;
    let are_disjoint = passes > 1 && cover.disjoint_needs.len() == passes;
    let request_with = |need: &u128| Some(requests[needs.iter().position(|own| own == need)?]);
    let counters = match are_disjoint {
        true => cover.disjoint_needs.iter().filter_map(request_with).collect(),
        false => requests.to_vec(),
    };
    let limit = Limit::MetricSets { are_disjoint };
    let cause = Cause { limit, passes, pass_group: None, stage: None, counters };
    Vec::from_iter((passes > 0).then_some(cause))
}
