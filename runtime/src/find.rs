//! Finding a counter by name, generated constant or UUID.

use crate::tables::name_index::{self, Target};
use crate::tables::pattern;
use crate::tables::rows::InstanceCount;
use crate::{AnyCounter, Counter, CounterName, Counters, Event, Uuid};

/// Anything that has a name.
#[derive(Clone, Copy, PartialEq)]
enum Named {
    Counter(AnyCounter),
    /// Named without an instance.
    Event(Event),
}

/// More digits than these make no instance's number.
const MAX_DIGITS: usize = 4;

impl Counters {
    /// The public or hardware counter of that name: the exact name first, then the only one that
    /// differs in letter case. Former names and aliases count.
    ///
    /// ```
    /// # use gpu_counters::{AnyCounter, Catalog, api, generation};
    /// let counters = Catalog::builtin().by_generation(generation::GFX9, api::VULKAN)?;
    /// assert!(matches!(counters.find("gpubusy"), Some(AnyCounter::Public(_))));
    /// assert!(matches!(
    ///     counters.find("TA12_PERF_SEL_TA_BUSY"),
    ///     Some(AnyCounter::Hardware(counter)) if counter.instance() == 12
    /// ));
    /// # Ok::<(), gpu_counters::LookupError>(())
    /// ```
    #[inline]
    pub fn find(&self, name: &str) -> Option<AnyCounter> {
        self.find_bytes(name.as_bytes())
    }

    #[doc(hidden)]
    pub fn find_bytes(&self, name: &[u8]) -> Option<AnyCounter> {
        self.best_match(name, |named| match named {
            Named::Counter(counter) => Some(counter),
            Named::Event(event) if event.block.limits().instances == InstanceCount::Fixed(1) => {
                self.hardware_counter(event, 0).map(AnyCounter::Hardware)
            }
            Named::Event(_) => None,
        })
    }

    /// As [`find`](Self::find), among the public counters.
    pub fn find_public(&self, name: &str) -> Option<Counter> {
        self.best_match(name.as_bytes(), public)
    }

    /// As [`find`](Self::find), for an event's [full name](Event::full_name).
    pub fn find_event(&self, name: &str) -> Option<Event> {
        self.best_match(name.as_bytes(), |named| match named {
            Named::Event(event) => Some(event),
            Named::Counter(_) => None,
        })
    }

    /// The public counter that a generated constant names, where these counters have it.
    pub fn get(&self, name: CounterName) -> Option<Counter> {
        self.visit_matches::<true, _>(name.as_str().as_bytes(), public)
    }

    /// The public counter with that UUID.
    pub fn find_uuid(&self, uuid: Uuid) -> Option<Counter> {
        self.public().find(|counter| counter.uuid() == uuid)
    }

    #[inline]
    fn best_match<T: Copy + PartialEq>(
        &self,
        name: &[u8],
        wanted: impl Fn(Named) -> Option<T>,
    ) -> Option<T> {
        self.visit_matches::<true, _>(name, &wanted).or_else(|| self.only_alike(name, &wanted))
    }

    /// The only one whose name differs in letter case at most.
    #[cold]
    fn only_alike<T: Copy + PartialEq>(
        &self,
        name: &[u8],
        wanted: impl Fn(Named) -> Option<T>,
    ) -> Option<T> {
        let mut only = None;
        let rival = self.visit_matches::<false, _>(name, |named| {
            wanted(named).filter(|found| only.get_or_insert(*found) != found)
        });
        only.filter(|_| rival.is_none())
    }

    /// Shows `visit` everything whose name is the same, until it answers.
    #[inline]
    fn visit_matches<const EXACT: bool, T>(
        &self,
        name: &[u8],
        mut visit: impl FnMut(Named) -> Option<T>,
    ) -> Option<T> {
        let tables = self.generation.tables;
        let numbered = numbers_in(name).find_map(|[before, digits, after]| {
            name_index::probe(tables.name_index, name_index::hash_around(before, after), |target| {
                let Target::Numbered(block, event) = target else { return None };
                let event =
                    self.event_named::<EXACT>(tables.multiple_pattern, block, digits, event, name)?;
                if event.block.limits().instances == InstanceCount::Fixed(1) {
                    return None;
                }
                let instance = digits.iter().fold(0, |n, digit| n * 10 + u32::from(digit % 16));
                visit(Named::Counter(self.hardware_counter(event, instance)?.into()))
            })
        });
        numbered.or_else(|| {
            name_index::probe(tables.name_index, name_index::hash(name), |target| {
                visit(match target {
                    Target::Counter(index) => {
                        let counter = self.counter_at(index)?;
                        pattern::same::<EXACT>(name, counter.row.bytes(0))
                            .then_some(Named::Counter(counter.into()))?
                    }
                    Target::FormerName(index) => {
                        let row = tables.former_names.get(index.into())?;
                        let counter = self.counter_at(*row)?;
                        pattern::same::<EXACT>(name, row.bytes(0))
                            .then_some(Named::Counter(counter.into()))?
                    }
                    Target::Event(block, event) => Named::Event(self.event_named::<EXACT>(
                        tables.single_pattern,
                        block,
                        &[],
                        event,
                        name,
                    )?),
                    Target::Numbered(..) => return None,
                })
            })
        })
    }

    #[inline]
    fn counter_at(&self, index: u16) -> Option<Counter> {
        let (tables, api) = (self.generation.tables, self.api);
        let row = tables.counters.get(index.into())?;
        (row.apis >> (api % 16) & 1 == 1).then_some(Counter { tables, row, index, api })
    }

    /// The event, or the one that it is an alias of, where the pattern gives it this name.
    #[inline(always)]
    fn event_named<const EXACT: bool>(
        &self,
        pattern: &[u8],
        block: u8,
        digits: &[u8],
        index: u16,
        name: &[u8],
    ) -> Option<Event> {
        let block = self.block_at(block);
        let (block_row, event) = (block.row()?, Event { block, index });
        let pieces = [block_row.bytes(0), digits, event.row()?.bytes(0)];
        let listed = if index < block_row.listed_events { event } else { event.canonical() };
        (block.is_shown() && pattern::matches::<EXACT>(pattern, pieces, name)).then_some(listed)
    }
}

fn public(named: Named) -> Option<Counter> {
    match named {
        Named::Counter(AnyCounter::Public(counter)) => Some(counter),
        _ => None,
    }
}

/// Every way to cut a name into what is before an instance's number, the number, and the rest.
/// A block's name may end in digits, so the number may begin anywhere in a run of them.
#[inline]
fn numbers_in(name: &[u8]) -> impl Iterator<Item = [&[u8]; 3]> {
    let mut from = 0;
    core::iter::from_fn(move || {
        loop {
            let start = from + name.get(from..)?.iter().position(u8::is_ascii_digit)?;
            from = start + 1;
            let (before, rest) = name.split_at_checked(start)?;
            let length =
                rest.iter().take(MAX_DIGITS + 1).take_while(|b| b.is_ascii_digit()).count();
            let (digits, after) = rest.split_at_checked(length)?;
            if length <= MAX_DIGITS && !matches!(digits, [b'0', _, ..]) {
                return Some([before, digits, after]);
            }
        }
    })
}
