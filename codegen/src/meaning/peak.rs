//! What a term gives when its events run at their full rates.

use std::ops::RangeInclusive;

use super::chips::Chip;
use super::facts::Facts;
use super::term::{Atom, Reading, Taken, Term};
use crate::model::Quantity;

/// The peak that a percentage should have.
pub(super) const FULL_PERCENT: f64 = 100.0;

/// The peaks that a percentage may well have. Dual issue and pipes that work side by side give more
/// than 100, and few units can do something in every cycle.
pub(super) const PLAUSIBLE: RangeInclusive<f64> = 25.0..=400.0;

/// A peak counts as the same on two chips up to this ratio. Tables have spare instances, and units
/// do not always divide evenly among instances.
const TOLERANCE: f64 = 1.3;

/// The size of a term's greatest value.
#[derive(Clone, Copy)]
pub(super) struct Peak<'a> {
    pub value: f64,
    /// It is `None` for the share of a whole, which is the same on any chip.
    pub chip: Option<&'a Chip<'a>>,
}

/// Returns a term's peak on each chip where it is known.
pub(super) fn of_term<'a>(facts: &Facts<'a>, term: &Term) -> Vec<Peak<'a>> {
    if !facts.is_annotated(term) {
        return Vec::new();
    }
    if let Some(value) = of_share(facts, term) {
        return vec![Peak { value, chip: None }];
    }
    if !runs_at_known_rate(facts, term) {
        return Vec::new();
    }
    let on_chip = |chip| Some(Peak { value: at_full_rate(facts, term, chip)?, chip: Some(chip) });
    facts.chips.iter().filter_map(on_chip).collect()
}

/// Returns the greatest of the peaks, if they are all about the same.
pub(super) fn steady(peaks: &[Peak<'_>]) -> Option<f64> {
    let values = || peaks.iter().map(|peak| peak.value);
    let (least, most) = (values().reduce(f64::min)?, values().reduce(f64::max)?);
    is_about(least, most).then_some(most)
}

pub(super) fn is_about(first: f64, second: f64) -> bool {
    first.max(second) <= first.min(second) * TOLERANCE
}

/// Tells whether a term of a percentage may well have this peak. The terms of a sum may share it.
pub(super) fn is_plausible(peak: f64, terms_in_sum: usize) -> bool {
    let rounded = (peak * 1e6).round() / 1e6;
    (PLAUSIBLE.start() / terms_in_sum as f64..=*PLAUSIBLE.end()).contains(&rounded)
}

/// Tells whether a term cannot exceed its peak, as a part over its whole cannot, or an event over a
/// clock. Over any other cycles, the peak only shows the term's scale.
pub(super) fn is_bound(facts: &Facts<'_>, term: &Term) -> bool {
    let (above, below) = term.fraction();
    match (above.as_slice(), below.as_slice()) {
        // Of several clocks, only the one that ran longest covers every instance.
        ([event], [time])
            if !facts.is_clock(event)
                && facts.is_clock(time)
                && matches!(time.taken, Taken::Only | Taken::Max) =>
        {
            true
        }
        ([] | [_], []) => true,
        _ => of_share(facts, term).is_some(),
    }
}

/// Returns the peak of `part / whole` or of `a / (a + b)`.
fn of_share(facts: &Facts<'_>, term: &Term) -> Option<f64> {
    if let [(Atom::Reading(first), power), (Atom::Reading(second), other)] = term.powers.as_slice()
    {
        let (part, whole) = match (power, other) {
            (1, -1) => (first, second),
            (-1, 1) => (second, first),
            _ => return None,
        };
        let is_taken_alike = (part.taken, part.slice) == (whole.taken, whole.slice);
        let is_same_reduction = part.reduction == whole.reduction;
        let is_share = is_taken_alike && is_same_reduction && facts.is_part_of(part, whole);
        return is_share.then_some(term.factor.abs());
    }
    term.powers.iter().find_map(|(atom, power)| {
        let (Atom::Divisor(whole), -1) = (atom, power) else { return None };
        let part = term.without(atom);
        let in_whole = whole.iter().find(|inner| inner.is_like(&part))?;
        whole.iter().all(|inner| inner.factor > 0.0).then(|| term.factor.abs() / in_whole.factor)
    })
}

/// Tells whether a term is one event over the cycles in which it can happen, a gauge, or only the
/// outcome of a comparison.
fn runs_at_known_rate(facts: &Facts<'_>, term: &Term) -> bool {
    let has_no_peak = |(atom, power): &(Atom, i32)| match atom {
        Atom::Divisor(_) | Atom::Seconds => true,
        Atom::Outcome(_) => *power < 0,
        _ => false,
    };
    if facts.is_partial(term) || term.powers.iter().any(has_no_peak) {
        return false;
    }
    let is_gauge = |reading: &Reading| facts.counts(reading) == Some(Quantity::Gauge);
    let (above, below) = term.fraction();
    match (above.as_slice(), below.as_slice()) {
        ([], []) => term.is_measured(),
        ([gauge], []) => is_gauge(gauge),
        ([event], [time]) if !is_gauge(event) => facts.is_clock(time) || paces(facts, time, event),
        _ => false,
    }
}

/// Tells whether a reading that is no clock counts the cycles in which an event can happen: those
/// of its instance, or of its own kind of unit. Any other quotient only compares two quantities.
fn paces(facts: &Facts<'_>, time: &Reading, event: &Reading) -> bool {
    let Some((of_time, of_event)) = facts.meaning(time).zip(facts.meaning(event)) else {
        return false;
    };
    facts.base(time.block) == facts.base(event.block)
        && matches!(of_time.counts, Quantity::Cycles | Quantity::Level)
        && (of_time.per.is_none() || of_time.per == of_event.per)
}

fn at_full_rate(facts: &Facts<'_>, term: &Term, chip: &Chip<'_>) -> Option<f64> {
    let mut peak = term.factor.abs();
    for (atom, power) in &term.powers {
        let value = match atom {
            Atom::Reading(reading) => full_rate(facts, reading, chip)?,
            Atom::Outcome(_) => 1.0,
            _ => facts.value_on(chip, atom)?,
        };
        peak *= value.powi(*power);
    }
    peak.is_normal().then_some(peak)
}

/// Returns the most that a reading gains in one cycle.
fn full_rate(facts: &Facts<'_>, reading: &Reading, chip: &Chip<'_>) -> Option<f64> {
    let meaning = facts.meaning(reading)?;
    let Some(per) = &meaning.per else { return meaning.rate };
    let units_per_instance =
        chip.constants.evaluate(per)? / chip.instances(facts.limits(reading.block)?)?;
    let is_mean_of_all = reading.taken == Taken::Mean && reading.slice.is_none();
    let units = if is_mean_of_all { units_per_instance } else { units_per_instance.ceil() };
    Some(meaning.rate? * units)
}
