//! Turns each interval of a recording into a sample, one at a time.

use std::io::Write;
use std::rc::Rc;

use gpu_counters::report::Deltas;
use gpu_counters::{Counters, Event, MetricSet};
use gpu_counters_drivers::intel::{Interval, Kernel, Stream};

use super::description::{CORRELATION_BYTES, Description};
use super::device;
use super::incidents::{Incident, Incidents};
use super::records::{Kind, Records};
use crate::error::{Error, ErrorKind, Result};
use crate::listener::{Listener, Meter, NoticeKind};
use crate::place::Place;
use crate::read::{Options, Target};
use crate::sample::{Caveats, Device, Meaning, Sample};
use crate::table::{Input, Number};

const TIME_LABELS: [&str; 2] = ["start_ns", "duration_ns"];
const CONTEXT_LABELS: [&str; 2] = ["context", "reason"];
const NANOSECONDS_PER_SECOND: u128 = 1_000_000_000;
/// This is above the clock of any of these GPUs, and stands in where the recorder did not know it.
const ASSUMED_MAX_FREQUENCY: u64 = 4_000_000_000;

pub struct Recording {
    records: Records,
    stream: Stream,
    device: Rc<Device>,
    /// Each raw counter of a report, with its position in a sample.
    positions: Vec<(Event, usize)>,
    /// The deltas of the current interval.
    deltas: Deltas,
    timestamp_frequency: u64,
    /// In an interval of more ticks, a raw counter can wrap around unseen.
    most_safe_ticks: u64,
    only_context: Option<u32>,
    incidents: Incidents,
    /// This is kept only so that its memory is reused.
    label: Vec<u8>,
}

impl Recording {
    /// Reads the recording up to the end of its description.
    pub fn open(
        input: Input,
        target: &Target,
        options: &Options,
        listener: &mut dyn Listener,
    ) -> Result<Self> {
        let mut records = Records::new(input)?;
        let description = Description::read(&mut records)?;
        let (counters, set) = device::resolve(&description, target, listener)?;

        // Both recorders wrap their reports in i915's records.
        let stream = Stream::new(Kernel::I915, &counters, set);
        let mut stream = stream.map_err(|error| Error::new(ErrorKind::Device, error))?;
        if let Some(context) = options.context {
            let refusal = |error| format!("`--context` cannot be used here: {error}");
            let filtered = stream.only_context(context);
            stream = filtered.map_err(|error| Error::new(ErrorKind::Options, refusal(error)))?;
        }

        let events = Vec::from_iter(set.report_layout().fields().map(|field| field.event()));
        let meaning_of = |&event: &Event| (event.name(), Meaning::Instance(event, 0));
        let columns =
            Vec::from_iter(events.iter().map(meaning_of).chain([Meaning::DURATION_COLUMN]));
        let device = Device::new(0, &counters, &columns, &[]);
        let positions = device.layout.destinations.iter().flatten().map(|found| found.position);
        let stated_frequency = counters.constant("timestamp_frequency").filter(|&hertz| hertz > 0);
        let timestamp_frequency = stated_frequency.unwrap_or(description.info.timestamp_frequency);
        Ok(Self {
            records,
            stream,
            positions: events.into_iter().zip(positions).collect(),
            device: Rc::new(device),
            deltas: Deltas::new(set),
            timestamp_frequency,
            most_safe_ticks: most_safe_ticks(&counters, set, timestamp_frequency),
            only_context: options.context,
            incidents: Incidents::default(),
            label: Vec::new(),
        })
    }

    pub fn labels(&self) -> Vec<String> {
        let of_context = CONTEXT_LABELS.iter().filter(|_| self.stream.format().has_contexts());
        TIME_LABELS.iter().chain(of_context).map(|&label| label.to_owned()).collect()
    }

    pub fn devices(&self) -> Vec<Rc<Device>> {
        vec![Rc::clone(&self.device)]
    }

    /// Visits each interval. Returns the caveats that every group must carry, since the lost work
    /// may have been any group's.
    pub fn for_each<E: From<Error>>(
        mut self,
        listener: &mut dyn Listener,
        visit: &mut dyn FnMut(&mut Sample) -> Result<(), E>,
    ) -> Result<Caveats, E> {
        let step = format!("reading {}", self.records.place.file);
        let mut meter = Meter::new(step, self.records.input.length);
        let mut previous_sample = None;
        let mut last_report = self.records.place.clone();
        let (mut has_report, mut has_closing_time) = (false, false);
        while let Some(kind) = self.records.advance()? {
            meter.update(self.records.input.bytes_read.get(), listener);
            if let Some(interval) = self.take_record(kind)? {
                let sample = Sample::recycle(&mut previous_sample, &self.device, &last_report);
                self.fill(sample, interval);
                visit(sample)?;
            }
            if kind == Kind::Report {
                last_report.clone_from(&self.records.place);
                has_report = true;
            }
            has_closing_time = has_report && kind == Kind::Correlation;
        }
        meter.finish(self.records.input.bytes_read.get(), listener);

        self.incidents.report(listener);
        if !has_closing_time {
            warn_of_missing_end(&self.records.place, listener);
        }
        if let (None, Some(context)) = (previous_sample, self.only_context) {
            let message = format!(
                "no interval has the context {context:#x}; `--group-by context` lists the contexts"
            );
            NoticeKind::EmptyValues.tell(listener, message);
        }
        let losses = self.stream.losses();
        Ok(Caveats {
            reports_lost: losses.reports,
            buffer_lost: losses.buffer,
            may_have_wrapped: false,
        })
    }

    /// Handles the current record. If it ends an interval, `deltas` then has that interval's.
    fn take_record(&mut self, kind: Kind) -> Result<Option<Interval>> {
        let records = &self.records;
        match kind {
            Kind::Report => {
                records.require_size("a report", self.deltas.metric_set().report_layout().size())?
            }
            Kind::ReportLost | Kind::BufferLost => {
                records.require_size("the note of a loss", 0)?;
                let is_buffer = kind == Kind::BufferLost;
                let incident = if is_buffer { Incident::BufferLost } else { Incident::ReportsLost };
                self.incidents.add(incident, &records.place);
            }
            Kind::Correlation => records.require_size("a time", CORRELATION_BYTES)?,
            Kind::Unknown => self.incidents.add(Incident::UnknownRecord, &records.place),
            Kind::Version | Kind::Device | Kind::Topology => {
                let cause = "another recording starts here; give each one a file of its own";
                return Err(records.error(ErrorKind::Format, cause));
            }
        }
        let mut ended = None;
        let outcome = self.stream.read(records.whole(), |interval, start, end| {
            ended = Some(self.deltas.replace(start, end).map(|()| interval));
        });
        outcome.map_err(|error| records.damage(error))?;
        let ended = ended.transpose().map_err(|error| records.damage(error))?;
        // No counter of 64 bits gets half way round between two reports.
        let runs_backwards = |event| self.deltas.get(event) > Some(i64::MAX as u64);
        match ended.and_then(|_| self.positions.iter().find(|&&(event, _)| runs_backwards(event))) {
            Some((event, _)) => {
                Err(records.damage(format_args!("{} runs backwards", event.name())))
            }
            None => Ok(ended),
        }
    }

    fn fill(&mut self, sample: &mut Sample, interval: Interval) {
        for &(event, position) in &self.positions {
            if let Some(count) = self.deltas.get(event) {
                sample.merged.offer(position, Number::Whole(count.into()));
            }
        }
        if let Some(position) = self.device.layout.duration {
            let seconds = interval.ticks as f64 / self.timestamp_frequency as f64;
            sample.merged.offer(position, Number::Real(seconds * NANOSECONDS_PER_SECOND as f64));
        }

        for ticks in [interval.start_ticks, interval.ticks] {
            let scaled = u128::from(ticks) * NANOSECONDS_PER_SECOND;
            self.push_label(sample, scaled / u128::from(self.timestamp_frequency));
        }
        if self.stream.format().has_contexts() {
            match interval.context {
                Some(context) => self.push_label(sample, format_args!("{context:#x}")),
                None => self.push_label(sample, "none"),
            }
            self.push_label(sample, interval.reason);
        }

        sample.caveats = Caveats {
            reports_lost: interval.losses.reports,
            buffer_lost: interval.losses.buffer,
            may_have_wrapped: interval.ticks > self.most_safe_ticks,
        };
        if sample.caveats.may_have_wrapped {
            self.incidents.add(Incident::LongInterval, &sample.place);
        }
    }

    fn push_label(&mut self, sample: &mut Sample, text: impl std::fmt::Display) {
        self.label.clear();
        // Writing to memory cannot fail.
        let _ = write!(self.label, "{text}");
        sample.labels.push_field(&self.label);
    }
}

/// Returns the ticks in which a raw counter can count through its whole range at the highest clock.
/// The narrowest ones are taken to count once in a cycle, and the widest once for each EU.
fn most_safe_ticks(counters: &Counters, set: MetricSet, timestamp_frequency: u64) -> u64 {
    let ranges = set.report_layout().fields().map(|field| 1_u128 << field.bits().min(u64::BITS));
    let (narrowest, widest) = (ranges.clone().min().unwrap_or(0), ranges.max().unwrap_or(0));
    let eus = counters.constant("eus").unwrap_or(1).max(1);
    let safe_cycles = narrowest.min(widest / u128::from(eus));
    let stated_frequency = counters.constant("max_frequency").filter(|&hertz| hertz > 0);
    let max_frequency = stated_frequency.unwrap_or(ASSUMED_MAX_FREQUENCY);
    let ticks = safe_cycles * u128::from(timestamp_frequency) / u128::from(max_frequency);
    ticks.try_into().unwrap_or(u64::MAX)
}

fn warn_of_missing_end(end: &Place, listener: &mut dyn Listener) {
    let cause =
        "the recording does not end with reports and a closing time, so it may be cut short";
    NoticeKind::CutShort.tell(listener, format!("{end}: {cause}"));
}
