//! The keys at the top of a file.

use schemars::JsonSchema;
use serde::Deserialize;

use super::aliases::Alias;
use super::blocks::Block;
use super::catalog::{Constant, GlossaryEntry, Vendor};
use super::counters::{Counter, Defaults, Rule};
use super::devices::{Asic, Bounds};
use super::doubts::Doubt;
use super::event_lists::EventList;
use super::meanings::BlockMeanings;
use super::registers::Registers;
use super::sets::{MetricSet, ReportLayout};
use super::value::{Either, Formula, List, Map, PerApi, Word};
use crate::diagnostic::{Spanned, Text};
use crate::model::Collection;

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
    /// The one vendor that sees this file's `groups`, `constants` and `glossary`; all do unless stated.
    pub belongs_to: Option<Text>,
    /// The counter groups, in the order of listings.
    pub groups: List<Text>,
    /// The topology constants that formulas may use.
    pub constants: Map<Constant>,
    /// What holds for a counter on every generation that has it. In a name, `{index}` stands for digits.
    pub glossary: Map<GlossaryEntry>,
    /// Lists of writes for `metric_sets`: an offset with a colon, its values, the next offset, and so on.
    pub register_lists: Map<Text>,
    /// Where the raw counters stand in the reports of `metric_sets`.
    pub report_layouts: Map<ReportLayout>,
    /// The names that people use for generations and chips. Each works wherever a target is named.
    pub aliases: Map<Alias>,

    /// The generation that this file adds to, or several.
    pub generation: List<Text>,
    /// The generation that this one starts from.
    pub extends: Option<Text>,
    /// The generation that lists a chip of this one's name. That chip's devices get this one's APIs.
    pub chip_of: Option<Text>,
    /// The generation's name for people.
    pub title: Option<Text>,
    /// The generation's vendor.
    pub vendor: Option<Text>,
    /// The generation's APIs.
    pub offers: Option<List<Text>>,
    /// Further APIs, gained after a release. They reach an overlay's counter only where it names them.
    pub added_apis: Option<List<Text>>,
    /// How events are collected; `slots` unless stated.
    pub collection: Option<Word<Collection>>,
    /// The APIs through which counters can be streamed.
    pub streaming_apis: Option<List<Text>>,
    /// How hardware counters are named.
    pub hardware_names: Option<HardwareNames>,
    /// The constant that limits the distinct event ids of all staged blocks in one pass.
    pub staged_event_limit: Option<Text>,
    /// A number or a formula for each constant that no ASIC or caller states.
    pub topology: Map<Formula>,
    /// What each constant can be on a chip, given the chip's other constants.
    pub topology_bounds: Map<Bounds>,
    /// Constants that any of its chips may lack, because the caller gives them.
    pub caller_supplies: List<Text>,
    /// The units that count events.
    pub blocks: Map<Block>,
    /// The full list of each block's events. A formula can read any of them with no declaration.
    pub event_lists: Map<EventList>,
    /// Block to the source which confirms that its inherited ids hold on this generation.
    pub confirmed_ids: Map<Text>,
    /// Block names, with spaces between them, to what their events count. The checks of meaning read this.
    pub meanings: Map<BlockMeanings>,
    /// Known doubts about counters, each with a reason.
    pub doubts: Vec<Doubt>,
    /// Formulas that only other formulas see.
    pub helpers: Map<PerApi<Formula>>,
    /// Keys for the counters that this file introduces, where nothing else states them.
    pub defaults: Defaults,
    /// The public counters: a formula, or a map.
    pub counters: Map<Either<Formula, Counter>>,
    /// Each makes one counter from each of many events.
    pub counter_rules: Map<Rule>,
    /// The fixed configurations, where the `collection` is `sets`.
    pub metric_sets: Map<MetricSet>,
    /// Variant to block to event to the id that it has there.
    pub variants: Map<Map<Map<Spanned<u32>>>>,
    /// The chips, and the devices built from them.
    pub asics: Map<Asic>,
    /// How to program the blocks and read their results.
    pub registers: Registers,
    /// What to drop of the inherited definitions.
    pub remove: Remove,
    /// What this overlay changes of a lower layer.
    pub replace: Replace,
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
pub(crate) struct Remove {
    pub blocks: List<Text>,
    /// As `BLOCK.EVENT`.
    pub events: List<Text>,
    pub helpers: List<Text>,
    pub counters: List<Text>,
    pub counter_rules: List<Text>,
    pub metric_sets: List<Text>,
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
    pub metric_sets: List<Text>,
    pub asics: List<Text>,
    /// Device ids. The lower layers give up the revisions that this file lists; all if it lists none.
    pub devices: List<Spanned<u64>>,
    pub glossary: List<Text>,
    /// The other generation keys, such as `offers` or `topology`.
    pub settings: List<Text>,
}
