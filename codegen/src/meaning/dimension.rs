//! The kind of thing that a term counts, and the units that this fits.

use gpu_counters::Unit;

use super::facts::Facts;
use super::sizes;
use super::term::{Atom, Term};
use crate::model::{ConstantQuantity, Quantity};

/// The power of each kind of thing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Dimension {
    pub items: i32,
    pub cycles: i32,
    pub seconds: i32,
    pub ticks: i32,
    pub bytes: i32,
    /// The value grows by this power of 2 when the work doubles: 1 for a count, and 0 for a share.
    pub work: i32,
}

const NONE: Dimension = Dimension { items: 0, cycles: 0, seconds: 0, ticks: 0, bytes: 0, work: 0 };
const ITEMS: Dimension = Dimension { items: 1, work: 1, ..NONE };
const CYCLES: Dimension = Dimension { cycles: 1, work: 1, ..NONE };
const SECONDS: Dimension = Dimension { seconds: 1, work: 1, ..NONE };
const TICKS: Dimension = Dimension { ticks: 1, work: 1, ..NONE };
const BYTES: Dimension = Dimension { bytes: 1, work: 1, ..NONE };
const ITEMS_IN_FLIGHT: Dimension = Dimension { items: 1, ..NONE };
const LEVEL: Dimension = Dimension { items: 1, ..CYCLES };

impl Dimension {
    fn times(self, other: Self, power: i32) -> Self {
        Self {
            items: self.items + other.items * power,
            cycles: self.cycles + other.cycles * power,
            seconds: self.seconds + other.seconds * power,
            ticks: self.ticks + other.ticks * power,
            bytes: self.bytes + other.bytes * power,
            work: self.work + other.work * power,
        }
    }

    fn per(self, other: Self) -> Self {
        self.times(other, -1)
    }
}

/// Lists the dimensions that a term can be taken to have, the plainest first. Some events count two
/// things at once. The list is empty where the term is not measured, or not annotated.
pub(super) fn of_term(facts: &Facts<'_>, term: &Term) -> Vec<Dimension> {
    if !facts.is_known_measure(term) {
        return Vec::new();
    }
    let mut products = vec![NONE];
    for (atom, power) in &term.powers {
        let options = of_atom(facts, atom);
        let mut extended = Vec::new();
        for product in products {
            for next in options.iter().map(|&option| product.times(option, *power)) {
                if !extended.contains(&next) {
                    extended.push(next);
                }
            }
        }
        products = extended;
    }
    products
}

fn of_atom(facts: &Facts<'_>, atom: &Atom) -> Vec<Dimension> {
    match atom {
        Atom::Reading(reading) => {
            let Some(meaning) = facts.meaning(reading) else { return Vec::new() };
            match meaning.counts {
                Quantity::Items if meaning.bytes.is_some() => vec![ITEMS, BYTES],
                Quantity::Items => vec![ITEMS],
                Quantity::Cycles if meaning.bytes.is_some() => vec![CYCLES, BYTES],
                Quantity::Cycles => vec![CYCLES],
                Quantity::Steps => vec![ITEMS, CYCLES],
                // A level is also the cycles of all the things in flight, added up.
                Quantity::Level => vec![LEVEL, CYCLES],
                Quantity::Gauge => vec![ITEMS_IN_FLIGHT],
                Quantity::Ticks => vec![TICKS],
                Quantity::Bytes => vec![BYTES],
            }
        }
        Atom::Constant(index) => match facts.constants[*index].counts {
            Some(ConstantQuantity::Units | ConstantQuantity::Number) => vec![NONE],
            Some(ConstantQuantity::CyclesPerItem) => vec![CYCLES.per(ITEMS)],
            Some(ConstantQuantity::CyclesPerSecond) => vec![CYCLES.per(SECONDS)],
            Some(ConstantQuantity::TicksPerSecond) => vec![TICKS.per(SECONDS)],
            None => Vec::new(),
        },
        Atom::Instances { .. } => vec![NONE],
        // Added up, outcomes count the instances for which the comparison holds.
        Atom::Outcome(_) => vec![NONE, ITEMS_IN_FLIGHT],
        Atom::Seconds => vec![SECONDS],
        // Where the terms of a divisor disagree, that has been reported at their `+`.
        Atom::Divisor(terms) => {
            let mut measured =
                terms.iter().filter(|term| term.is_measured()).map(|term| of_term(facts, term));
            let first = measured.next().unwrap_or(vec![NONE]);
            measured.fold(first, |mut common, options| {
                common.retain(|dimension| options.contains(dimension));
                common
            })
        }
        Atom::Unknown(_) => Vec::new(),
    }
}

/// Tells whether a term counts the kind of thing that a unit is for, whatever its scale. Returns
/// `None` where that is not known.
pub(super) fn fits(facts: &Facts<'_>, term: &Term, unit: Unit) -> Option<bool> {
    let options = of_term(facts, term);
    if options.is_empty() {
        return None;
    }
    // A count for each wave or each request has the unit of the count itself.
    let is_per_item = divides_by_items(facts, term);
    let counts = |kind: Dimension| {
        options.contains(&kind) || (is_per_item && options.contains(&kind.per(ITEMS)))
    };
    let counts_per_second = |kind: Dimension| options.contains(&kind.per(SECONDS));
    Some(match unit {
        Unit::Ratio => options.iter().any(|option| option.work == 0),
        // A rate in time is a share only of a peak rate, which a constant may hold.
        Unit::Percentage => options.iter().any(|option| {
            let is_timeless = option.seconds == 0 && option.ticks == 0;
            option.work == 0 && (is_timeless || sizes::is_scaled_by_constant(facts, term))
        }),
        Unit::Cycles => counts(CYCLES),
        Unit::Milliseconds | Unit::Microseconds | Unit::Nanoseconds => counts(SECONDS),
        // An author may know the size of a request that the annotations do not give.
        Unit::Bits | Unit::Bytes | Unit::Kilobytes => counts(BYTES) || counts(ITEMS),
        Unit::Items => counts(ITEMS) || options.contains(&ITEMS_IN_FLIGHT),
        Unit::BytesPerSecond | Unit::GigabytesPerSecond => {
            counts_per_second(BYTES) || counts_per_second(ITEMS)
        }
        Unit::ItemsPerSecond => counts_per_second(ITEMS),
        Unit::CyclesPerSecond => counts_per_second(CYCLES),
        _ => return None,
    })
}

fn divides_by_items(facts: &Facts<'_>, term: &Term) -> bool {
    let (_, below) = term.fraction();
    below
        .iter()
        .any(|reading| matches!(facts.counts(reading), Some(Quantity::Items | Quantity::Steps)))
}
