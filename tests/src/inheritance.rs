//! What `extends` and overlays carry over, and what they do not.

use gpu_counters::{Catalog, DeviceId, Event, Unit};
use gpu_counters_codegen::Sources;

use crate::toy::{toy_under, toy_with};

/// Evaluates a counter on readings that are all 1. Returns `None` where it does not exist.
fn value(catalog: Catalog, generation: &str, name: &str) -> Option<f64> {
    let counters = catalog.by_generation(generation, "draw").unwrap();
    Some(counters.evaluate(counters.find_public(name)?, &|_: Event| Some(&[1; 8][..])).unwrap())
}

#[test]
fn an_heir_states_only_the_difference() {
    let catalog = toy_with(&["generation: toy2
extends: toy1
remove: { counters: [LaneUse], blocks: [LANE] }
blocks: { L2: { events: { HIT: 5 } } }
helpers: { requests: 4 * sum(L2.MISS) }
counters: { CacheHit: { unit: ratio } }"]);
    assert_eq!(
        (value(catalog, "toy1", "CacheHit"), value(catalog, "toy2", "CacheHit")),
        (Some(50.0), Some(25.0))
    );
    let heir = catalog.by_generation("toy2", "draw").unwrap();
    let counter = heir.find_public("CacheHit").unwrap();
    assert_eq!(
        (counter.unit(), counter.group(), counter.is_streaming()),
        (Unit::Ratio, "Memory", true)
    );
    let id = |name| heir.event_id(heir.find_event(name).unwrap()).unwrap();
    assert_eq!((id("L2_HIT"), id("L2_MISS"), id("CORE_BUSY")), (5, 2, 7));
    assert_eq!(
        (heir.find("LaneUse"), heir.block("LANE"), heir.generation().devices().count()),
        (None, None, 0)
    );
}

#[test]
fn an_overlay_reaches_its_own_heirs_and_not_those_of_lower_layers() {
    let catalog = toy_with(&[
        "generation: toy2\nextends: toy1",
        "generation: toy1\ncounters: { Mine: { formula: 7, group: Timing, unit: items, description: Seven. } }",
        "generation: toy3\nextends: toy1",
    ]);
    assert_eq!(
        ["toy1", "toy2", "toy3"].map(|generation| value(catalog, generation, "Mine")),
        [Some(7.0), None, Some(7.0)]
    );
}

#[test]
fn an_overlay_replaces_what_it_says_it_does() {
    let catalog = toy_with(&["generation: toy1
replace: { counters: [CoreBusy], devices: [0x0100], asics: [small], settings: [topology] }
topology: { lanes: cores * 2 }
counters: { CoreBusy: 3 }
asics:
  small:
    topology: { cores: 1 }
    devices: [{ id: 0x0100, revisions: [0x02, 0x03], name: Toy 100 LE }]"]);
    assert_eq!(value(catalog, "toy1", "CoreBusy"), Some(3.0));
    let lanes = |revision| {
        catalog
            .by_device(DeviceId::new(0xac3e, 0x100).with_revision(revision), "draw")
            .unwrap()
            .constant("lanes")
    };
    assert_eq!([0, 1, 2, 3].map(lanes), [Some(2), Some(8), Some(2), Some(2)]);
}

#[test]
fn reset_undoes_an_inherited_override() {
    let catalog = toy_with(&[
        "glossary: { Hits: { group: Memory, unit: items, description: Common. } }
generation: toy2
extends: toy1
counters: { Hits: { formula: 1, apis: draw, group: Timing, unit: bytes, description: Special. } }",
        "generation: toy3\nextends: toy2\ncounters: { Hits: { reset: description } }",
        "generation: toy4\nextends: toy2\ncounters: { Hits: { reset: [apis, group, unit] } }",
        "generation: toy5\nextends: toy2\ncounters: { Hits: { description: {} } }",
    ]);
    let wording = |generation, api| {
        let counter = catalog.by_generation(generation, api).unwrap().find_public("Hits")?;
        Some((counter.group(), counter.unit(), counter.description()))
    };
    assert_eq!(wording("toy3", "draw"), Some(("Timing", Unit::Bytes, "Common.")));
    assert_eq!(wording("toy3", "compute"), None);
    assert_eq!(wording("toy4", "compute"), Some(("Memory", Unit::Items, "Special.")));
    assert_eq!(wording("toy5", "draw"), wording("toy3", "draw"));
}

#[test]
fn a_counter_that_a_newer_name_succeeds_keeps_its_own_wording_and_uuid() {
    let old = "generation: old\nvendor: acme\noffers: draw
defaults: { group: Timing, unit: cycles }
counters: { Old: { formula: 1, description: Old. } }";
    let successor = "glossary:
  New: { group: Memory, unit: bytes, description: New., renamed_from: [Oldest, Old] }";
    let facts = |keys: &str| {
        let counters = toy_with(&[keys]).by_generation("old", "draw").unwrap();
        let counter = counters.find_public("Old").unwrap();
        (counter.group(), counter.unit(), counter.uuid())
    };
    assert_eq!(facts(&format!("{successor}\n{old}")), facts(old));
}

#[test]
fn an_heir_keeps_the_errata_that_hold_on_it() {
    let definitions = toy_under(&[
        "generation: toy1
replace: { counters: Time }
counters:
  Time:
    errata:
      - { description: Everywhere. }
      - { description: On one API., apis: compute, kind: tool_formula }
      - { description: On one ASIC., asics: large }",
        "generation: toy2\nextends: toy1",
        "generation: toy3\nextends: toy1\noffers: draw",
        "generation: toy4\nextends: toy1\ncounters: { Time: { errata: [] } }",
    ]);
    let definitions = definitions.check().unwrap();
    let errata = |generation| -> Vec<_> {
        let counter = definitions.model().generation(generation).unwrap().counter("Time").unwrap();
        let errata = counter.errata.iter();
        errata.map(|erratum| (erratum.kind.name(), &erratum.apis[..], &erratum.asics[..])).collect()
    };
    let everywhere = ("value", &[0, 1][..], &[][..]);
    let on_compute = ("tool_formula", &[1][..], &[][..]);
    assert_eq!(errata("toy1"), [everywhere, on_compute, ("value", &[0, 1], &[1])]);
    assert_eq!(errata("toy2"), [everywhere, on_compute]);
    assert_eq!(errata("toy3"), [("value", &[0][..], &[][..])]);
    assert_eq!(errata("toy4"), []);
}

/// Returns the blocks of YAML in the manual that are whole files.
fn files_in_the_manual() -> Vec<String> {
    let manual = std::fs::read_to_string("../docs/definitions.md").unwrap().replace("\r\n", "\n");
    let blocks = manual.split("```").filter_map(|block| block.strip_prefix("yaml\n"));
    blocks.filter(|block| block.starts_with("format: 1")).map(str::to_owned).collect()
}

#[test]
fn the_manuals_first_example_is_a_whole_gpu() {
    let sources = Sources::new().text("manual.yaml", &files_in_the_manual()[0]);
    let catalog = sources.check().unwrap().leak_catalog();
    let counters = catalog.by_device(DeviceId::new(0xac3e, 0x100), "compute").unwrap();
    let core_busy = counters.find_public("CoreBusy").unwrap();
    assert_eq!(counters.evaluate(core_busy, &|_: Event| Some(&[1; 4][..])), Ok(100.0));
}

#[test]
fn the_manuals_further_examples_load_over_the_first() {
    let files = files_in_the_manual();
    assert!(files.len() > 1);
    let layers =
        files.iter().fold(Sources::new(), |sources, text| sources.text("manual.yaml", text));
    assert_eq!(layers.check().unwrap().warnings().to_string(), "");
}
