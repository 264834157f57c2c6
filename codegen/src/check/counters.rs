//! Checks the public counters of one generation, API by API.

use gpu_counters::__private::limits;
use gpu_counters::Unit;
use indexmap::IndexMap;
use uuid::Uuid;

use super::apis::Apis;
use super::catalog::require_group;
use super::typing::{Named, Scope, Table};
use super::{Checker, texts, within_limit};
use crate::diagnostic::{Code, Diagnostic};
use crate::load::schema::{self, PerApi, Text};
use crate::model::{self, Counter, Form, Formula};
use crate::resolve::{Defined, Generation};

/// Every counter's UUID derives from this one and its name, so it can never change.
const UUID_NAMESPACE: Uuid = Uuid::from_u128(0x6f0d_3c1e_8a47_4b59_9d26_c7e1_5b84_a3f2);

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

/// What a counter is on one API, its formula aside.
struct Facts {
    group: String,
    unit: Unit,
    description: String,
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

    /// For each API that offers the counter, its group, unit and description.
    fn facts(
        &mut self,
        counter: Stated<'_>,
        offered: &[bool],
        apis: &Apis<'_>,
    ) -> Vec<Option<Facts>> {
        let (name, own) = (counter.name, counter.own.map(|own| &own.entry));
        let glossary = self.catalog.glossary.get(name);
        macro_rules! first_stated {
            ($key:ident) => {
                self.first_stated(
                    apis,
                    [
                        own.and_then(|it| it.$key.as_ref()),
                        glossary.and_then(|it| it.$key.as_ref()),
                        counter.ruled.and_then(|it| it.$key.as_ref()),
                    ],
                )
            };
        }
        let (groups, units, descriptions) =
            (first_stated!(group), first_stated!(unit), first_stated!(description));
        let mut facts = |at: usize| {
            let keys = [
                ("group", groups[at].is_none()),
                ("unit", units[at].is_none()),
                ("description", descriptions[at].is_none()),
            ];
            for (key, _) in keys.into_iter().filter(|(_, missing)| *missing) {
                let code =
                    if key == "description" { Code::MissingDescription } else { Code::MissingKey };
                let diagnostic = Diagnostic::new(code, name.span, format!("`{name}` has no {key}"));
                self.report
                    .add(diagnostic.help(format!("state `{key}` here or in the `glossary`")));
            }
            groups[at].iter().for_each(|group| require_group(self.catalog, group, self.report));
            let description = descriptions[at].map(|it| texts::description(it, self.report));
            Some(Facts {
                group: groups[at]?.to_string(),
                unit: units[at]?.0,
                description: description?,
            })
        };
        (0..offered.len()).map(|at| offered[at].then(|| facts(at)).flatten()).collect()
    }

    fn first_stated<'v, T>(
        &mut self,
        apis: &Apis<'_>,
        values: [Option<&'v PerApi<T>>; 3],
    ) -> Vec<Option<&'v T>> {
        let [a, b, c] = values.map(|value| apis.each(value, self.report));
        (0..a.len()).map(|at| a[at].or(b[at]).or(c[at])).collect()
    }

    fn counter(
        &mut self,
        stated: Stated<'_>,
        offered: &[bool],
        formulas: Vec<Option<Formula>>,
        apis: &Apis<'_>,
        generation: &model::Generation,
    ) -> Option<Counter> {
        let name = stated.name;
        if !offered.contains(&true) {
            let message = format!("none of the APIs of `{name}` is offered on {}", generation.name);
            let diagnostic = Diagnostic::new(Code::Uncollectable, name.span, message);
            self.formulas.fault(name.span, self.report, || {
                diagnostic.help("change its `apis`, or list it under `remove`")
            });
        }
        let discrete = stated.key(|it| &it.discrete).is_none_or(|it| **it);
        let streaming = stated.key(|it| &it.streaming).is_some_and(|it| **it);
        let mut forms: Vec<Form> = Vec::new();
        for (api, (facts, formula)) in
            self.facts(stated, offered, apis).into_iter().zip(formulas).enumerate()
        {
            let written = generation.formulas[name.as_str()][api].clone();
            let (Some(Facts { group, unit, description }), Some(formula), Some(written)) =
                (facts, formula, written)
            else {
                continue;
            };
            let form = Form {
                apis: vec![api],
                group,
                unit,
                description,
                discrete,
                streaming,
                written,
                formula,
            };
            if let Some(reason) = why_uncollectable(&form, api, generation) {
                let message = format!(
                    "no pass could collect `{name}` on {} with {}",
                    generation.name, generation.apis[api].name
                );
                self.formulas.fault(name.span, self.report, || {
                    Diagnostic::new(Code::Uncollectable, name.span, message).label(reason)
                });
            }
            let key = |it: &Form| (it.unit, it.written.span);
            let same = |it: &&mut Form| {
                key(it) == key(&form)
                    && (&it.group, &it.description, &it.formula)
                        == (&form.group, &form.description, &form.formula)
            };
            match forms.iter_mut().find(same) {
                Some(same) => same.apis.push(api),
                None => forms.push(form),
            }
        }
        let former_names = self.former_names.get(name.as_str()).copied().unwrap_or_default();
        let uuid = Uuid::new_v5(&UUID_NAMESPACE, former_names.first().unwrap_or(name).as_bytes())
            .as_u128();
        let former_names = former_names.iter().map(Text::to_string).collect();
        (!forms.is_empty()).then(|| Counter { name: name.to_string(), former_names, uuid, forms })
    }
}

/// A counter may take several passes, so it can be collected where each of its events can.
fn why_uncollectable(form: &Form, api: usize, generation: &model::Generation) -> Option<String> {
    let streaming = form.streaming && generation.apis[api].streaming;
    if !form.discrete && !streaming {
        return Some("it is not discrete, and it cannot be streamed there".to_owned());
    }
    form.formula.program.inputs.iter().find_map(|input| {
        let block = &generation.blocks[usize::from(input.block)];
        let (name, event) = block.events.get_index(input.event.into())?;
        let (needed, limits) = (1 + u8::from(event.mode.is_some()), block.limits[api].as_ref()?);
        let kinds = [
            (form.discrete, limits.slots, "slots"),
            (streaming, limits.streaming_slots, "streaming slots"),
        ];
        let (_, slots, kind) =
            kinds.into_iter().find(|(used, slots, _)| *used && *slots < needed)?;
        Some(format!("`{name}` takes {needed} of the {slots} {kind} of {}", block.name))
    })
}
