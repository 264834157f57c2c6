//! `--find` and `--group`: the part of a target's counters that `list` prints.

use anyhow::{Result, bail};
use gpu_counters::{Counter, Counters, HardwareCounter};
use gpu_counters_text::search::Query;
use gpu_counters_text::suggest::did_you_mean;
use indexmap::IndexSet;

use crate::output::message;
use crate::search::{CounterSearch, note_no_match};

pub struct Filter<'a> {
    counters: &'a Counters,
    query: &'a Query,
    search: CounterSearch<'a>,
    group: Option<&'a str>,
}

impl<'a> Filter<'a> {
    /// Fails if the target has no such group. The group of a hardware counter is its block.
    pub fn new(
        counters: &'a Counters,
        query: &'a Query,
        group: Option<&'a str>,
        with_hardware: bool,
    ) -> Result<Self> {
        let mut groups: IndexSet<_> = counters.public().map(Counter::group).collect();
        if with_hardware {
            groups.extend(counters.blocks().map(|block| block.name()));
        }
        if let Some(group) = group
            && !groups.iter().any(|known| known.eq_ignore_ascii_case(group))
        {
            bail!(
                "unknown group `{group}` on {} with {}: the groups are {}{}",
                counters.generation(),
                counters.api(),
                Vec::from_iter(groups.iter().copied()).join(", "),
                did_you_mean(group, &groups)
            );
        }
        Ok(Self { counters, query, search: CounterSearch::new(counters, query), group })
    }

    pub fn keeps(&self, counter: Counter) -> bool {
        self.keeps_group(counter.group()) && self.search.finds_counter(counter)
    }

    pub fn keeps_hardware(&self, counter: HardwareCounter) -> bool {
        self.keeps_group(counter.event().block().name())
            && self.search.finds_hardware_counter(counter)
    }

    /// Tells whether the call narrows the listing at all.
    pub fn is_active(&self) -> bool {
        self.group.is_some() || !self.query.is_empty()
    }

    /// Tells whether the words alone choose a metric set, by its name.
    pub fn keeps_set_named(&self, name: &str) -> bool {
        self.group.is_none() && self.query.matches([name])
    }

    /// Says that nothing is left of the listing.
    pub fn note_no_match(&self) {
        let target = format!("{} with {}", self.counters.generation(), self.counters.api());
        let events = ", or search all events with `gpu-counters events --find`";
        match self.group {
            Some(group) if self.query.is_empty() => {
                message(format_args!("note: the group `{group}` is empty on {target}"));
            }
            Some(group) => {
                let things = format!("counter in the group `{group}` of {target}");
                note_no_match(&things, self.query, ", or leave out `--group`");
            }
            None => note_no_match(&format!("counter of {target}"), self.query, events),
        }
    }

    fn keeps_group(&self, group: &str) -> bool {
        self.group.is_none_or(|wanted| wanted.eq_ignore_ascii_case(group))
    }
}
