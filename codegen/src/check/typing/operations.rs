//! Checks the lengths that operators and reductions take, and works out those that they give.

use super::context::{Context, Site};
use super::typed::{Shape, Typed, describe};
use crate::diagnostic::{Code, Diagnostic};
use crate::formula::{Expr, Kind, MAX_DEPTH, Operator, Reduction};
use crate::model::{EventRead, Formula, Instances, Symbol};

/// Applies an operator to the checked operands of the part `written`.
pub(super) fn apply(
    context: &mut Context<'_, '_>,
    site: Site<'_>,
    written: &Expr,
    operator: Operator,
    operands: Vec<Typed>,
) -> Option<Typed> {
    let length = common_length(context, site, written, &operands)?;
    if operator == Operator::Bit {
        require_mask_and_position(context, site, written, &operands)?;
    }
    if operands.len() > MAX_DEPTH {
        return context.too_large(site, &written.at);
    }
    // A call such as `max(a, b, c)` becomes a chain, with one operation for each further operand.
    let added = (operands.len() - 1).max(1);
    let size = added + operands.iter().map(|operand| operand.shape.size).sum::<usize>();
    let height = added + operands.iter().map(|operand| operand.shape.height).max().unwrap_or(0);
    let is_chain = operands.len() > operator.arity();
    let formulas = operands.into_iter().map(|operand| operand.formula);
    let formula = if is_chain {
        Formula::chain(operator, formulas)?
    } else {
        Formula::apply(operator, formulas)
    };
    Some(Typed { formula, shape: Shape { length, size, height } })
}

/// Checks the operands of `bit`. Only a constant has all 64 bits, since every result is an f64.
fn require_mask_and_position(
    context: &mut Context<'_, '_>,
    site: Site<'_>,
    written: &Expr,
    operands: &[Typed],
) -> Option<()> {
    let is_constant = |symbol: &Symbol| matches!(symbol, Symbol::Constant { .. });
    let (mask, position) = (operands[0].formula.unnamed(), operands[1].formula.unnamed());
    let is_reduction = |part: &Formula| matches!(part.kind, Kind::Reduce(..));
    let (operand, fault) = match position.kind {
        _ if !mask.as_leaf().is_some_and(is_constant) => (0, "the mask must be a constant"),
        _ if !position.leaves().all(is_constant) || position.parts().any(is_reduction) => {
            (1, "the position of a bit can read only constants")
        }
        Kind::Number(number) if number.fract() != 0.0 || number >= u64::BITS.into() => {
            (1, "the position of a bit is a whole number from 0 to 63")
        }
        _ => return Some(()),
    };
    context.error(Code::InvalidValue, site, &written.operands()[operand].at, fault)
}

/// Returns the length that the vectors among the operands share, which is `Some(None)` where all
/// are scalars. Returns `None` after reporting two lengths that differ.
fn common_length(
    context: &mut Context<'_, '_>,
    site: Site<'_>,
    written: &Expr,
    operands: &[Typed],
) -> Option<Option<Instances>> {
    let mut vectors = (written.operands().iter().zip(operands))
        .filter_map(|(part, operand)| Some((part, operand.shape.length.as_ref()?)));
    let Some((first, first_length)) = vectors.next() else { return Some(None) };
    let Some((other, other_length)) = vectors.find(|(_, length)| *length != first_length) else {
        return Some(Some(first_length.clone()));
    };
    let span = context.span(site, &other.at);
    let message = format!("vectors of unequal length{}", context.place());
    let diagnostic = Diagnostic::new(Code::UnequalLengths, span, message)
        .label(describe(other_length))
        .also(context.span(site, &first.at), describe(first_length))
        .help("reduce each with `sum` or the like, or take a slice such as `[..4]`");
    context.fault(span, diagnostic)
}

/// Reduces a checked operand to a scalar.
pub(super) fn reduce(by: Reduction, Typed { formula, shape }: Typed) -> Typed {
    let formula = match formula.unnamed().as_event() {
        // An event keeps its reduction even where it has one instance, so that APIs whose instance
        // counts differ can share one program.
        Some(read) => {
            let vector = Symbol::Event(EventRead { is_vector: true, ..read.clone() });
            Formula::reduce(by, Formula::leaf(vector))
        }
        // A scalar is its own sum, mean and extreme, but not its own count.
        None if shape.length.is_some() || by == Reduction::Count => Formula::reduce(by, formula),
        None => formula,
    };
    // The count of a scalar takes two operations.
    let added = if by == Reduction::Count && shape.length.is_none() { 2 } else { 1 };
    Typed {
        formula,
        shape: Shape { length: None, size: shape.size + added, height: shape.height + 1 },
    }
}
