//! Reads the text of each of `register_lists`.

use std::collections::HashMap;
use std::sync::Arc;

use crate::check::texts;
use crate::diagnostic::{Code, Diagnostic, Report, Span, Text};
use crate::load::schema::integer;
use crate::model::RegisterList;
use crate::resolve::Catalog;

/// A row of the tables holds 65,535 words, and a write takes up to three.
const MOST_WRITES: usize = 16_384;

/// Each list by the place of its name. Many sets and generations share one.
pub(in crate::check) struct RegisterLists(HashMap<Span, Arc<RegisterList>>);

impl RegisterLists {
    pub fn read(catalog: &Catalog, report: &mut Report) -> Self {
        let mut lists = HashMap::new();
        for (name, text) in catalog.register_lists.entries() {
            texts::name(name, report);
            let writes = writes_in(text, report);
            report.within_limit(writes.len(), MOST_WRITES, "writes", name.span);
            lists.insert(name.span, Arc::new(RegisterList { name: name.to_string(), writes }));
        }
        Self(lists)
    }

    /// Finds the list that a set names, and reports an unknown name.
    pub fn find(
        &self,
        name: &Text,
        catalog: &Catalog,
        report: &mut Report,
    ) -> Option<Arc<RegisterList>> {
        let (key, _) = catalog.register_lists.require("register list", name, report)?;
        self.0.get(&key.span).cloned()
    }
}

/// Reads words such as `0x9888: 0x1 0x2`, and stops at the first fault.
fn writes_in(text: &Text, report: &mut Report) -> Vec<(u32, u32)> {
    let mut writes = Vec::new();
    let mut offset = None;
    let mut words = text.split_ascii_whitespace().peekable();
    while let Some(word) = words.next() {
        let digits = word.strip_suffix(':');
        let number = integer(digits.unwrap_or(word)).and_then(|number| u32::try_from(number).ok());
        let has_value = words.peek().is_some_and(|next| !next.ends_with(':'));
        let fault = match (number, digits, offset) {
            (None, ..) => "is no number of 32 bits",
            (Some(_), Some(_), _) if !has_value => "has no value",
            (Some(number), Some(_), _) => {
                offset = Some(number);
                continue;
            }
            (Some(value), None, Some(offset)) => {
                writes.push((offset, value));
                continue;
            }
            (Some(_), None, None) => "comes before any offset",
        };
        let start = word.as_ptr() as usize - text.as_ptr() as usize;
        let span = report.span_within(text, start..start + word.len());
        let diagnostic = Diagnostic::new(Code::InvalidValue, span, format!("`{word}` {fault}"));
        report.add(diagnostic.help("give an offset, and then its values: `0x9888: 0x10 0x20`"));
        break;
    }
    writes
}
