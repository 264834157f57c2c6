//! An exhaustive search that packs sets of items into a number of passes, or proves that it cannot.

use alloc::vec;
use alloc::vec::Vec;

use super::board::{Board, Change};
use crate::plan::order::Order;

/// More sets than these are not tried, which also bounds the depth of the recursion.
const MAX_SETS: usize = 512;

/// Items that go whole into one pass.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Set {
    pub items: Vec<usize>,
    pub tie: Option<Tie>,
}

/// The sets that have the same tie are together in at most `spread` passes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tie {
    pub job: usize,
    pub spread: usize,
}

pub enum Packing {
    /// The pass of each set.
    Found(Vec<usize>),
    Impossible,
    OutOfSteps,
}

/// The board's contents are lost.
pub fn pack(board: &mut Board, sets: &[Set], passes: usize, steps: u64) -> Packing {
    if sets.len() > MAX_SETS {
        return Packing::OutOfSteps;
    }
    board.reset(passes);
    let load = board.model.load(sets.iter().flat_map(|set| &set.items).copied());
    let room = |(&capacity, &load)| i64::from(capacity) * passes as i64 - i64::from(load);
    let mut packer = Packer {
        spare: board.capacity.iter().zip(&load).map(room).collect(),
        copies: vec![0; board.model.token_count],
        pass_of: vec![None; sets.len()],
        last_step: board.steps.saturating_add(steps),
        board,
        sets,
    };
    match packer.complete(0) {
        Some(true) => Packing::Found(packer.pass_of.into_iter().flatten().collect()),
        Some(false) => Packing::Impossible,
        None => Packing::OutOfSteps,
    }
}

struct Packer<'a, 'm> {
    board: &'a mut Board<'m>,
    sets: &'a [Set],
    pass_of: Vec<Option<usize>>,
    /// What is left of each resource for tokens that are in more than one pass.
    spare: Vec<i64>,
    copies: Vec<u32>,
    last_step: u64,
}

impl Packer<'_, '_> {
    /// Whether the sets that are left can be placed; `None` where the steps ran out.
    fn complete(&mut self, opened: usize) -> Option<bool> {
        if self.board.steps > self.last_step {
            return None;
        }
        if self.spare.iter().any(|&spare| spare < 0) {
            return Some(false);
        }
        // Empty passes are alike, so only one is tried.
        let candidates = self.board.passes().min(opened + 1);
        let Some((set, passes)) = self.most_constrained(candidates) else { return Some(true) };
        for pass in passes {
            let mark = self.board.mark();
            self.board.add_all(pass, &self.sets[set].items);
            self.count_copies(mark, true);
            self.pass_of[set] = Some(pass);
            if self.complete(opened.max(pass + 1))? {
                return Some(true);
            }
            self.count_copies(mark, false);
            self.board.undo(mark);
        }
        self.pass_of[set] = None;
        Some(false)
    }

    /// The unplaced set with the fewest passes to choose from, and those, the cheapest first.
    fn most_constrained(&mut self, candidates: usize) -> Option<(usize, Vec<usize>)> {
        let (mut chosen, mut fewest, mut options) = (None, Vec::new(), Vec::new());
        for (set, Set { items, tie }) in self.sets.iter().enumerate() {
            if self.pass_of[set].is_some() {
                continue;
            }
            options.clear();
            let tied = tie.map_or(Vec::new(), |tie| self.passes_of(tie));
            let may_spread = tie.is_none_or(|tie| tied.len() < tie.spread);
            for pass in (0..candidates).filter(|pass| may_spread || tied.contains(pass)) {
                let mark = self.board.mark();
                if self.board.add_all(pass, items) {
                    match self.board.changes_since(mark).len() {
                        // A pass that has the whole set already is as good as any other.
                        0 if tie.is_none() || tied.contains(&pass) => {
                            return Some((set, vec![pass]));
                        }
                        changes => options.push((changes, pass)),
                    }
                    self.board.undo(mark);
                }
            }
            if chosen.is_none() || options.len() < fewest.len() {
                chosen = Some(set);
                core::mem::swap(&mut fewest, &mut options);
                if fewest.is_empty() {
                    break;
                }
            }
        }
        fewest.order();
        Some((chosen?, fewest.into_iter().map(|(_, pass)| pass).collect()))
    }

    fn passes_of(&mut self, tie: Tie) -> Vec<usize> {
        self.board.steps += self.sets.len() as u64 / 8;
        let tied = self.sets.iter().zip(&self.pass_of).filter(|(set, _)| set.tie == Some(tie));
        let mut passes: Vec<_> = tied.filter_map(|(_, &pass)| pass).collect();
        passes.order();
        passes.dedup();
        passes
    }

    fn count_copies(&mut self, mark: usize, added: bool) {
        for &change in self.board.changes_since(mark) {
            let Change::Token { token, .. } = change else { continue };
            let copies = &mut self.copies[token.id as usize];
            let others = if added { *copies } else { *copies - 1 };
            *copies = others + u32::from(added);
            if others > 0 {
                let weight = i64::from(token.weight);
                self.spare[token.resource as usize] += if added { -weight } else { weight };
            }
        }
    }
}
