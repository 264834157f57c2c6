//! The key `registers`.

use gpu_counters::__private::registers::{Cue, Timestamp};
use schemars::JsonSchema;
use serde::Deserialize;

use super::value::{Either, Formula, List, Map, Word};
use crate::diagnostic::{Spanned, Text};

/// `[offset, value]`.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(transparent)]
pub(crate) struct Write(#[schemars(length(equal = 2))] pub Vec<Spanned<u32>>);

pub(crate) type Writes = Option<Vec<Write>>;

/// Writes, and between them the words for what else a pass's commands do.
pub(crate) type Steps = Option<Vec<Either<Word<Cue>, Write>>>;

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Registers {
    /// The register that picks an instance.
    pub steering: Option<Steering>,
    /// The registers that get the mask of the pass's stage.
    pub stage_registers: Option<Vec<Spanned<u32>>>,
    /// Stage to mask, `all` included.
    pub stage_masks: Option<Map<Spanned<u32>>>,
    /// `[offset, bits]` to keep set during a pass. The other bits stay.
    pub hold: Writes,
    /// Writes before the events are selected.
    pub setup: Writes,
    /// Writes and cues that start counting.
    pub start: Steps,
    /// Writes and cues that sample the counters.
    pub stop: Steps,
    /// Writes after the results are read.
    pub finish: Writes,
    /// The name of the packet format that the GPUs take, by which an encoder knows them.
    pub command_format: Option<Text>,
    /// The constant for the ticks per second of the timer that gives timestamps.
    pub timer_frequency: Option<Text>,
    /// `BLOCK.EVENT` of a supplied block, to what it takes of a pass's timestamps.
    pub timestamps: Option<Map<Word<Timestamp>>>,
    /// The pipes through which blocks are configured, where an offset can mean another register on each.
    pub pipes: Option<Vec<Text>>,
    /// `true` where nothing resets or stops the counts, so that a reading is the difference of two reads.
    pub free_running: Option<Spanned<bool>>,
    /// The levels of the chip.
    pub scopes: Map<Scope>,
    /// The registers of each block.
    pub blocks: Map<BlockRegisters>,
    /// What to drop of the inherited facts.
    pub remove: RemoveRegisters,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Steering {
    /// In bytes.
    pub offset: Spanned<u32>,
    /// The value that picks all instances.
    pub broadcast: Spanned<u32>,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Scope {
    /// Members in each member of `within`: a number or a topology formula.
    pub count: Option<Formula>,
    /// A topology formula for the fewest members that the whole chip can have.
    pub at_least: Option<Formula>,
    /// The scope around it.
    pub within: Option<Text>,
    /// The lowest bit of its field in the steering register.
    pub shift: Option<Spanned<u8>>,
    /// The width of that field.
    pub bits: Option<Spanned<u8>>,
    /// The field's value for each member, where that is not 0, 1, 2 and so on.
    pub codes: Option<Vec<Spanned<u32>>>,
    /// A constant whose bit `n` says that no member has the code `n`.
    pub skip: Option<Text>,
    /// A topology formula for `count` with the skipped members included.
    pub room: Option<Formula>,
    /// `true` where a read of a fused-off member gives a wrong count, and not 0.
    pub misreads_absent: Option<Spanned<bool>>,
    /// Further bits of the steering value, for the blocks of this very scope.
    pub with: Option<Spanned<u32>>,
    /// Steering bits of the parts of a member. A write to one member is repeated for each.
    pub parts: Option<Vec<Spanned<u32>>>,
    /// `true` for a scope gained after a release: an overlay's own of this name stays apart from it.
    pub added: Option<Spanned<bool>>,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct BlockRegisters {
    /// The driver gives its readings, and it has no registers.
    pub supplied: Option<Spanned<bool>>,
    /// Where its instances are.
    pub scope: Option<Text>,
    /// The one of `pipes` through which it is configured; all of them unless stated.
    pub pipe: Option<Text>,
    /// The registers of each slot.
    pub slots: Option<Vec<Slot>>,
    /// The lowest bit of the event's id; 0 unless stated.
    pub event_shift: Option<Spanned<u8>>,
    /// The width of the event's id; as much as there is room for unless stated.
    pub event_bits: Option<Spanned<u8>>,
    /// Further bits of the select value.
    pub with: Option<Spanned<u32>>,
    /// The width of a count; all of its registers unless stated.
    pub result_bits: Option<Spanned<u8>>,
    /// The result registers have to be written with 0 first.
    pub zero_results: Option<Spanned<bool>>,
    /// Writes before its events are selected.
    pub setup: Writes,
    /// Writes that start it.
    pub start: Writes,
    /// Writes that stop it.
    pub stop: Writes,
    /// Writes after the results are read.
    pub finish: Writes,
    /// For chips with other addresses. The first that applies stands.
    pub alternatives: Option<Vec<Alternative>>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Alternative {
    /// One constant, and the value that it has on these chips.
    pub when: Map<Spanned<u64>>,
    /// In place of the block's.
    pub slots: Option<Vec<Slot>>,
    /// In place of the block's.
    pub setup: Writes,
    /// In place of the block's.
    pub start: Writes,
    /// In place of the block's.
    pub stop: Writes,
    /// In place of the block's.
    pub finish: Writes,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Slot {
    /// The register that gets the event's id.
    pub select: Spanned<u32>,
    /// Further registers that get the same value.
    pub also_select: Option<Vec<Spanned<u32>>>,
    /// A register that has to be 0 with it.
    pub zero: Option<Spanned<u32>>,
    /// The register with the low 32 bits of the count.
    pub low: Spanned<u32>,
    /// The register with its high bits.
    pub high: Option<Spanned<u32>>,
    /// The greatest id that it can count, where that is less than the field holds.
    pub max_id: Option<Spanned<u32>>,
    /// The write that makes shared result registers show this slot.
    pub before_read: Option<Write>,
    /// In place of the block's.
    pub event_shift: Option<Spanned<u8>>,
    /// In place of the block's.
    pub event_bits: Option<Spanned<u8>>,
    /// In place of the block's.
    pub with: Option<Spanned<u32>>,
    /// In place of the block's.
    pub result_bits: Option<Spanned<u8>>,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct RemoveRegisters {
    pub scopes: List<Text>,
    pub blocks: List<Text>,
}
