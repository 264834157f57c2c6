//! The paths by which a user's program can name items.

use std::collections::HashMap;

use rustdoc_types::{Crate, Id, Item, ItemEnum};

/// Maps the path where an item is defined, which may be private, to one where it is public.
#[derive(Default)]
pub(super) struct PublicPaths(HashMap<Vec<String>, String>);

impl PublicPaths {
    pub(super) fn add(&mut self, docs: &Crate) {
        for (path, item) in public_items(docs) {
            if let Some(summary) = docs.paths.get(&item.id) {
                self.0.entry(summary.path.clone()).or_insert(path);
            }
        }
    }

    /// Returns an item's public path, if it has one.
    pub(super) fn get(&self, docs: &Crate, id: Id) -> Option<String> {
        match docs.paths.get(&id)?.path.as_slice() {
            // The standard library exports `core::iter::traits::Iterator` as `std::iter::Iterator`.
            [library, module, .., name] if ["core", "alloc", "std"].contains(&library.as_str()) => {
                Some(format!("std::{module}::{name}"))
            }
            definition => self.0.get(definition).cloned(),
        }
    }
}

/// Lists the items of the public modules, each under every path that it has.
pub(super) fn public_items(docs: &Crate) -> Vec<(String, &Item)> {
    let root = &docs.index[&docs.root];
    let mut found = Vec::new();
    add_members(docs, root, root.name.as_deref().unwrap_or_default(), &mut found);
    found
}

fn add_members<'a>(docs: &'a Crate, item: &Item, path: &str, found: &mut Vec<(String, &'a Item)>) {
    let ItemEnum::Module(module) = &item.inner else { return };
    for member in module.items.iter().filter_map(|id| docs.index.get(id)) {
        let (name, member) = match &member.inner {
            ItemEnum::Use(export) => {
                let Some(target) = export.id.and_then(|id| docs.index.get(&id)) else { continue };
                if export.is_glob {
                    add_members(docs, target, path, found);
                    continue;
                }
                (export.name.as_str(), target)
            }
            _ => (member.name.as_deref().unwrap_or_default(), member),
        };
        let member_path = format!("{path}::{name}");
        add_members(docs, member, &member_path, found);
        found.push((member_path, member));
    }
}
