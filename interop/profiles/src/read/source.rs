//! An open file of readings: which of its columns are labels, and which are counters.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use gpu_counters::Counters;
use gpu_counters_text::wording::listed;

use super::agents::Agents;
use super::devices::Devices;
use super::duration::DurationColumns;
use super::options::Options;
use super::spelling::EventNames;
use crate::error::{Result, fail};
use crate::listener::{Listener, Meter, NoticeKind};
use crate::rocm::{self, Dialect, Provenance, Role, name_accumulators, split_passes};
use crate::sample::Meaning;
use crate::table::{Input, Remark, Table};

pub struct Source {
    pub table: Table,
    pub dialect: Dialect,
    /// The column and the name of each label.
    pub labels: Vec<(usize, String)>,
    /// The columns that are counters. A long file has none, since its rows name the counters.
    pub counters: Vec<usize>,
    /// The pass that each column belongs to.
    pub provenances: Vec<Provenance>,
    /// The labels that give each row's length, if there are any.
    pub duration: Option<DurationColumns>,
    /// In a merged file, each column that says what work a later pass ran, and the first pass's.
    repeats_of_work: Vec<(usize, usize)>,
    agents: Agents,
    meter: Meter,
}

impl Source {
    /// Reads the start of a file that lies under `root`, and sorts its columns.
    pub fn open(
        input: Input,
        root: &Path,
        devices: &mut Devices,
        options: &Options,
        listener: &mut dyn Listener,
    ) -> Result<Self> {
        let path = &input.path.clone();
        // A file of a kind that is not read must be named as such, before its GPU is asked for.
        let fault_of_file = || path.is_file().then(|| Table::open(path, &|_| 0).err())?;
        let agents = devices.agents_of(path, root, listener);
        let agents = agents.map_err(|error| fault_of_file().unwrap_or(error))?;
        let mut table = Table::read(input, &|name| weight_in_header(name, devices))?;
        let dialect = Dialect::of(&table.names);
        let is_counter = |name: &str| is_known(name, devices);
        let provenances = match dialect.is_profile() && dialect.long.is_none() {
            true => split_passes(&mut table.names, is_counter),
            false => vec![Provenance::default(); table.names.len()],
        };
        name_accumulators(&mut table.names, path, dialect.is_older_profile(), is_counter);
        let counters = counter_columns(&table, &dialect, &provenances, devices);
        let labels = label_columns(&table, &dialect, &counters);
        let duration = DurationColumns::find(&table, &dialect, &labels);
        match dialect.long {
            Some((_, value_column)) => table.learn_decimal(options.decimal, &[value_column]),
            None => table.learn_decimal(options.decimal, &counters),
        }
        let step = format!("reading {}", path.file_name().unwrap_or_default().display());
        let meter = Meter::new(step, table.input.length);
        let says_work = |column| dialect.kernel == column || dialect.launch.contains(&column);
        let repeats = provenances.iter().enumerate().filter(|(_, own)| says_work(own.original));
        let repeats_of_work = repeats.filter_map(|(at, own)| Some((at, own.original?))).collect();
        Ok(Self {
            table,
            dialect,
            labels,
            counters,
            provenances,
            duration,
            repeats_of_work,
            agents,
            meter,
        })
    }

    pub fn has_readings(&self) -> bool {
        self.dialect.long.is_some() || !self.counters.is_empty()
    }

    /// Fails unless the file has readings. The message ends with what `hint` returns.
    pub fn require_readings(&self, devices: &Devices, hint: impl Fn() -> String) -> Result<()> {
        if self.has_readings() {
            return Ok(());
        }
        let target = devices.usable().next().map_or(String::new(), |counters| {
            format!(" of {} through {}", counters.generation().name(), counters.api())
        });
        let file = &self.table.place.file;
        let columns = listed(self.labels.iter().map(|(_, name)| name));
        fail!(
            Format,
            "{file}: no column is a hardware counter{target}; the header seems to be {columns}. \
             `gpu-counters list --hardware` gives the names{}",
            hint()
        )
    }

    /// Moves to the next row. Returns `false` at the end of the file.
    #[inline]
    pub fn advance(&mut self, listener: &mut dyn Listener) -> Result<bool> {
        let has_row = self.table.advance()?;
        let bytes_read = self.table.input.bytes_read.get();
        if has_row {
            self.meter.update(bytes_read, listener);
            let table = &mut self.table;
            if self.repeats_of_work.iter().any(|&(a, b)| table.cell(a) != table.cell(b)) {
                table.remarks.add(Remark::MergedFromOtherWork, table.place.row);
            }
            return Ok(true);
        }
        self.meter.finish(bytes_read, listener);
        self.table.remarks.report(&self.table.place.file, listener);
        // A profiler ends every line, and a number that was cut short still reads as a number.
        if self.dialect.is_profile() && self.table.input.lacks_line_end.get() {
            let cause = "the line has no end, so the file may have been cut short";
            NoticeKind::CutShort.tell(listener, format!("{}: {cause}", self.table.place));
        }
        Ok(false)
    }

    /// Returns the index of the current row's device.
    #[inline]
    pub fn device(&self) -> Result<usize> {
        let agent = self.dialect.agent.map(|column| self.table.cell(column));
        self.agents.device_of(agent, &self.table.place)
    }
}

fn is_known(name: &str, devices: &Devices) -> bool {
    devices.usable().any(|counters| Meaning::of(name, counters).is_some())
}

/// A role weighs more than a counter, because each row of a long file names a counter too.
fn weight_in_header(name: &str, devices: &Devices) -> usize {
    if Role::of(name).is_some() { 2 } else { is_known(name, devices).into() }
}

fn counter_columns(
    table: &Table,
    dialect: &Dialect,
    provenances: &[Provenance],
    devices: &Devices,
) -> Vec<usize> {
    if dialect.long.is_some() {
        return Vec::new();
    }
    // A profiler's release may know counters that the device's definitions do not.
    let rocm_device = devices.usable().find(|counters| counters.api() == rocm::API);
    let profiled_device = rocm_device.filter(|_| dialect.is_profile());
    let events = EventNames::new(devices.usable());
    let rocm_names = profiled_device.map(names_on_any_generation);
    let mut columns = Vec::new();
    for (column, name) in table.names.iter().enumerate() {
        let may_be_profilers =
            |names: &HashSet<&str>| names.contains(name.as_str()) || events.resemble(name);
        let stands_among_counters = dialect.is_among_counters(column, name)
            && !provenances[column].is_repeat
            && table.holds_only_numbers(column);
        if is_known(name, devices)
            || stands_among_counters
            || rocm_names.as_ref().is_some_and(may_be_profilers)
        {
            columns.push(column);
        }
    }
    columns
}

/// Lists the counters that ROCm has on any generation of the device's catalog.
fn names_on_any_generation(device: &Counters) -> HashSet<&'static str> {
    let catalog = device.generation().catalog();
    let mut names = HashSet::new();
    for generation in catalog.generations() {
        if let Ok(counters) = catalog.by_generation(generation.name(), rocm::API) {
            names.extend(counters.public().map(|counter| counter.name()));
        }
    }
    names
}

/// Takes every other column as a label, unless it has neither a name nor any cell.
fn label_columns(table: &Table, dialect: &Dialect, counters: &[usize]) -> Vec<(usize, String)> {
    let (mut labels, mut taken) = (Vec::new(), HashMap::new());
    for (column, name) in table.names.iter().enumerate() {
        let holds_readings = match dialect.long {
            Some((name_column, value_column)) => column == name_column || column == value_column,
            None => counters.binary_search(&column).is_ok(),
        };
        if holds_readings {
            continue;
        }
        if !name.is_empty() {
            labels.push((column, unique_name(name, &mut taken)));
        } else if table.first_cells(column).next().is_some() {
            labels.push((column, format!("column {}", column + 1)));
        }
    }
    labels
}

/// Returns the name, with a number after it if another label has that name. `taken` has the names
/// so far, each with the last number that was put after it.
fn unique_name(name: &str, taken: &mut HashMap<String, usize>) -> String {
    let mut candidate = name.to_owned();
    let mut number = taken.get(name).copied().unwrap_or(1);
    while taken.contains_key(&candidate) {
        number += 1;
        candidate = format!("{name} ({number})");
    }
    taken.insert(candidate.clone(), 1);
    taken.insert(name.to_owned(), number);
    candidate
}
