//! Blocks, and their limits on each API.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Serialize;

use super::events::{self, Event};
use super::formula::Formula;
use super::names::Names;
use crate::model::{self, FullList, Instances};

#[derive(Serialize, JsonSchema)]
pub(super) struct Block<'a> {
    name: &'a str,
    /// The shader stage that it counts, where the block can be filtered by stage.
    stage: Option<&'a str>,
    /// The block that this one is a stage filter of. A filter has that block's events, instances
    /// and registers.
    filter_of: Option<&'a str>,
    /// Whether it cannot share a pass with a stage other than `all`.
    isolated: bool,
    /// Its limits on each API that shows it.
    limits: IndexMap<&'a str, Limits<'a>>,
    /// Empty for a stage filter.
    events: Vec<Event<'a>>,
}

#[derive(Serialize, JsonSchema)]
struct Limits<'a> {
    /// How many instances have a name. A chip can have fewer.
    instances: Formula<'a>,
    /// How many of those a chip has, fused-off ones among them included.
    present: Option<Formula<'a>>,
    /// How many of those are switched on, where that can be fewer.
    working: Option<Formula<'a>>,
    /// How many events it counts at a time.
    slots: u8,
    /// The same when streaming.
    streaming_slots: u8,
    /// Whether the API shows fewer instances than the hardware has.
    partial: bool,
}

/// Converts a generation's blocks. With a full list, they have its events and its further blocks.
pub(super) fn all<'a>(full_list: Option<&'a FullList>, names: Names<'a>) -> Vec<Block<'a>> {
    let sources = full_list.map_or(&names.generation.blocks, |list| &list.blocks);
    let mut blocks = Vec::new();
    for (index, source) in sources.iter().enumerate() {
        let is_filter = source.base != index;
        let listed = full_list.map_or(&[][..], |list| &list.events[index]);
        blocks.push(Block {
            name: &source.name,
            stage: source.stage.as_deref(),
            filter_of: is_filter.then_some(&sources[source.base].name),
            isolated: source.isolated,
            limits: limits_by_api(source, names),
            events: if is_filter { Vec::new() } else { events::all(source, listed, names) },
        });
    }
    blocks
}

fn limits_by_api<'a>(block: &'a model::Block, names: Names<'a>) -> IndexMap<&'a str, Limits<'a>> {
    let mut by_api = IndexMap::new();
    // All metric sets show the same, so the first stands for their API.
    let api_count = names.generation.offered_apis().len();
    for (api, limits) in block.limits[..api_count].iter().enumerate() {
        by_api.extend(limits.as_ref().map(|limits| (names.api(api), Limits::new(limits))));
    }
    by_api
}

impl<'a> Limits<'a> {
    fn new(source: &'a model::Limits) -> Self {
        Self {
            instances: match &source.instances {
                Instances::Fixed(count) => Formula::number(*count),
                Instances::Formula(formula) => Formula::new(formula),
            },
            present: source.present.as_ref().map(Formula::new),
            working: source.working.as_ref().map(Formula::new),
            slots: source.slots,
            streaming_slots: source.streaming_slots,
            partial: source.partial,
        }
    }
}
