//! Things that have a name in the whole catalog, and of which each layer may have its own.

use indexmap::IndexMap;

use crate::diagnostic::{Code, Diagnostic, Report, Text};
use crate::load::schema::Map;

/// An overlay's entry serves its own files and those above, and leaves the lower layers theirs. So a
/// later release can ship any name.
pub(crate) struct Layered<T>(IndexMap<String, Vec<(Text, T)>>);

impl<T> Default for Layered<T> {
    fn default() -> Self {
        Self(IndexMap::new())
    }
}

impl<T: Clone> Layered<T> {
    /// Adds a file's entries. Files must come layer by layer.
    pub(super) fn add(&mut self, noun: &str, stated: &Map<T>, report: &mut Report) {
        for (name, value) in stated {
            let entries = self.0.entry(name.to_string()).or_default();
            match entries.last() {
                Some((first, _)) if report.layer(first.span) == report.layer(name.span) => {
                    let subject = format!("the {noun} `{name}`");
                    report.add(Diagnostic::twice(
                        Code::DuplicateName,
                        subject,
                        name.span,
                        first.span,
                    ));
                }
                _ => entries.push((name.clone(), value.clone())),
            }
        }
    }

    /// Finds the entry that a name in a file stands for, and reports an unknown name.
    pub fn require(&self, noun: &str, name: &Text, report: &mut Report) -> Option<&(Text, T)> {
        let layer = report.layer(name.span);
        let mut entries = self.0.get(name.as_str()).into_iter().flatten();
        let found = entries.rfind(|(key, _)| report.layer(key.span) <= layer);
        if found.is_none() {
            report.unknown(Code::UnknownName, noun, name, self.0.keys());
        }
        found
    }

    pub fn entries(&self) -> impl Iterator<Item = &(Text, T)> {
        self.0.values().flatten()
    }
}
