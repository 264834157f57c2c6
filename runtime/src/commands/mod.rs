//! A pass as commands, for a driver that records them now and reads the results later. None of it
//! has run on a GPU.
//!
//! The commands belong to no vendor. [`Collector::begin_query`](crate::collect::Collector::begin_query)
//! gives them, and an encoder turns them into a GPU's own packets.

pub(crate) mod command;
pub(crate) mod layout;
pub(crate) mod record;

pub use command::{Command, Commands, Point, Role, Signal};

use crate::Counters;

impl Counters {
    /// Returns the name of the packet format that this generation's GPUs take, if the definitions
    /// state one. An encoder checks that it knows the name.
    pub fn command_format(&self) -> Option<&'static str> {
        self.generation.tables.registers?.command_format
    }
}
