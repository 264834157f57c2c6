//! Leaves out the counters that were shipped after a release and do not fit a higher layer.
//!
//! An overlay that removes an event mends the counters that read it at that time. It cannot know of
//! a later one, and must go on loading.

use indexmap::IndexMap;

use super::forms;
use super::stated::Stated;
use crate::check::apis::Apis;
use crate::check::checker::Checker;
use crate::check::typing::{Named, Scope, Table};
use crate::diagnostic::{Code, Diagnostic, Report};
use crate::model;
use crate::resolve::Generation;

/// Removes from `counters` each `added` one of a lower layer that has an error here, with a warning.
pub(super) fn leave_out_unfit(
    checker: &mut Checker<'_>,
    source: &Generation,
    apis: &Apis<'_>,
    generation: &model::Generation,
    named: &IndexMap<&str, Named<'_>>,
    counters: &mut Vec<Stated<'_>>,
) {
    counters.retain(|counter| {
        let formula = &named[counter.name.as_str()];
        let check = |checker: &mut Checker<'_>| {
            let mut typed = Vec::new();
            for (api, api_name) in apis.names().enumerate() {
                let table = Table { source, blocks: &generation.blocks, named, api, api_name };
                let text = formula.by_api[api].filter(|_| counter.is_offered[api]);
                typed.push(
                    text.and_then(|text| Scope::of_table(checker, table).counter(formula, text)),
                );
            }
            forms::check(checker, counter, typed, apis, generation);
        };
        if !is_lower_addition(counter, source, checker.report) || checker.passes(check) {
            return true;
        }
        let message = format!("{} loses `{}`", source.name(), counter.name);
        let warning = Diagnostic::new(Code::LostEvent, counter.name.span, message)
            .warning_if(true)
            .label("a higher layer has removed or changed what this reads")
            .help("to leave it out without this warning, list it under `remove`");
        checker.report.add(warning);
        false
    });
}

fn is_lower_addition(counter: &Stated<'_>, source: &Generation, report: &Report) -> bool {
    let is_lower = report.layer(counter.name.span) < source.last_layer;
    is_lower && counter.own.is_some_and(|entry| entry.is_added())
}
