//! What `extends` and overlays carry over, and what they do not.

use gpu_counters::{Catalog, DeviceId, Event, Unit};

use crate::toy::toy_with;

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
        ["toy1", "toy2", "toy3"].map(|it| value(catalog, it, "Mine")),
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
fn the_manuals_first_example_is_a_whole_gpu() {
    let manual = std::fs::read_to_string("../docs/definitions.md").unwrap().replace("\r\n", "\n");
    let example = manual.split("```").nth(1).unwrap().strip_prefix("yaml\n").unwrap();
    let definitions =
        gpu_counters_codegen::Sources::new().text("manual.yaml", example).check().unwrap();
    assert_eq!(value_of_rocket(definitions.leak_catalog()), 100.0);
}

fn value_of_rocket(catalog: Catalog) -> f64 {
    let counters = catalog.by_device(DeviceId::new(0xac3e, 0x100), "compute").unwrap();
    counters
        .evaluate(counters.find_public("CoreBusy").unwrap(), &|_: Event| Some(&[1; 4][..]))
        .unwrap()
}
