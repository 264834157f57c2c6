//! One sample's values, and the attributes that they depend on.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::collections::HashMap;

use super::harness::*;
use crate::abi::ENABLE_HARDWARE_COUNTERS;
use crate::status::Status;

#[test]
fn every_public_counter_has_the_runtime_s_value() {
    for (context, counters) in every_table() {
        let mut readings = HashMap::<_, Vec<u64>>::new();
        for (index, counter) in (context.public().end..).zip(counters.hardware().unwrap()) {
            let numbers = context.inputs(index)[0];
            let value = reading(numbers, numbers.stage.into());
            readings.entry(counter.event()).or_default().push(value);
        }
        for index in context.public() {
            let counter = counters.find_public(context.name(index)).unwrap();
            let read = |event| readings.get(&event).map(Vec::as_slice);
            // Only a counter's first sample goes without its shortcut.
            let values = [0; 2].map(|_| context.value(index, |it| reading(it, it.stage.into())));
            assert_eq!(values, [Ok(counters.evaluate(counter, &read).unwrap()); 2], "{counter}");
        }
    }
}

#[test]
fn a_missing_constant_gives_no_number_until_an_attribute_gives_it() {
    let time = |attributes| open(NAVI31, VULKAN, 0, 0, attributes)?.value_of("GPUTime", |_| 250);
    assert_eq!(time(&[]).map(f64::is_nan), Ok(true));
    assert_eq!(time(&[(7, 0)]).map(f64::is_nan), Ok(true));
    assert_eq!(time(&[FREQUENCY]), Ok(2500.0));

    let occupancy = |revision, attributes| {
        open([0x744c, revision], DX12, 1, 0, attributes)?.value_of("WaveOccupancyPct", |_| 16)
    };
    // 48 instances of 16 waves, in 192 SIMDs of 16 slots.
    assert_eq!(occupancy(0xc8, &[]), Ok(25.0));
    for unlisted in [0x77, 0x1c8, u32::MAX] {
        assert_eq!(occupancy(unlisted, &[]), Err(Status::InvalidCounterEquation));
        assert_eq!(occupancy(unlisted, &[(3, 48)]), Ok(50.0));
    }
    assert_eq!(occupancy(0xc8, &[(3, 48)]), Ok(25.0), "a listed device keeps its SIMD count");
    assert_eq!(occupancy(0xc8, &[(2, 96), (11, 8), (4, 1)]), Ok(100.0));
    assert_eq!(occupancy(0xc8, &[(12, 1)]), Err(Status::InvalidParameter));
    assert_eq!(occupancy(0xc8, &[(2, u32::MAX)]), Err(Status::InvalidParameter));
}

thread_local!(static ALLOCATIONS: Cell<usize> = const { Cell::new(0) });

struct Counting;

// SAFETY: it hands every request to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller's promises are passed on.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: as above.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn lookup_and_evaluation_allocate_nothing_after_a_first_use() {
    let context = open(NAVI31, VULKAN, 0, ENABLE_HARDWARE_COUNTERS, &[FREQUENCY]).unwrap();
    let samples: Vec<_> = context.public().map(|it| vec![7; context.inputs(it).len()]).collect();
    let use_all = || {
        for name in [c"GPUBusy", c"gpubusy", c"TA95_PERF_SEL_TA_BUSY"] {
            assert!(context.find_c(name).is_ok());
        }
        assert!(
            context.public().zip(&samples).all(|(it, values)| context.compute(it, values).is_ok())
        );
    };
    use_all();
    let before = ALLOCATIONS.get();
    assert!(before > 0);
    use_all();
    assert_eq!(ALLOCATIONS.get(), before);
}
