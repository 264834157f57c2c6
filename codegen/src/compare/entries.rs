//! Arranges changes for a reader: many things that change alike become one entry.

use std::fmt;

use gpu_counters_text::wording::{counted, listed};
use indexmap::IndexMap;

use super::change::Change;
use super::facts::{Kind, MEANING};

/// Equal changes are folded when there are at least this many.
const FEWEST_FOLDED: usize = 4;

/// A line of names is broken before it passes this many bytes.
const LINE_OF_NAMES: usize = 90;

/// One item of a report. It displays as `diff` shows it.
#[derive(Clone, Debug)]
pub struct Entry<'a> {
    /// There is at least one, and they differ only in their names.
    pub(super) changes: Vec<&'a Change>,
}

/// Lists the changes in their order, one to an entry. A change that many things of a generation
/// share makes one entry, if it is to the annotation of events or concerns metric sets.
pub fn entries(changes: &[Change]) -> Vec<Entry<'_>> {
    let mut alike: IndexMap<Change, Vec<&Change>> = IndexMap::new();
    for change in
        changes.iter().filter(|change| change.concerns_sets || is_event_annotation(change))
    {
        alike.entry(without_name(change)).or_default().push(change);
    }
    let mut entries = Vec::new();
    for change in changes {
        match alike.get(&without_name(change)).filter(|group| group.len() >= FEWEST_FOLDED) {
            Some(group) if group[0] == change => entries.push(Entry { changes: group.clone() }),
            Some(_) => {}
            None => entries.push(Entry { changes: vec![change] }),
        }
    }
    entries
}

fn is_event_annotation(change: &Change) -> bool {
    change.kind == Kind::Event.name() && change.field == Some(MEANING)
}

fn without_name(change: &Change) -> Change {
    Change { name: String::new(), ..change.clone() }
}

impl Entry<'_> {
    /// Returns the change that stands for all of the entry.
    pub(super) fn first(&self) -> &Change {
        self.changes[0]
    }

    /// Names the things of the entry. No driver notices an annotation, so there the first few do.
    pub(super) fn lines_of_names(&self) -> Vec<String> {
        let names = self.changes.iter().map(|change| &change.name);
        if is_event_annotation(self.first()) {
            return vec![listed(names)];
        }
        let mut lines: Vec<String> = Vec::new();
        for name in names {
            match lines.last_mut().filter(|line| line.len() + name.len() < LINE_OF_NAMES) {
                Some(line) => *line += &format!(", {name}"),
                None => lines.push(name.clone()),
            }
        }
        lines
    }
}

impl fmt::Display for Entry<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let change = self.first();
        if self.changes.len() == 1 {
            return change.fmt(f);
        }
        change.write_about(&counted(self.changes.len(), change.kind), f)?;
        write!(f, "\n          {}", self.lines_of_names().join(",\n          "))
    }
}
