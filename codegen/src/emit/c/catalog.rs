//! The tables that all generations share: vendors, APIs, constants and the ids of devices.

use gpu_counters::__private::CatalogTables;
use gpu_counters::{Catalog, Unit};
use indexmap::IndexSet;

use super::generation;
use super::output::{Output, hex, require_indexable, row};
use crate::emit::options::GenerateOptions;
use crate::output::GenerateError;

/// Adds the whole catalog. A generation that is left out keeps only its name and its device ids,
/// so that lookup can say why it fails.
pub(super) fn add(
    out: &mut Output,
    catalog: Catalog,
    options: &GenerateOptions,
) -> Result<(), GenerateError> {
    add_names(out, catalog.tables());
    add_device_ids(out, catalog.tables())?;
    for generation in catalog.generations() {
        let row = match options.includes(generation.name()) {
            true => generation::add(out, generation, options)?,
            false => row! { name: out.texts.offset(generation.name()) },
        };
        out.tables.generation_rows.push(row);
    }
    require_indexable(out.counter_names.len(), "names of counters")
}

fn add_names(out: &mut Output, tables: &'static CatalogTables) {
    let Output { texts, tables: c_tables, .. } = out;
    c_tables.unit_names.extend(Unit::ALL.iter().map(|unit| texts.offset(unit.name())));
    c_tables.api_names.extend(tables.apis.iter().map(|api| texts.offset(api.name())));
    for vendor in tables.vendors.iter() {
        c_tables.vendor_rows.push(row! {
            id: hex(vendor.id),
            name: texts.offset(vendor.name()),
            title: texts.offset(vendor.detail()),
            has_generations: vendor.has_generations,
        });
    }
    for constant in tables.constants.iter() {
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
fn add_device_ids(out: &mut Output, tables: &CatalogTables) -> Result<(), GenerateError> {
    let mut families = IndexSet::new();
    for &(vendor, id, mask, generation) in tables.device_ids {
        let (family, _) = families.insert_full((vendor, id >> 32, mask));
        let low_half = hex(id as u32);
        out.tables
            .id_rows
            .push(row! { low_half: low_half, family: family, generation: generation });
    }
    for &(vendor, high_half, mask) in &families {
        let row = row! { vendor: hex(vendor), high_half: hex(high_half), mask: hex(mask) };
        out.tables.id_family_rows.push(row);
    }
    require_indexable(families.len(), "masks of device ids")
}
