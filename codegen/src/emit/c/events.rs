//! The events of one generation that its counters and reports have, and their ids on each variant.

use std::collections::BTreeMap;

use gpu_counters::__private::registers::RegisterTables;
use gpu_counters::report::Field;
use gpu_counters::{Counter, Counters, Event, Input, MetricSet, Rollup};
use indexmap::IndexSet;

use super::output::{Output, Range, index, row};

/// Identifies an event on every API. The planner relies on this order: by block, then by plain
/// event, and then the plain event before its forms under a mode.
type Key = (usize, usize, Option<usize>);

fn key(event: Event) -> Key {
    let form = plain_event(event).map(|_| event.index());
    (event.block().index(), plain_event(event).unwrap_or(event).index(), form)
}

/// Returns the event that feeds this one's mode, if it has a mode.
fn plain_event(event: Event) -> Option<Event> {
    event.slot_pair().map(|[first, _]| first.canonical())
}

/// Lists the counters of an API, whatever their conditions.
pub(super) fn on_any_chip(counters: &Counters) -> impl Iterator<Item = Counter> + Clone {
    counters.public().chain(counters.absent_counters())
}

/// Lists the counters of an API, and then each again for each set that has it.
fn with_every_formula(counters: &Counters) -> Vec<Counter> {
    let mut listed = Vec::from_iter(on_any_chip(counters));
    for set in counters.metric_sets() {
        listed.extend(counters_of_set(counters, set));
    }
    listed
}

/// Lists the counters of one set, whatever their conditions.
pub(super) fn counters_of_set(counters: &Counters, set: MetricSet) -> Vec<Counter> {
    let narrowed = counters.in_metric_set(set).expect("the set is of these counters");
    on_any_chip(&narrowed).collect()
}

/// The events that get a row. Each comes with the counters of an API that shows it.
pub(super) struct Events<'a> {
    by_key: Vec<(Key, (Event, &'a Counters))>,
}

impl<'a> Events<'a> {
    /// Collects the inputs of the counters of every API and set, the fields of reports, and the
    /// events that feed their modes.
    pub fn read_by(apis: &'a [Counters]) -> Self {
        let mut by_key = BTreeMap::new();
        for counters in apis {
            let inputs = with_every_formula(counters).into_iter().flat_map(Counter::inputs);
            let fields = counters.metric_sets().flat_map(|set| set.report_layout().fields());
            for read in inputs.map(Input::event).chain(fields.map(Field::event)) {
                for event in plain_event(read).into_iter().chain([read]) {
                    by_key.insert(key(event), (event, counters));
                }
            }
        }
        Self { by_key: by_key.into_iter().collect() }
    }

    /// Returns the number that the C code has for an event that was collected.
    pub fn number(&self, event: Event) -> usize {
        self.by_key.partition_point(|(other, _)| *other < key(event))
    }

    /// Adds the rows. Returns those of the events, and those of the ids that variants change.
    pub fn add(&self, out: &mut Output, facts: Option<&RegisterTables>) -> (Range, Range) {
        let first_event = out.tables.event_rows.count();
        let first_exception = out.tables.variant_id_rows.count();
        let mut pass_groups = IndexSet::new();
        for (number, &(_, (event, counters))) in self.by_key.iter().enumerate() {
            let ids = ids_by_variant(counters, event);
            for (variant, id) in ids.iter().enumerate().filter(|(_, id)| **id != ids[0]) {
                out.tables.variant_id_rows.push(row! { event: number, variant: variant, id: id });
            }
            let timestamp = out.constant(&timestamp_name(facts, event));
            out.tables.event_rows.push(row! {
                name: out.texts.offset(event.name()),
                id: ids[0],
                block: event.block().index(),
                plain: index(plain_event(event).map(|plain| self.number(plain) as u16)),
                pass_group: pass_groups.insert_full(event.pass_group()).0,
                timestamp: timestamp,
                is_level: event.rollup() != Rollup::Sum,
                is_signed_delta: event.is_signed_delta(),
            });
        }
        let events = out.tables.event_rows.since(first_event);
        (events, out.tables.variant_id_rows.since(first_exception))
    }
}

/// Names what an event takes of a pass's timestamps, without the prefix.
fn timestamp_name(facts: Option<&RegisterTables>, event: Event) -> String {
    let mut timestamps = facts.into_iter().flat_map(|facts| facts.timestamps);
    let wanted = (event.block().name(), event.name());
    let found = timestamps.find(|&&(block, name, _)| (block, name) == wanted);
    format!("TIMESTAMP_{}", found.map_or("none", |(.., kind)| kind.name()).to_uppercase())
}

/// Prints the id that an event's slot is programmed with on each variant, `default` first.
fn ids_by_variant(counters: &Counters, event: Event) -> Vec<String> {
    let programmed = event.slot_pair().map_or(event, |[_, second]| second);
    let mut chip = counters.clone();
    let mut ids = Vec::new();
    for variant in counters.generation().variants() {
        let id = chip.set_variant(variant).and_then(|()| chip.event_id(programmed));
        ids.push(id.map_or("ABSENT".to_owned(), |id| id.to_string()));
    }
    ids
}
