//! An invented second vendor, loaded beside the shipped ones: from its device id to its values.

use gpu_counters::plan::PlanOptions;
use gpu_counters::{Catalog, Collection, Counters, DeviceId, Event, Unit};
use gpu_counters_codegen::{GenerateOptions, Sources};

use crate::toy::{codes, file};

const ZETA: &str = include_str!("../data/second-vendor.yaml");
const ZETA_ID: u32 = 0x7e7a;

/// Puts further files into the layer of the shipped definitions, as a new vendor's folder would.
/// They come first, so that they move the index of every shipped constant.
fn shipped_with(files: &[&str]) -> Sources {
    let added = files.iter().map(|text| ("added.yaml", *text));
    Sources::new().texts(added.chain(gpu_counters_defs::FILES.iter().copied()))
}

fn catalog() -> Catalog {
    static CATALOG: std::sync::LazyLock<Catalog> = std::sync::LazyLock::new(|| {
        let definitions = shipped_with(&[ZETA]).check().unwrap();
        assert_eq!(definitions.warnings().to_string(), "");
        definitions.leak_catalog()
    });
    *CATALOG
}

fn zeta(raw_id: u64) -> Counters {
    catalog().by_device(DeviceId::platform(ZETA_ID, raw_id), "zeta_trace").unwrap()
}

#[test]
fn the_most_specific_mask_finds_the_device() {
    let tile_units = |raw_id| zeta(raw_id).constant("tile_units");
    assert_eq!([0x7212_0000, 0x7402_1000].map(tile_units), [Some(2); 2]);
    assert_eq!([0x7f12_0003, 0x0e00_0003_f000_0001].map(tile_units), [Some(4); 2]);
    // The second id has only the low half of a 64-bit id.
    for unknown in [0x7213_0000, 0xf000_0001] {
        assert!(catalog().by_device(DeviceId::platform(ZETA_ID, unknown), "zeta_trace").is_err());
    }
}

#[test]
fn all_counters_take_one_pass_and_give_their_values() {
    let counters = zeta(0x7002_0000);
    assert_eq!(counters.collection(), Collection::All);
    let plan = counters.plan(counters.public(), &PlanOptions::new()).unwrap();
    assert_eq!(plan.passes().len(), 1);

    let read = |event: Event| match event.name() {
        "CYCLES" => Some(&[600_u64][..]),
        "JOBS" => Some(&[3][..]),
        _ => Some(&[1, 2][..]),
    };
    let value_of = |counter| counters.evaluate(counter, &read).unwrap();
    let values: Vec<_> =
        counters.public().map(|counter| (counter.name(), value_of(counter))).collect();
    // The vendor's own groups come first, in its own order.
    assert_eq!(values, [("TileBytes", 6144.0), ("GPUTime", 600.0), ("JobTime", 20.0)]);
}

#[test]
fn a_name_that_amd_has_too_keeps_its_own_meaning() {
    let amd = catalog().by_generation("gfx11", "vulkan").unwrap();
    let mut zeta = zeta(0x7002_0000);
    let own_time = zeta.find_public("GPUTime").unwrap();
    assert_eq!(
        (own_time.unit(), own_time.description()),
        (Unit::Cycles, "Cycles of the front end.")
    );
    assert_ne!(own_time.uuid(), amd.find_public("GPUTime").unwrap().uuid());
    // Python's `uuid.uuid5` gives this for the vendor's namespace and the name.
    assert_eq!(own_time.uuid().to_string(), "37753a61-d537-53ab-8f51-668617c79093");

    // Only the vendor's `wave_size` can be 0, and only the vendor has `tile_units`.
    assert!(zeta.set_constant("wave_size", 0).is_ok());
    assert!(amd.clone().set_constant("wave_size", 0).is_err());
    assert!(amd.clone().set_constant("tile_units", 1).is_err());
}

/// Describes the public counters of a generation, each with its value on constant readings.
fn describe(catalog: Catalog, generation: &str, api: &str) -> Vec<String> {
    let counters = catalog.by_generation(generation, api).unwrap();
    let mut described = vec![format!("{:?}", Vec::from_iter(counters.constants()))];
    for counter in counters.public() {
        let value = counters.evaluate(counter, &|_: Event| Some(&[3_u64; 4096][..])).ok();
        let wording = (counter.group(), counter.unit(), counter.description());
        described.push(format!("{counter} {} {wording:?} {value:?}", counter.uuid()));
    }
    described
}

#[test]
fn the_shipped_counters_do_not_change() {
    for generation in Catalog::builtin().generations() {
        for api in generation.apis() {
            let alone = describe(Catalog::builtin(), generation.name(), api);
            assert_eq!(describe(catalog(), generation.name(), api), alone);
        }
    }
}

#[test]
fn an_erratum_shows_on_the_chips_that_have_it() {
    let errata = |counters: &Counters, name| -> Vec<_> {
        counters.errata(counters.find(name).unwrap()).map(|erratum| erratum.description()).collect()
    };
    let (small, large) = (zeta(0x7002_0000), zeta(0x7f02_0000));
    for name in ["TileBytes", "tile1_WRITES", "tile1_STORES"] {
        assert_eq!(errata(&small, name), ["It misses every flush."], "{name}");
        assert_eq!(errata(&large, name), [""; 0], "{name}");
    }
    assert_eq!(errata(&large, "JobTime"), ["The clock stops in sleep."]);
}

#[test]
fn another_vendor_sees_none_of_it_and_may_use_its_names() {
    let generation = "vendors: { omega: { id: 0x0e6a, name: Omega } }
generation: omega1
vendor: omega
offers: zeta_trace
counters: { TileBytes: { formula: tile_units, group: Tiles } }";
    let errors = shipped_with(&[ZETA, &file(generation)]).check().unwrap_err();
    assert_eq!(
        codes(&errors),
        ["missing-key", "missing-description", "unknown-constant", "unknown-group"]
    );

    let own_names = "belongs_to: omega
groups: Tiles
constants: { tile_units: { max: 99 } }
glossary: { TileBytes: { unit: items, description: Omega's. } }";
    let definitions = shipped_with(&[ZETA, &file(generation), &file(own_names)]).check().unwrap();
    let mut omega = definitions.leak_catalog().by_generation("omega1", "zeta_trace").unwrap();
    omega.set_constant("tile_units", 99).unwrap();
    let counter = omega.find_public("TileBytes").unwrap();
    assert_eq!(counter.description(), "Omega's.");
    assert_eq!(omega.evaluate(counter, &|_: Event| None::<&[u64]>), Ok(99.0));
    assert!(definitions.generate(&GenerateOptions::new().generations(["zeta1", "omega1"])).is_ok());
}
