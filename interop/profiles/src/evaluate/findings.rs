//! Collects what there is to say about single values, so that each thing is said once at the end.

use std::collections::{BTreeMap, BTreeSet};

use gpu_counters::Erratum;
use gpu_counters_text::wording::listed;
use indexmap::IndexMap;

use super::marks::{Mark, Value};
use super::selection::Column;
use crate::listener::{Listener, NoticeKind};

#[derive(Default)]
pub struct Findings {
    /// The description of each erratum that has affected a value, and the columns of those values.
    errata: IndexMap<&'static str, BTreeSet<usize>>,
    /// By mark and column, why the first value has that mark. It is `None` if that needs no words.
    marks: BTreeMap<(Mark, usize), Option<String>>,
    /// By column, why it was first left empty.
    gaps: BTreeMap<usize, String>,
}

impl Findings {
    #[inline]
    pub fn add_value(
        &mut self,
        column: usize,
        value: Value,
        errata: &[Erratum],
        explain: impl Fn(Mark) -> Option<String>,
    ) {
        for erratum in errata.iter().filter(|&&erratum| value.is_affected_by(erratum)) {
            self.errata.entry(erratum.description()).or_default().insert(column);
        }
        for mark in value.marks() {
            self.marks.entry((mark, column)).or_insert_with(|| explain(mark));
        }
    }

    pub fn add_gap(&mut self, column: usize, cause: impl FnOnce() -> String) {
        self.gaps.entry(column).or_insert_with(cause);
    }

    pub fn report(&self, columns: &[Column], listener: &mut dyn Listener) {
        let name_of = |column: &usize| columns[*column].name();
        for (description, affected) in &self.errata {
            let names = listed(affected.iter().map(name_of));
            NoticeKind::Erratum.tell(listener, format!("erratum of {names}: {description}"));
        }

        let mut names_by_cause = IndexMap::<_, Vec<_>>::new();
        for ((mark, column), cause) in &self.marks {
            if let Some(cause) = cause {
                names_by_cause.entry((mark, cause)).or_default().push(name_of(column));
            }
        }
        for ((mark, cause), names) in names_by_cause {
            let message = format!("{} ({mark}): {cause}", listed(names.iter()));
            NoticeKind::DoubtfulValue.tell(listener, message);
        }

        if let Some((first, cause)) = self.gaps.first_key_value() {
            let (names, first) = (listed(self.gaps.keys().map(name_of)), name_of(first));
            let message = format!("no value in some samples for {names}. {first}: {cause}");
            NoticeKind::EmptyValues.tell(listener, message);
        }
    }
}
