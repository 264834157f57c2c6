//! Arranges changes for a reader: many events that get the same annotation become one entry.

use std::fmt;

use gpu_counters_text::wording::{counted, listed};
use indexmap::IndexMap;

use super::change::Change;
use super::facts::{Kind, MEANING};

/// Equal changes of annotation are folded when there are at least this many.
const FEWEST_FOLDED: usize = 4;

/// One item of a report. It displays as `diff` shows it.
#[derive(Clone, Debug)]
pub struct Entry<'a> {
    /// There is at least one, and they differ only in their names.
    pub(super) changes: Vec<&'a Change>,
}

/// Lists the changes in their order, one to an entry. The exception is a change of annotation that
/// many events of a generation share, as when a block gets a default: those make one entry.
pub fn entries(changes: &[Change]) -> Vec<Entry<'_>> {
    let mut alike: IndexMap<Change, Vec<&Change>> = IndexMap::new();
    for change in changes.iter().filter(|change| is_event_annotation(change)) {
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

    /// Names the first few things of the entry, and counts the others.
    pub(super) fn names(&self) -> String {
        listed(self.changes.iter().map(|change| &change.name))
    }
}

impl fmt::Display for Entry<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let change = self.first();
        if self.changes.len() == 1 {
            return change.fmt(f);
        }
        change.write_about(&counted(self.changes.len(), change.kind), f)?;
        write!(f, "\n          {}", self.names())
    }
}
