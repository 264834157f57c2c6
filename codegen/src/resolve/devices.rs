//! Merges a document's ASICs and devices into a generation's.

use std::collections::HashMap;

use super::claims::{Kind, implicit_replace};
use super::keys::ByKey;
use super::merge::Layer;
use crate::load::schema::{Asic, Device, File, List, Map};

pub(super) fn merge(asics: &mut Map<Asic>, file: &File, layer: &mut Layer<'_>) {
    let mut by_id: HashMap<u32, Vec<&Device>> = HashMap::new();
    for device in file.asics.values().flat_map(|asic| &asic.devices) {
        by_id.entry(*device.id).or_default().push(device);
    }
    for asic in asics.values_mut() {
        asic.devices.retain_mut(|older| {
            let rivals = by_id.get(&older.id).filter(|_| layer.lies_over(older.id.span));
            rivals.into_iter().flatten().all(|newer| outlasts(older, newer, file, layer))
        });
    }
    for (name, stated) in &file.asics {
        let older = asics.get_key_value(name).map(|(key, _)| key.span);
        let restated = (stated.states_a_key() || !stated.topology.is_empty())
            && layer.claim((Kind::Asic, name, name.span), older, file);
        let asic = asics.entry(name.clone()).or_default();
        if restated {
            asic.take_keys(stated);
            asic.topology.extend(stated.topology.clone());
        }
        asic.devices.extend_from_slice(&stated.devices);
    }
}

/// Takes the newer entry's revisions from a lower layer's entry, and says whether it has any left.
fn outlasts(lower: &mut Device, newer: &Device, file: &File, layer: &mut Layer<'_>) -> bool {
    let replace = file.replace.devices.contains(&newer.id);
    // Beside other entries, one without revisions stands only for those that they do not list.
    let whole = newer.revisions.is_empty() && (replace || lower.revisions.is_empty());
    if !whole && !lower.revisions.iter().any(|it| newer.revisions.contains(it)) {
        return true;
    }
    if !replace {
        let id = format!("{:#06x}", *newer.id);
        let what = format!("the device {id}");
        layer.report.add(implicit_replace(&what, newer.id.span, lower.id.span, "devices", &id));
    }
    let kept = lower.revisions.iter().filter(|it| !whole && !newer.revisions.contains(it));
    lower.revisions = List::Many(kept.copied().collect());
    !lower.revisions.is_empty()
}
