//! Finding counters: by device, by generation, by name and by UUID.

use gpu_counters::{AnyCounter, Catalog, DeviceId, LookupError, Match, TopologyError, api, names};

use crate::names::fullest_table;
use crate::toy::toy_with;

const TOY_100: DeviceId = DeviceId::new(0xac3e, 0x100);

fn refusal_of_device(vendor: u32, device: u32) -> LookupError {
    Catalog::builtin().by_device(DeviceId::new(vendor, device), api::OPENGL).unwrap_err()
}

fn refusal_of_generation(name: &str, api: &str) -> LookupError {
    Catalog::builtin().by_generation(name, api).unwrap_err()
}

#[test]
fn an_unknown_device_is_named() {
    for (vendor, device) in [(0x1002, 0xffff), (0x1234, 0x6798)] {
        let error = refusal_of_device(vendor, device);
        let LookupError::UnknownDevice { id, .. } = error else { panic!("{error}") };
        assert_eq!(id, DeviceId::new(vendor, device));
    }
}

#[test]
fn a_vendor_without_generations_is_not_supported() {
    let error = refusal_of_generation("nvidia", api::OPENGL);
    let LookupError::UnsupportedHardware { vendor, .. } = error else { panic!("{error}") };
    assert_eq!(vendor, "NVIDIA");
    assert_eq!(refusal_of_device(0x10de, 0x6798), error);
}

#[test]
fn a_wrong_generation_or_api_has_its_own_error() {
    assert_eq!(refusal_of_generation("amd", api::OPENGL), LookupError::UnknownGeneration);
    assert_eq!(refusal_of_generation("gfx9", "no_such_api"), LookupError::UnknownApi);
    let error = refusal_of_generation("gfx6", api::VULKAN);
    assert!(matches!(error, LookupError::ApiNotOffered { api: "vulkan", .. }), "{error}");
}

#[test]
fn only_what_the_candidates_agree_on_is_known() {
    let catalog = toy_with(&[]);
    for (id, matched, cores, variant) in [
        (TOY_100.with_revision(0), Match::Exact, Some(2), Some("default")),
        (TOY_100.with_revision(2), Match::Exact, Some(4), Some("late")),
        (TOY_100.with_revision(9), Match::Device, None, None),
        (TOY_100, Match::Device, None, None),
        (DeviceId::new(0xac3e, 0x200).with_revision(9), Match::Device, Some(4), Some("late")),
    ] {
        let counters = catalog.by_device(id, "draw").unwrap();
        assert_eq!(
            (counters.matched(), counters.constant("cores"), counters.variant()),
            (matched, cores, variant)
        );
        assert_eq!(counters.constant("lanes"), cores.map(|cores| cores * 8));
        assert_eq!(counters.constant("hertz"), Some(1000));
    }
}

#[test]
fn an_event_on_which_variants_disagree_needs_the_variant() {
    let mut counters = toy_with(&[]).by_generation("toy1", "draw").unwrap();
    let [busy, waves] =
        ["CORE_PIXEL_BUSY", "CORE_WAVES"].map(|name| counters.find_event(name).unwrap());
    assert_eq!(counters.event_id(waves), Ok(8));
    assert!(matches!(counters.event_id(busy), Err(TopologyError::VariantNeeded { .. })));
    for (variant, id) in [("late", 9), ("default", 7)] {
        counters.set_variant(variant).unwrap();
        assert_eq!(counters.event_id(busy), Ok(id));
    }
}

#[test]
fn every_shipped_name_finds_its_own_counter() {
    for generation in Catalog::builtin().generations() {
        for api in generation.apis() {
            let (_, counters) = fullest_table(generation, api);
            let public = counters.public().map(AnyCounter::from);
            let hardware = counters.hardware().into_iter().flatten().map(AnyCounter::from);
            for counter in public.chain(hardware) {
                let found = counters.find(&counter.to_string());
                assert_eq!(found, Some(counter), "{generation} {api}");
            }
        }
    }
}

#[test]
fn a_hardware_name_must_be_one_that_is_listed() {
    let counters = toy_with(&[]).by_generation("toy1", "draw").unwrap();
    let found = |name| Some(counters.find(name)?.to_string());
    for (name, listed) in
        [("l27_hit", "L27_HIT"), ("CORE3_WARPS", "CORE3_WAVES"), ("clock_ticks", "CLOCK_TICKS")]
    {
        assert_eq!(found(name).as_deref(), Some(listed));
    }
    for name in [
        "",
        "L28_HIT",
        "L2_HIT",
        "L207_HIT",
        "CLOCK0_TICKS",
        "CORE99999999999_BUSY",
        "CORE1_BUSY ",
        "7",
    ] {
        assert_eq!(found(name), None, "{name}");
    }
}

#[test]
fn the_exact_name_wins_and_an_ambiguous_one_finds_nothing() {
    let twin = "
generation: toy1
counters:
  CACHEHit: { formula: 1, group: Memory, unit: items, description: One. }";
    let counters = toy_with(&[twin]).by_generation("toy1", "draw").unwrap();
    let found = |name| Some(counters.find_public(name)?.name());
    assert_eq!(
        ["CacheHit", "CACHEHit", "cachehit", "corebusy"].map(found),
        [Some("CacheHit"), Some("CACHEHit"), None, Some("CoreBusy")]
    );
}

#[test]
fn a_uuid_follows_the_first_name_on_every_generation() {
    // This is version 5 of the name in the project's namespace, as another implementation gives it.
    let expected = "bad62621-37ca-584a-910b-5c6be7a0baad";
    for generation in ["gfx6", "gfx12"] {
        let counters = Catalog::builtin().by_generation(generation, api::OPENGL).unwrap();
        let counter = counters.get(names::GPUBusy).unwrap();
        assert_eq!(counter.uuid().to_string(), expected);
        assert_eq!(counters.find_uuid(counter.uuid()), Some(counter));
    }
    let counters = toy_with(&[]).by_generation("toy1", "draw").unwrap();
    let renamed = counters.find_public("ShaderBusy").unwrap();
    assert_eq!(renamed.name(), "CoreBusy");
    assert_eq!(renamed.uuid().to_string(), "50b23184-a7f1-5225-ae13-590d0b61a6a7");
}
