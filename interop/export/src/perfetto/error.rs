//! Why a trace could not be written.

use std::{fmt, io};

/// A fault that ends [`write_trace`](super::write_trace).
#[derive(Debug)]
#[non_exhaustive]
pub enum TraceError {
    /// The samples could not be read or evaluated.
    Input(gpu_counters_profiles::Error),
    /// The stream did not take the trace.
    Output(io::Error),
}

impl From<gpu_counters_profiles::Error> for TraceError {
    fn from(error: gpu_counters_profiles::Error) -> Self {
        Self::Input(error)
    }
}

impl From<io::Error> for TraceError {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl fmt::Display for TraceError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Input(error) => error.fmt(f),
            Self::Output(error) => write!(f, "cannot write the trace: {error}"),
        }
    }
}

impl std::error::Error for TraceError {}
