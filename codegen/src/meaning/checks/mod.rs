//! The checks of meaning, one in each file.

mod inverted_share;
mod literal_count;
mod mixed_scope;
mod mixed_units;
mod percent_factor;
mod self_cancelling;
mod stale_slice;
mod wrong_peak;
mod wrong_scale;
mod wrong_unit;
mod zero_divisor;

use super::finding::Finding;
use super::subject::Subject;
use crate::diagnostic::Code;

type Check = fn(&Subject<'_>) -> Vec<Finding>;

const CHECKS: [(Code, Check); 11] = [
    (Code::MixedUnits, mixed_units::check),
    (Code::WrongUnit, wrong_unit::check),
    (Code::WrongScale, wrong_scale::check),
    (Code::PercentFactor, percent_factor::check),
    (Code::WrongPeak, wrong_peak::check),
    (Code::MixedScope, mixed_scope::check),
    (Code::LiteralCount, literal_count::check),
    (Code::InvertedShare, inverted_share::check),
    (Code::SelfCancelling, self_cancelling::check),
    (Code::StaleSlice, stale_slice::check),
    (Code::ZeroDivisor, zero_divisor::check),
];

/// Lists the codes of the checks of meaning.
pub(crate) fn codes() -> impl Iterator<Item = Code> {
    CHECKS.iter().map(|(code, _)| *code)
}

pub(super) fn run(subject: &Subject<'_>) -> Vec<Finding> {
    let mut findings: Vec<Finding> = CHECKS.iter().flat_map(|(_, check)| check(subject)).collect();
    for finding in findings.iter_mut().filter(|finding| finding.is_of_terms) {
        finding.carriers = subject.carriers_of(&finding.place);
    }
    findings
}
