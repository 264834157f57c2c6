//! Keeps an overlay's variants and scopes apart from those that were shipped later under their names.
//!
//! Merging them would give the overlay's ids to shipped chips, and the shipped steering bits to the
//! overlay's blocks. So the lower layer's gets another name, and all that uses it follows.

use super::claims::{already_defined, replace_help};
use super::generation::Generation;
use super::hiding::private_name;
use crate::diagnostic::{Code, Report, Text};
use crate::load::Document;
use crate::load::schema::Map;

/// Frees the names that a layer is about to define. Call it before anything of the layer is merged.
pub(super) fn make_way(generation: &mut Generation, documents: &[&Document], report: &mut Report) {
    for Document { file, layer, .. } in documents {
        let replaces_variants = file.replace.settings.iter().any(|key| key.value == "variants");
        for name in file.variants.keys().filter(|_| !replaces_variants) {
            hide_variant(generation, name, *layer, report);
        }
        // Without `count`, the entry could not load by itself, so it means the lower layer's scope.
        for (name, _) in file.registers.scopes.iter().filter(|(_, scope)| scope.count.is_some()) {
            hide_scope(generation, name, *layer, report);
        }
    }
}

fn hide_variant(generation: &mut Generation, name: &Text, layer: usize, report: &mut Report) {
    let Some(lower) = generation.variants_of_lists.take(name) else { return };
    let subject = format!("the variant `{name}`");
    let warning = already_defined(Code::ImplicitReplace, subject, name.span, lower.span, true);
    report.add(warning.help(replace_help("settings", "variants")));

    let new_name = private_name(name, layer);
    rename_key(&mut generation.variants, name, &new_name);
    for list in generation.event_lists.values_mut() {
        rename_key(&mut list.variants, name, &new_name);
    }
    let hidden_asics = generation.hidden_asics.iter_mut().map(|(_, asic)| asic);
    let asics = generation.asics.values_mut().chain(hidden_asics);
    rename_uses(asics.map(|asic| &mut asic.variant), name, &new_name);
}

fn hide_scope(generation: &mut Generation, name: &Text, layer: usize, report: &Report) {
    let registers = &mut generation.registers;
    let added = registers.scopes.get(name).and_then(|scope| scope.added);
    if !added.is_some_and(|added| *added && report.layer(added.span) < layer) {
        return;
    }
    let new_name = private_name(name, layer);
    rename_key(&mut registers.scopes, name, &new_name);
    generation.settings.remove(&format!("registers.scopes.{name}"));
    rename_uses(registers.scopes.values_mut().map(|scope| &mut scope.within), name, &new_name);
    let of_lists = generation.event_lists.values_mut().filter_map(|list| list.registers.as_mut());
    let blocks = registers.blocks.values_mut().chain(of_lists);
    rename_uses(blocks.map(|block| &mut block.scope), name, &new_name);
}

fn rename_key<T>(map: &mut Map<T>, old_name: &Text, new_name: &str) {
    if let Some((index, key, value)) = map.shift_remove_full(old_name) {
        map.shift_insert(index, Text { value: new_name.to_owned(), ..key }, value);
    }
}

fn rename_uses<'a>(
    uses: impl Iterator<Item = &'a mut Option<Text>>,
    old_name: &Text,
    new_name: &str,
) {
    for used in uses.flatten().filter(|used| *used == old_name) {
        new_name.clone_into(&mut used.value);
    }
}
