//! Puts one job into the passes where it takes the least of the scarce resources.

use alloc::vec::Vec;

use super::board::{Board, Change};
use super::job::Job;
use super::problem::{ANY_STAGE, Token};
use super::random::Random;
use crate::plan::order::Order;

/// The price of all that one pass has of the scarcest resource. Other prices are relative to it.
const FULL_PRICE: u64 = 1 << 24;

/// The price of fixing a pass's stage, which shuts out the items of all other stages.
const STAGE_PRICE: u64 = FULL_PRICE / 2;

/// The number of passes that a resource's load fills is kept as a multiple of 1 / this.
const PRESSURE_SCALE: u64 = 256;

/// The weight of what a pass gains in its score. The weight of its cost is lower, and random.
const GAIN_WEIGHT: u64 = 16;

pub struct Placer<'a> {
    pub board: Board<'a>,
    pub random: Random,
    /// The price of one unit of each resource.
    unit_prices: Vec<u64>,
    /// While a job is being split: the positions of its items that have no pass yet.
    unplaced: Vec<usize>,
    /// While a job is being split: the passes that it uses so far.
    chosen_passes: Vec<usize>,
}

impl<'a> Placer<'a> {
    /// Prices each resource by how many passes these items would fill with it.
    pub fn new(board: Board<'a>, items: &[usize]) -> Self {
        let load = board.problem.load(items);
        let capacity = |resource: usize| u64::from(board.capacity[resource].max(1));
        let pressure = |resource| u64::from(load[resource]) * PRESSURE_SCALE / capacity(resource);
        let highest_pressure = (0..load.len()).map(pressure).fold(1, u64::max);
        let unit_price = |resource| {
            let price_of_pass = FULL_PRICE * pressure(resource) / highest_pressure;
            (price_of_pass / capacity(resource)).max(1)
        };
        Self {
            unit_prices: (0..load.len()).map(unit_price).collect(),
            board,
            random: Random::default(),
            unplaced: Vec::new(),
            chosen_passes: Vec::new(),
        }
    }

    fn token_price(&self, token: Token) -> u64 {
        self.unit_prices[token.resource as usize] * u64::from(token.weight)
    }

    /// Returns the price of an item in a pass that has none of its tokens.
    pub fn item_price(&self, item: usize) -> u64 {
        self.board.problem.items[item].tokens.iter().map(|&token| self.token_price(token)).sum()
    }

    fn cost_since(&self, checkpoint: usize) -> u64 {
        let price = |&change| match change {
            Change::AddedToken { token, .. } => self.token_price(token),
            Change::FixedStage { .. } => STAGE_PRICE,
        };
        self.board.changes_since(checkpoint).iter().map(price).sum()
    }

    /// Adds the job to the existing passes, and writes the pass of each of its items. If it finds
    /// no room, it returns false and leaves the board as it was, but not `pass_of_item`.
    pub fn try_place(&mut self, job: &Job, pass_of_item: &mut [usize]) -> bool {
        if job.spread > 1 {
            return self.try_place_split(job, pass_of_item);
        }
        let candidates = self.random.rotation(self.board.passes());
        let Some(pass) = self.place_in_cheapest(&job.items, candidates) else { return false };
        pass_of_item.fill(pass);
        true
    }

    /// Adds all the items to the candidate where they cost least, and returns that pass. Of equally
    /// cheap passes it takes the first.
    pub fn place_in_cheapest(
        &mut self,
        items: &[usize],
        candidates: impl Iterator<Item = usize>,
    ) -> Option<usize> {
        let checkpoint = self.board.checkpoint();
        let mut cheapest = None;
        for pass in candidates {
            if !self.board.try_add_all(pass, items) {
                continue;
            }
            let cost = self.cost_since(checkpoint);
            if cost == 0 {
                return Some(pass);
            }
            self.board.roll_back(checkpoint);
            if cheapest.is_none_or(|(lowest_cost, _)| cost < lowest_cost) {
                cheapest = Some((cost, pass));
            }
        }
        let (_, pass) = cheapest?;
        self.board.try_add_all(pass, items).then_some(pass)
    }

    /// Splits the job afresh, by repeatedly taking the pass that does most for its unplaced items.
    fn try_place_split(&mut self, job: &Job, pass_of_item: &mut [usize]) -> bool {
        let checkpoint = self.board.checkpoint();
        self.queue_items(job);
        self.chosen_passes.clear();
        // A high weight favours passes that have the items already, and a low one favours passes
        // with much room. Varying it lets the search try different splits.
        let cost_weight = 1 + self.random.below(GAIN_WEIGHT as usize - 1) as u64;
        while !self.unplaced.is_empty() {
            let is_last_pass = self.chosen_passes.len() + 1 == job.spread;
            let Some(pass) = self.best_pass(job, is_last_pass, cost_weight) else {
                self.board.roll_back(checkpoint);
                return false;
            };
            self.chosen_passes.push(pass);
            self.unplaced.retain(|&position| {
                pass_of_item[position] = pass;
                !self.board.try_add(pass, job.items[position])
            });
        }

        // An item may have been added to an early choice although a later choice had it already.
        // So start over, and read each item from a chosen pass that has it, if there is one.
        self.board.roll_back(checkpoint);
        for (position, &item) in job.items.iter().enumerate() {
            let free_pass =
                self.chosen_passes.iter().find(|&&pass| self.board.has_item(pass, item));
            if let Some(&pass) = free_pass {
                pass_of_item[position] = pass;
            }
        }
        for (&item, &pass) in job.items.iter().zip(&*pass_of_item) {
            self.board.force_add(pass, item);
        }
        true
    }

    /// Fills `unplaced` with the job's items. Staged items come first, because they decide a pass's
    /// stage. Within both kinds, items that no pass has yet come first. Ties are broken at random.
    fn queue_items(&mut self, job: &Job) {
        self.unplaced.clear();
        self.unplaced.extend(0..job.items.len());
        self.random.shuffle(&mut self.unplaced);
        self.unplaced.order_by_cached_key(|&position| {
            let item = job.items[position];
            let has_no_stage = self.board.problem.items[item].stage == ANY_STAGE;
            (has_no_stage, self.board.is_in_any_pass(item))
        });
    }

    /// Finds the pass that scores best for the unplaced items. It must take at least one of them,
    /// or all if `must_take_all` is set.
    fn best_pass(&mut self, job: &Job, must_take_all: bool, cost_weight: u64) -> Option<usize> {
        let checkpoint = self.board.checkpoint();
        let required_items = if must_take_all { self.unplaced.len() } else { 1 };
        let mut best = None;
        for pass in self.random.rotation(self.board.passes()) {
            let mut gain = 0;
            let mut taken_items = 0;
            for &position in &self.unplaced {
                let item = job.items[position];
                if self.board.try_add(pass, item) {
                    gain += self.item_price(item);
                    taken_items += 1;
                } else if must_take_all {
                    break;
                }
            }
            let cost = self.cost_since(checkpoint);
            self.board.roll_back(checkpoint);

            let score = (GAIN_WEIGHT * gain) as i64 - (cost_weight * cost) as i64;
            let is_best = best.is_none_or(|(best_score, _)| score > best_score);
            if taken_items >= required_items && is_best {
                best = Some((score, pass));
            }
        }
        best.map(|(_, pass)| pass)
    }
}
