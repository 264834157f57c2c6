//! Faults under the key `registers`, and what overlays and heirs can do with it.

use gpu_counters::plan::PlanOptions;
use gpu_counters_codegen::Sources;

use crate::toy::amd_definitions;

const HEAD: &str = "format: 1
vendors: { acme: { id: 0xac3e, name: Acme } }
apis: { compute: Acme Compute }
constants: { revision: { description: The chip's revision., max: 2 } }
generation: rocket
vendor: acme
offers: [compute]
blocks:
  CLOCK: { instances: 1, slots: 2, events: { CYCLES: 1 } }
  CORE: { instances: 4, slots: 2, events: { BUSY: 1 } }
registers:";

fn faults(sources: Sources) -> String {
    sources.check().expect_err("the definitions are faulty").to_string()
}

fn faults_under_the_key(registers: &str) -> String {
    faults(Sources::new().text("rocket.yaml", format!("{HEAD}{registers}")))
}

#[test]
fn faulty_writes_and_stages() {
    let registers = "
  stage_registers: [0x14]
  stage_masks: { pixel: 1 }
  setup: [[0x10, 1, 2]]
  start: [[0x10]]
  remove: { scopes: [core] }
";
    insta::assert_snapshot!(faults_under_the_key(registers));
}

#[test]
fn faulty_scopes() {
    let registers = "
  scopes:
    cluster: { count: clusters, shift: 8, bits: 2, skip: fused }
    core: { within: cluster, count: 3, shift: 6, bits: 3, codes: [1, 8, 1] }
    lane: { within: clustre, count: 5, shift: 0, bits: 2, with: 0x2, parts: [1] }
    ring: { within: ring, count: 1, shift: 30, bits: 4 }
    bare: { count: 1, bits: 1 }
";
    insta::assert_snapshot!(faults_under_the_key(registers));
}

#[test]
fn faulty_blocks() {
    let registers = "
  blocks:
    CLOKC: { supplied: true }
    CLOCK: { scope: die }
    CORE:
      event_bits: 8
      slots:
        - { select: 0x20, low: 0x30, with: 0x80, result_bits: 48 }
        - { select: 0x20, low: 0x30 }
      alternatives:
        - { when: { revision: 3 }, slots: [{ select: 0x40, low: 0x44 }] }
        - { when: {}, slots: [{ select: 0x40, low: 0x44 }] }
";
    insta::assert_snapshot!(faults_under_the_key(registers));
}

#[test]
fn an_overlay_changes_registers_only_by_saying_so() {
    let overlay =
        "format: 1\ngeneration: gfx11\nregisters: { blocks: { CPF: { with: 0x1000 } } }\n";
    let refusal = faults(amd_definitions().text("mine.yaml", overlay));
    assert!(refusal.contains("replace: { settings: [registers] }"), "{refusal}");

    let overlay = format!("{overlay}replace: {{ settings: [registers] }}\n");
    let catalog = amd_definitions().text("mine.yaml", overlay).check().unwrap().leak_catalog();
    let select = |generation| {
        let counters = catalog.by_generation(generation, "vulkan").unwrap();
        let plan =
            counters.plan(counters.find_event("CPF_PERF_SEL_CPF_STAT_BUSY"), &PlanOptions::new());
        let registers = counters.registers(&plan.unwrap()).unwrap();
        registers.passes()[0].configuration().iter().find(|write| write.0 == 0x3601c).unwrap().1
    };
    assert_eq!([select("gfx11"), select("gfx12")], [0x1018, 0x18]);
}
