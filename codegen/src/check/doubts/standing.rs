//! Decides which of the stated doubts hold on a generation, and warns of those that no longer do.

use super::found::Found;
use super::stated::Entry;
use crate::check::counters::carried_errata::{self, StatedErrata};
use crate::diagnostic::{Code, Diagnostic, Report, Text};
use crate::model::{self, Counter, Doubt, Erratum, ErratumKind};
use crate::resolve::Generation;

/// Returns the doubts that hold, one for each entry and counter.
pub(super) fn select(
    entries: &[Entry<'_>],
    source: &Generation,
    generation: &model::Generation,
    found: &[Found],
    report: &mut Report,
) -> Vec<Doubt> {
    let mut doubts = Vec::new();
    for entry in entries {
        for name in entry.stated.keys.counters.iter() {
            // The author of an heir or of an overlay cannot edit the entry, so it lapses in silence.
            let is_editable =
                entry.stated.heirs.is_empty() && source.last_layer <= report.layer(name.span);
            let Some(counter) = find_counter(generation, name) else {
                if is_editable {
                    warn_of_unknown_counter(name, generation, report);
                }
                continue;
            };
            let mut apis = entry.apis.clone();
            apis.retain(|&api| {
                counter.form(api).is_some()
                    && has_formula_it_saw(entry, counter, api, generation, report)
            });
            let answers = |found: &Found| {
                found.counter == counter.name
                    && Some(found.finding.code) == entry.check
                    && apis.contains(&found.api)
            };
            let answered =
                Vec::from_iter(found.iter().filter(|one| answers(one)).map(|one| one.api));
            // A set's formula is its own, so a finding in one says nothing of the others.
            if generation.sets.is_some() && !answered.is_empty() {
                apis.retain(|api| answered.contains(api));
            }
            let applies = !apis.is_empty() && (entry.check.is_none() || !answered.is_empty());
            if !applies && is_editable {
                warn_of_stale(entry, name, apis.is_empty(), generation, report);
            }
            // While its author has yet to drop a stale doubt, its erratum stays. So does that of a
            // peak, which an heir may only lack the chips to show.
            let stays = is_editable || entry.check == Some(Code::WrongPeak);
            if applies || (stays && !apis.is_empty()) {
                doubts.push(Doubt {
                    counter: counter.name.clone(),
                    apis,
                    condition: entry.condition.clone(),
                    check: entry.check.map(Code::name),
                    reason: entry.reason.clone(),
                    misleads: entry.stated.keys.misleads.is_none_or(|misleads| *misleads),
                });
            }
        }
    }
    doubts
}

/// Gives each doubt that says so to its counter as an erratum, and to those computed from it.
pub(super) fn add_errata(generation: &mut model::Generation) {
    let misleading: Vec<Doubt> =
        generation.doubts.iter().filter(|doubt| doubt.misleads).cloned().collect();
    let mut errata = StatedErrata::new();
    for Doubt { counter, apis, condition, reason, .. } in &misleading {
        let erratum = Erratum {
            kind: ErratumKind::Value,
            description: reason.clone(),
            apis: apis.clone(),
            asics: Vec::new(),
            condition: condition.clone(),
        };
        errata.entry(counter).or_default().push(erratum);
    }
    carried_errata::add(generation, &errata);
}

fn find_counter<'g>(generation: &'g model::Generation, name: &str) -> Option<&'g Counter> {
    let had_name = |counter: &&Counter| counter.former_names.iter().any(|former| former == name);
    generation.counter(name).or_else(|| generation.counters.iter().find(had_name))
}

/// Tells whether a counter's formula is the one that a doubt was stated for. A doubt says nothing of
/// a formula of which an heir or an overlay has replaced a part.
fn has_formula_it_saw(
    entry: &Entry<'_>,
    counter: &Counter,
    api: usize,
    generation: &model::Generation,
    report: &Report,
) -> bool {
    let layer = report.layer(entry.stated.keys.reason.span);
    generation.formulas_used(&counter.name, api).all(|written| {
        report.layer(written.span) <= layer && !entry.stated.heirs.contains(&written.generation)
    })
}

fn warn_of_unknown_counter(name: &Text, generation: &model::Generation, report: &mut Report) {
    let message =
        format!("this doubt is about `{name}`, which is no counter of {}", generation.name);
    let known = report.candidates(generation.counters.iter().map(|counter| &counter.name));
    let warning = Diagnostic::new(Code::StaleDoubt, name.span, message).suggest(name, known);
    report.add(warning.help("correct or drop the name, or narrow the doubt's `generations`"));
}

fn warn_of_stale(
    entry: &Entry<'_>,
    name: &Text,
    lacks_api: bool,
    generation: &model::Generation,
    report: &mut Report,
) {
    let generation = &generation.name;
    let message = match entry.check.filter(|_| !lacks_api) {
        Some(check) => format!("`{}` finds nothing in `{name}` on {generation}", check.name()),
        None => format!("none of this doubt's APIs offers `{name}` on {generation}"),
    };
    let warning =
        Diagnostic::new(Code::StaleDoubt, name.span, message).label("this doubt no longer applies");
    report.add(warning.help("drop the name, or narrow the doubt's `generations`"));
}
