//! A consumer that reads only the JSON gets the runtime's answers for metric sets.

use std::collections::BTreeSet;

use gpu_counters::report::Deltas;
use gpu_counters::{Counters, MetricSet};
use serde_json::{Value, json};

use super::agreement::{WHOLE, last_asic, offered, on_chips, runtime_value};
use super::consumer::{Chip, delta, list, named, text};
use super::support::{INVENTED, SHIPPED};
use crate::amd_values::hash;

/// Calls `compare` on each set of one chip of each generation, with counters narrowed to that set.
fn on_sets(mut compare: impl FnMut(&Chip<'_>, &Value, &Counters, MetricSet)) {
    on_chips(last_asic, &WHOLE, |chip, counters| {
        let sets = chip.generation.get("metric_sets").map_or(&[][..], list);
        assert_eq!(sets.len(), counters.metric_sets().count());
        for (set, expected) in sets.iter().zip(counters.metric_sets()) {
            assert_eq!([&set["name"], &set["guid"]], [expected.name(), expected.guid()]);
            compare(chip, set, &counters.in_metric_set(expected).unwrap(), expected);
        }
    });
}

#[test]
fn every_counter_has_the_runtime_s_bits_and_errata_in_every_set() {
    let (mut values, mut absent) = (0, 0);
    on_sets(|chip, set, counters, _| {
        let offered = offered(chip, set["name"].as_str());
        assert_eq!(offered.len(), counters.public().count());
        absent += counters.absent_counters().count();
        assert_eq!(
            list(&set["counters"]).len(),
            offered.len() + counters.absent_counters().count()
        );
        for ((counter, form), expected) in offered.into_iter().zip(counters.public()) {
            let place = (&chip.generation["name"], &set["name"], expected);
            assert_eq!(counter["name"], expected.name());
            assert!(list(&set["counters"]).contains(&counter["name"]), "{place:?}");
            let value = chip.evaluate(&form["formula"]).unwrap();
            let expected_value = runtime_value(counters, expected, chip.sample).unwrap();
            assert_eq!(value.to_bits(), expected_value.to_bits(), "{place:?}");
            values += 1;

            let holds = |erratum: &&Value| list(&erratum["sets"]).contains(&set["name"]);
            let errata = list(&counter["errata"]).iter().filter(holds);
            let descriptions = errata.map(|erratum| text(&erratum["description"]));
            assert!(descriptions.eq(expected.errata().map(|erratum| erratum.description())));
        }
    });
    assert!(values > 0 && absent > 0);
}

#[test]
fn register_lists_and_deltas_are_the_runtime_s() {
    let all_lists = [&*INVENTED, &*SHIPPED].map(|subject| list(&subject.json["register_lists"]));
    let mut compared_layouts = BTreeSet::new();
    on_sets(|chip, set, counters, expected_set| {
        let choices = chip.register_choices(set).unwrap();
        let expected_lists = Vec::from_iter(counters.register_lists(expected_set).unwrap());
        assert_eq!(choices.len(), expected_lists.len());
        for (choice, expected) in choices.into_iter().zip(expected_lists) {
            let mut lists = all_lists.into_iter().flatten();
            let writes = &lists.find(|list| list["name"] == choice["list"]).unwrap()["writes"];
            assert_eq!(choice["kind"], expected.kind());
            assert_eq!(*writes, json!(Vec::from_iter(expected.writes())));
        }

        let layout = named(&chip.generation["report_layouts"], &set["layout"]);
        let expected = expected_set.report_layout();
        assert_eq!(layout["name"], expected.name());
        if !compared_layouts.insert((counters.generation().name(), expected.name())) {
            return;
        }
        assert_eq!(layout["size"], expected.size());
        assert_eq!(layout["context_offset"], json!(expected.context_offset()));
        assert_eq!(layout["ids"], Value::from_iter(expected.ids()));
        let random_byte = |seed: &str, offset| hash(&format!("{seed}{offset}")) as u8;
        let [start, end] = ["start", "end"].map(|seed| {
            Vec::from_iter((0..expected.size()).map(|offset| random_byte(seed, offset)))
        });
        let deltas = Deltas::between(expected_set, &start, &end).unwrap();
        let block = counters.block(text(&layout["block"])).unwrap();
        assert_eq!(list(&layout["fields"]).len(), expected.fields().count());
        for field in list(&layout["fields"]) {
            let event = block.event(text(&field["event"])).unwrap();
            assert_eq!(Some(delta(field, &start, &end)), deltas.get(event), "{event}");
        }
    });
    assert!(!compared_layouts.is_empty());
}

#[test]
fn no_set_stands_in_the_place_of_an_api_and_no_list_comes_twice() {
    let generation = named(&INVENTED.json["generations"], &json!("settled"));
    assert_eq!(
        generation["apis"],
        json!([{ "name": "compute", "title": "Acme Compute", "streaming": false }])
    );
    assert!(generation["blocks"][0]["limits"].as_object().unwrap().keys().eq(["compute"]));
    let counter = named(&generation["counters"], &json!("BySet"));
    for key in ["forms", "errata", "doubts"] {
        assert!(list(&counter[key]).iter().all(|item| item["apis"] == json!(["compute"])), "{key}");
    }
    assert_eq!(counter["doubts"][0]["sets"], json!(["Set2"]));
    assert_eq!(counter.get("when"), Some(&Value::Null));

    let lists = list(&SHIPPED.json["register_lists"]);
    assert_eq!(
        BTreeSet::from_iter(lists.iter().map(|list| text(&list["name"]))).len(),
        lists.len()
    );
    assert_eq!(list(&INVENTED.json["register_lists"]).len(), 2);
}
