//! What a driver calls to get packets.

use gpu_counters::Counters;
use gpu_counters::commands::{Command, Commands};

use super::error::Pm4Error;
use super::packet::{Packet, Writer};
use super::stream;
use super::target::{Level, Queue, Target};

/// Encodes commands for one chip and one kind of queue. It never allocates.
#[derive(Clone, Copy, Debug)]
pub struct Encoder {
    target: Target,
}

impl Encoder {
    /// Creates an encoder for the chip of these counters, which must be those that the commands were
    /// made from. It takes the firmware to be recent.
    pub fn new(counters: &Counters, queue: Queue) -> Result<Self, Pm4Error> {
        let unknown = Pm4Error::UnknownFormat { generation: counters.generation() };
        let level = counters.command_format().and_then(Level::named).ok_or(unknown)?;
        let engines = if level == Level::Gfx12 { working_engines(counters)? } else { 0 };
        Ok(Self { target: Target { level, queue, firmware: u32::MAX, engines } })
    }

    /// Avoids the packets that this version of the firmware lacks. It is the version of the PFP for
    /// the graphics queue, and of the MEC for a compute queue.
    #[must_use]
    pub fn with_firmware(mut self, version: u32) -> Self {
        self.target.firmware = version;
        self
    }

    /// Counts the dwords that [`encode`](Self::encode) writes for these commands, at any address.
    pub fn dwords(&self, commands: Commands<'_>) -> Result<usize, Pm4Error> {
        let mut count = 0;
        self.for_each_packet(commands, 0, |packet| count += packet.dwords().len())?;
        Ok(count)
    }

    /// Writes the packets to the start of `buffer`, and returns their number of dwords. `address` is
    /// where the GPU sees the results of the query, and must be a multiple of 8.
    /// After an error, the buffer is as it was.
    pub fn encode(
        &self,
        commands: Commands<'_>,
        address: u64,
        buffer: &mut [u32],
    ) -> Result<usize, Pm4Error> {
        let (dwords, needed) = (buffer.len(), self.dwords(commands)?);
        let mut free =
            buffer.get_mut(..needed).ok_or(Pm4Error::ShortBuffer { dwords, needed })?.iter_mut();
        self.for_each_packet(commands, address, |packet| {
            for (dword, place) in packet.dwords().iter().zip(&mut free) {
                *place = *dword;
            }
        })?;
        Ok(needed)
    }

    /// Hands each packet to `sink`, for a listing or for a command buffer that grows in chunks. After
    /// an error, the packets that it has had must not be run.
    pub fn for_each_packet(
        &self,
        commands: Commands<'_>,
        address: u64,
        mut sink: impl FnMut(Packet),
    ) -> Result<(), Pm4Error> {
        if !address.is_multiple_of(8) {
            return Err(Pm4Error::UnalignedAddress { address });
        }
        // Before Gfx9, a packet has room for only 48 bits of an address.
        let last_address = if self.target.level >= Level::Gfx9 { u64::MAX } else { (1 << 48) - 1 };
        if address.checked_add(last_byte(commands) as u64).is_none_or(|last| last > last_address) {
            return Err(Pm4Error::AddressTooHigh { address });
        }
        let scratch = commands.scratch().start;
        stream::write(Writer { target: self.target, address, scratch, sink: &mut sink }, commands)
    }
}

/// Returns the last byte of the results that a pass may store to.
fn last_byte(commands: Commands<'_>) -> usize {
    let last_byte_of = |command| match command {
        Command::Copy { at, .. } => at + size_of::<u32>() - 1,
        Command::Timestamp { at, .. } | Command::Mark { at, .. } => at + size_of::<u64>() - 1,
        _ => 0,
    };
    commands.of_whole_pass().map(last_byte_of).fold(commands.scratch().end - 1, usize::max)
}

/// Returns a bit for each physical shader engine that works.
fn working_engines(counters: &Counters) -> Result<u32, Pm4Error> {
    /// The steering register of Gfx12 has four bits for the engine.
    const ADDRESSABLE: u64 = 16;
    let constant = |name| counters.constant(name).ok_or(Pm4Error::MissingConstant { name });
    let (count, fused) = (constant("shader_engines")?, constant("fused_shader_engines")?);
    let physical =
        counters.constant("physical_shader_engines").unwrap_or(ADDRESSABLE).min(ADDRESSABLE);
    let not_fused = (0..physical).filter(|engine| fused >> engine & 1 == 0);
    let engines =
        not_fused.take(count as usize).fold(0_u32, |engines, engine| engines | 1 << engine);
    if u64::from(engines.count_ones()) == count {
        Ok(engines)
    } else {
        Err(Pm4Error::ImpossibleEngines)
    }
}
