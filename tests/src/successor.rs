//! A new generation takes only YAML: `data/invented` extends the Gfx12 of the first release.
//!
//! It lies over the frozen definitions, so that its names and ids cannot clash with later ones.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use gpu_counters::{Catalog, Counters, DeviceId, api, names};

use crate::toy::{first_release, repository, warnings_over_first_release};

static CATALOG: LazyLock<Catalog> = LazyLock::new(|| {
    let definitions =
        first_release().dir(repository().join("tests/data/invented")).check().unwrap();
    assert_eq!(warnings_over_first_release(&definitions), [""; 0]);
    definitions.leak_catalog()
});

fn invented(api: &str) -> Counters {
    CATALOG.by_device(DeviceId::new(0x1002, 0xfe99).with_revision(1), api).unwrap()
}

fn public_names(counters: &Counters) -> BTreeSet<&'static str> {
    counters.public().map(|counter| counter.name()).collect()
}

#[test]
fn it_has_the_counters_of_its_parent_but_for_the_stated_difference() {
    for api in CATALOG.generation("gfx12").unwrap().apis() {
        let mut expected = public_names(&CATALOG.by_generation("gfx12", api).unwrap());
        expected.remove("PcieBytes");
        assert!(expected.insert("NpuBusy"));
        assert_eq!(public_names(&invented(api)), expected, "{api}");
    }
}

#[test]
fn inherited_formulas_follow_its_helpers_and_blocks() {
    let counters = invented(api::DX12);
    let event = |name| counters.find_event(name).unwrap();
    let readings: [(_, &[u64]); 3] = [
        (event("TA_PERF_SEL_TA_BUSY"), &[10, 150, 20]),
        (event("NPU_ACTIVE"), &[20, 80]),
        (event("NPU_GPU_ACTIVE"), &[200, 190]),
    ];
    let value = |name| counters.evaluate(counters.find_public(name).unwrap(), &readings).unwrap();
    assert_eq!(value("TexUnitBusy"), 75.0);
    assert_eq!(value("NpuBusy"), 25.0);
    assert_eq!(counters.event_id(event("TA_PERF_SEL_TA_BUSY")), Ok(900));
    assert!(counters.get(names::TexUnitBusy).unwrap().is_streaming());
}

#[test]
fn its_topology_mixes_its_own_formula_with_inherited_ones() {
    let counters = invented(api::VULKAN);
    assert_eq!(counters.generation().name(), "gfx99");
    assert_eq!(counters.constant("simds"), Some(12));
    assert_eq!(counters.constant("wave_slots"), Some(12 * 16));
}
