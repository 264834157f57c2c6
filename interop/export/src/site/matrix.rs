//! A vendor's page: a table that shows which of its generations has which counter.

use askama::Template;
use gpu_counters::Level;
use gpu_counters_codegen::model::{Counter, Form, Generation, Model, Vendor};
use indexmap::{IndexMap, IndexSet};

use super::frame::Frame;

#[derive(Template)]
#[template(path = "matrix.html")]
pub struct Page<'a> {
    frame: Frame<'a>,
    generations: Vec<&'a Generation>,
    rows: Vec<Row<'a>>,
}

impl<'a> Page<'a> {
    /// Builds the page of a vendor, or an empty one for definitions that have no generation.
    pub fn new(model: &'a Model, vendor: Option<&Vendor>) -> Self {
        let title = match vendor {
            Some(vendor) => format!("Counters of {}", vendor.title),
            None => "Counter reference".to_owned(),
        };
        let vendor = vendor.map(|vendor| vendor.id);
        let mut frame = Frame { model, title, vendor, current: None, apis: Vec::new() };
        let generations = frame.generations();
        let offered: IndexSet<_> = generations.iter().flat_map(|own| own.offered_apis()).collect();
        frame.apis.extend(model.apis.iter().filter_map(|(name, _)| offered.get(name.as_str())));

        let mut rows_by_name: IndexMap<&str, Row<'_>> = IndexMap::new();
        for (column, generation) in generations.iter().enumerate() {
            for counter in &generation.counters {
                let new_row = || Row::new(&counter.name, generations.len());
                let row = rows_by_name.entry(&counter.name).or_insert_with(new_row);
                row.add(column, generation, counter);
            }
        }
        let mut rows: Vec<_> = rows_by_name.into_values().collect();
        // All generations of a vendor have the same groups.
        rows.sort_by_key(|row| row.group_position(&generations[0].groups));
        Self { frame, generations, rows }
    }

    fn has_sets(&self) -> bool {
        self.generations.iter().any(|generation| generation.sets.is_some())
    }

    /// Names for the filter the APIs that offer a counter, given its APIs or its metric sets.
    fn offering_apis(&self, generation: &Generation, apis: &[&str]) -> String {
        generation.sets.as_ref().map_or_else(|| apis.join(" "), |sets| sets.api.clone())
    }

    /// Returns what stands in a cell: the number of sets, or whether all APIs offer the counter.
    fn mark(&self, generation: &Generation, apis: &[&str]) -> String {
        match generation.sets {
            Some(_) => apis.len().to_string(),
            None if apis.len() == generation.apis.len() => "●".to_owned(),
            None => "◐".to_owned(),
        }
    }
}

/// The counters of one name, in all generations of a vendor.
struct Row<'a> {
    name: &'a str,
    /// For each description, a form that has it, and how many pairs of generation and API use it.
    descriptions: IndexMap<&'a str, (&'a Form, usize)>,
    /// The APIs or the metric sets that have the counter, for each generation.
    apis_by_generation: Vec<Vec<&'a str>>,
    /// The texts in which a search looks.
    search_terms: IndexSet<&'a str>,
}

impl<'a> Row<'a> {
    fn new(name: &'a str, generations: usize) -> Self {
        Self {
            name,
            descriptions: IndexMap::new(),
            apis_by_generation: vec![Vec::new(); generations],
            search_terms: IndexSet::from([name]),
        }
    }

    fn add(&mut self, column: usize, generation: &'a Generation, counter: &'a Counter) {
        self.search_terms.extend(counter.former_names.iter().map(String::as_str));
        for form in &counter.forms {
            let (_, uses) = self.descriptions.entry(&form.description).or_insert((form, 0));
            *uses += form.apis.len();
            let api_names = form.apis.iter().map(|&api| generation.apis[api].name.as_str());
            self.apis_by_generation[column].extend(api_names);
            self.search_terms.extend([&form.group, form.unit.name(), &form.description]);
            self.search_terms.extend(form.title.as_deref());
            self.search_terms.extend(form.level.map(Level::name));
            self.search_terms.extend(form.formula.events().map(|read| read.event_name.as_str()));
        }
    }

    /// Returns the form with the commonest description. The generations' pages show the others.
    fn usual_form(&self) -> &'a Form {
        let commonest = self.descriptions.values().max_by_key(|(_, uses)| uses);
        let (form, _) = commonest.expect("a counter has at least one form");
        form
    }

    fn group_position(&self, groups: &[String]) -> Option<usize> {
        groups.iter().position(|group| *group == self.usual_form().group)
    }

    fn search_text(&self) -> String {
        Vec::from_iter(self.search_terms.iter().copied()).join(" ")
    }
}
