//! Finds and changes the names in a generation's formulas, without giving them a meaning.

use std::ops::Range;

use super::generation::Generation;
use crate::diagnostic::Text;
use crate::formula::{Reference, parse};

/// Lists what a formula names, each with its bytes in the text. An event is given as
/// `BLOCK.EVENT`. A formula that does not parse names nothing; `check` reports it.
pub(super) fn names_in(formula: &str) -> Vec<(String, Range<usize>)> {
    let Ok(tree) = parse(formula) else { return Vec::new() };
    let mut names = Vec::new();
    for part in tree.parts() {
        let name = match part.as_leaf() {
            Some(Reference::Name(name)) => name.clone(),
            Some(Reference::Event { block, event, .. }) => format!("{block}.{event}"),
            None => continue,
        };
        names.push((name, part.at.clone()));
    }
    names
}

/// Replaces a name in those formulas of helpers and counters that `is_affected` picks. Returns
/// whether any had the name.
pub(super) fn rename(
    generation: &mut Generation,
    old_name: &str,
    new_name: &str,
    is_affected: impl Fn(&Text) -> bool,
) -> bool {
    let of_helpers = generation.helpers.values_mut().map(|helper| &mut helper.entry);
    let counters = generation.counters.values_mut();
    let of_counters = counters.filter_map(|counter| counter.entry.formula.as_mut());
    let mut was_named = false;
    for formula in of_helpers.chain(of_counters).flat_map(|by_api| by_api.values_mut()) {
        let text = &mut formula.0;
        if !text.contains(old_name) || !is_affected(text) {
            continue;
        }
        // Going from the right keeps the remaining ranges valid.
        for (_, bytes) in names_in(text).into_iter().rev().filter(|(name, _)| name == old_name) {
            text.value.replace_range(bytes, new_name);
            was_named = true;
        }
    }
    was_named
}
