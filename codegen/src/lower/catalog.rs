//! The tables that all generations share.

use gpu_counters::__private::{
    CatalogTables, ChipApi, ConstantRow, GenerationSlot, GenerationTables, KnownDevice, PlainRow,
    Table, VendorRow,
};
use gpu_counters::Catalog;

use super::aliases::alias_table;
use super::generation::{self, Extent};
use super::leak::{leak, leak_one, leak_text, reusing};
use super::pack::{Entry, table};
use crate::model::{Constant, Generation, Model, Vendor};

/// Builds the tables of every generation.
pub(crate) fn lower(model: &Model) -> Catalog {
    catalog(model, |source, constants| Some(generation::lower(source, constants, Extent::Whole)))
}

/// Builds only what is needed to evaluate some counters of one generation.
///
/// A check calls this, and a program may check again and again. So it leaks only those tables that
/// differ from the tables of every earlier call.
pub(crate) fn lower_for_examples(model: &Model, wanted: &Generation, counters: &[&str]) -> Catalog {
    reusing(|| {
        catalog(model, |source, constants| {
            let is_wanted = source.name == wanted.name;
            is_wanted.then(|| generation::lower(source, constants, Extent::Only(counters)))
        })
    })
}

/// Builds a catalog. Lookup reports a generation that gets no tables as not compiled in.
fn catalog(
    model: &Model,
    tables_of: impl Fn(&Generation, &'static Table<ConstantRow>) -> Option<&'static GenerationTables>,
) -> Catalog {
    let constants = leak_one(table(model.constants.iter().map(constant)));
    let slot = |source: &Generation| {
        let tables = tables_of(source, constants);
        GenerationSlot(leak_text(&source.name), tables)
    };
    let apis = model.apis.iter().map(|(name, title)| Entry::new(name, PlainRow {}).detail(title));
    Catalog::from_tables(leak_one(CatalogTables {
        vendors: table(model.vendors.iter().map(|source| vendor(source, model))),
        apis: table(apis),
        constants,
        generations: leak(model.generations.iter().map(slot)),
        device_ids: leak(known_devices(model)),
        chip_apis: leak(chip_apis(model)),
        aliases: *alias_table(&model.aliases),
    }))
}

fn vendor<'a>(source: &'a Vendor, model: &Model) -> Entry<'a, VendorRow> {
    let has_generations = model.generations.iter().any(|generation| generation.vendor == source.id);
    let Vendor { id, platform, optional, .. } = *source;
    let fields = VendorRow { id, has_generations, platform, optional };
    Entry::new(&source.name, fields).detail(&source.title)
}

fn constant(source: &Constant) -> Entry<'_, ConstantRow> {
    let fields = ConstantRow { min: source.min, max: source.max, vendor: source.vendor };
    Entry::new(&source.name, fields).description(&source.description)
}

fn known_devices(model: &Model) -> Vec<KnownDevice> {
    let mut known = Vec::new();
    for (generation, index) in model.generations.iter().zip(0..) {
        for device in generation.asics.iter().flat_map(|asic| &asic.devices) {
            known.push((generation.vendor, device.id, device.mask, index));
        }
    }
    // A device comes once for each ASIC that one of its revisions has.
    known.sort_unstable();
    known.dedup();
    known
}

/// Lists each API that a chip's generation adds to those of the generation with its devices.
fn chip_apis(model: &Model) -> Vec<ChipApi> {
    let generations = || model.generations.iter().zip(0..);
    let mut rows = Vec::new();
    for (of_chip, chip) in generations() {
        let Some(family_name) = &of_chip.chip_of else { continue };
        let found = generations().find(|(other, _)| other.name == *family_name);
        let Some((of_family, family)) = found else { continue };
        for ((name, _), api) in model.apis.iter().zip(0..) {
            let is_offered_by =
                |generation: &Generation| generation.offered_apis().contains(&&**name);
            if is_offered_by(of_chip) && !is_offered_by(of_family) {
                rows.push(ChipApi { family, chip, api });
            }
        }
    }
    rows
}
