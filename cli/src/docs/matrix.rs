//! The front page: which counter exists where.

use askama::Template;
use gpu_counters_codegen::model::{Counter, Form, Generation, Model};
use indexmap::{IndexMap, IndexSet};

use super::Frame;

#[derive(Template)]
#[template(path = "matrix.html")]
pub struct Page<'a> {
    frame: Frame<'a>,
    rows: Vec<Row<'a>>,
}

struct Row<'a> {
    name: &'a str,
    /// A form with each description, and how many tables have that description.
    wordings: IndexMap<&'a str, (&'a Form, usize)>,
    /// The APIs that offer it, for each generation.
    cells: Vec<Vec<&'a str>>,
    /// All that a search should find it by.
    words: IndexSet<&'a str>,
}

impl<'a> Row<'a> {
    fn add(&mut self, column: usize, generation: &'a Generation, counter: &'a Counter) {
        self.words.insert(&counter.name);
        self.words.extend(counter.former_names.iter().map(String::as_str));
        for form in &counter.forms {
            self.wordings.entry(&form.description).or_insert((form, 0)).1 += form.apis.len();
            self.cells[column].extend(form.apis.iter().map(|&api| &*generation.apis[api].name));
            self.words.extend([&form.group, form.unit.name(), &form.description]);
            for input in form.formula.events() {
                self.words.insert(&input.event_name);
            }
        }
    }

    /// The commonest; the pages of the generations show the others.
    fn form(&self) -> &'a Form {
        let commonest = self.wordings.values().max_by_key(|(_, tables)| tables);
        commonest.expect("a counter has at least one form").0
    }

    fn search_text(&self) -> String {
        self.words.iter().copied().collect::<Vec<_>>().join(" ")
    }
}

impl<'a> Page<'a> {
    pub fn new(model: &'a Model) -> Self {
        let mut rows: IndexMap<&str, Row<'_>> = IndexMap::new();
        for (column, generation) in model.generations.iter().enumerate() {
            for counter in &generation.counters {
                let row = rows.entry(&counter.name).or_insert_with(|| Row {
                    name: &counter.name,
                    wordings: IndexMap::new(),
                    cells: vec![Vec::new(); model.generations.len()],
                    words: IndexSet::new(),
                });
                row.add(column, generation, counter);
            }
        }
        let mut rows: Vec<_> = rows.into_values().collect();
        rows.sort_by_key(|row| model.groups.iter().position(|group| *group == row.form().group));
        let apis = model.apis.iter().map(|(name, _)| name.as_str()).collect();
        Self { frame: Frame { model, title: "Counter reference", current: None, apis }, rows }
    }
}
