//! Everything that the definitions say about one counter.

use crate::check::apis::Apis;
use crate::check::checker::Checker;
use crate::check::sets::Members;
use crate::diagnostic::{Report, Text};
use crate::load::schema::{Counter, GlossaryEntry};
use crate::resolve::Generation;

/// A counter has its own entry, or what a rule says about it, or both.
pub(super) struct Stated<'a> {
    pub name: &'a Text,
    /// The generation in which its formula was written.
    pub origin: &'a str,
    pub own: Option<&'a Counter>,
    pub glossary: Option<&'a GlossaryEntry>,
    pub ruled: Option<&'a Counter>,
    /// Whether each API offers it.
    pub is_offered: Vec<bool>,
}

impl<'a> Stated<'a> {
    pub fn new<'c: 'a>(
        checker: &mut Checker<'c>,
        name: &'a Text,
        source: &'a Generation,
        apis: &Apis<'_>,
        members: &Members<'_>,
    ) -> Self {
        let own = source.counters.get(name);
        let glossary = checker.catalog.glossary_entry(source, name, checker.report);
        let mut stated = Self {
            name,
            origin: own.map_or(source.name(), |own| &own.origin),
            own: own.map(|own| &own.entry),
            glossary: glossary.map(|entry| &entry.keys),
            ruled: source.ruled.get(name),
            is_offered: Vec::new(),
        };
        stated.is_offered = stated.offered_by_api(apis, checker.report);
        let named_sets = stated.key(|counter| &counter.sets);
        let names_set = apis.named_sets(named_sets.map_or(&[], |sets| sets), checker.report);
        if apis.api_of_sets().is_some() {
            for (set, is_offered) in stated.is_offered.iter_mut().enumerate() {
                *is_offered &= names_set[set] || members.is_listed(name, set);
            }
        }
        stated
    }

    /// Returns a key of the counter's own entry, or else that of its rule.
    pub fn key<T>(&self, key: impl Fn(&'a Counter) -> &'a Option<T>) -> Option<&'a T> {
        self.own.into_iter().chain(self.ruled).find_map(|entry| key(entry).as_ref())
    }

    /// Tells whether a rule gives its formula, which its own entry could replace.
    pub fn is_from_rule(&self) -> bool {
        self.ruled.is_some() && self.own.is_none_or(|own| own.formula.is_none())
    }

    fn offered_by_api(&self, apis: &Apis<'_>, report: &mut Report) -> Vec<bool> {
        let list = self.key(|counter| &counter.apis);
        let listed = apis.selected(list, true, report);
        let Some(formula) = self.key(|counter| &counter.formula) else { return listed };
        let layer = formula.values().first().map_or(0, |formula| report.layer(formula.0.span));
        let mut named = formula.keys();
        named.extend(list.into_iter().flat_map(|list| list.iter()));
        apis.without_later_additions(listed, layer, &named, report)
    }
}
