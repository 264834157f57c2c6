//! Pairs each report of a stream with the next, which gives an interval.

use core::{fmt, mem};

use gpu_counters::{Counters, MetricSet};

use super::error::StreamError;
use super::header::{ReportFormat, ReportHeader};
use super::interval::{Interval, Losses};
use super::record::{Kernel, Record, Reports};
use super::splitter::{MOST_REPORT_BYTES, Splitter};

/// Reports are handled this many at a time, so that they stay in the processor's first cache while
/// the columns take their fields from them.
pub const TILE_REPORTS: usize = 32;
const KNOWN_XE_STATUS: u64 = 0b1111;

/// Turns the bytes of a kernel's stream into the intervals between its reports.
///
/// Give it the bytes in pieces of any length. After an error in them, every later read gives that
/// error again.
#[derive(Clone)]
pub struct Stream {
    splitter: Splitter,
    timeline: Timeline,
    /// The report that ended the last tile, which starts the next interval.
    last_report: [u8; MOST_REPORT_BYTES],
    report_size: usize,
    fault: Option<StreamError>,
}

/// Follows the time, the context and the losses from report to report.
#[derive(Clone)]
struct Timeline {
    format: ReportFormat,
    only_context: Option<u32>,
    last_header: Option<ReportHeader>,
    elapsed_ticks: u64,
    since_last_report: Losses,
    /// Whether a buffer was lost since the last interval that was given.
    follows_gap: bool,
    overall: Losses,
}

/// Some consecutive reports, and the interval that each of them ends.
pub struct Tile<'a> {
    /// The report before the first.
    pub before: &'a [u8],
    pub reports: Reports<'a>,
    /// An entry is `None` for the stream's first report, after a lost buffer, and for an interval
    /// of another context.
    pub intervals: &'a [Option<Interval>],
    /// The bytes that will probably be the next tile.
    #[cfg_attr(not(feature = "batch"), expect(dead_code, reason = "only `Columns` looks ahead"))]
    pub upcoming: &'a [u8],
}

impl Stream {
    /// Starts a stream of the reports that a set writes on the chip of these counters.
    pub fn new(kernel: Kernel, counters: &Counters, set: MetricSet) -> Result<Self, StreamError> {
        let timeline = Timeline {
            format: ReportFormat::new(counters, set)?,
            only_context: None,
            last_header: None,
            elapsed_ticks: 0,
            since_last_report: Losses::default(),
            follows_gap: false,
            overall: Losses::default(),
        };
        Ok(Self {
            splitter: Splitter::new(kernel, set)?,
            timeline,
            last_report: [0; _],
            report_size: set.report_layout().size(),
            fault: None,
        })
    }

    /// Keeps only the intervals whose first report has this context. It fails on Haswell, whose
    /// reports have none.
    pub fn only_context(mut self, context: u32) -> Result<Self, StreamError> {
        if !self.format().has_contexts() {
            return Err(StreamError::NoContexts { set: self.format().metric_set() });
        }
        self.timeline.only_context = Some(context);
        Ok(self)
    }

    /// Returns the format of its reports.
    pub fn format(&self) -> &ReportFormat {
        &self.timeline.format
    }

    /// Visits each interval that these bytes complete, with its first and its last report.
    pub fn read(
        &mut self,
        mut bytes: &[u8],
        mut visit: impl FnMut(Interval, &[u8], &[u8]),
    ) -> Result<(), StreamError> {
        let mut visit_tile = |tile: Tile| {
            let mut start = tile.before;
            for (end, interval) in tile.reports.iter().zip(tile.intervals) {
                if let Some(interval) = *interval {
                    visit(interval, start, end);
                }
                start = end;
            }
        };
        while self.read_tile(&mut bytes, usize::MAX, &mut visit_tile)? {}
        Ok(())
    }

    /// Takes xe's `oa_status`, which a driver fetches when a read fails with `EIO`. Give it after
    /// all the bytes that were read before.
    ///
    /// It fails for a bit that is not known, and if those bytes have ended within a report. The
    /// known bits are taken all the same.
    pub fn note_xe_status(&mut self, status: u64) -> Result<(), StreamError> {
        self.timeline.note(Losses::of_xe_status(status));
        if status & !KNOWN_XE_STATUS != 0 {
            return Err(StreamError::UnknownStatus { status });
        }
        // The loss could not be put on the right side of half a report.
        self.finish().inspect_err(|&fault| self.fault = Some(fault))
    }

    /// Returns all that was lost so far, in any context.
    pub fn losses(&self) -> Losses {
        self.timeline.overall
    }

    /// Fails if a read has failed, or if the bytes so far have ended within a record.
    pub fn finish(&self) -> Result<(), StreamError> {
        self.require_no_fault()?;
        self.splitter.finish()
    }

    pub(super) fn require_no_fault(&self) -> Result<(), StreamError> {
        self.fault.map_or(Ok(()), Err)
    }

    /// Forgets the losses, except those that the next interval will have.
    pub(super) fn forget_past_losses(&mut self) {
        self.timeline.overall = self.timeline.since_last_report;
    }

    /// Takes one loss or a tile of up to `most` reports from the front of `unread`. Returns `false`
    /// if there is no whole record left.
    pub(super) fn read_tile(
        &mut self,
        unread: &mut &[u8],
        most: usize,
        visit: impl FnOnce(Tile),
    ) -> Result<bool, StreamError> {
        self.require_no_fault()?;
        let record = self.splitter.next(unread, most.min(TILE_REPORTS));
        let reports = match record.inspect_err(|&fault| self.fault = Some(fault))? {
            None => return Ok(false),
            Some(Record::Reports(reports)) => reports,
            Some(loss) => {
                let buffer = matches!(loss, Record::BufferLost);
                self.timeline.note(Losses { buffer, reports: !buffer, ..Losses::default() });
                return Ok(true);
            }
        };

        let mut intervals = [None; TILE_REPORTS];
        for (interval, report) in intervals.iter_mut().zip(reports.iter()) {
            match self.timeline.advance_to(report) {
                Ok(ended) => *interval = ended,
                // The intervals before the fault are still given, as they are after a short read.
                Err(fault) => {
                    self.fault = Some(fault);
                    break;
                }
            }
        }
        let count = reports.iter().len();
        let intervals = intervals.get(..count).unwrap_or_default();
        let before = self.last_report.get_mut(..self.report_size).unwrap_or_default();
        let upcoming = unread.get(..reports.records.len()).unwrap_or(unread);
        visit(Tile { before, reports, intervals, upcoming });
        if let Some(last) = reports.iter().last().filter(|last| last.len() == before.len()) {
            before.copy_from_slice(last);
        }
        self.require_no_fault().map(|()| true)
    }
}

impl Timeline {
    fn note(&mut self, losses: Losses) {
        self.since_last_report |= losses;
        self.overall |= losses;
    }

    /// Moves on to a report. Returns the interval that it ends, if there is one that is wanted.
    #[inline]
    fn advance_to(&mut self, report: &[u8]) -> Result<Option<Interval>, StreamError> {
        let Some(end) = self.format.header(report) else {
            return Err(StreamError::ForeignSet { set: self.format.metric_set() });
        };
        let losses = mem::take(&mut self.since_last_report);
        self.follows_gap |= losses.buffer;
        let Some(start) = self.last_header.replace(end) else { return Ok(None) };

        let ticks = match self.format.ticks_between(start.timestamp, end.timestamp) {
            Some(ticks) => ticks,
            None if losses.buffer => 0,
            None => {
                let (timestamp, previous) = (end.timestamp, start.timestamp);
                return Err(StreamError::OutOfOrder { timestamp, previous });
            }
        };
        let start_ticks = self.elapsed_ticks;
        self.elapsed_ticks = start_ticks.saturating_add(ticks);
        let is_wanted = self.only_context.is_none() || self.only_context == start.context;
        if losses.buffer || !is_wanted {
            return Ok(None);
        }
        let losses = Losses { buffer: mem::take(&mut self.follows_gap), ..losses };
        Ok(Some(Interval {
            start_ticks,
            ticks,
            context: start.context,
            reason: start.reason,
            losses,
        }))
    }
}

impl fmt::Debug for Stream {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Stream");
        fields.field("set", &self.format().metric_set()).field("losses", &self.losses());
        fields.finish_non_exhaustive()
    }
}
