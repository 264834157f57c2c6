//! Takes the definitions and the formulas through the stages, for one generation.

use std::collections::{BTreeMap, BTreeSet};

use gpu_counters::Counters;

use super::overlay;
use super::text::NamedFormula;
use super::unit::UnitFinder;
use crate::diagnostic::{Code, Diagnostics, Report, Span};
use crate::formula::Kind;
use crate::model::{Formula, Generation, Model};
use crate::resolve::Resolved;
use crate::sources::{self, Sources};
use crate::{Definitions, check, load, resolve};

/// Formulas that have passed the checks on one generation, with one API or in one metric set.
#[derive(Debug)]
pub struct Trial {
    definitions: Definitions,
    /// By the name of each formula, the counters of the definitions that it names.
    named_counters: BTreeMap<String, BTreeSet<String>>,
}

impl Trial {
    /// Checks the formulas for a chip whose counters were built from `sources`. If the chip counts
    /// in metric sets, its counters must be narrowed to one.
    pub fn new(
        sources: &Sources,
        formulas: &[NamedFormula],
        chip: &Counters,
    ) -> Result<Self, Diagnostics> {
        let stages = |report: &mut Report| run_stages(sources, formulas, chip, report);
        let definitions = sources::check_with(stages)?;
        let named_counters =
            find_named_counters(definitions.model(), formulas, chip).unwrap_or_default();
        Ok(Self { definitions, named_counters })
    }

    /// Lists the counters of the definitions that a formula names, itself or through helpers and
    /// the other formulas.
    #[doc(hidden)]
    pub fn counters_named_by(&self, formula: &str) -> impl Iterator<Item = &str> {
        self.named_counters.get(formula).into_iter().flatten().map(String::as_str)
    }

    /// Returns the definitions of the one generation. Their warnings are those about the formulas.
    pub fn definitions(&self) -> &Definitions {
        &self.definitions
    }

    /// Returns a chip's counters with the formulas among them, and with the full lists of events.
    /// Returns `None` if the chip is not of the checked generation.
    pub fn counters_of(&self, chip: &Counters) -> Option<Counters> {
        let catalog = self.definitions.leak_catalog();
        let catalog = catalog.with_all_events().unwrap_or(catalog);
        chip.transferred_to(catalog.generation(chip.generation().name()).ok()?)
    }
}

fn run_stages(
    sources: &Sources,
    formulas: &[NamedFormula],
    chip: &Counters,
    report: &mut Report,
) -> Option<Model> {
    let mut documents = load::load(sources.layers(), report)?;
    let (layer, generation) = (sources.layers().len(), chip.generation().name());
    let mut files_without_unit = Vec::new();
    for formula in formulas {
        let document = overlay::document(formula, chip, layer, report);
        files_without_unit.extend(formula.unit.is_none().then_some(document.start.file));
        documents.push(document);
    }
    let mut resolved = resolve::resolve(&documents, report);

    // A unit follows from the checked formula, and the checks of meaning read the unit. So the
    // checks run twice, and only the second run counts.
    let before_checks = report.checkpoint();
    let mut model = check::check_only(&resolved, generation, report);
    if report.faults() == 0 && !files_without_unit.is_empty() {
        report.withdraw_since(before_checks);
        set_units(&mut resolved, &model, formulas, chip)?;
        model = check::check_only(&resolved, generation, report);
    }

    // The warnings about the other layers have been given when the chip's counters were built.
    report.retain_warnings(|code, places| {
        let is_unit_unstated = |place: &Span| files_without_unit.contains(&place.file);
        let concerns_formula = places.iter().any(|(_, in_layer)| *in_layer == layer);
        let blames_found_unit = matches!(code, Code::WrongUnit | Code::PercentFactor)
            && places.iter().any(|(place, _)| is_unit_unstated(place));
        concerns_formula && !blames_found_unit
    });
    Some(model)
}

/// Finds a chip's generation in the model, and there the index of its API or its metric set.
fn generation_and_api<'a>(model: &'a Model, chip: &Counters) -> Option<(&'a Generation, usize)> {
    let generation = model.generation(chip.generation().name())?;
    let api = generation.api(chip.metric_set().map_or(chip.api(), |set| set.name()))?;
    Some((generation, api))
}

/// Gives each formula that states no unit the one that follows from the checked model.
fn set_units(
    resolved: &mut Resolved,
    model: &Model,
    formulas: &[NamedFormula],
    chip: &Counters,
) -> Option<()> {
    let (checked, api) = generation_and_api(model, chip)?;
    let finder = UnitFinder::new(formulas, &model.constants, checked, api);
    let source =
        resolved.generations.iter_mut().find(|other| other.name().value == checked.name)?;
    for formula in formulas.iter().filter(|formula| formula.unit.is_none()) {
        let (_, name, counter) = source.counters.get_full_mut(formula.name())?;
        counter.entry.unit = Some(overlay::unit_key(finder.unit_of(name), name.span));
    }
    Some(())
}

fn find_named_counters(
    model: &Model,
    formulas: &[NamedFormula],
    chip: &Counters,
) -> Option<BTreeMap<String, BTreeSet<String>>> {
    let (checked, api) = generation_and_api(model, chip)?;
    let is_tried = |name: &str| formulas.iter().any(|tried| tried.name() == name);
    let mut by_formula = BTreeMap::new();
    for tried in formulas {
        let mut counters = BTreeSet::new();
        let mut unvisited: Vec<&Formula> = vec![&checked.counter(tried.name())?.form(api)?.formula];
        while let Some(part) = unvisited.pop() {
            match &part.kind {
                Kind::Named(name, _) if !is_tried(name) && checked.counter(name).is_some() => {
                    counters.insert(name.clone());
                }
                Kind::Named(_, inner) => unvisited.push(inner),
                Kind::Reduce(_, vector) => unvisited.push(vector),
                Kind::Apply(_, operands) => unvisited.extend(operands),
                Kind::Number(_) | Kind::Leaf(_) => {}
            }
        }
        by_formula.insert(tried.name().to_owned(), counters);
    }
    Some(by_formula)
}
