//! Carries the faults of a counter's value to the counters that are computed from it.

use std::collections::HashMap;

use crate::model::{Counter, Erratum, ErratumKind, Generation};

/// The errata that each counter states, by its name. A formula can name a counter that no API
/// offers, so such a counter is here too.
pub(in crate::check) type StatedErrata<'a> = HashMap<&'a str, Vec<Erratum>>;

/// Adds to each counter the `value` errata of the counters that its formula names, directly or
/// through others. The other kinds of errata are about one name, so they stay with it.
pub(in crate::check) fn add(generation: &mut Generation, stated: &StatedErrata<'_>) {
    if !stated.values().flatten().any(|erratum| erratum.kind == ErratumKind::Value) {
        return;
    }
    for index in 0..generation.counters.len() {
        generation.counters[index].errata =
            all_errata(generation, &generation.counters[index], stated);
    }
}

fn all_errata(
    generation: &Generation,
    counter: &Counter,
    stated: &StatedErrata<'_>,
) -> Vec<Erratum> {
    let mut errata = counter.errata.clone();
    for &api in counter.forms.iter().flat_map(|form| &form.apis) {
        let names = generation.names_used(&counter.name, api);
        for erratum in names.into_iter().filter_map(|name| stated.get(name)).flatten() {
            if erratum.kind == ErratumKind::Value && erratum.holds(api, None) {
                add_on_api(&mut errata, erratum, api);
            }
        }
    }
    errata
}

/// Makes an erratum hold on one more API, without listing the same fault twice.
fn add_on_api(errata: &mut Vec<Erratum>, erratum: &Erratum, api: usize) {
    let is_same_fault = |other: &&mut Erratum| {
        other.kind == erratum.kind
            && other.description == erratum.description
            && other.asics == erratum.asics
            && other.condition == erratum.condition
    };
    match errata.iter_mut().find(is_same_fault) {
        Some(same) if same.apis.contains(&api) => {}
        Some(same) => {
            same.apis.push(api);
            same.apis.sort_unstable();
        }
        None => errata.push(Erratum { apis: vec![api], ..erratum.clone() }),
    }
}
