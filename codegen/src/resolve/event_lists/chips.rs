//! Gives an overlay's ASIC the variant that the lists have for its devices.

use std::collections::HashMap;

use crate::diagnostic::{Report, Text};
use crate::resolve::generation::Generation;

/// Finds the variant of each ASIC that states none, from a lower layer's entries for its devices.
///
/// An overlay that added a device before it was shipped could not name its variant. With the default
/// ids, the device would count other events than their names say. Call this before the overlay's
/// devices take the place of the shipped ones.
pub(in crate::resolve) fn carry_variants(generation: &mut Generation, report: &Report) {
    let mut listed_by_id: HashMap<u64, Vec<(usize, Option<Text>)>> = HashMap::new();
    for (_, asic) in generation.all_asics() {
        for device in &asic.devices {
            let entry = (report.layer(device.id.span), asic.variant.clone());
            listed_by_id.entry(*device.id).or_default().push(entry);
        }
    }
    for (name, asic) in &mut generation.asics {
        let layer = report.layer(name.span);
        let entries = asic.devices.iter().flat_map(|device| &listed_by_id[&*device.id]);
        let mut of_lower_layers =
            entries.filter(|(other, _)| *other < layer).map(|(_, variant)| variant);
        if asic.variant.is_none()
            && let Some(Some(variant)) = of_lower_layers.next()
            && of_lower_layers.all(|other| other.as_ref() == Some(variant))
            && generation.variants_of_lists.contains(variant)
        {
            asic.variant = Some(variant.clone());
        }
    }
}
