//! Checks the public counters of one generation, API by API.

mod forms;

use gpu_counters::__private::limits;
use indexmap::IndexMap;

use super::apis::Apis;
use super::typing::{Named, Scope, Table};
use super::{Checker, texts, within_limit};
use crate::diagnostic::{Code, Diagnostic};
use crate::load::schema::{self, Text};
use crate::model::{self, Counter};
use crate::resolve::{Defined, Generation};

/// A counter's own entry and what a rule says of it; it has at least one.
#[derive(Clone, Copy)]
struct Stated<'a> {
    name: &'a Text,
    own: Option<&'a Defined<schema::Counter>>,
    ruled: Option<&'a schema::Counter>,
}

impl<'a> Stated<'a> {
    fn key<T>(self, key: impl Fn(&'a schema::Counter) -> &'a Option<T>) -> Option<&'a T> {
        self.own.map(|own| &own.entry).into_iter().chain(self.ruled).find_map(|it| key(it).as_ref())
    }
}

impl Checker<'_> {
    pub(super) fn counters(
        &mut self,
        source: &Generation,
        apis: &Apis<'_>,
        generation: &mut model::Generation,
    ) {
        let own = source.counters.keys();
        let names =
            own.chain(source.ruled.keys().filter(|name| !source.counters.contains_key(*name)));
        let stated: Vec<_> = names
            .map(|name| Stated {
                name,
                own: source.counters.get(name),
                ruled: source.ruled.get(name),
            })
            .collect();
        let named = self.named(source, &stated, apis);
        for (name, named) in &named {
            let mut parse = |text| self.formulas.parse(text, named.origin, self.report);
            let written = named.by_api.iter().map(|text| text.and_then(&mut parse)).collect();
            generation.formulas.insert((*name).to_owned(), written);
        }
        let offered: Vec<_> = stated
            .iter()
            .map(|it| apis.selected(it.key(|it| &it.apis), true, self.report))
            .collect();

        let mut formulas = vec![vec![None; generation.apis.len()]; stated.len()];
        let table = |(api, api_name)| Table {
            source,
            blocks: &generation.blocks,
            named: &named,
            api,
            api_name,
        };
        for table in apis.names().enumerate().map(table) {
            let mut scope = Scope::of_table(self, table);
            for (at, counter) in stated.iter().enumerate().filter(|(at, _)| offered[*at][table.api])
            {
                let named = &named[counter.name.as_str()];
                formulas[at][table.api] =
                    named.by_api[table.api].and_then(|text| scope.counter(named, text));
            }
        }
        for helper in named.values().filter(|it| it.is_helper && it.origin == source.name().value) {
            let api = apis.names().enumerate().find(|(api, _)| helper.by_api[*api].is_some());
            if let Some(api) =
                api.filter(|_| !self.formulas.used_helpers.contains(&helper.name.span))
            {
                Scope::of_table(self, table(api)).helper(helper);
            }
        }

        for ((counter, offered), formulas) in stated.iter().zip(offered).zip(formulas) {
            self.require_formula(&named[counter.name.as_str()], &offered, source, apis);
            let counter = self.counter(*counter, &offered, formulas, apis, generation);
            generation.counters.extend(counter);
        }
        let groups = &self.catalog.groups;
        generation.counters.sort_by_key(|it| groups.get_index_of(it.forms[0].group.as_str()));
        let rows = |it: &Counter| it.forms.len() * it.former_names.len().max(1);
        let rows = generation.counters.iter().map(rows).sum();
        within_limit(rows, limits::COUNTERS, "counters", source.name().span, self.report);
    }

    fn named<'a>(
        &mut self,
        source: &'a Generation,
        counters: &[Stated<'a>],
        apis: &Apis<'_>,
    ) -> IndexMap<&'a str, Named<'a>> {
        let helpers =
            source.helpers.iter().map(|(name, it)| (name, true, &*it.origin, Some(&it.entry)));
        let counters = counters.iter().map(|it| {
            let origin = it.own.map_or(source.name().as_str(), |own| &own.origin);
            (it.name, false, origin, it.key(|it| &it.formula))
        });
        let mut all: IndexMap<_, Named<'_>> = IndexMap::new();
        for (name, is_helper, origin, formula) in helpers.chain(counters) {
            texts::counter_name(name, self.report);
            // Also those for APIs that this generation does not offer.
            for text in formula.iter().flat_map(|formula| formula.values()) {
                self.formulas.parse(&text.0, origin, self.report);
            }
            let constant = self.catalog.constants.get_key_value(name).map(|(key, _)| key);
            if let Some(first) = all.get(name.as_str()).map(|it| it.name).or(constant) {
                let what = format!("the name `{name}`");
                let twice = Diagnostic::twice(Code::DuplicateName, what, name.span, first.span);
                self.report
                    .add(twice.help("counters, helpers and constants share one set of names"));
            }
            let by_api = apis.each(formula, self.report).into_iter().map(|it| it.map(|it| &it.0));
            all.insert(name.as_str(), Named { name, is_helper, origin, by_api: by_api.collect() });
        }
        all
    }

    fn require_formula(
        &mut self,
        counter: &Named<'_>,
        offered: &[bool],
        source: &Generation,
        apis: &Apis<'_>,
    ) {
        let name = counter.name;
        let lacking = apis
            .names()
            .enumerate()
            .filter(|(at, _)| offered[*at] && counter.by_api[*at].is_none());
        let lacking: Vec<_> = lacking.map(|(_, api)| api).collect();
        let own = source.counters.get(name);
        let diagnostic = if own.is_some_and(|it| it.entry.formula.is_none())
            && !source.ruled.contains_key(name)
        {
            let others = self.report.candidates(source.counters.keys().filter(|it| *it != name));
            let message = format!("`{name}` has no formula, and inherits none");
            Diagnostic::new(Code::MissingKey, name.span, message).suggest(name, others)
        } else if !lacking.is_empty() {
            let message = format!("`{name}` has no formula for {}", lacking.join(", "));
            Diagnostic::new(Code::MissingKey, name.span, message)
                .help("add a `default`, or narrow its `apis`")
        } else {
            return;
        };
        self.report.add(diagnostic);
    }
}
