//! Perfetto's formats: a `GpuCounterDescriptor` as protobuf text, and a binary trace of samples.

mod entry;
mod enums;
mod error;
mod messages;
mod packets;
mod schedule;
mod spec;
mod text;
mod trace;

pub use error::TraceError;
pub(crate) use text::HEADER;
pub use text::{Options, descriptor};
pub use trace::write_trace;
