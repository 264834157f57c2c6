//! The places of a formula at which a mistake can be made.

use gpu_counters_codegen::formula::{Expr, Kind, Operator};

/// The way from a formula's root to one of its parts: the position of the operand at each step.
pub type Place = Vec<usize>;

/// Lists the parts of a formula with their places, outermost first. The condition of an `if` is
/// left out: it only asks whether something ran, which most mistakes do not change.
pub fn outside_conditions(formula: &Expr) -> Vec<(Place, &Expr)> {
    let mut parts = vec![(Place::new(), formula)];
    let conditions = usize::from(formula.operator() == Some(Operator::If));
    for (position, operand) in formula.operands().iter().enumerate().skip(conditions) {
        for (mut place, part) in outside_conditions(operand) {
            place.insert(0, position);
            parts.push((place, part));
        }
    }
    parts
}

/// Returns a formula with the part at one place replaced.
pub fn replace(formula: &Expr, place: &[usize], replacement: Expr) -> Expr {
    let mut changed = formula.clone();
    let mut part = &mut changed;
    for &position in place {
        part = match &mut part.kind {
            Kind::Apply(_, operands) => &mut operands[position],
            Kind::Reduce(_, vector) => vector,
            _ => unreachable!("a place leads only through operators and reductions"),
        };
    }
    *part = replacement;
    changed
}
