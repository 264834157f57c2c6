//! Takes the rows of every file into the sorter, and learns the names of counters and labels.

use foldhash::HashMap;
use gpu_counters_text::decode;

use super::fragment::{Head, Packer};
use super::series::{AllSeries, launch_and_origin_columns};
use super::sort::Sorter;
use crate::error::{Error, Result, fail};
use crate::place::Place;
use crate::read::{Devices, Options};
use crate::rocm::Dialect;
use crate::rollup::may_name;
use crate::sample::{Meaning, element_at};
use crate::table::{Domain, Number, folded};

/// Fragments beyond this many bytes go to a temporary file.
pub const MEMORY_BYTES: usize = 16 << 20;

/// Input that names more counters is refused, since each sample has room for all of them.
const MOST_COUNTERS: usize = 100_000;

/// Where a sample's label is found.
#[derive(Clone, Copy)]
pub enum LabelSource {
    /// In the series. A kernel's name can be long, so the fragments do not repeat it.
    Kernel,
    /// At this index among the other cells of the series.
    Series(usize),
    /// At this index among the fragment's labels.
    Fragment(usize),
}

/// What a counter's name means on one device.
#[derive(Clone, Copy)]
pub struct Usage {
    pub meaning: Meaning,
    /// This is `None` if the counter's numbers are not read.
    pub domain: Option<Domain>,
}

pub struct Scan {
    pub series: AllSeries,
    /// The labels of all files.
    pub labels: Vec<String>,
    /// For each file, the source of each of those labels that it has.
    pub label_sources: Vec<Vec<Option<LabelSource>>>,
    /// The counters' names. Fragments refer to a counter by its number in this list.
    pub counter_names: Vec<String>,
    /// Indexed by device and then by counter. It is `None` if no row of the device had the counter.
    pub usages: Vec<Vec<Option<Usage>>>,
    /// Whether some file gives the lengths of its dispatches.
    pub has_durations: bool,
    /// Whether rocprof v1 or v2 wrote some file.
    pub is_older: bool,
    /// Whether some file has a row for each counter, as only rocprofv3 writes it.
    pub is_newer: bool,
    pub sorter: Sorter,
    pub options: Options,
    /// The names that the samples will be rolled up by, if that is known. Other labels stay empty.
    rolled_up_by: Option<Vec<String>>,
    /// The numbers of the labels that have each [`folded`] name.
    label_numbers: HashMap<String, Vec<usize>>,
    counter_numbers: HashMap<Vec<u8>, usize>,
    /// The columns of the last file that its fragments hold as labels.
    label_columns: Vec<Option<usize>>,
    packer: Packer,
    /// The dispatch id of the fragment that is being packed.
    open_dispatch: Option<u64>,
    /// The number of fragments so far, and for each counter the last fragment that had it.
    fragment_count: u64,
    last_fragment_with: Vec<u64>,
}

/// What a row says of its dispatch, beside its labels.
pub struct DispatchStart {
    pub id: u64,
    pub series: usize,
    pub row: u64,
    pub duration: Option<Number>,
}

impl Scan {
    pub fn new(options: Options, rolled_up_by: Option<Vec<String>>) -> Self {
        Self {
            series: AllSeries::default(),
            labels: Vec::new(),
            label_sources: Vec::new(),
            counter_names: Vec::new(),
            usages: Vec::new(),
            has_durations: false,
            is_older: false,
            is_newer: false,
            sorter: Sorter::new(MEMORY_BYTES),
            options,
            rolled_up_by,
            label_numbers: HashMap::default(),
            counter_numbers: HashMap::default(),
            label_columns: Vec::new(),
            packer: Packer::default(),
            open_dispatch: None,
            fragment_count: 0,
            last_fragment_with: Vec::new(),
        }
    }

    /// Matches a file's labels, each a column and a name, with those of the earlier files. Returns
    /// the column of the dispatch id.
    pub fn begin_file(
        &mut self,
        place: &Place,
        dialect: &Dialect,
        labels: &[(usize, String)],
    ) -> Result<usize> {
        let Some(dispatch_column) = dialect.dispatch else {
            fail!(Format, "{}: there is no `Dispatch_Id` column to join by", place.file);
        };
        self.series.begin_file(&place.file);
        self.is_older |= dialect.is_older_profile();
        self.is_newer |= dialect.long.is_some();
        self.label_columns = vec![dialect.start_time];
        let (mut sources, mut uses_of_name) = (Vec::new(), HashMap::default());
        for (column, name) in labels {
            let in_series = launch_and_origin_columns(dialect).position(|own| own == *column);
            let source = match (Some(*column), in_series) {
                _ if !self.needs_label(name) => None,
                (column, _) if column == dialect.kernel => Some(LabelSource::Kernel),
                (column, _) if column == dialect.start_time => Some(LabelSource::Fragment(0)),
                (_, Some(index)) => Some(LabelSource::Series(index)),
                (column, None) => {
                    self.label_columns.push(column);
                    Some(LabelSource::Fragment(self.label_columns.len() - 1))
                }
            };
            // The second column of a name in this file is the second label of that name.
            let earlier_uses = uses_of_name.entry(folded(name)).or_insert(0);
            let numbers = self.label_numbers.entry(folded(name)).or_default();
            if numbers.len() == *earlier_uses {
                numbers.push(self.labels.len());
                self.labels.push(name.clone());
            }
            *element_at(&mut sources, numbers[*earlier_uses]) = source;
            *earlier_uses += 1;
        }
        self.label_sources.push(sources);
        Ok(dispatch_column)
    }

    fn needs_label(&self, label: &str) -> bool {
        let names = self.rolled_up_by.as_ref();
        names.is_none_or(|names| names.iter().any(|name| may_name(name, label)))
    }

    /// Starts a fragment at a row, of which `cell` gives the text in each column.
    #[inline]
    pub fn begin_fragment<'a>(
        &mut self,
        start: DispatchStart,
        cell: impl Fn(usize) -> &'a [u8],
    ) -> Result<()> {
        self.end_fragment()?;
        let DispatchStart { id, series, row, duration } = start;
        let file = self.label_sources.len() - 1;
        let head =
            Head { file, series, dispatch: id, row, duration_ns: duration.map(Number::to_f64) };
        let labels = self.label_columns.iter().map(|column| column.map_or(&[][..], &cell));
        self.packer.begin(head, labels);
        self.open_dispatch = Some(id);
        self.fragment_count += 1;
        Ok(())
    }

    pub fn end_fragment(&mut self) -> Result<()> {
        let Some(dispatch) = self.open_dispatch.take() else { return Ok(()) };
        self.sorter.push(dispatch, self.packer.finish()).map_err(Error::unsortable)
    }

    /// Adds a counter's number, if it has one, to the open fragment. The error is the cause of a
    /// conflict.
    #[inline]
    pub fn add_reading(&mut self, counter: usize, number: Option<Number>) -> Result<(), String> {
        if self.last_fragment_with[counter] == self.fragment_count {
            return Err(format!(
                "a second value of {} for one dispatch",
                self.counter_names[counter]
            ));
        }
        self.last_fragment_with[counter] = self.fragment_count;
        if let Some(number) = number {
            self.packer.add(counter, number);
        }
        Ok(())
    }

    /// Returns the number of a counter that is named at this place.
    #[inline]
    pub fn counter_number(&mut self, name: &[u8], place: &Place) -> Result<usize> {
        if let Some(&number) = self.counter_numbers.get(name) {
            return Ok(number);
        }
        let number = self.counter_names.len();
        if number == MOST_COUNTERS {
            fail!(
                Format,
                "{place}: the input names more than {number} counters, which is the limit"
            );
        }
        self.counter_numbers.insert(name.to_vec(), number);
        self.counter_names.push(decode::lossy(name).into_owned());
        self.last_fragment_with.push(0);
        Ok(number)
    }

    /// Notes that a device has a reading of a counter, and returns what that means.
    #[inline]
    pub fn usage(&mut self, counter: usize, device: usize, devices: &Devices) -> Result<Usage> {
        let known = element_at(element_at(&mut self.usages, device), counter);
        if let Some(usage) = *known {
            return Ok(usage);
        }
        let counters = devices.counters(device)?;
        let meaning = Meaning::of_counter(&self.counter_names[counter], counters);
        Ok(*known.insert(Usage { meaning, domain: self.options.domain(meaning, counters) }))
    }
}
