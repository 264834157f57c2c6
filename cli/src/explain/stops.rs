//! `--role` and `--instance`: the steps of a reduction, as a breakpoint would show them.

use std::cell::RefCell;
use std::collections::BTreeMap;

use clap::ValueEnum;
use gpu_counters::Reduction;
use gpu_counters::reduce::{Breakpoint, Coordinate, Max, Mean, Min, Reducer, Role, Sum, Total};
use serde::Serialize;

#[derive(clap::Args)]
pub struct Watch {
    /// Show the steps of each reduction in these roles
    #[arg(long, value_name = "ROLES", value_delimiter = ',', requires = "file")]
    role: Vec<RoleName>,
    /// Show the step of each reduction at this instance
    #[arg(long, value_name = "N", requires = "file")]
    instance: Option<u32>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum RoleName {
    Initializer,
    Accumulator,
    /// Never runs here, where there is one state
    Combiner,
    Outconverter,
    All,
}

#[derive(Serialize)]
pub struct Stop {
    pub reduction: String,
    pub role: &'static str,
    pub instance: Option<u32>,
    pub input: Option<f64>,
    pub state: State,
    /// Of the outconverter.
    pub result: Option<f64>,
}

#[derive(Serialize)]
pub struct State {
    /// The sum, the greatest or the least so far.
    pub value: Option<f64>,
    /// Of a sum or a mean, the inputs so far.
    pub count: Option<u64>,
}

impl From<Total<f64>> for State {
    fn from(total: Total<f64>) -> Self {
        Self { value: Some(total.sum()), count: Some(total.count()) }
    }
}

impl From<Option<f64>> for State {
    fn from(value: Option<f64>) -> Self {
        Self { value, count: None }
    }
}

impl Watch {
    fn breakpoint(&self) -> Option<Breakpoint> {
        let roles = self.role.iter().flat_map(|name| match name {
            RoleName::Initializer => &[Role::Initializer][..],
            RoleName::Accumulator => &[Role::Accumulator],
            RoleName::Combiner => &[Role::Combiner],
            RoleName::Outconverter => &[Role::Outconverter],
            RoleName::All => {
                &[Role::Initializer, Role::Accumulator, Role::Combiner, Role::Outconverter]
            }
        });
        let breakpoint = roles.copied().fold(Breakpoint::new(), Breakpoint::role);
        let breakpoint = self.instance.into_iter().fold(breakpoint, Breakpoint::instance);
        (breakpoint != Breakpoint::new()).then_some(breakpoint)
    }

    pub fn is_set(&self) -> bool {
        self.breakpoint().is_some()
    }

    /// A reduction that a profiler made has no inputs here, and so no steps.
    pub fn stops(&self, text: &str, by: Reduction, inputs: &BTreeMap<u32, f64>) -> Vec<Stop> {
        let Some(breakpoint) = self.breakpoint().filter(|_| !inputs.is_empty()) else {
            return Vec::new();
        };
        match by {
            Reduction::Sum => steps(Sum::new(), breakpoint, text, inputs),
            Reduction::Max => steps(Max::new(), breakpoint, text, inputs),
            Reduction::Min => steps(Min::new(), breakpoint, text, inputs),
            _ => steps(Mean::new(), breakpoint, text, inputs),
        }
    }
}

fn steps<R>(
    reducer: R,
    breakpoint: Breakpoint,
    text: &str,
    inputs: &BTreeMap<u32, f64>,
) -> Vec<Stop>
where
    R: Reducer<Input = f64, State: Copy + Into<State>, Output = Option<f64>> + Copy,
{
    let stops = RefCell::new(Vec::new());
    let watched = reducer.watched(breakpoint, |stop| {
        stops.borrow_mut().push(Stop {
            reduction: text.to_owned(),
            role: stop.role().name(),
            instance: stop.input().map(|(at, _)| at.instance()),
            input: stop.input().map(|(_, input)| *input),
            state: (*stop.state()).into(),
            result: reducer.convert(*stop.state()).filter(|_| stop.role() == Role::Outconverter),
        });
    });
    watched
        .finish([watched.fold(inputs.iter().map(|(&at, &input)| (Coordinate::new(0, at), input)))]);
    stops.take()
}
