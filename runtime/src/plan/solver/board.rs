//! The passes while they are being filled, with a journal that can take additions back.

use alloc::vec::Vec;

use super::problem::{ANY_STAGE, Item, Problem, Token};

/// One line of the journal.
#[derive(Clone, Copy)]
pub enum Change {
    AddedToken { pass: usize, token: Token },
    FixedStage { pass: usize },
}

pub struct Board<'a> {
    pub problem: &'a Problem,
    /// How much of each resource a pass has.
    pub capacity: &'a [u32],
    /// The work done so far. Trying one item in one pass is a step. Searches stop by steps and not
    /// by time, so that their results do not depend on the machine.
    pub steps: u64,
    words_per_pass: usize,
    /// For each pass, one bit for each token of the problem.
    token_bits: Vec<u64>,
    /// For each pass, the amount that is used of each resource.
    usage: Vec<u32>,
    /// The stage of each pass.
    stages: Vec<u8>,
    journal: Vec<Change>,
}

impl<'a> Board<'a> {
    /// Creates a board without passes.
    pub fn new(problem: &'a Problem, capacity: &'a [u32]) -> Self {
        Self {
            problem,
            capacity,
            steps: 0,
            words_per_pass: problem.token_count.div_ceil(64),
            token_bits: Vec::new(),
            usage: Vec::new(),
            stages: Vec::new(),
            journal: Vec::new(),
        }
    }

    pub fn passes(&self) -> usize {
        self.stages.len()
    }

    /// Starts again with this many empty passes.
    pub fn reset(&mut self, passes: usize) {
        self.token_bits.clear();
        self.usage.clear();
        self.stages.clear();
        self.journal.clear();
        self.resize(passes);
        // Clearing a large board takes time too, so it counts as steps.
        self.steps += (self.token_bits.len() + self.usage.len()) as u64 / 32;
    }

    /// Adds a pass with these items, whether or not they fit, and returns its number.
    pub fn open_pass(&mut self, items: &[usize]) -> usize {
        let pass = self.passes();
        self.resize(pass + 1);
        for &item in items {
            self.force_add(pass, item);
        }
        pass
    }

    fn resize(&mut self, passes: usize) {
        self.token_bits.resize(passes * self.words_per_pass, 0);
        self.usage.resize(passes * self.capacity.len(), 0);
        self.stages.resize(passes, ANY_STAGE);
    }

    /// Returns the index in `token_bits` and the mask of the token's bit in that pass.
    #[inline]
    fn bit_of(&self, pass: usize, token: Token) -> (usize, u64) {
        (pass * self.words_per_pass + token.id as usize / 64, 1 << (token.id % 64))
    }

    #[inline]
    fn has_token(&self, pass: usize, token: Token) -> bool {
        let (word, mask) = self.bit_of(pass, token);
        self.token_bits[word] & mask != 0
    }

    #[inline]
    pub fn has_item(&self, pass: usize, item: usize) -> bool {
        self.problem.items[item].tokens.iter().all(|&token| self.has_token(pass, token))
    }

    pub fn is_in_any_pass(&self, item: usize) -> bool {
        (0..self.passes()).any(|pass| self.has_item(pass, item))
    }

    /// Returns how much of the resource the pass uses.
    #[inline]
    pub fn used(&self, pass: usize, resource: usize) -> u32 {
        self.usage[pass * self.capacity.len() + resource]
    }

    #[inline]
    fn allows_stage(&self, pass: usize, stage: u8) -> bool {
        stage == ANY_STAGE || self.stages[pass] == stage || self.stages[pass] == ANY_STAGE
    }

    /// Adds the item if it fits. Otherwise returns false and changes nothing.
    #[inline]
    pub fn try_add(&mut self, pass: usize, item: usize) -> bool {
        self.steps += 1;
        let item = &self.problem.items[item];
        if !self.allows_stage(pass, item.stage) {
            return false;
        }
        let checkpoint = self.checkpoint();
        for &token in &item.tokens {
            if self.has_token(pass, token) {
                continue;
            }
            let resource = token.resource as usize;
            if self.used(pass, resource) + token.weight > self.capacity[resource] {
                self.roll_back(checkpoint);
                return false;
            }
            self.add_token(pass, token);
        }
        self.fix_stage(pass, item);
        true
    }

    /// Adds the items if they all fit. Otherwise returns false and changes nothing.
    #[inline]
    pub fn try_add_all(&mut self, pass: usize, items: &[usize]) -> bool {
        let checkpoint = self.checkpoint();
        let all_fit = items.iter().all(|&item| self.try_add(pass, item));
        if !all_fit {
            self.roll_back(checkpoint);
        }
        all_fit
    }

    /// Adds the item whether or not it fits.
    #[inline]
    pub fn force_add(&mut self, pass: usize, item: usize) {
        self.steps += 1;
        let item = &self.problem.items[item];
        for &token in &item.tokens {
            if !self.has_token(pass, token) {
                self.add_token(pass, token);
            }
        }
        self.fix_stage(pass, item);
    }

    /// Adds the item to the first pass that has room, or else to a new pass. Returns that pass.
    pub fn first_fit(&mut self, item: usize) -> usize {
        let with_room = (0..self.passes()).find(|&pass| self.try_add(pass, item));
        with_room.unwrap_or_else(|| self.open_pass(&[item]))
    }

    #[inline]
    fn add_token(&mut self, pass: usize, token: Token) {
        let (word, mask) = self.bit_of(pass, token);
        self.token_bits[word] |= mask;
        self.usage[pass * self.capacity.len() + token.resource as usize] += token.weight;
        self.journal.push(Change::AddedToken { pass, token });
    }

    /// Gives the pass the stage of the item, if it is the first item there that has a stage.
    #[inline]
    fn fix_stage(&mut self, pass: usize, item: &Item) {
        if item.stage != ANY_STAGE && self.stages[pass] == ANY_STAGE {
            self.stages[pass] = item.stage;
            self.journal.push(Change::FixedStage { pass });
        }
    }

    /// Returns a mark of the present state, for [`Self::roll_back`] and [`Self::changes_since`].
    #[inline]
    pub fn checkpoint(&self) -> usize {
        self.journal.len()
    }

    #[inline]
    pub fn changes_since(&self, checkpoint: usize) -> &[Change] {
        &self.journal[checkpoint..]
    }

    /// Takes back every addition since the checkpoint. Passes that were opened stay open.
    #[inline]
    pub fn roll_back(&mut self, checkpoint: usize) {
        for &change in &self.journal[checkpoint..] {
            match change {
                Change::AddedToken { pass, token } => {
                    let (word, mask) = self.bit_of(pass, token);
                    self.token_bits[word] &= !mask;
                    let usage_index = pass * self.capacity.len() + token.resource as usize;
                    self.usage[usage_index] -= token.weight;
                }
                Change::FixedStage { pass } => self.stages[pass] = ANY_STAGE,
            }
        }
        self.journal.truncate(checkpoint);
    }
}
