//! `wrong-event-id`: a declared event has another id than the full list gives its name.
//!
//! The declared id holds, so the event may count something else than its name says.

use crate::diagnostic::{Code, Diagnostic, Report, Spanned, Text};
use crate::load::schema::items;
use crate::model::{self, ABSENT, Block, Variant};
use crate::resolve::{EventList, Generation};

pub(super) fn check(source: &Generation, generation: &model::Generation, report: &mut Report) {
    for block in &generation.blocks {
        // A stage filter shares the events of its block, and is in neither of these maps.
        let Some(stated) = source.blocks.get(block.name.as_str()) else { continue };
        let Some(list) = source.event_lists.get(block.name.as_str()) else { continue };
        // An heir is free to differ from a list that was written for its parent.
        if list.is_inherited {
            continue;
        }
        let comparison = Comparison { source, block, list, variants: &generation.variants };
        for (name, entry) in &stated.events {
            let aliases = entry.long().aliases;
            for spelling in [name].into_iter().chain(items(&aliases)) {
                if let Some(warning) = comparison.first_difference(name, spelling) {
                    report.add(warning);
                }
            }
        }
    }
}

/// A block's declared events beside its list.
struct Comparison<'a> {
    source: &'a Generation,
    block: &'a Block,
    list: &'a EventList,
    variants: &'a [Variant],
}

impl Comparison<'_> {
    /// Describes the first variant on which an event's id is not the one that the list gives to
    /// `spelling`, which is the event's name or an alias.
    fn first_difference(&self, event: &Text, spelling: &Text) -> Option<Diagnostic> {
        let (listed_name, _) = self.list.ids.get_key_value(spelling)?;
        for variant in self.variants {
            let declared_id = self.declared_id(event, spelling, &variant.name)?;
            let listed_id = self.list.id_on(&variant.name, spelling);
            if *declared_id == listed_id || *declared_id == ABSENT {
                continue;
            }
            let in_list = match listed_id {
                ABSENT => "says that it is absent there".to_owned(),
                _ => format!("has {listed_id}"),
            };
            let (block, chips) = (&self.block.name, self.source.chips_of(&variant.name));
            let message = format!(
                "`{block}.{spelling}` has the id {declared_id} on {chips}, but the full list {in_list}"
            );
            let warning = Diagnostic::new(Code::WrongEventId, declared_id.span, message)
                .also(listed_name.span, "listed here")
                .help("remove the entry, or its id: a listed event gets its id on each chip from the list");
            return Some(warning);
        }
        None
    }

    /// Returns the id that selects an event on a variant. Its place is the variant's entry for
    /// this spelling, or else the spelling itself.
    fn declared_id(&self, name: &Text, spelling: &Text, variant: &str) -> Option<Spanned<u32>> {
        let (index, _, event) = self.block.events.get_full(name.as_str())?;
        // A second name and an event under a mode are selected by the id of another event.
        let under_mode = event.mode.as_ref().map(|(_, [counted, _])| *counted);
        let counted_name = self.block.event_name(under_mode.or(event.same_as).unwrap_or(index));

        let ids_by_block = self.source.variants.get(variant);
        let ids = ids_by_block.and_then(|blocks| blocks.get(self.block.name.as_str()));
        Some(match ids.and_then(|ids| ids.get(counted_name)) {
            Some(&id) if counted_name == spelling.value => id,
            Some(id) => Spanned { value: **id, span: spelling.span },
            None => Spanned { value: event.id, span: spelling.span },
        })
    }
}
