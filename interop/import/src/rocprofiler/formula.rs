//! A translated formula. Its leaves remember what the translation needs to know about each name.

use std::fmt;
use std::rc::Rc;

use gpu_counters::Operator::{Add, Divide, Multiply, Subtract};
use gpu_counters::{Block, Reduction};
use gpu_counters_codegen::formula::{Expr, Kind};

use crate::meaning::{Meaning, Selector};

pub type Formula = Expr<Operand>;

#[derive(Clone)]
pub enum Operand {
    Constant(&'static str),
    Counter(Rc<NamedCounter>),
    /// A counter that in ROCm is a list over this block's instances. The catalog has only the
    /// list's sum, so a finished formula cannot contain this.
    List(Rc<NamedCounter>, Block),
    /// The event of a block that has several instances.
    Vector(NamedEvent),
    /// The event of a block that has one instance.
    Scalar(NamedEvent),
    Instance(NamedEvent, u32),
}

/// An event of the catalog or of the file.
#[derive(Clone)]
pub struct NamedEvent {
    pub name: String,
    pub selector: Selector,
}

/// A counter of the catalog or of the file.
pub struct NamedCounter {
    pub name: String,
    /// Its formula on each of the two invented devices.
    pub meanings: [Meaning; 2],
    pub size: Size,
}

/// What a formula counts towards the format's limits, with other counters written out.
#[derive(Clone, Copy)]
pub struct Size {
    pub operations: usize,
    pub depth: usize,
}

impl Operand {
    /// Returns the event that it reads directly.
    pub fn event(&self) -> Option<&NamedEvent> {
        match self {
            Self::Vector(event) | Self::Scalar(event) | Self::Instance(event, _) => Some(event),
            _ => None,
        }
    }
}

impl fmt::Display for Operand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Constant(name) => f.write_str(name),
            Self::Counter(counter) | Self::List(counter, _) => f.write_str(&counter.name),
            Self::Vector(event) | Self::Scalar(event) => {
                write!(f, "{}.{}", event.selector.block, event.name)
            }
            Self::Instance(event, instance) => {
                write!(f, "{}[{instance}].{}", event.selector.block, event.name)
            }
        }
    }
}

/// Returns the block over whose instances a formula is a vector, or `None` for a scalar.
pub fn vector_block(formula: &Formula) -> Option<Block> {
    match &formula.kind {
        Kind::Leaf(Operand::Vector(event)) => Some(event.selector.block),
        Kind::Leaf(Operand::List(_, block)) => Some(*block),
        Kind::Apply(_, operands) => operands.iter().find_map(vector_block),
        _ => None,
    }
}

pub fn is_vector(formula: &Formula) -> bool {
    vector_block(formula).is_some()
}

/// Reduces a formula to a scalar. A sum moves down to the events wherever that keeps its value,
/// because most profiles hold only the events' sums.
pub fn reduced(formula: &Formula, reduction: Reduction) -> Formula {
    let is_sum = reduction == Reduction::Sum;
    match &formula.kind {
        // Other generations have several instances of this block. With the reduction written
        // here too, one file can serve them all.
        Kind::Leaf(Operand::Scalar(_)) => Expr::reduce(reduction, formula.clone()),
        _ if !is_vector(formula) => formula.clone(),
        Kind::Leaf(Operand::List(counter, _)) if is_sum => {
            Expr::leaf(Operand::Counter(counter.clone()))
        }
        Kind::Apply(operator, operands) if is_sum && is_linear(formula) => {
            let sums: Vec<_> = operands.iter().map(|operand| reduced(operand, reduction)).collect();
            Expr::apply(*operator, sums)
        }
        _ => Expr::reduce(reduction, formula.clone()),
    }
}

/// Tells whether the sum of an operation's results equals the operation on its operands' sums.
fn is_linear(formula: &Formula) -> bool {
    let Kind::Apply(operator, operands) = &formula.kind else { return false };
    let [left, right] = operands.as_slice() else { return false };
    matches!(
        (is_vector(left), operator, is_vector(right)),
        (true, Add | Subtract, true) | (true, Multiply | Divide, false) | (false, Multiply, true)
    )
}

/// Picks one element of a vector.
pub fn element(formula: &Formula, instance: u32) -> Formula {
    match &formula.kind {
        Kind::Leaf(Operand::Vector(event)) => {
            Expr::leaf(Operand::Instance(event.clone(), instance))
        }
        Kind::Apply(operator, operands) => {
            let elements: Vec<_> =
                operands.iter().map(|operand| element(operand, instance)).collect();
            Expr::apply(*operator, elements)
        }
        _ => formula.clone(),
    }
}

pub fn size(formula: &Formula) -> Size {
    if let Kind::Leaf(Operand::Counter(counter) | Operand::List(counter, _)) = &formula.kind {
        return Size { depth: counter.size.depth + 1, ..counter.size };
    }
    let operands = formula.operands();
    // `max` of n operands takes n - 1 operations, and anything else takes one.
    let mut total = Size { operations: operands.len().max(2) - 1, depth: 1 };
    for operand in operands.iter().map(size) {
        total.operations += operand.operations;
        total.depth = total.depth.max(operand.depth + 1);
    }
    total
}
