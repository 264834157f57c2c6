//! Checks the keys of each entry of `doubts`.

use crate::check::apis::Apis;
use crate::check::checker::Checker;
use crate::check::{texts, topology};
use crate::diagnostic::{Code, Diagnostic, Report, Text};
use crate::meaning;
use crate::model::Formula;
use crate::resolve::{Generation, StatedDoubt};

/// An entry of `doubts` whose keys have been looked up.
pub(super) struct Entry<'a> {
    pub stated: &'a StatedDoubt,
    pub check: Option<Code>,
    pub reason: String,
    /// The APIs for which it is stated.
    pub apis: Vec<usize>,
    pub condition: Option<Formula>,
}

pub(super) fn check<'a>(
    checker: &mut Checker<'_>,
    source: &'a Generation,
    apis: &Apis<'_>,
) -> Vec<Entry<'a>> {
    let mut entries = Vec::new();
    for stated in &source.doubts {
        let keys = &stated.keys;
        let condition = keys.when.as_ref().and_then(|when| topology::formula(checker, &when.0));
        let report = &mut *checker.report;
        let reason = texts::description(&keys.reason, report);
        if !reason.is_empty() && !reason.contains(char::is_alphanumeric) {
            report.error(
                Code::MissingDescription,
                keys.reason.span,
                "a doubt needs its reason in words",
            );
        }
        let check = keys.check.as_ref().and_then(|name| check_named(name, report));
        let apis = apis.within(keys.apis.as_ref(), keys.sets.as_ref(), report);
        entries.push(Entry { stated, check, reason, apis, condition });
    }
    entries
}

fn check_named(name: &Text, report: &mut Report) -> Option<Code> {
    let code = meaning::codes().find(|code| code.name() == name.value);
    if code.is_none() {
        let known: Vec<&str> = meaning::codes().map(Code::name).collect();
        let unknown = Diagnostic::unknown(Code::UnknownName, "check of meaning", name, &known);
        report.add(unknown.help(format!("a doubt can answer these: {}", known.join(", "))));
    }
    code
}
