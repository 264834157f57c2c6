//! Gives each generation the doubts that its files state, and those that it inherits.

use super::generation::{Generation, StatedDoubt};
use crate::diagnostic::{Code, Diagnostic, Report};
use crate::load::Document;
use crate::load::schema::{Doubt, items};

/// Adds the doubts that one layer states for a generation.
pub(super) fn merge(generation: &mut Generation, documents: &[&Document], report: &mut Report) {
    for Document { file, .. } in documents {
        for doubt in &file.doubts {
            warn_of_empty_lists(doubt, report);
            let named = items(&doubt.generations);
            for stranger in named.iter().filter(|name| !file.generation.contains(name)) {
                let message = format!("`{stranger}` is not among the generations of this file");
                let unknown = Diagnostic::new(Code::UnknownGeneration, stranger.span, message);
                report.add(unknown.suggest(stranger, file.generation.iter()));
            }
            if doubt.generations.is_none() || named.contains(generation.name()) {
                generation.doubts.push(StatedDoubt {
                    keys: doubt.clone(),
                    generations_of_file: file.generation.to_vec(),
                    heirs: Vec::new(),
                });
            }
        }
    }
}

fn warn_of_empty_lists(doubt: &Doubt, report: &mut Report) {
    let lists = [
        ("counters", Some(&doubt.counters)),
        ("generations", doubt.generations.as_ref()),
        ("apis", doubt.apis.as_ref()),
        ("sets", doubt.sets.as_ref()),
    ];
    for (key, list) in lists {
        if list.is_some_and(|list| list.is_empty()) {
            let message = format!("this doubt holds nowhere, since its `{key}` is empty");
            report.error(Code::NoEffect, doubt.reason.span, message);
        }
    }
}
