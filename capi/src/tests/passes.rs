//! Plans, through the three forms of the call.

use std::collections::BTreeSet;
use std::ptr::null_mut;

use super::harness::*;
use crate::abi::{ENABLE_HARDWARE_COUNTERS, PassCounter};
use crate::calls::passes::*;
use crate::status::{Result, Status};

fn by_pass(
    context: &Opened,
    indices: &[u32],
    pass_count: u32,
    sizes: *mut u32,
    passes: *mut PassCounter,
) -> Result<u32> {
    let (count, indices) = (indices.len() as u32, input(indices.as_ptr()));
    let (sizes, passes) = (output(sizes), output(passes));
    fetch(pass_count, |out| {
        GpaCounterLibGetCountersByPass(context.0, count, indices, out, sizes, passes)
    })
}

fn pass_count(context: &Opened, indices: &[u32]) -> Result<u32> {
    let (count, indices) = (indices.len() as u32, input(indices.as_ptr()));
    fetch(0, |out| GpaCounterLibGetPassCount(context.0, indices, count, out))
}

fn passes(context: &Opened, indices: &[u32]) -> Vec<Vec<u32>> {
    let count = by_pass(context, indices, 0, null_mut(), null_mut()).unwrap();
    let mut sizes = vec![0; count as usize];
    by_pass(context, indices, count, sizes.as_mut_ptr(), null_mut()).unwrap();
    let mut lists: Vec<_> = sizes.iter().map(|&size| vec![u32::MAX; size as usize]).collect();
    let describe = |(pass, list): (u32, &mut Vec<u32>)| PassCounter {
        pass,
        count: list.len() as u32,
        indices: output(list.as_mut_ptr()),
    };
    let mut passes: Vec<_> = (0..).zip(&mut lists).map(describe).collect();
    by_pass(context, indices, count, sizes.as_mut_ptr(), passes.as_mut_ptr()).unwrap();
    lists
}

#[test]
fn passes_hold_exactly_the_inputs_of_the_selection() {
    for (context, counters) in every_table() {
        let selection: Vec<_> = context.public().step_by(3).collect();
        let passes = passes(&context, &selection);
        assert_eq!(pass_count(&context, &selection), Ok(passes.len() as u32));
        let inputs = |&index: &u32| context.inputs(index);
        let needed: BTreeSet<_> = selection.iter().flat_map(inputs).collect();
        let planned: BTreeSet<_> = passes.iter().flatten().flat_map(inputs).collect();
        assert!(needed == planned, "{counters:?}");
    }
}

#[test]
fn a_pass_stays_within_the_cap() {
    let context = open(NAVI31, VULKAN, 0, 0, &[]).unwrap();
    // Each reads one event on 96 instances, of blocks that could share a pass.
    let selection =
        ["TexUnitBusyCycles", "L0CacheRequestCount"].map(|it| context.find(it).unwrap());
    assert_eq!(passes(&context, &selection).iter().map(Vec::len).collect::<Vec<_>>(), [96, 96]);
}

#[test]
fn hidden_hardware_counters_have_the_indices_that_they_would_have() {
    let [hidden, shown] = [0, ENABLE_HARDWARE_COUNTERS].map(|it| open(NAVI21, VULKAN, 0, it, &[]));
    let (hidden, shown) = (hidden.unwrap(), shown.unwrap());
    assert_eq!(passes(&hidden, &[0, 9, 40]), passes(&shown, &[0, 9, 40]));
    let one = shown.find("TA7_PERF_SEL_TA_BUSY").unwrap();
    assert_eq!(passes(&shown, &[one]), [[one]]);
    assert_eq!(pass_count(&hidden, &[one]), Err(Status::CounterNotFound));
}

#[test]
fn wrong_selections_and_passes_get_a_status() {
    let context = open(NAVI31, VULKAN, 0, 0, &[]).unwrap();
    assert_eq!(pass_count(&context, &[]), Err(Status::InvalidParameter));
    assert_eq!(pass_count(&context, &[4, 4, 5]), Err(Status::AlreadyEnabled));
    assert_eq!(pass_count(&context, &Vec::from_iter(0..500)), Err(Status::CounterNotFound));

    let two = ["GPUTime", "GPUBusy"].map(|name| context.find(name).unwrap());
    let (mut sizes, mut list) = ([99; 3], [99; 2]);
    let too_many = by_pass(&context, &two, 3, sizes.as_mut_ptr(), null_mut());
    assert_eq!((too_many, sizes), (Err(Status::IndexOutOfRange), [99; 3]));
    let indices = output(list.as_mut_ptr());
    let mut wanted = [0, 2].map(|pass| PassCounter { pass, count: 1, indices });
    let mut fill = |room| by_pass(&context, &two, room, null_mut(), wanted.as_mut_ptr());
    assert_eq!((fill(2), fill(1)), (Err(Status::IndexOutOfRange), Err(Status::InvalidParameter)));
    assert_eq!(list, [99; 2]);

    wanted[1].pass = 1;
    assert_eq!(by_pass(&context, &two, 0, null_mut(), wanted.as_mut_ptr()), Ok(2));
    assert!(list[0] != 99 && list[1] == 99, "only as many as there is room for: {list:?}");
}

#[test]
fn timestamps_cannot_be_streamed() {
    let context = open(NAVI31, DX12, 1, ENABLE_HARDWARE_COUNTERS, &[]).unwrap();
    let timestamp = context.find("GPUTime_TOP_TO_BOTTOM_END").unwrap();
    assert_eq!(pass_count(&context, &[timestamp]), Err(Status::InvalidCounterGroupData));
}

#[test]
fn instances_of_a_block_may_count_different_events() {
    for (sample_type, slots) in [(0, 2), (1, 4)] {
        let context = open(NAVI31, VULKAN, sample_type, ENABLE_HARDWARE_COUNTERS, &[]).unwrap();
        let on = |instance| {
            let prefix = format!("TA{instance}_");
            let all = 0..context.count().unwrap();
            Vec::from_iter(all.filter(|&index| context.name(index).starts_with(&prefix)))
        };
        let (first, second) = (on(0), on(1));
        let apart = [&first[..slots], &second[slots..2 * slots]].concat();
        assert_eq!(pass_count(&context, &apart), Ok(1));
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
    let context = open([0x7550, 0xc3], OPENGL, 0, 0, &[]).unwrap();
    let selection: Vec<_> = names.split(' ').map(|name| context.find(name).unwrap()).collect();
    assert_eq!(pass_count(&context, &selection), Ok(7));
}
