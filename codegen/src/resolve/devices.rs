//! Lets an overlay's devices win over the lower layers' entries for the same hardware.

use std::collections::{HashMap, HashSet};

use super::catalog::Catalog;
use super::claims::{already_defined, replace_help};
use super::generation::Generation;
use crate::diagnostic::{Code, Report};
use crate::load::Document;
use crate::load::schema::{Device, List};

/// A device entry of an overlay.
struct Rival {
    device: Device,
    layer: usize,
    vendor: Option<u32>,
    /// The index of its generation.
    generation: usize,
    /// Its file lists its id under `replace`.
    is_replacement: bool,
}

/// Takes from each device entry what a higher layer also lists, and drops the entries of which
/// nothing is left. Clashes within one layer are errors, which `check` reports.
pub(super) fn settle_clashes(
    generations: &mut [Generation],
    documents: &[Document],
    catalog: &Catalog,
    report: &mut Report,
) {
    // Only a masked entry can overlap one with another id, so the others are looked up by id.
    let mut exact: HashMap<u64, Vec<&Rival>> = HashMap::new();
    let mut masked = Vec::new();
    let all = rivals(generations, documents, catalog, report);
    for rival in &all {
        match rival.device.mask {
            Some(_) => masked.push(rival),
            None => exact.entry(*rival.device.id).or_default().push(rival),
        }
    }
    for (index, generation) in generations.iter_mut().enumerate() {
        let vendor = catalog.vendor_id(&generation.vendor, report);
        let hidden_asics = generation.hidden_asics.iter_mut().map(|(_, asic)| asic);
        for asic in generation.asics.values_mut().chain(hidden_asics) {
            asic.devices.retain_mut(|device| {
                let layer = report.layer(device.id.span);
                for rival in exact.get(&device.id).into_iter().flatten().chain(&masked) {
                    let competes = rival.vendor == vendor && rival.layer > layer;
                    if competes && !give_way(device, index, rival, report) {
                        return false;
                    }
                }
                true
            });
        }
    }
}

/// Lists the devices of all layers but the lowest, layer by layer.
fn rivals(
    generations: &[Generation],
    documents: &[Document],
    catalog: &Catalog,
    report: &Report,
) -> Vec<Rival> {
    let replaced = documents.iter().flat_map(|document| document.file.replace.devices.iter());
    let replaced_by_file: HashSet<(u32, u64)> = replaced.map(|id| (id.span.file, **id)).collect();
    let mut rivals = Vec::new();
    for (index, generation) in generations.iter().enumerate() {
        let vendor = catalog.vendor_id(&generation.vendor, report);
        for device in generation.all_asics().flat_map(|(_, asic)| &asic.devices) {
            let layer = report.layer(device.id.span);
            if layer > 0 {
                let is_replacement = replaced_by_file.contains(&(device.id.span.file, *device.id));
                let device = device.clone();
                rivals.push(Rival { device, layer, vendor, generation: index, is_replacement });
            }
        }
    }
    rivals.sort_by_key(|rival| rival.layer);
    rivals
}

/// Takes from a lower layer's entry what the rival covers. Returns whether anything is left.
fn give_way(lower: &mut Device, generation: usize, rival: &Rival, report: &mut Report) -> bool {
    let newer = &rival.device;
    if !newer.overlaps(lower) || newer.is_more_specific_than(lower) {
        return true;
    }
    // An id has one generation, so only two entries of one generation can share its revisions.
    let shares_id =
        rival.generation == generation && newer.compared_bits() == lower.compared_bits();
    // Beside entries with revisions, one without stands only for the revisions that they lack. That
    // does not hold for an id that was shipped after the overlay may have been written.
    let is_added = lower.added.is_some_and(|added| *added);
    let takes_all_revisions = rival.is_replacement || lower.revisions.is_empty() || is_added;
    // Before a whole id was shipped, the overlay's entries alone answered for all its revisions.
    let was_overlays_id = is_added && lower.revisions.is_empty() && !rival.is_replacement;
    let takes_all =
        !shares_id || was_overlays_id || newer.revisions.is_empty() && takes_all_revisions;

    let mut kept_revisions = lower.revisions.to_vec();
    kept_revisions.retain(|revision| !takes_all && !newer.revisions.contains(revision));
    if !takes_all && kept_revisions.len() == lower.revisions.len() {
        return true;
    }
    if !rival.is_replacement {
        let id = format!("{:#06x}", *newer.id);
        let code = if shares_id { Code::ImplicitReplace } else { Code::DuplicateDevice };
        let subject = format!("the device {id}");
        let warning = already_defined(code, subject, newer.id.span, lower.id.span, true);
        report.add(warning.help(replace_help("devices", &id)));
    }
    lower.revisions = List::Many(kept_revisions);
    !lower.revisions.is_empty()
}
