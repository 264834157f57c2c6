//! Checks that each ASIC's constants can exist, and that they are all that its counters need.

mod caller_supplies;
mod chip;
mod impossible_topology;
mod missing_constant;
mod needs;
mod rules;

use super::checker::Checker;
use crate::model;
use crate::resolve::Generation;

/// Runs the checks on a generation whose model is complete.
pub(super) fn check(
    checker: &mut Checker<'_>,
    source: &Generation,
    generation: &model::Generation,
) {
    let bounds = impossible_topology::bounds(checker, source);
    caller_supplies::require_known(checker, source);
    // After an error the model has stand-ins and gaps, which would give false warnings.
    if checker.report.faults() > 0 {
        return;
    }
    let chips = chip::supported(checker.model, source, generation);
    impossible_topology::check(&chips, &bounds, checker.report);
    missing_constant::check(&chips, &needs::of_counters(source, generation), checker);
    caller_supplies::warn_of_stale(&chips, checker);
}
