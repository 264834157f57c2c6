//! Handles: closed, made up, many, and on many threads.

use std::mem::ManuallyDrop;
use std::sync::Barrier;

use super::harness::*;
use crate::calls::open::GpaCounterLibCloseCounterContext;
use crate::registry::{Handle, Held};
use crate::status::Status;

/// A context whose `GPUTime` is its reading times 1e9 over `frequency`.
fn timed(frequency: u32) -> Opened {
    open(NAVI31, VULKAN, 0, 0, &[(7, frequency)]).unwrap()
}

fn one_second(context: &Opened, frequency: u32) -> Result<f64, Status> {
    context.compute(context.find("GPUTime")?, &[frequency.into()])
}

#[test]
fn a_closed_handle_never_opens_again() {
    let closed = timed(1000);
    assert_eq!(GpaCounterLibCloseCounterContext(closed.0), Status::Ok);
    for _ in 0..1000 {
        let next = timed(1000);
        assert_ne!(next.0, closed.0);
        assert_eq!(closed.count(), Err(Status::ContextNotOpen));
        assert_eq!(GpaCounterLibCloseCounterContext(closed.0), Status::ContextNotOpen);
        assert_eq!(next.count(), Ok(118));
    }
}

#[test]
fn made_up_handles_are_not_open() {
    let real = timed(1000);
    let top_bit = 1 << (usize::BITS - 1);
    for made_up in [1, 0xffff, usize::MAX, real.0.0 ^ top_bit, (&raw const real).addr()] {
        let context = ManuallyDrop::new(Opened(Handle(made_up)));
        assert_eq!(context.count(), Err(Status::ContextNotOpen));
        assert_eq!(GpaCounterLibCloseCounterContext(context.0), Status::ContextNotOpen);
    }
}

#[test]
fn contexts_are_independent_and_close_may_race_with_use() {
    let contexts: Vec<_> = (1..=300).map(|frequency| (timed(frequency), frequency)).collect();
    assert!(matches!(contexts[299].0.0.context(), Ok(Held::Counted(_))), "both kinds are tested");
    for (context, frequency) in &contexts {
        assert_eq!(one_second(context, *frequency), Ok(1e9));
    }
    let start = Barrier::new(4);
    std::thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| {
                start.wait();
                for (context, frequency) in contexts.iter().cycle().take(6000) {
                    let second = one_second(context, *frequency);
                    assert!(matches!(second, Ok(1e9) | Err(Status::ContextNotOpen)), "{second:?}");
                }
            });
        }
        start.wait();
        for (context, _) in contexts.iter().rev() {
            assert_eq!(GpaCounterLibCloseCounterContext(context.0), Status::Ok);
            // This takes the slot over, with a frequency that would give another value.
            assert_eq!(one_second(&timed(5000), 5000), Ok(1e9));
        }
    });
}

#[test]
fn a_panic_becomes_a_status() {
    assert_eq!(crate::status::answer(|| panic!("a fault of ours")), Status::Exception);
}
