//! What a collector can refuse.

use core::fmt;

use super::BackendError;
use crate::plan::Request;
use crate::{Counter, CounterError, EvalError, Event, Generation, HardwareCounter};

/// Why a call of a collector failed. The passes that were collected are kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CollectError {
    /// The device is gone, or was never there.
    InvalidDevice,
    /// The device is there, but profiling is switched off, forbidden or taken.
    ProfilingNotAvailable,
    /// A configuration is empty, or its offsets and values differ in number.
    #[non_exhaustive]
    InvalidArguments {
        /// How many offsets it has.
        offsets: usize,
        /// How many values it has.
        values: usize,
    },
    /// The backend refused a write or a read.
    #[non_exhaustive]
    Refused {
        /// The backend's own code.
        code: i32,
    },
    /// The backend has no reading that it should [supply](super::Backend::supply).
    #[non_exhaustive]
    NotSupplied {
        /// The hardware counter that it was asked for.
        counter: HardwareCounter,
    },
    /// The plan has no such pass.
    #[non_exhaustive]
    NoSuchPass {
        /// The pass that was asked for.
        pass: usize,
        /// How many passes the plan has.
        passes: usize,
    },
    /// Out of order: a pass has begun, and has to be ended or cancelled first.
    #[non_exhaustive]
    PassOpen {
        /// That pass.
        pass: usize,
    },
    /// Out of order: no pass has begun.
    NoPassOpen,
    /// Out of order: the pass has its readings already.
    #[non_exhaustive]
    PassCollected {
        /// That pass.
        pass: usize,
    },
    /// Out of order: the result needs a pass that has not been collected.
    #[non_exhaustive]
    PassMissing {
        /// The first such pass.
        pass: usize,
        /// The counter or event that was asked for.
        request: Request,
    },
    /// The plan was not made for this counter.
    #[non_exhaustive]
    NotPlanned {
        /// The counter or event that was asked for.
        request: Request,
    },
    /// A whole event has a reading for each instance, and no single value.
    #[non_exhaustive]
    NotScalar {
        /// The event.
        event: Event,
    },
    /// The readings are there, and the formula gives no value. For a message that names the
    /// counter, wrap the error in a [`CounterError`](crate::CounterError).
    Eval(EvalError),
    /// A counter of a [prepared query](super::PreparedQuery) has no value.
    #[non_exhaustive]
    NoValue {
        /// The counter.
        counter: Counter,
        /// Why it has none.
        cause: EvalError,
    },
    /// A counter needs the length of a pass, and the backend
    /// [gave](super::Backend::pass_duration_ns) none.
    #[non_exhaustive]
    NoDuration {
        /// That pass.
        pass: usize,
        /// The counter that was asked for.
        request: Request,
    },
    /// The generation's definitions do not say when to wait and to signal, so it has no queries.
    #[non_exhaustive]
    NoCommands {
        /// The generation.
        generation: Generation,
    },
    /// The buffer is shorter than the results of a query.
    #[non_exhaustive]
    ShortResults {
        /// Its bytes.
        size: usize,
        /// The bytes of the results.
        needed: usize,
    },
    /// The GPU has not written all of a query's results yet. This is Vulkan's `VK_NOT_READY`.
    #[non_exhaustive]
    NotReady {
        /// The first pass that has not run from its begin to its end.
        pass: usize,
    },
    /// The buffer holds something that the commands of this plan cannot have written.
    #[non_exhaustive]
    BadResults {
        /// The first pass whose part shows that.
        pass: usize,
    },
    /// The GPU has pipes, and the backend cannot [write through](super::Backend::apply_on_pipe) one.
    NoPipes,
    /// A free-running count is smaller after the work than before it. The pass can begin again.
    #[non_exhaustive]
    CountWentBack {
        /// The hardware counter.
        counter: HardwareCounter,
    },
}

impl fmt::Display for CollectError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::InvalidDevice => BackendError::InvalidDevice.fmt(f),
            Self::ProfilingNotAvailable => BackendError::ProfilingNotAvailable.fmt(f),
            Self::InvalidArguments { offsets, values } => write!(
                f,
                "a configuration needs at least one offset, and one value for each: \
                 this has {offsets} offsets and {values} values"
            ),
            Self::Refused { code } => BackendError::Refused(code).fmt(f),
            Self::NotSupplied { counter } => {
                write!(f, "no register has {counter}, and the backend does not supply it")
            }
            Self::NoSuchPass { pass, passes } => {
                write!(f, "there is no pass {pass}: the plan has {passes}, counted from 0")
            }
            Self::PassOpen { pass } => write!(f, "pass {pass} is open: end or cancel it first"),
            Self::NoPassOpen => f.write_str("no pass is open"),
            Self::PassCollected { pass } => {
                write!(f, "pass {pass} is collected already: reset the collector to start again")
            }
            Self::PassMissing { pass, request } => {
                write!(f, "{request} needs pass {pass}, which has not been collected")
            }
            Self::NotPlanned { request } => write!(f, "{request} is not in the plan"),
            Self::NotScalar { event } => {
                write!(f, "{event} has a reading for each instance, and no single value")
            }
            Self::NoCommands { generation } => {
                write!(
                    f,
                    "the register facts of {generation} have no waits or signals, which commands need"
                )
            }
            Self::ShortResults { size, needed } => {
                write!(f, "the results of a query take {needed} bytes, and the buffer has {size}")
            }
            Self::NotReady { pass } => {
                write!(f, "the GPU has not written the results of pass {pass} yet")
            }
            Self::BadResults { pass } => {
                write!(
                    f,
                    "the buffer does not hold results of pass {pass}: it is another plan's, was not cleared, or is damaged"
                )
            }
            Self::NoPipes => BackendError::NoPipes.fmt(f),
            Self::CountWentBack { counter } => write!(
                f,
                "the count of {counter} went back during the pass, as it does when the GPU is \
                 suspended: collect the pass again"
            ),
            Self::Eval(error) => error.fmt(f),
            Self::NoValue { counter, cause } => CounterError::new(counter, cause).fmt(f),
            Self::NoDuration { pass, request } => write!(
                f,
                "{request} needs the length of pass {pass}: give it in `Backend::pass_duration_ns`"
            ),
        }
    }
}

impl From<BackendError> for CollectError {
    fn from(error: BackendError) -> Self {
        match error {
            BackendError::InvalidDevice => Self::InvalidDevice,
            BackendError::ProfilingNotAvailable => Self::ProfilingNotAvailable,
            BackendError::Refused(code) => Self::Refused { code },
            BackendError::NoPipes => Self::NoPipes,
        }
    }
}

impl From<EvalError> for CollectError {
    fn from(error: EvalError) -> Self {
        Self::Eval(error)
    }
}

impl core::error::Error for CollectError {}
