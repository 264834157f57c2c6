//! What the name of a column means on a device.

use gpu_counters::{AnyCounter, Counter, Counters, Event, Reduction, Rollup};

use super::Options;
use super::number::Range;
/// The API whose profilers write sums under an event's bare name, and results of their own.
pub use crate::rocprofiler::API as ROCM;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// One instance of a canonical event.
    Instance(Event, u32),
    /// An instance that the chip lacks. Its cells are never looked at.
    Absent,
    /// An instance past the last that the block can have.
    Beyond(Event, u32),
    /// All instances of a canonical event, already reduced.
    Reduced(Event, Reduction, Spelling),
    /// A result of the profiler's own, and the public counter of that name if there is one.
    Given(Option<Counter>),
}

/// Where two columns give one reduction, the earlier spelling here wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Spelling {
    /// `TCC_HIT_sum`
    Suffix,
    /// `TCC_HIT`
    Bare,
    /// `Wavefronts`, a public counter that is nothing but the reduction.
    Counter,
}

impl Meaning {
    /// `None` where the device knows no such name. A space may stand for `_`.
    pub fn of(name: &str, counters: &Counters) -> Option<Self> {
        Self::spelt(name, counters).or_else(|| {
            name.contains(' ').then(|| Self::spelt(&name.replace(' ', "_"), counters))?
        })
    }

    fn spelt(name: &str, counters: &Counters) -> Option<Self> {
        let is_rocm = counters.api() == ROCM;
        match counters.find(name) {
            Some(AnyCounter::Hardware(counter)) => {
                Some(instance(counter.event(), counter.instance(), counters))
            }
            Some(AnyCounter::Public(counter)) if is_rocm => Some(public(counter, name, counters)),
            _ => match counters.find_event(name).filter(|_| is_rocm) {
                Some(event) => {
                    Some(Self::Reduced(event.canonical(), Reduction::Sum, Spelling::Bare))
                }
                None => suffixed(name, counters).or_else(|| numbered(name, counters)),
            },
        }
    }

    /// The numbers that its cells can hold; `None` where they are not read.
    pub fn range(self, counters: &Counters, options: &Options) -> Option<Range> {
        match self {
            Self::Absent | Self::Beyond(..) => None,
            Self::Given(_) => Some(Range::Any),
            Self::Instance(event, _) | Self::Reduced(event, Reduction::Sum, _)
                if options.streaming && event.is_signed_delta() =>
            {
                Some(Range::Change(options.delta_bits))
            }
            Self::Instance(event, _) | Self::Reduced(event, ..) => {
                let may_be_mean = event.rollup() == Rollup::Mean || counters.api() == ROCM;
                Some(if may_be_mean { Range::Mean } else { Range::Count })
            }
        }
    }
}

fn instance(event: Event, instance: u32, counters: &Counters) -> Meaning {
    let is_absent = counters.instances(event.block()).is_ok_and(|there| !there.contains(instance));
    match counters.hardware_counter(event, instance) {
        None => Meaning::Beyond(event, instance),
        Some(_) if is_absent => Meaning::Absent,
        Some(_) => Meaning::Instance(event.canonical(), instance),
    }
}

fn public(counter: Counter, name: &str, counters: &Counters) -> Meaning {
    match (counter.as_reduction(), suffixed(name, counters)) {
        (Some((by, event)), Some(reduced @ Meaning::Reduced(named, named_by, _)))
            if (by, event) == (named_by, named) =>
        {
            reduced
        }
        (Some((by, event)), _) if by != Reduction::Avg => {
            Meaning::Reduced(event, by, Spelling::Counter)
        }
        _ => Meaning::Given(Some(counter)),
    }
}

/// `X_sum`, `X_max` or `X_min`, for any name of an event.
fn suffixed(name: &str, counters: &Counters) -> Option<Meaning> {
    let (event, suffix) = name.rsplit_once('_')?;
    let mut reductions = [Reduction::Sum, Reduction::Max, Reduction::Min].into_iter();
    let by = reductions.find(|by| by.name().eq_ignore_ascii_case(suffix))?;
    Some(Meaning::Reduced(counters.find_event(event)?.canonical(), by, Spelling::Suffix))
}

/// An instance that lookup does not take: out of range, padded, or on a block of one instance.
fn numbered(name: &str, counters: &Counters) -> Option<Meaning> {
    let found = |event: &str, digits: &str| {
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        let event = counters.find_event(event).filter(|_| is_number)?;
        Some(instance(event, digits.parse().unwrap_or(u32::MAX), counters))
    };
    if let Some((event, digits)) = name.strip_suffix(']').and_then(|name| name.split_once('[')) {
        return found(event.trim_end(), digits.trim());
    }
    counters.blocks().find_map(|block| {
        let (head, rest) = name.split_at_checked(block.name().len())?;
        let tail = rest.trim_start_matches(|c: char| c.is_ascii_digit());
        let digits = &rest[..rest.len() - tail.len()];
        let is_block = head.eq_ignore_ascii_case(block.name());
        is_block.then(|| found(&format!("{head}{tail}"), digits))?
    })
}
