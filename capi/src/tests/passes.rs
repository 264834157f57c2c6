//! Plans, through the three forms of the call.

use std::collections::BTreeSet;
use std::ptr::null_mut;

use super::harness::*;
use crate::abi::{ENABLE_HARDWARE_COUNTERS, HwCounter, PassCounter};
use crate::calls::passes::*;
use crate::status::{Result, Status};

fn counters_by_pass(
    context: &Opened,
    indices: &[u32],
    pass_count: u32,
    sizes: *mut u32,
    passes: *mut PassCounter,
) -> Result<u32> {
    let count = indices.len() as u32;
    let indices = input(indices.as_ptr());
    fetch(pass_count, |out| {
        GpaCounterLibGetCountersByPass(
            context.0,
            count,
            indices,
            out,
            output(sizes),
            output(passes),
        )
    })
}

fn pass_count(context: &Opened, indices: &[u32]) -> Result<u32> {
    let count = indices.len() as u32;
    fetch(0, |out| GpaCounterLibGetPassCount(context.0, input(indices.as_ptr()), count, out))
}

/// Returns the indices that each pass reads, by the three calls that a profiler makes.
fn passes(context: &Opened, indices: &[u32]) -> Vec<Vec<u32>> {
    let count = counters_by_pass(context, indices, 0, null_mut(), null_mut()).unwrap();
    let mut sizes = vec![0; count as usize];
    counters_by_pass(context, indices, count, sizes.as_mut_ptr(), null_mut()).unwrap();
    let mut lists: Vec<_> = sizes.iter().map(|&size| vec![u32::MAX; size as usize]).collect();
    let mut arrays = Vec::new();
    for (pass, list) in (0..).zip(&mut lists) {
        let count = list.len() as u32;
        arrays.push(PassCounter { pass, count, indices: output(list.as_mut_ptr()) });
    }
    counters_by_pass(context, indices, count, sizes.as_mut_ptr(), arrays.as_mut_ptr()).unwrap();
    lists
}

fn all_inputs(context: &Opened, indices: &[u32]) -> BTreeSet<HwCounter> {
    indices.iter().flat_map(|&index| context.inputs(index).unwrap()).copied().collect()
}

#[test]
fn passes_hold_exactly_the_inputs_of_the_selection() {
    for (context, counters) in every_table() {
        let mut selection: Vec<_> = context.public().step_by(3).collect();
        // The device may lack a constant that the count of a block follows.
        selection.retain(|&index| context.inputs(index) != Err(Status::InvalidCounterEquation));
        let passes = passes(&context, &selection);
        assert_eq!(pass_count(&context, &selection), Ok(passes.len() as u32));
        let planned = all_inputs(&context, &passes.concat());
        assert!(planned == all_inputs(&context, &selection), "{counters:?}");
    }
}

#[test]
fn a_pass_stays_within_the_cap() {
    let context = open_navi31(0);
    // Each reads one event on 96 instances, of blocks that could share a pass.
    let selection =
        ["TexUnitBusyCycles", "L0CacheRequestCount"].map(|name| context.find(name).unwrap());
    let sizes: Vec<_> = passes(&context, &selection).iter().map(Vec::len).collect();
    assert_eq!(sizes, [96, 96]);
}

#[test]
fn hidden_hardware_counters_have_the_indices_that_they_would_have() {
    let hidden = open_navi31(0);
    let shown = open_navi31(ENABLE_HARDWARE_COUNTERS);
    assert_eq!(passes(&hidden, &[0, 9, 40]), passes(&shown, &[0, 9, 40]));
    let busy = shown.find("TA7_PERF_SEL_TA_BUSY").unwrap();
    assert_eq!(passes(&shown, &[busy]), [[busy]]);
    assert_eq!(pass_count(&hidden, &[busy]), Err(Status::CounterNotFound));
}

#[test]
fn a_wrong_selection_gets_a_status() {
    let context = open_navi31(0);
    assert_eq!(pass_count(&context, &[]), Err(Status::InvalidParameter));
    assert_eq!(pass_count(&context, &[4, 4, 5]), Err(Status::AlreadyEnabled));
    let too_many = Vec::from_iter(0..context.count().unwrap() + 100);
    assert_eq!(pass_count(&context, &too_many), Err(Status::CounterNotFound));
}

#[test]
fn a_wrong_pass_gets_a_status_and_nothing_is_written() {
    const UNWRITTEN: u32 = u32::MAX;
    let context = open_navi31(0);
    let two_passes = ["GPUTime", "GPUBusy"].map(|name| context.find(name).unwrap());

    let mut sizes = [UNWRITTEN; 3];
    let three_sizes = counters_by_pass(&context, &two_passes, 3, sizes.as_mut_ptr(), null_mut());
    assert_eq!((three_sizes, sizes), (Err(Status::IndexOutOfRange), [UNWRITTEN; 3]));

    let mut list = [UNWRITTEN; 2];
    let indices = output(list.as_mut_ptr());
    let fill = |passes: [u32; 2], room| {
        let [first, second] = passes;
        let array = PassCounter { pass: first, count: 1, indices };
        let mut arrays = [array, PassCounter { pass: second, ..array }];
        counters_by_pass(&context, &two_passes, room, null_mut(), arrays.as_mut_ptr())
    };
    assert_eq!(fill([0, 2], 2), Err(Status::IndexOutOfRange));
    assert_eq!(fill([0, 1], 1), Err(Status::InvalidParameter));
    assert_eq!(list, [UNWRITTEN; 2]);

    assert_eq!(fill([0, 1], 0), Ok(2));
    assert!(list[0] != UNWRITTEN && list[1] == UNWRITTEN, "there is room for one: {list:?}");
}

#[test]
fn timestamps_cannot_be_streamed() {
    let context = open(NAVI31, DX12, STREAMED_SAMPLES, ENABLE_HARDWARE_COUNTERS, &[]).unwrap();
    let timestamp = context.find("GPUTime_TOP_TO_BOTTOM_END").unwrap();
    assert_eq!(pass_count(&context, &[timestamp]), Err(Status::InvalidCounterGroupData));
}

fn indices_with_prefix(context: &Opened, prefix: &str) -> Vec<u32> {
    context.hardware().filter(|&index| context.name(index).starts_with(prefix)).collect()
}

#[test]
fn instances_of_a_block_may_count_different_events() {
    for (sample_type, slots) in [(DISCRETE_SAMPLES, 2), (STREAMED_SAMPLES, 4)] {
        let context = open(NAVI31, VULKAN, sample_type, ENABLE_HARDWARE_COUNTERS, &[]).unwrap();
        let first = indices_with_prefix(&context, "TA0_");
        let second = indices_with_prefix(&context, "TA1_");
        let different_events = [&first[..slots], &second[slots..2 * slots]].concat();
        assert_eq!(pass_count(&context, &different_events), Ok(1));
        assert_eq!(pass_count(&context, &first[..2 * slots]), Ok(2));
    }
}

/// GPUPerfAPI 4.3 happens to fit these 1,340 hardware counters into seven passes of 192.
#[test]
fn a_selection_that_fills_its_passes_to_the_brim_takes_no_more() {
    let names = "CSWavefrontsLaunched DepthStencilTestBusy GPUBusyCycles HiZQuadsAcceptedCount \
        InstCacheMissCount L2CacheMiss LocalVidMemBytes NoTexTriFilteringCount \
        PAStalledOnRasterizer PostZSamplesFailingS PostZSamplesFailingZ PostZSamplesPassing \
        PreTessellationBusyCycles PreZQuadsCulled PrimitiveAssemblyBusyCycles ScalarCacheHitCount \
        ScalarCacheMissCount TessellatorBusy TexAveAnisotropy TexVolFilteringCount \
        TexVolFilteringPct WriteUnitStalledCycles ZUnitStalledCycles";
    let context = open([0x7550, 0xc3], OPENGL, DISCRETE_SAMPLES, 0, &[]).unwrap();
    let selection: Vec<_> = names.split(' ').map(|name| context.find(name).unwrap()).collect();
    assert_eq!(pass_count(&context, &selection), Ok(7));
}
