//! Checks the key `chip_of`, by which a generation gives further APIs to one chip of another.

use crate::diagnostic::{Code, Diagnostic, Report};
use crate::model::{self, Asic};
use crate::resolve::{Generation, Resolved};

/// Finds the generation that `chip_of` names, among those that are `checked` already. Returns `None`
/// unless it has the chip.
pub(super) fn find_family<'a>(
    source: &Generation,
    resolved: &Resolved,
    checked: &'a [model::Generation],
    report: &mut Report,
) -> Option<&'a model::Generation> {
    let (family_name, chip) = (source.chip_of.as_ref()?, source.name());
    let Some(stated) = resolved.generations.iter().find(|other| other.name() == family_name) else {
        let known = resolved.generations.iter().map(Generation::name);
        report.unknown(Code::UnknownGeneration, "generation", family_name, known);
        return None;
    };
    let family = checked.iter().find(|other| other.name == family_name.value);
    let family = family.filter(|family| asics(family, chip).next().is_some());
    // An overlay may have taken the chip's devices away, which is no fault of a lower layer.
    let is_overlaid = stated.last_layer > report.layer(family_name.span);
    if family.is_none() && !is_overlaid && report.faults() == 0 {
        let message = format!("{family_name} has no supported device of the chip `{chip}`");
        let warning = Diagnostic::new(Code::NoEffect, family_name.span, message).warning_if(true);
        report.add(warning.help("name this generation as the `chip` of its devices is named"));
    }
    family
}

/// Copies the supported ASICs of one chip. The devices stay with the family, so that each is listed
/// once.
pub(super) fn asics(family: &model::Generation, chip: &str) -> impl Iterator<Item = Asic> {
    let is_of_chip = move |asic: &&Asic| asic.devices.iter().any(|device| device.chip == chip);
    let supported = family.asics.iter().filter(|asic| asic.unsupported.is_none());
    supported.filter(is_of_chip).map(|asic| Asic {
        name: asic.name.clone(),
        variant: 0,
        topology: asic.topology.clone(),
        unsupported: None,
        devices: Vec::new(),
    })
}
