//! The register facts of a generation. Rows name their owner, so the lists hold no pointers.

use super::table::Table;

/// Stands where a write belongs to no block, or a scope lies within no other.
pub const NOBODY: u16 = u16::MAX;

#[derive(PartialEq)]
pub struct RegisterTables {
    /// The register that picks an instance, and its value that picks all instances.
    pub steering: Option<(u32, u32)>,
    pub stage_registers: &'static [u32],
    pub stages: Table<StageRow>,
    pub scopes: Table<ScopeRow>,
    /// A scope and the code of one of its members, in the order of the members.
    pub codes: &'static [(u16, u32)],
    /// A scope, and the steering bits of one part of a member.
    pub repeats: &'static [(u16, u32)],
    /// A block's alternatives come before its own row. The first row that applies is used.
    pub blocks: Table<BankRow>,
    pub slots: &'static [SlotRow],
    /// Each entry has a row of `blocks`, a select register, and one more that takes the same value.
    pub also_select: &'static [(u16, u32, u32)],
    /// The pipes through which blocks are configured. It is empty where a write needs no pipe.
    pub pipes: &'static [&'static str],
    /// Nothing resets the counts, so a reading is the difference of two reads.
    pub free_running: bool,
    /// Each entry has a row of `blocks` or [`NOBODY`], the step of the pass, an offset and a value.
    pub writes: &'static [(u16, When, u32, u32)],
    /// The name of the packet format that the GPUs take.
    pub command_format: Option<&'static str>,
    /// Each entry has the step of the pass, the number of the generation's writes before it, and the cue.
    pub cues: &'static [(When, u16, Cue)],
    /// The constant for the ticks per second of the timer.
    pub timer_frequency: Option<u16>,
    /// The block and the name of each event that timestamps give.
    pub timestamps: &'static [(&'static str, &'static str, Timestamp)],
}

impl RegisterTables {
    /// Lists the fixed writes of a bank for one phase. [`NOBODY`] gives those of the generation.
    pub fn fixed_writes(&self, owner: u16, when: When) -> impl Iterator<Item = (u32, u32)> {
        let rows = self.writes.iter().filter(move |row| (row.0, row.1) == (owner, when));
        rows.map(|&(_, _, offset, value)| (offset, value))
    }

    /// Lists the registers that take the same value as this select register of a bank.
    pub fn further_selects(
        &self,
        bank: u16,
        select: u32,
    ) -> impl Iterator<Item = u32> + Clone + use<> {
        let rows = self.also_select.iter().filter(move |row| (row.0, row.1) == (bank, select));
        rows.map(|&(_, _, offset)| offset)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum When {
    Hold,
    Setup,
    Start,
    Stop,
    Finish,
}

/// Something other than a write that a pass's commands do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    Wait,
    SignalStart,
    SignalSample,
    SignalStop,
    /// The counters are sampled and read, and those counts are later taken off.
    Baseline,
}

impl Cue {
    pub fn name(self) -> &'static str {
        match self {
            Self::Wait => "wait",
            Self::SignalStart => "signal_start",
            Self::SignalSample => "signal_sample",
            Self::SignalStop => "signal_stop",
            Self::Baseline => "baseline",
        }
    }
}

/// What an event takes of the three timestamps of a pass: at the top and at the bottom of the
/// pipeline before the work, and at its bottom after the work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Timestamp {
    Top,
    Bottom,
    End,
    SinceTop,
    SinceBottom,
}

impl Timestamp {
    pub fn name(self) -> &'static str {
        match self {
            Self::Top => "top",
            Self::Bottom => "bottom",
            Self::End => "end",
            Self::SinceTop => "since_top",
            Self::SinceBottom => "since_bottom",
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct StageRow {
    /// What the stage registers get to count this stage.
    pub mask: u32,
}

impl StageRow {
    pub const BLANK: Self = Self { mask: 0 };
}

#[derive(Clone, Copy, PartialEq)]
pub struct ScopeRow {
    /// The generation's formula for the number of members in each member of `within`.
    pub count: u16,
    /// The generation's formula for the fewest members that the whole chip can have.
    pub at_least: Option<u16>,
    pub within: u16,
    /// The shift and the width of its field in the steering register.
    pub field: (u8, u8),
    /// Further bits of the steering value.
    pub with: u32,
    /// The constant whose bits mark the codes that no member has.
    pub skip: Option<u16>,
    /// The generation's formula for `count` with the skipped members included.
    pub room: Option<u16>,
    /// A read of a fused-off member gives a wrong count, and not 0.
    pub misreads_absent: bool,
}

impl ScopeRow {
    pub const BLANK: Self = Self {
        count: 0,
        at_least: None,
        within: NOBODY,
        field: (0, 0),
        with: 0,
        skip: None,
        room: None,
        misreads_absent: false,
    };
}

/// One set of registers of a block.
#[derive(Clone, Copy, PartialEq)]
pub struct BankRow {
    /// The constant and the value under which the row applies.
    pub when: Option<(u16, u64)>,
    /// [`NOBODY`] for a single instance, which needs no steering.
    pub scope: u16,
    pub supplied: bool,
    pub zero_results: bool,
    /// The one pipe through which it is configured. Without one, it is configured through all.
    pub pipe: Option<u8>,
}

impl BankRow {
    pub const BLANK: Self =
        Self { when: None, scope: NOBODY, supplied: false, zero_results: false, pipe: None };
}

#[derive(Clone, Copy, PartialEq)]
pub struct SlotRow {
    pub bank: u16,
    pub select: u32,
    /// The shift and the width of the event's id in the select register.
    pub event_field: (u8, u8),
    /// The greatest id that it can count, where that is less than the field holds.
    pub max_id: Option<u32>,
    pub with: u32,
    pub zero: Option<u32>,
    pub before_read: Option<(u32, u32)>,
    pub low: u32,
    pub high: Option<u32>,
    pub result_bits: u8,
}

impl SlotRow {
    pub const BLANK: Self = Self {
        bank: 0,
        select: 0,
        event_field: (0, 0),
        max_id: None,
        with: 0,
        zero: None,
        before_read: None,
        low: 0,
        high: None,
        result_bits: 64,
    };
}
