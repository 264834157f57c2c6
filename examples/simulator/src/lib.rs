//! A simulated GPU. A [`Gpu`] knows only registers: it decodes writes, counts, and answers reads.
//! A [`Queue`] executes PM4 packets on it, against a [`Memory`] that the caller owns.
//!
//! It shares no code with the library that it tests, and has no notion of a plan or of an event's
//! name. Like the definitions, it follows what open drivers do, and was never compared with a GPU.

mod chip;
mod description;
mod device_info;
mod fault;
mod gpu;
mod handshake;
mod memory;
mod packet;
mod queue;
mod unit;

pub use chip::Chip;
pub use device_info::DeviceInfo;
pub use fault::{Fault, StreamError, StreamFault};
pub use gpu::{Gpu, Signal};
pub use memory::Memory;
pub use packet::QueueKind;
pub use queue::Queue;
