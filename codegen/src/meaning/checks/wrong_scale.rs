//! `wrong-scale`: the factors of data and of time must fit the requests' sizes and the unit.

use gpu_counters::Unit;

use crate::diagnostic::Code;
use crate::meaning::finding::Finding;
use crate::meaning::part::Part;
use crate::meaning::sizes::{self, BYTES_PER_BIT, BYTES_PER_KILOBYTE, Weight};
use crate::meaning::subject::Subject;
use crate::meaning::term::{Term, is_close};
use crate::meaning::wording::{
    self, MICROSECOND_FIVES, MILLISECOND_FIVES, NANOSECOND_FIVES, number,
};

/// The sizes that a request of unknown size may well have, from a short word to a page.
const PLAUSIBLE_BYTES: std::ops::RangeInclusive<f64> = 2.0..=4096.0;
const BYTES_PER_GIGABYTE: f64 = 1e9;

pub(super) fn check(subject: &Subject<'_>) -> Vec<Finding> {
    let mut findings = Vec::new();
    for sum in &subject.root.value.branches {
        findings.extend(match subject.unit {
            Unit::Bytes | Unit::BytesPerSecond => check_data(subject, sum, 1.0),
            Unit::Bits => check_data(subject, sum, BYTES_PER_BIT),
            Unit::Kilobytes => check_data(subject, sum, BYTES_PER_KILOBYTE),
            Unit::Milliseconds => check_time(subject, sum, MILLISECOND_FIVES),
            Unit::GigabytesPerSecond => check_data(subject, sum, BYTES_PER_GIGABYTE),
            Unit::Microseconds => check_time(subject, sum, MICROSECOND_FIVES),
            Unit::Nanoseconds => check_time(subject, sum, NANOSECOND_FIVES),
            Unit::ItemsPerSecond | Unit::CyclesPerSecond => check_rate(subject, sum),
            _ => check_proportions(subject, sum),
        });
    }
    findings
}

fn fitting<'t>(subject: &Subject<'_>, sum: &'t [Term]) -> impl Iterator<Item = &'t Term> {
    let is_checkable = |term: &&Term| {
        subject.fits(term) == Some(true) && !sizes::is_scaled_by_constant(&subject.facts, term)
    };
    sum.iter().filter(is_checkable)
}

/// Checks that each request counts as its size, in a unit of so many bytes.
fn check_data(subject: &Subject<'_>, sum: &[Term], unit_bytes: f64) -> Option<Finding> {
    let mut weights = sizes::weights(&subject.facts, sum);
    weights.retain(|weight| subject.fits(weight.term) == Some(true));
    let Some(wrong) = weights.iter().find(|weight| !is_close(weight.per_byte() * unit_bytes, 1.0))
    else {
        let of_unknown_size =
            || fitting(subject, sum).find_map(|term| check_unknown_size(subject, term, unit_bytes));
        return check_cancelled_part(subject, &weights).or_else(of_unknown_size);
    };
    // Where all requests are off by one factor, the mistake is in the unit and not in a size.
    let is_named_unit = wording::byte_unit(&subject.facts, sum, wrong.term).is_some();
    if sizes::common_scale(&weights).is_none() || (weights.len() == 1 && !is_named_unit) {
        return Some(wrong_size(subject, wrong, wrong.weight * unit_bytes));
    }
    let quantity = wording::quantity(&subject.facts, sum, wrong.term)?;
    let message = format!("this gives {quantity}, but the unit is `{}`", subject.unit.name());
    let excess = wrong.per_byte() * unit_bytes;
    let (operation, by) =
        if excess > 1.0 { ("divide", excess) } else { ("multiply", 1.0 / excess) };
    let help = format!("{operation} by {}, or change the unit", number(by));
    Some(Finding::of_term(&wrong.term.at, Code::WrongScale, message).help(help))
}

/// Checks that a part which the formula names has not cancelled out, as it does in
/// `(all - small) * 64 + small * 64`. It would then count as the size of its whole.
fn check_cancelled_part(subject: &Subject<'_>, weights: &[Weight<'_>]) -> Option<Finding> {
    let facts = &subject.facts;
    let readings_of = |part: &Part<'_>| {
        Vec::from_iter(part.value.terms().flat_map(Term::readings).map(|(reading, _)| reading))
    };
    let counted = readings_of(&subject.root);
    let leaves =
        subject.root.parts().filter(|part| part.operands.is_empty() && !part.is_in_condition);
    let mut cancelled = leaves
        .flat_map(readings_of)
        .filter(|read| !counted.iter().any(|other| facts.is_same_event(read, other)));
    cancelled.find_map(|reading| {
        let size = sizes::size_of(facts, &reading)?;
        let whole = weights
            .iter()
            .find(|whole| facts.is_part_of(&reading, &whole.reading) && whole.size != size)?;
        let part = Weight { reading, size, through_wholes: whole.weight, ..*whole };
        Some(wrong_size(subject, &part, whole.size))
    })
}

fn wrong_size(subject: &Subject<'_>, wrong: &Weight<'_>, counted_bytes: f64) -> Finding {
    let (event, size) = (subject.facts.name(&wrong.reading), number(wrong.size));
    let counted = wording::bytes(counted_bytes);
    let message = format!("this counts each `{event}` as {counted}, but it moves {size}");
    let correction = wrong.size / counted_bytes;
    let help = if wrong.through_wholes > 0.0 {
        format!(
            "its whole counts it too, so take it off the whole, and then add it as {size} bytes"
        )
    } else if correction > 1.0 {
        format!("its factor is {} times too small", number(correction))
    } else {
        format!("its factor is {} times too large", number(1.0 / correction))
    };
    let finding = Finding::of_term(&wrong.term.at, Code::WrongScale, message).help(help);
    finding.also(subject.place_of(&wrong.reading), format!("requests of {size} bytes"))
}

/// Checks that the factor of a request whose size is not annotated can be a size at all.
fn check_unknown_size(subject: &Subject<'_>, term: &Term, unit_bytes: f64) -> Option<Finding> {
    let readings = term.readings();
    if readings.iter().any(|(reading, _)| sizes::size_of(&subject.facts, reading).is_some()) {
        return None;
    }
    let (reading, _) = readings.iter().find(|(_, power)| *power > 0)?;
    let counted_bytes = (term.factor.abs() * unit_bytes * 1e6).round() / 1e6;
    // A factor of 1 means that the author has given no size, even where the unit is kilobytes.
    // Something that is measured in bits may be smaller than a short word.
    let is_few_bits = subject.unit == Unit::Bits && counted_bytes < *PLAUSIBLE_BYTES.start();
    if (is_few_bits || PLAUSIBLE_BYTES.contains(&counted_bytes))
        && !is_close(term.factor.abs(), 1.0)
    {
        return None;
    }
    let (event, unit) = (subject.facts.name(reading), subject.unit.name());
    let bytes = wording::bytes(counted_bytes);
    let message =
        format!("`{event}` counts items, and with the unit `{unit}` each is taken as {bytes}");
    let help = "multiply by the bytes that one moves, or change the unit; \
                if that size is right, state it as the event's `bytes`";
    let finding = Finding::of_term(&term.at, Code::WrongScale, message).help(help);
    Some(finding.also(subject.place_of(reading), "items of no known size"))
}

/// Checks that a sum which weighs requests differently does so by their sizes.
fn check_proportions(subject: &Subject<'_>, sum: &[Term]) -> Option<Finding> {
    let weights = sizes::weights(&subject.facts, sum);
    let first = weights.first()?;
    let counts_requests = weights.iter().all(|other| is_close(other.weight, first.weight));
    if counts_requests || sizes::common_scale(&weights).is_some() {
        return None;
    }
    // Where some weights are the sizes themselves, the others are the wrong ones.
    let standard = weights.iter().find(|weight| is_close(weight.per_byte(), 1.0)).unwrap_or(first);
    let wrong = weights.iter().find(|weight| !is_close(weight.per_byte(), standard.per_byte()))?;
    Some(wrong_size(subject, wrong, wrong.weight / standard.per_byte()))
}

/// Checks that seconds have the power of ten that the unit needs.
fn check_time(subject: &Subject<'_>, sum: &[Term], needed_fives: i32) -> Option<Finding> {
    let term = fitting(subject, sum).find(|term| term.fives != needed_fives)?;
    let quantity = match term.fives {
        0 | MILLISECOND_FIVES | MICROSECOND_FIVES | NANOSECOND_FIVES => {
            wording::quantity(&subject.facts, sum, term)?
        }
        _ => format!("seconds times {}", number(term.factor.abs())),
    };
    let message = format!("this gives {quantity}, but the unit is `{}`", subject.unit.name());
    Some(
        Finding::of_term(&term.at, Code::WrongScale, message)
            .help(by_tens(needed_fives - term.fives)),
    )
}

/// Checks that a rate is one per second, and not per nanosecond.
fn check_rate(subject: &Subject<'_>, sum: &[Term]) -> Option<Finding> {
    // A count may be weighed by a small factor that holds a 5, but not by a thousand.
    let term = fitting(subject, sum).find(|term| term.fives.abs() >= MILLISECOND_FIVES)?;
    let scale = number(term.factor.abs());
    let message = format!(
        "this gives {scale} times the rate per second, but the unit is `{}`",
        subject.unit.name()
    );
    Some(Finding::of_term(&term.at, Code::WrongScale, message).help(by_tens(-term.fives)))
}

/// Suggests multiplying by a power of ten.
fn by_tens(exponent: i32) -> String {
    let operation = if exponent > 0 { "multiply" } else { "divide" };
    format!("{operation} by {}, or change the unit", 10_f64.powi(exponent.abs()))
}
