//! The generations with metric sets on which the generated C and JSON are tested.

use crate::amd_values::hash;

/// Between them, these have every layout of reports, lists that depend on masks and on revisions,
/// and masks of more than 53 bits.
const INTEL_PLATFORMS: [&str; 5] = ["hsw", "bdw", "sklgt2", "mtlgt2", "bmg"];

/// Tells whether one of Intel's platforms is tested. All are if `EVERY_PLATFORM` is set.
pub fn is_tested_platform(name: &str) -> bool {
    INTEL_PLATFORMS.contains(&name) || std::env::var_os("EVERY_PLATFORM").is_some()
}

/// The invented sets are more than one word of a mask holds.
const SET_COUNT: usize = 70;
const TANGLED_COUNT: usize = 30;

const FIXED_PART: &str = "
format: 1
constants:
  fuses: { description: A mask of 64 bits., min: 0 }
  stride: { description: A position in the mask., min: 0 }
report_layouts:
  odd:
    size: 48
    block: RAW
    context_offset: 0
    ids: { toy: 7 }
    fields:
      - { offset: 4, bits: 20, events: [R1, R0] }
      - { offset: 12, bits: 36, high_byte: 21, events: [R2, R3] }
      - { offset: 23, bits: 44, events: [R4] }
      - { offset: 32, bits: 64, events: [R5, UNREAD] }
register_lists:
  plain: '0x10: 1 2 0x14: 3 0x10: 4'
  fused: '0x20: 0xffffffff'
generation: settled
vendor: acme
offers: [compute]
collection: sets
blocks:
  RAW:
    instances: 1
    events: { R0: 0, R1: 1, R2: 2, R3: 3, R4: 4, R5: 5, UNREAD: 6, SUPPLIED: 7 }
asics:
  settled: { devices: [{ id: 0x0900, name: Settled }] }
defaults: { group: Memory, unit: items }
doubts: [{ counters: [BySet], sets: [Set2], reason: It may be high. }]
counters:
  BySet:
    formula: { default: trunc(RAW.R0 / -7), Set1: RAW.R1 + RAW.SUPPLIED, Set69: RAW.R2 }
    description: Its formula depends on the set.
    renamed_from: [Formerly]
    errata: [{ description: It is low., sets: [Set1, Set69] }, { description: It is late. }]
  Bits:
    formula: RAW.R3 * bit(fuses, 0) + 2 * bit(fuses, 63) + 4 * bit(fuses, stride / 2 - 1)
    description: It tests bits that a double loses, and at positions that a mask lacks.
  Fused:
    formula: RAW.R4
    when: bit(fuses, 1)
    renamed_from: [OnceFused]
    description: Some chips lack it.
  Eventless: { formula: stride * 2, description: It needs no pass. }
";

/// Returns a file that adds the generation `settled` to the invented vendor. It has what Intel's
/// lack: fields of odd widths, errata by set, renamed counters, and selections for which the greedy
/// choice of sets is not the best.
pub fn invented() -> String {
    let mut text = FIXED_PART.to_owned();
    let tangled = Vec::from_iter((0..TANGLED_COUNT).map(|number| format!("Tangled{number}")));
    for (number, name) in tangled.iter().enumerate() {
        text += &format!("  {name}: {{ formula: RAW.R{}, description: A count. }}\n", number % 6);
    }
    text += "metric_sets:\n";
    for set in 0..SET_COUNT {
        let is_member = |name: &&str| hash(&format!("{set}/{name}")).is_multiple_of(9);
        let mut members = Vec::from_iter(tangled.iter().map(String::as_str).filter(is_member));
        members.extend(match set {
            0 => &["BySet"][..],
            1 | 2 | 69 => &["BySet", "Bits", "Fused"],
            68 => &["Eventless"],
            _ => &[],
        });
        members.push(&tangled[set % TANGLED_COUNT]);
        members.sort_unstable();
        members.dedup();
        text += &format!(
            "  Set{set}:
    guid: 00000000-0000-4000-8000-{set:012x}
    report: odd
    counters: [{}]
    registers:
      main: [plain, {{ list: fused, when: 'bit(fuses, 1)' }}]
      extra: [{{ list: plain, when: stride > {set} }}]
",
            members.join(", ")
        );
    }
    text
}
