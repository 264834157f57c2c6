//! Says why a counter has no value, with the place and the flag that mends it.

use std::collections::BTreeSet;

use gpu_counters::{EvalError, Event, TopologyError};
use gpu_counters_text::wording::ranges;

use super::reason::Reason;
use super::recipe::{Recipe, Subject};
use super::shortfall::{Shortfall, constants_in};
use crate::names::with_remedy;
use crate::sample::{Content, Sample};

const HOW_TO_GO_ON: &str = "(`--allow-missing` leaves the value empty)";

/// A value that a recipe could not give for a sample.
pub struct Failure<'a> {
    pub reason: Reason,
    pub recipe: &'a Recipe,
    pub sample: &'a Sample,
}

impl Failure<'_> {
    /// Words the failure with the row or the cell that is at fault.
    pub fn with_place(&self) -> String {
        let Sample { place, count, empty_cells, partly_read, device, .. } = self.sample;
        if let (Reason::NoDuration, Some(fault)) = (self.reason, &self.sample.duration_fault) {
            return format!("{fault} {HOW_TO_GO_ON}");
        }
        if let Some(cell) = empty_cells.iter().find(|cell| self.is_missed(cell.position)) {
            let (file, row, column) = (&place.file, cell.row, cell.column + 1);
            let name = device.layout.column_name(cell.position);
            let fault = format!("{file}, row {row}, column {column} ({name}): the cell is empty");
            return match self.reason {
                Reason::PartlyRead(_) => format!("{fault}, so there is {}", self.cause()),
                _ => format!("{fault} {HOW_TO_GO_ON}"),
            };
        }
        match partly_read.iter().find(|(position, _)| self.is_missed(*position)) {
            Some(&(position, read)) => format!(
                "only {read} of the {count} samples of the group that begins at {place} have {}, \
                 so it has no total (in a profile, `--estimate` lets those stand for all; \
                 `--allow-missing` leaves the value empty)",
                device.layout.column_name(position)
            ),
            None if self.reason == Reason::GivenRatio => self.cause(),
            None => format!("{place}: {}", self.cause()),
        }
    }

    /// Tells whether the sample lacks a number at a position that could have given the value.
    fn is_missed(&self, position: usize) -> bool {
        let event = self.sample.device.layout.contents[position].event();
        let is_of_lacking_event = event.is_some() && event == self.reason.event();
        let is_lacking_duration = self.reason == Reason::NoDuration
            && self.sample.device.layout.duration == Some(position);
        let is_wanted =
            is_of_lacking_event || is_lacking_duration || self.recipe.given == Some(position);
        is_wanted && !self.sample.merged.has(position)
    }

    /// Words the failure without a place, which suits one that holds in every row.
    pub fn cause(&self) -> String {
        match self.reason {
            Reason::Unread(event) if self.recipe.is_rate && self.has_profilers_values() => format!(
                "no reading of {}; a rate is computed from events and not from ROCm's values, so \
                 collect what `plan --format rocprof` lists for it",
                event.full_name()
            ),
            Reason::Unread(event) if self.cannot_use_profilers_values() => format!(
                "no reading of {}; ROCm's own values can stand in only in a formula of counters, \
                 numbers and constants, where no two of the counters are the same thing, and in a \
                 roll-up only if it keeps its meaning over sums",
                event.full_name()
            ),
            Reason::Unread(event) => format!("no reading of {}", event.full_name()),
            Reason::PartlyRead(event) => self.missing_instances(event),
            Reason::NoDuration if self.sample.device.layout.duration.is_some() => format!(
                "the pass has no length: its `duration_ns` or its timestamps are missing or \
                 impossible {HOW_TO_GO_ON}"
            ),
            Reason::NoDuration => with_remedy(EvalError::MissingDuration),
            Reason::NotGiven => "the profiler gave no value".into(),
            Reason::GivenRatio => "the file has only ROCm's values, which do not add up over \
                                   samples (`--estimate` gives their mean)"
                .into(),
            Reason::Other(EvalError::OnlySum { event, .. }) => format!(
                "the formula needs the maximum or single instances of {}, and the file has only \
                 their sum (`--estimate` lets their mean stand in)",
                event.full_name()
            ),
            Reason::Other(error) => self.missing_constants(error).unwrap_or(with_remedy(error)),
        }
    }

    /// Names all the constants that a counter of a metric set lacks, if it lacks several. The error
    /// names only the first, and such a counter often needs three.
    fn missing_constants(&self, error: EvalError) -> Option<String> {
        let EvalError::Topology(TopologyError::MissingConstant { .. }) = error else { return None };
        let counter = self.recipe.counter().filter(|counter| counter.metric_set().is_some())?;
        let needed = counter.condition_constants().chain(constants_in(counter.formula()));
        let counters = &self.sample.device.counters;
        let missing = BTreeSet::from_iter(needed.filter(|name| counters.constant(name).is_none()));
        let flags = Vec::from_iter(missing.iter().map(|name| format!("--set {name}=N")));
        (flags.len() > 1)
            .then(|| format!("several constants are not known (`{}`)", flags.join(" ")))
    }

    /// Tells whether a tried formula names a counter that the profiler gave, to no avail.
    fn cannot_use_profilers_values(&self) -> bool {
        let names_given = self.recipe.tried.as_ref().is_some_and(|tried| tried.names_given_counter);
        names_given && self.recipe.composition_for(self.sample).is_none()
    }

    fn has_profilers_values(&self) -> bool {
        let mut contents = self.sample.device.layout.contents.iter();
        contents.any(|content| matches!(content, Content::Given(Some(_))))
    }

    fn missing_instances(&self, event: Event) -> String {
        let counters = &self.sample.device.counters;
        let read = self.instances_read(event);
        let present = counters.instances(event.block()).into_iter().flat_map(|set| set.iter());
        let missing: Vec<_> = present
            .filter(|&instance| self.needs_instance(event, instance) && !read.contains(&instance))
            .collect();

        let block = event.block().unfiltered();
        let mut remedy = match read.last() {
            // The instances that were read have gaps, so a count cannot describe them.
            Some(&last) if last as usize + 1 > read.len() => format!(
                "`--set {block}.mask={}`, or `--set {block}.instances=N` for the first N",
                hex_mask(&read, last)
            ),
            _ => format!("`--set {block}.instances={}`", read.len()),
        };
        if let Some(shortfall) = Shortfall::new(counters, block, read.len()) {
            remedy += &format!(", together with {}", shortfall.remedy());
        }
        if let Some(constant) = counters.constant_of_instances(block) {
            remedy = format!("`--set {constant}=N`, and number the instances from 0 without holes");
        }
        let first = missing.first().and_then(|&first| counters.hardware_counter(event, first));
        let first_column = first.map(|counter| counter.to_string()).unwrap_or_default();
        let (noun, and_so_on, pronoun) = match missing.len() {
            1 => ("instance", "", "it"),
            _ => ("instances", ", …", "them"),
        };
        format!(
            "no reading of {event} on {noun} {} ({first_column}{and_so_on}); if the chip lacks \
             {pronoun}, give {remedy}",
            ranges(&missing)
        )
    }

    /// Lists, in rising order, the instances of an event that the sample has readings of.
    fn instances_read(&self, wanted: Event) -> Vec<u32> {
        let mut instances = Vec::new();
        for (position, content) in self.sample.device.layout.contents.iter().enumerate() {
            if let Content::Instance(event, instance) = *content
                && event == wanted
                && self.sample.merged.has(position)
            {
                instances.push(instance);
            }
        }
        instances
    }

    /// A formula may read only a slice of an event's instances.
    fn needs_instance(&self, event: Event, instance: u32) -> bool {
        let Subject::Public(counter) = self.recipe.subject else { return true };
        counter
            .inputs()
            .filter(|input| input.event() == event)
            .flat_map(|input| self.sample.device.counters.instances_read(input))
            .any(|instances| instances.contains(instance))
    }
}

/// Writes a mask that has a bit for each of these instances. It can be wider than any integer.
fn hex_mask(instances: &[u32], last: u32) -> String {
    let mut digits = vec![0; last as usize / 4 + 1];
    for instance in instances {
        digits[*instance as usize / 4] |= 1 << (instance % 4);
    }
    let highest_first = digits.into_iter().rev().filter_map(|digit| char::from_digit(digit, 16));
    "0x".chars().chain(highest_first).collect()
}
