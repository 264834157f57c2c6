//! The way in: the findings in a formula, and what is known of its value.

use gpu_counters::Unit;

use super::checks;
use super::chips::{self, Chip};
use super::facts::Facts;
use super::finding::Finding;
use super::part::Part;
use super::subject::Subject;
use super::{exact_unit, range, wording};
use crate::model::{Constant, Constants, Formula, Generation};

/// Analyses the formulas of one generation.
pub struct Analyzer<'a> {
    constants: &'a [Constant],
    generation: &'a Generation,
    chips: Vec<Chip<'a>>,
}

/// What the annotations tell of a formula's value.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    /// What it counts, such as "bytes per cycle", where all its terms are known and agree.
    pub quantity: Option<String>,
    /// The ends of its range, each where it is known.
    pub least: Option<f64>,
    pub most: Option<f64>,
}

impl<'a> Analyzer<'a> {
    /// Prepares for all the chips of a generation.
    pub fn new(constants: &'a [Constant], generation: &'a Generation) -> Self {
        Self { constants, generation, chips: chips::of_generation(constants, generation) }
    }

    /// Prepares for one chip, of which these constants are known.
    pub fn for_chip(
        constants: &'a [Constant],
        generation: &'a Generation,
        known: Vec<(usize, u64)>,
    ) -> Self {
        let name = generation.name.clone();
        let chip = Chip {
            name,
            is_invented: false,
            constants: Constants::new(constants, generation, known),
        };
        Self { constants, generation, chips: vec![chip] }
    }

    /// Runs every check on the formula that a counter has on one API.
    pub fn findings(&self, formula: &Formula, unit: Unit, api: usize) -> Vec<Finding> {
        let facts = self.facts(api);
        checks::run(&Subject { facts, root: Part::expand(formula, &facts), unit })
    }

    pub fn summary(&self, formula: &Formula, api: usize) -> Summary {
        let facts = self.facts(api);
        let root = Part::expand(formula, &facts);
        let mut quantities = Vec::new();
        for sum in &root.value.branches {
            let measured = sum.iter().filter(|term| term.is_measured());
            quantities.extend(measured.map(|term| wording::quantity(&facts, sum, term)));
        }
        quantities.dedup();
        let range = range::of_part(&facts, &root);
        let known = |end: f64| end.is_finite().then(|| without_rounding_error(end));
        Summary {
            quantity: quantities.pop().flatten().filter(|_| quantities.is_empty()),
            least: known(range.least),
            most: known(range.most),
        }
    }

    /// Returns the unit that all terms of a formula have for certain, in kind and in scale.
    pub(crate) fn exact_unit(&self, formula: &Formula, api: usize) -> Option<Unit> {
        let facts = self.facts(api);
        let root = Part::expand(formula, &facts);
        let measured = root.value.terms_in_sums().filter(|(_, term)| term.is_measured());
        let mut units = measured.map(|(sum, term)| exact_unit::of_term(&facts, sum, term));
        let first = units.next()??;
        units.all(|unit| unit == Some(first)).then_some(first)
    }

    fn facts(&self, api: usize) -> Facts<'_> {
        Facts { constants: self.constants, generation: self.generation, api, chips: &self.chips }
    }
}

/// Rounds to 12 digits, so that 99.99999999999999 shows as 100. Adding 0 turns -0 into 0.
fn without_rounding_error(number: f64) -> f64 {
    format!("{number:.11e}").parse().unwrap_or(number) + 0.0
}
