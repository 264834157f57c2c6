//! Turns the passes of a plan into register writes and reads. None of it has run on a GPU.
//!
//! [`Counters::registers`] is the entry point. A driver adds the command packets and the waits
//! between the lists of writes.

mod assign;
mod bank;
mod encode;
mod error;
mod options;
mod pass;
mod scope;
mod sets;

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

pub use error::RegisterError;
pub use options::RegisterOptions;
pub use pass::{PassRegisters, PipeWrites, Readout, Supplied};

use crate::plan::{Pass, Plan, PlannedCounter, Request};
use crate::{Collection, Counters, Event, Instances};
use bank::Banks;

/// The registers of every pass of a plan.
#[derive(Clone, Debug)]
pub struct RegisterPlan {
    counters: Counters,
    passes: Vec<PassRegisters>,
}

impl RegisterPlan {
    /// Returns the registers of each of [`Plan::passes`].
    pub fn passes(&self) -> &[PassRegisters] {
        &self.passes
    }

    /// Returns the counters to evaluate the readings with. Unlike the original ones, they mark as
    /// absent every instance that the chip's topology has no room for.
    pub fn counters(&self) -> &Counters {
        &self.counters
    }

    /// Returns a copy that has the counters, and no pass.
    #[cfg(feature = "collect")]
    pub(crate) fn without_passes(&self) -> Self {
        Self { counters: self.counters.clone(), passes: Vec::new() }
    }
}

impl Counters {
    /// Lists what to write and to read for each pass of a plan that these counters made.
    /// A GPU with pipes or free-running counts needs [`registers_with`](Self::registers_with).
    ///
    /// ```
    /// use gpu_counters::plan::PlanOptions;
    /// use gpu_counters::{Catalog, DeviceId, api, names};
    ///
    /// let device = DeviceId::new(0x1002, 0x73ff).with_revision(0xc1);
    /// let mut counters = Catalog::builtin().by_device(device, api::VULKAN)?;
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
        self.registers_with(plan, RegisterOptions::new())
    }

    /// Lists the same as [`registers`](Self::registers), for a driver that takes on further duties.
    pub fn registers_with(
        &self,
        plan: &Plan,
        options: RegisterOptions,
    ) -> Result<RegisterPlan, RegisterError> {
        options.require_enough_for(self.generation)?;
        if self.collection() == Collection::Sets {
            let passes = plan.passes().iter().filter_map(|pass| Some((pass, pass.metric_set()?)));
            let passes = passes.map(|(pass, set)| sets::encode_pass(self, pass, set));
            let passes = passes.collect::<Result<_, _>>()?;
            return Ok(RegisterPlan { counters: self.clone(), passes });
        }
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
        let encode = |pass| encode::encode_pass(&counters, &banks, pass);
        let passes = plan.passes().iter().map(encode).collect::<Result<_, _>>()?;
        Ok(RegisterPlan { counters, passes })
    }

    /// Lists the constants that must still be set before [`registers`](Self::registers) accepts
    /// this plan. The error of that call names only the first of them.
    ///
    /// ```
    /// # use gpu_counters::{Catalog, DeviceId, api, names, plan::PlanOptions};
    /// let device = DeviceId::new(0x1002, 0x73ff).with_revision(0xc1);
    /// let counters = Catalog::builtin().by_device(device, api::VULKAN)?;
    /// let plan = counters.plan(counters.get(names::TexUnitBusy), &PlanOptions::new())?;
    /// assert_eq!(counters.missing_register_constants(&plan), ["fused_shader_engines"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn missing_register_constants(&self, plan: &Plan) -> Vec<&'static str> {
        let Some(tables) = self.generation.tables.registers else { return Vec::new() };
        let slots = plan.passes().iter().flat_map(Pass::slots);
        let constants = slots.flat_map(|slot| bank::constants(tables, slot.block()));
        let needed: BTreeSet<_> = constants.collect();
        let missing = needed.into_iter().filter(|&constant| self.constant_at(constant).is_err());
        missing.map(|constant| self.generation.tables.constant_name(constant)).collect()
    }
}

/// Checks that the plan reads every instance that a request needs on this chip. An instance that
/// is needed but not read would silently count as 0.
fn check_instances(
    counters: &Counters,
    plan: &Plan,
    planned: &PlannedCounter,
) -> Result<(), RegisterError> {
    match planned.request() {
        Request::Public(counter) => {
            for input in counter.inputs() {
                check_event(plan, planned, input.event(), counters.instances_read(input)?)?;
            }
        }
        Request::Event(event) => {
            check_event(plan, planned, event, counters.instances(event.block())?)?;
        }
        Request::Hardware(counter) => {
            let present = counters.instances(counter.event().block())?;
            if !present.contains(counter.instance()) {
                return Err(RegisterError::AbsentInstance { counter });
            }
        }
    }
    Ok(())
}

/// Checks that the slot from which the request reads the event covers the needed instances.
fn check_event(
    plan: &Plan,
    planned: &PlannedCounter,
    event: Event,
    needed: Instances,
) -> Result<(), RegisterError> {
    let source = planned.source(event);
    let slot = source.map(|source| &plan.passes()[source.pass()].slots()[source.slot()]);
    let is_read = |instance| slot.is_some_and(|slot| slot.covers(instance));
    if needed.iter().all(is_read) { Ok(()) } else { Err(RegisterError::StalePlan { event }) }
}
