//! Checks topology formulas, which read only constants.

use super::Checker;
use super::typing::Scope;
use crate::diagnostic::Code;
use crate::load::schema::{Text, integer};
use crate::model::{Constant, Formula};
use crate::resolve::Generation;

impl Checker<'_> {
    pub(crate) fn constant(&mut self, name: &Text) -> Option<usize> {
        let constants = &self.catalog.constants;
        if !constants.contains_key(name) {
            self.report.unknown(Code::UnknownConstant, "constant", name, constants.keys());
        }
        constants.get_index_of(name)
    }

    pub(crate) fn require_possible(
        &mut self,
        constant: &Constant,
        value: u64,
        span: crate::diagnostic::Span,
    ) {
        let Constant { name, min, max, .. } = constant;
        if !(*min..=*max).contains(&value) {
            let bound = if value < *min { format!("least {min}") } else { format!("most {max}") };
            let message = format!("`{name}` cannot be {value}: it is at {bound}");
            self.report.error(Code::InvalidValue, span, message);
        }
    }

    pub(crate) fn topology_formula(&mut self, text: &Text) -> Option<Formula> {
        // Alone, a number may be hex, as everywhere else in a file.
        let decimal = integer(text).map(|number| Text { value: number.to_string(), ..*text });
        Scope::of_topology(self).formula(decimal.as_ref().unwrap_or(text))
    }

    /// The derived constants, each after those that it reads.
    pub(super) fn topology(&mut self, source: &Generation) -> Vec<(usize, Formula)> {
        let mut pending = Vec::new();
        for (name, formula) in &source.topology {
            if let (Some(index), Some(formula)) =
                (self.constant(name), self.topology_formula(&formula.0))
            {
                pending.push((name, index, formula));
            }
        }
        let mut ordered = Vec::new();
        while let Some((name, ..)) = pending.first() {
            let waits = |read: usize| pending.iter().any(|(_, index, _)| *index == read);
            let Some(ready) = pending.iter().position(|(.., it)| !it.constants().any(waits)) else {
                let names: Vec<_> = pending.iter().map(|(name, ..)| name.as_str()).collect();
                let message = format!("these constants wait for each other: {}", names.join(", "));
                self.report.error(Code::FormulaCycle, name.span, message);
                break;
            };
            let (_, index, formula) = pending.remove(ready);
            ordered.push((index, formula));
        }
        ordered
    }
}
