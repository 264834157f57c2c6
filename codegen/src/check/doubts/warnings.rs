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

/// The findings that one warning tells of. Counters that share a helper share its warning.
struct Group<'a> {
    first: &'a Found,
    span: Span,
    counters: IndexSet<&'a str>,
}

/// Reports the first open finding of each counter and check.
pub(super) fn report(
    found: &[Found],
    generation: &Generation,
    warned: &mut Warned,
    report: &mut Report,
) {
    let is_open =
        |one: &&Found| !generation.doubts.iter().any(|doubt| answers(doubt, one, generation));
    let open: Vec<&Found> = found.iter().filter(is_open).collect();
    let mut settled = HashSet::new();
    let mut groups = IndexMap::new();
    for &one in &open {
        let Some(span) = span_of(&one.finding.place, one, generation, report) else { continue };
        let code = one.finding.code;
        if settled.insert((code, &one.counter))
            && warned.0.insert((span, code, one.counter.clone()))
        {
            let new_group = || Group { first: one, span, counters: IndexSet::new() };
            let group = groups.entry((span, code, &one.finding.message)).or_insert_with(new_group);
            group.counters.insert(&one.counter);
        }
    }
    for group in groups.values() {
        let apis = affected_apis(group.first, &open, generation);
        report.add(warning(group, apis.as_deref(), generation, report));
    }
}

/// Tells whether a doubt answers a finding: one in its own counter, or one that its counter brings
/// into another.
fn answers(doubt: &Doubt, found: &Found, generation: &Generation) -> bool {
    // Where no chip gives a peak, the same mistake shows as one of scope.
    let is_peak_without_chip =
        doubt.check == Some(Code::WrongPeak.name()) && found.finding.code == Code::MixedScope;
    let is_its_check = doubt.check == Some(found.finding.check()) || is_peak_without_chip;
    if !is_its_check || !doubt.apis.contains(&found.api) {
        return false;
    }
    let leads_to = |from: &str, to: &str| generation.names_used(from, found.api).contains(to);
    let owner = found.finding.place.owner.as_ref();
    let lies_within = || owner.is_some_and(|owner| leads_to(&doubt.counter, owner));
    doubt.counter == found.counter
        || found.finding.carriers.contains(&doubt.counter)
        || (leads_to(&found.counter, &doubt.counter) && lies_within())
}

/// Names the APIs on which a check finds something in a counter, unless those are all that offer it.
fn affected_apis(found: &Found, open: &[&Found], generation: &Generation) -> Option<String> {
    let is_alike = |other: &&&Found| {
        other.counter == found.counter && other.finding.code == found.finding.code
    };
    let affected: IndexSet<usize> = open.iter().filter(is_alike).map(|other| other.api).collect();
    let offered: usize =
        generation.counter(&found.counter)?.forms.iter().map(|form| form.apis.len()).sum();
    (affected.len() < offered)
        .then(|| listed(affected.iter().map(|&api| &generation.apis[api].name)))
}

fn warning(
    group: &Group<'_>,
    apis: Option<&str>,
    generation: &Generation,
    report: &Report,
) -> Diagnostic {
    let Group { first, span, counters } = group;
    let Found { counter, api, finding } = first;
    let names = listed(counters.iter().map(|name| format!("`{name}`")));
    let with_apis = apis.map_or(String::new(), |apis| format!(" with {apis}"));
    let message = format!("in {names} ({}{with_apis}), {}", generation.name, finding.message);

    let own_formula = generation.written(counter, *api).map_or(*span, |written| written.span);
    let mut warning = match &finding.place.owner {
        None => Diagnostic::new(finding.code, *span, message),
        // An overlay's author cannot edit a lower layer's helper, so this points at their own file.
        Some(owner) if report.layer(*span) < report.layer(own_formula) => {
            Diagnostic::new(finding.code, own_formula, message)
                .also(*span, format!("it comes from `{owner}`"))
        }
        Some(_) => Diagnostic::new(finding.code, *span, message)
            .also(own_formula, format!("`{counter}` leads there")),
    };
    for (place, label) in &finding.related {
        if let Some(related) = span_of(place, first, generation, report) {
            warning = warning.also(related, label);
        }
    }

    let key = if generation.sets.is_some() { "sets" } else { "apis" };
    let apis_key = apis.map_or(String::new(), |apis| format!(" {key}: [{apis}],"));
    let all_names = Vec::from_iter(counters.iter().copied()).join(", ");
    let entry =
        format!("{{ counters: [{all_names}],{apis_key} check: {}, reason: ... }}", finding.check());
    warning.help(&finding.help).alternative(format!("if it is meant, add `{entry}` to `doubts`"))
}

/// Finds a place of a counter's formula, or of one that it names, in its file.
fn span_of(place: &Place, found: &Found, generation: &Generation, report: &Report) -> Option<Span> {
    let written = generation.written(place.owner.as_ref().unwrap_or(&found.counter), found.api)?;
    Some(report.file(written.span).span_within(written.span, &written.text, place.at.clone()))
}
