//! `wrong-unit`: a formula must count the kind of thing that its unit is for.

use gpu_counters::Unit;

use crate::diagnostic::Code;
use crate::meaning::dimension;
use crate::meaning::facts::Facts;
use crate::meaning::finding::Finding;
use crate::meaning::sizes::BYTES_PER_KILOBYTE;
use crate::meaning::subject::Subject;
use crate::meaning::term::Term;
use crate::meaning::wording;
use crate::model::{Constant, ConstantQuantity};

pub(super) fn check(subject: &Subject<'_>) -> Vec<Finding> {
    let mut first_misfit = None;
    for (sum, term) in subject.root.value.terms_in_sums() {
        match subject.fits(term) {
            // Terms that disagree with each other are a case for `mixed-units`.
            Some(true) if !is_scaled_for_other_unit(subject, sum, term) => return Vec::new(),
            Some(false) if is_share_of_stated_rate(subject, term) => {}
            Some(_) => first_misfit = first_misfit.or(Some((sum, term))),
            None => {}
        }
    }
    first_misfit.and_then(|(sum, term)| finding(subject, sum, term)).into_iter().collect()
}

/// Tells whether a percentage divides a rate in time by a number that may be its peak, such as the
/// memory's gigabytes per second. Powers of ten and 1,024 only convert units.
fn is_share_of_stated_rate(subject: &Subject<'_>, term: &Term) -> bool {
    let may_be_peak =
        |divisor: f64| divisor.log10().fract() != 0.0 && divisor != BYTES_PER_KILOBYTE;
    subject.unit == Unit::Percentage
        && dimension::fits(&subject.facts, term, Unit::Ratio) == Some(true)
        && subject.root.literal_divisors().any(may_be_peak)
}

/// Tells whether a term fits only on the face of it: its factor makes it data or a percentage.
fn is_scaled_for_other_unit(subject: &Subject<'_>, sum: &[Term], term: &Term) -> bool {
    let is_data = || wording::byte_unit(&subject.facts, sum, term).is_some();
    let is_percentage = || wording::is_percentage(&subject.facts, term);
    match subject.unit {
        Unit::Items => is_data() || is_percentage(),
        Unit::ItemsPerSecond => is_data(),
        Unit::Cycles | Unit::Bits | Unit::Bytes | Unit::Kilobytes => is_percentage(),
        _ => false,
    }
}

fn finding(subject: &Subject<'_>, sum: &[Term], term: &Term) -> Option<Finding> {
    let (facts, unit) = (&subject.facts, subject.unit.name());
    let work = dimension::of_term(facts, term).first()?.work;
    let quantity = wording::quantity(facts, sum, term)?;
    let (message, help) = if work < 0 {
        (
            format!(
                "this falls when more of the same work is measured, which the unit `{unit}` rules out"
            ),
            "it divides by more counts than it multiplies by; leave one out".to_owned(),
        )
    } else {
        (
            format!("this gives {quantity}, but the unit is `{unit}`"),
            mend(subject, term, &quantity, work),
        )
    };
    Some(Finding::of_term(&term.at, Code::WrongUnit, message).help(help))
}

fn mend(subject: &Subject<'_>, term: &Term, quantity: &str, work: i32) -> String {
    let facts = &subject.facts;
    if let Some(frequency) = missing_frequency(facts, term) {
        return format!("divide by `{frequency}` to get seconds, and scale those");
    }
    let unit_name = quantity.trim_start_matches("a ").replace(" per ", "_per_");
    let named = Unit::ALL.iter().copied().find(|unit| unit.name() == unit_name);
    let fits = |unit: &Unit| dimension::fits(facts, term, *unit) == Some(true);
    let Some(unit) = named.or([Unit::Items, Unit::Cycles, Unit::Ratio].into_iter().find(fits))
    else {
        return "no unit fits this, so check the formula".to_owned();
    };
    let other_mend = match subject.unit {
        Unit::Percentage | Unit::Ratio if work > 0 => "divide it by a clock or by a total",
        Unit::Percentage => "divide by a clock in place of the time, or by the peak rate",
        Unit::Bits | Unit::Bytes | Unit::Kilobytes => {
            "check its events, or state the `bytes` that one count moves"
        }
        _ => "check its events",
    };
    format!("did you mean `unit: {}`? If not, {other_mend}", unit.name())
}

/// Names the constant that would turn a term's ticks into seconds, if it has ticks.
fn missing_frequency<'a>(facts: &Facts<'a>, term: &Term) -> Option<&'a str> {
    let counts_ticks = dimension::of_term(facts, term).iter().any(|dimension| dimension.ticks > 0);
    let is_frequency = |constant: &&Constant| {
        constant.counts == Some(ConstantQuantity::TicksPerSecond)
            && constant.vendor.is_none_or(|vendor| vendor == facts.generation.vendor)
    };
    let frequency = facts.constants.iter().find(is_frequency)?;
    counts_ticks.then_some(&frequency.name)
}
