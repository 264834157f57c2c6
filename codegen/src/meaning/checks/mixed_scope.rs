//! `mixed-scope`: a total over a block must not meet the value of one instance, and a unit count may
//! divide only a total.

use gpu_counters::Unit;

use crate::diagnostic::Code;
use crate::meaning::facts::Facts;
use crate::meaning::finding::Finding;
use crate::meaning::part::Part;
use crate::meaning::subject::Subject;
use crate::meaning::term::{Atom, Reading, Term};
use crate::meaning::wording::number;
use crate::meaning::{dimension, peak, scope};

const SUM_BOTH: &str = "take `sum` of both, or of neither";

pub(super) fn check(subject: &Subject<'_>) -> Vec<Finding> {
    let between_operands: Vec<Finding> =
        subject.root.parts().filter_map(|part| check_peers(&subject.facts, part)).collect();
    if !between_operands.is_empty() {
        return between_operands;
    }
    subject.fitting_terms().filter_map(|(_, term)| check_term(subject, term)).collect()
}

/// Checks that two operands that are added, compared or chosen between have one scope.
fn check_peers(facts: &Facts<'_>, part: &Part<'_>) -> Option<Finding> {
    let (left, right) = part.peers()?;
    let is_known = |term: &&Term| facts.is_known_measure(term);
    let (first, second) = (left.value.terms().find(is_known)?, right.value.terms().find(is_known)?);
    let (first_degrees, second_degrees) =
        (scope::degrees(facts, first), scope::degrees(facts, second));
    if scope::overlap(&first_degrees, &second_degrees) || reads_same_events(facts, first, second) {
        return None;
    }
    // Operands of different kinds are a case for `mixed-units`.
    let second_options = dimension::of_term(facts, second);
    if !dimension::of_term(facts, first).iter().any(|option| second_options.contains(option)) {
        return None;
    }

    let is_left_wider = first_degrees.start() > second_degrees.start();
    let (total, single) = if is_left_wider { (left, right) } else { (right, left) };
    let mut message = "this mixes a total with the value of one unit".to_owned();
    if let Some((ratio, chip)) = size_on_largest_chip(facts, &first.times(&second.inverse())) {
        message += &format!(", which is {} times smaller on {chip}", number(ratio));
    }
    let finding = Finding::at(part.place(), Code::MixedScope, message).help(SUM_BOTH);
    Some(finding.also(Some(total.place()), "a total").also(Some(single.place()), "for one unit"))
}

/// Checks that a quotient does not depend on the chip's size, and that a count is a total at most.
fn check_term(subject: &Subject<'_>, term: &Term) -> Option<Finding> {
    let facts = &subject.facts;
    let (above, below) = term.fraction();
    // A gauge does not grow with the work either, but it has no divisor, and may be a total.
    let is_quotient = !below.is_empty()
        && dimension::of_term(facts, term).iter().any(|dimension| dimension.work == 0);
    let allowed = if is_quotient { 0..=0 } else { 0..=1 };
    let degrees = scope::degrees(facts, term);
    // `max(x) / sum(x)` compares the instances of one event with each other.
    let compares_instances = matches!((above.as_slice(), below.as_slice()), ([one], [other]) if facts.is_same_event(one, other));
    if scope::overlap(&degrees, &allowed) || compares_instances {
        return None;
    }
    // Where the peak is known, `wrong-peak` says more.
    if subject.unit == Unit::Percentage && !peak::of_term(facts, term).is_empty() {
        return None;
    }
    Some(finding(facts, term, degrees.start() > allowed.end()))
}

fn finding(facts: &Facts<'_>, term: &Term, is_too_large: bool) -> Finding {
    let is_surplus = |&(constant, power): &(usize, i32)| {
        facts.is_unit_count(constant) && (power > 0) == is_too_large
    };
    let surplus = term.constants().find(is_surplus).map(|(constant, _)| constant);
    let (mut message, mut help) =
        match (surplus.map(|constant| facts.constant_name(constant)), is_too_large) {
            (Some(name), true) => {
                (format!("this multiplies a total by `{name}`"), format!("leave `{name}` out"))
            }
            (Some(name), false) => (
                format!("this divides by `{name}` something that is no total"),
                format!("leave `{name}` out, or divide a `sum` by it"),
            ),
            (None, true) => (
                "this divides a total by the value of one instance".to_owned(),
                SUM_BOTH.to_owned(),
            ),
            (None, false) => (
                "this divides the value of one instance by a total".to_owned(),
                SUM_BOTH.to_owned(),
            ),
        };
    // A reading has a reduction of its own where the quotient is taken instance by instance.
    if surplus.is_none()
        && is_too_large
        && term.readings().iter().all(|(reading, _)| reading.reduction != 0)
    {
        message = "this adds up the quotients of all instances".to_owned();
        help = "did you mean `avg`, or a quotient of two sums?".to_owned();
    }
    let excess =
        surplus.map_or_else(|| term.clone(), |constant| Term::atom(Atom::Constant(constant)));
    if let Some((ratio, chip)) = size_on_largest_chip(facts, &excess) {
        let direction = if is_too_large { "large" } else { "small" };
        message += &format!(", so it is {} times too {direction} on {chip}", number(ratio));
    }
    Finding::of_term(&term.at, Code::MixedScope, message).help(help)
}

/// Tells whether two terms read the same events, as `sum(x)` and `max(x)` do.
fn reads_same_events(facts: &Facts<'_>, first: &Term, second: &Term) -> bool {
    let others = second.readings();
    let is_in_second = |(event, _): &(Reading, i32)| {
        others.iter().any(|(other, _)| facts.is_same_event(event, other))
    };
    first.readings().iter().all(is_in_second)
}

/// Multiplies up the counts of instances and units in a term, on the chip where that is farthest
/// from 1. Returns it as a ratio above 1, with the chip's name.
fn size_on_largest_chip<'a>(facts: &Facts<'a>, term: &Term) -> Option<(f64, &'a str)> {
    let listed = facts.chips.iter().filter(|chip| !chip.is_invented);
    let sizes = listed.filter_map(|chip| {
        let size = scope::size_on(facts, term, chip)?;
        Some((size.max(1.0 / size), chip.name.as_str()))
    });
    let largest = sizes.rev().max_by(|(first, _), (second, _)| first.total_cmp(second));
    largest.filter(|&(ratio, _)| ratio > 1.0)
}
