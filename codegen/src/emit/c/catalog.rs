//! The tables that all generations share: vendors, APIs, constants and the ids of devices.

use std::collections::BTreeSet;

use gpu_counters::__private::CatalogTables;
use gpu_counters::{Catalog, Unit};
use indexmap::IndexSet;

use super::generation;
use super::output::{Output, hex, index, require_indexable, row};
use crate::emit::catalog::device_ids;
use crate::emit::options::GenerateOptions;
use crate::output::GenerateError;

/// Adds the whole catalog. A generation that is left out keeps only its name and its device ids,
/// so that lookup can say why it fails.
pub(super) fn add(
    out: &mut Output,
    catalog: Catalog,
    options: &GenerateOptions,
) -> Result<(), GenerateError> {
    let chosen = catalog.generations().filter(|generation| options.includes(generation.name()));
    let served_vendors = chosen.map(|generation| generation.vendor_id()).collect();
    add_names(out, catalog.tables(), &served_vendors);
    out.device_ids.extend(device_ids(catalog.tables(), options));
    add_device_ids(out)?;
    for generation in catalog.generations() {
        let mut own_row = None;
        if options.includes(generation.name()) {
            let row = generation::add(out, generation, options)?;
            own_row = Some(out.tables.generation_rows.push(row) as u16);
        }
        let row = row! { name: out.texts.offset(generation.name()), generation: index(own_row) };
        out.tables.known_generation_rows.push(row);
    }
    require_indexable(out.counter_names.len(), "names of counters")
}

/// `served_vendors` are those that have a generation in these tables.
fn add_names(out: &mut Output, tables: &'static CatalogTables, served_vendors: &BTreeSet<u32>) {
    let Output { texts, tables: c_tables, constants, .. } = out;
    c_tables.unit_names.extend(Unit::ALL.iter().map(|unit| texts.offset(unit.name())));
    c_tables.api_names.extend(tables.apis.iter().map(|api| texts.offset(api.name())));
    for vendor in tables.vendors.iter() {
        let is_left_out = vendor.optional && !served_vendors.contains(&vendor.id);
        c_tables.vendor_rows.push(row! {
            id: hex(vendor.id),
            name: texts.offset(vendor.name()),
            title: texts.offset(vendor.detail()),
            is_supported: vendor.has_generations && !is_left_out,
        });
    }
    for (index, constant) in tables.constants.iter().enumerate() {
        // Every chip has room for every constant, so those that no chip here can have are left out.
        if constant.vendor.is_some_and(|vendor| !served_vendors.contains(&vendor)) {
            continue;
        }
        constants.push(index);
        c_tables.constant_rows.push(row! {
            name: texts.offset(constant.name()),
            min: hex(constant.min),
            max: hex(constant.max),
            vendor: hex(constant.vendor.unwrap_or(0)),
            has_vendor: constant.vendor.is_some(),
        });
    }
}

/// Adds a row for each id, in the catalog's order. What ids have in common is stored only once,
/// because even the tables of one generation have them all.
fn add_device_ids(out: &mut Output) -> Result<(), GenerateError> {
    let mut families = IndexSet::new();
    for &(vendor, id, mask, generation) in &out.device_ids {
        let (family, _) = families.insert_full((vendor, id >> 32, mask));
        let low_half = hex(id as u32);
        let row = row! { low_half: low_half, family: family, known_generation: generation };
        out.tables.id_rows.push(row);
    }
    for &(vendor, high_half, mask) in &families {
        let row = row! { vendor: hex(vendor), high_half: hex(high_half), mask: hex(mask) };
        out.tables.id_family_rows.push(row);
    }
    require_indexable(families.len(), "masks of device ids")
}
