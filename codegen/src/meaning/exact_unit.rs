//! The unit that a formula has for certain: it counts the right kind of thing, at the right scale.

use gpu_counters::Unit;

use super::dimension::{self, Dimension};
use super::facts::Facts;
use super::term::{Term, is_close};
use super::{sizes, wording};

/// Returns the unit of a term of a sum, if the annotations leave no doubt about it.
pub(super) fn of_term(facts: &Facts<'_>, sum: &[Term], term: &Term) -> Option<Unit> {
    if sizes::is_scaled_by_constant(facts, term) {
        return None;
    }
    let quantity = wording::quantity(facts, sum, term)?;
    let words = quantity.trim_start_matches("a ");
    let unit = Unit::ALL.iter().copied().find(|unit| unit.name().replace('_', " ") == words)?;
    let has_factor = |factor: f64| is_close(term.factor.abs(), factor);
    let compares_like_things = |kinds: &Dimension| {
        [kinds.items, kinds.cycles, kinds.seconds, kinds.ticks, kinds.bytes] == [0; 5]
    };
    let is_exact = match unit {
        Unit::Percentage => {
            has_factor(100.0) && dimension::of_term(facts, term).iter().any(compares_like_things)
        }
        Unit::Bytes | Unit::Kilobytes | Unit::BytesPerSecond => {
            wording::byte_unit(facts, sum, term).is_some()
        }
        Unit::Milliseconds => has_factor(1e3),
        Unit::Microseconds => has_factor(1e6),
        Unit::Nanoseconds => has_factor(1e9),
        _ => has_factor(1.0),
    };
    is_exact.then_some(unit)
}
