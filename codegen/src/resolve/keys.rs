//! Overriding by key: an entry changes only the keys that it states.

use crate::load::schema::{
    Asic, Block, Counter, Defaults, Either, Event, Formula, GlossaryEntry, PerApi, Rule, Spanned,
};

pub(crate) trait ByKey {
    fn take_keys(&mut self, newer: &Self);
    /// Whether it states a key that holds one value, rather than only entries of its own.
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

pub(crate) use by_key;

by_key!(Asic: chip, variant);
by_key!(Block: instances, slots, streaming_slots, apis, stages, isolated, partial, modes);
by_key!(Counter: formula, apis, group, unit, description, renamed_from, discrete, streaming);
by_key!(Event: id, same_as, of, mode, aliases, rollup, signed_delta, pass_group, description);
by_key!(GlossaryEntry: group, unit, description, renamed_from);
by_key!(Rule: name, reduce, blocks, events, group, unit, description);

impl Either<Spanned<u32>, Event> {
    pub(crate) fn long(&self) -> Event {
        match self {
            Self::Short(id) => Event { id: Some(*id), ..Event::default() },
            Self::Long(event) => event.clone(),
        }
    }
}

impl Either<Formula, Counter> {
    pub(super) fn long(&self) -> Counter {
        match self {
            Self::Short(formula) => {
                Counter { formula: Some(PerApi::All(formula.clone())), ..Counter::default() }
            }
            Self::Long(counter) => counter.clone(),
        }
    }
}

impl Event {
    /// `id`, `same_as` and `of` are three ways to say one thing, so a newer one ends the others.
    pub(super) fn overridden(mut self, newer: &Self) -> Self {
        if newer.id.is_some() || newer.same_as.is_some() {
            self.mode = None;
        }
        if newer.id.is_some() || newer.same_as.is_some() || newer.of.is_some() {
            (self.id, self.same_as, self.of) = (None, None, None);
        }
        self.take_keys(newer);
        self
    }
}

impl Defaults {
    pub(super) fn as_counter(&self) -> Counter {
        let Self { apis, group, unit, discrete, streaming } = self.clone();
        Counter { apis, group, unit, discrete, streaming, ..Counter::default() }
    }
}
