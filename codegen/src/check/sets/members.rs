//! Finds the metric sets that have each counter.

use std::collections::HashMap;

use crate::diagnostic::{Code, Report, Text};
use crate::load::schema::items;
use crate::resolve::{Catalog, Generation};

/// For each counter that a set lists, whether each set does.
pub(in crate::check) struct Members<'a>(HashMap<&'a Text, Vec<bool>>);

impl<'a> Members<'a> {
    pub fn new(source: &'a Generation, catalog: &Catalog, report: &mut Report) -> Self {
        let set_count = source.metric_sets.len();
        let mut members = HashMap::new();
        for (position, set) in source.metric_sets.values().enumerate() {
            for listed in items(&set.counters) {
                if let Some(name) = current_name(listed, source, catalog, report) {
                    members.entry(name).or_insert_with(|| vec![false; set_count])[position] = true;
                } else if source.is_own(listed.span)
                    && report.layer(listed.span) == source.last_layer
                {
                    // An heir or an overlay that removes a counter need not edit the lists.
                    report.unknown(Code::UnknownCounter, "counter", listed, source.counter_names());
                }
            }
        }
        Self(members)
    }

    pub fn is_listed(&self, counter: &Text, set: usize) -> bool {
        self.0.get(counter).is_some_and(|sets| sets[set])
    }
}

/// Finds the counter that a list names, which may have been renamed since.
fn current_name<'a>(
    listed: &Text,
    source: &'a Generation,
    catalog: &Catalog,
    report: &Report,
) -> Option<&'a Text> {
    if let Some((name, _)) = source.counters.get_key_value(listed) {
        return Some(name);
    }
    source.counter_names().find(|&name| {
        let own = source.counters.get(name).map(|counter| &counter.entry.renamed_from);
        let in_glossary = catalog.glossary_entry(source, name, report);
        let mut lists = own.into_iter().chain(in_glossary.map(|entry| &entry.keys.renamed_from));
        name == listed || lists.any(|former| items(former).contains(listed))
    })
}
