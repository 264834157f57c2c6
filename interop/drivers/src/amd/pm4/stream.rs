//! Turns a list of commands into packets, and adds the steps that only some generations need.

use gpu_counters::HardwareCounter;
use gpu_counters::commands::{Command, Commands, Point, Role};

use super::error::Pm4Error;
use super::packet::Writer;
use super::pipeline::Data;
use super::target::Level;

/// Registers of Gfx7 and later, under AMD's names.
const GRBM_GFX_INDEX: u32 = 0x30800;
const CP_PERFMON_CNTL: u32 = 0x36020;
const SQG_PERFCOUNTER_CTRL: u32 = 0x36760;

/// Values of the steering register. The second takes an engine's number in bits 16 and up.
const ALL_INSTANCES: u32 = 0xe000_0000;
const ALL_OF_ONE_ENGINE: u32 = 0x6000_0000;

/// Values of `CP_PERFMON_CNTL`.
const SAMPLE_AND_RUN: u32 = 0x401;
const SAMPLE_AND_STOP: u32 = 0x402;

pub(super) fn write(writer: Writer<'_>, commands: Commands<'_>) -> Result<(), Pm4Error> {
    let reads_shaders = commands.of_whole_pass().any(|command| match command {
        Command::Copy { counter, .. } => is_of_shader_block(counter),
        _ => false,
    });
    let stage_mask = commands.of_whole_pass().find_map(|command| match command {
        Command::Write { offset: SQG_PERFCOUNTER_CTRL, value, .. } => Some(value),
        _ => None,
    });
    let pending_sync = stage_mask.filter(|_| reads_shaders && writer.target.level == Level::Gfx12);
    let mut stream = Stream { writer, reads_shaders, pending_sync };

    let touches_counters = commands.iter().any(|command| matches!(command, Command::Write { .. }));
    if touches_counters {
        stream.writer.window(true);
    }
    commands.iter().try_for_each(|command| stream.command(command))?;
    if touches_counters {
        stream.writer.window(false);
    }
    Ok(())
}

fn is_of_shader_block(counter: HardwareCounter) -> bool {
    matches!(counter.event().block().unfiltered().name(), "SQ" | "SQG" | "SQWGP")
}

struct Stream<'a> {
    writer: Writer<'a>,
    /// Whether the pass reads a counter of the shader blocks.
    reads_shaders: bool,
    /// The pass's stage mask, while Gfx12's shader blocks have yet to be synchronised.
    pending_sync: Option<u32>,
}

impl Stream<'_> {
    fn command(&mut self, command: Command) -> Result<(), Pm4Error> {
        match command {
            Command::Write { offset, value, role: Role::Control, .. } => {
                self.write_control(offset, value)
            }
            Command::Write { offset, value, role, .. } => {
                self.writer.write(offset, value, role == Role::Block)
            }
            Command::WriteBits { offset, bits, is_set, .. } => {
                self.writer.write_bits(offset, bits, is_set)?
            }
            Command::Copy { offset, at, counter, .. } => self.copy(offset, at, counter),
            Command::Wait => self.writer.wait(),
            Command::Signal(signal) => self.writer.signal(signal)?,
            Command::Timestamp { point: Point::Top, at, .. } => self.writer.timestamp_at_top(at),
            Command::Timestamp { point: Point::Bottom, at, .. } => {
                self.writer.store_at_bottom(at, Data::Timer)
            }
            Command::Mark { point: Point::Top, at, value, .. } => {
                self.writer.mark_at_top(at, value)
            }
            Command::Mark { point: Point::Bottom, at, value, .. } => {
                self.writer.store_at_bottom(at, Data::Mark(value))
            }
            _ => return Err(Pm4Error::UnknownCommand),
        }
        Ok(())
    }

    fn write_control(&mut self, offset: u32, value: u32) {
        const SYNC_BIT: u32 = 1 << 19;
        let target = self.writer.target;
        let written = match (offset, value) {
            // Gfx10 samples without stopping, because its shader counters must keep running. A pass
            // that reads none of them stops, or its counters would count on during the baseline.
            (CP_PERFMON_CNTL, SAMPLE_AND_RUN) if !self.reads_shaders => SAMPLE_AND_STOP,
            (SQG_PERFCOUNTER_CTRL, _) if target.level == Level::Gfx12 => value | SYNC_BIT,
            _ => value,
        };
        self.writer.write(offset, written, target.level == Level::Gfx12);
        if (target.level, offset) != (Level::Gfx12, CP_PERFMON_CNTL) {
            return;
        }
        if target.is_graphics() {
            self.await_each_engine();
        }
        if written == SAMPLE_AND_STOP
            && let Some(stage_mask) = self.pending_sync.take()
        {
            self.synchronise_shaders(stage_mask);
        }
    }

    /// Waits until each engine of Gfx12 has taken a write of `CP_PERFMON_CNTL`, and clears its flag.
    fn await_each_engine(&mut self) {
        const ACKNOWLEDGEMENT: u32 = 0x81cc;
        self.on_each_engine(|writer| {
            writer.poll(ACKNOWLEDGEMENT, 1, 1);
            writer.write(ACKNOWLEDGEMENT, 1, false);
        });
    }

    /// Waits until Gfx12's shader blocks have their results. They handle writes in order, so the
    /// results are ready once this write, which clears the sync bit, can be read back.
    fn synchronise_shaders(&mut self, stage_mask: u32) {
        self.writer.write(SQG_PERFCOUNTER_CTRL, stage_mask, true);
        self.on_each_engine(|writer| writer.poll(SQG_PERFCOUNTER_CTRL, stage_mask, u32::MAX));
    }

    fn on_each_engine(&mut self, step: impl Fn(&mut Writer<'_>)) {
        let engines = self.writer.target.engines;
        for engine in (0..u32::BITS).filter(|engine| engines >> engine & 1 == 1) {
            self.writer.write(GRBM_GFX_INDEX, ALL_OF_ONE_ENGINE | engine << 16, false);
            step(&mut self.writer);
        }
        self.writer.write(GRBM_GFX_INDEX, ALL_INSTANCES, false);
    }

    fn copy(&mut self, offset: u32, at: usize, counter: HardwareCounter) {
        /// Gfx6's `GRBM_CNTL`, with the longest and the usual time that a read may take.
        const READ_TIMEOUT: u32 = 0x8000;
        const LONGEST: u32 = 0xff;
        const USUAL: u32 = 0x18;
        let is_slow = self.writer.target.level == Level::Gfx6 && is_of_shader_block(counter);
        if is_slow {
            self.writer.write(READ_TIMEOUT, LONGEST, false);
        }
        self.writer.copy(offset, at, counter);
        if is_slow {
            self.writer.write(READ_TIMEOUT, USUAL, false);
        }
    }
}
