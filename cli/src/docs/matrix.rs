//! The front page: which counter exists where.

use askama::Template;
use gpu_counters_codegen::model::{Form, Model};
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
    /// The first that has this name; the pages of the generations show the others.
    form: &'a Form,
    /// The APIs that offer it, for each generation.
    cells: Vec<Vec<&'a str>>,
    /// All that a search should find it by.
    words: IndexSet<&'a str>,
}

impl Row<'_> {
    fn search_text(&self) -> String {
        self.words.iter().copied().collect::<Vec<_>>().join(" ")
    }
}

impl<'a> Page<'a> {
    pub fn new(model: &'a Model) -> Self {
        let mut rows: IndexMap<&str, Row<'_>> = IndexMap::new();
        for (column, generation) in model.generations.iter().enumerate() {
            for (counter, form) in generation
                .counters
                .iter()
                .flat_map(|it| it.forms.iter().map(move |form| (it, form)))
            {
                let (name, cells) =
                    (counter.name.as_str(), vec![Vec::new(); model.generations.len()]);
                let row =
                    rows.entry(name).or_insert(Row { name, form, cells, words: IndexSet::new() });
                row.cells[column]
                    .extend(form.apis.iter().map(|&api| generation.apis[api].name.as_str()));
                row.words.extend([name, &form.group, form.unit.name(), &form.description]);
                row.words.extend(counter.former_names.iter().map(String::as_str));
                let blocks = &generation.blocks;
                let events = form.formula.program.inputs.iter();
                row.words.extend(
                    events.map(|it| blocks[usize::from(it.block)].event_name(it.event.into())),
                );
            }
        }
        let mut rows: Vec<_> = rows.into_values().collect();
        rows.sort_by_key(|row| model.groups.iter().position(|group| *group == row.form.group));
        let apis = model.apis.iter().map(|(name, _)| name.as_str()).collect();
        Self { frame: Frame { model, title: "Counter reference", current: None, apis }, rows }
    }
}
