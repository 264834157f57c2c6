//! One PM4 packet, and where packets go.

use core::fmt;

use gpu_counters::HardwareCounter;

use super::target::Target;

/// The most dwords in a packet that this encoder makes, with its header.
const MAX_DWORDS: usize = 8;

/// One packet. It displays as what it does, such as `write 0x36020 = 0x1`.
#[derive(Clone, Copy, Debug)]
pub struct Packet {
    dwords: [u32; MAX_DWORDS],
    length: usize,
    purpose: Purpose,
}

impl Packet {
    /// Returns its header and its body.
    pub fn dwords(&self) -> &[u32] {
        &self.dwords[..self.length]
    }
}

/// What a packet does. `at` counts bytes from the start of the results.
#[derive(Clone, Copy, Debug)]
pub(super) enum Purpose {
    Write { offset: u32, value: u32 },
    Poll { offset: u32, value: u32 },
    Copy { offset: u32, at: usize, counter: HardwareCounter },
    Store { what: &'static str, at: usize },
    Other(&'static str),
}

impl fmt::Display for Packet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.purpose {
            Purpose::Write { offset, value } => write!(f, "write {offset:#x} = {value:#x}"),
            Purpose::Poll { offset, value } => write!(f, "poll {offset:#x} for {value:#x}"),
            Purpose::Copy { offset, at, counter } => {
                write!(f, "copy {offset:#x} to byte {at}: {counter}")
            }
            Purpose::Store { what, at } => write!(f, "store {what} to byte {at}"),
            Purpose::Other(text) => f.write_str(text),
        }
    }
}

/// The kind of a packet, under AMD's name for it.
#[derive(Clone, Copy)]
pub(super) enum Opcode {
    RegRmw = 0x21,
    WriteData = 0x37,
    WaitRegMem = 0x3c,
    PerfCounterWindow = 0x3d,
    CopyData = 0x40,
    PfpSyncMe = 0x42,
    SurfaceSync = 0x43,
    EventWrite = 0x46,
    EventWriteEop = 0x47,
    ReleaseMem = 0x49,
    AcquireMem = 0x58,
    SetConfigReg = 0x68,
    SetShReg = 0x76,
    SetUconfigReg = 0x79,
}

/// Makes the packets of one list of commands, and hands each to the caller.
pub(super) struct Writer<'a> {
    pub target: Target,
    /// The GPU's address of the results.
    pub address: u64,
    /// The first byte of the results that the packets may use for themselves.
    pub scratch: usize,
    pub sink: &'a mut dyn FnMut(Packet),
}

impl Writer<'_> {
    pub fn emit<const N: usize>(&mut self, opcode: Opcode, body: [u32; N], purpose: Purpose) {
        self.emit_with_flags(opcode, 0, body, purpose);
    }

    /// Makes a packet whose header has these flags in its lowest byte.
    pub fn emit_with_flags<const N: usize>(
        &mut self,
        opcode: Opcode,
        flags: u32,
        body: [u32; N],
        purpose: Purpose,
    ) {
        const TYPE_3: u32 = 3 << 30;
        const { assert!(0 < N && N < MAX_DWORDS) };
        let mut dwords = [0; MAX_DWORDS];
        dwords[0] = TYPE_3 | (N as u32 - 1) << 16 | (opcode as u32) << 8 | flags;
        dwords[1..=N].copy_from_slice(&body);
        (self.sink)(Packet { dwords, length: N + 1, purpose });
    }

    /// Returns the low and the high half of the address of a byte of the results.
    pub fn address_of(&self, at: usize) -> [u32; 2] {
        halves(self.address.wrapping_add(at as u64))
    }
}

pub(super) fn halves(number: u64) -> [u32; 2] {
    [number as u32, (number >> u32::BITS) as u32]
}
