//! Settles what a name means where an alias shares it with another alias or with a generation.
//!
//! The higher layer wins, so a later release can ship any alias and any generation.

use std::collections::HashMap;

use gpu_counters::__private::alias_key;
use indexmap::IndexMap;

use super::generation::Generation;
use crate::diagnostic::{Code, Diagnostic, Report, Text};
use crate::load::Document;
use crate::load::schema::Alias;

const SPELLING_HELP: &str = "lookup ignores letter case, spaces, `-`, `_` and `.`";

/// Lists the aliases that are in force, each with its name.
pub(super) fn merge(
    documents: &[Document],
    generations: &[Generation],
    report: &mut Report,
) -> Vec<(Text, Alias)> {
    let key_of = |name: &Text| String::from_iter(alias_key(name));
    let mut generation_names = Vec::from_iter(generations.iter().map(Generation::name));
    // Of two generations with one key, that of the higher layer comes last, and so stays in the map.
    generation_names.sort_by_key(|name| report.layer(name.span));
    let generation_by_key: HashMap<_, _> =
        generation_names.into_iter().map(|name| (key_of(name), name)).collect();

    let mut merged: IndexMap<String, (Text, Alias)> = IndexMap::new();
    for (name, alias) in documents.iter().flat_map(|document| &document.file.aliases) {
        let (key, layer) = (key_of(name), report.layer(name.span));
        if let Some(generation) = generation_by_key.get(&key) {
            let generation_layer = report.layer(generation.span);
            if generation_layer > layer {
                continue;
            }
            let message = format!("the alias `{name}` hides the generation `{generation}`");
            let diagnostic = Diagnostic::new(Code::DuplicateName, name.span, message)
                .warning_if(generation_layer < layer)
                .also(generation.span, "the generation is defined here");
            report.add(diagnostic.help(SPELLING_HELP));
        }
        if let Some((first, _)) = merged.insert(key, (name.clone(), alias.clone()))
            && report.layer(first.span) == layer
        {
            let subject = format!("the alias `{name}`");
            let diagnostic = Diagnostic::twice(Code::DuplicateName, subject, name.span, first.span);
            report.add(diagnostic.help(SPELLING_HELP));
        }
    }
    merged.into_values().collect()
}
