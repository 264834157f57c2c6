//! Turns the findings that no doubt answers into warnings.

use std::collections::HashSet;

use gpu_counters_text::wording::listed;
use indexmap::{IndexMap, IndexSet};

use super::found::Found;
use crate::diagnostic::{Code, Diagnostic, Report, Span};
use crate::meaning::Place;
use crate::model::{Doubt, Generation};

/// The places, checks and counters that have had their warning. Each heir meets a mistake again.
#[derive(Default)]
pub(in crate::check) struct Warned(HashSet<(Span, Code, String)>);

/// Reports one finding for each counter and check. Counters that share a helper share its warning.
pub(super) fn report(
    found: &[Found],
    generation: &Generation,
    warned: &mut Warned,
    report: &mut Report,
) {
    let mut settled = HashSet::new();
    let mut groups: IndexMap<_, (&Found, IndexSet<&str>)> = IndexMap::new();
    for one in found
        .iter()
        .filter(|one| !generation.doubts.iter().any(|doubt| answers(doubt, one, generation)))
    {
        let Some(span) = span_of(&one.finding.place, one, generation, report) else { continue };
        let code = one.finding.code;
        if settled.insert((code, &one.counter))
            && warned.0.insert((span, code, one.counter.clone()))
        {
            let (_, counters) =
                groups.entry((span, code, &one.finding.message)).or_insert((one, IndexSet::new()));
            counters.insert(&one.counter);
        }
    }
    for ((span, ..), (first, counters)) in groups {
        let warning = warning(first, span, &counters, generation, report);
        report.add(warning);
    }
}

/// Tells whether a doubt answers a finding: one in its own counter, or one that its counter brings
/// into another.
fn answers(doubt: &Doubt, found: &Found, generation: &Generation) -> bool {
    if doubt.check != Some(found.finding.check()) || !doubt.apis.contains(&found.api) {
        return false;
    }
    let leads_to = |from: &str, to: &str| generation.names_used(from, found.api).contains(to);
    let lies_within =
        || found.finding.place.owner.as_ref().is_some_and(|owner| leads_to(&doubt.counter, owner));
    doubt.counter == found.counter
        || (leads_to(&found.counter, &doubt.counter)
            && (found.finding.involves_names || lies_within()))
}

fn warning(
    found: &Found,
    span: Span,
    counters: &IndexSet<&str>,
    generation: &Generation,
    report: &Report,
) -> Diagnostic {
    let finding = &found.finding;
    let names = listed(counters.iter().map(|counter| format!("`{counter}`")));
    let message = format!("in {names}, {}", finding.message);
    let own_formula =
        generation.written(&found.counter, found.api).map_or(span, |written| written.span);
    // An overlay's author cannot edit a helper of a lower layer, so the warning points at their own file.
    let mut warning = match &finding.place.owner {
        None => Diagnostic::new(finding.code, span, message),
        Some(owner) if report.layer(span) < report.layer(own_formula) => {
            Diagnostic::new(finding.code, own_formula, message)
                .also(span, format!("it comes from `{owner}`"))
        }
        Some(_) => Diagnostic::new(finding.code, span, message)
            .also(own_formula, format!("`{}` leads there", found.counter)),
    };
    let form_apis = generation
        .counter(&found.counter)
        .map_or(0, |counter| counter.forms.iter().map(|form| form.apis.len()).sum());
    let mut scope = format!("on {}", generation.name);
    if form_apis > 1 {
        scope += &format!(" with {}", generation.apis[found.api].name);
    }
    warning = warning.label(scope);
    for (place, label) in &finding.related {
        if let Some(related) = span_of(place, found, generation, report) {
            warning = warning.also(related, label);
        }
    }
    let way_out = format!(
        "if the formula is meant, answer `{}` under `doubts`, with the reason",
        finding.check()
    );
    warning.help(&finding.help).alternative(way_out)
}

/// Finds a place of a counter's formula, or of one that it names, in its file.
fn span_of(place: &Place, found: &Found, generation: &Generation, report: &Report) -> Option<Span> {
    let written = generation.written(place.owner.as_ref().unwrap_or(&found.counter), found.api)?;
    Some(report.file(written.span).span_within(written.span, &written.text, place.at.clone()))
}
