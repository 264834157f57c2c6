//! The counters of one generation, with their inputs, errata and former names.

use std::collections::{BTreeMap, HashSet};

use gpu_counters::__private::{GenerationTables, NO_CONDITION};
use gpu_counters::{Collection, Counter, Counters, Event, Level, Trend};
use indexmap::IndexSet;

use super::events::{Events, counters_of_set, on_any_chip};
use super::output::{Output, Range, index, raise, row};
use super::programs::Programs;
use super::set_masks::SetMasks;
use crate::emit::options::GenerateOptions;

/// Returns the name that a trend has in the header, without the prefix.
pub(super) fn trend_name(trend: Option<Trend>) -> String {
    format!("TREND_{}", trend.map_or("none", Trend::name).to_uppercase())
}

/// Returns the name that a level has in the header, without the prefix.
pub(super) fn level_name(level: Option<Level>) -> String {
    format!("LEVEL_{}", level.map_or("none", Level::name).to_uppercase())
}

/// Adds the counters of one generation.
pub(super) struct CounterWriter<'a> {
    pub tables: &'static GenerationTables,
    pub events: &'a Events<'a>,
    pub set_masks: &'a SetMasks,
    pub options: &'a GenerateOptions,
}

impl CounterWriter<'_> {
    /// Adds a row for each counter that one of the APIs offers, in the order of the listing.
    pub fn add(&self, out: &mut Output, programs: &mut Programs, apis: &[Counters]) -> Range {
        let mut by_row = BTreeMap::new();
        for counters in apis {
            raise(&mut out.maxima.slots, most_slots(counters));
            by_row.extend(on_any_chip(counters).map(|counter| (counter.index(), counter)));
        }
        let sets = Vec::from_iter(apis.iter().flat_map(Counters::metric_sets));
        let mut rows = Vec::new();
        for (index, counter) in by_row {
            if self.tables.sets.is_none() {
                rows.push(self.row(out, programs, counter, None));
            }
            for (position, formula) in self.set_masks.formulas_of(index).iter().enumerate() {
                let in_set = sets[formula.first_set].counter(counter).expect("the set has it");
                rows.push(self.row(out, programs, in_set, Some((position, formula.mask))));
            }
        }
        out.tables.counter_rows.extend(rows)
    }

    /// Prints a row. In a generation with sets, `formula` has the place of the counter's formula
    /// among its others, and the sets in which it has this one.
    fn row(
        &self,
        out: &mut Output,
        programs: &mut Programs,
        counter: Counter,
        formula: Option<(usize, u128)>,
    ) -> String {
        let (_, fields) = self.tables.counters.rows[counter.index()];
        let (position, sets) = formula.unwrap_or_default();
        let inputs: Vec<_> = counter.inputs().collect();
        raise(&mut out.maxima.counter_inputs, inputs.len());
        let (program, input_reads) = programs.add(out, counter.program(), &inputs);
        let description = if self.options.descriptions { counter.description() } else { "" };
        let uuid = counter.uuid().to_bytes().map(|byte| format!("{byte:#04x}"));
        row! {
            counter: out.counter(counter.name()),
            apis: format!("{:#x}", if position == 0 { fields.apis } else { 0 }),
            name: out.texts.offset(counter.name()),
            group: out.texts.offset(counter.group()),
            description: out.texts.offset(description),
            uuid: format!("{{{}}}", uuid.join(", ")),
            unit: out.constant(&format!("UNIT_{}", counter.unit().name().to_uppercase())),
            trend: out.constant(&trend_name(counter.trend())),
            #[only_if(out.features.labels)]
            title: out.texts.offset(counter.title().unwrap_or_default()),
            #[only_if(out.features.labels)]
            level: out.constant(&level_name(counter.level())),
            is_discrete: fields.discrete,
            is_streaming: fields.streaming,
            needs_duration: fields.needs_duration,
            program: program,
            inputs: out.tables.input_rows.push_line(input_reads),
            errata: self.add_errata(out, counter),
            #[only_if(fields.condition != NO_CONDITION)]
            condition: fields.condition + 1,
            #[only_if(formula.is_some())]
            sets_of_formula: self.set_masks.row(sets),
            #[only_if(formula.is_some())]
            sets_of_counter: self.set_masks.row_of_counter(counter.index()),
        }
    }

    /// Adds the counter's own errata, and then those of the events that it reads.
    fn add_errata(&self, out: &mut Output, counter: Counter) -> Range {
        let first = out.tables.erratum_rows.count();
        if self.options.errata {
            self.add_errata_about(out, counter.name(), None);
            let events: IndexSet<_> = counter.inputs().map(|input| input.event()).collect();
            for event in events {
                self.add_errata_about(out, event.name(), Some(event));
            }
        }
        out.tables.erratum_rows.since(first)
    }

    fn add_errata_about(&self, out: &mut Output, name: &str, event: Option<Event>) {
        let block = event.map(|event| event.block().unfiltered().index() as u8);
        let all = self.tables.errata.iter();
        for erratum in all.filter(|erratum| erratum.block == block && erratum.name() == name) {
            let row = row! {
                kind: out.texts.offset(erratum.kind.name()),
                description: out.texts.offset(erratum.detail()),
                event: index(event.map(|event| self.events.number(event) as u16)),
                apis: format!("{:#x}", erratum.apis),
                asics: out.tables.erratum_asics.push_line(erratum.words()),
                #[only_if(self.tables.sets.is_some())]
                sets: self.set_masks.row(erratum.sets),
                #[only_if(erratum.condition != NO_CONDITION)]
                condition: erratum.condition + 1,
            };
            out.tables.erratum_rows.push(row);
        }
    }

    /// Adds the former names. They stay in the enum, so that a program which uses one compiles.
    pub fn add_former_names(&self, out: &mut Output) -> Range {
        let mut rows = Vec::new();
        for former in self.tables.former_names.iter() {
            rows.push(row! {
                name: out.texts.offset(former.name()),
                counter: out.counter(former.name()),
                renamed_to: out.counter(former.detail()),
            });
        }
        out.tables.former_name_rows.extend(rows)
    }
}

/// Counts the slots that a plan can have. Without sets, no two counters may come to share a slot.
/// With sets, each set can be a pass, which has each of its events once.
fn most_slots(counters: &Counters) -> usize {
    let events_of = |counter: Counter| counter.inputs().map(|input| input.event());
    // An event under a mode takes two slots.
    let slots_of = |event: Event| if event.mode().is_some() { 2 } else { 1 };
    if counters.collection() != Collection::Sets {
        return on_any_chip(counters).flat_map(events_of).map(slots_of).sum();
    }
    let events_in = |set| -> HashSet<Event> {
        counters_of_set(counters, set).into_iter().flat_map(events_of).collect()
    };
    counters.metric_sets().flat_map(events_in).map(slots_of).sum()
}
