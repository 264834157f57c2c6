//! Turns the passes of a plan into register writes and reads. None of it has run on a GPU.
//!
//! [`Counters::registers`] is the entry point. A driver adds the command packets and the waits
//! between the lists of writes.

mod bank;
mod encode;
mod error;
mod pass;
mod scope;

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

pub use error::RegisterError;
pub use pass::{PassRegisters, Readout, Supplied};

use crate::plan::{Pass, Plan, PlannedCounter, Request};
use crate::{Counters, Event};
use bank::Banks;

/// The registers of every pass of a plan.
#[derive(Clone, Debug)]
pub struct RegisterPlan {
    counters: Counters,
    passes: Vec<PassRegisters>,
}

impl RegisterPlan {
    /// One for each of [`Plan::passes`].
    pub fn passes(&self) -> &[PassRegisters] {
        &self.passes
    }

    /// The counters to evaluate the readings with. In these, the instances that the topology has no
    /// room for are absent.
    pub fn counters(&self) -> &Counters {
        &self.counters
    }
}

impl Counters {
    /// What to write and to read for each pass of a plan that these counters made.
    ///
    /// ```
    /// use gpu_counters::plan::PlanOptions;
    /// use gpu_counters::{Catalog, DeviceId, api, names};
    ///
    /// let device = DeviceId::new(0x1002, 0x73ff).with_revision(0xc1);
    /// let mut counters = Catalog::builtin().by_device(device, api::VULKAN)?;
    /// counters.set_constant("compute_units_per_array", 8)?;
    /// counters.set_constant("fused_shader_engines", 0)?;
    /// let busy = counters.get(names::TexUnitBusy).ok_or("not on this device")?;
    ///
    /// let registers = counters.registers(&counters.plan([busy], &PlanOptions::new())?)?;
    /// let pass = &registers.passes()[0];
    /// assert!(pass.configuration().contains(&(0x36b00, 15)));
    /// assert_eq!(pass.readouts().len(), 1 + 4 * 8, "the clock, and four arrays of texture units");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn registers(&self, plan: &Plan) -> Result<RegisterPlan, RegisterError> {
        if plan.is_streaming() {
            return Err(RegisterError::Streaming);
        }
        if let Some(block) = self.blocks().find(|block| block.is_partial()) {
            let (generation, api) = (self.generation, self.api());
            return Err(RegisterError::PartialTable { generation, api, block });
        }
        let mut counters = self.clone();
        let banks = Banks::of(&mut counters, plan)?;
        for planned in plan.counters() {
            check_instances(&counters, plan, planned)?;
        }
        let passes = plan.passes().iter().map(|pass| encode::pass(&counters, &banks, pass));
        let passes = passes.collect::<Result<_, _>>()?;
        Ok(RegisterPlan { counters, passes })
    }

    /// The constants that [`registers`](Self::registers) needs for this plan and that nobody has
    /// supplied. Its error names only the first.
    ///
    /// ```
    /// # use gpu_counters::{Catalog, DeviceId, api, names, plan::PlanOptions};
    /// let device = DeviceId::new(0x1002, 0x73ff).with_revision(0xc1);
    /// let counters = Catalog::builtin().by_device(device, api::VULKAN)?;
    /// let plan = counters.plan(counters.get(names::L2CacheHit), &PlanOptions::new())?;
    /// assert_eq!(counters.missing_register_constants(&plan), ["l2_channels"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn missing_register_constants(&self, plan: &Plan) -> Vec<&'static str> {
        let Some(tables) = self.generation.tables.registers else { return Vec::new() };
        let slots = plan.passes().iter().flat_map(Pass::slots);
        let needed: BTreeSet<_> =
            slots.flat_map(|it| bank::constants(tables, it.block())).collect();
        let missing = needed.into_iter().filter(|&constant| self.constant_at(constant).is_err());
        missing.map(|constant| self.constant_name(constant)).collect()
    }
}

/// An instance that is needed and not read would count as 0, so the plan must have them all.
fn check_instances(
    counters: &Counters,
    plan: &Plan,
    planned: &PlannedCounter,
) -> Result<(), RegisterError> {
    let check = |event: Event, needed: &mut dyn Iterator<Item = u32>| {
        let source = planned.source(event);
        let slot = source.and_then(|it| plan.passes().get(it.pass())?.slots().get(it.slot()));
        let read = slot.map_or(Some(&[][..]), |slot| slot.instances());
        let mut unread =
            needed.filter(|it| read.is_some_and(|read| read.binary_search(it).is_err()));
        unread.next().map_or(Ok(()), |_| Err(RegisterError::StalePlan { event }))
    };
    match planned.request() {
        Request::Public(counter) => counter.inputs().try_for_each(|input| {
            check(input.event(), &mut counters.instances_read(input)?.iter())
        }),
        Request::Event(event) => check(event, &mut counters.instances(event.block())?.iter()),
        Request::Hardware(counter) => {
            let present = counters.instances(counter.event().block())?.contains(counter.instance());
            present.then_some(()).ok_or(RegisterError::AbsentInstance { counter })
        }
    }
}
