//! The definitions that these tests generate JSON from.

use std::sync::LazyLock;

use gpu_counters::{Catalog, Generation};
use gpu_counters_codegen::{GenerateOptions, Generated, Language, Sources};
use serde_json::Value;

use crate::set_samples::{self, is_tested_platform};
use crate::toy::{file, toy};

/// It has every operator and reduction, and a constant that no f64 holds.
const OPERATORS: &str = "
constants: { mask: { description: A mask of 64 bits. } }
generation: toy1
topology: { mask: 3 }
asics: { wide: { topology: { cores: 2, hertz: 9, mask: 18446744073709551615 }, devices: [{ id: 0x0300, name: Wide }] } }
defaults: { group: Memory, unit: items }
counters:
  Rounded: { description: A test., formula: 'floor(-avg(L2.HIT) / 7e17) + ceil(mask / 1e19 + 0.1) * abs(2 - cores * 9)' }
  Compared: { description: A test., formula: 'sum((L2.HIT < L2.MISS) + 2 * (L2.HIT <= L2.HIT) + 4 * (L2.HIT > L2.MISS) + 8 * (L2.MISS >= L2.HIT))' }
  Equal: { description: A test., formula: 'sum(L2.HIT == max(L2.HIT)) + 10 * sum(L2.HIT != min(L2.HIT))' }
  Extremes: { description: A test., formula: 'avg(min(L2.HIT, L2.MISS, L2[2].HIT)) + min(max(L2.HIT, L2.MISS)) + max(L2.HIT / 3)' }
  Counted: { description: A test., formula: 'count(L2.HIT) + 10 * count(L2[..2].HIT / CORE[..2].BUSY) + 100 * count(L2[2].HIT)' }
  OfOneChannel: { description: A test., formula: 'if(0, L2[5].HIT, 1)' }
  Rate: { description: A test., formula: 'L2[1].PEAK / duration_ns + sum(L2.HIT) / (cores - cores)' }
";

/// The JSON of some definitions with the full list of events, and their tables.
pub struct Subject {
    pub generated: Generated,
    pub json: Value,
    pub catalog: Catalog,
}

pub static SHIPPED: LazyLock<Subject> = LazyLock::new(|| {
    let second_vendor = include_str!("../../data/second-vendor.yaml");
    Subject::new(&Sources::shipped().text("second-vendor.yaml", second_vendor))
});

pub static INVENTED: LazyLock<Subject> = LazyLock::new(|| {
    let with_operators = toy_with_overlay().text("operators.yaml", file(OPERATORS));
    Subject::new(&with_operators.text("sets.yaml", set_samples::invented()))
});

impl Subject {
    fn new(sources: &Sources) -> Self {
        let definitions = sources.check().unwrap();
        let plain = definitions.leak_catalog();
        let is_tested = |generation: &Generation| match generation.vendor_name() {
            "Intel" => is_tested_platform(generation.name()),
            "Arm" => generation.name() == crate::mali::TESTED_GENERATION,
            _ => true,
        };
        let names = plain.generations().filter(is_tested).map(Generation::name);
        let generated = definitions.generate(&options().generations(names).all_events()).unwrap();
        let catalog = plain.with_all_events().unwrap_or(plain);
        Self { json: parsed(&generated), generated, catalog }
    }
}

pub fn toy_with_overlay() -> Sources {
    toy().text("toy-overlay.yaml", include_str!("../../data/toy-overlay.yaml"))
}

pub fn options() -> GenerateOptions {
    GenerateOptions::new().language(Language::Json)
}

pub fn catalog_text(generated: &Generated) -> &str {
    generated.files().find(|(name, _)| name.ends_with("gpu-counters.json")).unwrap().1
}

pub fn parsed(generated: &Generated) -> Value {
    serde_json::from_str(catalog_text(generated)).unwrap()
}
