//! Finding a counter by name, generated constant or UUID.

use core::ops::ControlFlow;

use crate::tables::pattern::{self, Case};
use crate::tables::tag;
use crate::{AnyCounter, Block, Counter, CounterName, Counters, Event, Uuid};

/// More digits than these make no instance's number.
const MAX_DIGITS: usize = 4;

/// What a search is for. An event that is named without an instance counts as on instance 0.
#[derive(Clone, Copy, PartialEq)]
enum Wanted {
    AnyCounter,
    Public,
    Event,
}

/// Takes each counter whose name matches, and says whether the search goes on.
type Visitor<'a> = dyn FnMut(AnyCounter) -> ControlFlow<AnyCounter> + 'a;

impl Counters {
    /// Finds the public or hardware counter of that name: the exact name first, then the only one
    /// that differs in letter case. Former names and aliases count.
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
        self.best_match(name, Wanted::AnyCounter)
    }

    /// Finds a counter as [`find`](Self::find) does, among the public counters only.
    pub fn find_public(&self, name: &str) -> Option<Counter> {
        match self.best_match(name.as_bytes(), Wanted::Public)? {
            AnyCounter::Public(counter) => Some(counter),
            AnyCounter::Hardware(_) => None,
        }
    }

    /// Finds an event by its [full name](Event::full_name), as [`find`](Self::find) does. It also takes
    /// `BLOCK.EVENT`, which is how formulas and errors name an event.
    pub fn find_event(&self, name: &str) -> Option<Event> {
        match self.best_match(name.as_bytes(), Wanted::Event) {
            Some(AnyCounter::Hardware(counter)) => Some(counter.event),
            _ => self.find_dotted_event(name.as_bytes()),
        }
    }

    /// Finds `BLOCK.EVENT`: the exact name first, then the only one that differs in letter case.
    #[cold]
    fn find_dotted_event(&self, name: &[u8]) -> Option<Event> {
        let dot = name.iter().position(|&byte| byte == b'.')?;
        let (block_name, event_name) = (name.get(..dot)?, name.get(dot + 1..)?);
        let matches = |case| {
            let has_name =
                move |block: &Block| pattern::same(case, block_name, block.name().as_bytes());
            let blocks = self.blocks().filter(has_name);
            blocks.flat_map(move |block| events_named(case, block, event_name))
        };
        matches(Case::Exact).next().or_else(|| {
            let mut alike = matches(Case::Any);
            let first = alike.next()?;
            alike.all(|other| other == first).then_some(first)
        })
    }

    /// Returns the public counter that a generated constant names, where these counters have it.
    pub fn get(&self, name: CounterName) -> Option<Counter> {
        self.public_matches(Case::Exact, name.as_str().as_bytes()).next()
    }

    /// Finds the public counter with that UUID.
    pub fn find_uuid(&self, uuid: Uuid) -> Option<Counter> {
        self.public().find(|counter| counter.uuid() == uuid)
    }

    #[inline]
    fn best_match(&self, name: &[u8], wanted: Wanted) -> Option<AnyCounter> {
        let exact = self.visit_matches(Case::Exact, name, wanted, &mut ControlFlow::Break);
        exact.break_value().or_else(|| self.only_match_in_any_case(name, wanted))
    }

    #[cold]
    fn only_match_in_any_case(&self, name: &[u8], wanted: Wanted) -> Option<AnyCounter> {
        let mut first = None;
        let mut stop_at_rival = |found: AnyCounter| match *first.get_or_insert(found) == found {
            true => ControlFlow::Continue(()),
            false => ControlFlow::Break(found),
        };
        let search = self.visit_matches(Case::Any, name, wanted, &mut stop_at_rival);
        first.filter(|_| search.is_continue())
    }

    /// Shows the visitor everything of that name. Public counters come first, since an overlay's
    /// counter wins over a shipped hardware counter of the same name.
    fn visit_matches(
        &self,
        case: Case,
        name: &[u8],
        wanted: Wanted,
        visit: &mut Visitor<'_>,
    ) -> ControlFlow<AnyCounter> {
        if wanted != Wanted::Event {
            self.public_matches(case, name).try_for_each(|counter| visit(counter.into()))?;
        }
        if wanted == Wanted::Public {
            return ControlFlow::Continue(());
        }
        // Most patterns begin with the block, and then the name's start rules out most blocks.
        let tables = self.generation.tables;
        let patterns = [tables.single_pattern, tables.multiple_pattern];
        let begins_with_block = patterns.iter().all(|text| text.first() == Some(&pattern::BLOCK));
        for (index, row) in tables.blocks.iter().enumerate() {
            let (block, block_name) = (self.block_at(index as u8), row.name_bytes());
            let may_match = !begins_with_block || starts_with(case, name, block_name);
            if may_match && block.is_shown() {
                self.visit_block(case, block, block_name, name, wanted, visit)?;
            }
        }
        ControlFlow::Continue(())
    }

    /// Shows the visitor the hardware counters of one block that have this name.
    fn visit_block(
        &self,
        case: Case,
        block: Block,
        block_name: &[u8],
        name: &[u8],
        wanted: Wanted,
        visit: &mut Visitor<'_>,
    ) -> ControlFlow<AnyCounter> {
        let mut visit_events = |pattern: &[u8], digits: &[u8]| {
            let Some(event_name) = pattern::event_in(case, pattern, block_name, digits, name)
            else {
                return ControlFlow::Continue(());
            };
            let instance =
                digits.iter().fold(0, |number, digit| number * 10 + u32::from(digit % 16));
            for event in events_named(case, block, event_name) {
                if let Some(counter) = self.hardware_counter(event, instance) {
                    visit(counter.into())?;
                }
            }
            ControlFlow::Continue(())
        };
        if wanted == Wanted::Event || block.is_single() {
            return visit_events(block.tables.single_pattern, &[]);
        }
        numbers_in(name).try_for_each(|digits| visit_events(block.tables.multiple_pattern, digits))
    }

    /// Lists the public counters that have this name, and then those that had it.
    #[inline]
    fn public_matches(&self, case: Case, name: &[u8]) -> impl Iterator<Item = Counter> {
        let rows = self.generation.tables.former_names.iter();
        let former_names = rows.filter(move |row| pattern::same(case, name, row.name_bytes()));
        let renamed = former_names
            .filter_map(|row| self.named_today(Case::Exact, row.detail().as_bytes()).next());
        self.named_today(case, name).chain(renamed)
    }

    #[inline]
    fn named_today(&self, case: Case, name: &[u8]) -> impl Iterator<Item = Counter> {
        let (tables, offer) = (self.generation.tables, self.offer());
        let candidates = tables.counters.tagged(0..tables.counters.count(), tag::of(name));
        candidates.filter_map(move |index| {
            let row = tables.counters.get(index)?;
            offer.counter(index, row).filter(|_| pattern::same(case, name, row.name_bytes()))
        })
    }
}

/// Tells whether a name starts with `prefix`. The first letter, compared alone, mostly decides.
#[inline]
fn starts_with(case: Case, name: &[u8], prefix: &[u8]) -> bool {
    let initial = |text: &[u8]| text.first().map(|letter| letter | 0x20);
    initial(name) == initial(prefix)
        && name.get(..prefix.len()).is_some_and(|start| pattern::same(case, start, prefix))
}

/// Lists the block's events that have this name, or have it as an alias.
#[inline]
fn events_named(case: Case, block: Block, name: &[u8]) -> impl Iterator<Item = Event> {
    let has_name = move |event: &Event| {
        event.row().is_some_and(|row| pattern::same(case, name, row.name_bytes()))
    };
    let named = block.events_tagged(tag::of(name)).filter(has_name);
    named.map(|event| if event.is_alias() { event.canonical() } else { event })
}

/// Lists the runs of digits in a name that could be an instance's number. A block's name may end
/// in digits, so the number may begin anywhere in a run.
#[inline]
fn numbers_in(name: &[u8]) -> impl Iterator<Item = &[u8]> {
    let mut unread = name;
    core::iter::from_fn(move || {
        loop {
            let from_digit = unread.get(unread.iter().position(u8::is_ascii_digit)?..)?;
            unread = from_digit.get(1..)?;
            let length = from_digit
                .iter()
                .take_while(|byte| byte.is_ascii_digit())
                .take(MAX_DIGITS + 1)
                .count();
            let digits = from_digit.get(..length)?;
            let has_leading_zero = matches!(digits, [b'0', _, ..]);
            if length <= MAX_DIGITS && !has_leading_zero {
                return Some(digits);
            }
        }
    })
}
