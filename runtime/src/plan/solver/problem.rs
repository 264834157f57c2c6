//! The packing problem: items, which consist of tokens, which use up the resources of a pass.
//!
//! A slot, a staged event id and a run of instances under the cap are all tokens, so one rule
//! covers them. A pass pays for a token once, however many of its items have that token.

use alloc::vec;
use alloc::vec::Vec;

use crate::Event;
use crate::plan::order::Order;

/// The stage of an item that can join any pass, and of a pass that has only such items.
pub const ANY_STAGE: u8 = 0;

/// What a resource stands for.
#[derive(Clone, Copy, PartialEq)]
pub enum ResourceKind {
    /// The slots of one lane of a block. The block's stage filters share them.
    Slots,
    /// The distinct event ids of all staged blocks.
    StagedIds,
    /// The hardware counters that the cap allows.
    Cap,
    /// The events of one family, of which a pass can have only one if modes are kept separate.
    Family,
}

/// A share of one resource.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Token {
    pub id: u32,
    pub resource: u32,
    /// How much of the resource it takes.
    pub weight: u32,
}

/// One event on some instances. It is the smallest thing that can be put in a pass.
pub struct Item {
    pub event: Event,
    /// The number of its pass group. Events that name no group have 0.
    pub pass_group: usize,
    /// The number of its stage. An isolated block has the stage `all`, because that is the only
    /// stage that it can share a pass with.
    pub stage: u8,
    /// Its tokens, sorted. At least one is a slot.
    pub tokens: Vec<Token>,
    /// The indices of the requests that read it.
    pub readers: Vec<usize>,
}

impl Item {
    /// Tells whether a pass that has this item can take the other one at no cost.
    pub fn covers(&self, other: &Self) -> bool {
        self.pass_group == other.pass_group
            && other.tokens.iter().all(|token| self.tokens.contains(token))
    }

    pub fn uses(&self, resource: usize) -> bool {
        self.tokens.iter().any(|token| token.resource as usize == resource)
    }
}

/// Everywhere in the solver, an item or a resource is given by its index here.
#[derive(Default)]
pub struct Problem {
    pub items: Vec<Item>,
    pub resources: Vec<ResourceKind>,
    /// How much of each resource the hardware gives a pass. The cap is unlimited here.
    pub hardware_capacity: Vec<u32>,
    /// The resource that stands for the cap, if there is a cap.
    pub cap_resource: Option<usize>,
    pub token_count: usize,
    /// The names of the stages, starting with stage 1.
    pub stage_names: Vec<&'static str>,
    /// The plain events whose tokens tie them to one mode's first slot on all lanes, although the
    /// hardware gives them a choice. If there are any, the problem forbids some valid passes.
    pub overconstrained_events: Vec<Event>,
}

impl Problem {
    pub fn add_resource(&mut self, kind: ResourceKind, capacity: u32) -> usize {
        self.resources.push(kind);
        self.hardware_capacity.push(capacity);
        self.resources.len() - 1
    }

    pub fn add_token(&mut self, resource: usize, weight: u32) -> Token {
        let id = self.token_count as u32;
        self.token_count += 1;
        Token { id, resource: resource as u32, weight }
    }

    pub fn stage_name(&self, stage: u8) -> Option<&'static str> {
        let index = usize::from(stage).checked_sub(1)?;
        self.stage_names.get(index).copied()
    }

    /// Lists the tokens of these items, sorted and distinct.
    pub fn tokens_of(&self, items: &[usize]) -> Vec<Token> {
        let mut tokens = Vec::new();
        for &item in items {
            tokens.extend_from_slice(&self.items[item].tokens);
        }
        tokens.order_by_key(|token| token.id);
        tokens.dedup();
        tokens
    }

    /// Computes how much of each resource these items would take if they shared one pass.
    pub fn load(&self, items: &[usize]) -> Vec<u32> {
        let mut load = vec![0; self.resources.len()];
        let mut counted = vec![0u64; self.token_count.div_ceil(64)];
        for token in items.iter().flat_map(|&item| &self.items[item].tokens) {
            let (word, bit) = (token.id as usize / 64, 1 << (token.id % 64));
            if counted[word] & bit == 0 {
                counted[word] |= bit;
                load[token.resource as usize] += token.weight;
            }
        }
        load
    }
}
