//! A driver's whole path, from a PCI id to values. The GPU is simulated: no real one has run this.

mod device;

use std::error::Error;

use device::Device;
use gpu_counters::collect::{Backend, BackendError, Collector, Phase};
use gpu_counters::plan::PlanOptions;
use gpu_counters::{Catalog, Counter, CounterError, DeviceId, HardwareCounter, api, names};

impl Backend for Device {
    fn apply(&mut self, phase: Phase, writes: &[(u32, u32)]) -> Result<(), BackendError> {
        // A real driver also waits here, and sends the packets that docs/registers.md lists.
        match phase {
            Phase::Start => self.started = self.clock,
            Phase::Stop => self.stopped = self.clock,
            _ => {}
        }
        let write = |&(offset, value): &(u32, u32)| self.write_register(offset, value);
        writes.iter().try_for_each(write).map_err(BackendError::Refused)
    }

    fn read(&mut self, offset: u32) -> Result<u32, BackendError> {
        self.read_register(offset).map_err(BackendError::Refused)
    }

    /// Gives the timestamps, which a driver takes itself because no counter register has them.
    fn supply(&mut self, counter: HardwareCounter) -> Result<Option<u64>, BackendError> {
        Ok(match counter.event().name() {
            "BOTTOM_TO_BOTTOM_DURATION" => Some(self.stopped - self.started),
            _ => None,
        })
    }
}

/// Collects four counters over one frame, and returns each with its value.
fn profile(device: &mut Device) -> Result<Vec<(Counter, f64)>, Box<dyn Error>> {
    // Find the device's counters, and tell them what only the kernel knows.
    let id = DeviceId::new(0x1002, 0x7480).with_revision(0xcf);
    let mut counters = Catalog::builtin().by_device(id, api::VULKAN)?;
    counters.set_constant("compute_units", 32)?;
    counters.set_constant("compute_units_per_array", 8)?;
    counters.set_constant("l2_channels", 8)?;
    counters.set_constant("fused_shader_engines", 0)?;
    counters.set_constant("timestamp_frequency", 100_000_000)?;

    // Plan the passes for the counters that the user selected.
    let wanted = [names::GPUTime, names::GPUBusy, names::TexUnitBusy, names::L2CacheHit];
    let selected: Vec<Counter> = wanted.into_iter().filter_map(|name| counters.get(name)).collect();
    let plan = counters.plan(&selected, &PlanOptions::new())?;

    // Draw the frame once for each pass.
    let mut collector = Collector::new(&counters, plan)?;
    collector.collect(device, Device::draw_frame)?;

    let mut values = Vec::new();
    for counter in selected {
        let value = collector.value(counter).map_err(|cause| CounterError::new(counter, cause))?;
        values.push((counter, value));
    }
    Ok(values)
}

fn main() -> Result<(), Box<dyn Error>> {
    for (counter, value) in profile(&mut Device::open()?)? {
        println!("{counter:12} {value:9} {}", counter.unit());
    }
    Ok(())
}

#[test]
fn the_values_are_those_of_the_frame() -> Result<(), Box<dyn Error>> {
    let values = profile(&mut Device::open()?)?;
    let values: Vec<f64> = values.into_iter().map(|(_, value)| value).collect();
    // The frame takes 4 ms. The other three values are percentages.
    assert_eq!(values, [4_000_000.0, 80.0, 50.0, 75.0]);
    Ok(())
}
