//! Deferred queries: the commands of each pass, and the readings in the results that they write.

use alloc::vec::Vec;

use super::results::{self, Times};
use super::state::{Length, PassCounts, QueryPass};
use super::{CollectError, Collector};
use crate::commands::layout::{Region, SCRATCH};
use crate::commands::{Commands, record};
use crate::registers::{PassRegisters, RegisterPlan, Supplied};
use crate::tables::registers::{RegisterTables, Timestamp};

/// Lays out the results, and records the commands of each pass.
pub(super) fn prepare(registers: &RegisterPlan) -> Vec<QueryPass> {
    let tables = registers.counters().generation.tables.registers;
    let regions = Region::of_passes(registers.passes(), tables.is_some_and(record::has_baseline));
    let mut passes = Vec::with_capacity(regions.len());
    for (pass, region) in registers.passes().iter().zip(regions) {
        let with_cues = tables.filter(|tables| record::has_cues(tables));
        let commands = with_cues.map(|tables| record::record(tables, pass, region));
        let timestamp_of = |supplied| timestamp_of(tables?, supplied);
        passes.push(QueryPass {
            region,
            commands,
            timestamps: pass.supplied().iter().map(timestamp_of).collect(),
        });
    }
    passes
}

fn timestamp_of(tables: &'static RegisterTables, supplied: &Supplied) -> Option<Timestamp> {
    let event = supplied.counter().event();
    let name = (event.block().name(), event.name());
    tables
        .timestamps
        .iter()
        .find(|&&(block, own, _)| (block, own) == name)
        .map(|&(.., timestamp)| timestamp)
}

impl Collector {
    /// Returns how many bytes the results of one query take, with all its passes. It is a multiple
    /// of 8, so queries can lie end to end in one buffer.
    pub fn query_size(&self) -> usize {
        self.queries.last().map_or(SCRATCH.end, |pass| pass.region.end())
    }

    /// Returns the commands that begin and that end a pass, as [`begin_query`](Self::begin_query) and
    /// [`end_query`](Self::end_query) do. This call is not traced, so many threads can make it at once.
    pub fn query_commands(&self, pass: usize) -> Result<[Commands<'_>; 2], CollectError> {
        self.require_commands(pass)?;
        Ok([self.commands(pass, false)?, self.commands(pass, true)?])
    }

    pub(super) fn commands(&self, pass: usize, is_end: bool) -> Result<Commands<'_>, CollectError> {
        let (passes, generation) = (self.queries.len(), self.registers.counters().generation());
        let query = self.queries.get(pass).ok_or(CollectError::NoSuchPass { pass, passes })?;
        let commands = query.commands.as_ref().ok_or(CollectError::NoCommands { generation })?;
        Ok(Commands { pass: commands, is_end })
    }

    /// Checks that a pass can run as commands.
    pub(super) fn require_commands(&self, pass: usize) -> Result<(), CollectError> {
        self.commands(pass, false)?;
        let mut supplied =
            self.registers.passes()[pass].supplied().iter().zip(&self.queries[pass].timestamps);
        match supplied.find(|(_, timestamp)| timestamp.is_none()) {
            Some((reading, _)) => Err(CollectError::NotSupplied { counter: reading.counter() }),
            None => Ok(()),
        }
    }

    /// Replaces the readings by those of a query. After an error there are none, so that no value
    /// can come from the query before.
    pub(super) fn take_results(&mut self, results: &[u8]) -> Result<(), CollectError> {
        self.forget_readings()?;
        results::require_size(results, self.query_size())?;
        for (pass, QueryPass { region, .. }) in self.queries.iter().enumerate() {
            self.require_commands(pass)?;
            results::require_written(results, region, pass)?;
        }
        for (pass, (query, registers)) in
            self.queries.iter().zip(self.registers.passes()).enumerate()
        {
            read_pass(results, query, registers, &mut self.readings[pass])
                .ok_or(CollectError::BadResults { pass })?;
        }
        for counts in &mut self.readings {
            counts.is_collected = true;
        }
        Ok(())
    }
}

/// Fills in the counts of a pass. Returns `None` where a number is smaller than an earlier one of
/// the same counter or timer, which no GPU that ran the commands in order can give.
fn read_pass(
    results: &[u8],
    query: &QueryPass,
    registers: &PassRegisters,
    counts: &mut PassCounts,
) -> Option<()> {
    for (position, readout) in registers.readouts().iter().enumerate() {
        let count = results::count(results, &query.region, position, readout)?;
        counts.store(readout.slot(), readout.counter(), count);
    }
    let times = Times::read(results, &query.region)?;
    for (supplied, &timestamp) in registers.supplied().iter().zip(&query.timestamps) {
        counts.store(supplied.slot(), supplied.counter(), times.ticks(timestamp?));
    }
    counts.length = Length::Ticks(times.length());
    Some(())
}
