//! What the checks of meaning find in the counters of one generation.

use crate::meaning::{Analyzer, Finding};
use crate::model::{Constant, Formula, Generation};

/// A finding in the formula that a counter has on one API.
pub(super) struct Found {
    pub counter: String,
    pub api: usize,
    pub finding: Finding,
}

pub(super) fn in_counters(constants: &[Constant], generation: &Generation) -> Vec<Found> {
    let analyzer = Analyzer::new(constants, generation);
    let mut found = Vec::new();
    for counter in &generation.counters {
        for form in &counter.forms {
            let mut previous_api = None;
            let mut findings = Vec::new();
            for &api in &form.apis {
                if !previous_api
                    .is_some_and(|other| shows_same_blocks(generation, &form.formula, [api, other]))
                {
                    findings = analyzer.findings(&form.formula, form.unit, api);
                }
                previous_api = Some(api);
                let in_counter = |finding: &Finding| Found {
                    counter: counter.name.clone(),
                    api,
                    finding: finding.clone(),
                };
                found.extend(findings.iter().map(in_counter));
            }
        }
    }
    found
}

/// Tells whether two APIs show the same instances of a formula's blocks, and so give the same findings.
fn shows_same_blocks(generation: &Generation, formula: &Formula, apis: [usize; 2]) -> bool {
    formula.events().all(|read| {
        let [first, second] = apis.map(|api| {
            let limits = generation.blocks[read.block].limits[api].as_ref();
            limits
                .map(|limits| (&limits.instances, &limits.present, &limits.working, limits.partial))
        });
        first == second
    })
}
