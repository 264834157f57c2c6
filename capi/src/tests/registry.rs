//! Handles: closed ones, made-up ones, many at once, and on many threads.

use std::mem::ManuallyDrop;
use std::sync::Barrier;

use super::harness::*;
use crate::calls::open::GpaCounterLibCloseCounterContext;
use crate::registry::{ContextRef, Handle};
use crate::status::{Result, Status};

fn open_with_frequency(frequency: u32) -> Opened {
    open(NAVI31, VULKAN, DISCRETE_SAMPLES, 0, &[(TIMESTAMP_FREQUENCY, frequency)]).unwrap()
}

/// Converts ticks to nanoseconds, which shows the frequency that the context was opened with.
fn nanoseconds(context: &Opened, ticks: u32) -> Result<f64> {
    context.compute(context.find("GPUTime")?, &[ticks.into()])
}

#[test]
fn a_closed_handle_never_opens_again() {
    let closed = open_with_frequency(1000);
    assert_eq!(GpaCounterLibCloseCounterContext(closed.0), Status::Ok);
    for _ in 0..1000 {
        let next = open_with_frequency(1000);
        assert_ne!(next.0, closed.0);
        assert_eq!(closed.count(), Err(Status::ContextNotOpen));
        assert_eq!(GpaCounterLibCloseCounterContext(closed.0), Status::ContextNotOpen);
        assert_eq!(nanoseconds(&next, 1000), Ok(1e9));
    }
}

#[test]
fn made_up_handles_are_not_open() {
    let real = open_with_frequency(1000);
    let top_bit = 1 << (usize::BITS - 1);
    for made_up in [1, 0xffff, usize::MAX, real.0.0 ^ top_bit, (&raw const real).addr()] {
        let context = ManuallyDrop::new(Opened(Handle(made_up)));
        assert_eq!(context.count(), Err(Status::ContextNotOpen));
        assert_eq!(GpaCounterLibCloseCounterContext(context.0), Status::ContextNotOpen);
    }
}

/// Uses contexts that another thread is closing. Each call must give its own value, or be refused.
fn use_while_closing(contexts: &[(Opened, u32)], start: &Barrier) {
    start.wait();
    for (context, frequency) in contexts.iter().cycle().take(6000) {
        let second = nanoseconds(context, *frequency);
        assert!(matches!(second, Ok(1e9) | Err(Status::ContextNotOpen)), "{second:?}");
    }
}

#[test]
fn contexts_are_independent_and_close_may_race_with_use() {
    let contexts: Vec<_> =
        (1..=300).map(|frequency| (open_with_frequency(frequency), frequency)).collect();
    let (last, _) = &contexts[299];
    assert!(matches!(last.0.context(), Ok(ContextRef::Counted(_))), "both kinds are tested");
    for (context, frequency) in &contexts {
        assert_eq!(nanoseconds(context, *frequency), Ok(1e9));
    }

    let start = Barrier::new(4);
    let user = || use_while_closing(&contexts, &start);
    std::thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(user);
        }
        start.wait();
        for (context, _) in contexts.iter().rev() {
            assert_eq!(GpaCounterLibCloseCounterContext(context.0), Status::Ok);
            // This takes the slot over, with a frequency that would give another value.
            assert_eq!(nanoseconds(&open_with_frequency(5000), 5000), Ok(1e9));
        }
    });
}

#[test]
fn a_panic_becomes_a_status() {
    assert_eq!(crate::status::answer(|| panic!("a fault of ours")), Status::Exception);
}
