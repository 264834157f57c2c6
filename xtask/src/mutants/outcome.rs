//! Runs the checks of meaning on every mutant.

use std::collections::HashMap;

use gpu_counters::Unit;
use gpu_counters_codegen::formula::{Expr, equivalent};
use gpu_counters_codegen::model::Model;
use indexmap::IndexMap;

use super::generation::PreparedGeneration;
use super::mistake::Mistake;
use super::mutate;
use super::subject::{self, Subject};

pub struct Results {
    /// The number of distinct pairs of formula and unit.
    pub subjects: usize,
    /// How many of them are not mutated, because they have a finding already.
    pub subjects_with_finding: usize,
    pub outcomes: Vec<Outcome>,
}

/// What the checks make of one mutant, on the sites where it differs from its subject.
pub struct Outcome {
    pub mistake: Mistake,
    /// The counter and the first of those sites. `mutant` has the numbers of that site.
    pub origin: String,
    pub original: (Expr, Unit),
    pub mutant: (Expr, Unit),
    /// Whether there is a finding on any site. One warning is enough to fail `--deny-warnings`.
    pub is_caught: bool,
    pub is_caught_on_every_site: bool,
}

impl Results {
    /// Mutates the formulas of the vendor with this id.
    pub fn measure(model: &Model, vendor: u32) -> Self {
        let mut generations = PreparedGeneration::all(model);
        generations.retain(|generation| generation.model.vendor == vendor);
        let subjects = subject::all(&generations);
        let sound_subjects = subjects.iter().filter(|subject| !subject.has_finding);
        Self {
            subjects: subjects.len(),
            subjects_with_finding: subjects.iter().filter(|subject| subject.has_finding).count(),
            outcomes: sound_subjects.flat_map(outcomes_of).collect(),
        }
    }
}

fn outcomes_of(subject: &Subject<'_>) -> Vec<Outcome> {
    let mut outcomes = IndexMap::new();
    // The test of equivalence is slow, and most sites ask it the same questions.
    let mut known_equivalences = HashMap::new();
    for &(site, counter) in &subject.sites {
        let original_value = site.over_unknowns(&subject.formula);
        for mutant in mutate::mutants(&subject.formula, subject.unit, site) {
            let mistake = mutant.mutation.mistake;
            let Some(checked) = site.checked(&mutant.formula) else { continue };
            if mistake.changes_formula() {
                let values = (original_value.clone(), site.over_unknowns(&mutant.formula));
                let has_same_value = known_equivalences
                    .entry(values)
                    .or_insert_with_key(|(original, mutated)| equivalent(original, mutated));
                if *has_same_value {
                    continue;
                }
            }
            let is_caught_here = site.has_finding(&checked, mutant.unit);
            let outcome = outcomes.entry(mutant.mutation).or_insert_with(|| Outcome {
                mistake,
                origin: format!("{counter} on {site}"),
                original: (subject.formula.clone(), subject.unit),
                mutant: (mutant.formula, mutant.unit),
                is_caught: false,
                is_caught_on_every_site: true,
            });
            outcome.is_caught |= is_caught_here;
            outcome.is_caught_on_every_site &= is_caught_here;
        }
    }
    outcomes.into_values().collect()
}
