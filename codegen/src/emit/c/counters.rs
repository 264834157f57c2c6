//! The counters of one generation, with their inputs, errata and former names.

use std::collections::BTreeMap;

use gpu_counters::__private::GenerationTables;
use gpu_counters::{Counter, Counters, Event, Trend};
use indexmap::IndexSet;

use super::events::Events;
use super::output::{Output, Range, index, raise, row};
use super::programs::Programs;
use crate::emit::options::GenerateOptions;

/// Returns the name that a trend has in the header, without the prefix.
pub(super) fn trend_name(trend: Option<Trend>) -> String {
    format!("TREND_{}", trend.map_or("none", Trend::name).to_uppercase())
}

/// Adds the counters of one generation.
pub(super) struct CounterWriter<'a> {
    pub tables: &'static GenerationTables,
    pub events: &'a Events<'a>,
    pub options: &'a GenerateOptions,
}

impl CounterWriter<'_> {
    /// Adds a row for each counter that one of the APIs offers, in the order of the listing.
    pub fn add(&self, out: &mut Output, programs: &mut Programs, apis: &[Counters]) -> Range {
        let mut by_row = BTreeMap::new();
        for counters in apis {
            raise(&mut out.maxima.slots, counters.public().map(most_slots).sum());
            by_row.extend(counters.public().map(|counter| (counter.index(), counter)));
        }
        let rows: Vec<_> =
            by_row.into_values().map(|counter| self.row(out, programs, counter)).collect();
        out.tables.counter_rows.extend(rows)
    }

    fn row(&self, out: &mut Output, programs: &mut Programs, counter: Counter) -> String {
        let (_, fields) = self.tables.counters.rows[counter.index()];
        let inputs: Vec<_> = counter.inputs().collect();
        raise(&mut out.maxima.counter_inputs, inputs.len());
        let (program, input_reads) = programs.add(out, counter.program(), &inputs);
        let description = if self.options.descriptions { counter.description() } else { "" };
        let uuid = counter.uuid().to_bytes().map(|byte| format!("{byte:#04x}"));
        row! {
            counter: out.counter(counter.name()),
            apis: format!("{:#x}", fields.apis),
            name: out.texts.offset(counter.name()),
            group: out.texts.offset(counter.group()),
            description: out.texts.offset(description),
            uuid: format!("{{{}}}", uuid.join(", ")),
            unit: out.constant(&format!("UNIT_{}", counter.unit().name().to_uppercase())),
            trend: out.constant(&trend_name(counter.trend())),
            is_discrete: fields.discrete,
            is_streaming: fields.streaming,
            needs_duration: fields.needs_duration,
            program: program,
            inputs: out.tables.input_rows.push_line(input_reads),
            errata: self.add_errata(out, counter),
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

/// Counts the slots that a counter takes if it shares none. An event under a mode takes two.
fn most_slots(counter: Counter) -> usize {
    counter.inputs().map(|input| if input.event().mode().is_some() { 2 } else { 1 }).sum()
}
