//! `inverted-share`: a percentage divides the part by the whole, and busy cycles by the clock.

use gpu_counters::Unit;

use crate::diagnostic::Code;
use crate::formula::Operator;
use crate::meaning::facts::Facts;
use crate::meaning::finding::Finding;
use crate::meaning::part::Part;
use crate::meaning::subject::Subject;
use crate::meaning::term::{Atom, Term};
use crate::meaning::value::Value;

const HELP: &str =
    "swap the two sides of the division, or write `unit: ratio` and leave out the 100";

pub(super) fn check(subject: &Subject<'_>) -> Vec<Finding> {
    if subject.unit != Unit::Percentage {
        return Vec::new();
    }
    let facts = &subject.facts;
    let parts = subject.root.parts().filter(|part| !part.is_in_condition);
    let of_sums = parts.filter_map(|part| check_division(facts, part));
    let of_terms = subject.fitting_terms().filter_map(|(_, term)| check_term(facts, term));
    of_sums.chain(of_terms).collect()
}

/// Checks a term against what the annotations say of wholes and clocks.
fn check_term(facts: &Facts<'_>, term: &Term) -> Option<Finding> {
    let (above, below) = term.fraction();
    let divisor = below.first()?;
    let is_timed = term.has(&|atom| matches!(atom, Atom::Seconds));
    let divides_by_use =
        facts.meaning(divisor)?.rate.is_some() && !below.iter().any(|other| facts.is_clock(other));
    let divides_by_part_of =
        |whole| below.iter().all(|part| facts.is_part_of(part, whole)) && !is_difference(term);
    let part = facts.name(divisor);
    let cause = match above.as_slice() {
        [whole] if divides_by_part_of(whole) => {
            format!("`{}` by its part `{part}`", facts.name(whole))
        }
        [clock] if divides_by_use && facts.is_clock(clock) => {
            format!("the clock `{}` by `{part}`", facts.name(clock))
        }
        [] if divides_by_use && !is_timed => format!("what the chip can hold by `{part}`"),
        _ => return None,
    };
    let message = format!("this divides {cause}, so it has no upper bound and falls as that rises");
    Some(Finding::of_term(&term.at, Code::InvertedShare, message).help(HELP))
}

/// Tells whether a term divides by a difference, which need not be a part of what its terms are.
fn is_difference(term: &Term) -> bool {
    let takes_off = |(atom, _): &(Atom, i32)| match atom {
        Atom::Divisor(terms) => terms.iter().any(|inner| inner.factor < 0.0),
        _ => false,
    };
    term.powers.iter().any(takes_off)
}

/// Checks for `(a + b) / a` and `a / (a - b)`, where the formula itself shows what the whole is.
fn check_division(facts: &Facts<'_>, part: &Part<'_>) -> Option<Finding> {
    let (dividend, divisor) = part.operands_of(Operator::Divide)?;
    let (above, below) = (dividend.value.branches.first()?, divisor.value.branches.first()?);
    let is_known = |term: &Term| facts.is_known_measure(term);
    if !above.iter().chain(below).all(is_known) {
        return None;
    }
    // The dividend may carry the factor 100 already, so each side is scaled by a term that both have.
    let shared =
        above.iter().find_map(|term| Some((term, below.iter().find(|other| other.is_like(term))?)));
    let scale =
        shared.map(|(own, other)| own.factor / other.factor).filter(|&scale| scale > 0.0)?;
    let scaled_divisor = divisor.value.times(&Value::number(-scale))?;
    let excess = dividend.value.plus(&scaled_divisor)?;
    let excess = excess.branches.first()?;
    let is_never_smaller = !excess.is_empty() && excess.iter().all(|term| term.factor > 0.0);
    // A weighted mean such as `(a + 2 * b) / (a + b)` has the same events on both sides.
    let is_weighted_mean = above.len() == below.len()
        && above.iter().all(|term| below.iter().any(|other| other.is_like(term)));
    if !is_never_smaller || is_weighted_mean {
        return None;
    }
    let message =
        "this divides a whole by its part, so it has no upper bound and is never below 100%";
    let finding = Finding::at(part.place(), Code::InvertedShare, message).help(HELP);
    Some(finding.also(Some(dividend.place()), "the whole").also(Some(divisor.place()), "its part"))
}
