//! The deltas of reports, their totals and their values have the bits of the Rust runtime.

use std::collections::BTreeSet;

use gpu_counters::report::Deltas;
use gpu_counters::{Counter, Event, MetricSet};

use super::answers;
use super::invented::INVENTED;
use super::script::{Script, numbers};
use super::sets::{on_generations_with_sets, supply_constants};
use crate::amd_values::hash;

/// Returns a report of random bytes, so about half of the fields wrap between two of them.
fn random_report(set: MetricSet, seed: u32) -> Vec<u8> {
    let words = (0..).map(|position| hash(&format!("{set}/{seed}/{position}")));
    words.flat_map(u64::to_le_bytes).take(set.report_layout().size()).collect()
}

fn start(script: &mut Script, set: MetricSet) -> Deltas {
    script.expect(&format!("start {set}"), "OK");
    Deltas::new(set)
}

/// Adds two reports, compares the totals, and returns the status.
fn add(script: &mut Script, deltas: &mut Deltas, reports: [&[u8]; 2]) -> String {
    let status = deltas.add(reports[0], reports[1]).map_or_else(answers::status, |()| "OK".into());
    let [start, end] =
        reports.map(|bytes| numbers(&Vec::from_iter(bytes.iter().map(|&byte| byte.into()))));
    script.expect(&format!("reports {start} {end}"), &status);
    let events = script.counters().blocks().flat_map(|block| block.events());
    let item = |event: Event| Some(format!(" {event} {:x};", deltas.get(event)?));
    script.expect("deltas", String::from_iter(events.filter_map(item)));
    status
}

fn compare_values(script: &mut Script, deltas: &Deltas, selection: &[Counter]) -> String {
    let counters = script.counters().in_all_metric_sets();
    let item =
        |&counter: &Counter| answers::value(counter, counters.evaluate_deltas(counter, deltas));
    let answer = String::from_iter(selection.iter().map(item));
    let names = Vec::from_iter(selection.iter().map(|counter| counter.name()));
    script.expect(&format!("values {:x} {}", names.len(), names.join(" ")), &answer);
    answer
}

#[test]
fn every_counter_has_the_runtime_s_value_in_every_set() {
    let mut values = 0;
    on_generations_with_sets(|script, generation| {
        supply_constants(script, 0);
        for set in generation.metric_sets() {
            script.narrow(Some(set));
            let selection = Vec::from_iter(script.counters().public());
            let mut deltas = start(script, set);
            add(script, &mut deltas, [&random_report(set, 0), &random_report(set, 1)]);

            // The driver supplies the events that no report has.
            let inputs = selection.iter().flat_map(|counter| counter.inputs());
            for event in BTreeSet::from_iter(inputs.map(|input| input.event())) {
                if deltas.get(event).is_none() {
                    compare_values(script, &deltas, &selection);
                    deltas.set(event, 0x1234).unwrap();
                    script.expect(&format!("delta {} {} 1234", event.block(), event.name()), "OK");
                }
            }
            let answer = compare_values(script, &deltas, &selection);
            assert_eq!(answer.matches(" OK ").count(), selection.len(), "{answer}");
            script.expect("leftovers", "0");
            values += selection.len();

            // A sample gives the same, also where every divisor is 0.
            script.clear_sample();
            for field in set.report_layout().fields() {
                script.set_reading(field.event(), vec![0]);
            }
            script.compare_values();
        }
    });
    assert!(values > 0);
}

#[test]
fn totals_are_evaluated_in_their_own_set_whatever_the_chip_is_narrowed_to() {
    let mut answers = String::new();
    on_generations_with_sets(|script, generation| {
        let set = generation.metric_sets().nth(1).unwrap();
        let mut deltas = start(script, set);
        for seed in [None, Some(1), Some(2), Some(3)] {
            if let Some(seed) = seed {
                supply_constants(script, seed.into());
            }
            let reports = [0, 1].map(|step| random_report(set, seed.unwrap_or(0) + step));
            let status = add(script, &mut deltas, [&reports[0], &reports[1]]);
            for narrowed_to in [None, generation.metric_sets().next()] {
                script.narrow(narrowed_to);
                let selection = Vec::from_iter(script.counters().public().take(40));
                answers += &compare_values(script, &deltas, &selection);
            }
            if status != "OK" {
                deltas = start(script, set);
            }
            answers += &status;
        }
        let too_short = &random_report(set, 0)[1..];
        assert_eq!(add(script, &mut deltas, [too_short; 2]), "WRONG_SIZE");
    });
    for kind in [" OK ", "NOT_IN_METRIC_SET", "MISSING_CONSTANT", "MISSING_EVENT", "OVERFLOW"] {
        assert!(answers.contains(kind), "no case gives {kind}");
    }
}

#[test]
fn an_overflow_of_any_field_is_seen() {
    on_generations_with_sets(|script, generation| {
        let set = generation.metric_sets().next().unwrap();
        let reports = [0, 1].map(|seed| random_report(set, seed));
        // Seven fields apart, the fields take each place in a vector in turn.
        for event in set.report_layout().fields().step_by(7).map(|field| field.event()) {
            let mut deltas = start(script, set);
            deltas.set(event, u64::MAX).unwrap();
            let (block, name) = (event.block(), event.name());
            script.expect(&format!("delta {block} {name} {:x}", u64::MAX), "OK");
            assert_eq!(add(script, &mut deltas, [&reports[0], &reports[1]]), "OVERFLOW");
        }
    });
}

#[test]
fn a_bit_is_tested_on_the_whole_mask_and_is_0_at_a_position_that_it_lacks() {
    let mut script = Script::new(&INVENTED);
    assert!(script.open_generation("settled", "compute"));
    let counters = script.counters().clone();
    let deltas = start(&mut script, counters.generation().find_metric_set("Set1").unwrap());
    let bits = [counters.find_public("Bits").unwrap()];
    script.set_constant("fuses", u64::MAX);
    // The positions are -1, 0, 0.5, 63 and 64.
    for (stride, value) in [(0, 2.0), (2, 6.0), (3, 2.0), (128, 6.0), (130, 2.0_f64)] {
        script.set_constant("stride", stride);
        let answer = compare_values(&mut script, &deltas, &bits);
        assert_eq!(answer, format!("Bits OK {:x} 0;", value.to_bits()));
    }
    assert!(script.open_generation("toy1", "draw"));
    script.expect("values 1 CacheHit", "CacheHit FOREIGN_DELTAS;");
    script.run();
}
