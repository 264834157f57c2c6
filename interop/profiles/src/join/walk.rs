//! Goes through the sorted fragments, and gives the passes of one dispatch id at a time.

use std::collections::BTreeSet;

use super::fragment::Fragment;
use super::passes::{Duplicate, FoundPass, PassFinder};
use super::series::AllSeries;
use super::sort::Sorted;
use crate::error::{Error, ErrorKind, Result};
use crate::listener::{Listener, Meter};
use crate::sample::element_at;

/// Each walk finds the same strands, under the same numbers.
pub struct Walker {
    pub finder: PassFinder,
    counter_names: Vec<String>,
}

impl Walker {
    pub fn new(counter_names: Vec<String>) -> Self {
        Self { finder: PassFinder::default(), counter_names }
    }

    /// `step` is the word under which the progress is shown.
    pub fn walk<E: From<Error>>(
        &mut self,
        sorted: &Sorted,
        series: &AllSeries,
        step: &str,
        listener: &mut dyn Listener,
        mut visit: impl FnMut(&mut [FoundPass], &[Fragment]) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut meter = Meter::new(step.to_owned(), Some(sorted.total_bytes()));
        let mut merge = sorted.merge().map_err(Error::unsortable)?;
        let (mut packed, mut passes, mut bytes_done) = (Vec::new(), Vec::new(), 0);
        while merge.next_key(&mut packed).map_err(Error::unsortable)?.is_some() {
            bytes_done += packed.len() as u64;
            meter.update(bytes_done, listener);
            // Most ids have as many fragments as the one before has passes.
            let mut fragments = Vec::with_capacity(passes.len());
            fragments.extend(Fragment::all_in(&packed));
            let found = self.finder.find(&mut fragments, &series.list, &mut passes);
            found.map_err(|duplicate| self.two_values(duplicate, &fragments, series))?;
            visit(&mut passes, &fragments)?;
        }
        meter.finish(bytes_done, listener);
        Ok(())
    }

    /// Returns the events of each pass id, whether a file has their instances or their reductions.
    pub fn events_by_pass(&self) -> Vec<BTreeSet<&str>> {
        let event_of = |&counter: &usize| {
            let name = self.counter_names[counter].as_str();
            let reduced = ["_sum", "_max", "_min"].iter().find_map(|end| name.strip_suffix(end));
            reduced.or(name.split('[').next()).unwrap_or(name)
        };
        let mut events = Vec::new();
        for (id, counters) in self.finder.counters_by_pass() {
            *element_at(&mut events, id) = counters.iter().map(event_of).collect();
        }
        events
    }

    fn two_values(
        &self,
        duplicate: Duplicate,
        fragments: &[Fragment],
        series: &AllSeries,
    ) -> Error {
        let head = fragments[duplicate.fragment].head();
        let place = series.place(head.file, head.row);
        let (dispatch, name) = (head.dispatch, &self.counter_names[duplicate.counter]);
        let message = format!("{place}: dispatch {dispatch} has two values of {name} in one pass");
        Error::new(ErrorKind::Conflict, message).at(&place)
    }
}
