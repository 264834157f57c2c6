//! The full list of a generation's events, which a driver gets only if it asks.

use super::block::Block;
use super::registers::Registers;

#[derive(PartialEq)]
pub struct FullList {
    /// The generation's blocks, and then those that only the list has.
    pub blocks: Vec<Block>,
    /// The listed events of each of `blocks`, declared ones included. A stage filter has none.
    pub events: Vec<Vec<ListedEvent>>,
    /// The register facts of all of `blocks`.
    pub registers: Option<Registers>,
}

/// An id is [`ABSENT`](super::ABSENT) where the variant lacks the event.
#[derive(Clone, Debug, PartialEq)]
pub struct ListedEvent {
    pub name: String,
    pub id: u32,
    /// Each entry is a variant on which the event has another id, and that id.
    pub variant_ids: Vec<(usize, u32)>,
}
