//! The data of a collector and of its tracers.
//!
//! A collector owns its tracers, and their callbacks receive the collector. Because these types
//! contain each other, they are defined together. Their methods are in the files of each job.

use alloc::vec;
use alloc::vec::Vec;

use crate::HardwareCounter;
use crate::commands::command::PassCommands;
use crate::commands::layout::Region;
use crate::plan::Plan;
use crate::registers::{PassRegisters, RegisterPlan};
use crate::tables::registers::Timestamp;

/// The collection of one plan: which passes are done, and what they read.
///
/// At most one pass is open at a time. A call that is out of order fails and changes nothing.
#[derive(Debug)]
pub struct Collector {
    pub(super) plan: Plan,
    pub(super) registers: RegisterPlan,
    /// On a GPU with pipes or free-running counts, callers see this empty plan in place of
    /// `registers`. Code that applied those lists as plain writes would get wrong counts.
    pub(super) withheld_registers: Option<RegisterPlan>,
    /// The counts of each pass. Their room is set aside once, so that resolving a query allocates nothing.
    pub(super) readings: Vec<PassCounts>,
    pub(super) queries: Vec<QueryPass>,
    pub(super) open: Option<OpenPass>,
    /// The count of each readout when the open pass began. It is empty unless the counts run on.
    pub(super) first_counts: Vec<u64>,
    /// The offset and the earlier value of each register in which a pass has set bits. An entry
    /// stays until the value is restored.
    pub(super) saved: Vec<(u32, u32)>,
    #[cfg(feature = "trace")]
    pub(crate) tracers: tracing::Tracers,
}

/// What one pass has read.
#[derive(Clone, Debug)]
pub(super) struct PassCounts {
    /// Until this is set, the other fields mean nothing.
    pub is_collected: bool,
    /// The counts by slot, and then by instance. An absent instance has a 0 that is never read.
    pub by_slot: Vec<Vec<u64>>,
    pub length: Length,
}

impl PassCounts {
    /// Makes room for all that a pass with so many slots reads.
    pub fn new(slots: usize, registers: &PassRegisters) -> Self {
        let mut by_slot = vec![Vec::new(); slots];
        let read = registers.readouts().iter().map(|readout| (readout.slot(), readout.counter()));
        let supplied =
            registers.supplied().iter().map(|supplied| (supplied.slot(), supplied.counter()));
        for (slot, counter) in read.chain(supplied) {
            // Instances come in rising order, so the last one gives the length.
            by_slot[slot].resize(counter.instance() as usize + 1, 0);
        }
        Self { is_collected: false, by_slot, length: Length::Unknown }
    }

    pub fn store(&mut self, slot: usize, counter: HardwareCounter, count: u64) {
        self.by_slot[slot][counter.instance() as usize] = count;
    }
}

/// How long a pass took.
#[derive(Clone, Copy, Debug)]
pub(super) enum Length {
    Unknown,
    Nanoseconds(u64),
    /// Ticks of the GPU's timer.
    Ticks(u64),
}

/// One pass of a deferred query.
#[derive(Clone, Debug)]
pub(super) struct QueryPass {
    pub region: Region,
    /// It is `None` where the definitions do not say when to wait and to signal.
    pub commands: Option<PassCommands>,
    /// The timestamp that gives each supplied reading, where one does.
    pub timestamps: Vec<Option<Timestamp>>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct OpenPass {
    pub pass: usize,
    /// Whether the counters have been sampled. Sampling them again could take in later work.
    pub stopped: bool,
}

#[cfg(feature = "trace")]
pub(crate) mod tracing {
    use alloc::boxed::Box;
    use alloc::vec::Vec;
    use core::any::Any;

    use super::Collector;
    use crate::collect::{Backend, CollectError};
    use crate::trace::call::{Call, FUNCTION_COUNT, TracerId};

    /// The tracers of one collector. Their callbacks run in the order in which they were enabled,
    /// prologues and epilogues alike.
    #[derive(Debug)]
    pub struct Tracers {
        pub(crate) tracers: Vec<Tracer>,
        /// The last id or rank that was given out.
        pub(crate) clock: u64,
    }

    #[derive(Debug)]
    pub(crate) struct Tracer {
        pub id: TracerId,
        /// When it was last enabled. Callbacks run in the order of this number.
        pub rank: u64,
        /// What its prologue leaves for its epilogue. One word is enough, because a call inside a
        /// traced call is not traced.
        pub slot: usize,
        pub enabled: bool,
        /// Whether it was enabled when the call in flight began.
        pub in_call: bool,
        pub prologues: Callbacks,
        pub epilogues: Callbacks,
        pub user_data: Box<dyn Any + Send + Sync>,
    }

    /// A table of prologues or of epilogues: at most one callback for each function.
    #[derive(Clone, Copy, Debug, Default)]
    #[must_use]
    pub struct Callbacks(pub(crate) [Option<Callback>; FUNCTION_COUNT]);

    /// A prologue or an epilogue.
    pub type Callback = fn(&mut Traced);

    /// A call of the collector, as a callback sees it.
    pub struct Traced<'a, 'call> {
        pub(crate) collector: &'a mut Collector,
        pub(crate) backend: Option<&'a mut dyn Backend>,
        pub(crate) call: &'a mut Call<'call>,
        pub(crate) error: Option<CollectError>,
        pub(crate) tracer: TracerId,
        pub(crate) slot: &'a mut usize,
    }
}
