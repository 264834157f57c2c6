//! A generation with `chip_of` gives its APIs to the devices of one chip of another generation.

use gpu_counters::{Catalog, Counters, DeviceId, LookupError, Match};
use gpu_counters_codegen::{Definitions, Sources};

const FAMILY: &str = "
format: 1
vendors: { acme: { id: 7, name: Acme } }
apis: { draw: Draw, compute: Compute, video: Video }
groups: [All]
constants: { cores: { description: Cores. } }
glossary: { Cores: { group: All, unit: items, description: Cores. } }
generation: rocket
vendor: acme
offers: [draw]
counters: { Cores: cores }
asics:
  big_8: { chip: big, topology: { cores: 8 }, devices: [{ id: 1, revisions: [1], name: A }] }
  big_6:
    chip: big
    topology: { cores: 6 }
    devices: [{ id: 1, revisions: [2], name: B }, { id: 2, revisions: [1], name: C }]
  small:
    topology: { cores: 2 }
    devices: [{ id: 2, revisions: [2], name: D }, { id: 2, revisions: [3], name: E }]
  tiny: { topology: { cores: 1 }, devices: [{ id: 3, name: F }] }";

const CHIPS: &str = "
format: 1
generation: [big, small]
chip_of: rocket
vendor: acme
offers: [compute]
counters: { Cores: cores }";

fn sources(chips: &str) -> Sources {
    Sources::new().texts([("family.yaml", FAMILY), ("chips.yaml", chips)])
}

fn without_warnings(sources: Sources) -> Definitions {
    let definitions = sources.check().unwrap();
    assert_eq!(definitions.warnings().warning_count(), 0, "{}", definitions.warnings());
    definitions
}

fn catalog() -> Catalog {
    without_warnings(sources(CHIPS)).leak_catalog()
}

fn device(id: u32) -> DeviceId {
    DeviceId::new(7, id)
}

fn summary(found: Result<Counters, LookupError>) -> (&'static str, Match, Option<u64>) {
    let counters = found.unwrap();
    (counters.generation().name(), counters.matched(), counters.constant("cores"))
}

#[test]
fn a_device_gets_the_counters_of_its_chip_and_keeps_its_topology() {
    let catalog = catalog();
    let compute = |id| summary(catalog.by_device(id, "Compute"));
    assert_eq!(compute(device(1).with_revision(2)), ("big", Match::Exact, Some(6)));
    assert_eq!(compute(device(2).with_revision(3)), ("small", Match::Exact, Some(2)));
    assert_eq!(compute(device(1)), ("big", Match::Device, None));
    let by_name = catalog.by_generation("small", "compute");
    assert_eq!(summary(by_name), ("small", Match::Generation, Some(2)));
}

#[test]
fn the_family_keeps_its_devices_and_its_apis() {
    let catalog = catalog();
    assert_eq!(catalog.devices().count(), 6);
    assert_eq!(catalog.generation_of(device(1)).unwrap().name(), "rocket");
    assert_eq!(summary(catalog.by_device(device(3), "draw")), ("rocket", Match::Device, Some(1)));
    let error = catalog.by_device(device(1), "video").unwrap_err();
    assert!(matches!(error, LookupError::ApiNotOffered { .. }), "{error}");
    let families = Vec::from_iter(catalog.generations().map(|generation| generation.chip_of()));
    assert_eq!(families, [None, Some("rocket"), Some("rocket")]);
}

#[test]
fn a_lookup_that_leaves_several_chips_says_so_and_knows_no_topology() {
    let catalog = catalog();
    let by_family = catalog.by_generation("rocket", "compute");
    assert_eq!(summary(by_family), ("big", Match::AssumedChip, None));
    let of_two_chips = catalog.by_device(device(2), "compute");
    assert_eq!(summary(of_two_chips), ("small", Match::AssumedChip, None));
}

#[test]
fn a_chip_without_a_generation_is_refused_until_an_overlay_gives_it_one() {
    let error = catalog().by_device(device(3), "compute").unwrap_err();
    assert_eq!(error.to_string(), "no counters of the API compute are defined for the chip tiny");

    let overlay = "format: 1\ngeneration: tiny\nextends: small\nchip_of: rocket";
    let catalog = without_warnings(sources(CHIPS).text("tiny.yaml", overlay)).leak_catalog();
    assert_eq!(summary(catalog.by_device(device(3), "compute")), ("tiny", Match::Device, Some(1)));
}

#[test]
fn an_overlay_may_take_a_chips_devices_away() {
    let overlay = "format: 1\ngeneration: rocket\nreplace: { devices: [2] }
asics: { mine: { topology: { cores: 3 }, devices: [{ id: 2, name: Mine }] } }";
    let catalog = without_warnings(sources(CHIPS).text("mine.yaml", overlay)).leak_catalog();
    let error = catalog.by_device(device(2), "compute").unwrap_err();
    assert!(matches!(error, LookupError::ChipLacksApi { chip: "mine", .. }), "{error}");
}

#[test]
fn a_misspelt_family_or_chip_is_reported() {
    let errors = sources(&CHIPS.replace("rocket", "rockit")).check().unwrap_err().to_string();
    assert!(errors.contains("unknown generation `rockit`"), "{errors}");

    let definitions = sources(&CHIPS.replace("small", "smal")).check().unwrap();
    let warnings = definitions.warnings().to_string();
    assert!(warnings.contains("rocket has no supported device of the chip `smal`"), "{warnings}");
}
