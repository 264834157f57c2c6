//! The third stage: checks the resolved definitions and builds the [`Model`] from what is sound.

mod apis;
mod blocks;
mod catalog;
mod counters;
mod devices;
mod events;
mod examples;
mod formulas;
mod names;
pub(crate) mod texts;
mod topology;
mod typing;

use std::collections::HashMap;

use gpu_counters::__private::limits;

use crate::diagnostic::{Code, Report, Span};
use crate::model::{self, Model};
use crate::resolve::{Catalog, Generation, Resolved};
use apis::Apis;
use formulas::Formulas;

/// What the checks of every generation share.
pub(crate) struct Checker<'a> {
    catalog: &'a Catalog,
    pub report: &'a mut Report,
    formulas: Formulas,
    /// Each counter's former names, which are the same on every generation.
    former_names: HashMap<&'a str, &'a [crate::load::schema::Text]>,
    devices: devices::Listed,
}

pub(crate) fn check(resolved: &Resolved, report: &mut Report) -> Model {
    let mut model = catalog::check(&resolved.catalog, report);
    // Heirs are judged by their own checks; this fault leaves no generation sound.
    let sound_so_far = model.constants.len() <= limits::CONSTANTS;
    let mut checker = Checker {
        catalog: &resolved.catalog,
        former_names: catalog::former_names(resolved, report),
        report,
        formulas: Formulas::default(),
        devices: devices::Listed::default(),
    };
    let mut runnable = Vec::new();
    for source in &resolved.generations {
        let faults = checker.report.faults();
        if let Some(generation) = checker.generation(source, &model) {
            if sound_so_far && checker.report.faults() == faults {
                runnable.push((model.generations.len(), source));
            }
            model.generations.push(generation);
        }
    }
    if model.generations.len() == resolved.generations.len() {
        checker.formulas.warn_of_unused_helpers(resolved, checker.report);
    }
    for (index, source) in runnable {
        examples::run(&model, index, source, &resolved.catalog, report);
    }
    model
}

impl Checker<'_> {
    fn generation(&mut self, source: &Generation, model: &Model) -> Option<model::Generation> {
        let name = source.name();
        texts::generation_name(name, self.report);
        let vendor = self.vendor(source);
        let apis = Apis::offered(source, self.catalog, self.report)?;
        let streaming = apis.selected(source.streaming_apis.as_ref(), false, self.report);
        let api = |(name, streaming): (&str, _)| model::Api { name: name.to_owned(), streaming };
        let title = source.title.as_ref().map(|title| texts::line(title, self.report));
        let mut generation = model::Generation {
            name: name.to_string(),
            title: title.unwrap_or_else(|| name.to_string()),
            extends: source.extends.as_ref().map(ToString::to_string),
            vendor: vendor.unwrap_or(0),
            apis: apis.names().zip(streaming).map(api).collect(),
            patterns: names::patterns(source, self.report),
            staged_event_limit: source.staged_event_limit.as_ref().and_then(|it| self.constant(it)),
            topology: self.topology(source),
            blocks: self.blocks(source, &apis)?,
            ..model::Generation::default()
        };
        self.counters(source, &apis, &mut generation);
        generation.variants = self.variants(source, &generation);
        generation.asics = self.asics(source, model, &generation, vendor);
        generation.registers = self.registers(source, model, &generation);
        names::check_unique(source, &generation, self.report);
        Some(generation)
    }

    fn vendor(&mut self, source: &Generation) -> Option<u32> {
        let Some(name) = &source.vendor else {
            let message = format!("{} states no `vendor`", source.name());
            self.report.error(Code::MissingKey, source.name().span, message);
            return None;
        };
        let vendors = &self.catalog.vendors;
        if !vendors.contains_key(name) {
            self.report.unknown(Code::UnknownVendor, "vendor", name, vendors.keys());
        }
        vendors.get(name).map(|vendor| *vendor.id)
    }
}

/// Whether `count` is within a limit of the tables.
pub(crate) fn within_limit(
    count: usize,
    limit: usize,
    what: &str,
    span: Span,
    report: &mut Report,
) -> bool {
    if count > limit {
        report.error(
            Code::Limit,
            span,
            format!("{count} {what} are more than the limit of {limit}"),
        );
    }
    count <= limit
}
