//! Checks the formulas of a generation's helpers and counters, and builds its counters.

use gpu_counters::__private::limits;
use indexmap::IndexMap;

use super::carried_errata::{self, StatedErrata};
use super::conditions::Conditions;
use super::identity::Identities;
use super::stated::Stated;
use super::{additions, examples, forms};
use crate::check::apis::Apis;
use crate::check::checker::Checker;
use crate::check::sets::Members;
use crate::check::typing::{Named, Scope, Table};
use crate::check::{errata, texts};
use crate::diagnostic::{Code, Diagnostic, Report, Text};
use crate::load::schema::{self, PerApi, items};
use crate::model::{self, Block, Counter, Formula};
use crate::resolve::Generation;

/// The helpers and counters that a formula can name.
type NamedFormulas<'a> = IndexMap<&'a str, Named<'a>>;

/// Fills in the `formulas`, `counters` and `examples` of a generation that has its blocks.
pub(in crate::check) fn check(
    checker: &mut Checker<'_>,
    source: &Generation,
    apis: &Apis<'_>,
    identities: &Identities<'_>,
    generation: &mut model::Generation,
) {
    let members = Members::new(source, checker.catalog, checker.report);
    let stated = |name| Stated::new(checker, name, source, apis, &members);
    let mut counters: Vec<Stated<'_>> = source.counter_names().map(stated).collect();
    if generation.sets.is_some() {
        counters.retain(|counter| require_set(counter, source, checker.report));
    }
    let named = named_formulas(checker, source, &counters, apis);
    for (&name, formula) in &named {
        let mut by_api = Vec::new();
        for text in &formula.by_api {
            by_api.push(
                text.and_then(|text| checker.formulas.parse(text, formula.origin, checker.report)),
            );
        }
        generation.formulas.insert(name.to_owned(), by_api);
    }
    additions::leave_out_unfit(checker, source, apis, generation, &named, &mut counters);
    let typed = type_formulas(checker, source, &generation.blocks, &named, &counters, apis);

    let conditions = Conditions::check(checker, &counters);
    let mut errata_by_counter = StatedErrata::new();
    for (stated, formulas) in counters.iter().zip(typed) {
        require_formula(stated, &named[stated.name.as_str()], source, apis, checker.report);
        require_api(checker, stated, source);
        generation.examples.extend(examples::check(stated, apis, checker.report));
        let forms = forms::check(checker, stated, formulas, apis, generation);
        let stated_errata = stated.own.map_or(&[][..], |own| items(&own.errata));
        let errata = errata::check(checker, stated_errata, source, apis);
        errata_by_counter.insert(stated.name.as_str(), errata.clone());
        if !forms.is_empty() {
            let (uuid, former_names) = identities.of(stated.name, source, checker.report);
            let name = stated.name.to_string();
            let source = stated.key(|entry| &entry.source);
            let source = source.map(|text| texts::description(text, checker.report));
            let is_from_rule = stated.is_from_rule();
            let condition = conditions.of(stated.name, &forms, checker);
            generation.counters.push(Counter {
                name,
                former_names,
                uuid,
                source,
                is_from_rule,
                condition,
                forms,
                errata,
            });
        }
    }
    carried_errata::add(generation, &errata_by_counter);

    let group_order: IndexMap<&String, usize> = generation.groups.iter().zip(0..).collect();
    generation.counters.sort_by_key(|counter| group_order.get(&counter.forms[0].group));
    let rows_of = |counter: &Counter| counter.forms.len() * counter.former_names.len().max(1);
    let row_count = generation.counters.iter().map(rows_of).sum();
    checker.report.within_limit(row_count, limits::COUNTERS, "counters", source.name().span);
}

/// Tells whether a counter is in some metric set. One that is in none is an error, unless an heir
/// or an overlay has left it behind with its sets.
fn require_set(counter: &Stated<'_>, source: &Generation, report: &mut Report) -> bool {
    let name = counter.name;
    let is_in_a_set = counter.is_offered.contains(&true);
    // An unknown name under `sets` has an error of its own.
    let names_a_set = counter.key(|entry| &entry.sets).is_some_and(|sets| !sets.is_empty());
    if !is_in_a_set
        && !names_a_set
        && source.is_own(name.span)
        && report.layer(name.span) == source.last_layer
    {
        let message = format!("no metric set of {} has `{name}`", source.name());
        let diagnostic = Diagnostic::new(Code::Uncollectable, name.span, message);
        report.add(diagnostic.help("name its sets under its key `sets`"));
    }
    is_in_a_set
}

fn named_formulas<'a>(
    checker: &mut Checker<'_>,
    source: &'a Generation,
    counters: &[Stated<'a>],
    apis: &Apis<'_>,
) -> NamedFormulas<'a> {
    let mut named = NamedFormulas::new();
    let mut add =
        |name: &'a Text, is_helper, origin, formula: Option<&'a PerApi<schema::Formula>>| {
            texts::counter_name(name, checker.report);
            require_free_name(checker, name, &named);
            // Formulas for APIs that this generation does not offer must parse as well.
            for text in formula.into_iter().flat_map(PerApi::values) {
                checker.formulas.parse(&text.0, origin, checker.report);
            }
            let by_api = apis.each(formula, checker.report);
            let by_api = by_api.into_iter().map(|formula| Some(&formula?.0)).collect();
            named.insert(name.as_str(), Named { name, is_helper, origin, by_api });
        };
    for (name, helper) in &source.helpers {
        add(name, true, &helper.origin, Some(&helper.entry));
    }
    for counter in counters {
        add(counter.name, false, counter.origin, counter.key(|entry| &entry.formula));
    }
    // Outside its sets, the raw counters that a formula reads count something else.
    for counter in counters.iter().filter(|_| apis.api_of_sets().is_some()) {
        let by_set = named[counter.name.as_str()].by_api.iter_mut().zip(&counter.is_offered);
        by_set.for_each(|(formula, &is_offered)| *formula = formula.filter(|_| is_offered));
    }
    named
}

/// Reports a helper or a counter that has the name of another, or of a constant. A clash with
/// another layer's constant is only a warning, since `resolve` has kept their formulas apart.
fn require_free_name(checker: &mut Checker<'_>, name: &Text, named: &NamedFormulas<'_>) {
    let formula = named.get(name.as_str()).map(|other| other.name.span);
    let constant = checker.catalog.constant_span(name, checker.vendor);
    let Some(other) = formula.or(constant) else { return };
    let is_across_layers = checker.report.layer(other) != checker.report.layer(name.span);
    let twice =
        Diagnostic::twice(Code::DuplicateName, format!("the name `{name}`"), name.span, other)
            .warning_if(formula.is_none() && is_across_layers)
            .help("counters, helpers and constants share one set of names");
    checker.report.add(twice);
}

/// Gives the names in every formula their meaning. Returns each counter's formula on each API.
fn type_formulas(
    checker: &mut Checker<'_>,
    source: &Generation,
    blocks: &[Block],
    named: &NamedFormulas<'_>,
    counters: &[Stated<'_>],
    apis: &Apis<'_>,
) -> Vec<Vec<Option<Formula>>> {
    let table_of = |(api, api_name)| Table { source, blocks, named, api, api_name };
    let tables: Vec<Table<'_>> = apis.names().enumerate().map(table_of).collect();
    let mut typed = vec![vec![None; tables.len()]; counters.len()];
    for &table in &tables {
        let mut scope = Scope::of_table(checker, table);
        for (counter, by_api) in counters.iter().zip(&mut typed) {
            let formula = &named[counter.name.as_str()];
            if let (true, Some(text)) = (counter.is_offered[table.api], formula.by_api[table.api]) {
                by_api[table.api] = scope.counter(formula, text);
            }
        }
    }
    // A helper that no counter leads to is checked once, in the generation that writes it.
    for helper in named.values().filter(|formula| formula.is_helper) {
        let is_unchecked = !checker.formulas.used_helpers.contains(&helper.name.span);
        let is_own = helper.origin == source.name().value;
        let first_table = tables.iter().find(|table| helper.by_api[table.api].is_some());
        if let (true, Some(&table)) = (is_unchecked && is_own, first_table) {
            Scope::of_table(checker, table).helper(helper);
        }
    }
    typed
}

/// Reports a counter that lacks a formula on an API that offers it.
fn require_formula(
    counter: &Stated<'_>,
    formula: &Named<'_>,
    source: &Generation,
    apis: &Apis<'_>,
    report: &mut Report,
) {
    let name = counter.name;
    if counter.key(|entry| &entry.formula).is_none() {
        let others = report.candidates(source.counters.keys().filter(|other| *other != name));
        let message = format!("`{name}` has no formula, and inherits none");
        return report
            .add(Diagnostic::new(Code::MissingKey, name.span, message).suggest(name, others));
    }
    let mut lacking = Vec::new();
    for (api, api_name) in apis.names().enumerate() {
        if counter.is_offered[api] && formula.by_api[api].is_none() {
            lacking.push(api_name);
        }
    }
    if !lacking.is_empty() {
        let message = format!("`{name}` has no formula for {}", lacking.join(", "));
        let diagnostic = Diagnostic::new(Code::MissingKey, name.span, message);
        let key = if apis.api_of_sets().is_some() { "sets" } else { "apis" };
        report.add(diagnostic.help(format!("add a `default`, or narrow its `{key}`")));
    }
}

/// Reports a counter that no API offers. Where a higher layer has chosen the APIs, a lower layer's
/// counter for other APIs is simply left out: it may have been shipped after that choice.
fn require_api(checker: &mut Checker<'_>, counter: &Stated<'_>, source: &Generation) {
    let name = counter.name;
    let offers_layer = items(&source.offers).first().map(|api| checker.report.layer(api.span));
    let is_below_offers = Some(checker.report.layer(name.span)) < offers_layer;
    if !counter.is_offered.contains(&true) && !is_below_offers {
        let message = format!("none of the APIs of `{name}` is offered on {}", source.name());
        let diagnostic = Diagnostic::new(Code::Uncollectable, name.span, message)
            .help("change its `apis`, or list it under `remove`");
        checker.formulas.fault(name.span, checker.report, || diagnostic);
    }
}
