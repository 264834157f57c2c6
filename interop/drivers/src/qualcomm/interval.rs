//! The readings between two records of a stream.

use gpu_counters::{Event, Reading, Readings};

/// The time from one record to the next. Give it to `Counters::evaluate` as the readings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interval<'a> {
    pub(super) events: &'a [Event],
    pub(super) counts: &'a [u64],
    pub(super) start_ticks: u64,
    pub(super) ticks: u64,
    pub(super) ticks_per_second: u64,
}

impl<'a> Interval<'a> {
    /// Returns what each of the stream's events has counted within the interval.
    pub fn counts(&self) -> &'a [u64] {
        self.counts
    }

    /// Returns the timestamp of the first of the two records.
    pub fn start_ticks(&self) -> u64 {
        self.start_ticks
    }

    /// Returns the length, in ticks of the timestamps.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }
}

impl<'a> Readings<'a> for Interval<'a> {
    fn read(&self, event: Event) -> Reading<'a> {
        let position = self.events.iter().position(|own| own.canonical() == event);
        let count = position.and_then(|position| self.counts.get(position..=position));
        count.map_or(Reading::MISSING, Reading::counts)
    }

    fn duration_ns(&self) -> Option<f64> {
        Some(self.ticks as f64 * 1e9 / self.ticks_per_second as f64)
    }
}
