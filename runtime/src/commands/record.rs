//! Puts the writes and reads of a pass in order with its waits, signals and timestamps.

use alloc::vec::Vec;

use super::command::{Command, PassCommands, Point, Role, Signal};
use super::layout::{Field, Region};
use crate::registers::PassRegisters;
use crate::tables::registers::{Cue, NOBODY, RegisterTables, When};

/// Tells whether the definitions say when to wait and to signal. Without that, commands would run
/// and give wrong counts.
pub(crate) fn has_cues(tables: &RegisterTables) -> bool {
    !tables.cues.is_empty()
}

pub(crate) fn has_baseline(tables: &RegisterTables) -> bool {
    tables.cues.iter().any(|&(_, _, cue)| cue == Cue::Baseline)
}

pub(crate) fn record(
    tables: &'static RegisterTables,
    pass: &PassRegisters,
    region: Region,
) -> PassCommands {
    let recorder = || Recorder { tables, pass, region, commands: Vec::new() };
    PassCommands { begin: recorder().begin(), end: recorder().end() }
}

struct Recorder<'a> {
    tables: &'static RegisterTables,
    pass: &'a PassRegisters,
    region: Region,
    commands: Vec<Command>,
}

impl Recorder<'_> {
    fn begin(mut self) -> Vec<Command> {
        self.mark(Point::Top, Field::Ended, 0);
        self.mark(Point::Top, Field::Begun, self.region.mark);
        if self.uses_registers() {
            self.commands.push(Command::Wait);
            self.write_held_bits(true);
            self.write_all(self.pass.configuration());
            self.phase(When::Start);
        }
        self.timestamp(Point::Top, Field::TimeAtTop);
        self.timestamp(Point::Bottom, Field::TimeAtBottom);
        self.commands
    }

    fn end(mut self) -> Vec<Command> {
        self.timestamp(Point::Bottom, Field::TimeAtEnd);
        if self.uses_registers() {
            self.sample(Field::Count);
            self.write_all(self.pass.finish());
            self.write_held_bits(false);
        }
        // The last timestamp lands at the bottom too, so this mark comes after it.
        self.mark(Point::Bottom, Field::Ended, self.region.mark);
        self.commands
    }

    /// A pass that has only timestamps leaves the counters alone, and so does not stall the GPU.
    fn uses_registers(&self) -> bool {
        !self.pass.configuration().is_empty()
    }

    /// Adds the generation's writes of a phase with the cues between them, and then the blocks' writes.
    fn phase(&mut self, when: When) {
        let mut written = 0;
        for write in self.tables.fixed_writes(NOBODY, when) {
            self.cues(when, written);
            self.write(write);
            written += 1;
        }
        self.cues(when, written);

        // The pass lists the blocks' writes before the generation's at the start, and after them at the stop.
        let (start, stop) = (self.pass.start(), self.pass.stop());
        let of_blocks =
            if when == When::Start { &start[..start.len() - written] } else { &stop[written..] };
        self.write_all(of_blocks);
    }

    /// Adds the cues that come after so many writes of a phase.
    fn cues(&mut self, when: When, written: usize) {
        for &(own, position, cue) in self.tables.cues {
            if (own, usize::from(position)) != (when, written) {
                continue;
            }
            match cue {
                Cue::Wait => self.commands.push(Command::Wait),
                Cue::SignalStart => self.commands.push(Command::Signal(Signal::Start)),
                Cue::SignalSample => self.commands.push(Command::Signal(Signal::Sample)),
                Cue::SignalStop => self.commands.push(Command::Signal(Signal::Stop)),
                Cue::Baseline if when == When::Start => {
                    self.sample(Field::Baseline);
                    self.write_all(self.pass.broadcast.as_slice());
                }
                Cue::Baseline => {}
            }
        }
    }

    /// Stops the counters, and copies each readout to its field.
    fn sample(&mut self, field: fn(usize) -> Field) {
        // The work may have left the steering register at one instance.
        self.write_all(self.pass.broadcast.as_slice());
        self.phase(When::Stop);
        let mut steering = self.pass.broadcast;
        for (index, readout) in self.pass.readouts().iter().enumerate() {
            if readout.instance_selection() != steering {
                steering = readout.instance_selection();
                self.write_all(steering.as_slice());
            }
            self.write_all(readout.result_selection().as_slice());
            let (counter, low_at) = (readout.counter(), self.region.at(field(index)));
            self.commands.push(Command::Copy { offset: readout.low(), at: low_at, counter });
            let high_at = low_at + size_of::<u32>();
            self.commands.extend(readout.high().map(|offset| Command::Copy {
                offset,
                at: high_at,
                counter,
            }));
        }
    }

    fn write_all(&mut self, writes: &[(u32, u32)]) {
        writes.iter().for_each(|&write| self.write(write));
    }

    fn write(&mut self, (offset, value): (u32, u32)) {
        self.commands.push(Command::Write { offset, value, role: role_of(self.tables, offset) });
    }

    fn write_held_bits(&mut self, is_set: bool) {
        let held = self.pass.held_bits().iter();
        self.commands.extend(held.map(|&(offset, bits)| Command::WriteBits {
            offset,
            bits,
            is_set,
        }));
    }

    fn timestamp(&mut self, point: Point, field: Field) {
        self.commands.push(Command::Timestamp { point, at: self.region.at(field) });
    }

    fn mark(&mut self, point: Point, field: Field, value: u64) {
        self.commands.push(Command::Mark { point, at: self.region.at(field), value });
    }
}

fn role_of(tables: &RegisterTables, offset: u32) -> Role {
    let is_common = |&(owner, _, own, _): &(u16, When, u32, u32)| owner == NOBODY && own == offset;
    if tables.steering.is_some_and(|(steering, _)| steering == offset) {
        Role::Steering
    } else if tables.stage_registers.contains(&offset) || tables.writes.iter().any(is_common) {
        Role::Control
    } else {
        Role::Block
    }
}
