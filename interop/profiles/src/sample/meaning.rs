//! What the name of a column means on a device.

use gpu_counters::{AnyCounter, Counter, Counters, Event, Reduction};

use crate::rocm;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// One instance of a canonical event.
    Instance(Event, u32),
    /// An instance that the chip lacks. Its cells are never read.
    Absent,
    /// An instance past the last one that the event's block can have.
    PastLastInstance(Event),
    /// A reduction over all instances of a canonical event, which the tool has already made.
    Reduced(Event, Reduction, Spelling),
    /// A reading of rocprof v1 or v2 whose instances are [folded](super::folded).
    Folded(Event, Fold),
    /// A result that the profiler computed, with the public counter of that name if there is one.
    Given(Option<Counter>),
    /// The sample's length. No name has this meaning, since the length comes from labels.
    Duration,
}

/// What a column has of an event's folded instances.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fold {
    Instance(u32),
    Reduced(Reduction),
}

/// How a column names a reduction. If two columns hold the same one, the earlier spelling wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Spelling {
    /// `TCC_HIT_sum`
    Suffix,
    /// `TCC_HIT`
    Bare,
    /// `Wavefronts`, a public counter whose whole formula is the reduction.
    Counter,
}

impl Meaning {
    /// The column to add to a layout where the input gives the samples' lengths.
    pub const DURATION_COLUMN: (&str, Self) = ("duration_ns", Self::Duration);

    /// Returns `None` if the device knows no such name. A space may stand for `_`.
    pub fn of(name: &str, counters: &Counters) -> Option<Self> {
        match Self::of_exact(name, counters) {
            None if name.contains(' ') => Self::of_exact(&name.replace(' ', "_"), counters),
            meaning => meaning,
        }
    }

    /// Returns the meaning of a column that is known to be a counter. If the device does not know
    /// the name, the column is a result of the profiler's own.
    pub fn of_counter(name: &str, counters: &Counters) -> Self {
        Self::of(name, counters).unwrap_or(Self::Given(None))
    }

    fn of_exact(name: &str, counters: &Counters) -> Option<Self> {
        // Only ROCm's profilers write results of their own, and sums under an event's bare name.
        let is_rocm = counters.api() == rocm::API;
        match counters.find(name) {
            Some(AnyCounter::Hardware(counter)) => {
                return Some(of_instance(counter.event(), counter.instance(), counters));
            }
            Some(AnyCounter::Public(counter)) if is_rocm => {
                return Some(of_public(counter, name, counters));
            }
            _ => {}
        }
        if is_rocm && let Some(event) = counters.find_event(name) {
            return Some(Self::Reduced(event.canonical(), Reduction::Sum, Spelling::Bare));
        }
        if let Some((reduction, event)) = split_suffix(name, counters) {
            return Some(Self::Reduced(event, reduction, Spelling::Suffix));
        }
        of_numbered(name, counters)
    }
}

fn of_instance(event: Event, instance: u32, counters: &Counters) -> Meaning {
    if counters.hardware_counter(event, instance).is_none() {
        return Meaning::PastLastInstance(event);
    }
    match counters.instances(event.block()) {
        Ok(present) if !present.contains(instance) => Meaning::Absent,
        _ => Meaning::Instance(event.canonical(), instance),
    }
}

/// A public counter that is only one reduction can serve other formulas as that reduction.
fn of_public(counter: Counter, name: &str, counters: &Counters) -> Meaning {
    match counter.as_reduction() {
        Some((reduction, event)) if split_suffix(name, counters) == Some((reduction, event)) => {
            Meaning::Reduced(event, reduction, Spelling::Suffix)
        }
        Some((reduction @ (Reduction::Sum | Reduction::Max | Reduction::Min), event)) => {
            Meaning::Reduced(event, reduction, Spelling::Counter)
        }
        _ => Meaning::Given(Some(counter)),
    }
}

/// Reads `X_sum`, `X_max` or `X_min`, where X is any name of an event.
fn split_suffix(name: &str, counters: &Counters) -> Option<(Reduction, Event)> {
    let (event, suffix) = name.rsplit_once('_')?;
    let mut reductions = [Reduction::Sum, Reduction::Max, Reduction::Min].into_iter();
    let reduction = reductions.find(|reduction| reduction.name().eq_ignore_ascii_case(suffix))?;
    Some((reduction, counters.find_event(event)?.canonical()))
}

/// Reads `EVENT[3]` or `BLOCK3_EVENT` in the forms that the runtime's lookup refuses: the number is
/// out of range, is padded, or belongs to a block of one instance.
fn of_numbered(name: &str, counters: &Counters) -> Option<Meaning> {
    if let Some((event, digits)) = name.strip_suffix(']').and_then(|name| name.split_once('[')) {
        return of_event_and_digits(event.trim_end(), digits.trim(), counters);
    }
    counters.blocks().find_map(|block| of_numbered_block(name, block.name(), counters))
}

fn of_numbered_block(name: &str, block: &str, counters: &Counters) -> Option<Meaning> {
    let (start, after_block) = name.split_at_checked(block.len())?;
    if !start.eq_ignore_ascii_case(block) {
        return None;
    }
    let digit_count = after_block.bytes().take_while(u8::is_ascii_digit).count();
    let (digits, event) = after_block.split_at(digit_count);
    of_event_and_digits(&format!("{start}{event}"), digits, counters)
}

fn of_event_and_digits(event: &str, digits: &str, counters: &Counters) -> Option<Meaning> {
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    Some(of_instance(counters.find_event(event)?, digits.parse().unwrap_or(u32::MAX), counters))
}
