//! When and why a report was written, and which context was running.

use core::fmt;

use gpu_counters::{Counters, MetricSet};

use super::error::StreamError;
use crate::bytes::{low_bits, u32_at, u64_at};

const REASON_SHIFT: u32 = 19;
/// i915 writes this id into a report whose context it does not know or may not show.
const NO_CONTEXT: u32 = u32::MAX;

/// Why the hardware wrote a report. It may have several reasons, or none. It displays as their
/// names, such as `timer+context_switch`, or as `none`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Reason(u8);

impl Reason {
    /// The stream's period has passed.
    pub const TIMER: Self = Self(1);
    /// The first trigger of the set's configuration has fired.
    pub const TRIGGER_1: Self = Self(1 << 1);
    /// The second trigger of the set's configuration has fired.
    pub const TRIGGER_2: Self = Self(1 << 2);
    /// The GPU has switched to another context.
    pub const CONTEXT_SWITCH: Self = Self(1 << 3);
    /// The GPU's GO signal has changed.
    pub const GO_TRANSITION: Self = Self(1 << 4);
    /// The clock's frequency has changed. This exists from Gfx9 on.
    pub const CLOCK_RATIO_CHANGE: Self = Self(1 << 5);
    /// A write to a register has asked for the report. This exists from Gfx12 on.
    pub const MMIO_TRIGGER: Self = Self(1 << 6);

    const NAMES: [(Self, &str); 7] = [
        (Self::TIMER, "timer"),
        (Self::TRIGGER_1, "trigger_1"),
        (Self::TRIGGER_2, "trigger_2"),
        (Self::CONTEXT_SWITCH, "context_switch"),
        (Self::GO_TRANSITION, "go_transition"),
        (Self::CLOCK_RATIO_CHANGE, "clock_ratio_change"),
        (Self::MMIO_TRIGGER, "mmio_trigger"),
    ];

    /// Tells whether `other` is among the reasons.
    pub fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut names = Self::NAMES.iter().filter(|&&(reason, _)| self.contains(reason));
        f.write_str(names.next().map_or("none", |(_, name)| name))?;
        names.try_for_each(|(_, name)| write!(f, "+{name}"))
    }
}

/// What a report of a stream says about itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReportHeader {
    /// The time in ticks of `timestamp_frequency`. It has 32 or 64 bits, and wraps around.
    pub timestamp: u64,
    /// Why it was written. Haswell gives no reason.
    pub reason: Reason,
    /// The id of the context that was running, if the report has a valid one.
    pub context: Option<u32>,
}

/// Knows where the reports of one metric set on one chip have their [header](ReportHeader).
#[derive(Clone, Copy, Debug)]
pub struct ReportFormat {
    set: MetricSet,
    timestamp_offset: usize,
    timestamp_mask: u64,
    context_offset: Option<usize>,
    /// The bit of the first word that a valid context needs. It is 0 where every id is valid.
    context_valid_mask: u32,
    reason_mask: u32,
}

impl ReportFormat {
    /// Finds the format of a set's reports. The counters supply `context_valid_bit`.
    pub fn new(counters: &Counters, set: MetricSet) -> Result<Self, StreamError> {
        let layout = set.report_layout();
        let is_own = counters.generation().metric_sets().any(|own| own == set);
        let timestamp = layout.fields().find(|field| field.event().name() == "GPU_TIME");
        let timestamp = timestamp.filter(|field| is_own && field.high_byte().is_none());
        let timestamp = timestamp.ok_or(StreamError::ForeignSet { set })?;

        let valid_bit = counters.constant("context_valid_bit");
        let reason_mask = match (layout.context_offset(), valid_bit) {
            (None, _) => 0,
            // Before Gfx12, the bit above the sixth reason means something else.
            (Some(_), Some(_)) => 0x3f,
            (Some(_), None) => 0x7f,
        };
        Ok(Self {
            set,
            timestamp_offset: timestamp.offset(),
            timestamp_mask: low_bits(timestamp.bits()),
            context_offset: layout.context_offset(),
            context_valid_mask: valid_bit.map_or(0, |bit| 1 << (bit % u64::from(u32::BITS))),
            reason_mask,
        })
    }

    /// Returns the set that writes the reports.
    pub fn metric_set(&self) -> MetricSet {
        self.set
    }

    /// Tells whether the reports have a context and a reason, as they do from Broadwell on.
    pub fn has_contexts(&self) -> bool {
        self.context_offset.is_some()
    }

    /// Reads the header of a report. Returns `None` if the bytes are too few.
    #[inline]
    pub fn header(&self, report: &[u8]) -> Option<ReportHeader> {
        let first_word = u32_at(report, 0)?;
        let timestamp = u64_at(report, self.timestamp_offset)? & self.timestamp_mask;
        let context = match self.context_offset {
            Some(offset) => u32_at(report, offset)?,
            None => NO_CONTEXT,
        };
        let is_flagged = first_word & self.context_valid_mask == self.context_valid_mask;
        let context = (is_flagged && context != NO_CONTEXT).then_some(context);
        let reason = Reason((first_word >> REASON_SHIFT & self.reason_mask) as u8);
        Some(ReportHeader { timestamp, reason, context })
    }

    /// Returns the ticks from one timestamp to the next. Returns `None` if time has run backwards,
    /// which only a timestamp of 64 bits can show.
    #[inline]
    pub(super) fn ticks_between(&self, start: u64, end: u64) -> Option<u64> {
        let ticks = end.wrapping_sub(start) & self.timestamp_mask;
        (ticks <= i64::MAX as u64).then_some(ticks)
    }
}
