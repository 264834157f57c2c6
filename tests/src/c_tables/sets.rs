//! Metric sets, conditions, register lists and plans of sets are those of the Rust runtime.

use std::collections::BTreeSet;
use std::fmt::Write;

use gpu_counters::plan::{Plan, PlanOptions};
use gpu_counters::{Collection, Counter, Counters, Generation, MetricSet};

use super::answers;
use super::invented::{INVENTED, SEARCH_STEPS};
use super::probe::{INTEL, Probe};
use super::script::Script;
use crate::amd_values::hash;
use crate::toy::toy_under;

/// Runs `compare` on each generation with sets. The chip knows only what all devices agree on.
pub fn on_generations_with_sets(mut compare: impl FnMut(&mut Script, Generation)) {
    for probe in [&*INVENTED, &*INTEL] {
        let mut script = Script::new(probe);
        let has_sets = |generation: &&Generation| generation.collection() == Collection::Sets;
        for &generation in probe.generations.iter().filter(has_sets) {
            assert!(script.open_generation(generation.name(), generation.apis().next().unwrap()));
            compare(&mut script, generation);
        }
        script.run();
    }
}

/// Gives each constant a value. The masks have holes, and bits that a double would lose.
pub fn supply_constants(script: &mut Script, seed: u64) {
    for name in script.counters().generation().constants() {
        let random = hash(&format!("{seed}/{name}"));
        let value = match name {
            "slice_mask" | "subslice_mask" | "fuses" if seed == 0 => u64::MAX,
            "slice_mask" | "subslice_mask" | "fuses" => random | 1 << 63,
            "query_mode" => 1 - seed % 2,
            "stride" => [128, 0, 7, 130][seed as usize % 4],
            "revision" => seed * 2,
            _ => 1 + random % 7,
        };
        script.set_constant(name, value);
    }
}

fn set_item(set: MetricSet) -> String {
    let layout = set.report_layout();
    let mut item = format!("{set} {} {layout} {}", set.guid(), layout.size());
    item.extend(layout.context_offset().map(|offset| format!(" context={offset}")));
    item.extend(layout.ids().map(|(kernel, id)| format!(" {kernel}={id}")));
    for field in layout.fields() {
        write!(item, " {}@{}/{}", field.event(), field.offset(), field.bits()).unwrap();
        item.extend(field.high_byte().map(|offset| format!("+{offset}")));
    }
    item + ";"
}

#[test]
fn sets_with_their_layouts_counters_and_errata_are_the_runtime_s() {
    let mut layouts = BTreeSet::new();
    on_generations_with_sets(|script, generation| {
        script.expect("sets", String::from_iter(generation.metric_sets().map(set_item)));
        for counter in script.counters().public() {
            let sets = counter.metric_sets().map(|set| format!("{set};"));
            script.expect(&format!("members {counter}"), String::from_iter(sets));
        }
        for set in generation.metric_sets() {
            layouts.insert(set.report_layout().name());
            script.narrow(Some(set));
            script.compare_counters();
        }
        script.narrow(None);
        script.compare_counters();
        let values = script.compare_values();
        assert!(values.split_terminator(';').all(|item| item.ends_with("NEEDS_METRIC_SET")));
    });
    let shipped_sets = INTEL.catalog.generations().flat_map(Generation::metric_sets);
    for layout in shipped_sets.map(MetricSet::report_layout) {
        assert!(layouts.contains(layout.name()), "no platform of the test has {layout}");
    }
}

fn writes(writes: impl Iterator<Item = (u32, u32)>) -> String {
    writes.map(|(offset, value)| format!(" {offset:x}={value:x}")).collect()
}

fn register_lists(counters: &Counters, set: MetricSet) -> String {
    match counters.register_lists(set) {
        Ok(lists) => lists.fold("OK".to_owned(), |line, list| {
            format!("{line};{}{}", list.kind(), writes(list.writes()))
        }),
        Err(error) => answers::topology_error(error),
    }
}

#[test]
fn counters_and_register_lists_follow_the_chip_as_in_rust() {
    let (mut absent_counters, mut unknown_lists, mut varying_sets) = (0, 0, 0);
    on_generations_with_sets(|script, generation| {
        let mut choices = BTreeSet::new();
        for seed in [None, Some(0), Some(1), Some(2), Some(3)] {
            if let Some(seed) = seed {
                supply_constants(script, seed);
            }
            script.compare_conditions();
            absent_counters += script.counters().absent_counters().count();
            for set in generation.metric_sets() {
                let answer = register_lists(script.counters(), set);
                script.expect(&format!("lists {set}"), &answer);
                match answer.starts_with("OK") {
                    true => drop(choices.insert((set.index(), answer))),
                    false => unknown_lists += 1,
                }
            }
        }
        varying_sets += choices.len() - generation.metric_sets().len();
        script.narrow(generation.metric_sets().nth(1));
        supply_constants(script, 1);
        script.compare_conditions();
    });
    assert!(absent_counters > 0 && unknown_lists > 0 && varying_sets > 0);
}

#[test]
fn conditions_need_no_sets() {
    let overlay = "generation: toy1\ncounters:
  Large: { formula: sum(L2.HIT), when: cores > 2, group: Memory, unit: items, description: Hits. }";
    let definitions = toy_under(&[overlay]).check().unwrap();
    let probe = Probe::build("conditions", &definitions, None, "gcc", &["-O0"]);
    let mut script = Script::new(&probe);
    assert!(script.open_generation("toy1", "draw"));
    script.compare_conditions();
    for (cores, is_there) in [(2, false), (4, true)] {
        script.set_constant("cores", cores);
        assert_eq!(script.counters().find_public("Large").is_some(), is_there);
        script.compare_conditions();
        script.compare_counters();
    }
    script.run();
}

fn plan_answer(plan: &Plan, selection: &[Counter]) -> String {
    let mut line = format!("OK at least {};", plan.lower_bound());
    line.extend(plan.passes().iter().map(|pass| format!("pass {};", pass.metric_set().unwrap())));
    for (index, pass) in plan.passes().iter().enumerate() {
        for slot in pass.slots() {
            let (number, id, event) = (slot.number(), slot.event_id(), slot.event());
            write!(line, "slot {index} {number} {id} {event};").unwrap();
        }
    }
    for &counter in selection {
        let planned = plan.counter(counter).unwrap();
        let in_set = planned.counter().unwrap();
        line += in_set.metric_set().unwrap().name();
        for event in in_set.inputs().map(|input| input.event()) {
            write!(line, " {} {event}", planned.source(event).unwrap().pass()).unwrap();
        }
        line.push(';');
    }
    line
}

/// Returns the options with which the C of these counters plans.
fn plan_options(counters: &Counters) -> PlanOptions {
    match counters.generation().name() {
        "settled" => PlanOptions::new().search_steps(SEARCH_STEPS),
        _ => PlanOptions::new(),
    }
}

/// Compares the plan of a selection, and the registers of its last pass.
fn compare_plan(script: &mut Script, selection: &[Counter], streaming: bool) {
    let counters = script.counters().clone();
    let names = Vec::from_iter(selection.iter().map(|counter| counter.name()));
    let command = format!("cover {} {:x} {}", u8::from(streaming), names.len(), names.join(" "));
    let plan = match counters.plan(selection, &plan_options(&counters).streaming(streaming)) {
        Ok(plan) => plan,
        Err(error) => return script.expect(&command, answers::status(error)),
    };
    script.expect(&command, plan_answer(&plan, selection));

    let Some(last) = plan.passes().len().checked_sub(1) else { return };
    let registers = counters.registers(&plan).unwrap();
    let pass = &registers.passes()[last];
    let configuration = writes(pass.configuration().iter().copied());
    let mut answer = format!("step;step{configuration};step;step;step;");
    for supplied in pass.supplied() {
        write!(answer, "supplied 0 {} none;", supplied.counter().event()).unwrap();
    }
    script.expect(&format!("registers {last:x}"), answer);
}

#[test]
fn plans_have_the_runtime_s_sets_slots_and_bound() {
    let (mut bettered_by_search, mut unproved) = (0, 0);
    on_generations_with_sets(|script, generation| {
        supply_constants(script, 0);
        let counters = script.counters().clone();
        let shares = [1, 2, 2, 2, 3, 3, 3, 10, 40, u64::MAX];
        for (seed, share) in shares.into_iter().enumerate() {
            let is_chosen =
                |counter: &Counter| hash(&format!("{seed}{counter}")).is_multiple_of(share);
            let selection = Vec::from_iter(counters.public().filter(is_chosen));
            compare_plan(script, &selection, seed == 7);
            let [plan, greedy] = [plan_options(&counters), PlanOptions::new().search_steps(0)]
                .map(|options| counters.plan(&selection, &options).unwrap());
            bettered_by_search += usize::from(plan.passes().len() < greedy.passes().len());
            unproved += usize::from(plan.lower_bound() < plan.passes().len());
        }
        script.narrow(generation.metric_sets().last());
        let of_last_set = Vec::from_iter(script.counters().public());
        compare_plan(script, &of_last_set, false);
    });
    assert!(bettered_by_search > 0 && unproved > 0, "{bettered_by_search} {unproved}");
}
