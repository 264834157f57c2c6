//! The tokens with which one event counts against the cap.
//!
//! A token for each instance would be slow. So the instances are cut into runs wherever a demand
//! starts or ends, and each run is one token that weighs as much as it has instances.

use alloc::vec::Vec;

use super::problem::{Problem, Token};
use crate::plan::order::distinct;
use crate::plan::selection::{Demand, OPEN_END};
use crate::{Instances, TopologyError};

struct Run {
    first_instance: u32,
    token: Token,
}

#[derive(Default)]
pub struct CapTokens {
    runs: Vec<Run>,
}

impl CapTokens {
    /// Adds a token for each run between two boundaries. An error in `present` matters only if a
    /// demand takes every instance, since only then is the number of instances needed.
    pub fn new(
        problem: &mut Problem,
        cap_resource: usize,
        present: Result<Instances, TopologyError>,
        boundaries: Vec<u32>,
    ) -> Result<Self, TopologyError> {
        let mut runs = Vec::new();
        for pair in distinct(boundaries).windows(2) {
            let (start, end) = (pair[0], pair[1]);
            let weight = match present {
                Ok(present) => present.within(start, end).len() as u32,
                Err(error) if end == OPEN_END => return Err(error),
                Err(_) => end - start,
            };
            let token = problem.add_token(cap_resource, weight);
            runs.push(Run { first_instance: start, token });
        }
        Ok(Self { runs })
    }

    /// Lists the tokens of the demand's instances, except for runs that are wholly absent.
    pub fn of(&self, demand: &Demand) -> impl Iterator<Item = Token> + use<'_> {
        let start = self.runs_before(demand.instances.start);
        let end = self.runs_before(demand.instances.end);
        let tokens = self.runs[start..end].iter().map(|run| run.token);
        tokens.filter(|token| token.weight > 0)
    }

    fn runs_before(&self, instance: u32) -> usize {
        self.runs.partition_point(|run| run.first_instance < instance)
    }
}
