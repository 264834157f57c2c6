//! Runs the checks of meaning on every counter, and weighs what they find against the `doubts`.

mod found;
mod standing;
mod stated;
mod warnings;

use super::apis::Apis;
use super::checker::Checker;
use crate::model;
use crate::resolve::Generation;

pub(super) use warnings::Warned;

/// Warns of each finding that no doubt answers, and of each doubt that answers nothing. Gives the
/// generation the doubts that hold on it, and its counters the errata that follow from them.
pub(super) fn check(
    checker: &mut Checker<'_>,
    source: &Generation,
    apis: &Apis<'_>,
    generation: &mut model::Generation,
    warned: &mut Warned,
) {
    let doubts = stated::check(checker, source, apis);
    // After an error the model has stand-ins and gaps, which would give false warnings.
    if checker.report.faults() > 0 {
        return;
    }
    let found = found::in_counters(&checker.model.constants, generation);
    generation.doubts = standing::select(&doubts, source, generation, &found, checker.report);
    warnings::report(&found, generation, warned, checker.report);
    standing::add_errata(generation);
}
