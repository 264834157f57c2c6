//! Checks a finished plan against the rules, and panics at the first fault.

use std::collections::BTreeSet;

use gpu_counters::Counters;
use gpu_counters::plan::{Pass, Plan, Request, Slot};

use super::brute_force::BruteForce;
use super::rules::{Reads, Rules, hardware_counters, needs_of, with_plain_events};

pub struct Validator<'a> {
    pub counters: &'a Counters,
    pub rules: Rules,
}

impl Validator<'_> {
    /// Plans under the validator's rules, and checks the plan.
    pub fn plan(&self, requests: &[Request]) -> Plan {
        let plan = self.counters.plan(requests, &self.rules.options()).unwrap();
        self.check(requests, &plan);
        plan
    }

    pub fn check(&self, requests: &[Request], plan: &Plan) {
        let planned: Vec<_> = plan.counters().iter().map(|counter| counter.request()).collect();
        let sorted_and_distinct: BTreeSet<_> = requests.iter().copied().collect();
        assert_eq!(planned, Vec::from_iter(sorted_and_distinct));

        let mut reads_of_pass = vec![Reads::new(); plan.passes().len()];
        for &request in &planned {
            self.check_sources(request, plan, &mut reads_of_pass);
        }
        for (pass, reads) in plan.passes().iter().zip(&reads_of_pass) {
            assert!(!reads.is_empty(), "no counter reads the pass {pass:?}");
            self.check_slots(pass, reads);
            assert_eq!(self.rules.broken_by(self.counters, reads), None, "{reads:?}");
            assert_eq!(pass.hardware_counters(), Some(hardware_counters(reads)));
            if self.rules.exceeds_cap(reads) {
                let is_excused = planned.iter().any(|&request| self.excuses(request, reads));
                assert!(is_excused, "above the cap: {reads:?}");
            }
        }
        assert!(plan.lower_bound() <= plan.passes().len());
        assert_eq!(plan.lower_bound() == 0, plan.passes().is_empty());
    }

    /// Checks that the request finds all that it needs, in as few passes as it would by itself.
    /// Adds what it reads to `reads_of_pass`.
    fn check_sources(&self, request: Request, plan: &Plan, reads_of_pass: &mut [Reads]) {
        let planned = plan.counter(request).unwrap();
        let needs = needs_of(self.counters, request);
        assert_eq!(planned.sources().len(), needs.len(), "{request}");

        let mut passes = BTreeSet::new();
        for (&event, instances) in &needs {
            let source = planned.source(event).unwrap();
            let slot = &plan.passes()[source.pass()].slots()[source.slot()];
            assert!(slot.event() == event && slot.is_read(), "{request}: {slot:?}");
            assert!(instances.is_subset(&instances_of(slot)), "{request}: {slot:?}");
            reads_of_pass[source.pass()].entry(event).or_default().extend(instances);
            passes.insert(source.pass());
        }
        assert!(planned.passes().eq(passes.iter().copied()));
        if passes.len() > 1 {
            let spread = BruteForce::new(self.counters, self.rules).spread(request);
            assert_eq!(passes.len(), spread, "{request} is spread too far");
        }
    }

    /// Checks that the slots count exactly what is read, and that no two of them collide.
    fn check_slots(&self, pass: &Pass, reads: &Reads) {
        let mut programmed = Reads::new();
        let mut taken = BTreeSet::new();
        for (index, slot) in pass.slots().iter().enumerate() {
            let instances = slot.instances().unwrap();
            assert!(instances.is_sorted_by(|a, b| a < b));
            assert!(slot.number() < self.rules.slots_of(slot.block()), "{slot:?}");
            assert_eq!(Ok(slot.event_id()), self.counters.event_id(slot.programmed_event()));
            programmed.entry(slot.event()).or_default().extend(instances);

            // Unless instances have their own slots, instance 0 stands for the whole block.
            let occupied = if self.rules.slots_per_instance { instances } else { &[0] };
            for &instance in occupied {
                let is_free = taken.insert((slot.block().unfiltered(), instance, slot.number()));
                assert!(is_free, "{slot:?}");
            }
            if let Some([first, second]) = slot.event().slot_pair() {
                let previous = &pass.slots()[index - 1];
                assert_eq!((previous.event(), slot.programmed_event()), (first, second));
                assert_eq!(previous.number() + 1, slot.number());
                assert!(instances_of(slot).is_subset(&instances_of(previous)));
            }
        }
        assert_eq!(programmed, with_plain_events(reads));
        assert!(pass.slots().is_sorted_by_key(|slot| (slot.block(), slot.number())));
    }

    /// Tells whether a pass may exceed the cap for this request. The request must be unable to keep
    /// to the cap, and the pass must count nothing that the request does not need.
    fn excuses(&self, request: Request, reads: &Reads) -> bool {
        let needs = with_plain_events(&needs_of(self.counters, request));
        let no_instances = BTreeSet::new();
        let needs_all = reads.iter().all(|(event, instances)| {
            instances.is_subset(needs.get(event).unwrap_or(&no_instances))
        });
        needs_all && !BruteForce::new(self.counters, self.rules).fits_cap(request)
    }
}

fn instances_of(slot: &Slot) -> BTreeSet<u32> {
    slot.instances().unwrap().iter().copied().collect()
}
