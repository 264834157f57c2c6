//! Executes packets, while work runs beside them in a pipeline.
//!
//! Packets take no time, and work is as slow as it may be: it finishes only when a packet waits for
//! it. So a stream that lacks a wait gets wrong counts every time.

use std::collections::VecDeque;

use crate::description::{Level, has_bit};
use crate::fault::{Fault, StreamError, StreamFault};
use crate::gpu::{Gpu, Signal};
use crate::handshake::Outstanding;
use crate::memory::Memory;
use crate::packet::{Dialect, Packet, Payload, QueueKind};

/// The clock starts just below a carry into its high half, which a 32-bit timestamp would lose.
const FIRST_TICK: u64 = 0x12_ffff_ff00;

/// Each render backend dumps its occlusion count this many bytes after the one before it.
const OCCLUSION_STRIDE: u64 = 16;

/// Something that is on its way through the pipeline.
enum InFlight {
    Work { ticks: u64, workload: Box<dyn Fn(Signal) -> u64> },
    Sample,
    Write { address: u64, payload: Payload },
}

/// A queue, and the GPU that it has to itself.
pub struct Queue {
    gpu: Gpu,
    dialect: Dialect,
    clock: u64,
    pipeline: VecDeque<InFlight>,
    /// Whether a packet has waited for the dispatches in the pipeline.
    are_dispatches_done: bool,
    /// Whether the START event has come since the last reset or STOP event.
    is_started: bool,
    is_window_open: bool,
    /// Whether the packet before this one dumped the occlusion counts.
    follows_occlusion_dump: bool,
    outstanding: Outstanding,
}

impl Queue {
    /// Makes an idle queue on a GPU.
    pub fn new(mut gpu: Gpu, kind: QueueKind) -> Self {
        gpu.attach_queue();
        Self {
            dialect: Dialect { version: gpu.behaviour.packets, kind },
            gpu,
            clock: FIRST_TICK,
            pipeline: VecDeque::new(),
            are_dispatches_done: false,
            is_started: false,
            is_window_open: false,
            follows_occlusion_dump: false,
            outstanding: Outstanding::default(),
        }
    }

    /// Returns the GPU.
    pub fn gpu(&self) -> &Gpu {
        &self.gpu
    }

    /// Returns the timestamp clock, in ticks. Only work that finishes moves it.
    pub fn clock(&self) -> u64 {
        self.clock
    }

    /// Starts a workload that takes `ticks`, and that says how often it raises each signal. The
    /// counters see it when it finishes.
    pub fn start_work(&mut self, ticks: u64, workload: impl Fn(Signal) -> u64 + 'static) {
        self.are_dispatches_done = false;
        self.pipeline.push_back(InFlight::Work { ticks, workload: Box::new(workload) });
    }

    /// Executes a stream of packets, which must leave the GPU fit for another program's packets.
    /// Work, and end-of-pipe writes behind it, may still be in flight afterwards.
    pub fn execute(&mut self, stream: &[u32], memory: &mut Memory) -> Result<(), StreamError> {
        let mut dword = 0;
        while dword < stream.len() {
            let executed = self.step(&stream[dword..], memory);
            dword += executed.map_err(|fault| StreamError { dword, fault })?;
        }
        self.check_end_of_stream().map_err(|fault| StreamError { dword, fault })
    }

    /// Executes only the first packet of a stream, and returns how many dwords it took.
    pub fn step(&mut self, stream: &[u32], memory: &mut Memory) -> Result<usize, StreamFault> {
        let (packet, length) = self.dialect.decode(stream)?;
        let dumps_occlusion = matches!(packet, Packet::DumpOcclusion { .. });
        self.obey(packet, memory)?;
        self.follows_occlusion_dump = dumps_occlusion;
        Ok(length)
    }

    /// Lets everything in flight finish, as a driver does when it waits for a submission.
    pub fn finish(&mut self, memory: &mut Memory) -> Result<(), StreamFault> {
        while let Some(oldest) = self.pipeline.pop_front() {
            self.complete(oldest, memory)?;
        }
        Ok(())
    }

    fn obey(&mut self, packet: Packet, memory: &mut Memory) -> Result<(), StreamFault> {
        match packet {
            Packet::SetRegisters { offset, values, is_filtered } => {
                for (offset, &value) in (offset..).step_by(4).zip(values) {
                    // The filter does not know of steering, so it would drop a second unit's select.
                    if is_filtered && self.gpu.owner(offset).is_some() {
                        return Err(StreamFault::Missing("the filter reset on a block's register"));
                    }
                    self.write_register(offset, value)?;
                }
            }
            Packet::Modify { offset, and, or } => {
                let value = self.gpu.read(offset)?;
                self.write_register(offset, value & and | or)?;
            }
            Packet::CopyRegister { offset, address } => {
                memory.write(address, &self.read_register(offset)?.to_le_bytes())?;
            }
            Packet::CopyClock { address } => memory.write(address, &self.clock.to_le_bytes())?,
            Packet::WriteMemory { address, values } => {
                let bytes: Vec<u8> = values.iter().flat_map(|value| value.to_le_bytes()).collect();
                memory.write(address, &bytes)?;
            }
            Packet::EndOfPipe { address, payload } => self.end_of_pipe(address, payload, memory)?,
            Packet::DumpOcclusion { address } => self.dump_occlusion(address, memory)?,
            Packet::PollRegister { offset, value, mask } => {
                if self.poll_register(offset)? & mask != value {
                    return Err(StreamFault::EndlessWait(offset.into()));
                }
            }
            Packet::PollMemory { address, value, mask } => {
                // A fence that has its value already lets the queue go on while work still runs.
                while memory.read_dword(address)? & mask != value {
                    let oldest = self.pipeline.pop_front();
                    self.complete(oldest.ok_or(StreamFault::EndlessWait(address))?, memory)?;
                }
            }
            // Work on the graphics queue has both dispatches and draws, so it needs both waits.
            Packet::WaitForDispatches if self.dialect.is_graphics() => {
                self.are_dispatches_done = true
            }
            Packet::WaitForDispatches => self.finish(memory)?,
            Packet::WaitForDraws if self.are_dispatches_done => self.finish(memory)?,
            Packet::WaitForDraws | Packet::SyncPrefetcher => {}
            Packet::Start => self.is_started = true,
            Packet::Stop => self.is_started = false,
            Packet::Sample if self.gpu.behaviour.sample_follows_work => {
                self.pipeline.push_back(InFlight::Sample);
            }
            Packet::Sample => self.pipeline.push_front(InFlight::Sample),
            Packet::Window { is_open } => self.is_window_open = is_open,
        }
        Ok(())
    }

    /// Has something leave the pipeline and take effect.
    fn complete(&mut self, done: InFlight, memory: &mut Memory) -> Result<(), StreamFault> {
        match done {
            InFlight::Work { ticks, workload } => {
                self.clock = self.clock.wrapping_add(ticks);
                // A compute queue without the event has its enable register, which is a gate.
                if self.is_started || !self.dialect.has_start_event() {
                    self.gpu.run(workload);
                }
            }
            InFlight::Sample => self.gpu.capture(),
            InFlight::Write { address, payload } => match payload {
                Payload::Dword(value) => memory.write(address, &value.to_le_bytes())?,
                Payload::Qword(value) => memory.write(address, &value.to_le_bytes())?,
                Payload::Clock => memory.write(address, &self.clock.to_le_bytes())?,
            },
        }
        Ok(())
    }

    /// Sends a write down the pipeline. It lands at once only if nothing is ahead of it.
    fn end_of_pipe(
        &mut self,
        address: u64,
        payload: Payload,
        memory: &mut Memory,
    ) -> Result<(), StreamFault> {
        // Without the dump, PAL says that the depth block can hang.
        let needs_dump = self.dialect.version == 9 && self.dialect.is_graphics();
        if needs_dump && !self.follows_occlusion_dump {
            return Err(StreamFault::Missing("ZPASS_DONE just before an end-of-pipe event"));
        }
        memory.range(address, payload.size())?;
        let write = InFlight::Write { address, payload };
        if self.pipeline.is_empty() {
            return self.complete(write, memory);
        }
        self.pipeline.push_back(write);
        Ok(())
    }

    /// Writes a count of 0 for each render backend, with the top bit set to mark it as valid.
    fn dump_occlusion(&self, address: u64, memory: &mut Memory) -> Result<(), StreamFault> {
        for backend in self.gpu.working_instances("DB") {
            let own_address = address.saturating_add(OCCLUSION_STRIDE * u64::from(backend));
            memory.write(own_address, &(1_u64 << 63).to_le_bytes())?;
        }
        Ok(())
    }

    fn write_register(&mut self, offset: u32, value: u32) -> Result<(), StreamFault> {
        let behaviour = &self.gpu.behaviour;
        let handshakes = behaviour.handshakes.as_ref();
        if handshakes.is_some_and(|registers| offset == registers.arrival_offset) {
            if has_bit(value, 0) {
                self.outstanding.clear_arrival(self.steered_engine(offset)?);
            }
            return Ok(());
        }
        if offset != behaviour.index.offset {
            self.outstanding.check_arrivals()?;
        }
        if behaviour.is_for_all_engines(offset) && !self.is_broadcasting() {
            return Err(StreamFault::Missing("broadcast steering for a gate or a stage mask"));
        }

        if offset == behaviour.control.offset {
            self.note_control(value);
        } else if handshakes.is_some_and(|registers| offset == registers.shader_offset)
            && self.gpu.read(offset)? != value
        {
            self.outstanding.change_shader_register();
        }
        Ok(self.gpu.write(offset, value)?)
    }

    /// Notes what a write of the control register means for the packets that follow.
    fn note_control(&mut self, value: u32) {
        let control = &self.gpu.behaviour.control;
        if control.state.of(value) == control.reset {
            self.is_started = false;
        }
        if self.gpu.behaviour.handshakes.is_none() {
            return;
        }
        if self.dialect.is_graphics() {
            self.outstanding.expect_arrivals(&self.gpu.chip.engines);
        }
        if has_bit(value, control.sample_bit) {
            self.outstanding.expect_sample(&self.gpu.chip.engines);
        }
    }

    fn read_register(&mut self, offset: u32) -> Result<u32, StreamFault> {
        self.outstanding.check_arrivals()?;
        let behaviour = &self.gpu.behaviour;
        let is_owner = |block: &String| self.gpu.owner(offset) == Some(block);
        if let Some(handshakes) = &behaviour.handshakes
            && handshakes.shader_blocks.iter().any(is_owner)
        {
            self.outstanding.check_sample(self.steered_engine(offset)?)?;
        }
        if let Some(slow) = behaviour.slow_reads.as_ref().filter(|slow| is_owner(&slow.block)) {
            let (timeout_offset, needed) = (slow.timeout_offset, slow.timeout);
            if self.gpu.read(timeout_offset)? < needed {
                return Err(StreamFault::Missing("a longer timeout for the read of a slow block"));
            }
        }
        Ok(self.gpu.read(offset)?)
    }

    /// Returns the value that a register settles at while the queue polls it.
    fn poll_register(&mut self, offset: u32) -> Result<u32, StreamFault> {
        if let Some(handshakes) = &self.gpu.behaviour.handshakes {
            if offset == handshakes.arrival_offset {
                return Ok(self.outstanding.poll_arrival(self.steered_engine(offset)?));
            }
            if offset == handshakes.shader_offset {
                self.outstanding.poll_shader_register(self.steered_engine(offset)?);
            }
        }
        self.read_register(offset)
    }

    /// Returns the one working engine that an access to this register reaches.
    fn steered_engine(&self, offset: u32) -> Result<u32, Fault> {
        let engine = self.gpu.index_field(Level::Engine);
        let working = engine.filter(|engine| self.gpu.chip.engines.contains(engine));
        working.ok_or(Fault::BadIndex(offset))
    }

    fn is_broadcasting(&self) -> bool {
        let broadcast = self.gpu.behaviour.index.broadcast();
        self.gpu.steering() & broadcast == broadcast
    }

    fn check_end_of_stream(&self) -> Result<(), StreamFault> {
        if !self.is_broadcasting() {
            return Err(StreamFault::SteeringNotRestored(self.gpu.steering()));
        }
        if self.is_window_open {
            return Err(StreamFault::Missing("the packet that closes the counter window"));
        }
        self.outstanding.check_arrivals()
    }
}
