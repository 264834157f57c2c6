//! What Perfetto is told of a counter, in the text form and in a trace alike.

use gpu_counters::{Counter, Counters, Erratum, ErratumKind, Event};
use gpu_counters_profiles::Column;

use super::enums::{NO_UNIT, UNCLASSIFIED, Variant, fixed_groups, units};
use crate::{columns, sets};

/// Lower ids would give a name to one of the fixed groups.
pub(super) const FIRST_NAMED_GROUP: usize = 100;

/// One entry of `specs`, which is what Perfetto calls a counter.
pub(super) struct Spec {
    pub name: String,
    pub description: String,
    pub unit: Variant,
    /// The unit that `unit` is divided by, for a rate.
    pub per: Option<Variant>,
    pub named_group: &'static str,
    pub fixed_groups: Vec<Variant>,
}

impl Spec {
    pub fn of_counter(counter: Counter, counters: &Counters) -> Self {
        let (unit, per) = units(counter.unit());
        let mut description = with_availability(counter, counters);
        if counter.title().is_some() {
            description += &format!(" Counter: {counter}.");
        }
        Self {
            name: track_name(counter, counters),
            description: with_errata(description, sets::errata(counters, counter)),
            unit,
            per,
            named_group: counter.group(),
            fixed_groups: fixed_groups(counter.group()),
        }
    }

    /// Describes an event's sum. A slot counts its event on every instance, so a block's capacity
    /// is true only if each event is one spec.
    pub fn of_event(event: Event) -> Self {
        let block = event.block();
        let summary = format!("The event {} of {block}, summed over its instances.", event.name());
        let description = match event.description() {
            Some(description) => format!("{description} {summary}"),
            None => summary,
        };
        let errata = event.errata().map(|erratum| (erratum, Vec::new()));
        Self {
            name: event.full_name().to_string(),
            description: with_errata(description, errata.collect()),
            unit: NO_UNIT,
            per: None,
            named_group: block.name(),
            fixed_groups: vec![UNCLASSIFIED],
        }
    }

    /// Describes a column of results on a device. A column that is no public counter has no unit.
    pub fn of_column(column: &Column, counters: &Counters) -> Self {
        let own_counter = column.counter().and_then(|counter| counters.find_public(counter.name()));
        if let Some(counter) = own_counter {
            return Self::of_counter(counter, counters);
        }
        let errata = column.errata().iter().map(|&erratum| (erratum, Vec::new()));
        Self {
            name: column.name().to_owned(),
            description: with_errata(columns::description(column), errata.collect()),
            unit: NO_UNIT,
            per: None,
            named_group: columns::group(column),
            fixed_groups: vec![UNCLASSIFIED],
        }
    }
}

/// Returns the name that Perfetto shows for a counter, which is its title if it has one. Queries know
/// a track by that name, so a title that something else also goes by gets the counter's name too.
fn track_name(counter: Counter, counters: &Counters) -> String {
    let Some(title) = counter.title() else { return counter.name().into() };
    let goes_by_title = |other: Counter| other.title().unwrap_or(other.name()) == title;
    let is_shared = counters.public().any(|other| other != counter && goes_by_title(other));
    let names_event = counters.find_event(title).is_some();
    if is_shared || names_event { format!("{title} ({counter})") } else { title.into() }
}

/// Appends to a counter's description what limits its use: the metric sets that have it, unless all
/// do, and the unknown constants that decide whether the chip has it.
fn with_availability(counter: Counter, counters: &Counters) -> String {
    let mut description = counter.description().to_owned();
    let own_sets = sets::sets_with(counters, counter);
    if own_sets.len() < counters.metric_sets().count() {
        description += &format!(" Metric sets: {}.", own_sets.join(", "));
    }
    let constants = sets::undecided_by(counters, counter);
    if !constants.is_empty() {
        description += &format!(" Only on some chips, by {}.", constants.join(", "));
    }
    description
}

/// Appends the errata that concern the value, because a spec has no other place for them. Faults
/// of another profiler do not matter to a user of Perfetto. Each erratum comes with the metric sets to
/// which it is limited.
fn with_errata(mut description: String, errata: Vec<(Erratum, Vec<&'static str>)>) -> String {
    let of_values = errata.into_iter().filter(|(erratum, _)| erratum.kind() == ErratumKind::Value);
    for (erratum, sets) in of_values {
        let places = Vec::from_iter(erratum.asics().chain(sets)).join(", ");
        let scope = if places.is_empty() { places } else { format!(" ({places})") };
        description += &format!(" Erratum{scope}: {erratum}");
    }
    description
}
