//! A driver that adds a counter of its own to the shipped ones, without a fork.

use std::error::Error;

use gpu_counters::DeviceId;

mod tables {
    include!(concat!(env!("OUT_DIR"), "/gpu_counters/mod.rs"));
}

/// Evaluates the private counter from two readings.
fn idle_share(busy_cycles: u64, all_cycles: u64) -> Result<f64, Box<dyn Error>> {
    let device = DeviceId::new(0x1002, 0x744c).with_revision(0xc8);
    let counters = tables::CATALOG.by_device(device, tables::api::VULKAN)?;
    let idle = counters.get(tables::names::AcmeIdle).ok_or("not on this device")?;
    let event = |name| counters.find_event(name).ok_or("no such event");
    let readings: [(_, &[u64]); 2] = [
        (event("CPF_PERF_SEL_CPF_STAT_BUSY")?, &[busy_cycles]),
        (event("CPF_PERF_SEL_ALWAYS_COUNT")?, &[all_cycles]),
    ];
    Ok(counters.evaluate(idle, &readings)?)
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("AcmeIdle = {}", idle_share(250, 1000)?);
    Ok(())
}

#[test]
fn the_private_counter_builds_on_a_shipped_one() {
    assert_eq!(idle_share(100, 1000).unwrap(), 90.0);
}
