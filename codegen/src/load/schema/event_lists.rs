//! The key `event_lists`.

use schemars::JsonSchema;
use serde::Deserialize;

use super::blocks::Block;
use super::registers::BlockRegisters;
use super::value::Map;
use crate::diagnostic::{Spanned, Text};

/// All the events of one block. A driver gets only those that formulas read, unless it asks for more.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct EventList {
    /// Start from the list that the parent generation has for this block.
    pub inherit: Option<Spanned<bool>>,
    /// The block's keys, where `blocks` does not have it.
    pub block: Option<Block>,
    /// That block's registers.
    pub registers: Option<BlockRegisters>,
    /// Names, each with the id after the last. A number sets the next id, `absent` takes the next names away, and `PREFIX_*` goes before them.
    pub events: Option<Text>,
    /// In place of `events` and `variants`: a block of the same layer whose list has the same ones.
    pub events_of: Option<Text>,
    /// For each variant, what differs there, written as `events` is.
    pub variants: Map<Text>,
}
