//! An exhaustive search that packs bundles of items into a number of passes, or proves that they
//! do not fit.

use alloc::vec;
use alloc::vec::Vec;

use super::board::{Board, Change};
use crate::plan::order::{Order, distinct};

/// The search gives up at once on more bundles than this, which also limits its recursion.
const MAX_BUNDLES: usize = 512;

/// Items that must all be in one pass.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bundle {
    pub items: Vec<usize>,
    pub tie: Option<Tie>,
}

/// Links the bundles of one job. Together they may use at most `spread` passes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tie {
    pub job: usize,
    pub spread: usize,
}

pub enum Packing {
    /// The bundles fit, and this is the pass of each.
    Found(Vec<usize>),
    /// The bundles provably do not fit.
    Impossible,
    /// The search ended before it knew.
    GaveUp,
}

/// Lists the items of all bundles, with repetitions.
pub fn items_of(bundles: &[Bundle]) -> Vec<usize> {
    let mut items = Vec::new();
    for bundle in bundles {
        items.extend_from_slice(&bundle.items);
    }
    items
}

/// Tries to pack the bundles into this many passes within this many steps. It overwrites the board.
pub fn pack(board: &mut Board, bundles: &[Bundle], passes: usize, steps: u64) -> Packing {
    if bundles.len() > MAX_BUNDLES {
        return Packing::GaveUp;
    }
    board.reset(passes);
    let load = board.problem.load(&items_of(bundles));
    let slack_of = |(&capacity, &load)| i64::from(capacity) * passes as i64 - i64::from(load);
    let mut packer = Packer {
        slack: board.capacity.iter().zip(&load).map(slack_of).collect(),
        copies: vec![0; board.problem.token_count],
        pass_of_bundle: vec![None; bundles.len()],
        last_step: board.steps.saturating_add(steps),
        board,
        bundles,
    };
    packer.place_remaining(0)
}

struct Packer<'a, 'problem> {
    board: &'a mut Board<'problem>,
    bundles: &'a [Bundle],
    pass_of_bundle: Vec<Option<usize>>,
    /// For each resource, what all passes together have beyond one copy of every token. Each
    /// further copy of a token uses some up, and a negative slack means that the packing must fail.
    slack: Vec<i64>,
    /// For each token, the number of passes that have it.
    copies: Vec<u32>,
    last_step: u64,
}

/// A pass that has room for a bundle. Options sort with the cheapest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct PassOption {
    /// How many changes the bundle would make to the pass.
    changes: usize,
    pass: usize,
}

impl Packer<'_, '_> {
    /// Places the bundles that have no pass yet, by backtracking. The first `used_passes` passes
    /// hold the bundles that are placed already.
    fn place_remaining(&mut self, used_passes: usize) -> Packing {
        if self.board.steps > self.last_step {
            return Packing::GaveUp;
        }
        if self.slack.iter().any(|&slack| slack < 0) {
            return Packing::Impossible;
        }
        // Empty passes are interchangeable, so it is enough to try one of them.
        let candidate_passes = self.board.passes().min(used_passes + 1);
        let Some((bundle, options)) = self.most_constrained_bundle(candidate_passes) else {
            return Packing::Found(self.pass_of_bundle.iter().flatten().copied().collect());
        };
        for PassOption { pass, .. } in options {
            let checkpoint = self.board.checkpoint();
            self.board.try_add_all(pass, &self.bundles[bundle].items);
            self.count_copies(checkpoint);
            self.pass_of_bundle[bundle] = Some(pass);
            match self.place_remaining(used_passes.max(pass + 1)) {
                Packing::Impossible => {}
                found_or_gave_up => return found_or_gave_up,
            }
            self.uncount_copies(checkpoint);
            self.board.roll_back(checkpoint);
        }
        self.pass_of_bundle[bundle] = None;
        Packing::Impossible
    }

    /// Picks the unplaced bundle with the fewest options, so that dead ends show early. Returns it
    /// with its sorted options, or `None` if every bundle is placed.
    fn most_constrained_bundle(&mut self, candidates: usize) -> Option<(usize, Vec<PassOption>)> {
        let mut chosen = None;
        let mut fewest_options = Vec::new();
        let mut options = Vec::new();
        for bundle in 0..self.bundles.len() {
            if self.pass_of_bundle[bundle].is_some() {
                continue;
            }
            if let Some(pass) = self.list_options(bundle, candidates, &mut options) {
                return Some((bundle, vec![PassOption { changes: 0, pass }]));
            }
            if chosen.is_none() || options.len() < fewest_options.len() {
                chosen = Some(bundle);
                core::mem::swap(&mut fewest_options, &mut options);
                if fewest_options.is_empty() {
                    break;
                }
            }
        }
        fewest_options.order();
        Some((chosen?, fewest_options))
    }

    /// Fills `options` with those of the first `candidates` passes that can take the bundle.
    ///
    /// If a pass takes the bundle at no cost, neither in tokens nor in its job's spread, no other
    /// pass can be a better choice. The function then stops and returns that pass.
    fn list_options(
        &mut self,
        bundle: usize,
        candidates: usize,
        options: &mut Vec<PassOption>,
    ) -> Option<usize> {
        let Bundle { items, tie } = &self.bundles[bundle];
        let passes_of_job = tie.map_or(Vec::new(), |tie| self.passes_of_tie(tie));
        let may_spread_further = tie.is_none_or(|tie| passes_of_job.len() < tie.spread);
        let checkpoint = self.board.checkpoint();
        options.clear();
        for pass in 0..candidates {
            let keeps_spread = tie.is_none() || passes_of_job.contains(&pass);
            if (keeps_spread || may_spread_further) && self.board.try_add_all(pass, items) {
                let changes = self.board.changes_since(checkpoint).len();
                if changes == 0 && keeps_spread {
                    return Some(pass);
                }
                options.push(PassOption { changes, pass });
                self.board.roll_back(checkpoint);
            }
        }
        None
    }

    /// Lists the passes that the placed bundles of a tie are in.
    fn passes_of_tie(&mut self, tie: Tie) -> Vec<usize> {
        // The scan takes time, so it counts as steps.
        self.board.steps += self.bundles.len() as u64 / 8;
        let mut passes = Vec::new();
        for (bundle, &pass) in self.bundles.iter().zip(&self.pass_of_bundle) {
            if bundle.tie == Some(tie) {
                passes.extend(pass);
            }
        }
        distinct(passes)
    }

    /// Updates `copies` and `slack` for the tokens that were added since the checkpoint.
    fn count_copies(&mut self, checkpoint: usize) {
        for &change in self.board.changes_since(checkpoint) {
            let Change::AddedToken { token, .. } = change else { continue };
            if self.copies[token.id as usize] > 0 {
                self.slack[token.resource as usize] -= i64::from(token.weight);
            }
            self.copies[token.id as usize] += 1;
        }
    }

    /// Reverses [`Self::count_copies`].
    fn uncount_copies(&mut self, checkpoint: usize) {
        for &change in self.board.changes_since(checkpoint) {
            let Change::AddedToken { token, .. } = change else { continue };
            self.copies[token.id as usize] -= 1;
            if self.copies[token.id as usize] > 0 {
                self.slack[token.resource as usize] += i64::from(token.weight);
            }
        }
    }
}
