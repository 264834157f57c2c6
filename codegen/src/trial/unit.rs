//! Works out the unit of a formula that states none.

use gpu_counters::__private::program::UnitRule;
use gpu_counters::{Operator, Unit};

use super::text::NamedFormula;
use crate::formula::Kind;
use crate::meaning::Analyzer;
use crate::model::{Constant, Formula, Generation};

pub(super) struct UnitFinder<'a> {
    formulas: &'a [NamedFormula],
    generation: &'a Generation,
    api: usize,
    analyzer: Analyzer<'a>,
}

impl<'a> UnitFinder<'a> {
    pub fn new(
        formulas: &'a [NamedFormula],
        constants: &'a [Constant],
        generation: &'a Generation,
        api: usize,
    ) -> Self {
        Self { formulas, generation, api, analyzer: Analyzer::new(constants, generation) }
    }

    /// Returns the unit of one of the tried formulas. Where nothing tells it, the value is a plain
    /// number, which is what a ratio shows as.
    pub fn unit_of(&self, name: &str) -> Unit {
        let form = self.generation.counter(name).and_then(|counter| counter.form(self.api));
        form.and_then(|form| self.of_formula(&form.formula)).unwrap_or(Unit::Ratio)
    }

    fn of_formula(&self, formula: &Formula) -> Option<Unit> {
        self.kept_from_counters(formula).or_else(|| self.by_annotations(formula))
    }

    /// Finds the unit that a formula keeps from the counters in it, as `100 - GPUBusy` does.
    fn kept_from_counters(&self, formula: &Formula) -> Option<Unit> {
        match &formula.kind {
            Kind::Named(name, inner) => self.stated_unit(name).or_else(|| self.of_formula(inner)),
            Kind::Apply(operator, operands) if operator.unit_rule() == UnitRule::Same => {
                let measured = operands.iter().filter(|part| !matches!(part.kind, Kind::Number(_)));
                let mut units = measured.map(|part| self.kept_from_counters(part));
                let first = units.next()??;
                units.all(|unit| unit == Some(first)).then_some(first)
            }
            Kind::Apply(operator, operands) => match (operator, operands.as_slice()) {
                (Operator::Multiply | Operator::Divide, [kept, one]) if is_one(one) => {
                    self.kept_from_counters(kept)
                }
                (Operator::Multiply, [one, kept]) if is_one(one) => self.kept_from_counters(kept),
                _ => None,
            },
            _ => None,
        }
    }

    fn stated_unit(&self, name: &str) -> Option<Unit> {
        match self.formulas.iter().find(|tried| tried.name() == name) {
            Some(tried) => tried.unit,
            None => Some(self.generation.counter(name)?.form(self.api)?.unit),
        }
    }

    /// Finds the unit that follows from what the formula's events count.
    fn by_annotations(&self, formula: &Formula) -> Option<Unit> {
        let unit = self.analyzer.exact_unit(formula, self.api)?;
        self.annotations_explain_counters(formula).then_some(unit)
    }

    /// Tells whether the annotations give each counter in a formula the unit that it states. If they
    /// do not, its author knew something that they lack, such as the size of a request.
    fn annotations_explain_counters(&self, formula: &Formula) -> bool {
        match &formula.kind {
            Kind::Named(name, inner) => match self.stated_unit(name) {
                Some(stated) => {
                    self.analyzer.exact_unit(inner, self.api).unwrap_or(Unit::Ratio) == stated
                }
                None => self.annotations_explain_counters(inner),
            },
            Kind::Apply(_, operands) => {
                operands.iter().all(|operand| self.annotations_explain_counters(operand))
            }
            Kind::Reduce(_, vector) => self.annotations_explain_counters(vector),
            Kind::Number(_) | Kind::Leaf(_) => true,
        }
    }
}

fn is_one(formula: &Formula) -> bool {
    matches!(formula.kind, Kind::Number(1.0))
}
