//! Runs the checks, generation by generation.

use gpu_counters::__private::limits;

use super::apis::Apis;
use super::checker::Checker;
use super::counters::{self, Identities};
use super::devices::{self, ListedDevices};
use super::doubts::{self, Warned};
use super::formulas::Formulas;
use super::sets::{self, RegisterLists};
use super::{
    aliases, blocks, catalog, chip_of, chips, full_list, ids, meanings, names, never_streams,
    registers, texts, topology, variants,
};
use crate::diagnostic::{Code, Report};
use crate::model::{self, Model};
use crate::resolve::{Catalog, Generation, Resolved};

pub(crate) fn check(resolved: &Resolved, report: &mut Report) -> Model {
    check_chosen(resolved, |_| true, report)
}

/// Builds a model that has only one generation, and the one that lists its devices.
pub(crate) fn check_only(resolved: &Resolved, name: &str, report: &mut Report) -> Model {
    let wanted = resolved.generations.iter().find(|source| source.name().value == name);
    let family = wanted.and_then(|source| source.chip_of.as_ref());
    let is_needed =
        |source: &Generation| source.name().value == name || Some(source.name()) == family;
    check_chosen(resolved, is_needed, report)
}

fn check_chosen(
    resolved: &Resolved,
    is_chosen: impl Fn(&Generation) -> bool,
    report: &mut Report,
) -> Model {
    let catalog = &resolved.catalog;
    let model = catalog::check(catalog, report);
    let identities = Identities::collect(resolved, report);
    let all_asics = resolved.generations.iter().flat_map(Generation::all_asics);
    let asic_names = all_asics.map(|(name, _)| name).collect();
    let mut formulas = Formulas::new(catalog);
    let mut listed_devices = ListedDevices::default();
    let mut warned = Warned::default();
    let register_lists = RegisterLists::read(catalog, report);

    let mut generations = Vec::new();
    for source in resolved.generations.iter().filter(|source| is_chosen(source)) {
        let faults_before = report.faults();
        let vendor = vendor_of(source, catalog, report);
        let constants = model.constants_of(vendor.unwrap_or_default());
        let mut checker = Checker {
            catalog,
            model: &model,
            generations: &resolved.generations,
            asic_names: &asic_names,
            report,
            formulas: &mut formulas,
            vendor,
            constants: constants.map(|(index, constant)| (&*constant.name, index)).collect(),
        };
        let family = chip_of::find_family(source, resolved, &generations, checker.report);
        let checked = check_generation(
            &mut checker,
            source,
            family,
            &identities,
            &register_lists,
            &mut listed_devices,
            &mut warned,
        );
        let Some(mut generation) = checked else { continue };
        // Running an example takes tables, which only sound definitions can give.
        if report.faults() > faults_before || model.constants.len() > limits::CONSTANTS {
            generation.examples.clear();
        }
        generations.push(generation);
    }
    // A generation that was left out may be the one that uses a helper.
    if generations.len() == resolved.generations.len() {
        formulas.warn_of_unused_helpers(resolved, report);
        meanings::warn_of_idle_names(resolved, report);
    }
    let aliases = aliases::check(resolved, &generations, report);
    Model { generations, aliases, ..model }
}

fn vendor_of(source: &Generation, catalog: &Catalog, report: &mut Report) -> Option<u32> {
    if source.vendor.is_none() {
        let message = format!("{} states no `vendor`", source.name());
        report.error(Code::MissingKey, source.name().span, message);
    }
    catalog.require_vendor(&source.vendor, report)
}

/// Builds one generation of the model. Returns `None` where it has no API or is past a limit.
fn check_generation(
    checker: &mut Checker<'_>,
    source: &Generation,
    family: Option<&model::Generation>,
    identities: &Identities<'_>,
    register_lists: &RegisterLists,
    listed_devices: &mut ListedDevices,
    warned: &mut Warned,
) -> Option<model::Generation> {
    let name = source.name();
    texts::generation_name(name, checker.report);
    let apis = Apis::offered(source, checker.catalog, checker.report)?;
    let streams = apis.selected(source.streaming_apis.as_ref(), false, checker.report);
    let api = |(name, streaming): (&str, bool)| model::Api { name: name.to_owned(), streaming };
    let title = source.title.as_ref().map(|title| texts::line(title, checker.report));
    let event_limit = source.staged_event_limit.as_ref();
    let mut generation = model::Generation {
        name: name.to_string(),
        title: title.unwrap_or_else(|| name.to_string()),
        extends: source.extends.as_ref().map(ToString::to_string),
        is_named_by_overlay: source.last_layer > 0,
        chip_of: family.map(|family| family.name.clone()),
        vendor: checker.vendor.unwrap_or_default(),
        collection: source.collection(),
        apis: apis.names().zip(streams).map(api).collect(),
        groups: catalog::groups_of(checker.catalog, checker.vendor),
        patterns: names::patterns(source, checker.report),
        staged_event_limit: event_limit.and_then(|constant| checker.constant(constant)),
        topology: topology::derived_constants(checker, source),
        blocks: blocks::check(checker, source, &apis)?,
        ..model::Generation::default()
    };
    generation.sets = sets::check(checker, source, &apis, &generation.blocks, register_lists);
    counters::check(checker, source, &apis, identities, &mut generation);
    generation.variants = variants::check(source, &generation.blocks, checker.report);
    generation.asics = devices::check(checker, source, &generation.variants, listed_devices);
    generation.asics.extend(family.into_iter().flat_map(|family| chip_of::asics(family, name)));
    generation.registers = registers::check(checker, source, &generation.blocks);
    generation.full_list = full_list::check(checker, source, &apis, &generation);
    names::settle_clashes(source, &mut generation, checker.report);
    ids::check(source, &generation, checker.report);
    chips::check(checker, source, &generation);
    never_streams::check(source, &generation, checker.report);
    doubts::check(checker, source, &apis, &mut generation, warned);
    let condition_count = generation.conditions().len();
    checker.report.within_limit(condition_count, limits::CONDITIONS, "conditions", name.span);
    Some(generation)
}
