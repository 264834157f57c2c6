//! Streams: both widths, absent instances, signed deltas and bad layouts.

use std::collections::BTreeMap;

use super::harness::*;
use crate::abi::{ENABLE_HARDWARE_COUNTERS, HwCounter, Stream, StreamColumn};
use crate::calls::stream::GpaCounterlibComputeDerivedSpmCounterResults;
use crate::status::{Result, Status};

struct Recorded<W> {
    timestamps: u32,
    columns: Vec<StreamColumn>,
    values: Vec<W>,
}

impl<W: Copy> Recorded<W> {
    /// A column for each input of the counters, unless `read` has none.
    fn new(context: &Opened, indices: &[u32], read: impl Fn(HwCounter) -> Option<Vec<W>>) -> Self {
        let inputs = indices.iter().flat_map(|&index| context.inputs(index));
        let distinct: BTreeMap<_, _> =
            inputs.map(|&it| ([it.instance, it.event_id, it.block], it)).collect();
        let mut stream = Self { timestamps: 0, columns: Vec::new(), values: Vec::new() };
        for ([instance, event_id, block], counter) in distinct {
            let Some(column) = read(counter) else { continue };
            let offset = stream.values.len() as u32;
            stream.columns.push(StreamColumn { block, instance, offset, event_id });
            stream.timestamps = column.len() as u32;
            stream.values.extend(column);
        }
        stream
    }

    fn compute(&self, context: &Opened, indices: &[u32]) -> Result<Vec<f64>> {
        let times = vec![0; self.timestamps as usize];
        let stream = Stream {
            timestamp_count: self.timestamps,
            column_count: self.columns.len() as u32,
            value_count: self.values.len() as u32,
            bytes_per_value: size_of::<W>() as u32,
            timestamps: input(times.as_ptr()),
            columns: input(self.columns.as_ptr()),
            values: input(self.values.as_ptr().cast()),
        };
        let mut results = vec![-1.0; indices.len() * times.len()];
        let status = GpaCounterlibComputeDerivedSpmCounterResults(
            context.0,
            input(&stream),
            indices.len() as u64,
            input(indices.as_ptr()),
            output(results.as_mut_ptr()),
        );
        assert!(status == Status::Ok || results.iter().all(|&it| it == -1.0), "nothing is written");
        if status == Status::Ok { Ok(results) } else { Err(status) }
    }
}

/// The runtime leaves absent instances out, where the stream call reads zeros.
#[test]
fn every_public_counter_streams_as_its_samples_evaluate_on_a_small_chip() {
    for (context, mut counters) in every_table() {
        for block in counters.blocks() {
            counters.set_instances(block, counters.instance_count(block).unwrap().min(3)).unwrap();
        }
        // Small enough that a signed delta is positive, and the first is its level.
        let read = |it: HwCounter| reading(it, 0) as u16 >> 1;
        let indices: Vec<_> = context.public().collect();
        let narrow =
            Recorded::new(&context, &indices, |it| (it.instance < 3).then(|| vec![read(it)]));
        let wide = Recorded::new(&context, &indices, |it| {
            (it.instance < 3).then(|| vec![u32::from(read(it))])
        });
        let listing = context.0.context().unwrap().listing;
        let expected = indices.iter().map(|&index| {
            let counter = counters.find_public(context.name(index)).unwrap();
            let each = counter.inputs().map(|input| {
                let on = (0..3).filter_map(|at| counters.hardware_counter(input.event(), at));
                (input.event(), on.map(|it| read(listing.numbers(it).unwrap()).into()).collect())
            });
            let each: BTreeMap<_, Vec<u64>> = each.collect();
            counters.evaluate(counter, &|event| each.get(&event).map(Vec::as_slice)).unwrap()
        });
        let expected = Ok(expected.collect());
        assert_eq!(narrow.compute(&context, &indices), expected, "{counters:?}");
        assert_eq!(wide.compute(&context, &indices), expected, "{counters:?}");
    }
}

#[test]
fn results_follow_the_indices_with_hardware_counters_among_them() {
    let context = open(NAVI31, VULKAN, 0, ENABLE_HARDWARE_COUNTERS, &[]).unwrap();
    let names = ["GPUBusy", "CPF_PERF_SEL_ALWAYS_COUNT", "GPUBusyCycles", "GPUBusy"];
    let indices = names.map(|name| context.find(name).unwrap());
    let stream = Recorded::new(&context, &indices, |it| match it.event_id {
        0 => Some(vec![400, 4_000_000_000u32]),
        _ => Some(vec![100, 2_000_000_000]),
    });
    let expected = [25.0, 50.0, 400.0, 4e9, 100.0, 2e9, 25.0, 50.0];
    assert_eq!(stream.compute(&context, &indices).unwrap(), expected);
}

#[test]
fn signed_deltas_add_up_to_a_level_that_stays_above_zero() {
    let context = open(NAVI21, DX12, 1, ENABLE_HARDWARE_COUNTERS, &[(2, 10), (11, 10)]).unwrap();
    let indices =
        ["WaveOccupancyPct", "SQ0_PERF_SEL_LEVEL_WAVES"].map(|it| context.find(it).unwrap());
    let deltas =
        |it: HwCounter| [[20, 0, -10, -90, 25], [30, 0, -15, 0, 0]].get(it.instance as usize);
    let levels = [50.0, 50.0, 25.0, 0.0, 25.0];

    let narrow = Recorded::new(&context, &indices, |it| Some(deltas(it)?.map(|d| d as u16).into()));
    let results = narrow.compute(&context, &indices).unwrap();
    assert_eq!(results, [levels, [20.0, 0.0, 65526.0, 65446.0, 25.0]].concat());
    assert_eq!(narrow.compute(&context, &indices).unwrap(), results, "each call starts from 0");
    let wide = Recorded::new(&context, &indices, |it| Some(deltas(it)?.map(|d| d as u32).into()));
    assert_eq!(wide.compute(&context, &indices[..1]).unwrap(), levels);
}

#[test]
fn missing_events_and_bad_offsets_get_a_status() {
    let context = open(NAVI31, VULKAN, 0, ENABLE_HARDWARE_COUNTERS, &[]).unwrap();
    let busy = [context.find("GPUBusy").unwrap()];
    let mut stream = Recorded::new(&context, &busy, |_| Some(vec![1u16; 4]));
    for other in ["TexUnitBusy", "TA0_PERF_SEL_TA_BUSY"] {
        let indices = [busy[0], context.find(other).unwrap()];
        assert_eq!(stream.compute(&context, &indices), Err(Status::InvalidParameter));
    }
    assert_eq!(stream.compute(&context, &[busy[0], 9627]), Err(Status::CounterNotFound));
    assert_eq!(stream.compute(&context, &busy), Ok(vec![100.0; 4]));
    for offset in [1, 8, u32::MAX - 3] {
        stream.columns[1].offset = offset;
        assert_eq!(stream.compute(&context, &busy), Err(Status::InvalidParameter));
    }
}

#[test]
fn a_timestamp_without_any_activity_is_zero() {
    let context = open(NAVI31, VULKAN, 0, 0, &[]).unwrap();
    let hit_rate = [context.find("L1CacheHit").unwrap()];
    assert_eq!(context.value(hit_rate[0], |_| 0), Ok(100.0));
    let requests = context.inputs(hit_rate[0]).iter().map(|it| it.event_id).min();
    let stream = Recorded::new(&context, &hit_rate, |it| {
        Some(vec![0, u16::from(Some(it.event_id) == requests && it.instance == 3)])
    });
    assert_eq!(stream.compute(&context, &hit_rate), Ok(vec![0.0, 100.0]));
}
