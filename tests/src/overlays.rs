//! What an overlay or an heir changes is what it says, and no more.

use gpu_counters::{Catalog, DeviceId, Unit};

use crate::toy::{file, toy, toy_under, toy_with};

fn device(id: u32, revision: u8) -> DeviceId {
    DeviceId::new(0xac3e, id).with_revision(revision)
}

fn refusal(overlays: &[&str]) -> String {
    toy_under(overlays).check().unwrap_err().to_string()
}

fn warnings(overlay: &str) -> String {
    toy_under(&[overlay]).check().unwrap().warnings().to_string()
}

const RULE: &str = "generation: toy1
counter_rules:
  sums: { name: '{event}_sum', reduce: sum, blocks: L2, group: Memory, unit: items, description: All. }";

#[test]
fn defaults_are_the_last_resort() {
    let catalog = toy_with(&[
        RULE,
        "glossary: { Old: { unit: bytes, description: Old. }, Taken: { unit: bytes } }
generation: toy1
counters: { Old: { formula: 1, group: Timing } }",
        "glossary: { Told: { unit: cycles, description: Told. } }
generation: toy2
extends: toy1
defaults: { group: Timing, unit: ratio, apis: [draw] }
counters: { Old: 2, HIT_sum: 3, Told: 4, Taken: { formula: 5, description: Mine. } }",
    ]);
    let unit =
        |api, name| Some(catalog.by_generation("toy2", api).unwrap().find_public(name)?.unit());
    let names = ["Old", "HIT_sum", "Told", "Taken"];
    assert_eq!(
        names.map(|name| unit("draw", name)),
        [Unit::Bytes, Unit::Items, Unit::Cycles, Unit::Ratio].map(Some)
    );
    assert_eq!(names.map(|name| unit("compute", name).is_some()), [true, true, false, false]);
}

#[test]
fn an_id_added_to_a_variant_leaves_its_other_ids() {
    let added = "generation: toy1
blocks: { CORE: { events: { STALL: 20 } } }
variants: { late: { CORE: { STALL: 21 } } }";
    let counters = toy_with(&[added]).by_device(device(0x200, 0), "draw").unwrap();
    let id = |name| counters.event_id(counters.find_event(name).unwrap()).unwrap();
    assert_eq!(["CORE_BUSY", "CORE_STALL"].map(id), [9, 21]);

    let changed = "generation: toy1\nvariants: { late: { CORE: { BUSY: 10 } } }";
    assert!(warnings(changed).contains("`replace: { settings: [variants] }`"));
    let removed = toy_with(&[added, "generation: toy1\nremove: { events: [CORE.STALL] }"]);
    assert_eq!(removed.by_device(device(0x200, 0), "draw").unwrap().find_event("CORE_STALL"), None);
}

#[test]
fn a_device_replaced_without_revisions_is_replaced_for_all() {
    let names = |catalog: Catalog| -> Vec<_> {
        catalog.devices().map(|device| device.name()).filter(|name| *name != "Toy 200").collect()
    };
    let added = "generation: toy1\nasics: { small: { devices: [{ id: 0x0100, name: Mine }] } }";
    assert_eq!(names(toy_with(&[added])).len(), 4);
    assert_eq!(names(toy_with(&[&format!("{added}\nreplace: {{ devices: 0x0100 }}")])), ["Mine"]);
}

#[test]
fn the_files_of_one_overlay_do_not_replace_each_other() {
    let entries = file(
        "generation: toy1
blocks: { NEW: { events: { A: 1 } } }\nasics: { new: { devices: [{ id: 3, name: N }] } }",
    );
    let keys = file(
        "generation: toy1
blocks: { NEW: { instances: 2, slots: 1 } }\nasics: { new: { topology: { cores: 3 } } }",
    );
    let catalog =
        toy().texts([("a.yaml", entries), ("b.yaml", keys)]).check().unwrap().leak_catalog();
    let counters = catalog.by_device(device(3, 0), "draw").unwrap();
    assert_eq!((counters.constant("cores"), counters.find("NEW1_A").is_some()), (Some(3), true));
}

#[test]
fn an_overlay_may_repeat_the_id_of_an_event() {
    let overlay =
        |id| format!("generation: toy1\nblocks: {{ CORE: {{ events: {{ WAVES: {id} }} }} }}");
    assert!(toy_with(&[&overlay(8)]).tables() == toy_with(&[]).tables());
    assert!(warnings(&overlay(12)).contains("warning[implicit-replace]"));
}

#[test]
fn a_removed_counter_does_not_come_back_through_a_rule() {
    let overridden = format!("{RULE}\ncounters: {{ HIT_sum: {{ unit: bytes }} }}");
    let message = refusal(&[&overridden, "generation: toy1\nremove: { counters: HIT_sum }"]);
    assert!(message.contains("a rule makes `HIT_sum`"), "{message}");
    let both =
        toy_with(&[RULE, "generation: toy1\nremove: { counters: HIT_sum, counter_rules: sums }"]);
    assert_eq!(both.by_generation("toy1", "draw").unwrap().find("HIT_sum"), None);
}

#[test]
fn a_generation_key_in_a_file_without_a_generation_is_an_error() {
    for key in ["defaults: { unit: bytes }", "variants: { early: {} }", "remove: { helpers: a }"] {
        assert!(refusal(&[key]).contains("belongs to a generation"), "{key}");
    }
}

#[test]
fn too_many_generations_or_ruled_counters_are_refused() {
    let list =
        |count, item: fn(usize) -> String| (0..count).map(item).collect::<Vec<_>>().join(", ");
    let generations = format!("generation: [{}]\nextends: toy1", list(1024, |n| format!("g{n}")));
    assert!(refusal(&[&generations]).contains("1025 generations are more than the limit"));
    let rule = format!(
        "generation: toy1
blocks: {{ B: {{ instances: 1, slots: 1, events: {{ {} }} }} }}
counter_rules: {{ r: {{ name: '{{event}}', reduce: sum, blocks: [{}] }} }}",
        list(200, |id| format!("E{id}: {id}")),
        list(200, |_| "B".to_owned()),
    );
    assert!(refusal(&[&rule]).contains("the rules make more than 16000 counters"));
}

#[test]
fn an_example_gives_an_event_one_reading() {
    let heir = |readings| {
        format!(
            "generation: toy2\nextends: toy1
blocks: {{ CORE: {{ events: {{ JOBS: {{ same_as: WAVES }} }} }} }}
counters:
  Time: {{ formula: sum(CORE.JOBS), examples: [{{ readings: {{ {readings} }}, value: 3 }}] }}"
        )
    };
    toy_with(&[&heir("CORE.JOBS: [1, 2]")]);
    let message = refusal(&[&heir("CORE.WAVES: [5, 6], CORE.JOBS: [1, 2]")]);
    assert!(message.contains("a reading under another of its names"), "{message}");
}
