//! A selection that is prepared once, and then goes from a query's results straight to its values.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::fmt;

use super::query_inputs::{QueryInput, QueryInputs};
use super::{CollectError, Collector};
use crate::batch::compile::{Compiler, SignedDeltas};
use crate::batch::graph::Graph;
use crate::batch::schedule::Action;
use crate::batch::sequence::Sequence;
use crate::vector::Path;
use crate::{Checked, Counter, EvalError};

/// Some counters of a collector's plan, compiled so that they share their work.
///
/// It gives the bits that [`Collector::resolve_query`] and [`Collector::value`] give, with each
/// counter computed from its own passes. Evaluating neither allocates nor panics, and is not traced.
/// It does not borrow the collector. Clone it for another thread.
#[derive(Clone)]
pub struct PreparedQuery {
    selection: Vec<Counter>,
    inputs: QueryInputs,
    sequence: Sequence,
    path: Path,
}

impl Collector {
    /// Prepares public counters of the plan for the results of deferred queries. It fails if one
    /// of them could have no value in any query.
    pub fn prepare_query(
        &self,
        selection: impl IntoIterator<Item = Counter>,
    ) -> Result<PreparedQuery, CollectError> {
        PreparedQuery::compile(self, selection.into_iter().collect())
    }
}

impl PreparedQuery {
    fn compile(collector: &Collector, selection: Vec<Counter>) -> Result<Self, CollectError> {
        (0..collector.queries.len()).try_for_each(|pass| collector.require_commands(pass))?;
        let mut graph = Graph::default();
        let mut numbers: BTreeMap<QueryInput, usize> = BTreeMap::new();
        let mut outputs = Vec::with_capacity(selection.len());
        for &counter in &selection {
            let request = counter.into();
            let planned = collector.plan.counter(request);
            let planned = planned.ok_or(CollectError::NotPlanned { request })?;

            // Two counters can read one event in different passes. So each is compiled alone, and
            // they share only what comes from the same place in the results.
            let mut compiler =
                Compiler::new(collector.registers.counters(), SignedDeltas::AreLevels);
            let result = compiler.add_public(planned.counter().unwrap_or(counter));
            let result = result.map_err(|cause| CollectError::NoValue { counter, cause })?;
            let schedule = compiler.schedule;
            let mut inputs = Vec::new();
            for &action in &schedule.actions {
                inputs.extend(QueryInput::of(collector, counter, planned, &schedule, action)?);
            }
            let mut input_numbers = inputs.into_iter().map(|input| {
                let next_number = numbers.len();
                *numbers.entry(input).or_insert(next_number)
            });
            let input_of = |_: Action| input_numbers.next().unwrap_or_default();
            outputs.push(graph.add_actions(&schedule.actions, input_of)[result as usize]);
        }
        let (inputs, slots) = QueryInputs::new(collector, numbers);
        let sequence = graph.finish(&slots, inputs.slot_count(), &outputs);
        Ok(Self { selection, inputs, sequence, path: Path::best() })
    }

    /// Returns the counters, in the order in which their values come.
    pub fn selection(&self) -> &[Counter] {
        &self.selection
    }

    /// Computes the value of each counter from the results of one query.
    ///
    /// It refuses the results that [`Collector::resolve_query`] refuses, except that it does not
    /// look at counts which no counter of the selection reads.
    pub fn evaluate_all(&mut self, results: &[u8]) -> Result<&[f64], CollectError> {
        self.inputs.take(results, self.path, &mut self.sequence)?;
        if !self.sequence.compute(self.path) {
            let mut values = self.selection.iter().zip(self.sequence.results());
            if let Some((&counter, _)) = values.find(|(_, value)| !value.is_finite()) {
                return Err(CollectError::NoValue { counter, cause: EvalError::NotFinite });
            }
        }
        Ok(self.sequence.results())
    }

    /// Does what [`evaluate_all`](Self::evaluate_all) does, and also tells a true 0 from one that
    /// `x / 0` gave.
    pub fn evaluate_all_checked<'s>(
        &'s mut self,
        results: &[u8],
    ) -> Result<impl ExactSizeIterator<Item = Checked> + use<'s>, CollectError> {
        self.evaluate_all(results)?;
        self.sequence.mark_divisions_by_zero();
        Ok(self.sequence.marked_results())
    }
}

impl fmt::Debug for PreparedQuery {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PreparedQuery").field("selection", &self.selection).finish_non_exhaustive()
    }
}
