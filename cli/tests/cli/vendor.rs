//! An invented vendor, with devices that are not on PCI, and with errata.

use serde_json::{Value, json};

use crate::run::{Outcome, folder, run_in};

const ZETA: &str = "
format: 1
vendors: { zeta: { id: 0x7e7a, name: Zeta, platform: true } }
apis: { rocm: ROCm }
belongs_to: zeta
groups: [Zeta]
constants: { zeta_cores: { description: Cores of the chip. } }
generation: zeta1
vendor: zeta
offers: [rocm]
blocks:
  CORE:
    instances: zeta_cores
    slots: 2
    events:
      BUSY: 1
      READS: { id: 2, errata: [{ description: It counts twice., asics: [early] }] }
defaults: { group: Zeta, unit: items }
counters:
  Reads: { formula: sum(CORE.READS), description: Reads of all cores. }
  Load:
    formula: sum(CORE.BUSY) / 2
    description: Half the busy cycles.
    errata: [{ kind: tool_formula, description: The profiler forgets to halve it. }]
asics:
  early:
    topology: { zeta_cores: 2 }
    devices: [{ id: 0xa000000070020000, mask: 0xf0000000f00f0000, name: Zeta One }]
  late:
    topology: { zeta_cores: 4 }
    devices: [{ id: 0x7003, revisions: [0x01], name: Zeta Two }]
";
const EARLY: &str = "--device zeta:a000000070020000";
const LATE: &str = "--device zeta:7003:01";

/// Runs a command on Zeta's definitions alone, so that no edit of the shipped ones can affect it.
fn run(line: &str) -> Outcome {
    run_with_shipped(&format!("{line} --no-builtin"))
}

/// Runs a command on the shipped definitions and Zeta's, in a folder that has two files of readings.
fn run_with_shipped(line: &str) -> Outcome {
    let files = [
        ("zeta.yaml", ZETA),
        ("events.csv", "CORE_BUSY,CORE_READS\n8,6\n"),
        ("given.csv", "Load\n8\n"),
    ];
    run_in(&folder(&files), &format!("{line} --defs zeta.yaml"))
}

fn rows<'a>(listing: &'a Value, key: &str) -> impl Iterator<Item = &'a Value> {
    listing[key].as_array().unwrap().iter()
}

#[test]
fn devices_without_a_pci_id_are_listed_apart_under_ids_that_device_takes() {
    let listing = run_with_shipped("devices --format json").json();
    assert!(rows(&listing, "devices").all(|row| row["pci"].is_string()));
    assert!(rows(&listing, "devices").any(|row| row["pci"] == "1002:687f:c1"));
    let zetas = rows(&listing, "platform_devices").filter(|row| row["generation"] == "zeta1");
    let mut ids = Vec::new();
    for device in zetas {
        let id = device["id"].as_str().unwrap();
        let found = run(&format!("list --device {id} --format json")).json();
        assert_eq!(found["topology"], device["topology"]);
        ids.push(id);
    }
    assert_eq!(ids, ["zeta:a000000070020000", "zeta:7003:01"]);
    assert!(run("devices --generation zeta1").ok().ends_with("Zeta Two  zeta:7003:01\n"));
}

#[test]
fn an_id_is_matched_under_its_mask_on_all_64_bits() {
    let listing = run("list --device Zeta:0xA12345677AB2CDEF --format json").json();
    assert_eq!(listing["topology"]["zeta_cores"], 2);
    assert!(run("list --device two").stderr.contains("taken as zeta:7003:01, Zeta Two"));
    assert!(run("list --device zeta:7003:02").stderr.contains("revision of zeta:7003:02 is not"));
    for (id, status, cause) in [
        ("zeta:70020000", 1, "unknown device zeta:70020000:"),
        ("zeta:1f0020000:02", 1, "unknown device zeta:1f0020000:02:"),
        ("zeta:1a000000070020000", 2, "up to 16 hex digits"),
        ("zetta:7003", 2, "did you mean `zeta`?"),
        ("arm:1234", 2, "unknown vendor `arm`"),
        ("arm:1234", 2, "VENDOR:HEXID"),
    ] {
        let message = run(&format!("list --device {id}")).fails(status);
        assert!(message.contains(cause), "{id}: {message}");
    }
}

#[test]
fn list_shows_the_errata_of_the_chip() {
    let errata = |device: &str, name: &str| {
        let listing = run(&format!("list {device} --hardware --format json")).json();
        rows(&listing, "counters").find(|row| row["name"] == name).unwrap()["errata"].clone()
    };
    let of_event =
        json!([{"kind": "value", "description": "It counts twice.", "event": "CORE_READS"}]);
    assert_eq!(errata(EARLY, "Reads"), of_event);
    assert_eq!(errata(EARLY, "CORE1_READS"), of_event);
    assert_eq!(errata(LATE, "Reads"), Value::Null);
    insta::assert_snapshot!(run(&format!("list {EARLY} --hardware")).ok());
}

#[test]
fn eval_marks_and_explains_only_the_values_that_an_erratum_affects() {
    let early = run(&format!("eval {EARLY} events.csv Reads Load CORE_READS --format csv"));
    assert_eq!(early.stderr, "warning: erratum of Reads, CORE_READS: It counts twice.\n");
    assert_eq!(early.ok(), "Reads,Load,CORE_READS,marks\n6,4,6,erratum: Reads CORE_READS\n");

    let late = run(&format!("eval {LATE} events.csv Reads Load --format csv"));
    assert_eq!(late.stderr, "");
    assert_eq!(late.ok(), "Reads,Load,marks\n6,4,\n");

    let given = run(&format!("eval {LATE} given.csv Load"));
    assert_eq!(given.stderr, "warning: erratum of Load: The profiler forgets to halve it.\n");
    assert_eq!(given.ok(), "Load\n8 (given by ROCm, erratum)\n");
}
