//! Checks the keys that hold beyond one generation.

use gpu_counters::__private::limits;
use indexmap::IndexSet;
use uuid::Uuid;

use super::texts;
use crate::diagnostic::{Code, Diagnostic, Report, Text};
use crate::load::schema::{PerApi, items};
use crate::model::{Constant, Model, Vendor};
use crate::resolve::Catalog;

/// Builds the model without its generations and aliases.
pub(super) fn check(catalog: &Catalog, report: &mut Report) -> Model {
    check_api_sets(catalog, report);
    check_glossary(catalog, report);
    let mut groups = IndexSet::new();
    for group in &catalog.groups {
        texts::name(&group.name, report);
        groups.insert(group.name.to_string());
    }
    let mut apis = Vec::new();
    for (name, title) in &catalog.apis {
        texts::api_name(name, report);
        apis.push((name.to_string(), texts::line(title, report)));
    }
    Model {
        apis,
        vendors: vendors(catalog, report),
        groups: groups.into_iter().collect(),
        constants: constants(catalog, report),
        generations: Vec::new(),
        aliases: Vec::new(),
    }
}

fn vendors(catalog: &Catalog, report: &mut Report) -> Vec<Vendor> {
    let mut vendors: Vec<Vendor> = Vec::new();
    for declared in &catalog.vendors {
        let keys = &declared.keys;
        texts::lower_name(&declared.name, report);
        if let Some(namespace) = &keys.uuid_namespace
            && Uuid::parse_str(namespace).is_err()
        {
            let message = format!("`{namespace}` is not a UUID");
            let diagnostic = Diagnostic::new(Code::InvalidValue, namespace.span, message);
            report.add(diagnostic.help("make a new one, for example with `uuidgen`"));
        }
        let (name, id) = (declared.name.to_string(), *keys.id);
        let platform = keys.platform.is_some_and(|platform| *platform);
        // Where an overlay repeats a vendor, the lower layer's wording stands.
        match vendors.iter_mut().find(|lower| lower.name == name && lower.id == id) {
            Some(lower) => lower.platform |= platform,
            None => {
                let title = texts::line(&keys.name, report);
                let optional = keys.optional.is_some_and(|optional| *optional);
                vendors.push(Vendor { name, title, id, platform, optional });
            }
        }
    }
    vendors
}

fn constants(catalog: &Catalog, report: &mut Report) -> Vec<Constant> {
    if let Some((last, _)) = catalog.constants.last() {
        report.within_limit(
            catalog.constants.len(),
            limits::CONSTANTS,
            "constants",
            last.name.span,
        );
    }
    let mut constants = Vec::new();
    for (key, constant) in &catalog.constants {
        texts::name(&key.name, report);
        let (min, max) = constant.bounds().into_inner();
        if min > max {
            let message = format!("`{}` has a `min` of {min}, above its `max` of {max}", key.name);
            report.error(Code::InvalidValue, key.name.span, message);
        }
        let description = constant.description.as_ref();
        let description = description.map(|text| texts::description(text, report));
        let (name, description) = (key.name.to_string(), description.unwrap_or_default());
        let counts = constant.counts.map(|word| word.value);
        constants.push(Constant { name, description, min, max, counts, vendor: key.owner });
    }
    constants
}

fn check_api_sets(catalog: &Catalog, report: &mut Report) {
    for (name, members) in &catalog.api_sets {
        texts::api_name(name, report);
        if let Some((api, _)) = catalog.apis.get_key_value(name) {
            let subject = format!("the API `{name}`");
            report.add(Diagnostic::twice(Code::DuplicateName, subject, name.span, api.span));
        }
        for member in members.iter().filter(|member| !catalog.apis.contains_key(*member)) {
            report.unknown(Code::UnknownApi, "API", member, catalog.apis.keys());
        }
    }
}

fn check_glossary(catalog: &Catalog, report: &mut Report) {
    for entry in catalog.glossary.entries() {
        texts::counter_name(&entry.name, report);
        for former in items(&entry.keys.renamed_from) {
            texts::counter_name(former, report);
        }
        for group in entry.keys.group.iter().flat_map(PerApi::values) {
            require_group(catalog, entry.owner, group, report);
        }
        for description in entry.keys.description.iter().flat_map(PerApi::values) {
            texts::description(description, report);
        }
    }
}

/// Lists the groups that a vendor sees, in the order of listings: its own, then the global ones.
pub(super) fn groups_of(catalog: &Catalog, vendor: Option<u32>) -> Vec<String> {
    let own = catalog.groups.iter().filter(|group| group.owner == vendor);
    let global = catalog.groups.iter().filter(|group| group.owner.is_none());
    let names: IndexSet<String> = own.chain(global).map(|group| group.name.to_string()).collect();
    names.into_iter().collect()
}

/// Reports a group that the vendor does not see.
pub(super) fn require_group(
    catalog: &Catalog,
    vendor: Option<u32>,
    group: &Text,
    report: &mut Report,
) {
    if !catalog.has_group(group, vendor) {
        let groups = groups_of(catalog, vendor);
        let known = report.candidates(&groups);
        let unknown = Diagnostic::unknown(Code::UnknownGroup, "group", group, known);
        let how_to_add = format!("to add a group, declare it: `groups: [{group}]`");
        report.add(if groups.is_empty() {
            unknown.help(how_to_add)
        } else {
            unknown.help(format!("the groups are {}", groups.join(", "))).alternative(how_to_add)
        });
    }
}
