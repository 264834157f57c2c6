//! Checks topology formulas, which read only constants.

use super::checker::Checker;
use super::typing::Scope;
use crate::diagnostic::{Code, Text};
use crate::load::schema::integer;
use crate::model::Formula;
use crate::resolve::Generation;

pub(super) fn formula(checker: &mut Checker<'_>, text: &Text) -> Option<Formula> {
    // A number on its own may be hex, as everywhere else in a file.
    let decimal = integer(text).map(|number| Text { value: number.to_string(), span: text.span });
    Scope::of_topology(checker).formula(decimal.as_ref().unwrap_or(text))
}

/// A constant that a formula gives.
struct Derived<'a> {
    name: &'a Text,
    constant: usize,
    formula: Formula,
}

/// Returns each constant under `topology` with its formula, after the constants that it reads.
pub(super) fn derived_constants(
    checker: &mut Checker<'_>,
    source: &Generation,
) -> Vec<(usize, Formula)> {
    let mut pending = Vec::new();
    for (name, written) in &source.topology {
        let text = &written.0;
        let (constant, formula) = (checker.constant(name), formula(checker, text));
        let (Some(constant), Some(formula)) = (constant, formula) else { continue };
        if let Some(value) = integer(text) {
            checker.require_possible(constant, value, text.span);
        }
        pending.push(Derived { name, constant, formula });
    }
    let mut ordered = Vec::new();
    while let Some(ready) = pending.iter().position(|derived| is_ready(derived, &pending)) {
        let Derived { constant, formula, .. } = pending.remove(ready);
        ordered.push((constant, formula));
    }
    if let Some(first) = pending.first() {
        let names: Vec<&str> = pending.iter().map(|derived| derived.name.as_str()).collect();
        let message = format!("these constants wait for each other: {}", names.join(", "));
        checker.report.error(Code::FormulaCycle, first.name.span, message);
    }
    ordered
}

fn is_ready(derived: &Derived<'_>, pending: &[Derived<'_>]) -> bool {
    let read: Vec<usize> = derived.formula.constants().collect();
    pending.iter().all(|other| !read.contains(&other.constant))
}
