//! A doubt that may mislead reaches the runtime as an erratum.

use gpu_counters::ErratumKind;
use gpu_counters_codegen::{Definitions, GenerateOptions, Sources};

const GPU: &str = "
format: 1
vendors: { acme: { id: 0xac3e, name: Acme } }
apis: { draw: Draw, compute: Compute }
groups: [All]
generation: one
vendor: acme
offers: [draw, compute]
blocks: { CORE: { instances: 1, slots: 2, events: { BUSY: 0, IDLE: 1 } } }
defaults: { group: All, unit: items }
counters:
  Busy: { formula: CORE.BUSY, description: Busy cycles. }
  Twice: { formula: Busy * 2, description: Computed from a doubted counter. }
  Thrice: { formula: Busy * 3, description: The same doubt is stated for it too. }
  Idle: { formula: CORE.IDLE, description: Idle cycles. }
doubts:
  - { counters: [Busy, Thrice], apis: draw, reason: Resets count too. }
  - { counters: Idle, reason: The name is odd., misleads: false }
";

fn definitions() -> Definitions {
    Sources::new().text("gpu.yaml", GPU).check().unwrap_or_else(|errors| panic!("{errors}"))
}

fn errata_of(api: &str, name: &str) -> Vec<(ErratumKind, &'static str)> {
    let counters = definitions().leak_catalog().by_generation("one", api).unwrap();
    let errata = counters.errata(counters.find_public(name).unwrap());
    errata.map(|erratum| (erratum.kind(), erratum.description())).collect()
}

#[test]
fn a_counter_and_those_computed_from_it_have_the_reason_once() {
    for name in ["Busy", "Twice", "Thrice"] {
        assert_eq!(errata_of("draw", name), [(ErratumKind::Value, "Resets count too.")], "{name}");
        assert_eq!(errata_of("compute", name), [], "{name}");
    }
    assert_eq!(errata_of("draw", "Idle"), []);
}

#[test]
fn generated_tables_have_the_reasons_that_mislead_unless_errata_are_left_out() {
    let source_with = |options: GenerateOptions| {
        let folder = tempfile::tempdir().unwrap();
        definitions().generate(&options).unwrap().write(folder.path()).unwrap();
        std::fs::read_to_string(folder.path().join("one.rs")).unwrap()
    };
    let source = source_with(GenerateOptions::new());
    assert!(source.contains("Resets count too.") && !source.contains("The name is odd."));
    assert!(!source_with(GenerateOptions::new().without_errata()).contains("Resets count too."));
}
