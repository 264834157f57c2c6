//! Splits a selection of counters into the fewest passes that the hardware allows.
//!
//! [`Counters::plan`] is the entry point.

mod cause;
mod error;
mod layout;
mod options;
mod order;
mod passes;
mod selection;
mod solver;

use alloc::vec::Vec;

pub use cause::{Cause, Limit};
pub use error::PlanError;
pub use options::{PlanOptions, Request};
pub use passes::{Pass, Plan, PlannedCounter, Slot, Source};

use crate::Counters;
use selection::Selection;
use solver::Solution;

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
        plan(self, requests.into_iter().map(Into::into).collect(), options)
    }
}

fn plan(
    counters: &Counters,
    requests: Vec<Request>,
    options: &PlanOptions,
) -> Result<Plan, PlanError> {
    let selection = Selection::new(counters, requests, options)?;
    let Solution { pass_of, causes } = solver::solve(counters, &selection, options)?;
    let (passes, counters) = layout::lay_out(counters, &selection, &pass_of)?;
    Ok(Plan { passes, counters, causes, streaming: options.streaming })
}
