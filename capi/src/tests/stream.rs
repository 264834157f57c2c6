//! Streams: both widths, absent instances, signed deltas and bad layouts.

use std::collections::BTreeMap;

use gpu_counters::{Counters, Event};

use super::harness::*;
use crate::abi::{ENABLE_HARDWARE_COUNTERS, HwCounter, Stream, StreamColumn};
use crate::calls::stream::GpaCounterlibComputeDerivedSpmCounterResults;
use crate::status::{Result, Status};

/// A stream whose readings have the type `W`.
pub struct Recorded<W> {
    timestamp_count: u32,
    columns: Vec<StreamColumn>,
    values: Vec<W>,
}

impl<W: Copy> Recorded<W> {
    /// Records a column for each input of the counters, except where `read` has none.
    pub fn new(
        context: &Opened,
        indices: &[u32],
        read: impl Fn(HwCounter) -> Option<Vec<W>>,
    ) -> Self {
        // The order differs from the library's own, so that the library has to search.
        let mut distinct = BTreeMap::new();
        for &counter in indices.iter().flat_map(|&index| context.inputs(index).unwrap()) {
            distinct.insert([counter.instance, counter.event_id, counter.block], counter);
        }
        let mut stream = Self { timestamp_count: 0, columns: Vec::new(), values: Vec::new() };
        for ([instance, event_id, block], counter) in distinct {
            let Some(column) = read(counter) else { continue };
            let offset = stream.values.len() as u32;
            stream.columns.push(StreamColumn { block, instance, offset, event_id });
            stream.timestamp_count = column.len() as u32;
            stream.values.extend(column);
        }
        stream
    }

    /// Returns the counters' values, and checks that a call which fails writes none.
    pub fn compute(&self, context: &Opened, indices: &[u32]) -> Result<Vec<f64>> {
        const UNWRITTEN: f64 = -1.0;
        let timestamps = vec![0; self.timestamp_count as usize];
        let stream = Stream {
            timestamp_count: self.timestamp_count,
            column_count: self.columns.len() as u32,
            value_count: self.values.len() as u32,
            bytes_per_value: size_of::<W>() as u32,
            timestamps: input(timestamps.as_ptr()),
            columns: input(self.columns.as_ptr()),
            values: input(self.values.as_ptr().cast()),
        };
        let mut results = vec![UNWRITTEN; indices.len() * timestamps.len()];
        let status = GpaCounterlibComputeDerivedSpmCounterResults(
            context.0,
            input(&stream),
            indices.len() as u64,
            input(indices.as_ptr()),
            output(results.as_mut_ptr()),
        );
        if status == Status::Ok {
            return Ok(results);
        }
        assert!(results.iter().all(|&result| result == UNWRITTEN), "{status:?} after writing");
        Err(status)
    }
}

/// The most instances that a block of the small chip has.
const SMALL_CHIP: u32 = 3;

/// Makes up a reading that is small enough for a signed delta to be positive, and so its own level.
fn small_reading(counter: HwCounter) -> u16 {
    reading(counter, 0) as u16 >> 1
}

fn small_chip_column<W: From<u16>>(counter: HwCounter) -> Option<Vec<W>> {
    (counter.instance < SMALL_CHIP).then(|| vec![small_reading(counter).into()])
}

/// Returns the indices and the runtime's values of the counters that the small chip can evaluate.
fn small_chip_values(context: &Opened, mut counters: Counters) -> Option<(Vec<u32>, Vec<f64>)> {
    let mut readings = BTreeMap::<Event, Vec<u64>>::new();
    for (index, counter) in context.hardware().zip(counters.hardware().ok()?) {
        let column = small_chip_column::<u64>(context.numbers(index));
        readings.entry(counter.event()).or_default().extend(column.unwrap_or_default());
    }
    for block in counters.blocks() {
        let count = counters.instance_count(block).unwrap();
        counters.set_instances(block, count.min(SMALL_CHIP)).unwrap();
    }
    let read = |event| readings.get(&event).map(Vec::as_slice);
    let evaluate = |index| {
        let counter = counters.find_public(context.name(index)).unwrap();
        Some((index, counters.evaluate(counter, &read).ok()?))
    };
    Some(context.public().filter_map(evaluate).unzip())
}

#[test]
fn every_public_counter_streams_as_its_samples_evaluate_on_a_small_chip() {
    for (context, counters) in every_table() {
        let Some((indices, expected)) = small_chip_values(&context, counters.clone()) else {
            continue;
        };
        let narrow = Recorded::new(&context, &indices, small_chip_column::<u16>);
        let wide = Recorded::new(&context, &indices, small_chip_column::<u32>);
        assert_eq!(narrow.compute(&context, &indices).unwrap(), expected, "{counters:?}");
        assert_eq!(wide.compute(&context, &indices).unwrap(), expected, "{counters:?}");
    }
}

#[test]
fn results_follow_the_indices_with_hardware_counters_among_them() {
    let context = open_navi31(ENABLE_HARDWARE_COUNTERS);
    let names = ["GPUBusy", "CPF_PERF_SEL_ALWAYS_COUNT", "GPUBusyCycles", "GPUBusy"];
    let indices = names.map(|name| context.find(name).unwrap());
    let stream = Recorded::new(&context, &indices, |input| match input.event_id {
        0 => Some(vec![400, 4_000_000_000u32]),
        _ => Some(vec![100, 2_000_000_000]),
    });
    let expected = [25.0, 50.0, 400.0, 4e9, 100.0, 2e9, 25.0, 50.0];
    assert_eq!(stream.compute(&context, &indices).unwrap(), expected);
}

/// Returns the changes of a level on the first two instances, in the stream's width.
fn deltas<W>(input: HwCounter, convert: fn(i32) -> W) -> Option<Vec<W>> {
    let by_instance = [[20, 0, -10, -90, 25], [30, 0, -15, 0, 0]];
    Some(by_instance.get(input.instance as usize)?.map(convert).into())
}

#[test]
fn signed_deltas_add_up_to_a_level_that_stays_above_zero() {
    let hundred_slots = [(SIMDS, 10), (WAVES_PER_SIMD, 10)];
    let context =
        open(NAVI21, DX12, STREAMED_SAMPLES, ENABLE_HARDWARE_COUNTERS, &hundred_slots).unwrap();
    let indices =
        ["WaveOccupancyPct", "SQ0_PERF_SEL_LEVEL_WAVES"].map(|name| context.find(name).unwrap());
    let levels = [50.0, 50.0, 25.0, 0.0, 25.0];

    let to_u16 = |delta| delta as u16;
    let narrow = Recorded::new(&context, &indices, |input| deltas(input, to_u16));
    let results = narrow.compute(&context, &indices).unwrap();
    assert_eq!(results, [levels, [20.0, 0.0, 65526.0, 65446.0, 25.0]].concat());
    assert_eq!(narrow.compute(&context, &indices).unwrap(), results, "each call starts from 0");
    let wide = Recorded::new(&context, &indices, |input| deltas(input, i32::cast_unsigned));
    assert_eq!(wide.compute(&context, &indices[..1]).unwrap(), levels);
}

#[test]
fn missing_events_and_bad_offsets_get_a_status() {
    let context = open_navi31(ENABLE_HARDWARE_COUNTERS);
    let busy = context.find("GPUBusy").unwrap();
    let mut stream = Recorded::new(&context, &[busy], |_| Some(vec![1u16; 4]));
    for unrecorded in ["TexUnitBusy", "TA0_PERF_SEL_TA_BUSY"] {
        let indices = [busy, context.find(unrecorded).unwrap()];
        assert_eq!(stream.compute(&context, &indices), Err(Status::InvalidParameter));
    }
    let past_the_end = context.count().unwrap();
    assert_eq!(stream.compute(&context, &[busy, past_the_end]), Err(Status::CounterNotFound));
    assert_eq!(stream.compute(&context, &[busy]), Ok(vec![100.0; 4]));
    for offset in [1, 8, u32::MAX - 3] {
        stream.columns[1].offset = offset;
        assert_eq!(stream.compute(&context, &[busy]), Err(Status::InvalidParameter));
    }
}

#[test]
fn the_first_of_two_columns_of_one_counter_is_used() {
    let context = open_navi31(ENABLE_HARDWARE_COUNTERS);
    let busy = context.find("GPUBusy").unwrap();
    let mut stream = Recorded::new(&context, &[busy], |_| Some(vec![1u16]));
    stream.columns.push(StreamColumn { offset: 2, ..stream.columns[0] });
    stream.values.push(9);
    let cycles = context.find("CPF_PERF_SEL_ALWAYS_COUNT").unwrap();
    assert_eq!(stream.compute(&context, &[cycles, busy]), Ok(vec![1.0, 100.0]));
}

#[test]
fn a_timestamp_without_any_activity_is_zero() {
    let context = open_navi31(0);
    let hit_rate = context.find("L1CacheHit").unwrap();
    assert_eq!(context.value(hit_rate, |_| 0), Ok(100.0));

    let event_ids = context.inputs(hit_rate).unwrap().iter().map(|input| input.event_id);
    let requests = event_ids.min().unwrap();
    // The search for idle timestamps takes them in runs, of which the second has none.
    let is_busy: Vec<_> = (0..300).map(|at| ![0, 127, 256, 299].contains(&at)).collect();
    let expected: Vec<_> = is_busy.iter().map(|&busy| if busy { 100.0 } else { 0.0 }).collect();
    for busy_instance in [0, 3] {
        let stream = Recorded::new(&context, &[hit_rate], |input| {
            let has_requests = input.event_id == requests && input.instance == busy_instance;
            Some(is_busy.iter().map(|&busy| u16::from(busy && has_requests)).collect())
        });
        assert_eq!(stream.compute(&context, &[hit_rate]).unwrap(), expected);
    }
}
