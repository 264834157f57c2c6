//! Why a selection cannot be collected with rocprofv3.

use std::fmt;

use gpu_counters::plan::PlanError;
use gpu_counters::{Event, TopologyError};

use crate::rocm::API;

/// Why no script could be written.
#[derive(Debug)]
#[non_exhaustive]
pub enum ScriptError {
    /// The counters are not those of the API `rocm`.
    WrongApi,
    /// The requests cannot be planned.
    Plan(PlanError),
    /// The target lacks a count or a variant that the script depends on.
    Topology(TopologyError),
    /// An overlay gives one of ROCm's event names another id, and rocprofv3 would ignore that.
    #[non_exhaustive]
    RedefinedEvent {
        /// The event.
        event: Event,
        /// Its id in the overlay.
        id: u32,
        /// The id that rocprofv3 would count.
        rocm_id: u32,
    },
    /// ROCm's coordinates of an instance depend on a constant that the target lacks.
    #[non_exhaustive]
    UnplacedInstance {
        /// The event.
        event: Event,
        /// The instance, as the catalog numbers it.
        instance: u32,
        /// The name of the constant.
        constant: &'static str,
    },
}

impl From<TopologyError> for ScriptError {
    fn from(error: TopologyError) -> Self {
        Self::Topology(error)
    }
}

impl fmt::Display for ScriptError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::WrongApi => write!(f, "rocprofv3 has only the counters of the API `{API}`"),
            Self::Plan(error) => error.fmt(f),
            Self::Topology(error) => error.fmt(f),
            Self::RedefinedEvent { event, id, rocm_id } => write!(
                f,
                "{} is event {id} in these definitions, but rocprofv3 would count its own, \
                 {rocm_id}: give the event a name that ROCm does not use",
                event.name()
            ),
            Self::UnplacedInstance { event, instance, constant } => {
                write!(f, "where {event} has instance {instance} depends on `{constant}`")
            }
        }
    }
}

impl std::error::Error for ScriptError {}
