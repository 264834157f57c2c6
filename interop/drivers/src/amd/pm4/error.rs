//! Why commands cannot be encoded.

use core::fmt;

use gpu_counters::Generation;

/// Why commands cannot be encoded as packets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pm4Error {
    /// The generation's definitions name no packet format that this encoder knows.
    #[non_exhaustive]
    UnknownFormat {
        /// The generation.
        generation: Generation,
    },
    /// The packets depend on a constant that is not set.
    #[non_exhaustive]
    MissingConstant {
        /// Its name.
        name: &'static str,
    },
    /// The working and the fused-off shader engines are together more than the chip has.
    ImpossibleEngines,
    /// The address of the results is no multiple of 8.
    #[non_exhaustive]
    UnalignedAddress {
        /// The address.
        address: u64,
    },
    /// The results would end beyond the last address that the packets can hold.
    #[non_exhaustive]
    AddressTooHigh {
        /// The address of their start.
        address: u64,
    },
    /// The caller's buffer has no room for the packets.
    #[non_exhaustive]
    ShortBuffer {
        /// The dwords that it has.
        dwords: usize,
        /// The dwords that the packets take.
        needed: usize,
    },
    /// The definitions hold bits of a register whose other bits this encoder does not know.
    #[non_exhaustive]
    UnknownHeldRegister {
        /// The register's offset.
        offset: u32,
    },
    /// The runtime is newer than this encoder, and has given a command that it does not know.
    UnknownCommand,
}

impl fmt::Display for Pm4Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::UnknownFormat { generation } => {
                write!(f, "no PM4 packets are known for {generation}")
            }
            Self::MissingConstant { name } => write!(f, "the packets need the constant `{name}`"),
            Self::ImpossibleEngines => f.write_str(
                "`shader_engines` and `fused_shader_engines` give more engines than the chip has",
            ),
            Self::UnalignedAddress { address } => {
                write!(f, "the results cannot be at {address:#x}, which is no multiple of 8")
            }
            Self::AddressTooHigh { address } => {
                write!(f, "results at {address:#x} would end beyond the GPU's last address")
            }
            Self::ShortBuffer { dwords, needed } => {
                write!(f, "the packets take {needed} dwords, and the buffer has {dwords}")
            }
            Self::UnknownHeldRegister { offset } => {
                write!(
                    f,
                    "the definitions hold bits of the register {offset:#x}, whose other bits are not known"
                )
            }
            Self::UnknownCommand => f.write_str("this encoder is too old for one of the commands"),
        }
    }
}

impl core::error::Error for Pm4Error {}
