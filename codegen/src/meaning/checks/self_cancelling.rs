//! `self-cancelling`: a reading must not be divided by itself, or taken off itself.

use crate::diagnostic::Code;
use crate::formula::Operator;
use crate::meaning::finding::Finding;
use crate::meaning::part::Part;
use crate::meaning::subject::Subject;
use crate::meaning::term::Term;

pub(super) fn check(subject: &Subject<'_>) -> Vec<Finding> {
    subject.root.parts().filter_map(check_part).collect()
}

fn check_part(part: &Part<'_>) -> Option<Finding> {
    let quotient = part.operands_of(Operator::Divide);
    let (left, right) = quotient.or(part.operands_of(Operator::Subtract))?;
    if !left.value.is_measured() || !right.value.is_measured() {
        return None;
    }
    let is_written_twice = left.formula.unnamed() == right.formula.unnamed();
    // `sum(x) / avg(x)` is a way to count instances, so only a plain number is suspect.
    let leaves_a_number = part.value.as_exact().is_some_and(|sum| sum.iter().all(Term::is_number));
    if !is_written_twice && !leaves_a_number {
        return None;
    }
    let message = "the readings cancel here, so this gives the same number whatever was measured";
    let help = match quotient {
        Some(_) => "are parentheses missing round the divisor? To ask whether it happened, write `> 0`",
        None => "are parentheses missing, or is one of the events the wrong one?",
    };
    Some(Finding::at(part.place(), Code::SelfCancelling, message).help(help))
}
