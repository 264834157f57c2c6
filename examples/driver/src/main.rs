//! A driver's whole path, from the kernel's device info to values. The GPU is simulated.

mod device;

use device::Device;
use gpu_counters::{Catalog, api, collect::Collector, names, plan::PlanOptions};
use gpu_counters_drivers::amd::pm4::{Encoder, Queue};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // Find the counters of this very chip, and plan the passes for those that the user selected.
    let mut device = Device::open()?;
    let counters = device.info().counters(Catalog::builtin(), api::VULKAN)?;
    let wanted = [names::GPUTime, names::GPUBusy, names::TexUnitBusy, names::L2CacheHit];
    let selected = Vec::from_iter(wanted.into_iter().filter_map(|name| counters.get(name)));
    let mut collector = Collector::new(&counters, counters.plan(&selected, &PlanOptions::new())?)?;

    // Submit the frame once for each pass, between the packets that begin and end that pass.
    let encoder = Encoder::new(&counters, Queue::Graphics)?;
    let address = device.allocate_zeroed(collector.query_size());
    for pass in 0..collector.plan().passes().len() {
        let begin = collector.begin_query(pass)?;
        encoder.encode(begin, address, device.reserve(encoder.dwords(begin)?))?;
        device.draw_frame();
        let end = collector.end_query(pass)?;
        encoder.encode(end, address, device.reserve(encoder.dwords(end)?))?;
        device.submit()?;
    }

    // Later, once the GPU is done, turn its results into values.
    collector.resolve_query(device.wait_and_map()?)?;
    for counter in selected {
        println!("{counter:12} {:9} {}", collector.value(counter)?, counter.unit());
    }
    Ok(())
}
