//! A valid plan by first fit.

use alloc::vec::Vec;

use super::layout::plain;
use super::selection::Selection;
use super::{Cause, Limit, PlanError, PlanOptions};
use crate::{Counters, Event};

fn exceeded(counters: &Counters, options: &PlanOptions, events: &[Event]) -> Option<Limit> {
    let mut events = events.to_vec();
    events.sort();
    events.dedup();
    let stage = |e: &Event| e.block.stage().or(e.block.is_isolated().then_some("all"));
    let mut ids = Vec::new();
    for a in &events {
        for b in &events {
            let stages = stage(a).zip(stage(b)).is_some_and(|(a, b)| a != b);
            let modes = options.separate_modes && a != b && plain(*a) == plain(*b);
            if stages || modes || a.pass_group() != b.pass_group() {
                return Some(Limit::Exclusive { events: [*a, *b] });
            }
        }
        let block = a.block;
        let cost = |e: &Event| match e.slot_pair() {
            Some(_) => 2,
            None => u32::from(!events.iter().any(|other| other != e && plain(*other) == *e)),
        };
        let needed = events.iter().filter(|e| e.block == block).map(cost).sum();
        let available = if options.streaming { block.streaming_slots() } else { block.slots() };
        if needed > available {
            return Some(Limit::Slots { block, needed, available });
        }
        ids.extend(block.stage().and(counters.event_id(*a).ok()));
    }
    ids.sort();
    ids.dedup();
    let (needed, available) = (ids.len() as u32, counters.staged_event_limit().ok()?? as u32);
    (needed > available).then_some(Limit::StagedEvents { needed, available })
}

pub(super) fn solve(
    counters: &Counters,
    selection: &Selection,
    options: &PlanOptions,
) -> Result<(Vec<usize>, Vec<Cause>), PlanError> {
    let place = |passes: &mut Vec<Vec<Event>>, events: &[Event]| {
        let fits = |pass: &Vec<Event>| exceeded(counters, options, &[pass, events].concat());
        let index = passes.iter().position(|pass| fits(pass).is_none()).unwrap_or(passes.len());
        passes.resize(passes.len().max(index + 1), Vec::new());
        passes[index].extend(events);
        passes[index].sort();
        passes[index].dedup();
        index
    };
    let (mut passes, mut pass_of) = (Vec::new(), Vec::new());
    for demands in selection.demands.chunk_by(|a, b| a.request == b.request) {
        let (mut parts, mut part_of) = (Vec::new(), Vec::new());
        for demand in demands {
            let (counter, event) = (selection.requests[demand.request], demand.event);
            if let Some(limit) = exceeded(counters, options, &[event]) {
                return Err(PlanError::Uncountable { counter, event, limit });
            }
            part_of.push(place(&mut parts, &[event]));
        }
        let homes: Vec<_> = parts.iter().map(|part| place(&mut passes, part)).collect();
        pass_of.extend(part_of.iter().map(|&part| homes[part]));
    }
    let limit = exceeded(counters, options, &passes.concat());
    let causes = Vec::from_iter((!passes.is_empty()).then(|| Cause {
        limit: limit.unwrap_or(Limit::Packing { block: None }),
        passes: 1 + usize::from(limit.is_some()),
        pass_group: None,
        stage: None,
        counters: selection.requests.clone(),
    }));
    if options.one_pass && passes.len() > 1 {
        return Err(PlanError::NotOnePass { causes });
    }
    Ok((pass_of, causes))
}
