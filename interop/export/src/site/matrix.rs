//! The front page: a table that shows which generation has which counter.

use askama::Template;
use gpu_counters_codegen::model::{Counter, Form, Generation, Model};
use indexmap::{IndexMap, IndexSet};

use super::frame::Frame;

#[derive(Template)]
#[template(path = "matrix.html")]
pub struct Page<'a> {
    frame: Frame<'a>,
    rows: Vec<Row<'a>>,
}

impl<'a> Page<'a> {
    pub fn new(model: &'a Model) -> Self {
        let mut rows_by_name: IndexMap<&str, Row<'_>> = IndexMap::new();
        for (column, generation) in model.generations.iter().enumerate() {
            for counter in &generation.counters {
                let new_row = || Row::new(&counter.name, model.generations.len());
                let row = rows_by_name.entry(&counter.name).or_insert_with(new_row);
                row.add(column, generation, counter);
            }
        }
        let mut rows: Vec<_> = rows_by_name.into_values().collect();
        rows.sort_by_key(|row| row.group_position(model));
        let apis = model.apis.iter().map(|(name, _)| name.as_str()).collect();
        Self { frame: Frame { model, title: "Counter reference", current: None, apis }, rows }
    }
}

/// The counters of one name, in all generations.
struct Row<'a> {
    name: &'a str,
    /// For each description, a form that has it, and how many pairs of generation and API use it.
    descriptions: IndexMap<&'a str, (&'a Form, usize)>,
    /// The APIs that offer the counter, for each generation.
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
            self.search_terms.extend(form.formula.events().map(|read| read.event_name.as_str()));
        }
    }

    /// Returns the form with the commonest description. The generations' pages show the others.
    fn usual_form(&self) -> &'a Form {
        let commonest = self.descriptions.values().max_by_key(|(_, uses)| uses);
        let (form, _) = commonest.expect("a counter has at least one form");
        form
    }

    fn group_position(&self, model: &Model) -> Option<usize> {
        model.groups.iter().position(|group| *group == self.usual_form().group)
    }

    fn search_text(&self) -> String {
        Vec::from_iter(self.search_terms.iter().copied()).join(" ")
    }
}
