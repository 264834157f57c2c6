//! `export` to each tool, and `packet`.

use gpu_counters::directory::{ByteOrder, Capture, NewCounter, Registry, Selection};
use gpu_counters_codegen::writer::without_mark;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::run::{folder, run, run_in};

const GPU: &str = r#"
format: 1
vendors: { acme: { id: 0xac3e, name: Acme } }
apis: { compute: Acme Compute }
groups: [VertexCache, Other]
constants: { tiles: { description: Tiles. } }
generation: rocket1
title: Rocket
vendor: acme
offers: [compute]
blocks:
  CORE: { instances: 4, slots: 2, events: { BUSY: 7 } }
  TILE: { instances: tiles, slots: 3, events: { HITS: { id: 1, description: Hits. } } }
counters:
  Read:
    formula: sum(CORE.BUSY) / 16
    group: VertexCache
    unit: kilobytes
    description: '=1 µs" } specs { name: "x\'
  Share: { formula: max(CORE.BUSY), group: Other, unit: percentage, description: A share. }
asics:
  r100: { devices: [{ id: 0x0100, name: Rocket 100 }] }
"#;
const DESCRIPTION: &str = r#"=1 µs" } specs { name: "x\"#;

/// Exports the invented GPU. Returns the folder that has the file `out`, and the messages.
fn export(flags: &str) -> (TempDir, String) {
    let folder = folder(&[("defs/gpu.yaml", GPU)]);
    let line = format!("export --no-builtin --defs defs --generation rocket1 --out out {flags}");
    let outcome = run_in(&folder, &line);
    let messages = outcome.stderr.clone();
    assert_eq!(outcome.ok(), "");
    (folder, messages)
}

fn exported(flags: &str) -> String {
    std::fs::read_to_string(export(flags).0.path().join("out")).unwrap()
}

#[test]
fn ray_tracing_counters_get_perfettos_group_for_them() {
    let folder = folder(&[("gpu.yaml", GPU.replace("Other", "RayTracing"))]);
    let line = "export --no-builtin --defs gpu.yaml --generation rocket1 --out out --to perfetto";
    run_in(&folder, line).ok();
    let text = std::fs::read_to_string(folder.path().join("out")).unwrap();
    assert!(text.contains("numerator_units: PERCENT\n  groups: RAY_TRACING\n}"), "{text}");
}

#[test]
fn a_directory_is_one_little_endian_packet_that_prints_as_a_table() {
    let (folder, messages) = export("--to armnn --set tiles=6");
    assert_eq!(messages, "");
    assert_eq!(std::fs::read(folder.path().join("out")).unwrap()[..4], [0, 0, 2, 0]);
    insta::assert_snapshot!(run_in(&folder, "packet out").ok());
    let csv = run_in(&folder, "packet out --format csv").ok();
    assert_eq!(csv.lines().count(), 5);
    assert!(csv.contains(r#"1,1,VertexCache,Read,1,,delta,linear,0.03125,kilobytes,"'=1 ?s"" }"#));
}

#[test]
fn a_block_that_is_left_out_is_named_with_the_remedy() {
    let (_, messages) = export("--to armnn");
    assert!(messages.contains("events of TILE are left out") && messages.contains("--set tiles=N"));
}

#[test]
fn vulkan_gets_bytes_for_kilobytes() {
    let document: Value = serde_json::from_str(&exported("--to vulkan")).unwrap();
    let mut counter = document["counters"][0].clone();
    assert_eq!(counter["uuid"].take().as_str().map(str::len), Some(36));
    let expected = json!({
        "name": "Read", "category": "VertexCache", "description": DESCRIPTION,
        "unit": "VK_PERFORMANCE_COUNTER_UNIT_BYTES_KHR",
        "scope": "VK_PERFORMANCE_COUNTER_SCOPE_COMMAND_KHR",
        "storage": "VK_PERFORMANCE_COUNTER_STORAGE_FLOAT64_KHR",
        "uuid": null, "flags": 2, "scale": 1024.0,
    });
    assert_eq!(counter, expected);
}

#[test]
fn perfetto_gets_units_groups_capacities_and_escaped_text() {
    let (plain, named) = (exported("--to perfetto"), exported("--to perfetto --named-groups"));
    let [plain, named] = [plain, named].map(|text| without_mark(&text));
    assert!(named.strip_prefix(&plain).unwrap().starts_with("counter_groups {"));
    insta::assert_snapshot!(named);
}

#[test]
fn a_failed_export_keeps_the_old_file() {
    let folder = folder(&[("out", "old")]);
    run_in(&folder, "export --generation nvidia --api vulkan --to armnn --out out").fails(1);
    assert_eq!(std::fs::read(folder.path().join("out")).unwrap(), b"old");
    let target = "export --generation gfx9 --api vulkan";
    assert!(run(&format!("{target} --to vulkan --out no/file")).fails(1).contains("no/file"));
    run(&format!("{target} --to vulkan --named-groups --out out")).fails(2);
}

#[test]
fn packets_of_every_kind_print_in_either_byte_order() {
    let mut registry = Registry::new();
    registry.register_category("c").unwrap();
    let odd = NewCounter::new(7, "\u{1b}[2J", "d").with_multiplier(f64::NAN);
    registry.register_counter("c", odd).unwrap();
    for (order, name) in [(ByteOrder::Little, "little"), (ByteOrder::Big, "big")] {
        let folder = folder(&[
            ("directory", registry.directory().encode(order).unwrap()),
            ("selection", Selection::new(500, [7]).encode(order).unwrap()),
            ("capture", Capture::new(u64::MAX, [(7, 9)]).encode(order).unwrap()),
        ]);
        let shown = |file| run_in(&folder, &format!("packet {file} --format json")).json();
        assert_eq!(shown("directory")["byte_order"], name);
        assert_eq!(shown("directory")["counters"][0]["multiplier"], "NaN");
        assert_eq!(shown("selection")["period_us"], 500);
        assert_eq!(shown("capture")["timestamp"], u64::MAX);
        assert_eq!(shown("capture")["counters"], json!([{ "uid": 7, "value": 9 }]));
        assert!(!run_in(&folder, "packet directory").ok().contains('\u{1b}'));
    }
}

#[test]
fn a_broken_packet_is_refused_with_the_cause() {
    let folder = folder(&[("short", &[0, 2, 0, 0, 0, 0, 0, 24][..]), ("text", b"some text")]);
    assert!(run_in(&folder, "packet short").fails(1).contains("needs 32 bytes, and there are 8"));
    assert!(run_in(&folder, "packet text").fails(1).contains("is not of a directory"));
}
