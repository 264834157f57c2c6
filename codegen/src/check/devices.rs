//! Checks a generation's ASICs and devices.

use std::collections::HashMap;

use super::checker::Checker;
use super::texts;
use crate::diagnostic::{Code, Diagnostic, Report, Span, Spanned, Text};
use crate::load::schema;
use crate::model::{Asic, Device, Variant, Vendor};
use crate::resolve::Generation;

/// More would not fit the indices of the tables.
const MAX_ASICS: usize = 16_000;
/// Every masked entry is compared with every other.
const MAX_MASKED_DEVICES: usize = 4096;

pub(super) fn check(
    checker: &mut Checker<'_>,
    source: &Generation,
    variants: &[Variant],
    listed: &mut ListedDevices,
) -> Vec<Asic> {
    require_counters(source, checker.report);
    checker.report.within_limit(source.all_asics().count(), MAX_ASICS, "ASICs", source.name().span);
    let vendor = checker.vendor.and_then(|id| checker.model.vendor(id));
    let mut asics = Vec::new();
    for (name, asic) in source.all_asics() {
        texts::lower_name(name, checker.report);
        let mut topology = Vec::new();
        for (constant, value) in stated_constants(asic, source, checker.report) {
            let Some(constant) = checker.constant(constant) else { continue };
            checker.require_possible(constant, **value, value.span);
            topology.push((constant, **value));
        }
        let mut devices = Vec::new();
        for device in &asic.devices {
            if let Some(vendor) = vendor
                && has_valid_id(device, vendor, checker.report)
            {
                listed.add(device, vendor, source.name(), checker.report);
            }
            let chip = device.chip.as_ref().or(asic.chip.as_ref()).unwrap_or(name);
            devices.push(Device {
                id: *device.id,
                mask: device.compared_bits(),
                revisions: device.revisions.iter().map(|revision| **revision).collect(),
                name: texts::line(&device.name, checker.report),
                chip: texts::line(chip, checker.report),
            });
        }
        let variant = find_variant(asic, variants, checker.report);
        let reason = asic.unsupported.as_ref();
        let unsupported = reason.map(|reason| texts::description(reason, checker.report));
        asics.push(Asic { name: name.to_string(), variant, topology, unsupported, devices });
    }
    asics
}

/// Lists an ASIC's constants. An added one gives way to whatever gave it a value before it was
/// shipped: the ASIC's `topology`, or a higher layer's `topology` of the generation.
fn stated_constants<'a>(
    asic: &'a schema::Asic,
    source: &Generation,
    report: &Report,
) -> Vec<(&'a Text, &'a Spanned<u64>)> {
    let mut constants = Vec::from_iter(&asic.topology);
    for (name, value) in &asic.added_topology {
        let of_generation = source.topology.get_key_value(name);
        let is_stated_above =
            of_generation.is_some_and(|(key, _)| report.layer(key.span) > report.layer(value.span));
        if !is_stated_above && !asic.topology.contains_key(name) {
            constants.push((name, value));
        }
    }
    constants
}

/// Reports a generation that has a device but no counter.
fn require_counters(source: &Generation, report: &mut Report) {
    let first_device = source.all_asics().find_map(|(_, asic)| asic.devices.first());
    if let (Some(device), None) = (first_device, source.counter_names().next()) {
        let message = format!("`{}` would have no counters", device.name);
        let diagnostic = Diagnostic::new(Code::NoCounters, device.id.span, message);
        report.add(diagnostic.also(source.name().span, "its generation has none"));
    }
}

/// Returns the index of an ASIC's variant. The default variant, 0, also stands in after an error.
fn find_variant(asic: &schema::Asic, variants: &[Variant], report: &mut Report) -> usize {
    let Some(name) = &asic.variant else { return 0 };
    let index = variants.iter().position(|variant| variant.name == name.value);
    if index.is_none() {
        let known = variants.iter().map(|variant| &variant.name);
        report.unknown(Code::UnknownVariant, "variant", name, known);
    }
    index.unwrap_or(0)
}

/// Checks that the id and the mask of an entry suit each other and the vendor.
fn has_valid_id(device: &schema::Device, vendor: &Vendor, report: &mut Report) -> bool {
    let id = device.id;
    let platform_help =
        || format!("if the ids of `{}` are not PCI ids, give it `platform: true`", vendor.name);
    let fault = match device.mask {
        None if !vendor.platform && *id > u32::MAX.into() => {
            let message = format!("{id} is more than the limit of {}", u32::MAX);
            Diagnostic::new(Code::Limit, id.span, message).help(platform_help())
        }
        // This is only a warning, because such an id works, and released definitions may have one.
        None if !vendor.platform && *id > u16::MAX.into() => {
            let message = format!("{:#x} is no PCI id, which is at most 0xffff", *id);
            let warning = Diagnostic::new(Code::InvalidValue, id.span, message).warning_if(true);
            report.add(warning.help(platform_help()));
            return true;
        }
        Some(mask) if !vendor.platform => {
            Diagnostic::new(Code::InvalidValue, mask.span, "a PCI id has no `mask`")
                .help(platform_help())
        }
        Some(mask) if *id & !*mask != 0 => {
            let message = format!("no device can match {:#x}: it has bits outside its mask", *id);
            Diagnostic::new(Code::InvalidValue, id.span, message)
                .help(format!("under this mask, the id is {:#x}", *id & *mask))
        }
        Some(mask) if !device.revisions.is_empty() => {
            let message = "a device with a `mask` has no `revisions`";
            Diagnostic::new(Code::InvalidValue, mask.span, message)
        }
        _ => return true,
    };
    report.add(fault);
    false
}

/// A vendor's id, a device's id, and the mask of that id.
type DeviceKey = (u32, u64, u64);

/// The devices of the generations that have been checked so far.
#[derive(Default)]
pub(super) struct ListedDevices {
    /// The generation of each id, and the place that first lists the id.
    generations: HashMap<DeviceKey, (String, Span)>,
    /// The place of each revision. `None` is the entry that stands for every revision.
    revisions: HashMap<(DeviceKey, Option<u8>), Span>,
    /// The entries with a mask, each with its vendor's id.
    masked: Vec<(u32, schema::Device)>,
}

impl ListedDevices {
    /// Adds an entry. An id may have only one generation, and a revision only one entry.
    fn add(
        &mut self,
        device: &schema::Device,
        vendor: &Vendor,
        generation: &Text,
        report: &mut Report,
    ) {
        let (key, span) = ((vendor.id, *device.id, device.compared_bits()), device.id.span);
        let shown = match vendor.platform {
            true => format!("{}:{:x}", vendor.name, *device.id),
            false => format!("{:04x}:{:04x}", vendor.id, *device.id),
        };
        let (owner, first) = self.generations.entry(key).or_insert((generation.to_string(), span));
        if *owner != generation.value {
            let message = format!("the device {shown} is in {generation} and in {owner}");
            let diagnostic = Diagnostic::new(Code::DuplicateDevice, span, message);
            return report.add(diagnostic.also(*first, "first listed here"));
        }
        let listed = device.revisions.iter().map(|revision| (Some(**revision), revision.span));
        let every_revision = device.revisions.is_empty().then_some((None, span));
        for (revision, span) in listed.chain(every_revision) {
            if let Some(first) = self.revisions.insert((key, revision), span) {
                let suffix =
                    revision.map(|revision| format!(":{revision:02x}")).unwrap_or_default();
                let subject = format!("the device {shown}{suffix}");
                report.add(Diagnostic::twice(Code::DuplicateDevice, subject, span, first));
            }
        }
        if device.mask.is_some() {
            self.add_masked(device, vendor.id, report);
        }
    }

    /// Reports an overlap with another entry, unless one of the two is the more specific and so
    /// wins. An entry without a mask is more specific than any with one.
    fn add_masked(&mut self, device: &schema::Device, vendor: u32, report: &mut Report) {
        let span = device.id.span;
        if !report.within_limit(self.masked.len() + 1, MAX_MASKED_DEVICES, "masked devices", span) {
            return;
        }
        for (_, other) in self.masked.iter().filter(|(other_vendor, _)| *other_vendor == vendor) {
            // Two overlapping entries with equal masks are duplicates, which `add` has reported.
            let is_settled = device.compared_bits() == other.compared_bits()
                || device.is_more_specific_than(other)
                || other.is_more_specific_than(device);
            if device.overlaps(other) && !is_settled {
                let shared_id = *device.id | *other.id;
                let names = format!("`{}` and `{}`", device.name, other.name);
                let message = format!("the id {shared_id:#x} matches both {names}");
                let diagnostic = Diagnostic::new(Code::DuplicateDevice, span, message)
                    .also(other.id.span, "the other entry")
                    .help("an entry wins only if its mask has all the bits of the other's mask");
                report.add(diagnostic);
                break;
            }
        }
        self.masked.push((vendor, device.clone()));
    }
}
