//! Gives a counter its group, unit, description, trend, title and level, and joins the APIs on which
//! it is the same.

use gpu_counters::{Level, Trend, Unit};

use super::stated::Stated;
use crate::check::apis::Apis;
use crate::check::catalog::require_group;
use crate::check::checker::Checker;
use crate::check::texts;
use crate::diagnostic::{Code, Diagnostic, Report, Text};
use crate::load::schema::{PerApi, Word};
use crate::model::{Collection, Form, Formula, Generation};

/// Builds the forms of a counter from its checked formula on each API.
pub(super) fn check(
    checker: &mut Checker<'_>,
    counter: &Stated<'_>,
    formulas: Vec<Option<Formula>>,
    apis: &Apis<'_>,
    generation: &Generation,
) -> Vec<Form> {
    let wording = Wording::of(counter, apis, checker.report);
    let discrete = counter.key(|entry| &entry.discrete).is_none_or(|discrete| **discrete);
    let streaming = counter.key(|entry| &entry.streaming).is_some_and(|streaming| **streaming);
    let mut forms: Vec<Form> = Vec::new();
    for (api, formula) in formulas.into_iter().enumerate() {
        if !counter.is_offered[api] {
            continue;
        }
        let Some((group, unit, description)) = wording.on(api, counter.name, checker) else {
            continue;
        };
        let written = generation.formulas[counter.name.as_str()][api].clone();
        let (Some(formula), Some(written)) = (formula, written) else { continue };
        let apis = vec![api];
        let mut form = Form {
            apis,
            group,
            unit,
            description,
            trend: None,
            title: wording.titles[api].map(|title| texts::line(title, checker.report)),
            level: wording.levels[api].map(|level| level.value),
            discrete,
            streaming,
            written,
            formula,
        };
        // A trend was judged for the formula that its layer saw. An overlay's formula may run the
        // other way, and a wrong trend is worse than none.
        if let Some(trend) = wording.trends[api]
            && checker.report.layer(trend.span)
                >= formula_layer(counter.name, api, generation, checker.report)
        {
            form.trend = trend.value;
        }
        require_collectable(checker, counter.name, &form, api, generation);
        match forms.iter_mut().find(|other| is_same(other, &form)) {
            Some(same) => same.apis.push(api),
            None => forms.push(form),
        }
    }
    if generation.sets.is_some()
        && !forms.windows(2).all(|pair| is_worded_alike(&pair[0], &pair[1]))
    {
        let message = format!("`{}` is described differently in two metric sets", counter.name);
        let diagnostic = Diagnostic::new(Code::InvalidValue, counter.name.span, message);
        checker.report.add(diagnostic.help("only the formula can differ by set"));
    }
    forms
}

/// Returns the highest layer that has written a counter's formula, or a helper or counter in it.
fn formula_layer(counter: &str, api: usize, generation: &Generation, report: &Report) -> usize {
    let formulas = generation.formulas_used(counter, api);
    formulas.map(|written| report.layer(written.span)).max().unwrap_or(0)
}

fn is_same(first: &Form, second: &Form) -> bool {
    first.written.span == second.written.span
        && is_worded_alike(first, second)
        && first.trend == second.trend
        && first.formula == second.formula
}

fn is_worded_alike(first: &Form, second: &Form) -> bool {
    first.unit == second.unit
        && first.group == second.group
        && first.description == second.description
        && first.title == second.title
        && first.level == second.level
}

/// What is said of a counter on each API, apart from its formula.
struct Wording<'a> {
    groups: Vec<Option<&'a Text>>,
    units: Vec<Option<&'a Word<Unit>>>,
    descriptions: Vec<Option<&'a Text>>,
    trends: Vec<Option<&'a Word<Option<Trend>>>>,
    titles: Vec<Option<&'a Text>>,
    levels: Vec<Option<&'a Word<Level>>>,
}

impl<'a> Wording<'a> {
    /// Takes each key from the counter's own entry, or else the glossary, or else its rule.
    fn of(counter: &Stated<'a>, apis: &Apis<'_>, report: &mut Report) -> Self {
        macro_rules! first_stated {
            ($key:ident) => {{
                let own = counter.own.and_then(|entry| entry.$key.as_ref());
                let in_glossary = counter.glossary.and_then(|entry| entry.$key.as_ref());
                let ruled = counter.ruled.and_then(|entry| entry.$key.as_ref());
                first_by_api([own, in_glossary, ruled], apis, report)
            }};
        }
        Self {
            groups: first_stated!(group),
            units: first_stated!(unit),
            descriptions: first_stated!(description),
            trends: first_stated!(trend),
            titles: first_stated!(title),
            levels: first_stated!(level),
        }
    }

    /// Checks and returns the group, the unit and the description on one API.
    fn on(
        &self,
        api: usize,
        name: &Text,
        checker: &mut Checker<'_>,
    ) -> Option<(String, Unit, String)> {
        let (group, unit, description) =
            (self.groups[api], self.units[api], self.descriptions[api]);
        let keys = [
            ("group", group.is_some(), Code::MissingKey),
            ("unit", unit.is_some(), Code::MissingKey),
            ("description", description.is_some(), Code::MissingDescription),
        ];
        for (key, _, code) in keys.into_iter().filter(|&(_, is_stated, _)| !is_stated) {
            let diagnostic = Diagnostic::new(code, name.span, format!("`{name}` has no {key}"));
            checker.report.add(diagnostic.help(format!("state `{key}` here or in the `glossary`")));
        }
        if let Some(group) = group {
            require_group(checker.catalog, checker.vendor, group, checker.report);
        }
        let description = texts::description(description?, checker.report);
        Some((group?.to_string(), unit?.value, description))
    }
}

/// Returns for each API the first of the sources that has a value for it.
fn first_by_api<'v, T>(
    sources: [Option<&'v PerApi<T>>; 3],
    apis: &Apis<'_>,
    report: &mut Report,
) -> Vec<Option<&'v T>> {
    let [first, second, third] = sources.map(|source| apis.each(source, report));
    (0..first.len()).map(|api| first[api].or(second[api]).or(third[api])).collect()
}

fn require_collectable(
    checker: &mut Checker<'_>,
    name: &Text,
    form: &Form,
    api: usize,
    generation: &Generation,
) {
    let Some(reason) = why_uncollectable(form, api, generation) else { return };
    let api_name = &generation.apis[api].name;
    let message = format!("no pass could collect `{name}` on {} with {api_name}", generation.name);
    let diagnostic = Diagnostic::new(Code::Uncollectable, name.span, message).label(reason);
    checker.formulas.fault(name.span, checker.report, || diagnostic);
}

/// Says why no plan can collect a counter, if none can. A counter may take several passes, so it
/// can be collected whenever each of its events can.
fn why_uncollectable(form: &Form, api: usize, generation: &Generation) -> Option<String> {
    let is_streamed = form.streaming && generation.apis[api].streaming;
    if !form.discrete && !is_streamed {
        return Some("it is not discrete, and it cannot be streamed there".to_owned());
    }
    if generation.collection != Collection::Slots {
        return None;
    }
    for input in form.formula.events() {
        let block = &generation.blocks[input.block];
        let (name, event) = block.events.get_index(input.event)?;
        let limits = block.limits[api].as_ref()?;
        let needed = if event.mode.is_some() { 2 } else { 1 };
        let slot_kinds = [
            (form.discrete, limits.slots, "slots"),
            (is_streamed, limits.streaming_slots, "streaming slots"),
        ];
        for (is_used, available, kind) in slot_kinds {
            if is_used && available < needed {
                let block = &block.name;
                return Some(format!(
                    "`{name}` takes {needed} of the {available} {kind} of {block}"
                ));
            }
        }
    }
    None
}
