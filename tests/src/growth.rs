//! An overlay keeps its values while the catalog under it grows.
//!
//! Each test has a fixed overlay over the invented GPU, and a later "release" of that GPU which
//! takes one of the overlay's names. The overlay's counters must not change. The release's own
//! counters must keep their values too, or be left out: they must never read the overlay's things.

use std::collections::BTreeMap;

use gpu_counters::{AnyCounter, Catalog, Counters, DeviceId, Event};
use gpu_counters_codegen::{Definitions, Sources};

use crate::toy::{TOY, codes, file};

/// The keys that a counter needs beside its formula.
const WORDING: &str = "group: Timing, unit: items, description: Text.";

/// The invented GPU with further files in its layer.
fn release(additions: &[&str]) -> Sources {
    let added = additions.iter().map(|keys| ("added.yaml", file(keys)));
    Sources::new().texts([("toy.yaml", TOY.to_owned())].into_iter().chain(added))
}

fn under(overlay: &str, release: Sources) -> Definitions {
    release.text("overlay.yaml", file(overlay)).check().unwrap()
}

fn counters_of(catalog: Catalog, device: u32) -> Counters {
    catalog.by_device(DeviceId::new(0xac3e, device).with_revision(0), "draw").unwrap()
}

/// Describes every public counter of a device. Each reading is its event's id plus one, so a
/// counter that reads another event gets another value.
fn describe(catalog: Catalog, device: u32) -> BTreeMap<&'static str, String> {
    let counters = counters_of(catalog, device);
    let readings_by_id: Vec<[u64; 64]> = (1..100).map(|reading| [reading; 64]).collect();
    let read = |event: Event| Some(&readings_by_id[counters.event_id(event).unwrap() as usize][..]);
    let mut described = BTreeMap::new();
    for counter in counters.public() {
        let value = counters.evaluate(counter, &read).unwrap();
        let facts = (counter.unit(), counter.group(), counter.description(), counter.uuid());
        described.insert(counter.name(), format!("{value} {facts:?} {}", counter.is_streaming()));
    }
    described
}

/// What became of the release under the overlay.
struct Outcome {
    catalog: Catalog,
    warnings: Vec<String>,
    /// The release's counters that are left out.
    lost: Vec<&'static str>,
}

/// Checks the two rules of this module on the device 0x200.
fn grow(overlay: &str, additions: &[&str]) -> Outcome {
    let before = under(overlay, release(&[]));
    assert_eq!(before.warnings().to_string(), "");
    let after = under(overlay, release(additions));
    let mut counters_after = describe(after.leak_catalog(), 0x200);
    for (name, described) in describe(before.leak_catalog(), 0x200) {
        assert_eq!(counters_after.remove(name), Some(described), "{name}");
    }
    let mut released = describe(release(additions).check().unwrap().leak_catalog(), 0x200);
    for (name, described) in counters_after {
        assert_eq!(released.remove(name), Some(described), "{name}");
    }
    let catalog = after.leak_catalog();
    let counters = counters_of(catalog, 0x200);
    let lost = released.into_keys().filter(|name| counters.find_public(name).is_none()).collect();
    Outcome { catalog, warnings: codes(after.warnings()), lost }
}

#[test]
fn an_own_counter_wins_and_takes_no_key_of_the_shipped_one() {
    let overlay = format!(
        "generation: toy1
defaults: {{ group: Timing, unit: ratio }}
counters:
  Misses: {{ formula: max(L2.MISS), description: Mine. }}
  Twice: {{ formula: 2 * Misses, {WORDING} }}"
    );
    let shipped = format!(
        "generation: toy1
glossary: {{ Misses: {{ group: Memory, unit: bytes, description: Theirs. }} }}
counters:
  Misses: {{ formula: sum(L2.MISS), streaming: true }}
  Tenfold: {{ formula: 10 * Misses, {WORDING} }}"
    );
    let outcome = grow(&overlay, &[&shipped]);
    assert_eq!((outcome.warnings, outcome.lost), (vec!["implicit-replace".to_owned()], vec![]));
}

#[test]
fn an_own_name_wins_over_a_shipped_helper_counter_or_constant() {
    let reader = |name| format!("{name}: {{ formula: shared + 1, {WORDING} }}");
    let as_helper = |value, name| {
        format!(
            "generation: toy1\nhelpers: {{ shared: {value} }}\ncounters: {{ {} }}",
            reader(name)
        )
    };
    let as_counter = |value, name| {
        let shared = format!("shared: {{ formula: {value}, {WORDING} }}");
        format!("generation: toy1\ncounters: {{ {shared}, {} }}", reader(name))
    };
    let as_constant = |value, name| {
        let constant = format!("constants: {{ shared: {{}} }}\ntopology: {{ shared: {value} }}");
        format!("{constant}\ngeneration: toy1\ncounters: {{ {} }}", reader(name))
    };
    for overlay in [as_helper(3, "Mine"), as_counter(3, "Mine"), as_constant(3, "Mine")] {
        for shipped in [as_helper(50, "Theirs"), as_counter(50, "Theirs")] {
            let outcome = grow(&overlay, &[&shipped]);
            assert!(!outcome.lost.contains(&"Theirs") && !outcome.warnings.is_empty(), "{overlay}");
        }
    }
    // A constant cannot go on under another name, so its readers are left out.
    assert_eq!(grow(&as_helper(3, "Mine"), &[&as_constant(50, "Theirs")]).lost, ["Theirs"]);
}

#[test]
fn an_own_counter_wins_over_one_that_a_shipped_rule_makes() {
    let overlay = "generation: toy1
defaults: { group: Timing, unit: ratio }
counters: { HIT_sum: { formula: 5, description: Mine. } }";
    let shipped = format!(
        "generation: toy1
counter_rules: {{ sums: {{ name: '{{event}}_sum', reduce: sum, blocks: L2, {WORDING} }} }}
counters: {{ Both: {{ formula: HIT_sum + MISS_sum, {WORDING} }} }}"
    );
    assert_eq!(grow(overlay, &[&shipped]).lost, [""; 0]);
}

#[test]
fn an_own_counter_wins_over_a_shipped_counters_former_name() {
    let overlay = format!("generation: toy1\ncounters: {{ Mine: {{ formula: 1, {WORDING} }} }}");
    let shipped = format!(
        "generation: toy1\ncounters: {{ Theirs: {{ formula: 2, renamed_from: Mine, {WORDING} }} }}"
    );
    assert_eq!(grow(&overlay, &[&shipped]).lost, ["Theirs"]);
}

#[test]
fn an_own_glossary_entry_stays_with_the_own_counter() {
    let overlay =
        format!("glossary: {{ New: {{ {WORDING} }} }}\ngeneration: toy1\ncounters: {{ New: 1 }}");
    let shipped =
        "glossary: { New: { group: Memory, unit: bytes, description: Theirs., renamed_from: Old } }
generation: toy2
extends: toy1
counters: { New: 2 }";
    let catalog = grow(&overlay, &[shipped]).catalog;
    let theirs = catalog.by_generation("toy2", "draw").unwrap().find_public("New").unwrap();
    assert_eq!(theirs.description(), "Theirs.");
}

fn with_event(event: &str, counter: &str) -> String {
    let (name, _) = event.split_once(':').unwrap();
    format!(
        "generation: toy1
blocks: {{ L2: {{ events: {{ {event} }} }} }}
counters: {{ {counter}: {{ formula: sum(L2.{name}), {WORDING} }} }}"
    )
}

#[test]
fn an_own_event_may_be_shipped_with_the_same_id() {
    let shipped = with_event("EVICT: 20", "Theirs");
    let repeated = grow(&with_event("EVICT: 20", "Mine"), &[&shipped]);
    assert_eq!((repeated.warnings, repeated.lost), (vec![], vec![]));
    let described = grow(&with_event("EVICT: { id: 20, description: Mine. }", "Mine"), &[&shipped]);
    assert_eq!(described.lost, [""; 0]);
    let event = counters_of(described.catalog, 0x200).find_event("L2_EVICT").unwrap();
    assert_eq!(event.description(), Some("Mine."));
}

#[test]
fn an_own_events_id_may_be_shipped_under_another_name() {
    let outcome = grow(&with_event("EVICT: 20", "Mine"), &[&with_event("SPILL: 20", "Theirs")]);
    assert_eq!((outcome.warnings, outcome.lost), (vec![], vec![]));
}

#[test]
fn an_own_event_wins_over_a_shipped_one_with_another_id() {
    let shipped = format!(
        "generation: toy1
blocks:
  L2: {{ events: {{ EVICT: {{ id: 30, aliases: OUST }}, SPILL: {{ same_as: EVICT }}, FILL: 31 }} }}
variants: {{ late: {{ L2: {{ EVICT: 32 }} }} }}
helpers: {{ evictions: sum(L2.OUST) }}
counter_rules: {{ peaks: {{ name: '{{event}}_max', reduce: max, events: L2.EVICT, {WORDING} }} }}
defaults: {{ group: Timing, unit: items }}
counters:
  ThroughHelper: {{ formula: evictions, description: Text. }}
  ThroughRule: {{ formula: EVICT_max, description: Text. }}
  ThroughSecondName: {{ formula: sum(L2.SPILL), description: Text. }}
  Unrelated: {{ formula: sum(L2.FILL), description: Text. }}"
    );
    let outcome = grow(&with_event("EVICT: 20", "Mine"), &[&shipped]);
    assert_eq!(outcome.lost, ["EVICT_max", "ThroughHelper", "ThroughRule", "ThroughSecondName"]);
    assert_eq!(outcome.warnings, ["implicit-replace", "lost-event"]);
}

#[test]
fn an_own_block_wins() {
    let overlay = format!(
        "generation: toy1
blocks: {{ BUS: {{ instances: 2, slots: 1, events: {{ READS: 4 }} }} }}
counters: {{ Mine: {{ formula: sum(BUS.READS), {WORDING} }} }}"
    );
    let shipped = format!(
        "generation: toy1
blocks: {{ BUS: {{ instances: 1, slots: 4, stages: pixel, events: {{ READS: 5, WRITES: 4 }} }} }}
variants: {{ late: {{ BUS: {{ READS: 6 }} }} }}
registers: {{ blocks: {{ BUS: {{ slots: [{{ select: 0x10, low: 0x14 }}] }} }} }}
counter_rules: {{ sums: {{ name: '{{event}}_sum', reduce: sum, blocks: [BUS, L2], {WORDING} }} }}
counters: {{ Staged: {{ formula: BUS_PIXEL.WRITES, {WORDING} }} }}"
    );
    let outcome = grow(&overlay, &[&shipped]);
    assert_eq!(outcome.lost, ["READS_sum", "Staged", "WRITES_sum"]);
    let counters = counters_of(outcome.catalog, 0x200);
    assert_eq!((counters.block("BUS_PIXEL"), counters.find_event("BUS_WRITES")), (None, None));
}

#[test]
fn an_own_counter_and_a_shipped_event_may_have_one_name() {
    let counter =
        format!("generation: toy1\ncounters: {{ CLOCK_IDLE: {{ formula: 5, {WORDING} }} }}");
    let event = "generation: toy1\nblocks: { CLOCK: { events: { IDLE: 9 } } }";
    let found = |outcome: Outcome| counters_of(outcome.catalog, 0x200).find("CLOCK_IDLE").unwrap();
    assert!(matches!(found(grow(&counter, &[event])), AnyCounter::Public(_)));
    assert!(matches!(found(grow(event, &[&counter])), AnyCounter::Hardware(_)));
}

#[test]
fn an_own_constant_keeps_its_bounds() {
    let overlay = format!(
        "constants: {{ banks: {{ max: 64 }} }}
generation: toy1
topology: {{ banks: 40 }}
counters: {{ Mine: {{ formula: banks, {WORDING} }} }}"
    );
    let shipped = "constants: { banks: { max: 8 } }\ngeneration: toy1\ntopology: { banks: 2 }";
    assert_eq!(grow(&overlay, &[shipped]).warnings, ["duplicate-name", "implicit-replace"]);
}

#[test]
fn an_own_device_wins_in_whichever_generation_it_is_shipped() {
    let asic = |name, cores, device: &str| {
        format!(
            "asics: {{ {name}: {{ topology: {{ cores: {cores}, hertz: 1 }}, devices: [{device}] }} }}"
        )
    };
    let overlay = format!("generation: toy1\n{}", asic("mine", 3, "{ id: 0x300, name: Mine }"));
    let (same, heir) = ("generation: toy1", "generation: toy2\nextends: toy1");
    for (generation, asic_name, device) in [
        (same, "theirs", "{ id: 0x300, name: Theirs }"),
        (same, "theirs", "{ id: 0x300, revisions: 0, added: true, name: Theirs }"),
        (same, "mine", "{ id: 0x300, name: Theirs }"),
        (heir, "theirs", "{ id: 0x300, revisions: [0, 1], name: Theirs }"),
    ] {
        let devices = format!("{device}, {{ id: 0x400, name: Other }}");
        let shipped = format!("{generation}\n{}", asic(asic_name, 5, &devices));
        let catalog = grow(&overlay, &[&shipped]).catalog;
        let cores = [0x300, 0x400].map(|device| counters_of(catalog, device).constant("cores"));
        assert_eq!(cores, [Some(3), Some(5)], "{shipped}");
        assert!(catalog.devices().all(|device| device.name() != "Theirs"), "{shipped}");
    }
}

#[test]
fn an_own_generation_wins() {
    let generation = |counter| {
        format!(
            "generation: toy2\nextends: toy1
counters: {{ {counter}: {{ formula: 1, {WORDING} }} }}
asics: {{ next: {{ topology: {{ cores: 1, hertz: 1 }}, devices: [{{ id: 0x300, name: Next }}] }} }}"
        )
    };
    let overlay = generation("Mine");
    let before = under(&overlay, release(&[])).leak_catalog();
    let after = grow(&overlay, &[&generation("Theirs")]).catalog;
    assert_eq!(describe(after, 0x300), describe(before, 0x300));
}

#[test]
fn an_own_vendor_keeps_its_id_and_its_uuids() {
    let overlay = format!(
        "vendors: {{ zeta: {{ id: 7, name: Zeta }} }}
generation: mine\nvendor: zeta\noffers: draw
counters: {{ Mine: {{ formula: 1, {WORDING} }} }}
asics: {{ one: {{ devices: [{{ id: 1, name: One }}] }} }}"
    );
    let uuid = |catalog: Catalog| {
        let counters = catalog.by_device(DeviceId::new(7, 1), "draw").unwrap();
        counters.find_public("Mine").unwrap().uuid()
    };
    let before = uuid(under(&overlay, release(&[])).leak_catalog());
    for (name, id) in [("zeta", 7), ("zeta", 8), ("other", 7)] {
        let namespace = "uuid_namespace: 3d1c9a52-70be-4f08-9c41-6a2e85b7d013";
        let shipped = format!("vendors: {{ {name}: {{ id: {id}, name: Z, {namespace} }} }}");
        assert_eq!(uuid(grow(&overlay, &[&shipped]).catalog), before, "{shipped}");
    }
}

#[test]
fn an_added_api_reaches_only_the_counters_that_name_it() {
    let overlay = format!(
        "generation: [toy1]
blocks: {{ BUS: {{ instances: {{ draw: 1, compute: 2 }}, slots: 1, events: {{ READS: 4 }} }} }}
counters:
  Silent: {{ formula: sum(BUS.READS), {WORDING} }}
  Listed: {{ formula: 1, apis: [draw, video], {WORDING} }}
  Keyed: {{ formula: {{ default: 1, video: 2 }}, {WORDING} }}"
    );
    let shipped = format!(
        "generation: toy1\nadded_apis: video\ncounters: {{ Frames: {{ formula: 3, apis: video, {WORDING} }} }}"
    );
    let outcome = grow(&overlay, &[&shipped]);
    assert_eq!(outcome.warnings, [""; 0]);
    let video = outcome.catalog.by_generation("toy1", "video").unwrap();
    let is_offered = |name| video.find_public(name).is_some();
    assert_eq!(["Silent", "Listed", "Keyed"].map(is_offered), [false, true, true]);
    assert_eq!(["Time", "Frames"].map(is_offered), [true, true]);

    // An heir that states its own APIs does not gain one.
    let heir = grow("generation: toy2\nextends: toy1\noffers: draw", &[&shipped]).catalog;
    assert!(heir.by_generation("toy2", "video").is_err());
}

#[test]
fn a_former_name_goes_on_working_in_an_overlay() {
    // The invented GPU's `CoreBusy` was once `ShaderBusy`.
    let value_with = |overlay: &str, name: &str| {
        let with_former_name = under(overlay, release(&[])).leak_catalog();
        let updated = under(&overlay.replace("ShaderBusy", "CoreBusy"), release(&[]));
        assert!(with_former_name.tables() == updated.leak_catalog().tables(), "{overlay}");
        let described = describe(with_former_name, 0x200).remove(name)?;
        described.split(' ').next().map(str::to_owned)
    };
    let reading = format!(
        "generation: toy1\ncounters: {{ Half: {{ formula: (ShaderBusy) / 2, {WORDING} }} }}"
    );
    assert_eq!(value_with(&reading, "Half").as_deref(), Some("500"));
    let replacing =
        "generation: toy1\nreplace: { counters: ShaderBusy }\ncounters: { ShaderBusy: 7 }";
    assert_eq!(value_with(replacing, "CoreBusy").as_deref(), Some("7"));
    assert_eq!(value_with("generation: toy1\nremove: { counters: ShaderBusy }", "CoreBusy"), None);
}

#[test]
fn a_former_name_goes_on_finding_its_glossary_entry() {
    let shipped = |name, renamed| {
        format!(
            "glossary: {{ {name}: {{ {WORDING} {renamed} }} }}\ngeneration: toy1\ncounters: {{ {name}: 1 }}"
        )
    };
    let overlay = "replace: { glossary: Old }
glossary: { Old: { description: Mine. } }
generation: mine\nvendor: acme\noffers: draw
counters: { Old: 2 }
asics: { one: { devices: [{ id: 0x300, name: One }] } }";
    let before = under(overlay, release(&[&shipped("Old", "")])).leak_catalog();
    let after = under(overlay, release(&[&shipped("New", ", renamed_from: Old")])).leak_catalog();
    assert_eq!(describe(after, 0x300), describe(before, 0x300));
    assert_eq!(describe(after, 0x200)["New"], describe(before, 0x200)["Old"]);
}
