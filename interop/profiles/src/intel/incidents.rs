//! Collects what has gone wrong in a recording, so that each thing is said once at the end.

use std::collections::BTreeMap;

use gpu_counters_text::wording::counted;

use crate::listener::{Listener, NoticeKind};
use crate::place::Place;

/// Something in a recording that the user must be told of.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Incident {
    BufferLost,
    ReportsLost,
    LongInterval,
    UnknownRecord,
}

/// For each kind of incident, the place of the first and their number.
#[derive(Default)]
pub struct Incidents(BTreeMap<Incident, (Place, usize)>);

impl Incidents {
    pub fn add(&mut self, incident: Incident, place: &Place) {
        let (_, count) = self.0.entry(incident).or_insert_with(|| (place.clone(), 0));
        *count += 1;
    }

    pub fn report(&self, listener: &mut dyn Listener) {
        for (incident, (first, count)) in &self.0 {
            let (what, consequence) = incident.words();
            let later = match count - 1 {
                0 => String::new(),
                others => format!(", and at {}", counted(others, "later place")),
            };
            NoticeKind::IncompleteRecording
                .tell(listener, format!("{first}{later}: {what}; {consequence}"));
        }
    }
}

impl Incident {
    /// Returns what has happened, and what follows from it.
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::BufferLost => (
                "the kernel lost a buffer of reports",
                "the gap is no sample, and a total lacks what was counted in it",
            ),
            Self::ReportsLost => (
                "the hardware lost reports",
                "the interval around them is counted, and may include another context's work",
            ),
            Self::LongInterval => (
                "an interval is longer than a raw counter lasts under full load",
                "a counter that has run through its whole range reads too low",
            ),
            Self::UnknownRecord => {
                ("a record has an unknown type", "it is skipped, and may be a damaged report")
            }
        }
    }
}
