//! The kinds of command, and the list that begins or ends a pass.

use alloc::vec::Vec;
use core::ops::Range;

use super::layout::SCRATCH;
use crate::HardwareCounter;

/// One step for the GPU. `offset` is a register's, in bytes. `at` counts bytes from the start of
/// the query's results, which hold little-endian numbers.
///
/// An encoder that meets a kind that it does not know must fail, and not skip it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Writes a register.
    #[non_exhaustive]
    Write {
        /// The register.
        offset: u32,
        /// Its new value.
        value: u32,
        /// What the register is for.
        role: Role,
    },
    /// Sets or clears some bits of a register whose other bits belong to the driver.
    #[non_exhaustive]
    WriteBits {
        /// The register.
        offset: u32,
        /// The bits.
        bits: u32,
        /// Whether they are set.
        is_set: bool,
    },
    /// Copies the 32 bits of a register to the results.
    #[non_exhaustive]
    Copy {
        /// The register.
        offset: u32,
        /// Where they go.
        at: usize,
        /// The counter whose count, or half of it, they are.
        counter: HardwareCounter,
    },
    /// Waits until all earlier work and signals are done.
    Wait,
    /// Sends a signal to the counters of every block.
    Signal(Signal),
    /// Stores the 64 bits of the GPU's timer in the results.
    #[non_exhaustive]
    Timestamp {
        /// When the timer is read.
        point: Point,
        /// Where its value goes.
        at: usize,
    },
    /// Stores 64 bits in the results, to show how far the GPU has come.
    #[non_exhaustive]
    Mark {
        /// When they are stored.
        point: Point,
        /// Where they go.
        at: usize,
        /// The bits.
        value: u64,
    },
}

/// What a register is for. A GPU may take another packet for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// It picks the instance that later writes and reads reach.
    Steering,
    /// It controls the counters of all blocks.
    Control,
    /// It belongs to one block's counters.
    Block,
}

/// What the counters are told to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Signal {
    /// They start counting.
    Start,
    /// They copy their counts to their result registers.
    Sample,
    /// They stop counting.
    Stop,
}

/// A point of the GPU's pipeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Point {
    /// As soon as the GPU reads the command, while earlier work may still run.
    Top,
    /// Once all earlier work and commands are done. Later commands do not wait for it.
    Bottom,
}

/// Both lists of one pass.
#[derive(Clone, Debug, Default)]
pub(crate) struct PassCommands {
    pub begin: Vec<Command>,
    pub end: Vec<Command>,
}

/// The commands that begin or end one pass of a query.
#[derive(Clone, Copy, Debug)]
pub struct Commands<'a> {
    pub(crate) pass: &'a PassCommands,
    pub(crate) is_end: bool,
}

impl<'a> Commands<'a> {
    /// Lists the commands, in the order in which the GPU must run them.
    pub fn iter(self) -> impl Iterator<Item = Command> + Clone + 'a {
        let list = if self.is_end { &self.pass.end } else { &self.pass.begin };
        list.iter().copied()
    }

    /// Lists the commands of the whole pass, from its begin to its end. An encoder may need to know
    /// in one list what the other does.
    pub fn of_whole_pass(self) -> impl Iterator<Item = Command> + Clone + 'a {
        self.pass.begin.iter().chain(&self.pass.end).copied()
    }

    /// Returns the bytes of the results that an encoder may use as it likes, such as for a fence.
    /// There are at least 512, and they start at a multiple of 8.
    pub fn scratch(self) -> Range<usize> {
        SCRATCH
    }
}
