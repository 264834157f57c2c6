//! Checks a generation's register facts, and makes rows of what is sound.

use gpu_counters::__private::registers::{NOBODY, When};

use super::Rows;
use super::schema::{Registers, Write, Writes};
use crate::check::{Checker, texts};
use crate::diagnostic::{Code, Report, Span};
use crate::load::schema::Spanned;
use crate::lower::Entry;
use crate::model::{self, Model};
use crate::resolve::Generation;

impl Checker<'_> {
    /// `None` where no block has facts.
    pub(crate) fn registers(
        &mut self,
        source: &Generation,
        model: &Model,
        generation: &model::Generation,
    ) -> Option<Rows> {
        let (facts, owner) = (&source.registers, source.name().span);
        let steering = facts.steering.as_ref().map(|it| (*it.offset, *it.broadcast));
        let mut rows = Rows { steering, ..Rows::default() };
        rows.add_stages(facts, self.report);
        rows.add_writes((NOBODY, owner), When::Hold, &facts.hold, self.report);
        let phases = [&facts.setup, &facts.start, &facts.stop, &facts.finish];
        rows.add_phases((NOBODY, owner), phases, self.report);
        self.register_scopes(facts, &mut rows);
        self.register_blocks(facts, model, generation, &mut rows);
        (!rows.blocks.is_empty()).then_some(rows)
    }
}

impl Rows {
    fn add_stages(&mut self, facts: &Registers, report: &mut Report) {
        let registers = facts.stage_registers.as_deref().unwrap_or_default();
        self.stage_registers = registers.iter().map(|offset| **offset).collect();
        let masks = facts.stage_masks.iter().flatten();
        for (stage, mask) in masks.clone() {
            texts::lower_name(stage, report);
            self.stage_masks.push(Entry::texts([stage], **mask));
        }
        let mut stages = masks.map(|(stage, _)| stage);
        match registers.first() {
            Some(first) if stages.all(|stage| stage.value != "all") => {
                report.error(Code::MissingKey, first.span, "`stage_masks` has no mask for `all`");
            }
            Some(_) => {}
            None => stages.take(1).for_each(|first| {
                report.error(Code::MissingKey, first.span, "stage masks need `stage_registers`");
            }),
        }
    }

    /// The writes of `setup`, `start`, `stop` and `finish`.
    pub(super) fn add_phases(
        &mut self,
        owner: (u16, Span),
        phases: [&Writes; 4],
        report: &mut Report,
    ) {
        for (when, writes) in
            [When::Setup, When::Start, When::Stop, When::Finish].into_iter().zip(phases)
        {
            self.add_writes(owner, when, writes, report);
        }
    }

    fn add_writes(&mut self, owner: (u16, Span), when: When, writes: &Writes, report: &mut Report) {
        let pairs = writes.iter().flatten().filter_map(|write| write.pair(owner.1, report));
        self.writes.extend(pairs.map(|(offset, value)| (owner.0, when, offset, value)));
    }
}

impl Write {
    /// `owner` is the place to blame for an empty list.
    pub(super) fn pair(&self, owner: Span, report: &mut Report) -> Option<(u32, u32)> {
        if let [offset, value] = self.0[..] {
            return Some((*offset, *value));
        }
        let span = self.0.first().map_or(owner, |first| first.span);
        report.error(Code::InvalidValue, span, "a write is two numbers: `[offset, value]`");
        None
    }
}

/// The bits of a field, where it lies within a register.
pub(super) fn field_mask(shift: u8, bits: Spanned<u8>, report: &mut Report) -> Option<u32> {
    let end = u32::from(shift) + u32::from(*bits);
    if *bits == 0 || end > 32 {
        let message = format!("a register of 32 bits has no field of {bits} bits from bit {shift}");
        report.error(Code::InvalidValue, bits.span, message);
        return None;
    }
    Some(u32::MAX >> (32 - *bits) << shift)
}
