//! Takes a driver through the passes of a plan, and gives the values. None of it has run on a GPU.
//!
//! The driver implements [`Backend`], and a [`Collector`] does the rest.
//!
//! ```
//! use gpu_counters::collect::{Backend, BackendError, Collector, Phase};
//! use gpu_counters::plan::PlanOptions;
//! use gpu_counters::{Catalog, api, generation, names};
//!
//! /// Every register of this one holds 7.
//! struct Gpu;
//!
//! impl Backend for Gpu {
//!     fn apply(&mut self, _: Phase, _writes: &[(u32, u32)]) -> Result<(), BackendError> {
//!         Ok(())
//!     }
//!
//!     fn read(&mut self, _offset: u32) -> Result<u32, BackendError> {
//!         Ok(7)
//!     }
//! }
//!
//! let counters = Catalog::builtin().by_generation(generation::GFX11, api::VULKAN)?;
//! let gpu_busy = counters.get(names::GPUBusy).ok_or("no such counter")?;
//! let mut collector = Collector::new(&counters, counters.plan([gpu_busy], &PlanOptions::new())?)?;
//! collector.collect(&mut Gpu, |_gpu| { /* replay the frame */ })?;
//! assert_eq!(collector.value(gpu_busy)?, 100.0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod backend;
mod error;
mod passes;
mod values;

use alloc::vec;
use alloc::vec::Vec;

pub use backend::{Backend, BackendError, Phase};
pub use error::CollectError;

use crate::Counters;
use crate::plan::{Plan, Request};
use crate::registers::{RegisterError, RegisterPlan};
use passes::OpenPass;

/// Makes a call of the API between the tracers' callbacks. The body gets the arguments by reference.
#[cfg(feature = "trace")]
macro_rules! call {
    ($self:ident, $backend:expr, $function:ident($($argument:ident),*), |$it:ident| $body:expr) => {{
        use crate::trace::{Call, InFlight, Side};
        let mut call = Call::$function { $($argument: $argument.into()),* };
        let mut in_flight = InFlight::new($self);
        in_flight.run_callbacks(Side::Prologue, &mut call, $backend, None);
        let ($it, Call::$function { $($argument),* }) = (&mut *in_flight.collector, &call) else {
            unreachable!("a callback can change the arguments, and not the function")
        };
        let result = $body;
        in_flight.run_callbacks(Side::Epilogue, &mut call, $backend, result.err());
        result
    }};
}

/// Without tracers, a call is its body.
#[cfg(not(feature = "trace"))]
macro_rules! call {
    ($self:ident, $backend:expr, $function:ident($($argument:ident),*), |$it:ident| $body:expr) => {{
        let ($it, $($argument),*) = ($self, $(&$argument),*);
        $body
    }};
}

/// The collection of one plan: which passes are done, and what they read.
///
/// At most one pass is open at a time. A call that is out of order fails and changes nothing.
#[derive(Debug)]
pub struct Collector {
    plan: Plan,
    registers: RegisterPlan,
    /// For each pass that is collected, the counts by slot and instance.
    readings: Vec<Option<Vec<Vec<u64>>>>,
    open: Option<OpenPass>,
    /// What the registers with held bits had before, until it is back in them.
    saved: Vec<(u32, u32)>,
    #[cfg(feature = "trace")]
    pub(crate) tracers: crate::trace::Tracers,
}

impl Collector {
    /// A collector for a plan that these counters made. It touches no GPU.
    pub fn new(counters: &Counters, plan: Plan) -> Result<Self, RegisterError> {
        Ok(Self {
            registers: counters.registers(&plan)?,
            readings: vec![None; plan.passes().len()],
            plan,
            open: None,
            saved: Vec::new(),
            #[cfg(feature = "trace")]
            tracers: crate::trace::Tracers::new(),
        })
    }

    /// The plan.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// The registers of its passes.
    pub fn registers(&self) -> &RegisterPlan {
        &self.registers
    }

    /// The pass that has begun and not ended.
    pub fn open_pass(&self) -> Option<usize> {
        self.open.map(|open| open.pass)
    }

    /// The first pass that is not collected.
    pub fn next_pass(&self) -> Option<usize> {
        self.readings.iter().position(Option::is_none)
    }

    /// Collects every pass that is still missing, and runs the workload once in each. It has to do
    /// the same work every time. For a workload that can fail, see [`begin_pass`](Self::begin_pass).
    pub fn collect<B: Backend>(
        &mut self,
        backend: &mut B,
        mut workload: impl FnMut(&mut B),
    ) -> Result<(), CollectError> {
        self.none_open()?;
        while let Some(pass) = self.next_pass() {
            self.begin_pass(backend, pass)?;
            workload(backend);
            self.end_pass(backend)?;
        }
        Ok(())
    }

    /// Configures a pass and starts counting. Passes can come in any order. If it fails, no pass
    /// is open.
    ///
    /// ```
    /// # use gpu_counters::collect::{Backend, BackendError, CollectError, Collector, Phase};
    /// # use gpu_counters::{Catalog, api, generation, names, plan::PlanOptions};
    /// # struct Gpu;
    /// # impl Backend for Gpu {
    /// #     fn apply(&mut self, _: Phase, _: &[(u32, u32)]) -> Result<(), BackendError> { Ok(()) }
    /// #     fn read(&mut self, _: u32) -> Result<u32, BackendError> { Ok(7) }
    /// # }
    /// # let counters = Catalog::builtin().by_generation(generation::GFX11, api::VULKAN)?;
    /// # let plan = counters.plan(counters.get(names::GPUBusy), &PlanOptions::new())?;
    /// let (mut gpu, mut collector) = (Gpu, Collector::new(&counters, plan)?);
    /// while let Some(pass) = collector.next_pass() {
    ///     collector.begin_pass(&mut gpu, pass)?;
    ///     // Replay the frame here. If that fails, call `cancel_pass`.
    ///     collector.end_pass(&mut gpu)?;
    /// }
    /// assert_eq!(collector.end_pass(&mut gpu), Err(CollectError::NoPassOpen));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn begin_pass(
        &mut self,
        backend: &mut dyn Backend,
        pass: usize,
    ) -> Result<(), CollectError> {
        call!(self, Some(backend), BeginPass(pass), |it| it.begin(backend, *pass))
    }

    /// Stops counting, takes the readings and switches the counters off. If it fails, the pass
    /// stays open, and another call goes on from the step that failed.
    pub fn end_pass(&mut self, backend: &mut dyn Backend) -> Result<(), CollectError> {
        call!(self, Some(backend), EndPass(), |it| it.end(backend))
    }

    /// Gives up the open pass, so that it can begin again unless its readings are in. It is
    /// closed even if the backend fails, so that a lost device does not lock the collector.
    pub fn cancel_pass(&mut self, backend: &mut dyn Backend) -> Result<(), CollectError> {
        call!(self, Some(backend), CancelPass(), |it| it.cancel(backend))
    }

    /// Makes writes of the caller's own, between passes: `values[i]` to `offsets[i]`, in order.
    ///
    /// The first of these that applies is the error: [`InvalidDevice`](CollectError::InvalidDevice)
    /// or [`ProfilingNotAvailable`](CollectError::ProfilingNotAvailable),
    /// [`InvalidArguments`](CollectError::InvalidArguments), [`PassOpen`](CollectError::PassOpen),
    /// [`Refused`](CollectError::Refused).
    ///
    /// ```
    /// # use gpu_counters::collect::{Backend, BackendError, CollectError, Collector, Phase};
    /// # use gpu_counters::{Catalog, api, generation, names, plan::PlanOptions};
    /// # struct Gpu;
    /// # impl Backend for Gpu {
    /// #     fn apply(&mut self, _: Phase, _: &[(u32, u32)]) -> Result<(), BackendError> { Ok(()) }
    /// #     fn read(&mut self, _: u32) -> Result<u32, BackendError> { Ok(7) }
    /// # }
    /// # let counters = Catalog::builtin().by_generation(generation::GFX11, api::VULKAN)?;
    /// # let plan = counters.plan(counters.get(names::GPUBusy), &PlanOptions::new())?;
    /// let (mut gpu, mut collector) = (Gpu, Collector::new(&counters, plan)?);
    /// collector.set_configuration(&mut gpu, &[0x100, 0x104], &[1, 0])?;
    /// let unequal = collector.set_configuration(&mut gpu, &[0x100, 0x104], &[1]);
    /// assert!(matches!(unequal, Err(CollectError::InvalidArguments { .. })));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_configuration(
        &mut self,
        backend: &mut dyn Backend,
        offsets: &[u32],
        values: &[u32],
    ) -> Result<(), CollectError> {
        call!(self, Some(backend), SetConfiguration(offsets, values), |it| {
            it.configure(backend, offsets, values)
        })
    }

    /// The value of a public or a hardware counter, from its own passes, as soon as those are
    /// collected. [`readings`](Self::readings) has a hardware counter's exact count.
    pub fn value(&mut self, counter: impl Into<Request>) -> Result<f64, CollectError> {
        let request = counter.into();
        call!(self, None, Value(request), |it| it.evaluate(*request))
    }

    /// Forgets all readings, to collect the plan again.
    pub fn reset(&mut self) -> Result<(), CollectError> {
        call!(self, None, Reset(), |it| it.none_open().map(|()| it.readings.fill(None)))
    }
}
