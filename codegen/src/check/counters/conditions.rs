//! Works out on which chips each counter exists.

use std::collections::HashMap;

use gpu_counters::__private::limits;
use indexmap::IndexSet;

use super::stated::Stated;
use crate::check::checker::Checker;
use crate::check::topology;
use crate::diagnostic::Text;
use crate::formula::{Expr, Kind, Operator};
use crate::model::{Form, Formula};

/// The `when` of each counter that states one.
pub(super) struct Conditions<'a>(HashMap<&'a str, Formula>);

impl<'a> Conditions<'a> {
    pub fn check(checker: &mut Checker<'_>, counters: &[Stated<'a>]) -> Self {
        let stated = counters.iter().filter_map(|counter| {
            let when = counter.key(|entry| &entry.when)?;
            Some((counter.name.as_str(), topology::formula(checker, &when.0)?))
        });
        Self(stated.collect())
    }

    /// Returns a counter's own condition. One that states none exists only where all the counters
    /// that it reads do, since elsewhere it would be computed from a unit that is off.
    pub fn of(&self, name: &Text, forms: &[Form], checker: &mut Checker<'_>) -> Option<Formula> {
        if self.0.is_empty() {
            return None;
        }
        let mut needed = IndexSet::<&Formula>::from_iter(self.0.get(name.as_str()));
        if needed.is_empty() {
            forms.iter().for_each(|form| self.gather(&form.formula, &mut needed));
        }
        needed.retain(|condition| !matches!(condition.kind, Kind::Number(number) if number != 0.0));
        let condition = Expr::chain(Operator::Multiply, needed.into_iter().cloned())?;
        let noun = "operations in a counter's conditions";
        let fits =
            checker.report.within_limit(condition.size(), limits::OPERATIONS, noun, name.span);
        fits.then_some(condition)
    }

    fn gather<'s>(&'s self, formula: &Formula, needed: &mut IndexSet<&'s Formula>) {
        if let Kind::Named(name, _) = &formula.kind
            && let Some(condition) = self.0.get(name.as_str())
        {
            needed.insert(condition);
            return;
        }
        formula.operands().iter().for_each(|operand| self.gather(operand, needed));
    }
}
