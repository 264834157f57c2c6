//! One sample's values, and the attributes that they depend on.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::collections::HashMap;

use super::harness::*;
use crate::abi::{ENABLE_HARDWARE_COUNTERS, HwCounter};
use crate::status::{Result, Status};

#[test]
fn every_public_counter_has_the_runtime_s_value() {
    let read_input = |input: HwCounter| reading(input, input.stage.into());
    for (context, counters) in every_table() {
        let Ok(hardware) = counters.hardware() else { continue };
        let mut readings = HashMap::<_, Vec<u64>>::new();
        for (index, counter) in context.hardware().zip(hardware) {
            readings.entry(counter.event()).or_default().push(read_input(context.numbers(index)));
        }
        let read_event = |event| readings.get(&event).map(Vec::as_slice);
        for index in context.public() {
            let counter = counters.find_public(context.name(index)).unwrap();
            let expected = counters.evaluate(counter, &read_event).map_err(Status::from);
            // The first sample is interpreted, and the second runs the compiled formula.
            assert_eq!(context.value(index, read_input), expected, "{counter}");
            assert_eq!(context.value(index, read_input), expected, "{counter}");
        }
    }
}

fn gpu_time(attributes: &[(u32, u32)]) -> Result<f64> {
    open(NAVI31, VULKAN, DISCRETE_SAMPLES, 0, attributes)?.value_of("GPUTime", |_| 250)
}

#[test]
fn a_time_is_nan_until_an_attribute_gives_the_frequency() {
    assert_eq!(gpu_time(&[]).map(f64::is_nan), Ok(true));
    assert_eq!(gpu_time(&[(TIMESTAMP_FREQUENCY, 0)]).map(f64::is_nan), Ok(true));
    assert_eq!(gpu_time(&[AT_100_MHZ]), Ok(2500.0));
}

/// Evaluates the occupancy of a Navi 31 that has 16 waves on each of its 48 instances.
fn occupancy(revision: u32, attributes: &[(u32, u32)]) -> Result<f64> {
    let context = open([NAVI31[0], revision], DX12, STREAMED_SAMPLES, 0, attributes)?;
    context.value_of("WaveOccupancyPct", |_| 16)
}

#[test]
fn attributes_supply_and_override_the_topology() {
    const IGNORED: u32 = 4;
    const UNKNOWN: u32 = 12;
    // The listed revision has 192 SIMDs of 16 slots.
    let listed = NAVI31[1];
    assert_eq!(occupancy(listed, &[]), Ok(25.0));
    for unlisted in [0x77, 0x1c8, u32::MAX] {
        assert_eq!(occupancy(unlisted, &[]), Err(Status::InvalidCounterEquation));
        assert_eq!(occupancy(unlisted, &[(COMPUTE_UNITS, 48)]), Ok(50.0));
    }
    assert_eq!(occupancy(listed, &[(COMPUTE_UNITS, 48)]), Ok(25.0), "it keeps its SIMD count");
    assert_eq!(occupancy(listed, &[(SIMDS, 96), (WAVES_PER_SIMD, 8), (IGNORED, 1)]), Ok(100.0));
    assert_eq!(occupancy(listed, &[(UNKNOWN, 1)]), Err(Status::InvalidParameter));
    assert_eq!(occupancy(listed, &[(SIMDS, u32::MAX)]), Err(Status::InvalidParameter));
}

thread_local!(static ALLOCATIONS: Cell<usize> = const { Cell::new(0) });

struct CountingAllocator;

// SAFETY: it hands every request to the system's allocator.
unsafe impl GlobalAlloc for CountingAllocator {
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
static ALLOCATOR: CountingAllocator = CountingAllocator;

#[test]
fn lookup_and_evaluation_allocate_nothing_after_a_first_use() {
    let context =
        open(NAVI31, VULKAN, DISCRETE_SAMPLES, ENABLE_HARDWARE_COUNTERS, &[AT_100_MHZ]).unwrap();
    let mut samples = Vec::new();
    for index in context.public() {
        samples.push((index, vec![7; context.inputs(index).unwrap().len()]));
    }
    let use_all = || {
        for name in [c"GPUBusy", c"gpubusy", c"TA95_PERF_SEL_TA_BUSY"] {
            assert!(context.find_c_string(name).is_ok());
        }
        for (index, values) in &samples {
            assert!(context.compute(*index, values).is_ok());
        }
    };
    use_all();
    let after_first_use = ALLOCATIONS.get();
    assert!(after_first_use > 0);
    use_all();
    assert_eq!(ALLOCATIONS.get(), after_first_use);
}
