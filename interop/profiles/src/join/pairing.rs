//! The one place that decides which passes are one sample.
//!
//! Only passes of the same work can be. Among those, a lane of one family is paired with a lane of
//! another if nothing else could be its match. The Nth dispatches of paired lanes are then one
//! sample, provided that the lanes are equally long. Whatever is not certain stays apart.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use foldhash::HashSet;

use super::census::Census;
use super::doubts::{Doubt, Doubts};
use super::lanes::{Clue, Lane, Lanes};
use crate::sample::Run;

/// What becomes of the passes of one lane.
#[derive(Clone, Copy, Default)]
pub struct Route {
    /// Passes of one track that have one dispatch id make a sample.
    pub track: usize,
    /// Whether the lanes of the track have different ids, which must first be made equal.
    pub is_renumbered: bool,
    pub run: Run,
    /// Whether the lane is of the family that has the most dispatches of its work. A roll-up counts
    /// those, since the other families show the same dispatches again.
    pub leads: bool,
}

pub struct Pairing {
    /// The route of each lane.
    pub routes: Vec<Route>,
    pub lane_of_strand: Vec<usize>,
    pub doubts: Doubts,
}

struct Pairer<'a> {
    lanes: &'a [Lane],
    agents_by_family: Vec<HashSet<u64>>,
    ids_disagree: bool,
    routes: Vec<Route>,
    doubts: Doubts,
}

impl Pairing {
    pub fn new(lanes: Lanes, census: &Census) -> Self {
        let alone = |(index, lane): (usize, &Lane)| Route {
            track: index,
            run: lane.run,
            ..Route::default()
        };
        let mut pairer = Pairer {
            lanes: &lanes.list,
            agents_by_family: lanes.values_by_family(Clue::Agent),
            ids_disagree: census.ids_disagree,
            routes: lanes.list.iter().enumerate().map(alone).collect(),
            doubts: Doubts::default(),
        };
        let clues = lanes.reliable_clues();
        let mut indices: Vec<_> = (0..lanes.list.len()).collect();
        indices.sort_by_key(|&index| lanes.list[index].work);
        for same_work in indices.chunk_by_mut(|&a, &b| lanes.list[a].work == lanes.list[b].work) {
            let families = pairer.choose_leaders(same_work);
            if families < lanes.family_count {
                pairer.doubt(Doubt::NotInEveryPass, same_work[0]);
            }
            pairer.look_for_repeats(same_work);
            if families > 1 {
                pairer.pair(same_work, &clues, families);
            }
        }
        let Pairer { routes, doubts, .. } = pairer;
        Self { routes, lane_of_strand: lanes.of_strand, doubts }
    }

    pub fn route(&self, strand: usize) -> Route {
        self.routes[self.lane_of_strand[strand]]
    }
}

impl Pairer<'_> {
    /// Marks the leading lanes of one work, and returns how many families have the work.
    fn choose_leaders(&mut self, same_work: &[usize]) -> usize {
        let mut dispatches = BTreeMap::<usize, u64>::new();
        for lane in same_work.iter().map(|&index| &self.lanes[index]) {
            *dispatches.entry(lane.run.family).or_default() += lane.ids.count;
        }
        let leader = dispatches.iter().min_by_key(|&(_, count)| Reverse(count));
        for &index in same_work {
            let route = &mut self.routes[index];
            route.leads = leader.is_some_and(|(&family, _)| family == route.run.family);
        }
        dispatches.len()
    }

    /// Notices two runs that collected the same counters for one work on one GPU.
    fn look_for_repeats(&mut self, same_work: &[usize]) {
        let mut first_runs = BTreeMap::new();
        for &index in same_work {
            let lane = &self.lanes[index];
            let first_run = first_runs.entry((lane.run.family, lane.clue(Clue::Agent)));
            if *first_run.or_insert(lane.run.number) != lane.run.number {
                self.doubt(Doubt::Repeated, index);
            }
        }
    }

    /// Makes a track of the lanes if that is certain, and otherwise divides them by the next clue.
    /// `families` is how many families have their work.
    fn pair(&mut self, indices: &mut [usize], clues: &[Clue], families: usize) {
        let lanes = self.lanes;
        let own_families: HashSet<_> =
            indices.iter().map(|&index| lanes[index].run.family).collect();
        if own_families.len() < families {
            self.doubt(Doubt::PlacedDifferently, indices[0]);
        }
        if own_families.len() == 1 {
            return;
        }
        if own_families.len() == indices.len() && !self.crosses_gpus(indices) {
            return self.make_track(indices);
        }
        let Some((&clue, other_clues)) = clues.split_first() else {
            return self.doubt(Doubt::Ambiguous, indices[0]);
        };
        indices.sort_by_key(|&index| lanes[index].clue(clue));
        let rival = clue.rival().filter(|rival| other_clues.contains(rival));
        let lane_count = indices.len();
        for alike in indices.chunk_by_mut(|&a, &b| lanes[a].clue(clue) == lanes[b].clue(clue)) {
            if alike.len() < lane_count && rival.is_some_and(|rival| self.is_split_by(alike, rival))
            {
                self.doubt(Doubt::PlacedDifferently, alike[0]);
            } else {
                self.pair(alike, other_clues, own_families.len());
            }
        }
    }

    /// Tells whether lanes that would make a track, as each is of another family, differ in a clue.
    fn is_split_by(&self, indices: &[usize], clue: Clue) -> bool {
        let lanes = indices.iter().map(|&index| &self.lanes[index]);
        let families: HashSet<_> = lanes.clone().map(|lane| lane.run.family).collect();
        let values: HashSet<_> = lanes.map(|lane| lane.clue(clue)).collect();
        families.len() == indices.len() && values.len() > 1
    }

    /// Tells whether two of the lanes ran on different GPUs, and both their passes used both. A
    /// pass that used only another GPU has simply been moved there.
    fn crosses_gpus(&self, indices: &[usize]) -> bool {
        let agents_of = |lane: &Lane| &self.agents_by_family[lane.run.family];
        let lanes = indices.iter().map(|&index| &self.lanes[index]);
        let spread: Vec<_> = lanes.filter(|lane| agents_of(lane).len() > 1).collect();
        let also_used = |one: &Lane, other: &Lane| {
            let agent = other.clue(Clue::Agent);
            agent != one.clue(Clue::Agent) && agents_of(one).contains(&agent)
        };
        spread
            .iter()
            .any(|one| spread.iter().any(|other| also_used(one, other) && also_used(other, one)))
    }

    /// Pairs lanes of which no two are of one family.
    fn make_track(&mut self, indices: &mut [usize]) {
        let lanes = self.lanes;
        indices.sort_by_key(|&index| lanes[index].ids.count);
        let is_as_long = |&a: &usize, &b: &usize| lanes[a].ids.count == lanes[b].ids.count;
        let are_equally_long = indices.windows(2).all(|pair| is_as_long(&pair[0], &pair[1]));
        if !are_equally_long && !self.ids_disagree {
            self.doubt(Doubt::UnequalButSameIds, indices[0]);
            return self.route_together(indices, false);
        }
        if !are_equally_long {
            self.doubt(Doubt::Unequal, indices[0]);
        }
        for equally_long in indices.chunk_by(is_as_long) {
            let first_ids = lanes[equally_long[0]].ids;
            let is_renumbered = equally_long.iter().any(|&index| lanes[index].ids != first_ids);
            if is_renumbered {
                self.doubt(Doubt::Renumbered, equally_long[0]);
            }
            self.route_together(equally_long, is_renumbered);
        }
    }

    fn route_together(&mut self, indices: &[usize], is_renumbered: bool) {
        for &index in indices {
            self.routes[index] = Route { track: indices[0], is_renumbered, ..self.routes[index] };
        }
    }

    fn doubt(&mut self, doubt: Doubt, lane: usize) {
        let Lane { series, work, .. } = self.lanes[lane];
        self.doubts.add(doubt, series, work);
    }
}
