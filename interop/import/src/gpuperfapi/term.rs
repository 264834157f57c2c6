//! An equation as a formula, and the recovery of reductions from its lists of instances.
//!
//! GPUPerfAPI's equations name every instance. While one is being read, its tree is looser than
//! a finished formula in two ways. A sum has any number of operands, so that the instances of an
//! event lie side by side. And the mean of some scalars is written as `avg` of their sum.

use std::collections::BTreeMap;
use std::fmt;

use gpu_counters::{Event, Operator, Reduction};
use gpu_counters_codegen::formula::{Expr, Kind, Select};
use indexmap::IndexMap;

pub type Term = Expr<Operand>;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Operand {
    Constant(&'static str),
    /// Some instances of an event, whose block has `instances` in all.
    Reading {
        event: Event,
        select: Select,
        instances: u32,
    },
}

impl fmt::Display for Operand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Constant(name) => f.write_str(name),
            Self::Reading { event, select, .. } => {
                write!(f, "{}{select}.{}", event.block(), event.name())
            }
        }
    }
}

/// Returns the reduction that repeats an operator over the instances, if there is one.
fn reduction_by(operator: Operator) -> Option<Reduction> {
    match operator {
        Operator::Add => Some(Reduction::Sum),
        Operator::Max => Some(Reduction::Max),
        Operator::Min => Some(Reduction::Min),
        _ => None,
    }
}

/// Tells whether [`merged`] takes the operands of this term, as it does with a sum within a sum.
pub fn merges_into(term: &Term, operator: Operator) -> bool {
    reduction_by(operator).is_some() && matches!(term.kind, Kind::Apply(own, _) if own == operator)
}

/// Applies an operator, and merges a sum of sums into one sum. It does the same for `max` and `min`.
pub fn merged(operator: Operator, operands: Vec<Term>) -> Term {
    let mut all_operands = Vec::new();
    for operand in operands {
        let merges = merges_into(&operand, operator);
        match operand.kind {
            // Reusing the first list keeps a long chain of additions from taking quadratic time.
            Kind::Apply(_, inner) if merges && all_operands.is_empty() => all_operands = inner,
            Kind::Apply(_, inner) if merges => all_operands.extend(inner),
            _ => all_operands.push(operand),
        }
    }
    Expr::apply(operator, all_operands)
}

pub fn can_be_negative(term: &Term) -> bool {
    let mut kinds = term.parts().map(|part| &part.kind);
    kinds.any(|kind| matches!(kind, Kind::Apply(Operator::Negate | Operator::Subtract, _)))
}

/// Rewrites `f(A[0], B[0]) + f(A[1], B[1]) + …` as `sum(f(A, B))`, and likewise for the other
/// reductions. The value stays the same.
pub fn with_reductions(term: &Term) -> Term {
    match &term.kind {
        Kind::Apply(operator, operands) => {
            let operands = operands.iter().map(with_reductions).collect();
            match reduction_by(*operator) {
                Some(reduction) => combined(*operator, gather(reduction, operands)),
                None => Expr::apply(*operator, operands),
            }
        }
        Kind::Reduce(Reduction::Avg, sum) => mean_with_reductions(sum),
        _ => term.clone(),
    }
}

fn mean_with_reductions(sum: &Term) -> Term {
    let count = sum.operands().len();
    let sum = with_reductions(sum);
    match sum.kind {
        _ if count == 1 => sum,
        Kind::Reduce(Reduction::Sum, vector) => Expr::reduce(Reduction::Avg, *vector),
        _ => Expr::apply(Operator::Divide, [sum, Expr::number(count as f64)]),
    }
}

/// Applies an operator to several operands, and returns a single operand as it is.
fn combined(operator: Operator, operands: Vec<Term>) -> Term {
    match <[Term; 1]>::try_from(operands) {
        Ok([only]) => only,
        Err(operands) => Expr::apply(operator, operands),
    }
}

/// Replaces operands that differ only in their instance, from 0 up, by a reduction.
fn gather(reduction: Reduction, operands: Vec<Term>) -> Vec<Term> {
    // A pattern is an operand as it would look on instance 0. An operand that reads no single
    // instance, or several, is a pattern that cannot be moved to another instance.
    let mut uses_by_pattern = IndexMap::<(Term, bool), BTreeMap<u32, usize>>::new();
    for operand in operands {
        let (pattern, instance) = match only_instance(&operand) {
            Some(instance) => ((with_instances(&operand, Select::One(0)), true), instance),
            None => ((operand, false), 0),
        };
        *uses_by_pattern.entry(pattern).or_default().entry(instance).or_default() += 1;
    }
    let mut gathered = Vec::new();
    for ((pattern, is_movable), mut uses) in uses_by_pattern {
        while let Some(length) = take_run(&mut uses) {
            gathered.push(Expr::reduce(reduction, with_instances(&pattern, Select::First(length))));
        }
        for (instance, count) in uses {
            let term = match is_movable {
                true => with_instances(&pattern, Select::One(instance)),
                false => pattern.clone(),
            };
            gathered.extend(std::iter::repeat_n(term, count));
        }
    }
    gathered
}

/// Takes one use of each of the instances 0, 1, 2 and so on, as far as they go, and returns how
/// many it took. It takes nothing if there are fewer than two.
fn take_run(uses: &mut BTreeMap<u32, usize>) -> Option<u32> {
    let is_used = |instance: &u32| matches!(uses.get(instance), Some(1..));
    let length = (0..).take_while(is_used).count() as u32;
    if length < 2 {
        return None;
    }
    for (_, count) in uses.range_mut(..length) {
        *count -= 1;
    }
    Some(length)
}

/// Returns the single instance that a term reads, if it reads exactly one.
fn only_instance(term: &Term) -> Option<u32> {
    let mut instances = term.leaves().filter_map(|operand| match operand {
        Operand::Reading { select: Select::One(instance), .. } => Some(*instance),
        _ => None,
    });
    let first = instances.next()?;
    instances.all(|instance| instance == first).then_some(first)
}

/// Copies a term, with other instances in place of each single instance that it reads.
fn with_instances(term: &Term, wanted: Select) -> Term {
    term.substitute(&mut |operand| match *operand {
        Operand::Reading { event, select: Select::One(_), instances } => {
            let select = if wanted == Select::First(instances) { Select::All } else { wanted };
            Expr::leaf(Operand::Reading { event, select, instances })
        }
        _ => Expr::leaf(operand.clone()),
    })
}

/// Turns each sum of many operands into a chain of additions, as a finished formula has it.
pub fn with_chains(term: &Term) -> Term {
    let operands = term.operands().iter().map(with_chains);
    match &term.kind {
        Kind::Apply(Operator::Add, _) => {
            Expr::chain(Operator::Add, operands).unwrap_or(Expr::number(0.0))
        }
        Kind::Apply(operator, _) => Expr::apply(*operator, Vec::from_iter(operands)),
        Kind::Reduce(reduction, vector) => Expr::reduce(*reduction, with_chains(vector)),
        _ => term.clone(),
    }
}
