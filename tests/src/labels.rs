//! Where a counter's title and level come from.

use gpu_counters::Level::{self, AdvancedApplication, AdvancedSystem, Novice};
use gpu_counters::vulkan::PerformanceCounter;

use crate::toy::{toy_under, toy_with};

const LABELS: &str = "glossary: { Listed: { title: From the glossary, level: novice } }
generation: toy1
defaults: { group: Memory, unit: items, level: advanced_system }
counters:
  Plain: { formula: sum(L2.MISS), description: Misses. }
  Listed: { formula: sum(L2.HIT), description: Hits. }
  Own:
    formula: requests
    description: Requests.
    title: { draw: In a draw }
    level: advanced_application";

fn label(
    overlays: &[&str],
    target: [&str; 2],
    name: &str,
) -> (Option<&'static str>, Option<Level>) {
    let [generation, api] = target;
    let counters = toy_with(overlays).by_generation(generation, api).unwrap();
    let counter = counters.find_public(name).unwrap();
    (counter.title(), counter.level())
}

#[test]
fn the_counter_comes_first_then_the_glossary_then_the_defaults() {
    let in_draw = |name| label(&[LABELS], ["toy1", "draw"], name);
    assert_eq!(in_draw("Own"), (Some("In a draw"), Some(AdvancedApplication)));
    assert_eq!(in_draw("Listed"), (Some("From the glossary"), Some(Novice)));
    assert_eq!(in_draw("Plain"), (None, Some(AdvancedSystem)));
    assert_eq!(in_draw("CacheHit"), (None, None));
    assert_eq!(label(&[LABELS], ["toy1", "compute"], "Own"), (None, Some(AdvancedApplication)));
}

#[test]
fn an_heir_keeps_both_until_it_resets_them() {
    let heir = "generation: toy2\nextends: toy1\ncounters: { Own: { reset: [title, level] } }";
    let inherited = |name| label(&[LABELS, heir], ["toy2", "draw"], name);
    assert_eq!(inherited("Listed"), (Some("From the glossary"), Some(Novice)));
    assert_eq!(inherited("Own"), (None, None));
}

#[test]
fn vulkan_s_name_is_the_title_where_there_is_one() {
    let counters = toy_with(&[LABELS]).by_generation("toy1", "draw").unwrap();
    for (counter, expected) in [("Own", "In a draw"), ("Plain", "Plain")] {
        let fields = PerformanceCounter::new(counters.find_public(counter).unwrap()).unwrap();
        assert_eq!(crate::vulkan::text(fields.name()), expected);
    }
}

#[test]
fn a_bad_title_or_level_is_refused() {
    let too_long = format!("title: {}", "x".repeat(256));
    for (key, cause) in [
        ("title: ' '", "the text is empty"),
        ("title: \"a\\nb\"", "a line break"),
        (&too_long, "only 255 fit"),
        ("level: novise", "`novice`"),
    ] {
        let sources = toy_under(&[&format!("glossary: {{ CacheHit: {{ {key} }} }}")]);
        let refusal = sources.check().unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}
