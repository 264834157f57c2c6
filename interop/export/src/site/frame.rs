//! The names of the pages, and the lists of vendors and generations that lead to them.

use gpu_counters_codegen::model::{Generation, Model, Vendor};

pub const FRONT_PAGE: &str = "index.html";

/// The prefix keeps a generation called `index` from replacing the front page.
pub const GENERATION_PREFIX: &str = "generation-";

pub const VENDOR_PREFIX: &str = "vendor-";

/// Names the page that has a vendor's coverage table.
pub fn vendor_page_name(vendor: &Vendor) -> String {
    format!("{VENDOR_PREFIX}{}.html", vendor.name)
}

/// Names the page of a generation.
pub fn page_name(generation: &str) -> String {
    format!("{GENERATION_PREFIX}{generation}.html")
}

/// Lists the vendors that have a generation, each with its generations.
pub fn vendors(model: &Model) -> Vec<(&Vendor, Vec<&Generation>)> {
    let all = model.vendors.iter().map(|vendor| (vendor, generations_of(model, vendor.id)));
    all.filter(|(_, generations)| !generations.is_empty()).collect()
}

/// Lists a vendor's generations. The model's order follows `extends`, which tells a reader nothing
/// about single chips or about platforms with metric sets, so those come last and are sorted.
pub fn generations_of(model: &Model, vendor: u32) -> Vec<&Generation> {
    let mut own = Vec::from_iter(model.generations.iter().filter(|own| own.vendor == vendor));
    own.sort_by_key(|&generation| {
        let platform = generation.sets.as_ref().map(|_| &generation.title);
        let chip = generation.chip_of.as_ref().map(|_| (generation.name.len(), &generation.name));
        (platform, chip)
    });
    own
}
