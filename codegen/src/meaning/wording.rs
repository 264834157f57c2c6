//! Puts numbers and terms into words.

use super::dimension::{self, Dimension};
use super::facts::Facts;
use super::sizes::{self, BYTES_PER_KILOBYTE};
use super::term::{Atom, Term, is_close};
use crate::model::Quantity;

/// How often 5 divides the factors of a percentage, and of seconds in smaller units.
pub(super) const PERCENT_FIVES: i32 = 2;
pub(super) const MILLISECOND_FIVES: i32 = 3;
pub(super) const MICROSECOND_FIVES: i32 = 6;
pub(super) const NANOSECOND_FIVES: i32 = 9;

/// Writes a number for people: `9,600`, `12.5` or `0.0313`.
pub(super) fn number(value: f64) -> String {
    if !(1e-4..1e15).contains(&value.abs()) && value != 0.0 {
        return format!("{value:.2e}");
    }
    let decimals = (2 - value.abs().log10().floor().max(-4.0) as i32).max(0) as usize;
    let fixed = format!("{:.decimals$}", value.abs());
    let (whole, fraction) = fixed.split_once('.').unwrap_or((&fixed, ""));
    let mut text = String::from(if value < 0.0 { "-" } else { "" });
    for (position, digit) in whole.chars().enumerate() {
        if position > 0 && (whole.len() - position).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    match fraction.trim_end_matches('0') {
        "" => text,
        digits => format!("{text}.{digits}"),
    }
}

/// Says what a term of a sum counts, as in "kilobytes", "cycles per item" or "a percentage".
/// Returns `None` where that is not known.
pub(super) fn quantity(facts: &Facts<'_>, sum: &[Term], term: &Term) -> Option<String> {
    let mut dimension = *dimension::of_term(facts, term).first()?;
    if is_percentage(facts, term) {
        return Some("a percentage".to_owned());
    }
    let data_unit =
        byte_unit(facts, sum, term).map(str::to_owned).or_else(|| odd_byte_unit(facts, sum, term));
    if data_unit.is_some() && dimension.bytes == 0 && dimension.items > 0 {
        (dimension.items, dimension.bytes) = (dimension.items - 1, 1);
    }
    let bytes_name = data_unit.as_deref().unwrap_or("bytes");
    let seconds_name = match term.fives * dimension.seconds.signum() {
        MILLISECOND_FIVES => "milliseconds",
        MICROSECOND_FIVES => "microseconds",
        NANOSECOND_FIVES => "nanoseconds",
        _ => "seconds",
    };
    let Dimension { items, cycles, seconds, ticks, bytes, .. } = dimension;
    let kinds = [
        (bytes_name, bytes),
        ("items", items),
        ("cycles", cycles),
        ("ticks", ticks),
        (seconds_name, seconds),
    ];
    Some(fraction(kinds).unwrap_or_else(|| cancelled_kind(facts, term).to_owned()))
}

/// Tells whether a term is a quotient with the factor 100, or with a multiple such as 400.
pub(super) fn is_percentage(facts: &Facts<'_>, term: &Term) -> bool {
    let is_quotient = |dimension: &Dimension| dimension.work == 0 && dimension.seconds == 0;
    term.fives == PERCENT_FIVES && dimension::of_term(facts, term).first().is_some_and(is_quotient)
}

pub(super) fn bytes(count: f64) -> String {
    format!("{} {}", number(count), if is_close(count, 1.0) { "byte" } else { "bytes" })
}

/// Names the unit of data that a term's requests are weighed in, if they are.
pub(super) fn byte_unit(facts: &Facts<'_>, sum: &[Term], term: &Term) -> Option<&'static str> {
    let weights = sizes::weights(facts, sum);
    let weight = weights.iter().find(|weight| std::ptr::eq(weight.term, term))?;
    let per_byte = weight.per_byte() / time_factor(facts, term);
    let scales = [(1.0, "bytes"), (1.0 / BYTES_PER_KILOBYTE, "kilobytes")];
    scales.into_iter().find(|&(scale, _)| is_close(per_byte, scale)).map(|(_, name)| name)
}

/// Names any other unit of data that all the requests of a sum are weighed in.
fn odd_byte_unit(facts: &Facts<'_>, sum: &[Term], term: &Term) -> Option<String> {
    let weights = sizes::weights(facts, sum);
    let time_factor = time_factor(facts, term);
    let counts_requests = weights.iter().all(|weight| is_close(weight.weight, time_factor));
    let per_byte = sizes::common_scale(&weights).filter(|_| !counts_requests)?;
    Some(format!("units of {}", bytes(time_factor / per_byte)))
}

/// Returns the part of a rate's factor that comes from its unit of time.
fn time_factor(facts: &Facts<'_>, term: &Term) -> f64 {
    let is_rate =
        dimension::of_term(facts, term).first().is_some_and(|dimension| dimension.seconds < 0);
    let is_time_unit =
        matches!(-term.fives, MILLISECOND_FIVES | MICROSECOND_FIVES | NANOSECOND_FIVES);
    if is_rate && is_time_unit { 10_f64.powi(term.fives) } else { 1.0 }
}

/// Writes powers of plural nouns as in "items per cycle". Returns `None` where all are 0.
fn fraction(kinds: [(&str, i32); 5]) -> Option<String> {
    let (mut above, mut below) = (Vec::new(), String::new());
    for (plural, power) in kinds {
        above.extend(std::iter::repeat_n(plural, power.max(0) as usize));
        let per = format!(" per {}", plural.trim_end_matches('s'));
        below.push_str(&per.repeat((-power).max(0) as usize));
    }
    match (above.is_empty(), below.is_empty()) {
        (true, true) => None,
        (true, false) => Some(format!("a number{below}")),
        (false, _) => Some(above.join(" times ") + &below),
    }
}

/// Names what a quotient of two like things compares.
fn cancelled_kind(facts: &Facts<'_>, term: &Term) -> &'static str {
    let (_, below) = term.fraction();
    match below.first().and_then(|reading| facts.counts(reading)) {
        Some(Quantity::Items | Quantity::Steps | Quantity::Gauge) => "items per item",
        Some(Quantity::Cycles | Quantity::Level) => "cycles per cycle",
        Some(Quantity::Bytes) => "bytes per byte",
        None if term.has(&|atom| matches!(atom, Atom::Outcome(_))) => "a plain number",
        Some(Quantity::Ticks) | None => "time per time",
    }
}
