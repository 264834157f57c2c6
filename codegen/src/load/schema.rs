//! Format 1, as it is written. The doc comments are what editors show.

use gpu_counters::{Reduction, Rollup, Unit};
use schemars::JsonSchema;
use serde::Deserialize;

pub(crate) use super::value::{Either, Formula, List, Map, PerApi, Spanned, Text, Word, integer};

/// Counter definitions for gpu-counters.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(title = "gpu-counters definitions", extend("required" = ["format"]))]
pub(crate) struct File {
    /// The version of the format.
    #[schemars(range(min = 1, max = 1))]
    pub format: Option<Spanned<u64>>,
    /// The makers of GPUs. One with no generation is "hardware not supported".
    pub vendors: Map<Vendor>,
    /// The name and the title of each API.
    pub apis: Map<Text>,
    /// Names for lists of APIs. A set stands wherever an API can.
    pub api_sets: Map<List<Text>>,
    /// The counter groups, in the order of listings.
    pub groups: List<Text>,
    /// The topology constants that formulas may use.
    pub constants: Map<Constant>,
    /// What holds for a counter on every generation that has it.
    pub glossary: Map<GlossaryEntry>,

    /// The generation that this file adds to, or several.
    pub generation: List<Text>,
    /// The generation that this one starts from.
    pub extends: Option<Text>,
    /// The generation's name for people.
    pub title: Option<Text>,
    /// The generation's vendor.
    pub vendor: Option<Text>,
    /// The generation's APIs.
    pub offers: Option<List<Text>>,
    /// The APIs through which counters can be streamed.
    pub streaming_apis: Option<List<Text>>,
    /// How hardware counters are named.
    pub hardware_names: Option<HardwareNames>,
    /// The constant that limits the distinct event ids of all staged blocks in one pass.
    pub staged_event_limit: Option<Text>,
    /// A number or a formula for each constant that no ASIC or caller states.
    pub topology: Map<Formula>,
    /// The units that count events.
    pub blocks: Map<Block>,
    /// Formulas that only other formulas see.
    pub helpers: Map<PerApi<Formula>>,
    /// Keys for the counters that this file introduces, where nothing else states them.
    pub defaults: Defaults,
    /// The public counters: a formula, or a map.
    pub counters: Map<Either<Formula, Counter>>,
    /// Each makes one counter from each of many events.
    pub counter_rules: Map<Rule>,
    /// Variant to block to event to the id that it has there.
    pub variants: Map<Map<Map<Spanned<u32>>>>,
    /// The chips, and the devices built from them.
    pub asics: Map<Asic>,
    /// How to program the blocks and read their results.
    pub registers: crate::registers::Registers,
    /// What to drop of the inherited definitions.
    pub remove: Remove,
    /// What this overlay changes of a lower layer.
    pub replace: Replace,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Vendor {
    /// The vendor's id; on PCI, its PCI id.
    pub id: Spanned<u32>,
    /// Its name for people.
    pub name: Text,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Constant {
    /// What it counts.
    pub description: Option<Text>,
    /// The least possible value; 1 unless stated.
    pub min: Option<Spanned<u64>>,
    /// The greatest possible value.
    pub max: Option<Spanned<u64>>,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct GlossaryEntry {
    /// One of `groups`.
    pub group: Option<PerApi<Text>>,
    /// What the value measures.
    pub unit: Option<PerApi<Word<Unit>>>,
    /// What the formula measures, in at most 255 bytes.
    pub description: Option<PerApi<Text>>,
    /// Former names, oldest first. The counter keeps the UUID of the first.
    pub renamed_from: Option<List<Text>>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct HardwareNames {
    /// On a block of one instance, such as `{block}_{event}`.
    pub single: Text,
    /// On a block of several, such as `{block}{instance}_{event}`.
    pub multiple: Text,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Block {
    /// The most instances that the generation has, or a topology formula.
    pub instances: Option<PerApi<Formula>>,
    /// How many events it counts at a time.
    pub slots: Option<PerApi<Spanned<u8>>>,
    /// How many events it streams at a time; 0 unless stated.
    pub streaming_slots: Option<PerApi<Spanned<u8>>>,
    /// The APIs that show the block; all unless stated.
    pub apis: Option<List<Text>>,
    /// The shader stages that it can be filtered by. `SQ` with `ps` also gives `SQ_PS`.
    pub stages: Option<PerApi<List<Text>>>,
    /// It cannot share a pass with a stage other than `all`.
    pub isolated: Option<Spanned<bool>>,
    /// The APIs that show fewer instances than the hardware has.
    pub partial: Option<List<Text>>,
    /// Mode to the event that must sit in the next slot.
    pub modes: Option<Map<Text>>,
    /// Each an id, or a map.
    pub events: Map<Either<Spanned<u32>, Event>>,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Event {
    /// What selects the event.
    pub id: Option<Spanned<u32>>,
    /// In place of `id`: the event that this is a second name for.
    pub same_as: Option<Text>,
    /// In place of `id`, with `mode`: the event that is counted.
    pub of: Option<Text>,
    /// One of the block's `modes`.
    pub mode: Option<Text>,
    /// Other spellings that lookup accepts.
    pub aliases: Option<List<Text>>,
    /// How samples combine; `sum` unless stated.
    pub rollup: Option<Word<Rollup>>,
    /// A streamed reading is a signed change.
    pub signed_delta: Option<Spanned<bool>>,
    /// It shares a pass only with events of the same group.
    pub pass_group: Option<Text>,
    /// What it counts, in at most 255 bytes.
    pub description: Option<Text>,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Counter {
    /// It must give a scalar.
    pub formula: Option<PerApi<Formula>>,
    /// The APIs that offer the counter; all unless stated.
    pub apis: Option<List<Text>>,
    /// One of `groups`.
    pub group: Option<PerApi<Text>>,
    /// What the value measures.
    pub unit: Option<PerApi<Word<Unit>>>,
    /// What the formula measures, in at most 255 bytes.
    pub description: Option<PerApi<Text>>,
    /// Former names, oldest first. The counter keeps the UUID of the first.
    pub renamed_from: Option<List<Text>>,
    /// It can be read around a range of work; `true` unless stated.
    pub discrete: Option<Spanned<bool>>,
    /// It can be sampled over time, through the `streaming_apis`.
    pub streaming: Option<Spanned<bool>>,
    /// Worked examples, which `check` runs.
    pub examples: Vec<Example>,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Defaults {
    /// The APIs that offer the counters.
    pub apis: Option<List<Text>>,
    /// One of `groups`.
    pub group: Option<PerApi<Text>>,
    /// What the values measure.
    pub unit: Option<PerApi<Word<Unit>>>,
    /// They can be read around a range of work.
    pub discrete: Option<Spanned<bool>>,
    /// They can be sampled over time.
    pub streaming: Option<Spanned<bool>>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Example {
    /// `BLOCK.EVENT` to a number per instance. A shorter list makes the other instances absent.
    #[serde(default)]
    pub readings: Map<List<Spanned<f64>>>,
    /// The constants that the formula needs.
    #[serde(default)]
    pub topology: Map<Spanned<u64>>,
    /// The APIs to run it on; all of the counter's unless stated.
    pub api: Option<List<Text>>,
    /// What the counter must give.
    pub value: Spanned<f64>,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Rule {
    /// The counters' name, with `{event}` and `{block}`.
    pub name: Option<Text>,
    /// How the instances become one number.
    pub reduce: Option<Word<Reduction>>,
    /// Blocks whose every event gets a counter.
    pub blocks: Option<List<Text>>,
    /// Single events, as `BLOCK.EVENT`.
    pub events: Option<List<Text>>,
    /// One of `groups`.
    pub group: Option<Text>,
    /// What the values measure.
    pub unit: Option<Word<Unit>>,
    /// The counters' description, with `{event}` and `{block}`.
    pub description: Option<Text>,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Asic {
    /// The chip's name; the ASIC's unless stated.
    pub chip: Option<Text>,
    /// One of the generation's `variants`.
    pub variant: Option<Text>,
    /// Its constants.
    pub topology: Map<Spanned<u64>>,
    /// The products.
    pub devices: Vec<Device>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Device {
    /// The device id.
    pub id: Spanned<u32>,
    /// The revisions that have this name and ASIC; every one unless stated.
    #[serde(default)]
    pub revisions: List<Spanned<u8>>,
    /// The product's name.
    pub name: Text,
    /// The chip's name, where it is not the ASIC's chip.
    pub chip: Option<Text>,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Remove {
    pub blocks: List<Text>,
    /// As `BLOCK.EVENT`.
    pub events: List<Text>,
    pub helpers: List<Text>,
    pub counters: List<Text>,
    pub counter_rules: List<Text>,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Replace {
    pub blocks: List<Text>,
    /// As `BLOCK.EVENT`.
    pub events: List<Text>,
    pub helpers: List<Text>,
    pub counters: List<Text>,
    pub counter_rules: List<Text>,
    pub asics: List<Text>,
    /// Device ids. The lower layers give up the revisions that this file lists; all if it lists none.
    pub devices: List<Spanned<u32>>,
    pub glossary: List<Text>,
    /// The other generation keys, such as `offers` or `topology`.
    pub settings: List<Text>,
}
