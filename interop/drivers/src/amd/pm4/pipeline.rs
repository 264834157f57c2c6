//! The packets that wait for the pipeline, send events through it, and store at its top or bottom.

use gpu_counters::commands::Signal;

use super::error::Pm4Error;
use super::packet::{Opcode, Purpose, Writer, halves};
use super::registers::UNTIL_EQUAL;
use super::target::Level;

/// Events, each with the index that its packet needs in bits 8 to 11.
const CS_PARTIAL_FLUSH: u32 = 0x407;
const ZPASS_DONE: u32 = 0x115;
const BOTTOM_OF_PIPE_TS: u32 = 0x528;
const PERFCOUNTER_START: u32 = 0x17;
const PERFCOUNTER_STOP: u32 = 0x18;
const PERFCOUNTER_SAMPLE: u32 = 0x1b;

/// The bits of a synchronising packet that make it wait for every target of the graphics pipeline.
const ALL_TARGETS: u32 = 0x0028_7fc3;

/// Where, within the scratch bytes, the fence is, and where events may store what nobody reads.
const FENCE: usize = 0;
const DISCARDED: usize = 16;

/// What is stored at the bottom of the pipeline.
#[derive(Clone, Copy)]
pub(super) enum Data {
    Fence(u32),
    Mark(u64),
    Timer,
}

impl Writer<'_> {
    /// Waits until the GPU is idle.
    pub fn wait(&mut self) {
        let purpose = Purpose::Other("wait for idle");
        let (level, is_graphics) = (self.target.level, self.target.is_graphics());
        if self.target.waits_on_fence() {
            self.wait_on_fence();
        } else {
            // This bit lets the queue be switched out while it waits.
            let may_yield = level == Level::Gfx7 || (level >= Level::Gfx10 && !is_graphics);
            self.emit(Opcode::EventWrite, [CS_PARTIAL_FLUSH | u32::from(may_yield) << 31], purpose);
        }
        if !is_graphics {
            return;
        }
        match level {
            Level::Gfx6 | Level::Gfx7 => {
                self.emit(Opcode::SurfaceSync, [1 << 31 | ALL_TARGETS, u32::MAX, 0, 0xa], purpose);
                self.emit(Opcode::PfpSyncMe, [0], purpose);
            }
            Level::Gfx9 => {
                self.emit(Opcode::AcquireMem, [ALL_TARGETS, u32::MAX, 0xff, 0, 0, 0xa], purpose)
            }
            Level::Gfx10 | Level::Gfx103 => {
                self.emit(Opcode::AcquireMem, [ALL_TARGETS, u32::MAX, 0xff, 0, 0, 0xa, 0], purpose);
            }
            Level::Gfx11 => self.emit(
                Opcode::AcquireMem,
                [ALL_TARGETS, u32::MAX, 0xff_ffff, 0, 0, 0xa, 0],
                purpose,
            ),
            Level::Gfx12 => self.emit(Opcode::PfpSyncMe, [0], purpose),
        }
    }

    /// Clears the fence, has the bottom of the pipeline set it, and waits for that.
    fn wait_on_fence(&mut self) {
        const IN_MEMORY: u32 = 1 << 4;
        let at = self.scratch + FENCE;
        let [low, high] = self.address_of(at);
        self.emit(
            Opcode::WriteData,
            [self.to_results(), low, high, 0],
            Purpose::Other("clear the fence"),
        );
        self.store_at_bottom(at, Data::Fence(1));
        let body = [UNTIL_EQUAL | IN_MEMORY, low, high, 1, u32::MAX, self.poll_interval()];
        self.emit(Opcode::WaitRegMem, body, Purpose::Other("wait for the fence"));
    }

    pub fn signal(&mut self, signal: Signal) -> Result<(), Pm4Error> {
        let (event, text) = match signal {
            Signal::Start => (PERFCOUNTER_START, "signal start"),
            Signal::Sample => (PERFCOUNTER_SAMPLE, "signal sample"),
            Signal::Stop => (PERFCOUNTER_STOP, "signal stop"),
            _ => return Err(Pm4Error::UnknownCommand),
        };
        // From Gfx7 on, a compute queue starts and stops its counters through a register alone.
        if signal == Signal::Sample || self.target.is_graphics() || self.target.level == Level::Gfx6
        {
            self.emit(Opcode::EventWrite, [event], Purpose::Other(text));
        }
        Ok(())
    }

    /// Opens or closes the window within which counters may be accessed, where there is one.
    pub fn window(&mut self, is_open: bool) {
        if self.target.has_window() {
            let (body, text) =
                if is_open { (3, "open the window") } else { (0, "close the window") };
            self.emit(Opcode::PerfCounterWindow, [body], Purpose::Other(text));
        }
    }

    pub fn timestamp_at_top(&mut self, at: usize) {
        const FROM_TIMER: u32 = 9;
        const OF_64_BITS: u32 = 1 << 16;
        let [low, high] = self.address_of(at);
        let body = [FROM_TIMER | OF_64_BITS | self.to_results(), 0, 0, low, high];
        self.emit(Opcode::CopyData, body, Purpose::Store { what: "the time at the top", at });
    }

    pub fn mark_at_top(&mut self, at: usize, value: u64) {
        let ([low, high], [value_low, value_high]) = (self.address_of(at), halves(value));
        let body = [self.to_results(), low, high, value_low, value_high];
        self.emit(Opcode::WriteData, body, Purpose::Store { what: "a mark", at });
    }

    /// Stores once all earlier work is done.
    pub fn store_at_bottom(&mut self, at: usize, data: Data) {
        let discarded = self.scratch + DISCARDED;
        match self.target.level {
            // With one such event, some engines may not be idle yet when it stores.
            Level::Gfx7 if self.target.is_graphics() => self.end_of_pipe(discarded, Data::Mark(0)),
            // Without an occlusion sample right before it, such an event can hang the GPU. The sample
            // stores 16 bytes for each render backend.
            Level::Gfx9 if self.target.is_graphics() => {
                let [low, high] = self.address_of(discarded);
                let purpose = Purpose::Store { what: "an occlusion sample", at: discarded };
                self.emit(Opcode::EventWrite, [ZPASS_DONE, low, high], purpose);
            }
            _ => {}
        }
        self.end_of_pipe(at, data);
    }

    fn end_of_pipe(&mut self, at: usize, data: Data) {
        const AFTER_CONFIRMATION: u32 = 3 << 24;
        const THROUGH_L2: u32 = 1 << 16;
        let (kind, value, what) = match data {
            Data::Fence(value) => (1, value.into(), "the fence at the bottom"),
            Data::Mark(value) => (2, value, "a mark at the bottom"),
            Data::Timer => (3, 0, "the time at the bottom"),
        };
        let (control, purpose) = (kind << 29 | AFTER_CONFIRMATION, Purpose::Store { what, at });
        let ([low, high], [value_low, value_high]) = (self.address_of(at), halves(value));
        if self.target.level >= Level::Gfx9 {
            let body =
                [BOTTOM_OF_PIPE_TS, control | THROUGH_L2, low, high, value_low, value_high, 0];
            self.emit(Opcode::ReleaseMem, body, purpose);
        } else if self.target.level == Level::Gfx7 && !self.target.is_graphics() {
            self.emit(
                Opcode::ReleaseMem,
                [BOTTOM_OF_PIPE_TS, control, low, high, value_low, value_high],
                purpose,
            );
        } else {
            let body = [BOTTOM_OF_PIPE_TS, low, high & 0xffff | control, value_low, value_high];
            self.emit(Opcode::EventWriteEop, body, purpose);
        }
    }
}
