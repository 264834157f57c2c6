//! A generation's APIs, and what a list of APIs or a per-API value means for each.
//!
//! A list may name an API that the generation does not offer, so that heirs can inherit it.
//!
//! In a generation with metric sets, each set stands in the place of the one API. So a formula can
//! differ by set just as it can by API.

use std::collections::HashMap;

use gpu_counters::__private::limits;

use super::texts;
use crate::diagnostic::{Code, Diagnostic, Report, Text};
use crate::load::schema::{List, Map, PerApi, items};
use crate::model::Collection;
use crate::resolve::{Catalog, Generation};

pub(super) struct Apis<'a> {
    catalog: &'a Catalog,
    source: &'a Generation,
    offered: Vec<Offered<'a>>,
}

#[derive(Clone, Copy)]
struct Offered<'a> {
    name: &'a str,
    set: Option<&'a str>,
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

/// Puts the metric sets in the place of the API, where the generation counts in sets. Returns `None`
/// after reporting that it cannot.
fn by_metric_set<'a>(
    source: &'a Generation,
    offered: Vec<Offered<'a>>,
    report: &mut Report,
) -> Option<Vec<Offered<'a>>> {
    let (generation, sets) = (source.name(), &source.metric_sets);
    let (span, fault) = match (source.collection(), sets.keys().next(), offered.as_slice()) {
        (Collection::Sets, Some(_), &[api]) => {
            let mut by_lower_name = HashMap::new();
            for name in sets.keys() {
                texts::set_name(name, report);
                // Lookup takes a set's name in any letter case.
                if let Some(first) = by_lower_name.insert(name.to_lowercase(), name.span) {
                    let subject = format!("the metric set `{name}`");
                    report.add(Diagnostic::twice(Code::DuplicateName, subject, name.span, first));
                }
            }
            let by_set = sets.keys().map(|set| Offered { set: Some(set), ..api }).collect();
            let most = limits::METRIC_SETS;
            return report
                .within_limit(sets.len(), most, "metric sets", generation.span)
                .then_some(by_set);
        }
        (Collection::Sets, Some(_), [_, _, ..]) => {
            (generation.span, "counts in sets, so it can offer only one API")
        }
        (Collection::Sets, None, _) => {
            (generation.span, "counts in sets, and has no `metric_sets`")
        }
        (Collection::Sets, ..) | (_, None, _) => return Some(offered),
        (_, Some(set), _) => (set.span, "has metric sets, so it needs `collection: sets`"),
    };
    report.error(Code::InvalidValue, span, format!("{generation} {fault}"));
    None
}

impl<'a> Apis<'a> {
    /// Finds the generation's APIs, in the catalog's order. Returns `None` if it has none or too
    /// many.
    pub fn offered(
        source: &'a Generation,
        catalog: &'a Catalog,
        report: &mut Report,
    ) -> Option<Self> {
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
                offered.push(Offered { name, set: None, added_in: None });
            } else if let Some(item) = find_cover(catalog, added, name) {
                offered.push(Offered { name, set: None, added_in: Some(report.layer(item.span)) });
            }
        }
        let fits = report.within_limit(offered.len(), limits::APIS, "APIs", generation.span);
        let offered = by_metric_set(source, offered, report)?;
        (fits && !offered.is_empty()).then_some(Self { catalog, source, offered })
    }

    /// Lists the names of the APIs, or else those of the metric sets.
    pub fn names(&self) -> impl ExactSizeIterator<Item = &'a str> {
        self.offered.iter().map(|api| api.set.unwrap_or(api.name))
    }

    /// Returns the one API of a generation that has metric sets.
    pub fn api_of_sets(&self) -> Option<&'a str> {
        self.offered.first().filter(|first| first.set.is_some()).map(|first| first.name)
    }

    /// Lists the positions of those that both a list of APIs and a list of metric sets have. A list
    /// that is not stated has all.
    pub fn within(
        &self,
        apis: Option<&List<Text>>,
        sets: Option<&List<Text>>,
        report: &mut Report,
    ) -> Vec<usize> {
        let on_api = self.selected(apis, true, report);
        let in_set = sets.map(|sets| self.named_sets(sets, report));
        let has =
            |&position: &usize| on_api[position] && in_set.as_ref().is_none_or(|own| own[position]);
        (0..on_api.len()).filter(has).collect()
    }

    /// Says for each metric set whether the list has it.
    pub fn named_sets(&self, list: &[Text], report: &mut Report) -> Vec<bool> {
        for name in list {
            self.require_set(name, report);
        }
        let is_named = |api: &Offered| list.iter().any(|name| Some(name.as_str()) == api.set);
        self.offered.iter().map(is_named).collect()
    }

    /// Reports a name that is no metric set. An heir or an overlay may have removed a set that an
    /// inherited entry names.
    fn require_set(&self, name: &Text, report: &mut Report) {
        let is_editable =
            self.source.is_own(name.span) && report.layer(name.span) == self.source.last_layer;
        if is_editable && !self.source.metric_sets.contains_key(name) {
            report.unknown(Code::UnknownName, "metric set", name, self.source.metric_sets.keys());
        }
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
        self.offered.iter().map(|api| find_cover(self.catalog, list, api.name).is_some()).collect()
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
            match self.api_of_sets() {
                Some(api) if !covers(self.catalog, key, api) => self.require_set(key, report),
                _ => require_known(self.catalog, key, report),
            }
        }
        let value_of = |api: &Offered| {
            let of_set = api.set.and_then(|set| map.get(set));
            of_set.or_else(|| self.value_for(api.name, map, report))
        };
        self.offered.iter().map(value_of).collect()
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
