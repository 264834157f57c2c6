//! A counter has the trend that was stated for its formula, and never one that was stated for another.

use gpu_counters::Trend::{self, HigherBetter, LowerBetter};
use gpu_counters_codegen::Sources;

use crate::toy::{TOY, file, toy_under, toy_with};

/// The keys of a layer that gives two counters of the invented GPU a trend.
const TRENDS: &str = "glossary: { CacheHit: { trend: higher_better } }
generation: toy1
replace: { counters: [Time] }
counters: { Time: { trend: { draw: lower_better } } }";

/// Returns a counter's trend on the API `draw`, under these overlays.
fn trend(overlays: &[&str], generation: &str, name: &str) -> Option<Trend> {
    let counters = toy_with(overlays).by_generation(generation, "draw").unwrap();
    counters.find_public(name).unwrap().trend()
}

#[test]
fn a_trend_comes_from_the_counter_or_the_glossary() {
    let trends = ["CacheHit", "Time", "CoreBusy"].map(|name| trend(&[TRENDS], "toy1", name));
    assert_eq!(trends, [Some(HigherBetter), Some(LowerBetter), None]);

    let compute = toy_with(&[TRENDS]).by_generation("toy1", "compute").unwrap();
    assert_eq!(compute.find_public("Time").unwrap().trend(), None);
}

#[test]
fn a_files_default_trend_yields_to_the_counter_and_the_glossary() {
    let layer = "glossary: { Listed: { trend: higher_better } }
generation: toy1
defaults: { group: Memory, unit: items, trend: lower_better }
counters:
  Plain: { formula: sum(L2.MISS), description: Misses. }
  Listed: { formula: sum(L2.HIT), description: Hits. }
  Own: { formula: requests, description: Requests., trend: none }";
    let trends = ["Plain", "Listed", "Own"].map(|name| trend(&[layer], "toy1", name));
    assert_eq!(trends, [Some(LowerBetter), Some(HigherBetter), None]);
}

#[test]
fn an_heir_keeps_a_trend_until_it_drops_or_resets_it() {
    let heir = |keys| format!("generation: toy2\nextends: toy1\ncounters: {{ CacheHit: {keys} }}");
    let (described, dropped) = (heir("{ description: Hits. }"), heir("{ trend: none }"));
    assert_eq!(trend(&[TRENDS, &described], "toy2", "CacheHit"), Some(HigherBetter));
    assert_eq!(trend(&[TRENDS, &dropped], "toy2", "CacheHit"), None);

    let reset = "generation: toy3\nextends: toy2\ncounters: { CacheHit: { reset: [trend] } }";
    assert_eq!(trend(&[TRENDS, &dropped, reset], "toy3", "CacheHit"), Some(HigherBetter));
}

#[test]
fn a_higher_layers_formula_has_only_the_trend_that_the_layer_states() {
    let misses = "sum(L2.MISS) / requests * 100";
    let replaced = "generation: toy1\nreplace: { counters: [CacheHit] }";
    let inherited = "generation: toy2\nextends: toy1";
    for (generation, start) in [("toy1", replaced), ("toy2", inherited)] {
        let silent = format!("{start}\ncounters:\n  CacheHit: {misses}");
        assert_eq!(trend(&[TRENDS, &silent], generation, "CacheHit"), None);
        assert_eq!(trend(&[TRENDS, &silent], generation, "Time"), Some(LowerBetter));

        let stated =
            format!("{start}\ncounters:\n  CacheHit: {{ formula: {misses}, trend: lower_better }}");
        assert_eq!(trend(&[TRENDS, &stated], generation, "CacheHit"), Some(LowerBetter));
    }
}

#[test]
fn a_replaced_helper_drops_the_trend_of_the_counters_that_use_it() {
    let overlay = "generation: toy1\nreplace: { helpers: [requests] }\nhelpers: { requests: -1 }";
    assert_eq!(trend(&[TRENDS, overlay], "toy1", "CacheHit"), None);
    assert_eq!(trend(&[TRENDS, overlay], "toy1", "Time"), Some(LowerBetter));
}

#[test]
fn a_misspelt_trend_is_refused_with_the_right_word() {
    let sources = toy_under(&["glossary: { CacheHit: { trend: higher_beter } }"]);
    let refusal = sources.check().unwrap_err().to_string();
    assert!(refusal.contains("`higher_better`"), "{refusal}");
}

#[test]
fn a_replaced_helper_that_is_one_event_drops_the_trend_too() {
    let counter = "generation: toy1\nhelpers: { good: L2.HIT }
defaults: { group: Memory, unit: items }\ncounters:
  Good: { formula: sum(good), description: Hits., trend: higher_better }";
    let overlay = "generation: toy1\nreplace: { helpers: [good] }\nhelpers: { good: L2.MISS }";
    assert_eq!(trend(&[counter], "toy1", "Good"), Some(HigherBetter));
    assert_eq!(trend(&[counter, overlay], "toy1", "Good"), None);
}

#[test]
fn an_overlays_own_duration_leaves_the_trend_of_a_first_layers_rate() {
    let rate = file(
        "generation: toy1\ndefaults: { group: Memory, unit: ratio }\ncounters:
  Rate: { formula: sum(L2.HIT) / duration_ns, description: Hits., trend: higher_better }",
    );
    let overlay = file(
        "generation: toy1\nhelpers: { duration_ns: ticks, ticks: CLOCK.TICKS }\ncounters:
  Mine: { formula: duration_ns, group: Timing, unit: nanoseconds, description: Ticks. }",
    );
    let sources = Sources::new().texts([("toy.yaml", TOY), ("rate.yaml", &rate)]);
    let catalog = sources.text("overlay.yaml", overlay).check().unwrap().leak_catalog();
    let counters = catalog.by_generation("toy1", "draw").unwrap();
    assert_eq!(counters.find_public("Rate").unwrap().trend(), Some(HigherBetter));
}
