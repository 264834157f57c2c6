//! Why a counter has no value in a sample.

use gpu_counters::{EvalError, Event, TopologyError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The event has no reading.
    Unread(Event),
    /// Some of the instances that are present have no reading.
    PartlyRead(Event),
    /// The formula needs the sample's length, and the sample has none.
    NoDuration,
    /// The definitions have no formula for the counter, and the profiler gave no value.
    NotGiven,
    /// A roll-up has only the profiler's values, and those do not add up.
    GivenRatio,
    Other(EvalError),
}

impl Reason {
    pub const NOT_FINITE: Self = Self::Other(EvalError::NotFinite);

    /// Tells whether only some instances were read. That suggests a wrong topology, so it is never
    /// passed over as a counter that the profiler did not collect.
    pub fn is_partly_read(self) -> bool {
        matches!(self, Self::PartlyRead(_))
    }

    /// Returns the event that lacks readings.
    pub fn event(self) -> Option<Event> {
        match self {
            Self::Unread(event) | Self::PartlyRead(event) => Some(event),
            _ => None,
        }
    }
}

impl From<EvalError> for Reason {
    fn from(error: EvalError) -> Self {
        match error {
            EvalError::MissingEvent { event, .. } => Self::Unread(event),
            EvalError::MissingInstances { event, .. } => Self::PartlyRead(event),
            EvalError::MissingDuration => Self::NoDuration,
            _ => Self::Other(error),
        }
    }
}

impl From<TopologyError> for Reason {
    fn from(error: TopologyError) -> Self {
        Self::Other(error.into())
    }
}
