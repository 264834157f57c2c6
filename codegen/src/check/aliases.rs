//! Checks that each alias names generations and devices which exist.

use indexmap::IndexSet;

use super::texts;
use crate::diagnostic::{Code, Diagnostic, Report, Text};
use crate::load::schema;
use crate::model::{Alias, Generation};
use crate::resolve::{self, Resolved};

/// More would not fit a row of the tables.
const MAX_PARTS: usize = 128;

/// Builds the aliases that are sound. `generations` are those that have passed their checks.
pub(super) fn check(
    resolved: &Resolved,
    generations: &[Generation],
    report: &mut Report,
) -> Vec<Alias> {
    let top_layer = resolved.generations.iter().map(|source| source.last_layer).max();
    let mut aliases = Vec::new();
    for (name, stated) in &resolved.aliases {
        let faults_before = report.faults();
        texts::alias_name(name, report);
        check_lists(name, stated, resolved, report);
        let is_named = |generation: &&Generation| {
            stated.generations.iter().any(|name| name.value == generation.name)
        };
        let covered = Vec::from_iter(generations.iter().filter(is_named));
        let alias = convert(name, stated);
        if report.faults() > faults_before || covered.len() < alias.generations.len() {
            continue;
        }
        // An overlay may have taken the devices away, which is no fault of a lower layer.
        let is_overlaid = top_layer > Some(report.layer(name.span));
        if !is_overlaid {
            check_devices(stated, &covered, report);
        }
        match covered.iter().find(|generation| !has_part_of(&alias, generation)) {
            None => aliases.push(alias),
            Some(_) if is_overlaid || report.faults() > faults_before => {}
            Some(idle) => {
                let message = format!("the alias `{name}` covers no device of {}", idle.name);
                let diagnostic = Diagnostic::new(Code::InvalidValue, name.span, message);
                report.add(diagnostic.help("name one of its devices, or leave the generation out"));
            }
        }
    }
    aliases
}

fn convert(name: &Text, stated: &schema::Alias) -> Alias {
    let generations: IndexSet<_> = stated.generations.iter().map(Text::to_string).collect();
    let usual = match &stated.usual {
        Some(usual) => generations.get_index_of(usual.as_str()),
        None => (generations.len() == 1).then_some(0),
    };
    Alias {
        name: name.to_string(),
        generations: generations.into_iter().collect(),
        usual,
        devices: stated.devices.iter().map(Text::to_string).collect(),
        device_ids: stated.device_ids.iter().map(|id| **id).collect(),
    }
}

/// Checks what can be told without the devices.
fn check_lists(name: &Text, stated: &schema::Alias, resolved: &Resolved, report: &mut Report) {
    let parts = stated.generations.len() + stated.devices.len() + stated.device_ids.len();
    report.within_limit(parts, MAX_PARTS, "generations and devices of an alias", name.span);
    if stated.generations.is_empty() {
        report.error(
            Code::InvalidValue,
            name.span,
            format!("the alias `{name}` has no generation"),
        );
    }
    let known = resolved.generations.iter().map(resolve::Generation::name);
    for generation in stated.generations.iter() {
        if !known.clone().any(|other| other == generation) {
            report.unknown(Code::UnknownGeneration, "generation", generation, known.clone());
        }
    }
    if let Some(usual) = &stated.usual
        && !stated.generations.contains(usual)
    {
        let message = format!("`{usual}` is none of the `generations` of the alias `{name}`");
        let diagnostic = Diagnostic::new(Code::InvalidValue, usual.span, message);
        report.add(diagnostic.suggest(usual, stated.generations.iter()));
    }
    for device in stated.devices.iter() {
        texts::line(device, report);
    }
}

/// Collects the names and the ids by which an alias can choose among the devices of some generations.
fn names_and_ids<'a>(generations: &[&'a Generation]) -> (IndexSet<&'a String>, IndexSet<u64>) {
    let (mut names, mut ids) = (IndexSet::new(), IndexSet::new());
    for asic in generations.iter().flat_map(|generation| &generation.asics) {
        for device in &asic.devices {
            names.extend(asic.names_of(device));
            ids.insert(device.id);
        }
    }
    (names, ids)
}

/// Reports each name and each id that no device of the generations has.
fn check_devices(stated: &schema::Alias, generations: &[&Generation], report: &mut Report) {
    let (names, ids) = names_and_ids(generations);
    for name in stated.devices.iter().filter(|name| !names.contains(&name.value)) {
        report.unknown(Code::UnknownName, "chip, ASIC or product", name, &names);
    }
    for id in stated.device_ids.iter().filter(|id| !ids.contains(&u64::from(id.value))) {
        let message = format!("no device of the alias's generations has the id {:#06x}", id.value);
        report.error(Code::InvalidValue, id.span, message);
    }
}

/// Tells whether an alias covers the whole of a generation, or at least one of its devices.
fn has_part_of(alias: &Alias, generation: &Generation) -> bool {
    if alias.devices.is_empty() && alias.device_ids.is_empty() {
        return true;
    }
    let (names, ids) = names_and_ids(&[generation]);
    alias.devices.iter().any(|name| names.contains(&name))
        || alias.device_ids.iter().any(|&id| ids.contains(&u64::from(id)))
}
