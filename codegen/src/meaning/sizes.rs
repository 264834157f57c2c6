//! How much a sum makes of each request whose size is known.

use super::facts::Facts;
use super::term::{Atom, Reading, Term, is_close};
use crate::model::{ConstantQuantity, Quantity};

pub(super) const BYTES_PER_BIT: f64 = 0.125;
pub(super) const BYTES_PER_KILOBYTE: f64 = 1024.0;

/// One kind of request in a sum.
pub(super) struct Weight<'t> {
    pub term: &'t Term,
    pub reading: Reading,
    /// The bytes that it moves.
    pub size: f64,
    /// What one of them adds to the sum, or takes off.
    pub weight: f64,
    /// How much of that comes from the wholes that it is a part of.
    pub through_wholes: f64,
}

impl Weight<'_> {
    /// Returns what the sum makes of one of its bytes.
    pub fn per_byte(&self) -> f64 {
        self.weight / self.size
    }
}

/// Returns the bytes that one count of an event moves, if that is known.
pub(super) fn size_of(facts: &Facts<'_>, reading: &Reading) -> Option<f64> {
    let meaning = facts.meaning(reading)?;
    meaning.bytes.map(f64::from).or((meaning.counts == Quantity::Bytes).then_some(1.0))
}

/// Tells whether a constant, such as the width of a bus, may hold a part of a term's scale.
pub(super) fn is_scaled_by_constant(facts: &Facts<'_>, term: &Term) -> bool {
    term.constants()
        .any(|(index, _)| facts.constants[index].counts == Some(ConstantQuantity::Number))
}

/// Lists the requests of known size that a sum counts. A request is also counted through its
/// whole: in `all * 64 - small * 32`, a small one has the weight 32.
pub(super) fn weights<'t>(facts: &Facts<'_>, sum: &'t [Term]) -> Vec<Weight<'t>> {
    let sized: Vec<_> = sum.iter().filter_map(|term| sized_reading(facts, term)).collect();
    let mut weights = Vec::new();
    for &(term, reading, size) in &sized {
        let rest = term.without(&Atom::Reading(reading));
        let mut through_wholes = 0.0;
        for (other, whole, _) in &sized {
            if facts.is_part_of(&reading, whole)
                && other.without(&Atom::Reading(*whole)).is_like(&rest)
            {
                through_wholes += other.factor;
            }
        }
        // A part that is taken off its whole is left out on purpose.
        if !is_close(through_wholes, -term.factor) {
            weights.push(Weight {
                term,
                reading,
                size,
                weight: (term.factor + through_wholes).abs(),
                through_wholes: through_wholes.abs(),
            });
        }
    }
    weights
}

/// Returns what a sum makes of one byte, if that is the same for all its requests.
pub(super) fn common_scale(weights: &[Weight<'_>]) -> Option<f64> {
    let first = weights.first()?.per_byte();
    weights.iter().all(|weight| is_close(weight.per_byte(), first)).then_some(first)
}

/// Finds a term's one reading of known size, which has to multiply it.
fn sized_reading<'t>(facts: &Facts<'_>, term: &'t Term) -> Option<(&'t Term, Reading, f64)> {
    if !facts.is_annotated(term) || is_scaled_by_constant(facts, term) {
        return None;
    }
    let mut sized = term.readings();
    sized.retain(|(reading, _)| size_of(facts, reading).is_some());
    match sized.as_slice() {
        [(reading, 1)] => Some((term, *reading, size_of(facts, reading)?)),
        _ => None,
    }
}
