//! Plans on the shipped tables.

use gpu_counters::plan::{PlanOptions, Request};
use gpu_counters::{Catalog, Counters, DeviceId};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use super::requests;
use super::validator::{Rules, Validator};

/// The cap of GPUPerfAPI's scheduler.
const GPUPERFAPI_CAP: u32 = 120;

struct Case {
    name: String,
    counters: Counters,
    requests: Vec<Request>,
    best: usize,
    gpuperfapi: usize,
}

fn cases() -> Vec<Case> {
    let text = include_str!("cases.txt").replace("\n  ", " ");
    let case = |line: &str| {
        let [device, api, best, gpuperfapi, names] = Vec::from_iter(line.splitn(5, ' '))[..] else {
            panic!("a case has five fields: {line}");
        };
        let counters = on_device(device, api);
        let requests = if names == "*" { discrete(&counters) } else { requests(&counters, names) };
        let name = format!("{device} {api}, {} counters", requests.len());
        let [best, gpuperfapi] = [best, gpuperfapi].map(|count| count.parse().unwrap());
        Case { name, counters, requests, best, gpuperfapi }
    };
    let cases =
        Vec::from_iter(text.lines().filter(|it| !it.is_empty() && !it.starts_with('#')).map(case));
    assert_eq!(cases.len(), 55);
    cases
}

fn on_device(pci: &str, api: &str) -> Counters {
    let id = Vec::from_iter(pci.split(':').map(|part| u32::from_str_radix(part, 16).unwrap()));
    let id = DeviceId::new(id[0], id[1]).with_revision(id[2] as u8);
    Catalog::builtin().by_device(id, api).unwrap()
}

fn discrete(counters: &Counters) -> Vec<Request> {
    counters.public().filter(|counter| counter.is_discrete()).map(Request::from).collect()
}

/// One device of each generation whose topology is known, through each API.
fn tables() -> Vec<Counters> {
    let catalog = Catalog::builtin();
    let through_apis = |generation: gpu_counters::Generation| {
        generation.apis().map(move |api| {
            let mut each = generation.devices().map(|it| catalog.by_device(it.id(), api).unwrap());
            each.find(|counters| counters.hardware().is_ok()).unwrap()
        })
    };
    catalog.generations().flat_map(through_apis).collect()
}

#[test]
fn reaches_and_proves_the_fewest_known_passes() {
    for Case { name, counters, requests, best, .. } in cases() {
        let plan = Validator { counters: &counters, rules: Rules::default() }.plan(&requests);
        assert_eq!((plan.passes().len(), plan.lower_bound()), (best, best), "{name}");
    }
}

#[test]
fn needs_no_more_passes_than_gpuperfapi_under_its_cap() {
    for Case { name, counters, requests, gpuperfapi, .. } in cases() {
        let plan = counters.plan(&requests, &PlanOptions::new().soft_cap(GPUPERFAPI_CAP)).unwrap();
        Validator { counters: &counters, rules: Rules::default() }.check(&requests, &plan);
        assert!(plan.passes().len() <= gpuperfapi, "{name}: {}", plan.passes().len());

        let largest = |plan: &gpu_counters::plan::Plan| {
            plan.passes().iter().map(|pass| pass.hardware_counters().unwrap()).max().unwrap()
        };
        let alone = |request| largest(&counters.plan([request], &PlanOptions::new()).unwrap());
        let cap = requests.iter().map(alone).fold(GPUPERFAPI_CAP as usize, usize::max);
        assert!(largest(&plan) <= cap, "{name}");
    }
}

#[test]
fn every_table_plans_all_its_counters_at_the_bound() {
    for counters in tables() {
        let validator = Validator { counters: &counters, rules: Rules::default() };
        let plan = validator.plan(&discrete(&counters));
        assert_eq!(plan.passes().len(), plan.lower_bound(), "{counters:?}");
    }
}

#[test]
fn plans_every_hardware_counter() {
    let counters = on_device("1002:744c:c8", "vulkan");
    let requests = Vec::from_iter(counters.hardware().unwrap().map(Request::from));
    let plan = Validator { counters: &counters, rules: Rules::default() }.plan(&requests);
    assert_eq!(plan.passes().len(), plan.lower_bound());
}

#[test]
fn streams_every_streaming_counter() {
    let streaming = Vec::from_iter(tables().into_iter().filter(Counters::can_stream));
    assert!(!streaming.is_empty());
    for counters in streaming {
        let requests = counters.public().filter(|counter| counter.is_streaming());
        let requests = Vec::from_iter(requests.map(Request::from));
        let plan = counters.plan(&requests, &PlanOptions::new().streaming(true)).unwrap();
        let rules = Rules { streaming: true, ..Rules::default() };
        Validator { counters: &counters, rules }.check(&requests, &plan);
        assert!(plan.is_streaming());
    }
}

#[test]
fn random_mixes_of_public_and_hardware_counters_are_valid() {
    let tables = tables();
    let rng_seed = RngSeed::Fixed(5);
    let config =
        ProptestConfig { cases: 60, rng_seed, failure_persistence: None, ..Default::default() };
    let picks = || proptest::collection::vec(any::<Index>(), 0..25);
    let rules = (proptest::option::of(50..400u32), any::<bool>());
    proptest!(config, |(table: Index, public in picks(), hardware in picks(), (cap, flag) in rules)| {
        let counters = table.get(&tables);
        let all_public = discrete(counters);
        let all_hardware = Vec::from_iter(counters.hardware().unwrap());
        let hardware = hardware.iter().map(|index| Request::from(index.get(&all_hardware)));
        let requests = Vec::from_iter(public.iter().map(|it| *it.get(&all_public)).chain(hardware));
        let rules = Rules { cap, separate_modes: flag, slots_per_instance: flag, streaming: false };
        let plan = counters.plan(&requests, &rules.options().search_steps(20_000)).unwrap();
        Validator { counters, rules }.check(&requests, &plan);
    });
}
