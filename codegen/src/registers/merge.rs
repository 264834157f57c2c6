//! Lays one layer's register facts over the inherited ones, by key.

use super::schema::{BlockRegisters, Registers, Scope, Writes};
use crate::diagnostic::{Code, Diagnostic, Report, Span};
use crate::load::Document;
use crate::load::schema::{Block, Map, Text};
use crate::resolve::keys::{ByKey, by_key};

by_key!(Registers: steering, stage_registers, stage_masks, hold, setup, start, stop, finish);
by_key!(Scope: count, at_least, within, shift, bits, codes, skip, with, parts);
by_key!(
    BlockRegisters: supplied, scope, slots, event_shift, event_bits, with, result_bits,
    zero_results, setup, start, stop, finish, alternatives
);

impl Registers {
    /// Each thing that it states, to be claimed as a setting. `start` stands for an empty list.
    pub(crate) fn settings(&self, start: Span) -> impl Iterator<Item = (String, Span)> {
        let writes = |it: &Writes| it.as_ref().map(|it| Some(it.first()?.0.first()?.span));
        let keys = [
            ("steering", self.steering.as_ref().map(|it| Some(it.offset.span))),
            ("stage_registers", self.stage_registers.as_ref().map(|it| Some(it.first()?.span))),
            ("stage_masks", self.stage_masks.as_ref().map(|it| Some(it.first()?.0.span))),
            ("hold", writes(&self.hold)),
            ("setup", writes(&self.setup)),
            ("start", writes(&self.start)),
            ("stop", writes(&self.stop)),
            ("finish", writes(&self.finish)),
        ];
        let key = move |(key, span): (_, Option<Option<Span>>)| {
            Some((format!("registers.{key}"), span?.unwrap_or(start)))
        };
        let entry = |key| move |name: &Text| (format!("registers.{key}.{name}"), name.span);
        (keys.into_iter().filter_map(key))
            .chain(self.scopes.keys().map(entry("scopes")))
            .chain(self.blocks.keys().map(entry("blocks")))
            .chain(self.remove.scopes.iter().map(entry("remove.scopes")))
            .chain(self.remove.blocks.iter().map(entry("remove.blocks")))
    }

    /// `blocks` are the generation's, with this layer.
    pub(crate) fn merge(&mut self, layer: &[&Document], blocks: &Map<Block>, report: &mut Report) {
        let stated = layer.iter().map(|document| &document.file.registers);
        for newer in stated.clone() {
            remove(&mut self.scopes, &newer.remove.scopes, "scope", report);
            remove(&mut self.blocks, &newer.remove.blocks, "block", report);
        }
        for newer in stated {
            self.take_keys(newer);
            for (name, scope) in &newer.scopes {
                self.scopes.entry(name.clone()).or_default().take_keys(scope);
            }
            for (name, block) in &newer.blocks {
                if !blocks.contains_key(name) {
                    report.unknown(Code::UnknownBlock, "block", name, blocks.keys());
                }
                self.blocks.entry(name.clone()).or_default().take_keys(block);
            }
        }
    }
}

fn remove<T>(entries: &mut Map<T>, names: &[Text], noun: &str, report: &mut Report) {
    for name in names {
        if entries.shift_remove(name).is_none() {
            let message = format!("the register facts have no {noun} `{name}` to remove");
            let diagnostic = Diagnostic::new(Code::UnknownName, name.span, message);
            report.add(diagnostic.suggest(name, entries.keys()));
        }
    }
}
