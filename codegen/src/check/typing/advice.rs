//! Says what the author may have meant by a name that is no counter, helper or constant.

use gpu_counters_text::wording::listed;

use super::context::Table;
use crate::model::Block;
use crate::resolve::Generation;

/// Says how a formula writes an event that is named as in a column of readings.
pub(super) fn spelling_of_event(table: Table<'_>, name: &str) -> Option<String> {
    let mut shown = table.blocks.iter().filter(|block| block.limits[table.api].is_some());
    let with_block = shown.clone().find_map(|block| spelling_after_block(table, block, name));
    let spelling = with_block.or_else(|| {
        let block = shown.find(|block| has_event(table, block, name))?;
        Some(format!("{}.{name}", block.name))
    })?;
    Some(format!("that is an event, which a formula writes as `{spelling}`"))
}

/// Turns `BLOCK_EVENT` into `BLOCK.EVENT`, and `BLOCK3_EVENT` into `BLOCK[3].EVENT`.
fn spelling_after_block(table: Table<'_>, block: &Block, name: &str) -> Option<String> {
    let (instance, event) = name.strip_prefix(&block.name)?.split_once('_')?;
    if !instance.bytes().all(|byte| byte.is_ascii_digit()) || !has_event(table, block, event) {
        return None;
    }
    let selection = if instance.is_empty() { String::new() } else { format!("[{instance}]") };
    Some(format!("{}{selection}.{event}", block.name))
}

/// Tells whether a block declares an event, or has it in its full list.
fn has_event(table: Table<'_>, block: &Block, event: &str) -> bool {
    let list = table.source.event_lists.get(table.blocks[block.base].name.as_str());
    block.events.contains_key(event) || list.is_some_and(|list| list.ids.contains_key(event))
}

/// Names the other generations that have a counter of this name.
pub(super) fn other_generations(
    table: Table<'_>,
    generations: &[Generation],
    name: &str,
) -> Option<String> {
    let own = table.source.name();
    let has_counter = |other: &&Generation| {
        other.name() != own && (other.counters.contains_key(name) || other.ruled.contains_key(name))
    };
    let owners = Vec::from_iter(generations.iter().filter(has_counter).map(Generation::name));
    (!owners.is_empty()).then(|| {
        format!(
            "it is a counter of {}; `gpu-counters list --find WORDS` searches those of {own}",
            listed(owners.iter())
        )
    })
}
