//! Checks the variants of a generation: the ids that events have on some of its chips.

use std::collections::HashMap;

use super::events::is_private_name_for_lower_event;
use super::texts;
use crate::diagnostic::{Code, Diagnostic, Report, Spanned, Text};
use crate::load::schema::Map;
use crate::model::{ABSENT, Block, Event, Variant};
use crate::resolve::Generation;

/// More would not fit the indices of the tables.
const MAX_VARIANTS: usize = 16_000;

pub(super) fn check(source: &Generation, blocks: &[Block], report: &mut Report) -> Vec<Variant> {
    let unfiltered = blocks.iter().enumerate().filter(|(index, block)| block.base == *index);
    let mut variants = vec![Variant { name: "default".to_owned(), ids: Vec::new() }];
    for (name, ids_by_block) in &source.variants {
        texts::lower_name(name, report);
        if name.value == "default" {
            let message = "the variant `default` is what `blocks` states";
            report.error(Code::InvalidName, name.span, message);
        }
        let mut ids = Vec::new();
        for (block_name, stated) in ids_by_block {
            match unfiltered.clone().find(|(_, block)| block.name == block_name.value) {
                Some((_, block)) => ids.extend(ids_of_block(block, stated, source, report)),
                None => {
                    let known = unfiltered.clone().map(|(_, block)| &block.name);
                    report.unknown(Code::UnknownBlock, "block", block_name, known);
                }
            }
        }
        variants.push(Variant { name: name.to_string(), ids });
    }
    report.within_limit(variants.len(), MAX_VARIANTS, "variants", source.name().span);
    variants
}

fn has_own_id(event: &Event) -> bool {
    event.same_as.is_none() && event.mode.is_none()
}

/// Checks the ids that a variant gives to the events of one block.
fn ids_of_block(
    block: &Block,
    stated: &Map<Spanned<u32>>,
    source: &Generation,
    report: &mut Report,
) -> Vec<(usize, usize, u32)> {
    let declared = &source.blocks[block.name.as_str()].events;
    let with_own_id =
        declared.keys().zip(block.events.values()).filter(|(_, event)| has_own_id(event));
    let unchanged = with_own_id.clone().filter(|(name, _)| !stated.contains_key(*name));
    let mut owners: HashMap<u32, &Text> = unchanged.map(|(name, event)| (event.id, name)).collect();

    let mut ids = Vec::new();
    for (name, id) in stated {
        let found = block.events.get_full(name.as_str());
        let Some((event, ..)) = found.filter(|(_, _, event)| has_own_id(event)) else {
            let known = with_own_id.clone().map(|(name, _)| name);
            report.unknown(Code::UnknownEvent, "event", name, known);
            continue;
        };
        if let Some(other) = owners.insert(**id, name).filter(|_| **id != ABSENT)
            && let Some((declared_other, _)) = declared.get_key_value(other)
            && !is_private_name_for_lower_event(
                [&declared.keys()[event], declared_other],
                source,
                report,
            )
        {
            let message = format!("in this variant `{name}` has the id {id}, as `{other}` does");
            let is_across_layers = report.layer(other.span) != report.layer(id.span);
            let diagnostic = Diagnostic::new(Code::DuplicateEventId, id.span, message);
            report.add(diagnostic.warning_if(is_across_layers));
        }
        ids.push((block.base, event, **id));
    }
    ids
}
