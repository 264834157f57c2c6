//! The registers of a pass that is a metric set.

use super::{PassRegisters, RegisterError, Supplied};
use crate::plan::Pass;
use crate::{Counters, HardwareCounter, MetricSet, RegisterList};

/// Configures the set. The readings come from reports, so the driver supplies them all.
pub(super) fn encode_pass(
    counters: &Counters,
    pass: &Pass,
    set: MetricSet,
) -> Result<PassRegisters, RegisterError> {
    let configuration = counters.register_lists(set)?.flat_map(RegisterList::writes).collect();
    let mut registers = PassRegisters { configuration, ..PassRegisters::default() };
    for (position, slot) in pass.slots().iter().enumerate() {
        let present = counters.instances(slot.block())?;
        for instance in present.iter().filter(|&instance| slot.covers(instance)) {
            let counter = HardwareCounter { event: slot.event(), instance };
            registers.supplied.push(Supplied { counter, slot: position });
        }
    }
    Ok(registers)
}
