//! Splits a selection of counters into the fewest passes that the hardware allows.
//!
//! [`Counters::plan`] is the entry point. It checks the requests, breaks them down into the events
//! that they read, gives each of those a pass, and then lays out the slots of every pass.

mod cause;
mod cover;
mod enable_mask;
mod error;
mod layout;
mod options;
mod order;
mod passes;
mod request;
mod schedule;
mod selection;
mod sets;
mod solver;

use alloc::vec::Vec;

pub use cause::{Cause, Limit};
pub use enable_mask::EnableMask;
pub use error::PlanError;
pub use options::PlanOptions;
pub use passes::{Pass, Plan, PlannedCounter, Slot, Source};
pub use request::Request;

use crate::{Collection, Counters};
use schedule::Schedule;
use selection::Selection;

impl Counters {
    /// Plans the passes that collect public counters, hardware counters and whole events. The plan
    /// does not depend on the order or the repetition of the requests.
    ///
    /// ```
    /// use gpu_counters::plan::PlanOptions;
    /// use gpu_counters::{Catalog, DeviceId, api, names};
    ///
    /// let device = DeviceId::new(0x1002, 0x744c).with_revision(0xc8);
    /// let counters = Catalog::builtin().by_device(device, api::VULKAN)?;
    /// let gpu_busy = counters.get(names::GPUBusy).ok_or("not on this device")?;
    ///
    /// let plan = counters.plan([gpu_busy], &PlanOptions::new())?;
    /// assert_eq!((plan.passes().len(), plan.lower_bound()), (1, 1));
    /// for slot in plan.passes()[0].slots() {
    ///     println!("{} slot {}: event {}", slot.block(), slot.number(), slot.event_id());
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn plan(
        &self,
        requests: impl IntoIterator<Item = impl Into<Request>>,
        options: &PlanOptions,
    ) -> Result<Plan, PlanError> {
        let requests = requests.into_iter().map(Into::into).collect();
        plan(self, requests, options)
    }

    /// Finds the first request that gives `error` when it is planned alone. This names the counter
    /// or event behind a [`PlanError::Topology`]. Returns `None` if no single request is the cause.
    pub fn failing_request(
        &self,
        requests: impl IntoIterator<Item = impl Into<Request>>,
        options: &PlanOptions,
        error: &PlanError,
    ) -> Option<Request> {
        let fails =
            |request: &Request| self.plan([request], options).is_err_and(|own| own == *error);
        requests.into_iter().map(Into::into).find(fails)
    }
}

/// Does the work of [`Counters::plan`]. It is not generic, so a program has one copy of it.
fn plan(
    counters: &Counters,
    requests: Vec<Request>,
    options: &PlanOptions,
) -> Result<Plan, PlanError> {
    let requests = selection::check_requests(counters, requests, options)?;
    let selection = Selection::new(requests, options);
    let schedule = match counters.collection() {
        Collection::Slots => solver::solve(counters, &selection, options)?,
        Collection::All => Schedule::all_at_once(&selection),
        // What a counter reads depends on its set, so the sets are chosen before the demands.
        Collection::Sets => return sets::plan(counters, selection.requests, options),
    };
    Ok(layout::lay_out(counters, &selection, schedule, options)?)
}
