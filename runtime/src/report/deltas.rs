//! The differences between reports, added up in 64 bits.

use core::fmt;

use super::{Layout, ReportError, differences};
use crate::eval::block_counts::{BlockCounts, Rows};
use crate::tables::limits::REPORT_EVENTS;
use crate::{Block, Checked, Counter, Counters, EvalError, Event, MetricSet, Reading, Readings};

/// What each raw counter of a metric set has counted, in one interval or in many.
///
/// A counter that wraps around once between two reports is still right, but a second wrap goes
/// unseen. So over a long time, [add](Self::add) each pair of consecutive reports, and evaluate
/// once.
#[derive(Clone)]
pub struct Deltas {
    set: MetricSet,
    layout: Layout,
    /// A count for each event of the layout's block, by its place.
    counts: [u64; REPORT_EVENTS],
    /// A bit for each of those that the reports have.
    reported: u128,
    /// A bit for each of those that has a count.
    known: u128,
    has_overflowed: bool,
}

impl Deltas {
    /// Starts with 0 for each raw counter of the set's reports.
    pub fn new(set: MetricSet) -> Self {
        let layout = set.report_layout();
        let reported = layout.runs().fold(0, |bits, run| {
            let of_run = !u128::MAX.checked_shl(run.count.into()).unwrap_or(0);
            bits | of_run.checked_shl(run.first_event.into()).unwrap_or(0)
        });
        let counts = [0; REPORT_EVENTS];
        Self { set, layout, counts, reported, known: reported, has_overflowed: false }
    }

    /// Returns what was counted between two reports.
    pub fn between(set: MetricSet, start: &[u8], end: &[u8]) -> Result<Self, ReportError> {
        let mut deltas = Self::new(set);
        deltas.replace(start, end)?;
        Ok(deltas)
    }

    /// Returns the set that wrote the reports.
    pub fn metric_set(&self) -> MetricSet {
        self.set
    }

    /// Adds what was counted between two reports. After an [overflow](ReportError::Overflow), no
    /// event has a count until [`clear`](Self::clear) is called.
    #[inline]
    pub fn add(&mut self, start: &[u8], end: &[u8]) -> Result<(), ReportError> {
        self.require_size([start, end])?;
        self.has_overflowed |= differences::add(&mut self.counts, self.layout, start, end);
        if self.has_overflowed { Err(ReportError::Overflow) } else { Ok(()) }
    }

    /// Does what [`clear`](Self::clear) and then [`add`](Self::add) do, in less time. After an error
    /// the counts are as they were.
    #[inline]
    pub fn replace(&mut self, start: &[u8], end: &[u8]) -> Result<(), ReportError> {
        self.require_size([start, end])?;
        differences::replace(&mut self.counts, self.layout, start, end);
        self.known = self.reported;
        self.has_overflowed = false;
        Ok(())
    }

    /// Starts the next interval. What the reports count is 0, and what the driver gave is missing.
    #[inline]
    pub fn clear(&mut self) {
        self.counts = [0; REPORT_EVENTS];
        self.known = self.reported;
        self.has_overflowed = false;
    }

    /// Gives an event the count that the driver has taken by other means, as from a register. It
    /// takes the place of what the reports gave.
    pub fn set(&mut self, event: Event, count: u64) -> Result<(), ReportError> {
        let place = self.counts.get_mut(usize::from(event.canonical().index));
        let place = place.filter(|_| event.block == self.layout.block());
        *place.ok_or(ReportError::ForeignEvent { event })? = count;
        self.known |= bit_of(event.canonical());
        Ok(())
    }

    /// Returns an event's count, or `None` if neither the reports nor the driver gave one.
    #[inline]
    pub fn get(&self, event: Event) -> Option<u64> {
        self.count_of(event.canonical()).copied()
    }

    /// Returns the counts in the form that [`Counters::evaluate`] and a prepared selection take.
    /// Those refuse a counter that is not [of this set](Counters::in_metric_set).
    #[inline]
    pub fn readings(&self) -> impl Readings<'_> {
        DeltaReadings(self)
    }

    #[inline]
    fn require_size(&self, reports: [&[u8]; 2]) -> Result<(), ReportError> {
        let expected = self.layout.size();
        let wrong_size = reports.into_iter().map(<[u8]>::len).find(|&size| size != expected);
        wrong_size.map_or(Ok(()), |size| Err(ReportError::WrongSize { size, expected }))
    }

    #[inline]
    fn count_of(&self, event: Event) -> Option<&u64> {
        let is_known = event.block == self.layout.block() && self.known & bit_of(event) != 0;
        self.counts.get(usize::from(event.index)).filter(|_| is_known && !self.has_overflowed)
    }
}

#[inline]
fn bit_of(event: Event) -> u128 {
    1u128.checked_shl(event.index.into()).unwrap_or(0)
}

struct DeltaReadings<'a>(&'a Deltas);

impl<'a> Readings<'a> for DeltaReadings<'a> {
    #[inline]
    fn read(&self, event: Event) -> Reading<'a> {
        let count = self.0.count_of(event);
        count.map_or(Reading::MISSING, |count| Reading::counts(core::slice::from_ref(count)))
    }

    #[inline]
    fn read_block(&self, block: Block) -> Option<BlockCounts<'a>> {
        let Deltas { counts, known, layout, has_overflowed, .. } = self.0;
        let has_counts = block == layout.block() && !has_overflowed;
        has_counts.then_some(BlockCounts { rows: Rows::Single(counts), known: *known })
    }

    #[inline]
    fn metric_set(&self) -> Option<MetricSet> {
        Some(self.0.set)
    }
}

impl Counters {
    /// Computes a counter's value with the formula of the set that gave the deltas, wherever the
    /// counter was found.
    pub fn evaluate_deltas(&self, counter: Counter, deltas: &Deltas) -> Result<Checked, EvalError> {
        if !core::ptr::eq(counter.tables, deltas.set.tables) {
            return Err(EvalError::ForeignCounter { counter });
        }
        let in_set = deltas.set.counter(counter).ok_or(EvalError::NotInMetricSet { counter })?;
        self.evaluate_checked(in_set, &deltas.readings())
    }
}

impl fmt::Debug for Deltas {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let events = self.layout.block().events();
        f.debug_map().entries(events.filter_map(|event| Some((event, self.get(event)?)))).finish()
    }
}
