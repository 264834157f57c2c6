//! Errata in the exports that have a place for them.

use gpu_counters::Counters;
use gpu_counters_codegen::Sources;
use gpu_counters_export::{perfetto, vulkan};
use serde_json::{Value, json};

const GPU: &str = "
format: 1
vendors: { acme: { id: 0xac3e, name: Acme } }
apis: { compute: Acme Compute }
groups: [All]
generation: rocket
vendor: acme
offers: [compute]
defaults: { group: All, unit: items }
blocks:
  CORE:
    instances: 1
    slots: 2
    events:
      IDLE: 1
      BUSY: { id: 2, errata: [{ description: It counts twice., asics: [early] }] }
counters:
  Idle: { formula: CORE.IDLE, description: Idle cycles. }
  Busy:
    formula: CORE.BUSY
    description: Busy cycles.
    errata: [{ kind: tool_formula, description: The tool halves it. }]
asics:
  early: { devices: [{ id: 1, name: Early }] }
  late: { devices: [{ id: 2, name: Late }] }
";

fn counters() -> Counters {
    let catalog = Sources::new().text("gpu.yaml", GPU).check().unwrap().leak_catalog();
    catalog.by_generation("rocket", "compute").unwrap()
}

#[test]
fn vulkan_lists_the_errata_of_a_counter_and_of_its_events() {
    let document: Value = serde_json::from_str(&vulkan::json(&counters())).unwrap();
    assert_eq!(document["counters"][0].get("errata"), None);
    let expected = json!([
        { "kind": "tool_formula", "description": "The tool halves it." },
        { "kind": "value", "description": "It counts twice." },
    ]);
    assert_eq!(document["counters"][1]["errata"], expected);
}

#[test]
fn perfetto_appends_the_errata_of_a_value_to_its_description() {
    let descriptor = perfetto::descriptor(&counters(), &perfetto::Options::new());
    for ending in [
        "\"Idle cycles.\"",
        "\"Busy cycles. Erratum (early): It counts twice.\"",
        "BUSY of CORE, summed over its instances. Erratum (early): It counts twice.\"",
    ] {
        assert!(descriptor.contains(ending), "{descriptor}");
    }
}
