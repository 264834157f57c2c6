//! The front page: the search form, and a link to every generation and every coverage table.

use std::collections::BTreeSet;

use askama::Template;
use gpu_counters_codegen::model::{Generation, Model, Vendor};
use indexmap::IndexSet;

use super::frame::{self, page_name, vendor_page_name};

#[derive(Template)]
#[template(path = "site/front.html")]
pub struct Page<'a> {
    vendors: Vec<(&'a Vendor, Vec<&'a Generation>)>,
}

impl<'a> Page<'a> {
    pub fn new(model: &'a Model) -> Self {
        Self { vendors: frame::vendors(model) }
    }

    fn generations(&self) -> impl Iterator<Item = &'a Generation> {
        self.vendors.iter().flat_map(|(_, generations)| generations).copied()
    }

    fn apis(&self) -> IndexSet<&'a str> {
        self.generations().flat_map(Generation::offered_apis).collect()
    }

    /// Lists the groups that have a counter.
    fn groups(&self) -> BTreeSet<&'a str> {
        let counters = self.generations().flat_map(|generation| &generation.counters);
        counters.flat_map(|counter| &counter.forms).map(|form| form.group.as_str()).collect()
    }
}
