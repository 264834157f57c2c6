//! `zero-divisor`: no divisor may be 0 whatever is measured.

use crate::diagnostic::Code;
use crate::formula::Operator;
use crate::meaning::finding::Finding;
use crate::meaning::subject::Subject;

pub(super) fn check(subject: &Subject<'_>) -> Vec<Finding> {
    let divisions = subject.root.parts().filter_map(|part| part.operands_of(Operator::Divide));
    let mut findings = Vec::new();
    for (_, divisor) in divisions {
        if divisor.value.as_exact().is_some_and(Vec::is_empty) {
            let message = "this divisor is always 0, so the quotient is always 0";
            let finding = Finding::at(divisor.place(), Code::ZeroDivisor, message);
            findings.push(finding.help("divide by the count or the constant that is meant"));
        }
    }
    findings
}
