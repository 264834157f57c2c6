//! The first half of a join: reads every file into the sorter, and learns the counters' names.

use std::collections::HashMap;
use std::sync::Arc;

use gpu_counters_text::decode;

use super::fragment::{IDENTITY_LABELS, Packer};
use super::sort::Sorter;
use crate::error::{Error, ErrorKind, Result, fail};
use crate::listener::Listener;
use crate::read::{Devices, Options, Source};
use crate::sample::{Meaning, element_at};
use crate::table::{Domain, Number, Table, folded};

/// Fragments beyond this many bytes go to a temporary file.
const MEMORY_BYTES: usize = 32 << 20;

pub struct ScannedFile {
    pub name: Arc<str>,
    /// For each label of the join, its index among the labels of this file's fragments.
    pub label_indices: Vec<Option<usize>>,
}

/// What a counter's name means on one device.
#[derive(Clone, Copy)]
pub struct Usage {
    pub meaning: Meaning,
    domain: Option<Domain>,
}

pub struct Scan {
    pub files: Vec<ScannedFile>,
    /// The labels of all files.
    pub labels: Vec<String>,
    /// The counters' names. Fragments refer to a counter by its number in this list.
    pub counter_names: Vec<String>,
    /// Indexed by device and then by counter. It is `None` if no row of the device had the counter.
    pub usages: Vec<Vec<Option<Usage>>>,
    /// Whether some file gives the lengths of its dispatches.
    pub has_durations: bool,
    pub sorter: Sorter,
    options: Options,
    counter_numbers: HashMap<Vec<u8>, usize>,
    packer: Packer,
    /// The fragment that is being packed.
    open: Option<OpenFragment>,
    /// The number of fragments so far, and for each counter the last fragment that had it.
    fragment_count: u64,
    last_fragment_with: Vec<u64>,
}

#[derive(Clone, Copy)]
struct OpenFragment {
    dispatch: u64,
    device: usize,
}

/// The cells that identify a dispatch, as the first row of the open fragment had them.
struct KeyCells(Vec<(usize, Vec<u8>)>);

impl KeyCells {
    #[inline]
    fn match_row(&self, table: &Table) -> bool {
        self.0.iter().all(|(column, cell)| table.cell(*column) == cell)
    }

    fn take_from_row(&mut self, table: &Table) {
        for (column, cell) in &mut self.0 {
            table.cell(*column).clone_into(cell);
        }
    }
}

impl Scan {
    pub fn new(options: Options) -> Self {
        Self {
            files: Vec::new(),
            labels: Vec::new(),
            counter_names: Vec::new(),
            usages: Vec::new(),
            has_durations: false,
            sorter: Sorter::new(MEMORY_BYTES),
            options,
            counter_numbers: HashMap::new(),
            packer: Packer::default(),
            open: None,
            fragment_count: 0,
            last_fragment_with: Vec::new(),
        }
    }

    /// Reads all rows of a file.
    pub fn read(
        &mut self,
        mut source: Source,
        devices: &Devices,
        listener: &mut dyn Listener,
    ) -> Result<()> {
        let dialect = source.dialect;
        let Some(dispatch_column) = dialect.dispatch else {
            let file = &source.table.place.file;
            fail!(Format, "{file}: there is no `Dispatch_Id` column to join by");
        };
        self.has_durations |= source.duration.is_some();
        let identity = [dialect.kernel, dialect.agent, dialect.process, dialect.start_time];
        let label_columns = self.add_file(&source, identity);
        let key_columns = identity.into_iter().flatten().chain([dispatch_column]);
        let mut key = KeyCells(key_columns.map(|column| (column, Vec::new())).collect());
        let wide_counters: Vec<_> = (source.counters.iter())
            .map(|&column| (self.counter_number(source.table.names[column].as_bytes()), column))
            .collect();

        while source.advance(listener)? {
            let table = &source.table;
            let device = match self.open {
                Some(open) if dialect.long.is_some() && key.match_row(table) => open.device,
                _ => {
                    key.take_from_row(table);
                    self.begin_fragment(&source, dispatch_column, &label_columns)?
                }
            };
            if let Some((name_column, value_column)) = dialect.long {
                let counter = match table.cell(name_column) {
                    [] => return Err(table.empty_cell(name_column)),
                    name => self.counter_number(name),
                };
                self.add_reading(&source, value_column, counter, device, devices)?;
            }
            for &(counter, column) in &wide_counters {
                self.add_reading(&source, column, counter, device, devices)?;
            }
        }
        self.end_fragment()
    }

    /// Starts a fragment at the current row, and returns the row's device.
    fn begin_fragment(
        &mut self,
        source: &Source,
        dispatch_column: usize,
        label_columns: &[Option<usize>],
    ) -> Result<usize> {
        self.end_fragment()?;
        let table = &source.table;
        let Some(Number::Whole(dispatch)) = table.number(dispatch_column, Domain::Count)? else {
            return Err(table.empty_cell(dispatch_column));
        };
        let device = source.device()?;
        let labels = label_columns.iter().map(|column| match column {
            Some(column) => table.cell(*column),
            None => &[],
        });
        let duration = source.duration.as_ref().and_then(|columns| columns.read(table).ok());
        let duration_ns = duration.map(Number::to_f64);
        self.packer.begin(self.files.len() - 1, device, table.place.row, duration_ns, labels);
        self.open = Some(OpenFragment { dispatch: dispatch as u64, device });
        self.fragment_count += 1;
        Ok(device)
    }

    fn end_fragment(&mut self) -> Result<()> {
        let Some(open) = self.open.take() else { return Ok(()) };
        self.sorter.push(open.dispatch, self.packer.finish()).map_err(Error::unsortable)
    }

    /// Adds the number in one cell of the current row to the open fragment.
    #[inline]
    fn add_reading(
        &mut self,
        source: &Source,
        column: usize,
        counter: usize,
        device: usize,
        devices: &Devices,
    ) -> Result<()> {
        let table = &source.table;
        let Some(domain) = self.usage(counter, device, devices)?.domain else { return Ok(()) };
        if self.last_fragment_with[counter] == self.fragment_count {
            let name = &self.counter_names[counter];
            let cause = format!("a second value of {name} for one dispatch");
            return Err(table.error_in(column, ErrorKind::Conflict, cause));
        }
        self.last_fragment_with[counter] = self.fragment_count;
        // A row of a long file exists only to hold its one reading.
        let may_be_empty =
            source.dialect.long.is_none() || self.options.allow_missing || domain == Domain::Any;
        match table.number(column, domain)? {
            Some(number) => self.packer.add(counter, number),
            None if may_be_empty => {}
            None => return Err(table.empty_cell(column)),
        }
        Ok(())
    }

    /// Matches a file's labels with those of the earlier files. Returns the columns that the file's
    /// fragments hold as labels: first those of the `identity`, then all others.
    fn add_file(
        &mut self,
        source: &Source,
        identity: [Option<usize>; IDENTITY_LABELS],
    ) -> Vec<Option<usize>> {
        let mut columns = identity.to_vec();
        let mut label_indices = Vec::new();
        for (column, name) in &source.labels {
            let in_identity = identity.iter().position(|known| *known == Some(*column));
            let index = in_identity.unwrap_or(columns.len());
            *element_at(&mut columns, index) = Some(*column);
            let label = self.label_number(name, &label_indices);
            *element_at(&mut label_indices, label) = Some(index);
        }
        self.files.push(ScannedFile { name: Arc::clone(&source.table.place.file), label_indices });
        columns
    }

    /// Finds or adds the join's label of this name. It passes over the labels that are `taken` by
    /// other columns of the same file.
    fn label_number(&mut self, name: &str, taken: &[Option<usize>]) -> usize {
        let wanted = folded(name);
        for (number, label) in self.labels.iter().enumerate() {
            if folded(label) == wanted && taken.get(number).is_none_or(Option::is_none) {
                return number;
            }
        }
        self.labels.push(name.to_owned());
        self.labels.len() - 1
    }

    #[inline]
    fn counter_number(&mut self, name: &[u8]) -> usize {
        if let Some(&number) = self.counter_numbers.get(name) {
            return number;
        }
        let number = self.counter_names.len();
        self.counter_numbers.insert(name.to_vec(), number);
        self.counter_names.push(decode::lossy(name).into_owned());
        self.last_fragment_with.push(0);
        number
    }

    #[inline]
    fn usage(&mut self, counter: usize, device: usize, devices: &Devices) -> Result<Usage> {
        let known = element_at(element_at(&mut self.usages, device), counter);
        if let Some(usage) = *known {
            return Ok(usage);
        }
        let counters = devices.counters(device)?;
        let meaning = Meaning::of_counter(&self.counter_names[counter], counters);
        Ok(*known.insert(Usage { meaning, domain: self.options.domain(meaning, counters) }))
    }
}
