//! Invented GPUs with what the shipped ones lack, and the probe over them.

use std::sync::LazyLock;

use gpu_counters_codegen::Definitions;
use proptest::collection::vec;
use proptest::sample::select;
use proptest::strategy::{Strategy, ValueTree};

use super::probe::Probe;
use super::processor::Processor;
use crate::formulas::random;
use crate::plan::invented::TERMS;
use crate::set_samples;
use crate::toy::{file, seeded, toy_under};

/// A description that would end a literal or a comment, or form a trigraph, if it were not escaped.
const AWKWARD_TEXT: &str = r#"A "quote" \ it's */ ??/ %s gpuc_x GPUC_X \x41 é1 日本 "; int x; //\"#;

/// The generations on which the planner is tried. Each has its slots and its limit on staged ids.
pub const PLANNED: [(&str, [u32; 5], u32); 3] =
    [("tight", [1, 1, 2, 2, 1], 1), ("middling", [2, 3, 3, 3, 2], 2), ("wide", [3, 2, 1, 4, 3], 3)];

/// The search for the fewest sets gets so few steps that some selections exhaust them.
pub const SEARCH_STEPS: u64 = 3000;

static DEFINITIONS: LazyLock<Definitions> = LazyLock::new(|| {
    let formulas = generate(vec(random::formula(), 300));
    let mut sources = toy_under(&[&random::overlay(&formulas), &special_counters()]);
    sources = sources.text("rival.yaml", RIVAL).text("sets.yaml", set_samples::invented());
    for (name, slots, staged_ids) in PLANNED {
        sources = sources.text(format!("{name}.yaml"), planned_generation(name, slots, staged_ids));
    }
    sources.check().unwrap_or_else(|errors| panic!("{errors}"))
});

/// The probe over the invented GPUs. Its flags let the compiler fuse a product with a sum, as
/// compilers do by default on aarch64.
pub static INVENTED: LazyLock<Probe> = LazyLock::new(|| {
    let search_steps = format!("-DGPUC_SEARCH_STEPS={SEARCH_STEPS}");
    let mut flags = vec!["-O1", "-ffp-contract=fast", &search_steps];
    flags.extend(Processor::chosen().fusing_flag());
    Probe::build("invented", &DEFINITIONS, None, "clang", &flags)
});

/// Draws the same value on every run.
pub fn generate<S: Strategy>(strategy: S) -> S::Value {
    strategy.new_tree(&mut seeded(1)).unwrap().current()
}

/// Returns an overlay with awkward texts, awkward numbers, a rate, and registers of two widths.
fn special_counters() -> String {
    format!(
        "generation: toy1
defaults: {{ group: Memory, unit: items }}
counters:
  Awkward: {{ formula: sum(L2.HIT), description: {AWKWARD_TEXT:?}, title: {AWKWARD_TEXT:?} }}
  COUNT: {{ formula: 'sum(L2.HIT) * 0.1 + sum(L2.MISS) * 0.7', description: It could be fused. }}
  Huge: {{ formula: 'sum(L2.HIT) * 1e300', description: It can overflow., level: novice }}
  Tiny: {{ formula: 'sum(L2.HIT) * 1e-310', description: Its factor is subnormal. }}
  Rate:
    formula: sum(L2.HIT) / duration_ns
    description: It needs the length.
    title: {{ draw: Hits in a draw }}
    level: {{ draw: advanced_application, compute: advanced_system }}
  Lanes: {{ formula: 'sum(LANE.ACTIVE * LANE.ACTIVE)', description: Its size may be unknown. }}
  Waves: {{ formula: 'sum(CORE.BUSY / CORE.WAVES)', description: It needs the wide field. }}
  Pixels: {{ formula: 'sum(CORE_PIXEL.WAVES)', description: It needs a stage mask. }}
registers:
  steering: {{ offset: 0x10, broadcast: 0x80000000 }}
  stage_registers: [0x14]
  stage_masks: {{ all: 3, pixel: 1 }}
  start: [[0x20, 1]]
  scopes:
    half: {{ count: 2, shift: 8, bits: 2, codes: [0, 2] }}
    core: {{ count: ceil(cores / 2), within: half, shift: 0, bits: 4 }}
  blocks:
    CLOCK: {{ supplied: true }}
    L2:
      scope: half
      slots: [{{ select: 0x200, low: 0x204, max_id: 1 }}, {{ select: 0x210, low: 0x214, max_id: 1 }}]
    CORE:
      scope: core
      event_shift: 4
      with: 0x1000
      slots:
        - {{ select: 0x100, low: 0x104, high: 0x108, result_bits: 48, before_read: [0x120, 0] }}
        - {{ select: 0x110, low: 0x104, event_bits: 3, before_read: [0x120, 1] }}
      alternatives:
        - {{ when: {{ cores: 2 }}, stop: [[0x24, 1]] }}
"
    )
}

/// A vendor that is not on PCI, counts all events at once, and has a constant of its own.
const RIVAL: &str = "
format: 1
vendors: { zeta: { id: 0x7e7a, name: Zeta, platform: true } }
belongs_to: zeta
constants:
  cores: { description: Its own cores., max: 100 }
generation: zeta1
vendor: zeta
offers: [compute]
collection: all
blocks:
  tile:
    instances: cores
    events: { READS: 5, WRITES: { id: 6, errata: [{ description: It is low., asics: [small] }] } }
  bank: { instances: 4, events: { HITS: 70 } }
counters:
  Traffic:
    { formula: sum(tile.READS + tile.WRITES), group: Memory, unit: items, description: Both. }
  Spread:
    formula: max(tile.READS) - min(tile.READS) + avg(bank.HITS) + sum(bank[..3].HITS) + bank[2].HITS
    group: Memory
    unit: items
    description: It has every kind of read.
  Hits: { formula: sum(bank.HITS), group: Memory, unit: items, description: It can have holes. }
asics:
  small: { topology: { cores: 2 }, devices: [{ id: 0x70020000, mask: 0xf00f0000, name: Zeta 1 }] }
  large:
    topology: { cores: 80 }
    devices:
      - { id: 0x7f020000, mask: 0xff0f0000, name: Zeta 1 Max }
      - { id: 0x0e000003f0000001, name: Zeta 2 }
";

/// Returns a generation with the blocks of the Rust planner's tests, and random counters.
fn planned_generation(name: &str, slots: [u32; 5], staged_ids: u32) -> String {
    let mut keys = format!(
        "generation: {name}
vendor: acme
offers: [compute]
streaming_apis: [compute]
defaults: {{ group: Memory, unit: items }}
staged_event_limit: cores
topology: {{ cores: {staged_ids} }}
{}
counters:
",
        crate::plan::invented::blocks(slots)
    );
    for (index, terms) in generate(vec(vec(select(TERMS), 1..6), 40)).iter().enumerate() {
        let sums: Vec<_> = terms.iter().map(|term| format!("sum({term})")).collect();
        let formula = sums.join(" + ");
        keys += &format!(
            "  Sum{index}: {{ formula: '{formula}', description: A sum., streaming: true }}\n"
        );
    }
    file(&keys)
}
