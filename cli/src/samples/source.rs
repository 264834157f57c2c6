//! An open file of readings: which of its columns are labels and which are counters.

use std::path::Path;

use anyhow::{Result, anyhow};

use super::Options;
use super::devices::{Agents, Devices};
use super::dialect::{Dialect, Role, name_accumulator};
use super::likeness::Likeness;
use super::meaning::Meaning;
use super::messages::{listed, warn};
use super::table::{Table, bare};

pub struct Source {
    pub table: Table,
    pub dialect: Dialect,
    pub agents: Agents,
    /// The column and name of each label.
    pub labels: Vec<(usize, String)>,
    /// The columns that are counters. A long file has none: its rows name them.
    pub counters: Vec<usize>,
}

impl Source {
    pub fn open(
        path: &Path,
        root: &Path,
        devices: &mut Devices,
        options: &Options,
    ) -> Result<Self> {
        let agents = devices.beside(path, root)?;
        let is_known = |name: &str| devices.usable().any(|it| Meaning::of(name, it).is_some());
        // A row of a long file names one counter too, and a title may.
        let weight = |name: &str| if Role::of(name).is_some() { 2 } else { is_known(name).into() };
        let mut table = Table::open(path, weight)?;
        name_accumulator(&mut table.names, path, is_known);
        let dialect = Dialect::of(&table.names);
        let likeness = Likeness::new(devices.usable());
        let (mut labels, mut counters) = (Vec::new(), Vec::new());
        for (column, name) in table.names.iter().enumerate() {
            let is_counter = || {
                is_known(name)
                    || dialect.is_counter(column, name)
                    || dialect.is_profile() && devices.may_be_profilers_counter(name, &likeness)
            };
            let has_cells = || {
                table.head.iter().any(|row| row.get(column).is_some_and(|it| !bare(it).is_empty()))
            };
            match dialect.long {
                Some((name, value)) if column == name || column == value => {}
                None if is_counter() => counters.push(column),
                _ if !name.is_empty() => labels.push((column, unused(name, &labels))),
                _ if has_cells() => labels.push((column, format!("column {}", column + 1))),
                _ => {}
            }
        }
        let values = dialect.long.map_or(counters.clone(), |(_, value)| vec![value]);
        table.learn_decimal(options.decimal, &values);
        Ok(Self { table, dialect, agents, labels, counters })
    }

    pub fn has_readings(&self) -> bool {
        self.dialect.long.is_some() || !self.counters.is_empty()
    }

    pub fn lacks_readings(&self, devices: &Devices) -> anyhow::Error {
        let labels = self.labels.iter().map(|(_, name)| name.as_str());
        let (file, columns) = (&self.table.place.file, listed(labels));
        let target = devices.usable().next().map_or(String::new(), |counters| {
            format!(" of {} through {}", counters.generation().name(), counters.api())
        });
        anyhow!(
            "{file}: no column is a hardware counter{target}; the header seems to be {columns}. \
             `gpu-counters list --hardware` gives the names"
        )
    }

    /// Moves to the next row. A profiler ends every line, and a number that was cut short still
    /// reads as one.
    #[inline]
    pub fn advance(&mut self) -> Result<bool> {
        let has_row = self.table.advance()?;
        if !has_row && self.dialect.is_profile() && self.table.lacks_end.get() {
            let place = &self.table.place;
            warn(format!("{place}: the line has no end, so the file may have been cut short"));
        }
        Ok(has_row)
    }

    /// The device of the current row.
    #[inline]
    pub fn device(&self) -> Result<usize> {
        if let Some(only) = self.agents.only() {
            return Ok(only);
        }
        let (place, listing) = (&self.table.place, &self.agents.file);
        let Some(column) = self.dialect.agent else {
            return Err(anyhow!("{listing} lists different GPUs, and {place} names no agent"));
        };
        let agent = String::from_utf8_lossy(self.table.cell(column));
        self.agents
            .find(&agent)
            .ok_or_else(|| anyhow!("{}: {listing} lists no GPU `{agent}`", self.table.at(column)))
    }
}

/// The name, numbered if another label has it.
fn unused(name: &str, labels: &[(usize, String)]) -> String {
    let numbered = (2..).map(|number| format!("{name} ({number})"));
    let mut names = std::iter::once(name.to_owned()).chain(numbered);
    names.find(|name| labels.iter().all(|(_, taken)| taken != name)).unwrap_or_default()
}
