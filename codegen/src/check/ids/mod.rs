//! Checks that event ids select the events that their names say.

mod too_wide;
mod unconfirmed;
mod wrong_id;

use crate::diagnostic::Report;
use crate::model;
use crate::resolve::Generation;

/// Runs the checks on a generation that has its blocks, variants, registers and full list.
pub(super) fn check(source: &Generation, generation: &model::Generation, report: &mut Report) {
    wrong_id::check(source, generation, report);
    too_wide::check(source, generation, report);
    unconfirmed::check(source, generation, report);
}
