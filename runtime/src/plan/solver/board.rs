//! Passes as they fill up, with a way to take additions back.

use alloc::vec::Vec;

use super::model::{ANY_STAGE, Item, Model, Token};

#[derive(Clone, Copy)]
pub enum Change {
    Token { pass: usize, token: Token },
    Stage { pass: usize },
}

pub struct Board<'a> {
    pub model: &'a Model,
    pub capacity: &'a [u32],
    /// Tries of an item in a pass: the measure of work that bounds every search.
    pub steps: u64,
    words: usize,
    /// For each pass, a bit per token.
    held: Vec<u64>,
    /// For each pass, the use of each resource.
    used: Vec<u32>,
    stages: Vec<u8>,
    trail: Vec<Change>,
}

impl<'a> Board<'a> {
    pub fn new(model: &'a Model, capacity: &'a [u32]) -> Self {
        let (held, used, stages, trail) = Default::default();
        let words = model.token_count.div_ceil(64);
        Self { model, capacity, steps: 0, words, held, used, stages, trail }
    }

    pub fn passes(&self) -> usize {
        self.stages.len()
    }

    /// Starts again, with this many empty passes.
    pub fn reset(&mut self, passes: usize) {
        self.held.clear();
        self.used.clear();
        self.stages.clear();
        self.trail.clear();
        self.resize(passes);
        self.steps += (self.held.len() + self.used.len()) as u64 / 32;
    }

    /// Adds a pass with these items, whether or not they fit.
    pub fn open(&mut self, items: &[usize]) -> usize {
        let pass = self.passes();
        self.resize(pass + 1);
        items.iter().for_each(|&item| self.force(pass, item));
        pass
    }

    fn resize(&mut self, passes: usize) {
        self.held.resize(passes * self.words, 0);
        self.used.resize(passes * self.capacity.len(), 0);
        self.stages.resize(passes, ANY_STAGE);
    }

    #[inline]
    pub fn holds(&self, pass: usize, token: Token) -> bool {
        self.held[pass * self.words + token.id as usize / 64] >> (token.id % 64) & 1 == 1
    }

    #[inline]
    pub fn has(&self, pass: usize, item: usize) -> bool {
        self.model.items[item].tokens.iter().all(|&token| self.holds(pass, token))
    }

    #[inline]
    pub fn used(&self, pass: usize, resource: usize) -> u32 {
        self.used[pass * self.capacity.len() + resource]
    }

    #[inline]
    pub fn allows(&self, pass: usize, stage: u8) -> bool {
        stage == ANY_STAGE || self.stages[pass] == stage || self.stages[pass] == ANY_STAGE
    }

    /// Adds the item if it fits, and else changes nothing.
    #[inline]
    pub fn add(&mut self, pass: usize, item: usize) -> bool {
        self.steps += 1;
        let (item, mark) = (&self.model.items[item], self.mark());
        if !self.allows(pass, item.stage) {
            return false;
        }
        for &token in &item.tokens {
            if !self.holds(pass, token) {
                let resource = token.resource as usize;
                if self.used(pass, resource) + token.weight > self.capacity[resource] {
                    self.undo(mark);
                    return false;
                }
                self.take(pass, token);
            }
        }
        self.take_stage(pass, item);
        true
    }

    /// Adds all of the items if they fit, and else changes nothing.
    #[inline]
    pub fn add_all(&mut self, pass: usize, items: &[usize]) -> bool {
        let mark = self.mark();
        let fits = items.iter().all(|&item| self.add(pass, item));
        if !fits {
            self.undo(mark);
        }
        fits
    }

    /// Adds the item whether or not it fits.
    #[inline]
    pub fn force(&mut self, pass: usize, item: usize) {
        self.steps += 1;
        let item = &self.model.items[item];
        for &token in &item.tokens {
            if !self.holds(pass, token) {
                self.take(pass, token);
            }
        }
        self.take_stage(pass, item);
    }

    /// Puts the items in the first pass that has room for them, or else in a new one.
    pub fn first_fit(&mut self, items: &[usize]) -> usize {
        (0..self.passes())
            .find(|&pass| self.add_all(pass, items))
            .unwrap_or_else(|| self.open(items))
    }

    #[inline]
    fn take(&mut self, pass: usize, token: Token) {
        self.held[pass * self.words + token.id as usize / 64] |= 1 << (token.id % 64);
        self.used[pass * self.capacity.len() + token.resource as usize] += token.weight;
        self.trail.push(Change::Token { pass, token });
    }

    #[inline]
    fn take_stage(&mut self, pass: usize, item: &Item) {
        if item.stage != ANY_STAGE && self.stages[pass] == ANY_STAGE {
            self.stages[pass] = item.stage;
            self.trail.push(Change::Stage { pass });
        }
    }

    #[inline]
    pub fn mark(&self) -> usize {
        self.trail.len()
    }

    #[inline]
    pub fn changes_since(&self, mark: usize) -> &[Change] {
        &self.trail[mark..]
    }

    #[inline]
    pub fn undo(&mut self, mark: usize) {
        for &change in &self.trail[mark..] {
            match change {
                Change::Token { pass, token } => {
                    self.held[pass * self.words + token.id as usize / 64] &=
                        !(1 << (token.id % 64));
                    self.used[pass * self.capacity.len() + token.resource as usize] -= token.weight;
                }
                Change::Stage { pass } => self.stages[pass] = ANY_STAGE,
            }
        }
        self.trail.truncate(mark);
    }
}
