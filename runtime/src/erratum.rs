//! Known faults of counters and events.

use core::fmt;

use crate::tables::rows::{ErratumRow, GenerationTables, has_api};
use crate::tables::table::Row;
use crate::{AnyCounter, Block, Counter, Counters, ErratumKind, Event};

/// A known fault of a counter or an event. It displays as its description.
#[derive(Clone, Copy)]
pub struct Erratum {
    tables: &'static GenerationTables,
    row: Row<ErratumRow>,
    event: Option<Event>,
}

impl Erratum {
    /// Returns what kind of fault it is.
    pub fn kind(self) -> ErratumKind {
        self.row.kind
    }

    /// Returns what is wrong, in a sentence. It is there without the `descriptions` feature too.
    pub fn description(self) -> &'static str {
        self.row.detail()
    }

    /// Returns the event that has the fault, or `None` where a public counter has it.
    pub fn event(self) -> Option<Event> {
        self.event
    }

    /// Returns the [ASICs](crate::Device::asic) that have the fault; none where all have it.
    pub fn asics(self) -> impl Iterator<Item = &'static str> + Clone {
        let indices = self.row.words().iter();
        indices.filter_map(move |&index| self.tables.asics.get(index as usize)).map(Row::name)
    }
}

impl fmt::Display for Erratum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.description())
    }
}

impl fmt::Debug for Erratum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", self.row.name(), self.kind().name())
    }
}

impl Counter {
    /// Returns the faults that the counter states for this API, on any chip, and then the
    /// [`Value`](ErratumKind::Value) faults of the counters that it is computed from.
    /// [`Counters::errata`] gives those that matter on one chip. Within a metric set, they are
    /// those that hold in that set.
    pub fn errata(self) -> impl Iterator<Item = Erratum> + Clone {
        let rows = rows_about(self.tables, self.api, None, self.name());
        let rows = rows.filter(move |row| may_hold_in(row, self.set));
        rows.map(move |row| Erratum { tables: self.tables, row, event: None })
    }
}

impl Event {
    /// Returns the faults that the event states for this API, on any chip. All names of one event
    /// share their [`Value`](ErratumKind::Value) faults, and its modes have them too.
    pub fn errata(self) -> impl Iterator<Item = Erratum> + Clone {
        let Block { tables, api, index } = self.block.unfiltered();
        let rows = rows_about(tables, api, Some(index), self.name());
        rows.map(move |row| Erratum { tables, row, event: Some(self) })
    }
}

impl Counters {
    /// Returns the faults that can affect a counter on this chip: its own, and then those of the
    /// events that it reads. Where too little is known of the chip to rule a fault out, it is among them.
    ///
    /// ```
    /// # use gpu_counters::{Catalog, api, generation};
    /// let counters = Catalog::builtin().by_generation(generation::GFX950, api::ROCM)?;
    /// for counter in counters.public() {
    ///     for erratum in counters.errata(counter) {
    ///         println!("{counter}: {erratum}");
    ///     }
    /// }
    /// # Ok::<(), gpu_counters::LookupError>(())
    /// ```
    pub fn errata(&self, counter: impl Into<AnyCounter>) -> impl Iterator<Item = Erratum> + Clone {
        let (public, hardware_event) = match counter.into() {
            AnyCounter::Public(counter) => (Some(counter), None),
            AnyCounter::Hardware(counter) => (None, Some(counter.event())),
        };
        let own = public.into_iter().flat_map(Counter::errata);
        let events = public.into_iter().flat_map(distinct_events).chain(hardware_event);
        let stated = own.chain(events.flat_map(Event::errata));
        let set = public.map_or(self.set, |counter| counter.set);
        stated.filter(move |Erratum { row, .. }| {
            may_hold_in(row, set)
                && self.may_be_one_of(row.words())
                && !self.offer().is_false(row.condition)
        })
    }

    fn may_be_one_of(&self, asics: &[u32]) -> bool {
        asics.is_empty() || self.asic.is_none_or(|asic| asics.contains(&asic.into()))
    }
}

/// Tells whether a fault holds in a metric set. Any fault may hold where `set` stands for none.
fn may_hold_in(row: &ErratumRow, set: u8) -> bool {
    row.sets == 0 || row.sets.checked_shr(set.into()).is_none_or(|sets| sets & 1 == 1)
}

fn rows_about(
    tables: &'static GenerationTables,
    api: u8,
    block: Option<u8>,
    name: &'static str,
) -> impl Iterator<Item = Row<ErratumRow>> + Clone {
    let of_api = tables.errata.iter().filter(move |row| has_api(row.apis, api));
    of_api.filter(move |row| row.block == block && row.name() == name)
}

/// Returns the events that a counter reads, each once.
fn distinct_events(counter: Counter) -> impl Iterator<Item = Event> + Clone {
    let events = counter.inputs().map(|input| input.event());
    let numbered = events.clone().enumerate();
    let is_first = move |&(position, event): &(usize, Event)| {
        !events.clone().take(position).any(|earlier| earlier == event)
    };
    numbered.filter(is_first).map(|(_, event)| event)
}
