//! A generation's APIs, and what a list of APIs or a per-API value means for each.

use gpu_counters::__private::limits;

use super::within_limit;
use crate::diagnostic::{Code, Diagnostic, Report};
use crate::load::schema::{List, PerApi, Text};
use crate::resolve::{Catalog, Generation};

/// A list may name an API that the generation does not offer, so that heirs can inherit it.
pub(super) struct Apis<'a> {
    catalog: &'a Catalog,
    names: Vec<&'a str>,
}

/// Whether `name` is that API, or a set that has it.
fn covers(catalog: &Catalog, name: &Text, api: &str) -> bool {
    let has = |set: &List<Text>| set.iter().any(|member| member.value == api);
    name.value == api || catalog.api_sets.get(name).is_some_and(has)
}

fn require_known(catalog: &Catalog, name: &Text, report: &mut Report) {
    if !catalog.apis.contains_key(name) && !catalog.api_sets.contains_key(name) {
        let known = catalog.apis.keys().chain(catalog.api_sets.keys());
        report.unknown(Code::UnknownApi, "API", name, known);
    }
}

impl<'a> Apis<'a> {
    pub fn offered(source: &Generation, catalog: &'a Catalog, report: &mut Report) -> Option<Self> {
        let (name, offers) = (source.name(), source.offers.as_deref().unwrap_or_default());
        if offers.is_empty() {
            report.error(
                Code::MissingKey,
                name.span,
                format!("{name} lists no API under `offers`"),
            );
        }
        offers.iter().for_each(|name| require_known(catalog, name, report));
        let offered = |api: &&str| offers.iter().any(|name| covers(catalog, name, api));
        let names: Vec<_> = catalog.apis.keys().map(|api| api.as_str()).filter(offered).collect();
        let fits = within_limit(names.len(), limits::APIS, "APIs", name.span, report);
        (fits && !names.is_empty()).then_some(Self { catalog, names })
    }

    pub fn names(&self) -> impl ExactSizeIterator<Item = &'a str> {
        self.names.iter().copied()
    }

    /// For each API, whether the list has it; `unstated` where there is no list.
    pub fn selected(
        &self,
        list: Option<&List<Text>>,
        unstated: bool,
        report: &mut Report,
    ) -> Vec<bool> {
        let Some(list) = list else { return vec![unstated; self.names.len()] };
        list.iter().for_each(|name| require_known(self.catalog, name, report));
        self.names().map(|api| list.iter().any(|name| covers(self.catalog, name, api))).collect()
    }

    /// For each API, its value.
    pub fn each<'v, T>(
        &self,
        value: Option<&'v PerApi<T>>,
        report: &mut Report,
    ) -> Vec<Option<&'v T>> {
        let map = match value {
            None => return vec![None; self.names.len()],
            Some(PerApi::All(value)) => return vec![Some(value); self.names.len()],
            Some(PerApi::ByApi(map)) => map,
        };
        let keys = map.keys().filter(|key| key.value != "default");
        keys.for_each(|key| require_known(self.catalog, key, report));
        let value_of = |api: &str| {
            map.get(api).or_else(|| {
                let mut sets = map.iter().filter(|(key, _)| covers(self.catalog, key, api));
                let first = sets.next();
                if let Some(((first, _), (second, _))) = first.zip(sets.next()) {
                    let what = format!("the value for {api}");
                    report.add(Diagnostic::twice(
                        Code::DuplicateKey,
                        what,
                        second.span,
                        first.span,
                    ));
                }
                first.map(|(_, value)| value).or(map.get("default"))
            })
        };
        self.names().map(value_of).collect()
    }
}
