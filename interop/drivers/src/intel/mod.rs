//! Intel's GPUs under Linux's i915 and xe.
//!
//! | Step | Use |
//! |---|---|
//! | Find the counters of the chip that is there | [`Topology`], [`DeviceInfo`] |
//! | Hand a metric set to the kernel | [`Configuration`] |
//! | Turn the kernel's stream into intervals | [`Stream`] |
//! | Add the intervals up, or lay them out for a batch | [`Totals`], `Columns` |
//! | Or take the bare reports | [`Splitter`], [`ReportFormat`] |
//!
//! Nothing here allocates, and no bytes make it panic.

#![warn(clippy::indexing_slicing)]

mod configuration;
mod stream;
mod topology;

pub use configuration::{Configuration, ConfigurationError};
#[cfg(feature = "batch")]
pub use stream::Columns;
pub use stream::{
    Interval, Kernel, Losses, Reason, Record, RecordHeader, ReportFormat, ReportHeader, Reports,
    Splitter, Stream, StreamError, Totals,
};
pub use topology::{Cores, DeviceInfo, DeviceInfoError, Topology};
