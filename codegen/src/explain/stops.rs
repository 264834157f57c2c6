//! The steps of a reduction, as a debugger's breakpoint would show them.

use std::cell::RefCell;
use std::collections::BTreeMap;

use gpu_counters::Reduction;
use gpu_counters::reduce::{
    self, Breakpoint, Coordinate, Max, Mean, Min, Reducer, Role, Sum, Total,
};
use serde::Serialize;

/// One step of a reduction.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Stop {
    /// The text of the reduction.
    pub reduction: String,
    /// The name of the step's [`Role`].
    pub role: &'static str,
    /// The instance that an accumulator took.
    pub instance: Option<u32>,
    /// The value on that instance.
    pub input: Option<f64>,
    /// The state after the step.
    pub state: State,
    /// What an outconverter gave.
    pub result: Option<f64>,
}

/// What a reduction keeps between its steps.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct State {
    /// The sum, the greatest or the least so far.
    pub value: Option<f64>,
    /// For a sum or a mean, the number of inputs so far.
    pub count: Option<u64>,
}

/// Runs a reduction, whose text is `text`, on its inputs by instance. Returns the steps at which
/// the breakpoint stops.
pub(super) fn replay(
    text: &str,
    by: Reduction,
    inputs: &BTreeMap<u32, f64>,
    breakpoint: Breakpoint,
) -> Vec<Stop> {
    // A reduction that a profiler has made has no inputs here, and so no steps.
    if inputs.is_empty() {
        return Vec::new();
    }
    let of_total =
        |total: Total<f64>| State { value: Some(total.sum()), count: Some(total.count()) };
    let of_extreme = |value| State { value, count: None };
    let replay = Replay { text, inputs, breakpoint };
    match by {
        Reduction::Sum => replay.run(Sum::new(), of_total),
        Reduction::Max => replay.run(Max::new(), of_extreme),
        Reduction::Min => replay.run(Min::new(), of_extreme),
        Reduction::Count => {
            // A count is the sum of a 1 for each instance.
            let ones = inputs.keys().map(|&instance| (instance, 1.0)).collect();
            Replay { inputs: &ones, ..replay }.run(Sum::new(), of_total)
        }
        _ => replay.run(Mean::new(), of_total),
    }
}

struct Replay<'a> {
    text: &'a str,
    inputs: &'a BTreeMap<u32, f64>,
    breakpoint: Breakpoint,
}

impl Replay<'_> {
    fn run<R>(&self, reducer: R, describe: fn(R::State) -> State) -> Vec<Stop>
    where
        R: Reducer<Input = f64, State: Copy, Output = Option<f64>> + Copy,
    {
        let stops = RefCell::new(Vec::new());
        let record = |step: reduce::Stop<'_, R>| {
            let (instance, input) = match step.input() {
                Some((at, input)) => (Some(at.instance()), Some(*input)),
                None => (None, None),
            };
            let (role, state) = (step.role(), *step.state());
            stops.borrow_mut().push(Stop {
                reduction: self.text.to_owned(),
                role: role.name(),
                instance,
                input,
                state: describe(state),
                result: if role == Role::Outconverter { reducer.convert(state) } else { None },
            });
        };
        let watched = reducer.watched(self.breakpoint, record);
        let inputs =
            self.inputs.iter().map(|(&instance, &input)| (Coordinate::new(0, instance), input));
        watched.finish([watched.fold(inputs)]);
        stops.take()
    }
}
