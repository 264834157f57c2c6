//! What hardware would answer with junk or a hang, and the simulator with an error.

use std::fmt;

/// An access that hardware would answer with junk or a hang.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// Nothing has this offset.
    NoSuchRegister(u32),
    /// The index register picks no unit with this offset, or several for a read.
    BadIndex(u32),
    /// The counters were stopped while a block that hangs on a stop was in use.
    Hang,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "simulated GPU: {self:x?}")
    }
}

impl std::error::Error for Fault {}

/// Why a queue cannot go on with a stream of packets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StreamFault {
    /// No packet that the simulator knows has this header.
    UnknownPacket(u32),
    /// The packet with this header has the wrong length, or a field that is not understood.
    Malformed(u32),
    /// This generation or this queue does not have what is named.
    Unavailable(&'static str),
    /// An access to this address is not wholly inside the memory.
    OutsideMemory(u64),
    /// This address is not a multiple of the size of what is written there.
    Misaligned(u64),
    /// Nothing will ever give the value that a wait expects at this offset or address.
    EndlessWait(u64),
    /// A register access failed.
    Register(Fault),
    /// The stream leaves out the step that is named, which the hardware needs.
    Missing(&'static str),
    /// The stream ends with this value in the steering register, so later writes would miss units.
    SteeringNotRestored(u32),
}

impl From<Fault> for StreamFault {
    fn from(fault: Fault) -> Self {
        Self::Register(fault)
    }
}

impl fmt::Display for StreamFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnknownPacket(header) => write!(f, "no packet has the header {header:#010x}"),
            Self::Malformed(header) => write!(f, "the packet {header:#010x} is malformed"),
            Self::Unavailable(what) => write!(f, "this generation or queue has no {what}"),
            Self::OutsideMemory(address) => write!(f, "{address:#x} is outside the memory"),
            Self::Misaligned(address) => write!(f, "{address:#x} is misaligned"),
            Self::EndlessWait(place) => write!(f, "the wait on {place:#x} would never end"),
            Self::Register(fault) => write!(f, "a register access failed with {fault:x?}"),
            Self::Missing(step) => write!(f, "the stream lacks {step}"),
            Self::SteeringNotRestored(value) => {
                write!(f, "the steering register is left at {value:#010x}")
            }
        }
    }
}

impl std::error::Error for StreamFault {}

/// A fault, and where in the stream it happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StreamError {
    /// The index of the packet's header, or the stream's length if the fault is in how it ends.
    pub dword: usize,
    /// What went wrong.
    pub fault: StreamFault,
}

impl fmt::Display for StreamError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "simulated GPU: at dword {}, {}", self.dword, self.fault)
    }
}

impl std::error::Error for StreamError {}
