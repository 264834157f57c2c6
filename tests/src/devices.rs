//! Devices whose topology no source gives, and devices that are refused.

use gpu_counters::{Catalog, DeviceId, LookupError, Match, api};
use gpu_counters_codegen::Sources;

use crate::toy::{TOY, file, toy_with};

const PROTOTYPE: DeviceId = DeviceId::new(0xac3e, 0x300);
const REFUSED: &str = "
generation: toy1
asics:
  prototype:
    unsupported: Nobody has listed its events.
    devices: [{ id: 0x300, added: true, name: Prototype }]";

#[test]
fn a_further_id_has_only_what_its_chip_agrees_on() {
    let amd = |device| DeviceId::new(0x1002, device);
    for (id, generation, arrays, compute_units) in [
        (amd(0x1435).with_revision(0xae), "gfx103", Some(1), Some(8)),
        (amd(0x163f).with_revision(0xae), "gfx103", Some(1), Some(8)),
        (amd(0x749f), "gfx11", Some(4), None),
        (amd(0x73a9), "gfx103", None, None),
        (amd(0x7590).with_revision(0xc1), "gfx12", Some(4), None),
    ] {
        let counters = Catalog::builtin().by_device(id, api::VULKAN).unwrap();
        assert_eq!(counters.generation().name(), generation, "{id}");
        assert_eq!(counters.constant("shader_arrays"), arrays, "{id}");
        assert_eq!(counters.constant("compute_units"), compute_units, "{id}");
    }
}

#[test]
fn a_further_revision_has_the_constants_of_an_unlisted_one() {
    for (device, revision) in [(0x73ff, 0xcf), (0x7590, 0xc1), (0x1681, 0x07), (0x6fdf, 0xe7)] {
        let [listed, unlisted] = [revision, 0x77].map(|revision| {
            let id = DeviceId::new(0x1002, device).with_revision(revision);
            Catalog::builtin().by_device(id, api::VULKAN).unwrap()
        });
        assert_eq!((listed.matched(), unlisted.matched()), (Match::Exact, Match::Device));
        assert_eq!(listed.constant("compute_units"), unlisted.constant("compute_units"));
        for (name, value) in unlisted.constants() {
            assert_eq!(listed.constant(name), Some(value), "{name} of {device:x}");
        }
    }
}

#[test]
fn an_unsupported_chip_is_refused_with_its_reason() {
    let catalog = toy_with(&[REFUSED]);
    let error = catalog.by_device(PROTOTYPE.with_revision(1), "draw").unwrap_err();
    let LookupError::UnsupportedDevice { reason, .. } = error else { panic!("{error}") };
    assert_eq!(reason, "Nobody has listed its events.");
    assert!(catalog.generation_of(PROTOTYPE).is_err());

    assert!(catalog.devices().all(|device| device.id() != PROTOTYPE));
    assert!(catalog.unsupported_devices().map(|device| device.id()).eq([PROTOTYPE]));
    // The refused ASIC states no clock, and the others still agree on theirs.
    assert_eq!(catalog.by_generation("toy1", "draw").unwrap().constant("hertz"), Some(1000));
}

#[test]
fn an_overlay_that_lists_a_refused_id_wins() {
    for asic in [
        "mine: { devices: [{ id: 0x300, name: Mine }] }",
        "mine: { devices: [{ id: 0x300, revisions: 1, name: Mine }] }",
        "prototype: { devices: [{ id: 0x300, name: Mine }] }",
    ] {
        let release = [("toy.yaml", TOY.to_owned()), ("refused.yaml", file(REFUSED))];
        let overlay = file(&format!("generation: toy1\nasics: {{ {asic} }}"));
        let sources = Sources::new().texts(release).text("own.yaml", overlay);
        let catalog = sources.check().unwrap().leak_catalog();
        for id in [PROTOTYPE, PROTOTYPE.with_revision(1), PROTOTYPE.with_revision(2)] {
            assert!(catalog.by_device(id, "draw").is_ok(), "{id} under {asic}");
        }
    }
}
