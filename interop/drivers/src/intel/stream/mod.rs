//! From the bytes that a driver reads from the kernel to what was counted in each interval.
//!
//! A [`Splitter`] cuts the bytes into reports. A [`Stream`] pairs each report with the next, which
//! gives an interval. [`Totals`] and `Columns` take the deltas of those intervals.

#[cfg(feature = "batch")]
mod columns;
mod error;
mod header;
mod interval;
mod pairing;
mod record;
mod splitter;
mod totals;
#[cfg(feature = "batch")]
mod window;

#[cfg(feature = "batch")]
pub use columns::Columns;
pub use error::StreamError;
pub use header::{Reason, ReportFormat, ReportHeader};
pub use interval::{Interval, Losses};
pub use pairing::Stream;
pub use record::{Kernel, Record, RecordHeader, Reports};
pub use splitter::Splitter;
pub use totals::Totals;
