//! The calls that a driver makes of a collector, each between the callbacks of its tracers.

use alloc::vec::Vec;

use super::state::PassCounts;
use super::{Backend, CollectError, Collector, queries};
use crate::Counters;
use crate::commands::Commands;
use crate::plan::{Plan, Request};
use crate::registers::{RegisterError, RegisterOptions, RegisterPlan};

/// Runs the prologues, then the body, then the epilogues. The body gets the collector, and a
/// reference to each argument as the prologues left it.
#[cfg(feature = "trace")]
macro_rules! traced {
    ($self:ident, $backend:expr, $function:ident($($argument:ident),*), |$collector:ident| $body:expr) => {{
        use crate::trace::call::Call;
        use crate::trace::dispatch::{InFlight, Side};

        let mut call = Call::$function { $($argument: $argument.into()),* };
        let mut in_flight = InFlight::new($self);
        in_flight.run_callbacks(Side::Prologue, &mut call, $backend, None);
        let Call::$function { $($argument),* } = &call else {
            unreachable!("a callback can change the arguments, and not the function")
        };
        let $collector = &mut *in_flight.collector;
        let result = $body;
        in_flight.run_callbacks(Side::Epilogue, &mut call, $backend, result.err());
        result
    }};
}

/// Runs only the body, because there are no tracers without the feature.
#[cfg(not(feature = "trace"))]
macro_rules! traced {
    ($self:ident, $backend:expr, $function:ident($($argument:ident),*), |$collector:ident| $body:expr) => {{
        let $collector = $self;
        $(let $argument = &$argument;)*
        $body
    }};
}

impl Collector {
    /// Creates a collector for a plan that these counters made. It does not touch the GPU.
    pub fn new(counters: &Counters, plan: Plan) -> Result<Self, RegisterError> {
        let all_duties = RegisterOptions::new().pipes(true).first_reads(true);
        let registers = counters.registers_with(&plan, all_duties)?;
        let needs_duties = RegisterOptions::new().require_enough_for(counters.generation).is_err();
        let passes = plan.passes().iter().zip(registers.passes());
        Ok(Self {
            readings: passes
                .map(|(pass, registers)| PassCounts::new(pass.slots().len(), registers))
                .collect(),
            queries: queries::prepare(&registers),
            withheld_registers: needs_duties.then(|| registers.without_passes()),
            registers,
            plan,
            open: None,
            first_counts: Vec::new(),
            saved: Vec::new(),
            #[cfg(feature = "trace")]
            tracers: crate::trace::Tracers::new(),
        })
    }

    /// Returns the plan.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// Returns the register writes and reads of each pass. On a GPU that
    /// [`Counters::registers`] refuses, it lists no pass: call [`Counters::registers_with`].
    pub fn registers(&self) -> &RegisterPlan {
        self.withheld_registers.as_ref().unwrap_or(&self.registers)
    }

    /// Returns the pass that has begun and not ended.
    pub fn open_pass(&self) -> Option<usize> {
        self.open.map(|open| open.pass)
    }

    /// Returns the first pass that is not collected yet.
    pub fn next_pass(&self) -> Option<usize> {
        self.readings.iter().position(|counts| !counts.is_collected)
    }

    /// Collects every pass that is still missing, and runs the workload once in each. The
    /// workload has to do the same work every time. If it can fail, use
    /// [`begin_pass`](Self::begin_pass) instead.
    pub fn collect<B: Backend>(
        &mut self,
        backend: &mut B,
        mut workload: impl FnMut(&mut B),
    ) -> Result<(), CollectError> {
        self.require_no_open_pass()?;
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
        traced!(self, Some(backend), BeginPass(pass), |collector| collector.begin(backend, *pass))
    }

    /// Stops counting, takes the readings and switches the counters off. If this fails, the pass
    /// stays open. Call it again to resume at the step that failed.
    ///
    /// Free-running counts cannot be read later, since they would take in other work. If reading
    /// them fails, the pass is cancelled, and can begin again.
    pub fn end_pass(&mut self, backend: &mut dyn Backend) -> Result<(), CollectError> {
        traced!(self, Some(backend), EndPass(), |collector| collector.end(backend))
    }

    /// Gives up the open pass, which can then begin again unless it has been read. The pass is
    /// closed even if the backend fails, so that a lost device does not lock the collector.
    pub fn cancel_pass(&mut self, backend: &mut dyn Backend) -> Result<(), CollectError> {
        traced!(self, Some(backend), CancelPass(), |collector| collector.cancel(backend))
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
        traced!(self, Some(backend), SetConfiguration(offsets, values), |collector| {
            collector.configure(backend, offsets, values)
        })
    }

    /// Gives the commands that begin a pass of a deferred query. They are the same for every query,
    /// and the collector keeps no record of them, so any number of queries can be in flight.
    pub fn begin_query(&mut self, pass: usize) -> Result<Commands<'_>, CollectError> {
        let collector = &mut *self;
        let pass = traced!(collector, None, BeginQuery(pass), |collector| collector
            .require_commands(*pass)
            .map(|()| *pass))?;
        self.commands(pass, false)
    }

    /// Gives the commands that end that pass, and write its part of the query's results.
    pub fn end_query(&mut self, pass: usize) -> Result<Commands<'_>, CollectError> {
        let collector = &mut *self;
        let pass = traced!(collector, None, EndQuery(pass), |collector| collector
            .require_commands(*pass)
            .map(|()| *pass))?;
        self.commands(pass, true)
    }

    /// Takes the readings of all passes from the results of one query, for [`value`](Self::value).
    /// Neither call allocates. After an error the collector has no readings.
    ///
    /// Fill a query's [bytes](Self::query_size) with 0 before it is submitted. Otherwise results that
    /// the GPU has not reached yet look like those of the last query that used them.
    pub fn resolve_query(&mut self, results: &[u8]) -> Result<(), CollectError> {
        traced!(self, None, ResolveQuery(results), |collector| collector.take_results(results))
    }

    /// Computes the value of a public or a hardware counter. Only the counter's own passes have to
    /// be collected. For a hardware counter's exact count, use [`readings`](Self::readings).
    pub fn value(&mut self, counter: impl Into<Request>) -> Result<f64, CollectError> {
        let request = counter.into();
        traced!(self, None, Value(request), |collector| collector.evaluate(*request))
    }

    /// Forgets all readings, to collect the plan again.
    pub fn reset(&mut self) -> Result<(), CollectError> {
        traced!(self, None, Reset(), |collector| collector.forget_readings())
    }
}
