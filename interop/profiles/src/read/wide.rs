//! Reads a file that has a row for each sample, one row at a time.

use std::collections::HashSet;
use std::rc::Rc;

use indexmap::IndexSet;

use super::devices::Devices;
use super::options::Options;
use super::source::Source;
use crate::error::{Error, ErrorKind, Result};
use crate::listener::Listener;
use crate::rocm;
use crate::sample::{Content, Destination, Device, EmptyCell, Meaning, Run, Sample};
use crate::table::{Domain, Number, Remark, RowsAbove, Style, Table, whole_number};

pub struct Wide {
    source: Source,
    /// One for each device. A device that cannot read the file is an error only once a row names it.
    readers: Vec<Result<RowReader>>,
    /// This is 0 if the file does not show its passes.
    pass_count: usize,
    /// The processes that the rows have named.
    processes: IndexSet<Vec<u8>>,
    /// The sets of positions that the rows of a profile have left empty.
    gaps: IndexSet<Vec<usize>>,
}

/// Reads the rows of one device.
struct RowReader {
    device: Rc<Device>,
    /// The columns with the best spellings come first.
    columns: Vec<CounterColumn>,
    /// The running sum of each signed change, by position.
    levels: Vec<i128>,
}

struct CounterColumn {
    index: usize,
    destination: Destination,
    domain: Domain,
    pass: usize,
    /// Whether it must hold the same number as an earlier column of the same reading. Only a
    /// profiler may collect one event twice, in two passes, and get two numbers.
    must_agree: bool,
}

impl Wide {
    pub fn new(
        mut source: Source,
        devices: &Devices,
        options: &Options,
        listener: &mut dyn Listener,
    ) -> Result<Self> {
        let mut readers: Vec<_> = (0..devices.len())
            .map(|device| RowReader::new(&source, devices, device, options, listener))
            .collect();
        if readers.iter().all(Result::is_err) {
            readers.swap_remove(0)?;
        }

        // A row may stop before the columns of absent instances.
        let counters = readers.iter().flatten().flat_map(|reader| &reader.columns);
        let labels = source.labels.iter().map(|&(column, _)| column);
        let last_read = counters.map(|column| column.index).chain(labels).max();
        let cells_read = last_read.map_or(0, |column| column + 1);
        source.table.least_cells = source.table.least_cells.min(cells_read);

        let pass_count = match source.provenances.last().map(|column| column.pass) {
            None | Some(0) => 0,
            Some(last) => last + 1,
        };
        Ok(Self { source, readers, pass_count, processes: IndexSet::new(), gaps: IndexSet::new() })
    }

    pub fn labels(&self) -> Vec<String> {
        self.source.labels.iter().map(|(_, name)| name.clone()).collect()
    }

    pub fn number_style(&self) -> Style {
        self.source.table.style
    }

    pub fn devices(&self) -> Vec<Rc<Device>> {
        self.readers.iter().flatten().map(|reader| Rc::clone(&reader.device)).collect()
    }

    pub fn for_each<E: From<Error>>(
        mut self,
        listener: &mut dyn Listener,
        visit: &mut dyn FnMut(&mut Sample) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut previous = None;
        let mut rows_above = RowsAbove::default();
        while self.source.advance(listener)? {
            let sample = self.read_row(&mut previous)?;
            let remark = match self.is_dispatch() {
                true => None,
                false => rows_above.judge(&sample.labels, sample.merged.filled()),
            };
            if let Some(remark) = remark {
                self.source.table.remarks.add(remark, sample.place.row);
            }
            if remark != Some(Remark::Total) {
                self.read_duration(sample);
                self.identify_run(sample);
                visit(sample)?;
            }
        }
        Ok(())
    }

    /// Tells whether a profiler wrote the current row. It writes no totals, whatever a kernel is
    /// called, and a row that someone has added has no dispatch id.
    fn is_dispatch(&self) -> bool {
        let Source { dialect, table, .. } = &self.source;
        let has_id = |column| whole_number(table.cell(column)).is_some();
        dialect.is_profile() && dialect.dispatch.is_some_and(has_id)
    }

    /// Notes which process made a row of a profile, and which of the counters it collected.
    fn identify_run(&mut self, sample: &mut Sample) {
        let Source { dialect, table, .. } = &self.source;
        if !dialect.is_profile() {
            return;
        }
        if let Some(process) = dialect.process.map(|column| table.cell(column)) {
            let known = self.processes.get_index_of(process);
            let number = known.unwrap_or_else(|| self.processes.insert_full(process.to_vec()).0);
            sample.run = Run { family: 0, number };
        }
        if self.pass_count == 0 && !sample.empty_cells.is_empty() {
            let positions = sample.empty_cells.iter().map(|cell| cell.position);
            sample.merged.id = 1 + self.gaps.insert_full(positions.collect()).0;
        }
    }

    fn read_row<'a>(&mut self, previous: &'a mut Option<Sample>) -> Result<&'a mut Sample> {
        let table = &self.source.table;
        let reader = self.readers[self.source.device()?].as_mut().map_err(|error| error.clone())?;
        let sample = Sample::recycle(previous, &reader.device, &table.place);
        for id in 0..self.pass_count {
            sample.add_pass(id);
        }
        for &(column, _) in &self.source.labels {
            sample.labels.push_field(table.cell(column));
        }
        reader.read(table, sample)?;
        Ok(sample)
    }

    /// Stores the current row's length. A row has only one, which serves each of its passes.
    fn read_duration(&self, sample: &mut Sample) {
        let (Some(columns), Some(position)) =
            (&self.source.duration, sample.device.layout.duration)
        else {
            return;
        };
        match columns.read(&self.source.table) {
            Ok(length) => {
                sample.merged.offer(position, length);
                sample.passes_mut().iter_mut().for_each(|pass| pass.offer(position, length));
                sample.passes_share_duration = self.pass_count > 1;
            }
            Err(fault) => sample.duration_fault = Some(fault),
        }
    }
}

impl RowReader {
    fn new(
        source: &Source,
        devices: &Devices,
        device: usize,
        options: &Options,
        listener: &mut dyn Listener,
    ) -> Result<Self> {
        let counters = devices.counters(device)?;
        let names = source.counters.iter().map(|&column| source.table.names[column].as_str());
        let mut meanings: Vec<_> =
            names.map(|name| (name, Meaning::of_counter(name, counters))).collect();
        meanings.extend(source.duration.is_some().then_some(Meaning::DURATION_COLUMN));
        let (file, is_older) = (&source.table.place.file, source.dialect.is_older_profile());
        let device = devices.lay_out(device, &meanings, file, is_older, listener)?;

        let mut names_seen = HashSet::new();
        let mut columns = Vec::new();
        for (number, &index) in source.counters.iter().enumerate() {
            let (name, meaning) = meanings[number];
            let Some(destination) = device.layout.destinations[number] else { continue };
            let Some(domain) = options.domain(meaning, counters) else { continue };
            let pass = source.provenances[index].pass;
            let is_new_name = names_seen.insert((name.to_lowercase(), pass));
            let must_agree = counters.api() != rocm::API || !is_new_name;
            columns.push(CounterColumn { index, destination, domain, pass, must_agree });
        }
        columns.sort_by_key(|column| column.destination.spelling);
        let levels = vec![0; device.layout.contents.len()];
        Ok(Self { device, columns, levels })
    }

    /// Stores the readings of the table's current row in the sample.
    fn read(&mut self, table: &Table, sample: &mut Sample) -> Result<()> {
        for column in &self.columns {
            let position = column.destination.position;
            let earlier = sample.merged.get(position);
            let number = match (table.number(column.index, column.domain)?, column.domain) {
                (None, Domain::Change(_)) => {
                    let cause = "the cell is empty, so the level is lost";
                    return Err(table.error_in(column.index, ErrorKind::Format, cause));
                }
                (None, _) => {
                    let row = table.place.row;
                    sample.empty_cells.push(EmptyCell { position, row, column: column.index });
                    continue;
                }
                (Some(_), Domain::Change(_)) if earlier.is_some() => {
                    let cause = "this signed change has two columns";
                    return Err(table.error_in(column.index, ErrorKind::Conflict, cause));
                }
                (Some(Number::Whole(change)), Domain::Change(_)) => {
                    self.levels[position] += change;
                    Number::Whole(self.levels[position])
                }
                (Some(number), _) => number,
            };
            if let Some(earlier) = earlier
                && column.must_agree
                && earlier != number.to_f64()
            {
                return Err(self.disagreement(table, column, earlier));
            }
            sample.merged.offer(position, number);
            if let Some(pass) = sample.passes_mut().get_mut(column.pass) {
                pass.offer(position, number);
            }
        }
        Ok(())
    }

    fn disagreement(&self, table: &Table, column: &CounterColumn, earlier: f64) -> Error {
        let (layout, position) = (&self.device.layout, column.destination.position);
        let is_given = matches!(layout.contents[position], Content::Given(_));
        let noun = if is_given { "value" } else { "reading" };
        let other = layout.column_name(position);
        let cause = format!("another column, {other}, gives this {noun} as {earlier}; remove one");
        table.error_in(column.index, ErrorKind::Conflict, cause)
    }
}
