//! Checks the small values of register facts: writes and fields.

use crate::diagnostic::{Code, Report, Span, Spanned};
use crate::load::schema::registers as schema;
use crate::model::registers::{Phases, Write};

/// Checks one `[offset, value]`. An empty list has no place, so it is reported at `owner`.
pub(super) fn write(stated: &schema::Write, owner: Span, report: &mut Report) -> Option<Write> {
    if let [offset, value] = stated.0[..] {
        return Some(Write { offset: *offset, value: *value });
    }
    let span = stated.0.first().map_or(owner, |first| first.span);
    report.error(Code::InvalidValue, span, "a write is two numbers: `[offset, value]`");
    None
}

pub(super) fn writes(stated: &schema::Writes, owner: Span, report: &mut Report) -> Vec<Write> {
    stated.iter().flatten().filter_map(|stated| write(stated, owner, report)).collect()
}

/// Checks the writes of `setup`, `start`, `stop` and `finish`, given in that order.
pub(super) fn phases(stated: [&schema::Writes; 4], owner: Span, report: &mut Report) -> Phases {
    let [setup, start, stop, finish] = stated.map(|phase| writes(phase, owner, report));
    Phases { setup, start, stop, finish }
}

/// Returns the bits of a field, and reports one that does not lie within a register.
pub(super) fn field_mask(shift: u8, bits: Spanned<u8>, report: &mut Report) -> Option<u32> {
    let end = u32::from(shift) + u32::from(*bits);
    if *bits == 0 || end > 32 {
        let message = format!("a register of 32 bits has no field of {bits} bits from bit {shift}");
        report.error(Code::InvalidValue, bits.span, message);
        return None;
    }
    Some(u32::MAX >> (32 - *bits) << shift)
}

/// Returns the value of a key, or 0 or `false` where it is not stated.
pub(super) fn or_default<T: Default>(stated: Option<Spanned<T>>) -> T {
    stated.map(|stated| stated.value).unwrap_or_default()
}

/// Returns the numbers of a list that may be unstated.
pub(super) fn numbers(stated: &Option<Vec<Spanned<u32>>>) -> Vec<u32> {
    stated.iter().flatten().map(|number| **number).collect()
}
