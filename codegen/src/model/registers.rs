//! How to program a generation's blocks and read their results. Offsets are in bytes.

pub use gpu_counters::__private::registers::{Cue, Timestamp};

use super::formula::Formula;

#[derive(Clone, PartialEq)]
pub struct Registers {
    /// The register that picks an instance, with its value that picks all instances.
    pub steering: Option<Write>,
    /// The registers that get the mask of the pass's stage.
    pub stage_registers: Vec<u32>,
    pub stage_masks: Vec<(String, u32)>,
    /// The bits to keep set during a pass.
    pub hold: Vec<Write>,
    pub phases: Phases,
    pub commands: CommandFacts,
    /// The pipes through which blocks are configured. Empty where a write needs no pipe.
    pub pipes: Vec<String>,
    /// Nothing resets the counts, so a reading is the difference of two reads.
    pub free_running: bool,
    pub scopes: Vec<Scope>,
    /// A block's alternatives come before its own bank. The first that applies is used.
    pub banks: Vec<Bank>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Write {
    pub offset: u32,
    pub value: u32,
}

/// The writes of each step of a pass.
#[derive(Clone, Debug, PartialEq)]
pub struct Phases {
    pub setup: Vec<Write>,
    pub start: Vec<Write>,
    pub stop: Vec<Write>,
    pub finish: Vec<Write>,
}

/// What a pass needs beside its writes, to run as commands.
#[derive(Clone, Debug, PartialEq)]
pub struct CommandFacts {
    /// The name of the packet format that the GPUs take.
    pub format: Option<String>,
    pub start_cues: Vec<PlacedCue>,
    pub stop_cues: Vec<PlacedCue>,
    /// The constant for the ticks per second of the timer.
    pub timer_frequency: Option<usize>,
    pub timestamps: Vec<TimestampEvent>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlacedCue {
    /// How many of the generation's writes of that phase come before it.
    pub after_writes: u16,
    pub cue: Cue,
}

/// An event whose reading comes from the timestamps of a pass.
#[derive(Clone, Debug, PartialEq)]
pub struct TimestampEvent {
    pub block: String,
    pub event: String,
    pub timestamp: Timestamp,
}

/// A run of bits in a register.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Field {
    pub shift: u8,
    pub bits: u8,
}

/// A level of the chip, such as its shader engines.
#[derive(Clone, PartialEq)]
pub struct Scope {
    pub name: String,
    /// The members in each member of `within`. `None` only in definitions that have an error.
    pub count: Option<Formula>,
    /// The fewest members that the whole chip can have.
    pub at_least: Option<Formula>,
    /// The scope around this one.
    pub within: Option<usize>,
    /// The field of the steering register that picks a member.
    pub field: Field,
    /// The field's value for each member. Empty where the values are 0, 1, 2 and so on.
    pub codes: Vec<u32>,
    /// The constant whose bit `n` says that no member has the code `n`.
    pub skip: Option<usize>,
    /// The same as `count`, with the skipped members included.
    pub room: Option<Formula>,
    /// A read of a fused-off member gives a wrong count, and not 0.
    pub misreads_absent: bool,
    /// Further bits of the steering value, for the blocks of this very scope.
    pub with: u32,
    /// The steering bits of each part of a member.
    pub parts: Vec<u32>,
}

/// One set of registers of a block. A block has several where its addresses differ by chip.
#[derive(Clone, Debug, PartialEq)]
pub struct Bank {
    pub block: String,
    /// The constant and the value under which the bank applies. `None` for the block's own bank.
    pub when: Option<(usize, u64)>,
    /// `None` for a single instance, which needs no steering.
    pub scope: Option<usize>,
    /// The one pipe through which it is configured. `None` stands for all that there are.
    pub pipe: Option<usize>,
    /// The driver gives the readings, and there are no slots.
    pub supplied: bool,
    pub zero_results: bool,
    pub slots: Vec<Slot>,
    pub phases: Phases,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Slot {
    /// The register that gets the event's id.
    pub select: u32,
    /// Further registers that get the same value.
    pub also_select: Vec<u32>,
    pub event_field: Field,
    /// The greatest id that it can count, where that is less than the field holds.
    pub max_id: Option<u32>,
    /// Further bits of the select value.
    pub with: u32,
    /// A register that has to be 0 while the slot counts.
    pub zero: Option<u32>,
    /// The write that makes shared result registers show this slot.
    pub before_read: Option<Write>,
    pub low: u32,
    pub high: Option<u32>,
    pub result_bits: u8,
}
