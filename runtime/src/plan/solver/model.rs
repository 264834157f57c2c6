//! The rules of a pass, reduced to one: tokens that take up a share of a resource.
//!
//! A slot, a staged event id and a run of instances under the cap are all tokens. A pass pays for a
//! token once, however many counters use it.

use alloc::vec::Vec;

use crate::Event;
use crate::plan::order::Order;

/// The stage of an item that goes with every stage, and of a pass that has only such items.
pub const ANY_STAGE: u8 = 0;

#[derive(Clone, Copy, PartialEq)]
pub enum Resource {
    /// The slots of a block, which its stage filters share.
    Slots,
    StagedIds,
    Cap,
    /// The one form of an event that a pass may have, where modes are kept apart.
    Form,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Token {
    pub id: u32,
    pub resource: u32,
    pub weight: u32,
}

/// An event on some instances: the least that can be put in a pass.
pub struct Item {
    pub event: Event,
    pub group: usize,
    /// An isolated block has the stage `all` here, since that is the only one that it goes with.
    pub stage: u8,
    /// Sorted.
    pub tokens: Vec<Token>,
    /// The requests that read it.
    pub readers: Vec<usize>,
}

impl Item {
    /// Whether a pass that has this item has all that the other needs.
    pub fn covers(&self, other: &Self) -> bool {
        self.group == other.group && other.tokens.iter().all(|token| self.tokens.contains(token))
    }

    pub fn uses(&self, resource: usize) -> bool {
        self.tokens.iter().any(|token| token.resource as usize == resource)
    }
}

#[derive(Default)]
pub struct Model {
    pub items: Vec<Item>,
    pub resources: Vec<Resource>,
    /// What a pass has of each resource. The cap's is unlimited here: see [`Self::capped`].
    pub capacity: Vec<u32>,
    pub token_count: usize,
    /// The names of the stages after [`ANY_STAGE`].
    pub stages: Vec<&'static str>,
    /// Whether some pass that the hardware allows is over capacity here. A bound may then count
    /// tokens, but not try packings.
    pub is_cautious: bool,
}

impl Model {
    pub fn cap_resource(&self) -> Option<usize> {
        self.resources.iter().position(|&resource| resource == Resource::Cap)
    }

    pub fn add_resource(&mut self, resource: Resource, capacity: u32) -> u32 {
        self.resources.push(resource);
        self.capacity.push(capacity);
        self.resources.len() as u32 - 1
    }

    pub fn add_token(&mut self, resource: u32, weight: u32) -> Token {
        self.token_count += 1;
        Token { id: self.token_count as u32 - 1, resource, weight }
    }

    /// The capacities under a cap.
    pub fn capped(&self, cap: u32) -> Vec<u32> {
        let limit = |(&resource, &capacity)| if resource == Resource::Cap { cap } else { capacity };
        self.resources.iter().zip(&self.capacity).map(limit).collect()
    }

    pub fn stage_name(&self, stage: u8) -> Option<&'static str> {
        self.stages.get(usize::from(stage).checked_sub(1)?).copied()
    }

    /// The distinct tokens of these items, sorted.
    pub fn tokens_of(&self, items: impl IntoIterator<Item = usize>) -> Vec<Token> {
        let mut tokens = Vec::new();
        items.into_iter().for_each(|item| tokens.extend_from_slice(&self.items[item].tokens));
        tokens.order_by_key(|token| token.id);
        tokens.dedup();
        tokens
    }

    /// What these items take of each resource, if each is counted once.
    pub fn load(&self, items: impl IntoIterator<Item = usize>) -> Vec<u32> {
        let mut load = alloc::vec![0; self.resources.len()];
        for token in self.tokens_of(items) {
            load[token.resource as usize] += token.weight;
        }
        load
    }
}
