//! What a driver can do beyond plain writes and one read of each result.

use super::RegisterError;
use crate::Generation;

/// The duties that a driver takes on. A GPU that needs any other is refused, because a driver that
/// skipped the duty would get wrong counts and no error.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct RegisterOptions {
    pipes: bool,
    first_reads: bool,
}

impl RegisterOptions {
    /// Returns the options of a driver that takes on no duty.
    pub fn new() -> Self {
        Self::default()
    }

    /// Says that the driver makes the writes of
    /// [`pipe_configuration`](super::PassRegisters::pipe_configuration), each through its pipe.
    pub fn pipes(self, pipes: bool) -> Self {
        Self { pipes, ..self }
    }

    /// Says that the driver reads a [free-running](super::Readout::is_free_running) count before
    /// the workload too, and takes the [difference](super::Readout::difference).
    pub fn first_reads(self, first_reads: bool) -> Self {
        Self { first_reads, ..self }
    }

    /// Fails if the generation needs a duty that the driver has not taken on.
    pub(crate) fn require_enough_for(self, generation: Generation) -> Result<(), RegisterError> {
        let Some(tables) = generation.tables.registers else { return Ok(()) };
        if !tables.pipes.is_empty() && !self.pipes {
            return Err(RegisterError::NeedsPipes { generation });
        }
        if tables.free_running && !self.first_reads {
            return Err(RegisterError::NeedsFirstReads { generation });
        }
        Ok(())
    }
}
