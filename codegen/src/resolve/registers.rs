//! Lays one layer's register facts over the inherited ones, by key.

use super::generation::Generation;
use super::keys::ByKey;
use crate::diagnostic::{Code, Diagnostic, Report, Text};
use crate::load::Document;
use crate::load::schema::Map;

/// Drops what the layer lists under `registers.remove`.
pub(super) fn remove(generation: &mut Generation, documents: &[&Document], report: &mut Report) {
    for document in documents {
        let removed = &document.file.registers.remove;
        remove_entries(&mut generation.registers.scopes, &removed.scopes, "scope", report);
        remove_entries(&mut generation.registers.blocks, &removed.blocks, "block", report);
    }
}

fn remove_entries<T>(entries: &mut Map<T>, names: &[Text], noun: &str, report: &mut Report) {
    for name in names {
        if entries.shift_remove(name).is_none() {
            let message = format!("the register facts have no {noun} `{name}` to remove");
            let diagnostic = Diagnostic::new(Code::UnknownName, name.span, message);
            report.add(diagnostic.suggest(name, entries.keys()));
        }
    }
}

/// Merges what the layer states. The layer's blocks must have been merged before.
pub(super) fn merge(generation: &mut Generation, documents: &[&Document], report: &mut Report) {
    let Generation { registers, blocks, .. } = generation;
    for document in documents {
        let stated = &document.file.registers;
        registers.take_keys(stated);
        for (name, scope) in &stated.scopes {
            registers.scopes.entry(name.clone()).or_default().take_keys(scope);
        }
        for (name, block) in &stated.blocks {
            if !blocks.contains_key(name) {
                report.unknown(Code::UnknownBlock, "block", name, blocks.keys());
            }
            registers.blocks.entry(name.clone()).or_default().take_keys(block);
        }
    }
}
