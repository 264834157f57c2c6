//! The register facts of a generation. Rows name their owner, so the arrays hold no pointers.

use super::pack::{Entry, Table};

/// Stands where a row belongs to no block, or a scope lies within no other.
pub const NOBODY: u16 = u16::MAX;

/// Leaves the facts out of the binary unless the `registers` feature is on.
pub const fn linked(tables: &'static RegisterTables) -> Option<&'static RegisterTables> {
    if cfg!(feature = "registers") { Some(tables) } else { None }
}

#[derive(PartialEq)]
pub struct RegisterTables {
    /// The register that picks an instance, and its value that picks all.
    pub steering: Option<(u32, u32)>,
    pub stage_registers: &'static [u32],
    /// A stage's name, and its mask.
    pub stage_masks: Table<u32, 1>,
    /// Parts: name, then operations and numbers of the count, and of `at_least` or none.
    pub scopes: Table<ScopeRow, 5>,
    /// Scope and code, in the order of the scope's members.
    pub codes: &'static [(u16, u32)],
    /// Scope, and the steering bits of one part of a member.
    pub repeats: &'static [(u16, u32)],
    /// A block's alternatives come before its own row. The first that applies stands.
    pub blocks: Table<BankRow, 1>,
    pub slots: &'static [SlotRow],
    /// Row of `blocks` or [`NOBODY`], when, offset and value.
    pub writes: &'static [(u16, When, u32, u32)],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum When {
    Hold,
    Setup,
    Start,
    Stop,
    Finish,
}

#[derive(Clone, Copy, PartialEq)]
pub struct ScopeRow {
    pub within: u16,
    /// Shift and width in the steering register.
    pub field: (u8, u8),
    pub with: u32,
    /// The constant whose bits mark codes that no member has.
    pub skip: Option<u16>,
}

/// One set of registers of a block.
#[derive(Clone, Copy, PartialEq)]
pub struct BankRow {
    /// The constant and the value under which the row applies.
    pub when: Option<(u16, u64)>,
    /// [`NOBODY`] for a single instance that needs no steering.
    pub scope: u16,
    pub supplied: bool,
    pub zero_results: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub struct SlotRow {
    pub bank: u16,
    pub select: u32,
    /// Shift and width of the event's id.
    pub event_field: (u8, u8),
    pub with: u32,
    pub zero: Option<u32>,
    pub before_read: Option<(u32, u32)>,
    pub low: u32,
    pub high: Option<u32>,
    pub result_bits: u8,
}

pub const fn scope(
    parts: [&'static [u8]; 5],
    within: u16,
    field: (u8, u8),
    with: u32,
    skip: Option<u16>,
) -> Entry<ScopeRow, 5> {
    Entry(parts, ScopeRow { within, field, with, skip })
}

pub const fn bank(
    name: &'static [u8],
    when: Option<(u16, u64)>,
    scope: u16,
    (supplied, zero_results): (bool, bool),
) -> Entry<BankRow, 1> {
    Entry([name], BankRow { when, scope, supplied, zero_results })
}

pub const fn slot(
    bank: u16,
    (select, shift, bits, with): (u32, u8, u8, u32),
    zero: Option<u32>,
    before_read: Option<(u32, u32)>,
    low: u32,
    high: Option<u32>,
    result_bits: u8,
) -> SlotRow {
    let event_field = (shift, bits);
    SlotRow { bank, select, event_field, with, zero, before_read, low, high, result_bits }
}
