//! The glossary, and which of its entries holds for a counter.

use std::collections::{HashMap, HashSet};

use indexmap::IndexMap;

use super::claims::{Claim, Claims, Kind, Verdict};
use super::keys::ByKey;
use crate::diagnostic::{Code, Diagnostic, Report, Text};
use crate::load::Document;
use crate::load::schema::{GlossaryEntry, Map, items};

/// An entry, with the changes that overlays have made to it through `replace`.
pub(crate) struct Entry {
    pub name: Text,
    pub keys: GlossaryEntry,
    /// The id of the one vendor that sees it, or `None` where all do.
    pub owner: Option<u32>,
    first_layer: usize,
    /// The last layer that has changed it.
    pub(super) last_layer: usize,
}

#[derive(Default)]
pub(crate) struct Glossary {
    /// A name has several entries where vendors or overlays each have their own.
    entries: IndexMap<String, Vec<Entry>>,
    /// The current name for each former name.
    current_names: HashMap<String, String>,
    /// What each layer has defined, for each owner.
    claims: HashMap<(usize, Option<u32>), Claims>,
}

impl Glossary {
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.entries.values().flatten()
    }

    /// Finds the entry for a vendor's counter that is written in `layer`.
    ///
    /// The nearest entry at or below that layer counts, and in one layer the vendor's own comes
    /// before the global one. A higher layer's entry serves only where there is no other. A
    /// counter that still has a former name gets the entry of the current name.
    pub fn find(&self, name: &str, vendor: Option<u32>, layer: usize) -> Option<&Entry> {
        let visible = |entry: &&Entry| entry.owner.is_none() || entry.owner == vendor;
        let distance = |entry: &&Entry| {
            (entry.first_layer > layer, entry.first_layer.abs_diff(layer), entry.owner.is_none())
        };
        let nearest = self.entries_of(name).iter().filter(visible).min_by_key(distance);
        let renamed = self.current_names.get(name).map_or(&[][..], |name| self.entries_of(name));
        nearest.or(renamed.iter().filter(visible).min_by_key(distance))
    }

    fn entries_of(&self, name: &str) -> &[Entry] {
        self.entries.get(name).map_or(&[], Vec::as_slice)
    }

    /// Adds the entries of a file, whose `belongs_to` gives the `owner`.
    pub(super) fn add(
        &mut self,
        document: &Document,
        stated: &Map<GlossaryEntry>,
        owner: Option<u32>,
        report: &mut Report,
    ) {
        let Document { file, layer, .. } = document;
        let mut changed_names = HashMap::new();
        for name in file.replace.glossary.iter() {
            let current_name = self.current_names.get(name.as_str()).unwrap_or(name);
            let mut names = [&name.value, current_name].into_iter();
            match names.find(|name| self.lower_entry(name, owner, *layer).is_some()) {
                Some(found) => drop(changed_names.insert(name, found.clone())),
                None => {
                    let same_owner = self.entries().filter(|entry| entry.owner == owner);
                    let known = same_owner.map(|entry| &entry.name);
                    report.unknown(Code::UnknownCounter, Kind::Glossary.noun(), name, known);
                }
            }
        }
        for (name, keys) in stated {
            let lower = self.lower_entry(name, owner, *layer).map(|entry| entry.name.span);
            let replace = &file.replace;
            let claim =
                Claim { kind: Kind::Glossary, name, span: name.span, is_whole: true, replace };
            let claims = self.claims.entry((*layer, owner)).or_default();
            if claims.judge(claim, lower, report) == Verdict::Duplicate {
                continue;
            }
            let current_name = changed_names.get(name).unwrap_or(name);
            let entries = self.entries.entry(current_name.clone()).or_default();
            match entries.iter_mut().rfind(|entry| entry.owner == owner) {
                Some(entry) if changed_names.contains_key(name) => {
                    entry.keys.take_keys(keys);
                    entry.last_layer = *layer;
                }
                _ => {
                    let (name, keys) = (name.clone(), keys.clone());
                    entries.push(Entry {
                        name,
                        keys,
                        owner,
                        first_layer: *layer,
                        last_layer: *layer,
                    });
                }
            }
            for former in items(&keys.renamed_from) {
                self.current_names.entry(former.to_string()).or_insert(current_name.clone());
            }
        }
    }

    fn lower_entry(&self, name: &str, owner: Option<u32>, layer: usize) -> Option<&Entry> {
        self.entries_of(name)
            .iter()
            .rfind(|entry| entry.owner == owner && entry.first_layer < layer)
    }

    /// Warns of each entry that no counter has. If its name is misspelt, the counter that was
    /// meant silently keeps what a rule or `defaults` says.
    pub(super) fn warn_of_idle_entries(&self, counters: &HashSet<Text>, report: &mut Report) {
        for entry in self.entries().filter(|entry| !counters.contains(&entry.name)) {
            let name = &entry.name;
            let message = format!("no generation has the counter `{name}`");
            let warning = Diagnostic::new(Code::NoEffect, name.span, message);
            // The author of an overlay cannot change a key in a lower layer.
            let old_key = items(&entry.keys.renamed_from)
                .iter()
                .filter_map(|former| counters.get(former))
                .rfind(|key| report.layer(key.span) >= entry.first_layer);
            if let Some(old_key) = old_key {
                let help = format!("change the key `{old_key}` under `counters` to `{name}`");
                report.add(warning.also(old_key.span, "this still has the former name").help(help));
            } else {
                let mut known: Vec<&str> = report.candidates(counters).map(Text::as_ref).collect();
                known.sort_unstable();
                report.add(warning.suggest(name, known));
            }
        }
    }
}
