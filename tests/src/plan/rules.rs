//! The rules of a pass, stated plainly and without any of the planner's code.

use std::collections::{BTreeMap, BTreeSet};

use gpu_counters::plan::{PlanOptions, Request};
use gpu_counters::{Block, Counters, Event};

/// Events, each with the instances that it is counted on.
pub type Reads = BTreeMap<Event, BTreeSet<u32>>;

/// The options that change what a valid plan is.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rules {
    pub streaming: bool,
    pub separate_modes: bool,
    pub slots_per_instance: bool,
    pub cap: Option<u32>,
}

impl Rules {
    pub fn options(self) -> PlanOptions {
        let options = PlanOptions::new()
            .streaming(self.streaming)
            .any_counter(true)
            .separate_modes(self.separate_modes)
            .slots_per_instance(self.slots_per_instance);
        match self.cap {
            Some(cap) => options.cap(cap),
            None => options,
        }
    }

    pub fn slots_of(self, block: Block) -> u32 {
        if self.streaming { block.streaming_slots() } else { block.slots() }
    }

    pub fn exceeds_cap(self, reads: &Reads) -> bool {
        self.cap.is_some_and(|cap| hardware_counters(reads) > cap as usize)
    }

    /// Names a rule, other than the cap, that keeps one pass from counting all of these. Slots are
    /// not checked if each instance has its own.
    pub fn broken_by(self, counters: &Counters, reads: &Reads) -> Option<&'static str> {
        let events = || reads.keys().copied();
        let pass_groups: BTreeSet<_> = events().map(Event::pass_group).collect();
        let stages: BTreeSet<_> = events().filter_map(|event| event.block().stage()).collect();
        let has_stage_filter = stages.iter().any(|&stage| stage != "all");
        let has_isolated_block = events().any(|event| event.block().is_isolated());
        let families: BTreeSet<_> = events().map(plain_event).collect();
        let id_limit = counters.staged_event_limit().unwrap().unwrap_or(u64::MAX);

        let rules = [
            ("slots", !self.slots_per_instance && self.lacks_slots(reads)),
            ("pass groups", pass_groups.len() > 1),
            ("stages", stages.len() > 1),
            ("staged ids", staged_ids(counters, reads).len() as u64 > id_limit),
            ("isolation", has_stage_filter && has_isolated_block),
            ("modes", self.separate_modes && families.len() < reads.len()),
        ];
        rules.into_iter().find(|&(_, is_broken)| is_broken).map(|(rule, _)| rule)
    }

    fn lacks_slots(self, reads: &Reads) -> bool {
        let with_mode = reads.keys().copied().filter(|event| event.mode().is_some());
        let feeding_a_mode: BTreeSet<_> = with_mode.map(plain_event).collect();
        let mut used_slots = BTreeMap::new();
        for event in reads.keys() {
            let slots = match event.mode() {
                Some(_) => 2,
                None if feeding_a_mode.contains(event) => 0,
                None => 1,
            };
            *used_slots.entry(event.block().unfiltered()).or_insert(0) += slots;
        }
        used_slots.into_iter().any(|(block, used)| used > self.slots_of(block))
    }
}

/// Returns what a request has to read.
pub fn needs_of(counters: &Counters, request: Request) -> Reads {
    let mut needs = Reads::new();
    match request {
        Request::Public(counter) => {
            for input in counter.inputs() {
                let instances = counters.instances_read(input).unwrap();
                needs.entry(input.event().canonical()).or_default().extend(instances.iter());
            }
        }
        Request::Hardware(counter) => {
            needs.insert(counter.event().canonical(), BTreeSet::from([counter.instance()]));
        }
        Request::Event(event) => {
            let instances = counters.instances(event.block()).unwrap();
            needs.insert(event.canonical(), instances.iter().collect());
        }
        other => panic!("unknown kind of request: {other}"),
    }
    needs
}

/// Adds the plain event of each mode, which has to be counted on the same instances.
pub fn with_plain_events(reads: &Reads) -> Reads {
    let mut all = reads.clone();
    for (&event, instances) in reads {
        all.entry(plain_event(event)).or_default().extend(instances);
    }
    all
}

pub fn hardware_counters(reads: &Reads) -> usize {
    with_plain_events(reads).values().map(BTreeSet::len).sum()
}

fn plain_event(event: Event) -> Event {
    event.slot_pair().map_or(event, |[first, _]| first)
}

/// Lists the ids that are programmed in blocks with a stage.
fn staged_ids(counters: &Counters, reads: &Reads) -> BTreeSet<u32> {
    let staged = reads.keys().filter(|event| event.block().stage().is_some());
    let programmed = staged.flat_map(|&event| event.slot_pair().unwrap_or([event; 2]));
    programmed.map(|event| counters.event_id(event).unwrap()).collect()
}
