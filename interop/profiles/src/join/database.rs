//! Gives the dispatches of a database to a scan.
//!
//! A counter's rows carry no instance's number. Where they are as many as the block has instances,
//! they are those instances in order. Otherwise only their sum, maximum and minimum are certain.

use std::collections::BTreeMap;
use std::path::Path;

use foldhash::HashMap;
use gpu_counters::{Block, Counters};
use gpu_counters_text::decode;
use gpu_counters_text::wording::counted;

use super::scan::{DispatchStart, Scan};
use crate::error::{Error, ErrorKind, Result};
use crate::listener::{Listener, Meter, NoticeKind};
use crate::place::Place;
use crate::read::{Devices, between_timestamps};
use crate::rocm::Dialect;
use crate::rocm::database::Database;
use crate::table::{Number, whole_number};

/// About how many bytes of the file one reading takes. This serves only to show progress.
const BYTES_PER_READING: u64 = 60;

/// What the rows of one counter in one dispatch become, by the numbers of the scan's counters.
enum Rows {
    /// One number, or the list that some of ROCm's formulas give and that its CSV adds up.
    Sum(usize),
    Instances(Vec<usize>),
    SumMaxMin([usize; 3]),
}

struct Feeder<'a> {
    scan: &'a mut Scan,
    devices: &'a Devices<'a>,
    /// By counter, device and number of rows.
    known_rows: HashMap<(usize, usize, usize), Rows>,
    /// By counter and device, how many rows the first dispatch had.
    first_row_counts: HashMap<(usize, usize), usize>,
    /// The first counter and place with another number of rows than before.
    first_change: Option<(String, Place)>,
    /// The blocks whose rows are not as many as their instances, with both numbers.
    misfits: BTreeMap<Block, (usize, u32)>,
}

/// Reads all dispatches of a database that lies under `root`.
pub fn scan_database(
    scan: &mut Scan,
    path: &Path,
    root: &Path,
    devices: &mut Devices,
    listener: &mut dyn Listener,
) -> Result<()> {
    let database = Database::open(path)?;
    let agents = devices.agents_of_database(&database, root, listener)?;
    let dialect = Dialect::of(&database.labels);
    let labels: Vec<_> = database.labels.iter().cloned().enumerate().collect();
    let whole_file = Place::of_row(database.file.clone(), 0);
    let dispatch_column = scan.begin_file(&whole_file, &dialect, &labels)?;
    scan.has_durations |= dialect.start_time.is_some() && dialect.end_time.is_some();

    let step = format!("reading {}", path.file_name().unwrap_or_default().display());
    let mut meter = Meter::new(step, None);
    let mut feeder = Feeder {
        scan,
        devices,
        known_rows: HashMap::default(),
        first_row_counts: HashMap::default(),
        first_change: None,
        misfits: BTreeMap::new(),
    };
    let mut bytes_done = 0;
    let strays = database.for_each(|dispatch| {
        let (place, cell) = (&dispatch.place, |column: usize| &dispatch.labels[column]);
        bytes_done = place.row * BYTES_PER_READING;
        meter.update(bytes_done, listener);
        let Some(id) = whole_number(cell(dispatch_column)) else {
            return Err(fault_at(place, ErrorKind::Format, "the dispatch id is no whole number"));
        };
        let device = agents.device_of(dialect.agent.map(cell), place)?;
        let time_in =
            |column: Option<usize>| Some(Number::Whole(whole_number(cell(column?))?.into()));
        let times = time_in(dialect.start_time).zip(time_in(dialect.end_time));
        let duration = times.and_then(|(start, end)| between_timestamps(start, end));
        let series = feeder.scan.series.number_of(&dialect, device, place.row, cell);
        let start = DispatchStart { id, series, row: place.row, duration };
        feeder.scan.begin_fragment(start, cell)?;
        let mut readings = dispatch.readings.iter();
        readings.try_for_each(|(name, values)| feeder.add(name, values, device, place))
    })?;
    meter.finish(bytes_done, listener);

    if strays > 0 {
        let readings = counted(strays as usize, "reading");
        let message = format!("{}: skipped {readings} of no dispatch", database.file);
        NoticeKind::DoubtfulRow.tell(listener, message);
    }
    if let Some((name, place)) = &feeder.first_change {
        let message = format!(
            "{place}: {name} has another number of rows than in an earlier dispatch, so some of \
             its instances are missing"
        );
        NoticeKind::OtherInstances.tell(listener, message);
    }
    for (block, (rows, instances)) in &feeder.misfits {
        let message = format!(
            "{}: an event of {block} has {} where the device has {instances} instances, so only its \
             sum, maximum and minimum are read; for a mean over these rows, give `--set \
             {block}.instances={rows}`",
            database.file,
            counted(*rows, "row"),
        );
        NoticeKind::OtherInstances.tell(listener, message);
    }
    feeder.scan.end_fragment()
}

impl Feeder<'_> {
    /// Adds the values that one counter has in one dispatch.
    fn add(&mut self, name: &[u8], values: &[f64], device: usize, place: &Place) -> Result<()> {
        let key = (self.scan.counter_number(name, place)?, device, values.len());
        if !self.known_rows.contains_key(&key) {
            let (counter, ..) = key;
            if *self.first_row_counts.entry((counter, device)).or_insert(values.len())
                != values.len()
            {
                self.first_change.get_or_insert((decode::lossy(name).into_owned(), place.clone()));
            }
            let counters = self.devices.counters(device)?;
            let rows = self.rows_of(&decode::lossy(name), values.len(), counters, place)?;
            self.known_rows.insert(key, rows);
        }
        let mut add = |counter: usize, value: f64| {
            let Some(domain) = self.scan.usage(counter, device, self.devices)?.domain else {
                return Ok(());
            };
            let number = Number::of_real(value).within(domain).map_err(|fault| {
                let cause = format!("the value {value} of {} {fault}", decode::lossy(name));
                fault_at(place, ErrorKind::Format, &cause)
            })?;
            let conflict = |cause: String| fault_at(place, ErrorKind::Conflict, &cause);
            self.scan.add_reading(counter, value.is_finite().then_some(number)).map_err(conflict)
        };
        let reduced =
            |combine: fn(f64, f64) -> f64| values.iter().copied().reduce(combine).unwrap_or(0.0);
        match self.known_rows[&key] {
            Rows::Sum(counter) => add(counter, values.iter().sum()),
            Rows::Instances(ref counters) => {
                counters.iter().zip(values).try_for_each(|(&counter, &value)| add(counter, value))
            }
            Rows::SumMaxMin([sum, max, min]) => {
                add(sum, values.iter().sum())?;
                add(max, reduced(f64::max))?;
                add(min, reduced(f64::min))
            }
        }
    }

    fn rows_of(
        &mut self,
        name: &str,
        rows: usize,
        counters: &Counters,
        place: &Place,
    ) -> Result<Rows> {
        let mut number_of =
            |suffix: &str| self.scan.counter_number(format!("{name}{suffix}").as_bytes(), place);
        let Some(event) = counters.find_event(name).filter(|_| rows > 1) else {
            return Ok(Rows::Sum(number_of("")?));
        };
        let block = event.block().unfiltered();
        let instances = counters.instance_count(block).ok();
        // Several rows for a block of one instance are named as instances, and are refused as such.
        if instances.is_some_and(|instances| instances as usize == rows || instances == 1) {
            let numbers = (0..rows).map(|instance| number_of(&format!("[{instance}]")));
            return Ok(Rows::Instances(numbers.collect::<Result<_>>()?));
        }
        let numbers = [number_of("_sum")?, number_of("_max")?, number_of("_min")?];
        self.misfits.extend(instances.map(|instances| (block, (rows, instances))));
        Ok(Rows::SumMaxMin(numbers))
    }
}

fn fault_at(place: &Place, kind: ErrorKind, cause: &str) -> Error {
    Error::new(kind, format!("{place}: {cause}")).at(place)
}
