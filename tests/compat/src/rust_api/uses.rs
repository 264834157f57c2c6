//! One line of Rust for each thing that a user's program can do with a crate.
//!
//! Each line is an item by itself, so a compile error points at the promise that was broken.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, bail};
use rustdoc_types::{Crate, Item, ItemEnum};

use super::lines::{Uses, function};
use super::paths::{PublicPaths, public_items};
use super::syntax::{Parameters, Printer, Unnameable};

/// Returns the uses of every public item of a crate.
pub(super) fn of_crate(docs: &Crate, paths: &PublicPaths) -> Result<BTreeSet<String>> {
    let printer = Printer { docs, paths, self_type: "Self", elided: "'_" };
    let mut uses = Uses { printer, lines: BTreeSet::new(), implemented: BTreeMap::new() };
    for (path, item) in public_items(docs) {
        uses.item(&path, item)?;
    }
    for item in docs.index.values() {
        let ItemEnum::Impl(block) = &item.inner else { continue };
        // No program can depend on an impl whose type or trait it cannot name.
        let may_be_skipped = block.trait_.is_some() || printer.ty(&block.for_).is_err();
        match uses.impl_block(block) {
            Err(error) if error.is::<Unnameable>() && may_be_skipped => {}
            result => result?,
        }
    }
    for (subject, traits) in std::mem::take(&mut uses.implemented) {
        uses.add(subject.implements(&Vec::from_iter(traits).join(" + ")));
    }
    Ok(uses.lines)
}

impl Uses<'_> {
    fn item(&mut self, path: &str, item: &Item) -> Result<()> {
        let printer = self.printer;
        let none = Parameters::default();
        match &item.inner {
            ItemEnum::Module(_) => self.add(format!("use {path};")),
            ItemEnum::Constant { type_, .. } => {
                self.lines.insert(format!("const _: {} = {path};", printer.ty(type_)?));
            }
            ItemEnum::Static(global) => {
                self.add(format!("static KEPT: &{} = &{path};", printer.ty(&global.type_)?));
            }
            ItemEnum::Function(function) => self.call(printer, path, &none, function)?,
            ItemEnum::TypeAlias(alias) => {
                let parameters = printer.parameters(&none, &alias.generics)?;
                let name = format!("{path}{}", parameters.arguments());
                let signature = format!("(value: {name}) -> {}", printer.ty(&alias.type_)?);
                self.add(function(&parameters, &signature, "value"));
            }
            ItemEnum::Struct(definition) => self.structure(path, item, definition)?,
            ItemEnum::Enum(definition) => self.enumeration(path, item, definition)?,
            ItemEnum::Trait(definition) => self.interface(path, definition)?,
            _ => bail!("the recorder cannot use an item of the kind of `{path}` yet"),
        }
        Ok(())
    }
}
