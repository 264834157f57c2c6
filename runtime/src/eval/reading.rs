//! The raw readings of one sample, as a caller hands them over.

use super::block_counts::BlockCounts;
use super::scattered::{CountWidth, Scattered};
use crate::{Block, Event, MetricSet, Reduction};

/// The numbers of an event's single instances.
#[derive(Clone, Copy, Debug, Default)]
pub(super) enum PerInstance<'a> {
    #[default]
    Unread,
    Counts(&'a [u64]),
    Values(&'a [f64]),
    Scattered(Scattered<'a>),
}

/// What is known of one event in one sample: a number per instance, their reductions, or both.
///
/// Element `i` belongs to instance `i`. What stands in an absent instance's place is never read,
/// and absent instances at the end need no place. Hardware that counts all at once has no absent
/// instances, so there a count past the last one is an error.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reading<'a> {
    pub(super) per_instance: PerInstance<'a>,
    pub(super) sum: Option<f64>,
    pub(super) max: Option<f64>,
    pub(super) min: Option<f64>,
    pub(super) may_estimate: bool,
}

impl<'a> Reading<'a> {
    /// Nothing is known.
    pub const MISSING: Self = Self {
        per_instance: PerInstance::Unread,
        sum: None,
        max: None,
        min: None,
        may_estimate: false,
    };

    /// Makes a reading from a count per instance.
    #[inline]
    pub const fn counts(counts: &'a [u64]) -> Self {
        Self { per_instance: PerInstance::Counts(counts), ..Self::MISSING }
    }

    /// Makes a reading from a number per instance, for means and other readings that are not
    /// whole. NaN stands for an instance that was not read.
    #[inline]
    pub const fn values(values: &'a [f64]) -> Self {
        Self { per_instance: PerInstance::Values(values), ..Self::MISSING }
    }

    /// Makes a reading from little-endian counts that stay in a driver's buffer. The count of
    /// instance `i` starts at `offsets[i]` in `bytes`, and need not be aligned. One that ends past
    /// the bytes is missing.
    ///
    /// ```
    /// use gpu_counters::{CountWidth, Reading};
    ///
    /// let buffer = [7, 0, 0, 0, 0xff, 5, 1, 0, 0];
    /// let reading = Reading::scattered(&buffer, &[5, 0, 6], CountWidth::U32);
    /// assert_eq!([0, 1, 2].map(|i| reading.instance(i)), [Some(261.0), Some(7.0), None]);
    /// ```
    #[inline]
    pub const fn scattered(bytes: &'a [u8], offsets: &'a [u32], width: CountWidth) -> Self {
        let per_instance = PerInstance::Scattered(Scattered { bytes, offsets, width });
        Self { per_instance, ..Self::MISSING }
    }

    /// Adds a reduction over all instances that a tool has already made. It wins over the single
    /// instances, and a sum also serves `avg`. An average or a count is ignored.
    #[inline]
    #[must_use]
    pub const fn with(mut self, reduction: Reduction, value: f64) -> Self {
        match reduction {
            Reduction::Sum => self.sum = Some(value),
            Reduction::Max => self.max = Some(value),
            Reduction::Min => self.min = Some(value),
            Reduction::Avg | Reduction::Count => {}
        }
        self
    }

    /// Lets the mean stand in for each instance, where the formula needs single instances and only
    /// their sum is there.
    /// [`Checked::is_estimate`](crate::Checked::is_estimate) tells where that happened.
    #[inline]
    #[must_use]
    pub const fn or_estimate(mut self) -> Self {
        self.may_estimate = true;
        self
    }

    /// Returns the reading of one instance, where it has one.
    #[inline]
    pub fn instance(&self, instance: u32) -> Option<f64> {
        match self.per_instance {
            PerInstance::Values(values) => {
                values.get(instance as usize).copied().filter(|value| !value.is_nan())
            }
            _ => self.count(instance).map(|count| count as f64),
        }
    }

    /// Returns the count of one instance, where the reading has whole counts.
    #[inline]
    pub(super) fn count(&self, instance: u32) -> Option<u64> {
        match self.per_instance {
            PerInstance::Counts(counts) => counts.get(instance as usize).copied(),
            PerInstance::Scattered(counts) => counts.count(instance),
            PerInstance::Unread | PerInstance::Values(_) => None,
        }
    }

    /// Returns the reduction that was added by [`with`](Self::with), if one was.
    pub fn reduction(&self, reduction: Reduction) -> Option<f64> {
        match reduction {
            Reduction::Sum => self.sum,
            Reduction::Max => self.max,
            Reduction::Min => self.min,
            Reduction::Avg | Reduction::Count => None,
        }
    }

    /// Returns the counts, where the reading has them and no ready-made reduction.
    #[inline(always)]
    pub(super) fn plain_counts(&self) -> Option<&'a [u64]> {
        match (self.per_instance, self.sum, self.max, self.min) {
            (PerInstance::Counts(counts), None, None, None) => Some(counts),
            _ => None,
        }
    }
}

/// The readings of one sample, which borrow for `'a`.
///
/// A closure from [`Event`] to `Option<&[u64]>` is one, and so is a list of `(Event, &[u64])`.
pub trait Readings<'a> {
    /// Returns what is known of a [canonical](Event::canonical) event.
    fn read(&self, event: Event) -> Reading<'a>;

    /// Does the same, for a source that knows its readings by their position in `Counter::inputs`.
    #[doc(hidden)]
    #[inline]
    fn read_input(&self, _position: usize, event: Event) -> Reading<'a> {
        self.read(event)
    }

    /// Returns all counts of a block, where the source has them in rows. They must agree with what
    /// [`read`](Self::read) gives, since a prepared selection takes whichever suits it.
    #[doc(hidden)]
    #[inline]
    fn read_block(&self, _block: Block) -> Option<BlockCounts<'a>> {
        None
    }

    /// Returns the sample's length in nanoseconds, which formulas read as `duration_ns`. The
    /// default gives none. A length that is negative or not finite counts as none.
    #[inline]
    fn duration_ns(&self) -> Option<f64> {
        None
    }

    /// Returns the metric set in which they were taken, so that another set's formula is refused. The
    /// default gives none.
    #[inline]
    fn metric_set(&self) -> Option<MetricSet> {
        None
    }
}

/// Readings together with the sample's length, which a [rate](crate::Counter::needs_duration) needs.
#[derive(Clone, Copy, Debug)]
pub struct Timed<'r, R: ?Sized> {
    readings: &'r R,
    duration_ns: u64,
}

impl<'r, R: ?Sized> Timed<'r, R> {
    /// Gives readings the time in which they were counted, in nanoseconds.
    pub fn new(readings: &'r R, duration_ns: u64) -> Self {
        Self { readings, duration_ns }
    }
}

impl<'a, R: Readings<'a> + ?Sized> Readings<'a> for Timed<'_, R> {
    #[inline]
    fn read(&self, event: Event) -> Reading<'a> {
        self.readings.read(event)
    }

    #[inline]
    fn read_block(&self, block: Block) -> Option<BlockCounts<'a>> {
        self.readings.read_block(block)
    }

    #[inline]
    fn metric_set(&self) -> Option<MetricSet> {
        self.readings.metric_set()
    }

    #[inline]
    fn duration_ns(&self) -> Option<f64> {
        Some(self.duration_ns as f64)
    }
}

impl<'a, F: Fn(Event) -> Option<&'a [u64]>> Readings<'a> for F {
    #[inline]
    fn read(&self, event: Event) -> Reading<'a> {
        self(event).map_or(Reading::MISSING, Reading::counts)
    }
}

impl<'a> Readings<'a> for [(Event, &'a [u64])] {
    fn read(&self, event: Event) -> Reading<'a> {
        let found = self.iter().find(|(listed, _)| listed.canonical() == event);
        found.map_or(Reading::MISSING, |(_, counts)| Reading::counts(counts))
    }
}

impl<'a, const N: usize> Readings<'a> for [(Event, &'a [u64]); N] {
    fn read(&self, event: Event) -> Reading<'a> {
        self.as_slice().read(event)
    }
}

#[cfg(feature = "alloc")]
impl<'a> Readings<'a> for alloc::vec::Vec<(Event, &'a [u64])> {
    fn read(&self, event: Event) -> Reading<'a> {
        self.as_slice().read(event)
    }
}
