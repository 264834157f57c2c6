//! The status that a call returns, and how the runtime's errors map to it.

use std::panic::{AssertUnwindSafe, catch_unwind};

use gpu_counters::plan::PlanError;
use gpu_counters::{EvalError, TopologyError};

/// The values of `GpaStatus` that this library gives.
#[repr(i32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Ok = 0,
    NullPointer = -1,
    ContextNotOpen = -2,
    IndexOutOfRange = -4,
    CounterNotFound = -5,
    AlreadyEnabled = -6,
    Failed = -23,
    HardwareNotSupported = -24,
    ApiNotSupported = -26,
    InvalidParameter = -27,
    MajorVersionMismatch = -29,
    MinorVersionMismatch = -30,
    /// A formula needs a constant that is not known.
    InvalidCounterEquation = -39,
    Exception = -43,
    /// A block has no slot for the event.
    InvalidCounterGroupData = -44,
}

pub type Result<T = ()> = std::result::Result<T, Status>;

/// Runs the body of a call. A panic becomes a status, so that our fault does not end the caller.
#[inline(always)]
pub fn answer(body: impl FnOnce() -> Result) -> Status {
    match catch_unwind(AssertUnwindSafe(body)) {
        Ok(result) => result.err().unwrap_or(Status::Ok),
        Err(_) => Status::Exception,
    }
}

/// Fails with `otherwise` unless the condition holds.
#[inline(always)]
pub fn require(condition: bool, otherwise: Status) -> Result {
    if condition { Ok(()) } else { Err(otherwise) }
}

impl From<TopologyError> for Status {
    fn from(error: TopologyError) -> Self {
        match error {
            TopologyError::MissingConstant { .. } | TopologyError::UnknownInstances { .. } => {
                Self::InvalidCounterEquation
            }
            TopologyError::ImpossibleValue { .. } => Self::InvalidParameter,
            _ => Self::Failed,
        }
    }
}

impl From<EvalError> for Status {
    fn from(error: EvalError) -> Self {
        match error {
            EvalError::Topology(error) => error.into(),
            EvalError::MissingEvent { .. }
            | EvalError::MissingInstances { .. }
            | EvalError::NoInstance { .. } => Self::InvalidParameter,
            _ => Self::Failed,
        }
    }
}

impl From<PlanError> for Status {
    fn from(error: PlanError) -> Self {
        match error {
            PlanError::Topology(error) => error.into(),
            PlanError::Uncountable { .. } => Self::InvalidCounterGroupData,
            _ => Self::Failed,
        }
    }
}
