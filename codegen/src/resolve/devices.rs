//! Merges a document's ASICs and devices into a generation's.

use super::claims::{Kind, implicit_replace};
use super::keys::ByKey;
use super::merge::Layer;
use crate::diagnostic::Span;
use crate::load::Document;
use crate::load::schema::{Asic, Device, List, Map};

/// `layer_start` is in the layer's first file; what stands before it is a lower layer's.
pub(super) fn merge(
    asics: &mut Map<Asic>,
    Document { file, .. }: &Document,
    layer_start: Span,
    layer: &mut Layer<'_>,
) {
    for (name, stated) in &file.asics {
        for device in &stated.devices {
            let replace = file.replace.devices.contains(&device.id);
            for asic in asics.values_mut() {
                asic.devices.retain_mut(|lower| {
                    if lower.id.span >= layer_start || !overlap(lower, device) {
                        return true;
                    }
                    if !replace {
                        let id = format!("{:#06x}", *device.id);
                        let (what, spans) =
                            (format!("the device {id}"), (device.id.span, lower.id.span));
                        layer.report.add(implicit_replace(&what, spans.0, spans.1, "devices", &id));
                    }
                    let kept = lower.revisions.iter().filter(|it| !device.revisions.contains(it));
                    lower.revisions = List::Many(kept.copied().collect());
                    !lower.revisions.is_empty()
                });
            }
        }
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

/// An entry without revisions stands only for those that no other entry lists.
fn overlap(a: &Device, b: &Device) -> bool {
    let shared = a.revisions.iter().any(|revision| b.revisions.contains(revision));
    a.id == b.id && (shared || a.revisions.is_empty() && b.revisions.is_empty())
}
