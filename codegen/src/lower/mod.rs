//! The fourth stage: from the model to the rows of the runtime's tables, for source or for memory.

mod generation;
mod memory;
mod names;
mod program;
pub(crate) mod registers;

use gpu_counters::__private::{ConstantRow, VendorRow};

pub(crate) use generation::Generation;
pub(crate) use memory::{leak, table};
pub use program::Program;

use crate::model::{self, Model};

/// The runtime's `Entry`, owned, with a note for the reader of generated code.
#[derive(Clone)]
pub(crate) struct Entry<R, const PARTS: usize> {
    pub parts: [Vec<u8>; PARTS],
    pub fields: R,
    /// Only checked names and printed formulas, so it can stand in a comment.
    pub note: String,
}

impl<R, const PARTS: usize> Entry<R, PARTS> {
    pub fn new(parts: [&[u8]; PARTS], fields: R) -> Self {
        Self { parts: parts.map(<[u8]>::to_vec), fields, note: String::new() }
    }

    pub fn texts(parts: [&str; PARTS], fields: R) -> Self {
        Self::new(parts.map(str::as_bytes), fields)
    }
}

/// The runtime's `CatalogTables`, owned.
pub(crate) struct Catalog {
    pub vendors: Vec<Entry<VendorRow, 2>>,
    pub apis: Vec<Entry<(), 2>>,
    pub constants: Vec<Entry<ConstantRow, 2>>,
    pub generations: Vec<(String, Option<Generation>)>,
    pub device_ids: Vec<(u32, u32, u16)>,
}

/// Only the `wanted` generations get tables; lookup reports the others as not compiled in.
pub(crate) fn lower(model: &Model, wanted: impl Fn(&model::Generation) -> bool) -> Catalog {
    let vendor = |it: &model::Vendor| {
        let has_generations = model.generations.iter().any(|generation| generation.vendor == it.id);
        Entry::texts([&it.name, &it.title], VendorRow { id: it.id, has_generations })
    };
    let constant = |it: &model::Constant| {
        Entry::texts([&it.name, &it.description], ConstantRow { min: it.min, max: it.max })
    };
    let mut device_ids = Vec::new();
    for (index, generation) in model.generations.iter().enumerate() {
        let devices = generation.asics.iter().flat_map(|asic| &asic.devices);
        device_ids
            .extend(devices.map(|device| (generation.vendor, device.id as u32, index as u16)));
    }
    device_ids.sort_unstable();
    device_ids.dedup();
    let slot =
        |it: &model::Generation| (it.name.clone(), wanted(it).then(|| generation::lower(it)));
    Catalog {
        vendors: model.vendors.iter().map(vendor).collect(),
        apis: model.apis.iter().map(|(name, title)| Entry::texts([name, title], ())).collect(),
        constants: model.constants.iter().map(constant).collect(),
        generations: model.generations.iter().map(slot).collect(),
        device_ids,
    }
}
