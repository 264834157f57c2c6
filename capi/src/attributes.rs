//! Hardware attributes: figures from the caller's driver, which override the tables' constants.

use gpu_counters::Counters;

use crate::abi::HardwareAttribute;
use crate::status::{Result, Status};

/// The constant that no table has, so that only an attribute can supply it.
pub const TIMESTAMP_FREQUENCY: &str = "timestamp_frequency";

/// Sets the constant that each attribute stands for.
pub fn apply(attributes: &[HardwareAttribute], counters: &mut Counters) -> Result {
    if attributes.is_empty() {
        return Ok(());
    }
    // In GPUPerfAPI a listed device keeps its SIMD count when only its compute units are given.
    // Setting the count to its own value stops it from following them.
    if let Some(simds) = counters.constant("simds") {
        counters.set_constant("simds", simds)?;
    }
    for attribute in attributes {
        // Callers pass 0 for what their driver did not report.
        if let Some(constant) = constant_of(attribute.kind)?
            && attribute.value != 0
        {
            counters.set_constant(constant, attribute.value.into())?;
        }
    }
    Ok(())
}

/// Returns the constant that a `GpaHardwareAttributeType` sets, or `None` if GPUPerfAPI ignores it.
fn constant_of(kind: u32) -> Result<Option<&'static str>> {
    Ok(Some(match kind {
        0 => "shader_engines",
        1 => "shader_arrays",
        2 => "simds",
        3 => "compute_units",
        7 => TIMESTAMP_FREQUENCY,
        11 => "waves_per_simd",
        4..=6 | 8..=10 => return Ok(None),
        _ => return Err(Status::InvalidParameter),
    }))
}
