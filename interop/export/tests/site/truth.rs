//! For every device and API, the site shows what the runtime gives, as `list` and `events` do.

use std::collections::BTreeSet;

use gpu_counters::{Counters, DeviceId};

use crate::invented::{Visit, definitions};

/// Words what an element says about the item that it is in.
const FACT: &str = "`${it.closest('.item').id}: ${it.textContent}`";

#[test]
fn every_target_is_shown_as_the_runtime_has_it_in_chromium() {
    let definitions = definitions();
    let catalog = definitions.leak_catalog().with_all_events().unwrap();
    let mut visit = Visit::new(&definitions);
    let mut compared = 0;
    for generation in catalog.generations() {
        visit.open(&format!("generation-{generation}.html"));
        for device in visit.each("[name=device] option", "it.value") {
            visit.choose("device", &device);
            for api in generation.apis() {
                let counters = match device.as_str() {
                    "" => catalog.by_generation(generation.name(), api),
                    id => catalog.by_device(parse_id(id), api),
                };
                let counters = counters.unwrap();
                let sets = counters.metric_sets().map(|set| counters.in_metric_set(set).unwrap());
                let targets = Vec::from_iter(sets);
                for target in if targets.is_empty() { vec![counters] } else { targets } {
                    match target.metric_set() {
                        Some(set) => visit.choose("set", set.name()),
                        None => visit.choose("api", api),
                    }
                    println!("{generation}, {device}, {api}, {:?}", target.metric_set());
                    compare_counters(&mut visit, &target);
                    compare_events(&mut visit, &target);
                    compared += 1;
                }
            }
        }
    }
    assert_eq!(compared, 31);

    visit.open("index.html");
    for generation in catalog.generations().filter(|own| own.metric_sets().len() == 0) {
        visit.choose("generation", generation.name());
        for api in generation.apis() {
            visit.choose("api", api);
            let counters = catalog.by_generation(generation.name(), api).unwrap();
            let expected = counters.public().map(|counter| {
                format!(
                    "{counter}{}{} · {}",
                    counter.description(),
                    counter.group(),
                    counter.unit()
                )
            });
            let row = "it.parentNode.firstChild.textContent + it.children[0].textContent \
                       + it.children[1].textContent";
            assert_same(visit.each("#-counters .form", row), expected);
        }
    }
}

fn parse_id(text: &str) -> DeviceId {
    let parts = Vec::from_iter(text.split(':').map(|part| match part {
        "zeta" => 0x5143,
        digits => u32::from_str_radix(digits, 16).unwrap(),
    }));
    let id = DeviceId::new(parts[0], parts[1]);
    parts.get(2).map_or(id, |&revision| id.with_revision(revision as u8))
}

#[track_caller]
fn assert_same(shown: Vec<String>, expected: impl IntoIterator<Item = String>) {
    assert_eq!(BTreeSet::from_iter(shown), BTreeSet::from_iter(expected));
}

fn compare_counters(visit: &mut Visit, counters: &Counters) {
    let descriptions = counters.public().map(|own| format!("{own}: {}", own.description()));
    assert_same(visit.each(".counter .description", FACT), descriptions);

    let facts = counters.public().map(|own| format!("{own}: {} · {}", own.group(), own.unit()));
    let group_and_unit = format!("{FACT}.split(' · ').slice(0, 2).join(' · ')");
    assert_same(visit.each(".counter .facts", &group_and_unit), facts);

    let errata = counters.public().flat_map(|counter| {
        counters.errata(counter).map(move |erratum| format!("{counter}: {erratum}"))
    });
    let erratum = "`${it.closest('.item').id}: ${it.firstChild.textContent.split(': ')[1]}`";
    assert_same(visit.each(".counter .erratum", erratum), errata);

    let constants = counters.constants().map(|(name, value)| format!("{name}: {value}"));
    assert_same(visit.each(".constants td + td p", FACT), constants);

    let leads_nowhere =
        "document.getElementById(it.hash.slice(1)).closest('[hidden]') ? it.hash : ''";
    assert_eq!(visit.each("a[href^='#']", leads_nowhere).concat(), "");
}

fn compare_events(visit: &mut Visit, counters: &Counters) {
    let mut readers = Vec::new();
    for counter in counters.public() {
        for event in counter.inputs().map(|input| input.event()) {
            readers.push(format!(
                "{}.{}: {counter}",
                event.block().unfiltered().name(),
                event.name()
            ));
        }
    }
    assert_same(visit.each(".event .readers a", FACT), readers);

    // Where the variant is not known, the page has the id of each variant.
    let mut ids = Vec::new();
    let variants = counters.generation().variants();
    for variant in variants.filter(|&name| counters.variant().is_none_or(|known| known == name)) {
        let mut chip = counters.clone();
        chip.set_variant(variant).unwrap();
        for event in chip.blocks().flat_map(|block| block.unfiltered().events()) {
            let is_in_reports = chip
                .metric_set()
                .is_none_or(|set| set.report_layout().fields().any(|field| field.event() == event));
            if let Some(id) = chip.event_id(event).ok().filter(|_| is_in_reports) {
                ids.push(format!("{}.{}: {id}", event.block().name(), event.name()));
            }
        }
    }
    assert_same(visit.each(".event td + td p", &format!("{FACT}.split(' on ')[0]")), ids);
}
