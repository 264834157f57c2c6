//! Checks the register facts that all blocks share, and puts the parts together.

use super::{banks, commands, pipes, scopes, values};
use crate::check::checker::Checker;
use crate::check::texts;
use crate::diagnostic::{Code, Report};
use crate::load::schema::{items, registers as schema};
use crate::model::Block;
use crate::model::registers::{Registers, Write};
use crate::resolve::Generation;

/// Returns the register facts, or `None` where no block has any.
pub(in crate::check) fn check(
    checker: &mut Checker<'_>,
    source: &Generation,
    blocks: &[Block],
) -> Option<Registers> {
    let (stated, owner) = (&source.registers, source.name().span);
    let steering = stated.steering.as_ref();
    let (start, stop) =
        (commands::writes_among(&stated.start), commands::writes_among(&stated.stop));
    let phases = [&stated.setup, &start, &stop, &stated.finish];
    pipes::refuse_other_steps(stated, checker.report);
    let registers = Registers {
        steering: steering.map(|stated| Write { offset: *stated.offset, value: *stated.broadcast }),
        stage_registers: values::numbers(&stated.stage_registers),
        stage_masks: stage_masks(stated, checker.report),
        hold: values::writes(&stated.hold, owner, checker.report),
        phases: values::phases(phases, owner, checker.report),
        commands: commands::check(checker, source, blocks),
        pipes: pipes::names(stated, checker.report),
        free_running: values::or_default(stated.free_running),
        scopes: scopes::check(checker, &stated.scopes),
        banks: banks::check(checker, stated, blocks),
    };
    (!registers.banks.is_empty()).then_some(registers)
}

/// Checks that masks and stage registers come together, and that the stage `all` has a mask.
fn stage_masks(stated: &schema::Registers, report: &mut Report) -> Vec<(String, u32)> {
    let mut masks = Vec::new();
    for (stage, mask) in stated.stage_masks.iter().flatten() {
        texts::lower_name(stage, report);
        masks.push((stage.to_string(), **mask));
    }
    let first_mask = stated.stage_masks.iter().flatten().next();
    match (items(&stated.stage_registers).first(), first_mask) {
        (Some(register), _) if masks.iter().all(|(stage, _)| stage != "all") => {
            report.error(Code::MissingKey, register.span, "`stage_masks` has no mask for `all`");
        }
        (None, Some((stage, _))) => {
            report.error(Code::MissingKey, stage.span, "stage masks need `stage_registers`");
        }
        _ => {}
    }
    masks
}
