//! Perfetto's formats: a `GpuCounterDescriptor` as protobuf text, and a binary trace of samples.

mod entry;
mod enums;
mod messages;
mod packets;
mod schedule;
mod spec;
mod text;
mod trace;

pub(crate) use text::HEADER;
pub use text::{Options, descriptor};
pub use trace::write_trace;
