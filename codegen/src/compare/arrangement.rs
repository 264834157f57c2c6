//! Recognises a formula whose terms and factors are only arranged in another way.
//!
//! Probes can show that two formulas differ, but never that they are the same. This is the proof
//! for the common case: another order or grouping, or a reduction of one instance. Since
//! `x / 0` is 0, regrouping a quotient changes at most the rounding.

use gpu_counters::{Operator, Reduction};

use crate::formula::{Expr, Kind, Unknown};

/// Tells whether two formulas differ in nothing but their arrangement.
pub(super) fn is_rearranged(old: &Expr<Unknown>, new: &Expr<Unknown>) -> bool {
    old == new || normal_form(old) == normal_form(new)
}

/// Returns a text that is the same for every arrangement of a formula.
fn normal_form(formula: &Expr<Unknown>) -> String {
    match &formula.kind {
        Kind::Number(number) => number.to_string(),
        Kind::Leaf(unknown) => format!("{unknown:?}"),
        Kind::Named(_, inner) => normal_form(inner),
        Kind::Reduce(by, vector) => match vector.as_leaf() {
            // One instance is its own sum, mean and extreme, but not its own count.
            Some(unknown) if unknown.instances.len() == 1 && *by != Reduction::Count => {
                normal_form(vector)
            }
            _ => format!("{}({})", by.name(), normal_form(vector)),
        },
        // `floor(29 / 100 * 100)` is 28 and `floor(29 * 100 / 100)` is 29, so here the order counts.
        Kind::Apply(operator, _) if operator.is_stepwise() => exact_form(formula),
        Kind::Apply(operator, operands) => match chain_of(*operator) {
            Some(chain) => {
                let mut terms = Vec::new();
                gather_terms(formula, chain, false, &mut terms);
                terms.sort();
                format!("{chain:?}({})", terms.join(","))
            }
            None => {
                let operands: Vec<_> = operands.iter().map(normal_form).collect();
                format!("{operator:?}({})", operands.join(","))
            }
        },
    }
}

/// Returns a text that is the same only for formulas that do the same operations in the same order.
fn exact_form(formula: &Expr<Unknown>) -> String {
    let name = match &formula.kind {
        Kind::Number(_) | Kind::Leaf(_) => return normal_form(formula),
        Kind::Named(_, inner) => return exact_form(inner),
        Kind::Reduce(by, _) => by.name().to_owned(),
        Kind::Apply(operator, _) => format!("{operator:?}"),
    };
    let operands: Vec<_> = formula.operands().iter().map(exact_form).collect();
    format!("{name}({})", operands.join(","))
}

/// Returns the kind of chain that an operator belongs to, if the chain's terms may be reordered.
fn chain_of(operator: Operator) -> Option<Operator> {
    match operator {
        Operator::Add | Operator::Subtract | Operator::Negate => Some(Operator::Add),
        Operator::Multiply | Operator::Divide => Some(Operator::Multiply),
        Operator::Min | Operator::Max => Some(operator),
        _ => None,
    }
}

/// Collects the terms of a chain. An inverted term is one that is subtracted, or divided by.
fn gather_terms(part: &Expr<Unknown>, chain: Operator, is_inverted: bool, terms: &mut Vec<String>) {
    let Some(operator) = part.operator().filter(|&operator| chain_of(operator) == Some(chain))
    else {
        let sign = if is_inverted { "~" } else { "" };
        return terms.push(format!("{sign}{}", normal_form(part)));
    };
    let inverts_last = operator != chain;
    let operands = part.operands();
    for (position, operand) in operands.iter().enumerate() {
        let inverts = inverts_last && position + 1 == operands.len();
        gather_terms(operand, chain, is_inverted != inverts, terms);
    }
}
