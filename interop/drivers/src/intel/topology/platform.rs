//! Finds a device's platform. On Meteor and Arrow Lake the id does not tell, and the EUs do.

use gpu_counters::{Catalog, Counters, DeviceId, LookupError};

use super::error::Fault;

/// The runtime has a constant for this name only where a shipped generation is compiled in.
const API: &str = "oa";

/// Each family has its platforms from small to large, with the most EUs of each.
const FAMILIES_BY_EUS: [(&str, [(&str, u32); 2]); 2] = [
    ("Meteor Lake", [("mtlgt2", 64), ("mtlgt3", 128)]),
    ("Arrow Lake", [("arlgt1", 64), ("arlgt2", 128)]),
];

/// Returns the counters of the device's platform, without the chip's topology.
pub fn look_up(catalog: Catalog, id: DeviceId, eus: u32) -> Result<Counters, Fault> {
    let listed = listed_platform(catalog, id);
    let is_listed = |&(name, _): &(&str, u32)| Some(name) == listed;
    let by_eus = FAMILIES_BY_EUS.iter().find(|(_, platforms)| platforms.iter().any(is_listed));
    let Some(&(family, platforms)) = by_eus else { return Ok(catalog.by_device(id, API)?) };

    let smallest = platforms.into_iter().find(|&(_, most_eus)| eus <= most_eus);
    let (platform, _) = smallest.ok_or(Fault::NoPlatform { family, eus })?;
    match catalog.by_device(id, API) {
        Ok(counters) if counters.generation().name() == platform => Ok(counters),
        _ => Ok(catalog.by_generation(platform, API)?),
    }
}

/// Names the generation that lists the id, even if it refuses the device or is not compiled in.
fn listed_platform(catalog: Catalog, id: DeviceId) -> Option<&'static str> {
    match catalog.generation_of(id) {
        Ok(generation) => Some(generation.name()),
        Err(LookupError::NotCompiledIn { generation, .. }) => Some(generation),
        Err(_) => {
            let pci_id = |id: DeviceId| (id.vendor(), id.device());
            let mut refused = catalog.unsupported_devices();
            let device = refused.find(|device| pci_id(device.id()) == pci_id(id))?;
            Some(device.generation().name())
        }
    }
}
