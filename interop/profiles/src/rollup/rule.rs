//! How the numbers of one column combine over samples, and how true the result is.

use gpu_counters::__private::program::UnitRule;
use gpu_counters::{Formula, Operator, Reduction, Rollup, Term};

use crate::sample::{Content, Device, Fold};

/// How true a combined number is, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fidelity {
    /// It equals what the combined readings of the single instances would give.
    Exact,
    /// It is only a bound, as a sum of maxima is: the busiest instance may change between samples.
    Bound,
    /// It is the mean of a profiler's ratios, which weighs a short sample like a long one.
    Guess,
}

#[derive(Clone, Copy)]
pub struct Rule {
    pub rollup: Rollup,
    pub fidelity: Fidelity,
}

impl Rule {
    pub fn of_each_position(device: &Device) -> Vec<Self> {
        device.layout.contents.iter().copied().map(Self::of).collect()
    }

    pub fn of(content: Content) -> Self {
        let (rollup, fidelity) = match content {
            Content::Instance(event, _) => (event.rollup(), Fidelity::Exact),
            Content::Reduced(event, by) => (event.rollup(), fidelity(event.rollup(), by)),
            Content::Folded(Fold::Reduced(by)) => (Rollup::Sum, fidelity(Rollup::Sum, by)),
            Content::Folded(Fold::Instance(_)) | Content::Duration => {
                (Rollup::Sum, Fidelity::Exact)
            }
            Content::Given(counter) => match counter.map(|known| additivity(known.formula())) {
                Some(Additivity::Constant) => (Rollup::Mean, Fidelity::Exact),
                Some(Additivity::Additive(fidelity)) => (Rollup::Sum, fidelity),
                Some(Additivity::Other) | None => (Rollup::Mean, Fidelity::Guess),
            },
        };
        Self { rollup, fidelity }
    }
}

/// A combined reduction is exact if reducing over instances and combining over samples can be done
/// in either order.
fn fidelity(rollup: Rollup, by: Reduction) -> Fidelity {
    match (rollup, by) {
        (Rollup::Sum | Rollup::Mean, Reduction::Sum | Reduction::Avg)
        | (Rollup::Max, Reduction::Max)
        | (Rollup::Min, Reduction::Min) => Fidelity::Exact,
        _ => Fidelity::Bound,
    }
}

/// What a formula's value does when two different samples are combined.
///
/// To add up is more than to grow in step with the work: `a * b / c` doubles when all its readings
/// do, and yet its values in two samples do not add up to its value in both.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Additivity {
    Constant,
    /// The values add up, as bytes do.
    Additive(Fidelity),
    Other,
}

fn additivity(formula: Formula) -> Additivity {
    use Additivity::{Additive, Constant, Other};
    let operands: Vec<_> = formula.operands().map(additivity).collect();
    match (formula.term(), operands.as_slice()) {
        (Term::Number(_) | Term::Constant(_) | Term::Reduce(Reduction::Count), _) => Constant,
        (Term::Duration, _) => Additive(Fidelity::Exact),
        (Term::Event(input), _) if input.event().rollup() == Rollup::Sum => {
            Additive(Fidelity::Exact)
        }
        (Term::Reduce(by), &[Additive(inner)]) => Additive(inner.max(fidelity(Rollup::Sum, by))),
        (Term::Apply(Operator::Negate), &[operand]) => operand,
        (Term::Apply(_), &[Constant]) => Constant,
        (Term::Apply(operator), &[left, right]) => additivity_of_pair(operator, left, right),
        _ => Other,
    }
}

fn additivity_of_pair(operator: Operator, left: Additivity, right: Additivity) -> Additivity {
    use Additivity::{Additive, Constant, Other};
    // The unit rule alone does not tell: `min` and `max` keep the unit too, and do not add up.
    let is_linear = matches!(operator, Operator::Add | Operator::Subtract);
    match (operator.unit_rule(), left, right) {
        (_, Constant, Constant) => Constant,
        (UnitRule::Same, Additive(left), Additive(right)) if is_linear => Additive(left.max(right)),
        (UnitRule::Product | UnitRule::Quotient, Additive(fidelity), Constant)
        | (UnitRule::Product, Constant, Additive(fidelity)) => Additive(fidelity),
        _ => Other,
    }
}
