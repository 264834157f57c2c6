//! `literal-count`: a total must not be divided by a number that is one chip's count of units.

use gpu_counters::Unit;

use crate::diagnostic::Code;
use crate::formula::Operator;
use crate::meaning::facts::Facts;
use crate::meaning::finding::Finding;
use crate::meaning::part::Part;
use crate::meaning::peak;
use crate::meaning::subject::Subject;
use crate::meaning::term::{Atom, Term};
use crate::meaning::wording::number;

/// Smaller numbers are mostly something else, such as the corners of a triangle.
const LEAST_SUSPECT: f64 = 11.0;

pub(super) fn check(subject: &Subject<'_>) -> Vec<Finding> {
    let facts = &subject.facts;
    // Where the peak is known, `wrong-peak` can tell whether the number is right.
    let has_peak = |term: &Term| !peak::of_term(facts, term).is_empty();
    if subject.unit == Unit::Percentage && subject.root.value.terms().any(has_peak) {
        return Vec::new();
    }
    let mut findings = Vec::new();
    for (dividend, divisor) in
        subject.root.parts().filter_map(|part| part.operands_of(Operator::Divide))
    {
        if dividend.value.terms().any(|term| is_total(facts, term)) {
            let literals = divisor.literal_factors().into_iter();
            findings.extend(
                literals.filter_map(|(value, literal)| check_literal(facts, value, literal)),
            );
        }
    }
    findings
}

fn is_total(facts: &Facts<'_>, term: &Term) -> bool {
    let is_summed =
        |(atom, power): &(Atom, i32)| matches!(atom, Atom::Instances { .. }) && *power > 0;
    facts.is_known_measure(term) && term.powers.iter().any(is_summed)
}

fn check_literal(facts: &Facts<'_>, value: f64, literal: &Part<'_>) -> Option<Finding> {
    // Sizes are powers of two, and scales are powers of ten.
    if value < LEAST_SUSPECT || value.log2().fract() == 0.0 || value.log10().fract() == 0.0 {
        return None;
    }
    facts.unit_counts().find_map(|constant| {
        let counts =
            || facts.chips.iter().filter_map(|chip| Some((chip, chip.constant(constant)?)));
        let (same, _) = counts().find(|(chip, count)| *count == value && !chip.is_invented)?;
        let (other, other_count) = counts().find(|(_, count)| *count != value)?;
        let name = facts.constant_name(constant);
        let message = format!(
            "{} is `{name}` on {}, but that is {} on {}",
            number(value),
            same.name,
            number(other_count),
            other.name,
        );
        Some(
            Finding::at(literal.place(), Code::LiteralCount, message)
                .help(format!("did you mean `{name}`?")),
        )
    })
}
