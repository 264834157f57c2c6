//! What surrounds every page: the title, the links to the vendors and generations, and the filters.

use gpu_counters_codegen::model::{Generation, Model, Vendor};

pub const FRONT_PAGE: &str = "index.html";

/// The prefixes keep a generation or a vendor called `index` from replacing the front page.
pub const PREFIXES: [&str; 2] = [GENERATION_PREFIX, VENDOR_PREFIX];
const GENERATION_PREFIX: &str = "generation-";
const VENDOR_PREFIX: &str = "vendor-";

/// Names the page of a generation.
pub fn page_name(generation: &str) -> String {
    format!("{GENERATION_PREFIX}{generation}.html")
}

/// Lists the vendors that have a generation, each with the name of its page. The first has the front
/// page, so that a link to a counter there still works when a vendor is added.
pub fn vendor_pages(model: &Model) -> Vec<(&Vendor, String)> {
    let mut pages = Vec::new();
    for vendor in &model.vendors {
        if model.generations.iter().any(|generation| generation.vendor == vendor.id) {
            let own_name = format!("{VENDOR_PREFIX}{}.html", vendor.name);
            pages.push((vendor, if pages.is_empty() { FRONT_PAGE.to_owned() } else { own_name }));
        }
    }
    pages
}

pub struct Frame<'a> {
    pub model: &'a Model,
    pub title: String,
    /// The id of the page's vendor; `None` where the definitions have no generation.
    pub vendor: Option<u32>,
    /// The page's generation; `None` on a vendor's page.
    pub current: Option<&'a Generation>,
    /// The APIs or the metric sets that the page can be filtered by.
    pub apis: Vec<&'a str>,
}

impl<'a> Frame<'a> {
    pub fn vendors(&self) -> Vec<(&'a Vendor, String)> {
        vendor_pages(self.model)
    }

    /// Lists the generations of the page's vendor. The model's order follows `extends`, which tells
    /// a reader nothing about platforms with metric sets, so those come last and by name.
    pub fn generations(&self) -> Vec<&'a Generation> {
        let generations = self.model.generations.iter();
        let mut own = Vec::from_iter(generations.filter(|own| Some(own.vendor) == self.vendor));
        own.sort_by_key(|&generation| generation.sets.as_ref().map(|_| &generation.name));
        own
    }

    pub fn link(&self, generation: &str) -> String {
        page_name(generation)
    }

    pub fn is_current(&self, generation: &str) -> bool {
        self.current.is_some_and(|current| current.name == generation)
    }

    pub fn is_own(&self, vendor: &Vendor) -> bool {
        self.vendor == Some(vendor.id)
    }

    /// Says what the entries of `apis` are.
    pub fn filter_name(&self) -> &'static str {
        if self.current.is_some_and(|current| current.sets.is_some()) {
            "metric set"
        } else {
            "API"
        }
    }
}
