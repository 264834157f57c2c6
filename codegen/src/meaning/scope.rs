//! Whether a term is a total over the chip, or the value of one unit.
//!
//! A term's *degree* says how it grows with the chip: it is 1 for `sum(x)`, and 0 for `avg(x)`,
//! for `max(x)` and for `sum(x) / cores`.

use std::ops::RangeInclusive;

use super::chips::Chip;
use super::facts::Facts;
use super::term::{Atom, Reading, Taken, Term};
use crate::model::Quantity;

/// The degrees that a term can be taken to have.
pub(super) type Degrees = RangeInclusive<i32>;

/// The degrees of what may stand for one unit as well as for the whole chip.
const EITHER: Degrees = 0..=1;

pub(super) fn degrees(facts: &Facts<'_>, term: &Term) -> Degrees {
    let (mut least, mut most) = (0, 0);
    for (atom, power) in &term.powers {
        let own = of_atom(facts, term, atom, *power);
        let (first, second) = (own.start() * power, own.end() * power);
        least += first.min(second);
        most += first.max(second);
    }
    least..=most
}

pub(super) fn overlap(first: &Degrees, second: &Degrees) -> bool {
    first.start() <= second.end() && second.start() <= first.end()
}

fn of_atom(facts: &Facts<'_>, term: &Term, atom: &Atom, power: i32) -> Degrees {
    match atom {
        Atom::Instances { .. } => 1..=1,
        // Where an API shows only some instances, a unit count may make up for the others.
        Atom::Constant(index) if facts.is_unit_count(*index) && facts.is_partial(term) => EITHER,
        Atom::Constant(index) if facts.is_unit_count(*index) => 1..=1,
        Atom::Constant(_) | Atom::Outcome(_) => 0..=0,
        Atom::Reading(reading) if is_shared(facts, term, reading, power) => EITHER,
        Atom::Reading(_) => 0..=0,
        Atom::Seconds | Atom::Unknown(_) => EITHER,
        Atom::Divisor(terms) => {
            let measured = terms.iter().filter(|inner| inner.is_measured());
            let all = measured.map(|inner| degrees(facts, inner));
            let hull = all.reduce(|a, b| *a.start().min(b.start())..=*a.end().max(b.end()));
            hull.unwrap_or(EITHER)
        }
    }
}

/// Tells whether a reading holds for the whole chip as well as for one unit, as time does.
fn is_shared(facts: &Facts<'_>, term: &Term, reading: &Reading, power: i32) -> bool {
    if reading.taken == Taken::Only {
        return true;
    }
    let is_summed =
        reading.taken == Taken::Mean && term.powers.contains(&(facts.instances_of(reading), power));
    if is_summed {
        return false;
    }
    // Busy cycles serve as a clock where they divide a count of something else.
    let counts_cycles = |other: &Reading| facts.counts(other) == Some(Quantity::Cycles);
    let is_rate =
        power < 0 && counts_cycles(reading) && !term.fraction().0.iter().any(counts_cycles);
    facts.is_clock(reading) || is_rate
}

/// Multiplies up the counts of instances and of units in a term.
pub(super) fn size_on(facts: &Facts<'_>, term: &Term, chip: &Chip<'_>) -> Option<f64> {
    let mut size = 1.0;
    for (atom, power) in &term.powers {
        let count = match atom {
            Atom::Instances { .. } => facts.value_on(chip, atom)?,
            Atom::Constant(index) if facts.is_unit_count(*index) => facts.value_on(chip, atom)?,
            Atom::Divisor(terms) => {
                size_on(facts, terms.iter().find(|inner| inner.is_measured())?, chip)?
            }
            _ => 1.0,
        };
        size *= count.powi(*power);
    }
    size.is_normal().then_some(size)
}
