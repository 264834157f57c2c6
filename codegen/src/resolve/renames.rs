//! Lets heirs and overlays go on using the former name of a renamed counter.

use indexmap::IndexMap;

use super::catalog::Catalog;
use super::claims::Kind;
use super::formula_names;
use super::generation::Generation;
use crate::diagnostic::{Report, Text};
use crate::load::Document;
use crate::load::schema::{List, items};

/// The current name for each former name that means nothing else in a generation.
pub(super) struct Renames(IndexMap<String, String>);

impl Renames {
    pub fn of(generation: &Generation, catalog: &Catalog, report: &Report) -> Self {
        let vendor = catalog.vendor_id(&generation.vendor, report);
        let mut current_names = IndexMap::new();
        for name in generation.counter_names() {
            let own = generation.counters.get(name).map(|counter| &counter.entry.renamed_from);
            let entry = catalog
                .glossary_entry(generation, name, report)
                .filter(|entry| entry.name == *name);
            let in_glossary = entry.map(|entry| &entry.keys.renamed_from);
            for former in own.into_iter().chain(in_glossary).flat_map(items) {
                let is_taken = generation.find(Kind::Counter, former).is_some()
                    || generation.helpers.contains_key(former)
                    || catalog.constant_span(former, vendor).is_some();
                if !is_taken {
                    current_names.insert(former.to_string(), name.to_string());
                }
            }
        }
        Self(current_names)
    }

    /// Returns copies of a layer's documents that list and define counters by their current
    /// names, or `None` if no counter has been renamed.
    pub fn update_documents(
        mut self,
        documents: &[&Document],
        is_overlay: bool,
    ) -> Option<Vec<Document>> {
        // Once a layer removes a counter by its current name, the former names are free again.
        for removed in documents.iter().flat_map(|document| document.file.remove.counters.iter()) {
            self.0.retain(|_, current| *current != removed.value);
        }
        if self.0.is_empty() {
            return None;
        }
        Some(
            documents
                .iter()
                .map(|&document| self.update_document(document.clone(), is_overlay))
                .collect(),
        )
    }

    fn update_document(&self, mut document: Document, is_overlay: bool) -> Document {
        let file = &mut document.file;
        let replaced = file.replace.counters.clone();
        for list in [&mut file.remove.counters, &mut file.replace.counters] {
            *list = List::Many(list.iter().map(|name| self.current(name)).collect());
        }
        let written = std::mem::take(&mut file.counters);
        for (name, entry) in &written {
            // A counter that an overlay does not replace is its own. A file that has both names
            // keeps them too, so that `check` reports the clash.
            let current = self.current(name);
            let is_own = is_overlay && !replaced.contains(name) || written.contains_key(&current);
            file.counters.insert(if is_own { name.clone() } else { current }, entry.clone());
        }
        document
    }

    fn current(&self, name: &Text) -> Text {
        Text { value: self.0.get(name.as_str()).unwrap_or(name).clone(), span: name.span }
    }

    pub fn update_formulas(&self, generation: &mut Generation) {
        for (former, current) in &self.0 {
            formula_names::rename(generation, former, current, |_| true);
        }
    }
}
