//! The time between two reports, and what the kernel has lost in it.

use core::ops::BitOrAssign;

use super::header::Reason;

/// What the kernel has said is missing from a stream, or is in doubt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Losses {
    /// Some reports were not written. The counters ran on, so the deltas are right unless a counter
    /// ran through its whole range. They may include another context's work, if a switch was among the
    /// lost reports.
    pub reports: bool,
    /// A whole buffer was lost. Nothing is known of the time that it covered.
    pub buffer: bool,
    /// xe has reported that a counter overflowed.
    pub counter_overflow: bool,
    /// xe has reported that its queue of triggers was full, so a triggered report may be missing.
    pub triggers: bool,
}

impl Losses {
    /// Tells whether anything was lost.
    #[inline]
    pub fn any(self) -> bool {
        self != Self::default()
    }

    /// Reads the bits of `oa_status` that are known.
    pub(super) fn of_xe_status(status: u64) -> Self {
        let [reports, buffer, counter_overflow, triggers] =
            [0, 1, 2, 3].map(|bit| status >> bit & 1 == 1);
        Self { reports, buffer, counter_overflow, triggers }
    }
}

impl BitOrAssign for Losses {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.reports |= other.reports;
        self.buffer |= other.buffer;
        self.counter_overflow |= other.counter_overflow;
        self.triggers |= other.triggers;
    }
}

/// The time from one report to the next. It has the context and the reason of its first report.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Interval {
    /// The ticks from the stream's first report to its start. After a lost buffer they are too few
    /// if the gap was longer than the timestamp lasts.
    pub start_ticks: u64,
    /// Its length in ticks.
    pub ticks: u64,
    /// The context that was running, if that is known.
    pub context: Option<u32>,
    /// Why its first report was written.
    pub reason: Reason,
    /// What was lost within it. No interval spans a lost buffer, so `buffer` says that this is the
    /// first one after such a gap.
    pub losses: Losses,
}
