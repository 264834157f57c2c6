//! The rules of a pass, stated plainly and searched by brute force.

use std::collections::{BTreeMap, BTreeSet};

use gpu_counters::plan::{Pass, Plan, PlanOptions, Request};
use gpu_counters::{Block, Counters, Event};

/// Events, and the instances that each is counted on.
type Reads = BTreeMap<Event, BTreeSet<u32>>;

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
        self.cap.map_or(options.clone(), |cap| options.cap(cap))
    }
}

pub struct Validator<'a> {
    pub counters: &'a Counters,
    pub rules: Rules,
}

fn plain(event: Event) -> Event {
    event.slot_pair().map_or(event, |[first, _]| first)
}

/// With the plain event of each mode, which is counted on the same instances.
fn with_first_slots(reads: &Reads) -> Reads {
    let mut all = reads.clone();
    reads.iter().for_each(|(&event, on)| all.entry(plain(event)).or_default().extend(on));
    all
}

fn size(reads: &Reads) -> usize {
    with_first_slots(reads).values().map(BTreeSet::len).sum()
}

fn holds(reads: &Reads, event: Event, instances: &BTreeSet<u32>) -> bool {
    reads.get(&event).is_some_and(|held| held.is_superset(instances))
}

impl Validator<'_> {
    /// Plans, and panics unless the plan is valid.
    pub fn plan(&self, requests: &[Request]) -> Plan {
        let plan = self.counters.plan(requests, &self.rules.options()).unwrap();
        self.check(requests, &plan);
        plan
    }

    pub fn check(&self, requests: &[Request], plan: &Plan) {
        let planned: Vec<_> = plan.counters().iter().map(|counter| counter.request()).collect();
        assert_eq!(planned, Vec::from_iter(BTreeSet::from_iter(requests.iter().copied())));
        let mut read = vec![Reads::new(); plan.passes().len()];
        for &request in &planned {
            let (counter, needs) = (plan.counter(request).unwrap(), self.needs(request));
            assert_eq!(counter.sources().len(), needs.len(), "{request}");
            let mut passes = BTreeSet::new();
            for (&event, instances) in &needs {
                let source = counter.source(event).unwrap();
                let slot = &plan.passes()[source.pass()].slots()[source.slot()];
                assert!(slot.event() == event && slot.is_read(), "{request}: {slot:?}");
                assert!(instances.iter().all(|it| slot.instances().unwrap().contains(it)));
                read[source.pass()].entry(event).or_default().extend(instances);
                passes.insert(source.pass());
            }
            assert!(counter.passes().eq(passes.iter().copied()));
            if passes.len() > 1 {
                assert_eq!(passes.len(), self.spread(&needs), "{request} is spread too far");
            }
        }
        for (pass, reads) in plan.passes().iter().zip(&read) {
            assert!(!reads.is_empty(), "a pass that no counter reads");
            self.check_slots(pass, reads);
            assert_eq!(self.broken_rule(reads), None, "{reads:?}");
            assert_eq!(pass.hardware_counters(), Some(size(reads)));
            if self.rules.cap.is_some_and(|cap| size(reads) > cap as usize) {
                let serves = |&request: &Request| {
                    let needs = with_first_slots(&self.needs(request));
                    let counted = reads.iter().filter(|(_, on)| !on.is_empty());
                    counted.clone().all(|(&event, on)| holds(&needs, event, on))
                        && !self.fits_cap(request)
                };
                assert!(planned.iter().any(serves), "above the cap: {reads:?}");
            }
        }
        assert!(plan.lower_bound() <= plan.passes().len());
        assert_eq!(plan.lower_bound() == 0, plan.passes().is_empty());
    }

    /// The slots are those that the counters read, and no instance has two with one number.
    fn check_slots(&self, pass: &Pass, reads: &Reads) {
        let (mut programmed, mut taken) = (Reads::new(), BTreeSet::new());
        for (index, slot) in pass.slots().iter().enumerate() {
            let instances = slot.instances().unwrap();
            assert!(instances.is_sorted_by(|a, b| a < b));
            programmed.entry(slot.event()).or_default().extend(instances);
            assert!(slot.number() < self.slots(slot.block()), "{slot:?}");
            assert_eq!(Ok(slot.event_id()), self.counters.event_id(slot.programmed_event()));
            for &instance in if self.rules.slots_per_instance { instances } else { &[0] } {
                assert!(taken.insert((slot.block().unfiltered(), instance, slot.number())));
            }
            if let Some([first, second]) = slot.event().slot_pair() {
                let before = &pass.slots()[index - 1];
                assert_eq!((before.event(), slot.programmed_event()), (first, second));
                assert_eq!(before.number() + 1, slot.number());
                assert!(instances.iter().all(|it| before.instances().unwrap().contains(it)));
            }
        }
        assert_eq!(programmed, with_first_slots(reads));
        assert!(pass.slots().is_sorted_by_key(|slot| (slot.block(), slot.number())));
    }

    fn slots(&self, block: Block) -> u32 {
        if self.rules.streaming { block.streaming_slots() } else { block.slots() }
    }

    fn needs(&self, request: Request) -> Reads {
        let mut needs = Reads::new();
        let mut need = |event: Event, instances: &mut dyn Iterator<Item = u32>| {
            needs.entry(event.canonical()).or_default().extend(instances);
        };
        match request {
            Request::Public(counter) => counter.inputs().for_each(|input| {
                need(input.event(), &mut self.counters.instances_read(input).unwrap().iter());
            }),
            Request::Hardware(it) => need(it.event(), &mut [it.instance()].into_iter()),
            Request::Event(it) => {
                need(it, &mut self.counters.instances(it.block()).unwrap().iter())
            }
            other => panic!("unknown kind of request: {other}"),
        }
        needs
    }

    /// Why one pass cannot count these, slots aside where each instance has its own.
    fn broken_rule(&self, reads: &Reads) -> Option<&'static str> {
        let events = || reads.keys().copied();
        let stages: BTreeSet<_> = events().filter_map(|event| event.block().stage()).collect();
        let is_filtered = stages.iter().any(|&stage| stage != "all");
        let staged = events().filter(|event| event.block().stage().is_some());
        let programmed = staged.flat_map(|event| event.slot_pair().unwrap_or([event; 2]));
        let ids: BTreeSet<_> = programmed.map(|it| self.counters.event_id(it).unwrap()).collect();
        let id_limit = self.counters.staged_event_limit().unwrap().unwrap_or(u64::MAX);
        let families: BTreeSet<_> = events().map(plain).collect();
        let rules = [
            (!self.rules.slots_per_instance && self.lacks_slots(reads), "slots"),
            (BTreeSet::from_iter(events().map(Event::pass_group)).len() > 1, "pass groups"),
            (stages.len() > 1, "stages"),
            (ids.len() as u64 > id_limit, "staged ids"),
            (is_filtered && events().any(|event| event.block().is_isolated()), "isolation"),
            (self.rules.separate_modes && families.len() < reads.len(), "modes"),
        ];
        rules.into_iter().find(|(broken, _)| *broken).map(|(_, rule)| rule)
    }

    fn lacks_slots(&self, reads: &Reads) -> bool {
        let moded = || reads.keys().filter(|event| event.mode().is_some());
        let mut used = BTreeMap::new();
        for &event in reads.keys() {
            *used.entry(event.block().unfiltered()).or_insert(0) += match event.mode() {
                Some(_) => 2,
                None => u32::from(!moded().any(|&other| plain(other) == event)),
            };
        }
        used.into_iter().any(|(block, used)| used > self.slots(block))
    }

    /// The passes that one counter needs alone, with no cap.
    fn spread(&self, needs: &Reads) -> usize {
        let rules = Rules { cap: None, slots_per_instance: false, ..self.rules };
        let alone = Validator { rules, ..*self };
        (1..).find(|&passes| alone.fits(&[(needs.clone(), passes)], passes)).unwrap()
    }

    pub fn fits_cap(&self, request: Request) -> bool {
        let (needs, rules) =
            (self.needs(request), Rules { slots_per_instance: false, ..self.rules });
        let spread = self.spread(&needs);
        Validator { rules, ..*self }.fits(&[(needs, spread)], spread)
    }

    /// Whether any valid plan has no more than this many passes. Only for small selections.
    pub fn is_possible(&self, requests: &[Request], passes: usize) -> bool {
        let needs = requests.iter().map(|&request| self.needs(request));
        self.fits(&Vec::from_iter(needs.map(|it| (it.clone(), self.spread(&it)))), passes)
    }

    fn fits(&self, counters: &[(Reads, usize)], passes: usize) -> bool {
        let steps = counters.iter().flat_map(|(needs, spread)| {
            let needs = needs.iter().enumerate();
            needs.map(|(earlier, (&event, on))| Step { event, on, earlier, spread: *spread })
        });
        self.place(&Vec::from_iter(steps), &mut Vec::new(), &mut vec![Reads::new(); passes])
    }

    fn place(&self, steps: &[Step], chosen: &mut Vec<usize>, passes: &mut [Reads]) -> bool {
        let Some(step) = steps.get(chosen.len()) else { return true };
        let own = BTreeSet::from_iter(chosen[chosen.len() - step.earlier..].iter().copied());
        let opened = chosen.iter().max().map_or(0, |last| last + 1);
        (0..passes.len().min(opened + 1)).any(|pass| {
            if own.len() == step.spread && !own.contains(&pass) {
                return false;
            }
            let before = passes[pass].clone();
            passes[pass].entry(step.event).or_default().extend(step.on);
            chosen.push(pass);
            let fits = self.broken_rule(&passes[pass]).is_none()
                && self.rules.cap.is_none_or(|cap| size(&passes[pass]) <= cap as usize)
                && self.place(steps, chosen, passes);
            chosen.pop();
            passes[pass] = before;
            fits
        })
    }
}

/// One event of one counter, to be given a pass.
struct Step<'a> {
    event: Event,
    on: &'a BTreeSet<u32>,
    /// How many steps before this one belong to its counter.
    earlier: usize,
    spread: usize,
}
