//! How the numbers of one column combine over samples, and how true the result is.

use gpu_counters::__private::program::Op;
use gpu_counters::{Counter, Operator, Reduction, Rollup};

use crate::sample::Content;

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
    pub fn of(content: Content) -> Self {
        let (rollup, fidelity) = match content {
            Content::Instance(event, _) => (event.rollup(), Fidelity::Exact),
            Content::Reduced(event, by) => (event.rollup(), fidelity(event.rollup(), by)),
            Content::Given(counter) => match counter.map_or(Growth::Other, growth) {
                Growth::Constant => (Rollup::Mean, Fidelity::Exact),
                Growth::Additive(fidelity) => (Rollup::Sum, fidelity),
                Growth::Other => (Rollup::Mean, Fidelity::Guess),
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

/// What a formula's value does when two samples are combined.
#[derive(Clone, Copy)]
enum Growth {
    Constant,
    /// The values add up, as bytes do.
    Additive(Fidelity),
    Other,
}

fn growth(counter: Counter) -> Growth {
    use Growth::{Additive, Constant, Other};
    let inputs: Vec<_> = counter.inputs().collect();
    let read = |input: u16, by| match inputs[usize::from(input)].event().rollup() {
        Rollup::Sum => Additive(fidelity(Rollup::Sum, by)),
        _ => Other,
    };
    let mut slots: Vec<Growth> = Vec::new();
    let mut bodies = Vec::new();
    for op in counter.program().ops() {
        let at = |slot: u16| slots[usize::from(slot)];
        let growth = match op {
            Op::Integer(_) | Op::Number { .. } | Op::Constant { .. } => Constant,
            Op::Only { input } | Op::Element { input } => read(input, Reduction::Sum),
            Op::Reduce { by, input } => read(input, by),
            Op::Each { by, body } => {
                bodies.push((slots.len(), slots.len() + usize::from(body), by));
                Other
            }
            Op::Apply(Operator::Negate, [a, ..]) => at(a),
            Op::Apply(operator, [a, b, _]) if operator.arity() == 2 => {
                match (operator, at(a), at(b)) {
                    (_, Constant, Constant) => Constant,
                    (Operator::Add | Operator::Subtract, Additive(a), Additive(b)) => {
                        Additive(a.max(b))
                    }
                    (Operator::Multiply | Operator::Divide, Additive(a), Constant)
                    | (Operator::Multiply, Constant, Additive(a)) => Additive(a),
                    _ => Other,
                }
            }
            Op::Apply(..) | Op::Unknown(_) => Other,
        };
        slots.push(growth);
        // The last operation of a body settles its reduction, which is also the latest result.
        if let Some((each, last, by)) = bodies.pop_if(|(_, last, _)| *last + 1 == slots.len()) {
            slots[each] = match growth {
                Additive(inner) => Additive(inner.max(fidelity(Rollup::Sum, by))),
                other => other,
            };
            if last + 1 == counter.program().ops().count() {
                return slots[each];
            }
        }
    }
    slots.pop().unwrap_or(Other)
}
