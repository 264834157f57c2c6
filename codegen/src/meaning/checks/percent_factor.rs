//! `percent-factor`: a percentage has the factor 100 once, and a ratio does not have it.

use gpu_counters::Unit;

use crate::diagnostic::Code;
use crate::formula::Operator;
use crate::meaning::finding::Finding;
use crate::meaning::part::Part;
use crate::meaning::subject::Subject;
use crate::meaning::term::{Term, is_close};
use crate::meaning::wording::{PERCENT_FIVES, number};
use crate::meaning::{dimension, peak, range};

pub(super) fn check(subject: &Subject<'_>) -> Vec<Finding> {
    let mut terms = subject.fitting_terms().filter(|(_, term)| !is_rate_in_time(subject, term));
    let finding = match subject.unit {
        Unit::Percentage => terms
            .find_map(|(sum, term)| check_percentage(subject, sum, term))
            .or_else(|| check_numbers(subject))
            .or_else(|| check_cap(subject)),
        Unit::Ratio => terms.find_map(|(_, term)| check_ratio(term)),
        _ => None,
    };
    finding.into_iter().collect()
}

/// Tells whether a term's powers of ten may belong to a unit of time.
fn is_rate_in_time(subject: &Subject<'_>, term: &Term) -> bool {
    dimension::of_term(&subject.facts, term).iter().any(|dimension| dimension.seconds != 0)
}

fn check_percentage(subject: &Subject<'_>, sum: &[Term], term: &Term) -> Option<Finding> {
    if term.fives == PERCENT_FIVES {
        return None;
    }
    let (cause, help) = match term.fives {
        0 => ("it lacks the factor 100".to_owned(), "multiply by 100, or write `unit: ratio`"),
        fives if fives == 2 * PERCENT_FIVES => (
            "it has the factor 100 twice".to_owned(),
            "leave one out; a counter that the formula names may be a percentage already",
        ),
        _ => (
            format!("its factor is {}, where 100 is expected", number(term.factor.abs())),
            "multiply the share by 100, and by no other power of ten",
        ),
    };
    let peaks = peak::of_term(&subject.facts, term);
    let message = if peaks.is_empty() {
        if divides_by_own_peak(subject, term) {
            return None;
        }
        format!("this is no percentage: {cause}")
    } else {
        // A peak that depends on the chip is a case for `wrong-peak`.
        let peak = peak::steady(&peaks)?;
        if peak::is_plausible(peak, sum.len()) {
            return None;
        }
        let only = if peak < peak::FULL_PERCENT { "only " } else { "" };
        format!(
            "this can reach {only}{}% on any {} chip: {cause}",
            number(peak),
            subject.facts.generation.name
        )
    };
    Some(Finding::of_term(&term.at, Code::PercentFactor, message).help(help))
}

/// Tells whether a term has lost a 5 of its 100 to a peak that the author states, such as 40 waves.
fn divides_by_own_peak(subject: &Subject<'_>, term: &Term) -> bool {
    let restores_100 = |divisor: f64| {
        let is_power_of_ten = divisor.log10().fract() == 0.0;
        !is_power_of_ten && term.fives + Term::number(divisor).fives == PERCENT_FIVES
    };
    subject.root.literal_divisors().any(restores_100)
}

/// Checks the numbers that a percentage is added to or taken from, as in `1 - share * 100`.
fn check_numbers(subject: &Subject<'_>) -> Option<Finding> {
    // A smaller number than 1 is for rounding.
    let is_out_of_scale = |term: &&Term| {
        term.is_number()
            && (is_close(term.factor.abs(), 1.0) || term.factor.abs() > *peak::PLAUSIBLE.end())
    };
    let stray = subject.fitting_terms().find_map(|(sum, _)| sum.iter().find(is_out_of_scale))?;
    let message =
        format!("this joins {} with a percentage, whose whole is 100", number(stray.factor.abs()));
    let help = "write 100, or put parentheses round the difference before multiplying by 100";
    Some(Finding::of_term(&stray.at, Code::PercentFactor, message).help(help))
}

/// Checks that no cap holds a percentage to the range of a fraction.
fn check_cap(subject: &Subject<'_>) -> Option<Finding> {
    let is_cap = |part: &Part<'_>| part.formula.operator() == Some(Operator::Min);
    if !subject.root.parts().any(is_cap) {
        return None;
    }
    subject.fitting_terms().next()?;
    let most = range::of_part(&subject.facts, &subject.root).most;
    let message = format!("this can reach only {}%, because it is capped", number(most));
    let finding = Finding::of_term(&subject.root.formula.at, Code::PercentFactor, message);
    (most > 0.0 && most <= 1.0).then(|| finding.help("cap a percentage at 100"))
}

fn check_ratio(term: &Term) -> Option<Finding> {
    let message = "this has the factor 100 of a percentage, but the unit is `ratio`";
    let help = "write `unit: percentage`, or leave the factor out";
    (term.fives == PERCENT_FIVES)
        .then(|| Finding::of_term(&term.at, Code::PercentFactor, message).help(help))
}
