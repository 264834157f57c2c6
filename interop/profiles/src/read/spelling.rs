//! Tells a misspelt hardware counter from a label.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use gpu_counters::{Block, Collection, Counters};
use gpu_counters_text::suggest::edits_between;
use gpu_counters_text::wording::listed;

use crate::listener::{Listener, NoticeKind};
use crate::sample::Device;

/// A name within this many edits of an event's name is taken for a misspelling of it.
const MOST_EDITS: usize = 2;
/// Names with fewer letters are often that close by chance.
const LEAST_LETTERS: usize = 7;

/// The names of the events of some devices.
#[derive(Default)]
pub struct EventNames {
    /// The [`letters`] of each event, and its full name.
    events: Vec<(String, String)>,
    block_prefixes: HashSet<String>,
    /// What stands before the number of a metric set's raw counters, such as `PEC`.
    numbered_stems: HashSet<String>,
    /// Whether these [`letters`] are close to an event's. Numbered columns share their letters.
    verdicts: RefCell<HashMap<String, bool>>,
}

/// Keeps what all columns of one event share: the letters, without a reduction's suffix.
fn letters(name: &str) -> String {
    let name = name.to_lowercase();
    let stem = ["_sum", "_max", "_min"].iter().find_map(|suffix| name.strip_suffix(suffix));
    stem.unwrap_or(&name).chars().filter(|c| c.is_alphabetic()).collect()
}

/// Returns `TA` for `TA3_BUSY`.
fn block_prefix(name: &str) -> Option<&str> {
    let (with_instance, _) = name.split_once('_')?;
    Some(with_instance.trim_end_matches(|c: char| c.is_ascii_digit()))
}

/// Returns `PEC` for `PEC12`.
fn numbered_stem(name: &str) -> Option<&str> {
    Some(name.trim_end_matches(|c: char| c.is_ascii_digit())).filter(|&stem| stem != name)
}

impl EventNames {
    pub fn new<'a>(devices: impl Iterator<Item = &'a Counters>) -> Self {
        let mut names = Self::default();
        for counters in devices {
            let has_sets = counters.collection() == Collection::Sets;
            for event in counters.blocks().flat_map(Block::events) {
                let name = event.full_name().to_string();
                // `GPU_TIME` is of no block `GPU`, so a label such as `GPU_ID` is not suspect.
                match has_sets {
                    true => names.numbered_stems.extend(numbered_stem(&name).map(String::from)),
                    false => names.block_prefixes.extend(block_prefix(&name).map(String::from)),
                }
                names.events.push((letters(&name), name));
            }
        }
        names
    }

    /// Tells whether a name starts like a block's name or a raw counter's, or is close to an event's name.
    pub fn resemble(&self, name: &str) -> bool {
        let mut verdicts = self.verdicts.borrow_mut();
        block_prefix(name).is_some_and(|prefix| self.block_prefixes.contains(prefix))
            || numbered_stem(name).is_some_and(|stem| self.numbered_stems.contains(stem))
            || *verdicts.entry(letters(name)).or_insert_with(|| self.closest(name).is_some())
    }

    /// Returns the full name of the event that was probably meant.
    fn closest(&self, name: &str) -> Option<&str> {
        let wanted = letters(name);
        if wanted.len() < LEAST_LETTERS {
            return None;
        }
        let (_, event) = (self.events.iter())
            .filter(|(letters, _)| letters.len().abs_diff(wanted.len()) <= MOST_EDITS)
            .map(|(letters, event)| (edits_between(letters, &wanted), event))
            .filter(|(edits, _)| *edits <= MOST_EDITS)
            .min_by_key(|(edits, event)| (*edits, edits_between(event, name)))?;
        Some(event)
    }

    fn with_suggestion(&self, name: &str) -> String {
        match self.closest(name) {
            Some(event) if event.eq_ignore_ascii_case(name) => format!("{name} (which instance?)"),
            Some(event) => format!("{name} (close to {event})"),
            None => name.to_owned(),
        }
    }

    fn warn(&self, mut names: Vec<&str>, treatment: &str, listener: &mut dyn Listener) {
        names.retain(|name| self.resemble(name));
        if !names.is_empty() {
            let names = listed(names.iter().map(|name| self.with_suggestion(name)));
            let message = format!("not hardware counters of this target, and {treatment}: {names}");
            NoticeKind::UnknownColumn.tell(listener, message);
        }
    }
}

/// Warns of labels, and of a profiler's results, whose names look like hardware counters.
pub fn warn_of_misspellings(
    labels: &[String],
    devices: &[Rc<Device>],
    listener: &mut dyn Listener,
) {
    let events = EventNames::new(devices.iter().map(|device| &device.counters));
    events.warn(labels.iter().map(String::as_str).collect(), "taken as labels", listener);
    let results = devices.iter().flat_map(|device| device.layout.unknown_results());
    events.warn(results.map(|(_, name)| name).collect(), "passed on as given", listener);
}
