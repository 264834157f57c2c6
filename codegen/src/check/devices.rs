//! Checks a generation's variants, ASICs and devices.

use std::collections::HashMap;

use super::{Checker, texts, within_limit};
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::load::schema::{self, Map, Spanned, Text, integer};
use crate::model::{self, Asic, Device, Model, Variant};
use crate::resolve::Generation;

/// More would not fit the tables' indices.
const MAX_ROWS: usize = 16_000;

/// The devices of the generations that have been checked, by vendor and device id.
#[derive(Default)]
pub(super) struct Listed {
    generations: HashMap<(u32, u32), (String, Span)>,
    revisions: HashMap<(u32, u32, Option<u8>), Span>,
}

impl Checker<'_> {
    pub(super) fn variants(
        &mut self,
        source: &Generation,
        generation: &model::Generation,
    ) -> Vec<Variant> {
        let mut variants = vec![Variant { name: "default".to_owned(), ids: Vec::new() }];
        for (name, blocks) in &source.variants {
            texts::lower_name(name, self.report);
            if name.value == "default" {
                self.report.error(
                    Code::InvalidName,
                    name.span,
                    "the variant `default` is what `blocks` states",
                );
            }
            let ids =
                blocks.iter().flat_map(|(block, ids)| self.variant_ids(block, ids, generation));
            variants.push(Variant { name: name.to_string(), ids: ids.collect() });
        }
        within_limit(variants.len(), MAX_ROWS, "variants", source.name().span, self.report);
        variants
    }

    fn variant_ids(
        &mut self,
        name: &Text,
        ids: &Map<Spanned<u32>>,
        generation: &model::Generation,
    ) -> Vec<(usize, usize, u32)> {
        let unfiltered = generation.blocks.iter().enumerate().filter(|(at, it)| it.base == *at);
        let Some((at, block)) = unfiltered.clone().find(|(_, it)| it.name == name.value) else {
            self.report.unknown(
                Code::UnknownBlock,
                "block",
                name,
                unfiltered.map(|(_, it)| &it.name),
            );
            return Vec::new();
        };
        let is_plain = |it: &model::Event| it.same_as.is_none() && it.mode.is_none();
        let plain = block.events.iter().filter(|(_, it)| is_plain(it));
        let kept = plain.clone().filter(|(name, _)| !ids.contains_key(name.as_str()));
        let mut owners: HashMap<_, _> = kept.map(|(name, it)| (it.id, name.as_str())).collect();
        let mut found = Vec::new();
        for (name, id) in ids {
            let Some((index, ..)) =
                block.events.get_full(name.as_str()).filter(|it| is_plain(it.2))
            else {
                self.report.unknown(
                    Code::UnknownEvent,
                    "event",
                    name,
                    plain.clone().map(|it| it.0),
                );
                continue;
            };
            if let Some(other) = owners.insert(**id, name) {
                let message =
                    format!("in this variant `{name}` has the id {id}, as `{other}` does");
                self.report.error(Code::DuplicateEventId, id.span, message);
            }
            found.push((at, index, **id));
        }
        found
    }

    pub(super) fn asics(
        &mut self,
        source: &Generation,
        model: &Model,
        generation: &model::Generation,
        vendor: Option<u32>,
    ) -> Vec<Asic> {
        for (name, formula) in &source.topology {
            if let Some((index, value)) =
                self.catalog.constants.get_index_of(name).zip(integer(&formula.0))
            {
                self.require_possible(&model.constants[index], value, formula.0.span);
            }
        }
        let first = source.asics.values().flat_map(|asic| &asic.devices).next();
        if let Some(device) =
            first.filter(|_| source.counters.is_empty() && source.ruled.is_empty())
        {
            let message = format!("`{}` would have no counters", device.name);
            let diagnostic = Diagnostic::new(Code::NoCounters, device.id.span, message);
            self.report.add(diagnostic.also(source.name().span, "its generation has none"));
        }
        within_limit(source.asics.len(), MAX_ROWS, "ASICs", source.name().span, self.report);
        let mut asics = Vec::new();
        for (name, asic) in &source.asics {
            texts::lower_name(name, self.report);
            let variants = generation.variants.iter().map(|variant| &variant.name);
            let variant = asic.variant.as_ref().map_or(Some(0), |name| {
                let found = variants.clone().position(|it| *it == name.value);
                if found.is_none() {
                    self.report.unknown(Code::UnknownVariant, "variant", name, variants);
                }
                found
            });
            let constant = |(name, value): (&Text, &Spanned<u64>)| {
                let index = self.constant(name)?;
                self.require_possible(&model.constants[index], **value, value.span);
                Some((index, **value))
            };
            let topology = asic.topology.iter().filter_map(constant).collect();
            let device = |device: &schema::Device| {
                vendor.iter().for_each(|&vendor| self.list(vendor, device, &generation.name));
                Device {
                    id: *device.id,
                    revisions: device.revisions.iter().map(|it| **it).collect(),
                    name: texts::line(&device.name, self.report),
                    chip: texts::line(
                        device.chip.as_ref().or(asic.chip.as_ref()).unwrap_or(name),
                        self.report,
                    ),
                }
            };
            let devices = asic.devices.iter().map(device).collect();
            asics.push(Asic {
                name: name.to_string(),
                variant: variant.unwrap_or(0),
                topology,
                devices,
            });
        }
        asics
    }

    /// A device id has one generation, and a revision one entry.
    fn list(&mut self, vendor: u32, device: &schema::Device, generation: &str) {
        let (id, span) = (*device.id, device.id.span);
        let (owner, first) =
            self.devices.generations.entry((vendor, id)).or_insert((generation.to_owned(), span));
        if owner != generation {
            let message =
                format!("the device {vendor:04x}:{id:04x} is in {generation} and in {owner}");
            return self.report.add(
                Diagnostic::new(Code::DuplicateDevice, span, message)
                    .also(*first, "first listed here"),
            );
        }
        let revisions = device.revisions.iter().map(|it| (Some(**it), it.span));
        for (revision, span) in revisions.chain(device.revisions.is_empty().then_some((None, span)))
        {
            if let Some(first) = self.devices.revisions.insert((vendor, id, revision), span) {
                let revision = revision.map(|it| format!(":{it:02x}")).unwrap_or_default();
                let what = format!("the device {vendor:04x}:{id:04x}{revision}");
                self.report.add(Diagnostic::twice(Code::DuplicateDevice, what, span, first));
            }
        }
    }
}
