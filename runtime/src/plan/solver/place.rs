//! Puts one job where it takes the least of what is scarce.

use alloc::vec::Vec;

use super::board::{Board, Change};
use super::jobs::Job;
use super::model::{ANY_STAGE, Token};
use super::random::Random;
use crate::plan::order::Order;

/// The price of a whole pass's worth of the scarcest resource.
const FULL_PRICE: u64 = 1 << 24;

/// What it costs to tie a pass to a stage.
const STAGE_PRICE: u64 = FULL_PRICE / 2;

pub struct Placer<'a> {
    pub board: Board<'a>,
    pub random: Random,
    /// The price of a unit of each resource.
    prices: Vec<u64>,
    /// Of a job being split: the places of the items that have no pass yet, and its passes so far.
    left: Vec<usize>,
    chosen: Vec<usize>,
}

impl<'a> Placer<'a> {
    pub fn new(board: Board<'a>, jobs: &[Job]) -> Self {
        let load = board.model.load(jobs.iter().flat_map(|job| job.items.iter().copied()));
        let capacity = |resource: usize| u64::from(board.capacity[resource].max(1));
        let pressure = |resource: usize| u64::from(load[resource]) * 256 / capacity(resource);
        let highest = (0..load.len()).map(pressure).fold(1, u64::max);
        let price = |it| (FULL_PRICE * pressure(it) / highest / capacity(it)).max(1);
        let prices = (0..load.len()).map(price).collect();
        Self { board, random: Random::new(), prices, left: Vec::new(), chosen: Vec::new() }
    }

    fn price(&self, token: Token) -> u64 {
        self.prices[token.resource as usize] * u64::from(token.weight)
    }

    /// What an item costs in a pass that has none of it.
    pub fn value(&self, item: usize) -> u64 {
        self.board.model.items[item].tokens.iter().map(|&token| self.price(token)).sum()
    }

    fn cost_since(&self, mark: usize) -> u64 {
        let cost = |&change| match change {
            Change::Token { token, .. } => self.price(token),
            Change::Stage { .. } => STAGE_PRICE,
        };
        self.board.changes_since(mark).iter().map(cost).sum()
    }

    /// Adds the job to the passes that there are, and notes the pass of each item. Where it finds
    /// no room, the board stays as it was.
    pub fn place(&mut self, job: &Job, at: &mut [usize]) -> bool {
        if job.spread > 1 {
            return self.place_split(job, at);
        }
        let passes = self.board.passes();
        let start = self.random.below(passes);
        self.place_whole(&job.items, (start..passes).chain(0..start))
            .map(|pass| at.fill(pass))
            .is_some()
    }

    /// Adds the items to the first of the cheapest of these passes.
    pub fn place_whole(
        &mut self,
        items: &[usize],
        passes: impl Iterator<Item = usize>,
    ) -> Option<usize> {
        let (mark, mut best) = (self.board.mark(), None);
        for pass in passes {
            if self.board.add_all(pass, items) {
                let cost = self.cost_since(mark);
                if cost == 0 {
                    return Some(pass);
                }
                self.board.undo(mark);
                if best.is_none_or(|(least, _)| cost < least) {
                    best = Some((cost, pass));
                }
            }
        }
        best.map(|(_, pass)| pass).filter(|&pass| self.board.add_all(pass, items))
    }

    /// Takes, again and again, the pass that does most for the items that are left.
    fn place_split(&mut self, job: &Job, at: &mut [usize]) -> bool {
        let mark = self.board.mark();
        self.order_items(job);
        self.chosen.clear();
        // In sixteenths: how much more an item that a pass already has is worth than one it adds.
        let thrift = 1 + self.random.below(15) as u64;
        while !self.left.is_empty() {
            let is_last = self.chosen.len() + 1 == job.spread;
            let Some(pass) = self.best_pass(job, is_last, thrift) else {
                self.board.undo(mark);
                return false;
            };
            self.chosen.push(pass);
            self.left.retain(|&position| {
                at[position] = pass;
                !self.board.add(pass, job.items[position])
            });
        }
        // An item that went into an early pass may be free in a later one.
        self.board.undo(mark);
        for (&item, at) in job.items.iter().zip(&mut *at) {
            *at = self.chosen.iter().copied().find(|&it| self.board.has(it, item)).unwrap_or(*at);
        }
        job.items.iter().zip(&*at).for_each(|(&item, &pass)| self.board.force(pass, item));
        true
    }

    /// Staged items come first, to set a pass's stage, and then those that no pass has yet.
    fn order_items(&mut self, job: &Job) {
        self.left.clear();
        self.left.extend(0..job.items.len());
        self.random.shuffle(&mut self.left);
        let board = &self.board;
        self.left.order_by_cached_key(|&position| {
            let item = job.items[position];
            let is_somewhere = (0..board.passes()).any(|pass| board.has(pass, item));
            (board.model.items[item].stage == ANY_STAGE, is_somewhere)
        });
    }

    fn best_pass(&mut self, job: &Job, must_finish: bool, thrift: u64) -> Option<usize> {
        let (mark, passes) = (self.board.mark(), self.board.passes());
        let start = self.random.below(passes);
        let mut best = None;
        for pass in (start..passes).chain(0..start) {
            let (mut gain, mut taken) = (0, 0);
            for index in 0..self.left.len() {
                let item = job.items[self.left[index]];
                if self.board.add(pass, item) {
                    (gain, taken) = (gain + self.value(item), taken + 1);
                } else if must_finish {
                    break;
                }
            }
            let score = (16 * gain) as i64 - (thrift * self.cost_since(mark)) as i64;
            self.board.undo(mark);
            let enough = if must_finish { self.left.len() } else { 1 };
            if taken >= enough && best.is_none_or(|(most, _)| score > most) {
                best = Some((score, pass));
            }
        }
        best.map(|(_, pass)| pass)
    }
}
