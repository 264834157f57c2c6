//! The page of one vendor: a table of which generation has which counter.

use std::collections::{BTreeMap, BTreeSet};

use askama::Template;
use gpu_counters_codegen::model::{Counter, Generation, Vendor};
use indexmap::IndexMap;

use super::frame::{page_name, vendor_page_name};
use super::generation;

#[derive(Template)]
#[template(path = "site/coverage.html")]
pub struct Page<'a> {
    vendor: &'a Vendor,
    columns: Vec<&'a Generation>,
    /// The counters by name, in the order in which the generations gain them.
    rows: IndexMap<&'a str, Row<'a>>,
}

#[derive(Default)]
struct Row<'a> {
    groups: BTreeSet<&'a str>,
    units: BTreeSet<&'static str>,
    /// For each column that has the counter, the APIs and chips to which it is limited there.
    limits: BTreeMap<usize, Vec<&'a str>>,
}

impl<'a> Page<'a> {
    pub fn new(vendor: &'a Vendor) -> Self {
        Self { vendor, columns: Vec::new(), rows: IndexMap::new() }
    }

    /// Adds a column with the counters that a generation's page shows.
    pub fn add(&mut self, page: &generation::Page<'a>) {
        for counter in &page.generation.counters {
            if !page.chips.meeting(counter.condition.as_ref()).has_generation() {
                continue;
            }
            let row = self.rows.entry(&counter.name).or_default();
            row.groups.extend(counter.forms.iter().map(|form| form.group.as_str()));
            row.units.extend(counter.forms.iter().map(|form| form.unit.name()));
            row.limits.insert(self.columns.len(), limits_of(counter, page));
        }
        self.columns.push(page.generation);
    }
}

impl Row<'_> {
    /// Names the group and the unit, each only if it is the same in every column and on every API.
    fn common_facts(&self) -> String {
        let common = [&self.groups, &self.units].into_iter().filter(|values| values.len() == 1);
        Vec::from_iter(common.flatten().copied()).join(" · ")
    }
}

/// Lists the limits within which a generation has a counter. A metric set is none, since the reader
/// is free to choose the set.
fn limits_of<'a>(counter: &Counter, page: &generation::Page<'a>) -> Vec<&'a str> {
    let apis: BTreeSet<_> = counter.forms.iter().flat_map(|form| &form.apis).collect();
    let mut limits = if page.sets.is_empty() { page.unless_all(apis) } else { Vec::new() };
    if counter.condition.is_some() {
        limits.push("some chips");
    }
    limits
}
