//! A generation's APIs, and what a list of APIs or a per-API value means for each.
//!
//! A list may name an API that the generation does not offer, so that heirs can inherit it.

use gpu_counters::__private::limits;

use crate::diagnostic::{Code, Diagnostic, Report, Text};
use crate::load::schema::{List, Map, PerApi, items};
use crate::resolve::{Catalog, Generation};

pub(super) struct Apis<'a> {
    catalog: &'a Catalog,
    offered: Vec<Offered<'a>>,
}

struct Offered<'a> {
    name: &'a str,
    /// The layer that lists it under `added_apis`, unless `offers` has it.
    added_in: Option<usize>,
}

/// Says whether `name` is that API, or a set that has it.
fn covers(catalog: &Catalog, name: &Text, api: &str) -> bool {
    let members = catalog.api_sets.get(name).map_or(&[][..], |members| members);
    name.value == api || members.iter().any(|member| member.value == api)
}

/// Finds the item of a list that covers an API.
fn find_cover<'a>(catalog: &Catalog, list: &'a [Text], api: &str) -> Option<&'a Text> {
    list.iter().find(|name| covers(catalog, name, api))
}

fn require_known(catalog: &Catalog, name: &Text, report: &mut Report) {
    if !catalog.apis.contains_key(name) && !catalog.api_sets.contains_key(name) {
        let known = catalog.apis.keys().chain(catalog.api_sets.keys());
        report.unknown(Code::UnknownApi, "API", name, known);
    }
}

impl<'a> Apis<'a> {
    /// Finds the generation's APIs, in the catalog's order. Returns `None` if it has none or too
    /// many.
    pub fn offered(source: &Generation, catalog: &'a Catalog, report: &mut Report) -> Option<Self> {
        let (offers, added) = (items(&source.offers), items(&source.added_apis));
        let generation = source.name();
        if offers.is_empty() {
            let message = format!("{generation} lists no API under `offers`");
            report.error(Code::MissingKey, generation.span, message);
        }
        for name in offers.iter().chain(added) {
            require_known(catalog, name, report);
        }
        let mut offered = Vec::new();
        for name in catalog.apis.keys() {
            if find_cover(catalog, offers, name).is_some() {
                offered.push(Offered { name, added_in: None });
            } else if let Some(item) = find_cover(catalog, added, name) {
                offered.push(Offered { name, added_in: Some(report.layer(item.span)) });
            }
        }
        let fits = report.within_limit(offered.len(), limits::APIS, "APIs", generation.span);
        (fits && !offered.is_empty()).then_some(Self { catalog, offered })
    }

    pub fn names(&self) -> impl ExactSizeIterator<Item = &'a str> {
        self.offered.iter().map(|api| api.name)
    }

    /// Says for each API whether the list has it. With no list, the answer is `unstated` for all.
    pub fn selected(
        &self,
        list: Option<&List<Text>>,
        unstated: bool,
        report: &mut Report,
    ) -> Vec<bool> {
        let Some(list) = list else { return vec![unstated; self.offered.len()] };
        for name in list.iter() {
            require_known(self.catalog, name, report);
        }
        self.names().map(|api| find_cover(self.catalog, list, api).is_some()).collect()
    }

    /// Narrows the APIs of a counter or a block that is written in `layer`.
    ///
    /// An overlay may be older than an API that a lower layer has added, and may not work on it.
    /// So the API stays selected only if the overlay has it among `named`, or if nothing else is.
    pub fn without_later_additions(
        &self,
        selected: Vec<bool>,
        layer: usize,
        named: &[&Text],
        report: &Report,
    ) -> Vec<bool> {
        let mut narrowed = selected.clone();
        for (api, is_selected) in self.offered.iter().zip(&mut narrowed) {
            let Some(added_in) = api.added_in.filter(|&added_in| added_in < layer) else {
                continue;
            };
            let mut mentions = named.iter().filter(|name| name.value == api.name);
            *is_selected &= mentions.any(|name| report.layer(name.span) > added_in);
        }
        if narrowed.contains(&true) { narrowed } else { selected }
    }

    /// Returns the value that a per-API key has on each API.
    pub fn each<'v, T>(
        &self,
        value: Option<&'v PerApi<T>>,
        report: &mut Report,
    ) -> Vec<Option<&'v T>> {
        let map = match value {
            None => return vec![None; self.offered.len()],
            Some(PerApi::All(value)) => return vec![Some(value); self.offered.len()],
            Some(PerApi::ByApi(map)) => map,
        };
        for key in map.keys().filter(|key| key.value != "default") {
            require_known(self.catalog, key, report);
        }
        self.names().map(|api| self.value_for(api, map, report)).collect()
    }

    /// Picks an API's own value, or else that of a set which has it, or else the default.
    fn value_for<'v, T>(&self, api: &str, map: &'v Map<T>, report: &mut Report) -> Option<&'v T> {
        if let Some(value) = map.get(api) {
            return Some(value);
        }
        let mut sets = map.iter().filter(|(key, _)| covers(self.catalog, key, api));
        let Some((first, value)) = sets.next() else { return map.get("default") };
        if let Some((second, _)) = sets.next() {
            let subject = format!("the value for {api}");
            report.add(Diagnostic::twice(Code::DuplicateKey, subject, second.span, first.span));
        }
        Some(value)
    }
}
