//! `wrong-peak`: a percentage must peak near 100, and at the same value on every chip.

mod cause;
mod mend;

use gpu_counters::Unit;

use crate::diagnostic::Code;
use crate::meaning::finding::Finding;
use crate::meaning::peak::{self, FULL_PERCENT, Peak};
use crate::meaning::subject::Subject;
use crate::meaning::term::Term;
use crate::meaning::wording::{PERCENT_FIVES, number};

pub(super) fn check(subject: &Subject<'_>) -> Vec<Finding> {
    if subject.unit != Unit::Percentage {
        return Vec::new();
    }
    subject.fitting_terms().filter_map(|(sum, term)| check_term(subject, sum, term)).collect()
}

fn check_term(subject: &Subject<'_>, sum: &[Term], term: &Term) -> Option<Finding> {
    let facts = &subject.facts;
    let peaks = peak::of_term(facts, term);
    let worst = worst_of(&peaks)?;
    if let Some(peak) = peak::steady(&peaks) {
        // The terms of a mean share the 100 among them.
        let is_full = [peak, peak * sum.len() as f64]
            .iter()
            .any(|&total| peak::is_about(total, FULL_PERCENT));
        // A wrong power of ten is a case for `percent-factor`.
        let is_passable = peak::is_plausible(peak, sum.len()) || term.fives != PERCENT_FIVES;
        if is_full || (is_passable && !mend::has_exact_mend(facts, term)) {
            return None;
        }
    }

    let only = if worst.value < FULL_PERCENT { "only " } else { "" };
    let reach = format!("this can reach {only}{}%", number(worst.value));
    let message = match worst.chip {
        Some(chip) => format!("{reach} on {}: {}", chip.name, cause::of_peak(facts, term, chip)?),
        None => format!("{reach} on any chip: it divides a part by its whole"),
    };
    let finding = Finding::of_term(&term.at, Code::WrongPeak, message)
        .help(mend::suggest(subject, term, &peaks));
    Some(match term.fraction().0.first() {
        Some(event) => finding.also(subject.place_of(event), cause::rate_of(facts, event)),
        None => finding,
    })
}

/// Picks the peak that is farthest from 100. A listed chip goes before an invented one.
fn worst_of<'a>(peaks: &[Peak<'a>]) -> Option<Peak<'a>> {
    let rank = |peak: &Peak<'_>| {
        let is_listed = peak.chip.is_none_or(|chip| !chip.is_invented);
        let is_off = !peak::is_about(peak.value, FULL_PERCENT);
        // Rounding makes peaks equal that differ only in their last digits.
        let distance = ((peak.value / FULL_PERCENT).ln().abs() * 1e6).round() as u64;
        (is_listed && is_off, distance)
    };
    // Of equals, `max_by_key` takes the last, and the first chip is the better known.
    peaks.iter().rev().copied().max_by_key(rank)
}
