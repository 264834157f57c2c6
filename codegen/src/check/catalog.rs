//! Checks the keys that hold for every generation.

use std::collections::HashMap;

use gpu_counters::__private::limits;

use super::{texts, within_limit};
use crate::diagnostic::{Code, Diagnostic, Report};
use crate::load::schema::Text;
use crate::model::{Constant, Model, Vendor};
use crate::resolve::{Catalog, Resolved};

/// The model without its generations.
pub(super) fn check(catalog: &Catalog, report: &mut Report) -> Model {
    check_api_sets(catalog, report);
    check_glossary(catalog, report);
    catalog.groups.keys().for_each(|group| texts::name(group, report));
    let api = |(name, title): (&Text, &Text)| {
        texts::api_name(name, report);
        (name.to_string(), texts::line(title, report))
    };
    Model {
        apis: catalog.apis.iter().map(api).collect(),
        vendors: vendors(catalog, report),
        groups: catalog.groups.keys().map(Text::to_string).collect(),
        constants: constants(catalog, report),
        generations: Vec::new(),
    }
}

fn vendors(catalog: &Catalog, report: &mut Report) -> Vec<Vendor> {
    let mut ids = HashMap::new();
    let mut vendors = Vec::new();
    for (name, vendor) in &catalog.vendors {
        texts::lower_name(name, report);
        if let Some(first) = ids.insert(*vendor.id, vendor.id.span) {
            let what = format!("the vendor id {:#06x}", *vendor.id);
            report.add(Diagnostic::twice(Code::DuplicateName, what, vendor.id.span, first));
        }
        let title = texts::line(&vendor.name, report);
        vendors.push(Vendor { name: name.to_string(), title, id: *vendor.id });
    }
    vendors
}

fn constants(catalog: &Catalog, report: &mut Report) -> Vec<Constant> {
    if let Some((last, _)) = catalog.constants.last() {
        within_limit(catalog.constants.len(), limits::CONSTANTS, "constants", last.span, report);
    }
    let mut constants = Vec::new();
    for (name, constant) in &catalog.constants {
        texts::name(name, report);
        let description = constant.description.as_ref().map(|it| texts::description(it, report));
        let (min, max) =
            (constant.min.map_or(1, |it| *it), constant.max.map_or(u64::MAX, |it| *it));
        if min > max {
            report.error(Code::InvalidValue, name.span, format!("no value is from {min} to {max}"));
        }
        let (name, description) = (name.to_string(), description.unwrap_or_default());
        constants.push(Constant { name, description, min, max });
    }
    constants
}

fn check_api_sets(catalog: &Catalog, report: &mut Report) {
    for (name, members) in &catalog.api_sets {
        texts::api_name(name, report);
        if let Some((api, _)) = catalog.apis.get_key_value(name) {
            let what = format!("the API `{name}`");
            report.add(Diagnostic::twice(Code::DuplicateName, what, name.span, api.span));
        }
        for member in members.iter().filter(|member| !catalog.apis.contains_key(*member)) {
            report.unknown(Code::UnknownApi, "API", member, catalog.apis.keys());
        }
    }
}

fn check_glossary(catalog: &Catalog, report: &mut Report) {
    for (name, entry) in &catalog.glossary {
        texts::counter_name(name, report);
        for group in entry.group.iter().flat_map(|group| group.values()) {
            require_group(catalog, group, report);
        }
        for description in entry.description.iter().flat_map(|description| description.values()) {
            texts::description(description, report);
        }
    }
}

pub(super) fn require_group(catalog: &Catalog, group: &Text, report: &mut Report) {
    if !catalog.groups.contains_key(group) {
        let unknown =
            Diagnostic::unknown(Code::UnknownGroup, "group", group, catalog.groups.keys());
        report.add(unknown.help(format!("to add a group, declare it: `groups: [{group}]`")));
    }
}

/// Wherever a counter's former names are stated, they hold for all, so that it has one UUID.
pub(super) fn former_names<'a>(
    resolved: &'a Resolved,
    report: &mut Report,
) -> HashMap<&'a str, &'a [Text]> {
    let glossary = resolved.catalog.glossary.iter().map(|(name, it)| (name, &it.renamed_from));
    let counters = resolved.generations.iter().flat_map(|generation| &generation.counters);
    let mut found = HashMap::new();
    for (name, list) in glossary.chain(counters.map(|(name, it)| (name, &it.entry.renamed_from))) {
        let Some(list) = list.as_deref().filter(|list| !list.is_empty()) else { continue };
        list.iter().for_each(|former| texts::counter_name(former, report));
        let first: &[Text] = found.entry(name.as_str()).or_insert(list);
        if first != list {
            let what = format!("`renamed_from` of `{name}`");
            report.add(Diagnostic::twice(Code::DuplicateKey, what, list[0].span, first[0].span));
        }
    }
    found
}
