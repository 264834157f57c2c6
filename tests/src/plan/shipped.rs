//! Plans on AMD's tables.
//!
//! Tests that expect a number of passes use the frozen catalog of release 0.1.0, because an edit to
//! the definitions may rightly change that number. On today's catalog, plans only have to be valid.

use std::sync::LazyLock;

use gpu_counters::plan::{PlanOptions, Request};
use gpu_counters::{Catalog, Collection, Counters, DeviceId, Generation};
use gpu_counters_codegen::Sources;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use super::rig::{pass_sizes, requests, seeded};
use super::rules::Rules;
use super::validator::Validator;

/// The cap of GPUPerfAPI's scheduler.
const GPUPERFAPI_CAP: u32 = 120;

static FROZEN: LazyLock<Catalog> = LazyLock::new(|| {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/compat/releases/0.1.0/catalog");
    Sources::new().dir(folder).check().unwrap().leak_catalog()
});

/// A selection from `cases.txt`.
struct Case {
    name: String,
    counters: Counters,
    requests: Vec<Request>,
    fewest_passes: usize,
    gpuperfapi_passes: usize,
}

impl Case {
    fn parse(line: &str) -> Self {
        let fields: Vec<_> = line.splitn(5, ' ').collect();
        let [device, api, fewest_passes, gpuperfapi_passes, names] = fields[..] else {
            panic!("a case has five fields: {line}");
        };
        let counters = frozen_device(device, api);
        let requests = if names == "*" { discrete(&counters) } else { requests(&counters, names) };
        Self {
            name: format!("{device} {api}, {} counters", requests.len()),
            counters,
            requests,
            fewest_passes: fewest_passes.parse().unwrap(),
            gpuperfapi_passes: gpuperfapi_passes.parse().unwrap(),
        }
    }
}

fn cases() -> Vec<Case> {
    // An indented line continues the case before it.
    let text = include_str!("cases.txt").replace("\n  ", " ");
    let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let cases: Vec<_> = lines.map(Case::parse).collect();
    assert_eq!(cases.len(), 55, "docs/planning.md states the number of cases");
    cases
}

/// Looks up `vendor:device:revision` in the frozen catalog.
fn frozen_device(pci_id: &str, api: &str) -> Counters {
    let parts = pci_id.split(':').map(|part| u32::from_str_radix(part, 16).unwrap());
    let [vendor, device, revision] = Vec::from_iter(parts)[..] else { panic!("no id: {pci_id}") };
    let id = DeviceId::new(vendor, device).with_revision(revision as u8);
    FROZEN.by_device(id, api).unwrap()
}

fn discrete(counters: &Counters) -> Vec<Request> {
    counters.public().filter(|counter| counter.is_discrete()).map(Request::from).collect()
}

/// Returns the counters of one device for each generation and API that has a suitable device.
fn tables(catalog: Catalog) -> Vec<Counters> {
    let mut tables = Vec::new();
    for generation in catalog.generations().filter(|own| own.collection() == Collection::Slots) {
        tables.extend(generation.apis().filter_map(|api| known_device(catalog, generation, api)));
    }
    assert!(!tables.is_empty());
    tables
}

/// Finds a device of the generation whose topology is known well enough to validate a plan.
fn known_device(catalog: Catalog, generation: Generation, api: &str) -> Option<Counters> {
    let mut devices =
        generation.devices().map(|device| catalog.by_device(device.id(), api).unwrap());
    devices.find(|counters| counters.hardware().is_ok() && counters.staged_event_limit().is_ok())
}

fn validator(counters: &Counters) -> Validator<'_> {
    Validator { counters, rules: Rules::default() }
}

#[test]
fn reaches_and_proves_the_fewest_known_passes() {
    for Case { name, counters, requests, fewest_passes, .. } in cases() {
        let plan = validator(&counters).plan(&requests);
        assert_eq!(plan.passes().len(), fewest_passes, "{name}");
        assert_eq!(plan.lower_bound(), fewest_passes, "{name}");
    }
}

#[test]
fn needs_no_more_passes_than_gpuperfapi_under_its_cap() {
    for Case { name, counters, requests, gpuperfapi_passes, .. } in cases() {
        let plan = counters.plan(&requests, &PlanOptions::new().soft_cap(GPUPERFAPI_CAP)).unwrap();
        validator(&counters).check(&requests, &plan);
        assert!(plan.passes().len() <= gpuperfapi_passes, "{name}: {}", plan.passes().len());

        // A soft cap rises to the largest pass that one counter needs by itself.
        let plan_alone = |request| counters.plan([request], &PlanOptions::new()).unwrap();
        let sizes_alone = requests.iter().flat_map(|request| pass_sizes(&plan_alone(request)));
        let cap = sizes_alone.fold(GPUPERFAPI_CAP as usize, usize::max);
        assert!(pass_sizes(&plan).iter().all(|&size| size <= cap), "{name}");
    }
}

#[test]
fn every_frozen_table_plans_all_its_counters_at_the_bound() {
    for counters in tables(*FROZEN) {
        let plan = validator(&counters).plan(&discrete(&counters));
        assert_eq!(plan.passes().len(), plan.lower_bound(), "{counters:?}");
    }
}

#[test]
fn plans_every_hardware_counter_at_the_bound() {
    let counters = frozen_device("1002:744c:c8", "vulkan");
    let requests: Vec<_> = counters.hardware().unwrap().map(Request::from).collect();
    let plan = validator(&counters).plan(&requests);
    assert_eq!(plan.passes().len(), plan.lower_bound());
}

#[test]
fn every_shipped_table_plans_all_its_counters() {
    for counters in tables(Catalog::builtin()) {
        validator(&counters).plan(&discrete(&counters));
    }
}

#[test]
fn streams_every_streaming_counter() {
    let mut tables = tables(Catalog::builtin());
    tables.retain(Counters::can_stream);
    assert!(!tables.is_empty());
    for counters in tables {
        let streaming = counters.public().filter(|counter| counter.is_streaming());
        let requests: Vec<_> = streaming.map(Request::from).collect();
        let plan = counters.plan(&requests, &PlanOptions::new().streaming(true)).unwrap();
        let rules = Rules { streaming: true, ..Rules::default() };
        Validator { counters: &counters, rules }.check(&requests, &plan);
        assert!(plan.is_streaming());
    }
}

static FROZEN_TABLES: LazyLock<Vec<Counters>> = LazyLock::new(|| tables(*FROZEN));

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn random_mixes_of_public_and_hardware_counters_are_valid(
        table: Index,
        public_picks in vec(any::<Index>(), 0..25),
        hardware_picks in vec(any::<Index>(), 0..25),
        cap in proptest::option::of(50..400u32),
        separate_modes: bool,
        slots_per_instance: bool,
    ) {
        let counters = table.get(&FROZEN_TABLES);
        let public = discrete(counters);
        let hardware: Vec<_> = counters.hardware().unwrap().map(Request::from).collect();
        let mut requests: Vec<_> = public_picks.iter().map(|pick| *pick.get(&public)).collect();
        requests.extend(hardware_picks.iter().map(|pick| pick.get(&hardware)));

        let rules = Rules { cap, separate_modes, slots_per_instance, streaming: false };
        let plan = counters.plan(&requests, &rules.options().search_steps(20_000)).unwrap();
        Validator { counters, rules }.check(&requests, &plan);
    }
}
