//! The tokens of one event under the cap.

use alloc::vec::Vec;

use super::model::{Model, Token};
use crate::plan::order::Order;
use crate::plan::selection::{Demand, EVERY};
use crate::{Instances, TopologyError};

/// The instances, cut where a demand starts or ends: the first of each run, and a token that
/// weighs as many as are present.
#[derive(Default)]
pub struct Runs(Vec<(u32, Token)>);

impl Runs {
    /// The instance count is demanded only where a demand takes every instance.
    pub fn new<'a>(
        model: &mut Model,
        cap: u32,
        present: Result<Instances, TopologyError>,
        demands: impl Iterator<Item = &'a Demand>,
    ) -> Result<Self, TopologyError> {
        let mut cuts: Vec<_> =
            demands.flat_map(|it| [it.instances.start, it.instances.end]).collect();
        cuts.order();
        cuts.dedup();
        let run = |(&start, &end): (&u32, &u32)| {
            let weight = match present {
                Ok(present) => present.within(start, end).len() as u32,
                Err(error) if end == EVERY => return Err(error),
                Err(_) => end - start,
            };
            Ok((start, model.add_token(cap, weight)))
        };
        cuts.iter().zip(cuts.iter().skip(1)).map(run).collect::<Result<_, _>>().map(Self)
    }

    pub fn within(&self, demand: &Demand) -> impl Iterator<Item = Token> + use<'_> {
        let place = |instance| self.0.partition_point(|&(start, _)| start < instance);
        let runs = &self.0[place(demand.instances.start)..place(demand.instances.end)];
        runs.iter().map(|&(_, token)| token).filter(|token| token.weight > 0)
    }
}
