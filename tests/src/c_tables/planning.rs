//! The C planner's passes keep the rules by which the Rust planner is judged.

use std::collections::BTreeSet;

use gpu_counters::plan::{PlanError, PlanOptions};
use gpu_counters::{Collection, Counter, Counters, Event};

use super::answers;
use super::invented::{INVENTED, PLANNED};
use super::probe::SHIPPED;
use super::script::Script;
use crate::amd_values::hash;
use crate::plan::rules::{Reads, Rules};

#[derive(Debug, PartialEq)]
pub struct Slot {
    pub pass: usize,
    number: u32,
    event_id: u32,
    pub is_read: bool,
    pub event: Event,
}

/// A plan as the probe prints it.
pub struct Plan {
    pub pass_count: usize,
    pub slots: Vec<Slot>,
    /// For each counter, the slot of each input.
    sources: Vec<Vec<usize>>,
}

pub fn command(selection: &[Counter], streaming: bool) -> String {
    let names: Vec<_> = selection.iter().map(|counter| counter.name()).collect();
    format!("plan {} {:x} {}", u8::from(streaming), names.len(), names.join(" "))
}

impl Plan {
    pub fn parse(counters: &Counters, answer: &str) -> Self {
        let mut plan = Self { pass_count: 0, slots: Vec::new(), sources: Vec::new() };
        for item in answer.split_terminator(';') {
            match item.split(' ').collect::<Vec<_>>()[..] {
                ["OK", pass_count] => plan.pass_count = pass_count.parse().unwrap(),
                ["slot", pass, number, event_id, is_read, event] => {
                    let (block, event) = event.split_once('.').unwrap();
                    plan.slots.push(Slot {
                        pass: pass.parse().unwrap(),
                        number: number.parse().unwrap(),
                        event_id: event_id.parse().unwrap(),
                        is_read: is_read == "1",
                        event: counters.block(block).unwrap().event(event).unwrap(),
                    });
                }
                ["sources", ref slots @ ..] => {
                    plan.sources.push(slots.iter().map(|slot| slot.parse().unwrap()).collect());
                }
                _ => panic!("{counters:?} has no plan: {item}"),
            }
        }
        plan
    }
}

/// A selection that must have a plan.
struct Case {
    counters: Counters,
    selection: Vec<Counter>,
    rules: Rules,
}

impl Case {
    fn check(&self, plan: &Plan) {
        let mut reads_of_pass = vec![Reads::new(); plan.pass_count];
        assert_eq!(plan.sources.len(), self.selection.len());
        for (&counter, sources) in self.selection.iter().zip(&plan.sources) {
            assert_eq!(sources.len(), counter.inputs().len(), "{counter}");
            for (input, &source) in counter.inputs().zip(sources) {
                let slot = &plan.slots[source];
                assert!(slot.event == input.event() && slot.is_read, "{counter}: {slot:?}");
                reads_of_pass[slot.pass].entry(slot.event).or_default();
            }
            let passes: BTreeSet<_> = sources.iter().map(|&slot| plan.slots[slot].pass).collect();
            if passes.len() > 1 {
                let alone = self.counters.plan([counter], &self.rules.options()).unwrap();
                assert_eq!(passes.len(), alone.passes().len(), "{counter} is spread too far");
            }
        }

        assert!(plan.slots.is_sorted_by_key(|slot| (slot.pass, slot.event.block(), slot.number)));
        let passes: Vec<_> = plan.slots.chunk_by(|a, b| a.pass == b.pass).collect();
        assert_eq!(passes.len(), plan.pass_count);
        for (slots, reads) in passes.into_iter().zip(&reads_of_pass) {
            let read_slots = slots.iter().filter(|slot| slot.is_read).map(|slot| slot.event);
            assert_eq!(BTreeSet::from_iter(read_slots), reads.keys().copied().collect());
            match self.counters.collection() {
                Collection::All => assert_eq!(plan.pass_count, 1),
                _ => self.check_pass(slots, reads),
            }
        }
    }

    fn check_pass(&self, slots: &[Slot], reads: &Reads) {
        assert_eq!(self.rules.broken_by(&self.counters, reads), None, "{slots:?}");
        let mut taken = BTreeSet::new();
        for (index, slot) in slots.iter().enumerate() {
            let block = slot.event.block();
            assert!(slot.number < self.rules.slots_of(block), "{slot:?}");
            assert!(taken.insert((block.unfiltered(), slot.number)), "{slot:?}");
            let mut programmed = slot.event;
            if let Some([plain, selector]) = slot.event.slot_pair() {
                let previous = &slots[index - 1];
                assert_eq!((previous.event, previous.number + 1), (plain, slot.number));
                programmed = selector;
            }
            assert_eq!(Ok(slot.event_id), self.counters.event_id(programmed));
        }
    }
}

/// Requires the Rust planner's error for each counter that it refuses. Of the other counters, it
/// plans all, and a few random choices.
fn add_cases(script: &mut Script, cases: &mut Vec<Case>, streaming: bool) {
    let counters = script.counters().clone();
    let mut possible = Vec::new();
    for counter in counters.public() {
        let refusal = match counters.plan([counter], &PlanOptions::new().streaming(streaming)) {
            Ok(_) => {
                possible.push(counter);
                continue;
            }
            Err(PlanError::Topology(error)) => answers::topology_error(error),
            Err(PlanError::Uncountable { .. }) if counter.inputs().len() > 1 => continue,
            Err(PlanError::Uncountable { event, .. }) => format!("UNCOUNTABLE {event}"),
            Err(other) => answers::status(other),
        };
        script.expect(&command(&[counter], streaming), refusal);
    }
    if possible.is_empty() {
        return;
    }
    for share in [1, 2, 8] {
        let is_chosen = |counter: &&Counter| hash(counter.name()).is_multiple_of(share);
        let selection: Vec<_> = possible.iter().filter(is_chosen).copied().collect();
        script.ask(&command(&selection, streaming));
        let rules = Rules { streaming, ..Rules::default() };
        cases.push(Case { counters: counters.clone(), selection, rules });
    }
}

fn check_all(script: Script, cases: &[Case]) {
    let answers = script.run();
    assert!(!cases.is_empty() && answers.len() == cases.len());
    for (case, answer) in cases.iter().zip(answers) {
        case.check(&Plan::parse(&case.counters, &answer));
    }
}

#[test]
fn plans_of_every_shipped_generation_and_api_keep_the_rules() {
    let (mut script, mut cases) = (Script::new(&SHIPPED), Vec::new());
    for generation in &SHIPPED.generations {
        let Some(device) = generation.devices().last() else { continue };
        for api in generation.apis() {
            assert!(script.open_device(device.id(), api));
            // The rules are stated over instances, and a partitioned chip's depend on its mode.
            script.set_constant("xccs", 1);
            add_cases(&mut script, &mut cases, false);
            add_cases(&mut script, &mut cases, true);
        }
    }
    check_all(script, &cases);
}

#[test]
fn plans_with_modes_stages_isolation_and_pass_groups_keep_the_rules() {
    let (mut script, mut cases) = (Script::new(&INVENTED), Vec::new());
    for (generation, ..) in PLANNED {
        assert!(script.open_generation(generation, "compute"));
        add_cases(&mut script, &mut cases, false);
        add_cases(&mut script, &mut cases, true);
    }
    assert!(script.open_generation("zeta1", "compute"));
    add_cases(&mut script, &mut cases, false);
    check_all(script, &cases);
}

#[test]
fn an_id_that_depends_on_the_variant_needs_the_variant() {
    let mut script = Script::new(&INVENTED);
    assert!(script.open_generation("toy1", "draw"));
    script.expect("plan 0 1 CoreBusy", "VARIANT_NEEDED CORE.BUSY");
    for (variant, id) in [("default", 7), ("late", 9)] {
        script.set_variant(variant);
        let slots = format!("slot 0 0 0 1 CLOCK.CYCLES;slot 0 0 {id} 1 CORE.BUSY");
        script.expect("plan 0 1 CoreBusy", format!("OK 1;{slots};sources 1 0;"));
    }
    script.run();
}

#[test]
fn order_and_repetition_do_not_change_a_plan() {
    let mut script = Script::new(&INVENTED);
    assert!(script.open_generation("wide", "compute"));
    let counters = script.counters().clone();
    let forwards: Vec<_> = counters.public().collect();
    let backwards_twice: Vec<_> = forwards.iter().rev().flat_map(|&counter| [counter; 2]).collect();
    script.ask(&command(&forwards, false));
    script.ask(&command(&backwards_twice, false));
    let plans: Vec<_> = script.run().iter().map(|answer| Plan::parse(&counters, answer)).collect();
    assert_eq!(plans[0].slots, plans[1].slots);
}
