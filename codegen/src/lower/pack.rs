//! Packs rows into a table of the runtime.

use gpu_counters::__private::{DeviceRow, ROWS_PER_START, Sizes, Start, Table, tag};

use super::leak::{Leakable, leak, leak_one, leak_text};

/// A row before it is packed. The documentation of its fields' type says what its parts mean.
pub(super) struct Entry<'a, R> {
    name: &'a str,
    detail: String,
    description: &'a str,
    words: Vec<u32>,
    fields: R,
}

impl<'a, R> Entry<'a, R> {
    pub fn new(name: &'a str, fields: R) -> Self {
        Self { name, detail: String::new(), description: "", words: Vec::new(), fields }
    }

    pub fn detail(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }

    pub fn description(self, description: &'a str) -> Self {
        Self { description, ..self }
    }

    pub fn words(self, words: impl IntoIterator<Item = u32>) -> Self {
        Self { words: words.into_iter().collect(), ..self }
    }

    fn sizes(&self) -> Sizes {
        let size = |length: usize| u16::try_from(length).expect("the checks limit every part");
        Sizes {
            name: size(self.name.len()),
            detail: size(self.detail.len()),
            description: size(self.description.len()),
            words: size(self.words.len()),
        }
    }
}

pub(super) fn table<'a, R: Leakable>(entries: impl IntoIterator<Item = Entry<'a, R>>) -> Table<R> {
    let (mut text, mut descriptions) = (String::new(), String::new());
    let (mut rows, mut words, mut starts) = (Vec::new(), Vec::new(), Vec::new());
    let mut start = Start::default();
    for (index, entry) in entries.into_iter().enumerate() {
        if index > 0 && index % ROWS_PER_START == 0 {
            starts.push(start);
        }
        let sizes = entry.sizes();
        start = start.after(sizes);
        text.push_str(entry.name);
        text.push_str(&entry.detail);
        descriptions.push_str(entry.description);
        words.extend(entry.words);
        rows.push((sizes.pack(), entry.fields));
    }
    Table {
        rows: leak(rows),
        text: leak_text(&text),
        descriptions: leak_text(&descriptions),
        words: leak(words),
        tags: &[],
        starts: leak(starts),
    }
}

/// Packs a table that lookup can search by name.
pub(super) fn tagged_table<R: Leakable>(entries: Vec<Entry<'_, R>>) -> Table<R> {
    let tags = leak(entries.iter().map(|entry| tag::of(entry.name.as_bytes())));
    Table { tags, ..table(entries) }
}

/// Packs a table of devices again, without their product names.
pub(crate) fn without_names(rows: &'static Table<DeviceRow>) -> &'static Table<DeviceRow> {
    let nameless = rows.iter().map(|row| {
        let entry = Entry::new("", *row).detail(row.detail());
        entry.words(row.words().iter().copied())
    });
    leak_one(table(nameless))
}
