//! The options of a plan.

/// A limit on the hardware counters of one pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cap {
    Strict(u32),
    Soft(u32),
}

/// How to plan. The default is discrete collection, in as few passes as the hardware allows.
///
/// ```
/// let options = gpu_counters::plan::PlanOptions::new().streaming(true).one_pass(true);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct PlanOptions {
    pub(super) streaming: bool,
    pub(super) any_counter: bool,
    pub(super) one_pass: bool,
    pub(super) separate_modes: bool,
    pub(super) slots_per_instance: bool,
    pub(super) cap: Option<Cap>,
    pub(super) search_steps: Option<u64>,
}

impl PlanOptions {
    /// Creates the default options.
    pub fn new() -> Self {
        Self::default()
    }

    /// Plans for sampling over time, with each block's streaming slots.
    pub fn streaming(self, streaming: bool) -> Self {
        Self { streaming, ..self }
    }

    /// Accepts a counter even if the definitions do not mark it, or the API, as fit for the chosen
    /// kind of collection (discrete or streaming).
    #[doc(hidden)]
    pub fn any_counter(self, any_counter: bool) -> Self {
        Self { any_counter, ..self }
    }

    /// Makes planning fail with [`PlanError::NotOnePass`](super::PlanError::NotOnePass) if the
    /// selection needs more than one pass.
    pub fn one_pass(self, one_pass: bool) -> Self {
        Self { one_pass, ..self }
    }

    /// Keeps an event and each of its forms under a mode in different passes. They have the same
    /// id, so a tool that stores results by id would mix them up.
    #[doc(hidden)]
    pub fn separate_modes(self, separate_modes: bool) -> Self {
        Self { separate_modes, ..self }
    }

    /// Lets a hardware counter take a slot on its own instance only. Use it if the driver programs
    /// each instance separately. Two slots of one block can then have the same number.
    pub fn slots_per_instance(self, slots_per_instance: bool) -> Self {
        Self { slots_per_instance, ..self }
    }

    /// Limits the hardware counters of each pass, and replaces any [soft cap](Self::soft_cap).
    ///
    /// A counter that exceeds the cap by itself still gets a pass, to which nothing is added.
    pub fn cap(self, hardware_counters: u32) -> Self {
        Self { cap: Some(Cap::Strict(hardware_counters)), ..self }
    }

    /// Sets a [cap](Self::cap) that is more lenient in two ways.
    ///
    /// If one public counter exceeds it by itself, the cap rises to that size for all passes. Also,
    /// hardware counters and events that are requested directly do not count against it.
    pub fn soft_cap(self, hardware_counters: u32) -> Self {
        Self { cap: Some(Cap::Soft(hardware_counters)), ..self }
    }

    /// Limits the search for fewer passes. A step tries one event in one pass. With 0 steps, the
    /// result is the first valid plan.
    #[doc(hidden)]
    pub fn search_steps(self, steps: u64) -> Self {
        Self { search_steps: Some(steps), ..self }
    }
}
