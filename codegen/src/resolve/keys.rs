//! Overriding by key: an entry changes only the keys that it states.

use crate::load::schema::registers::{BlockRegisters, Registers, Scope};
use crate::load::schema::{Asic, Block, Counter, Event, GlossaryEntry, MetricSet, Rule};

pub(super) trait ByKey {
    /// Takes over each key that `newer` states.
    fn take_keys(&mut self, newer: &Self);
    /// Says whether it states a key that holds one value. A block's `events`, for example, is not
    /// such a key: it only collects entries.
    fn states_a_key(&self) -> bool;
}

macro_rules! by_key {
    ($type:ty: $($key:ident),*) => {
        impl ByKey for $type {
            fn take_keys(&mut self, newer: &Self) {
                $(if newer.$key.is_some() {
                    self.$key.clone_from(&newer.$key);
                })*
            }

            fn states_a_key(&self) -> bool {
                $(self.$key.is_some())||*
            }
        }
    };
}

by_key!(Asic: chip, variant, caller_supplies, unsupported);
by_key!(
    Block: instances, present, working, slots, streaming_slots, event_bits, apis, stages, isolated,
    partial, modes
);
by_key!(
    Counter: formula, source, apis, sets, when, group, unit, description, trend, title, level,
    renamed_from, discrete, streaming, added, errata
);
by_key!(
    Event: id, same_as, of, mode, aliases, rollup, signed_delta, pass_group, description, errata
);
by_key!(GlossaryEntry: group, unit, description, trend, title, level, renamed_from);
by_key!(MetricSet: guid, report, counters, registers);
by_key!(Rule: name, reduce, blocks, events, group, unit, description);
by_key!(
    Registers: steering, stage_registers, stage_masks, hold, setup, start, stop, finish,
    command_format, timer_frequency, timestamps, pipes, free_running
);
by_key!(
    Scope: count, at_least, within, shift, bits, codes, skip, room, misreads_absent, with, parts,
    added
);
by_key!(
    BlockRegisters: supplied, scope, pipe, slots, event_shift, event_bits, with, result_bits,
    zero_results, setup, start, stop, finish, alternatives
);

/// Overrides an event by key. `id`, `same_as` and `of` are three ways to say what is counted, so
/// stating one of them drops the inherited ones.
pub(super) fn override_event(mut event: Event, newer: &Event) -> Event {
    if newer.id.is_some() || newer.same_as.is_some() {
        event.mode = None;
    }
    if newer.says_what_is_counted() {
        (event.id, event.same_as, event.of) = (None, None, None);
    }
    event.take_keys(newer);
    event
}
