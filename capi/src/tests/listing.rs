//! Indices, names, groups and numbers.

use std::collections::HashSet;

use super::harness::*;
use crate::abi::{ENABLE_HARDWARE_COUNTERS, HIDE_DERIVED_COUNTERS, HwCounter, Uuid};
use crate::calls::describe::*;
use crate::status::Status;

const ONLY_HARDWARE: u32 = HIDE_DERIVED_COUNTERS | ENABLE_HARDWARE_COUNTERS;

#[test]
fn every_table_lists_the_runtime_s_public_counters() {
    for (context, counters) in every_table() {
        let is_streaming = context.0.context().unwrap().listing.streaming;
        let mut offered: Vec<_> = counters.public().collect();
        offered.retain(|counter| match is_streaming {
            true => counter.is_streaming(),
            false => counter.is_discrete(),
        });
        offered.retain(|counter| !counter.needs_duration());
        assert_eq!(context.public().len(), offered.len(), "{counters:?}");
        for (index, counter) in context.public().zip(offered) {
            assert_eq!(context.name(index), counter.name());
            assert_eq!(context.find(counter.name()), Ok(index));
            assert_eq!(context.text(GpaCounterLibGetCounterGroup, index), counter.group());
            let description = context.text(GpaCounterLibGetCounterDescription, index);
            assert_eq!(description, counter.description());
        }
    }
}

#[test]
fn hardware_names_and_numbers_lead_back_to_their_counter_in_every_table() {
    for (context, counters) in every_table() {
        let Ok(hardware) = counters.hardware() else { continue };
        let hardware: Vec<_> = hardware.collect();
        assert_eq!(context.hardware().len(), hardware.len());
        for (index, counter) in context.hardware().zip(hardware).rev().step_by(7) {
            let event = counter.event();
            assert_eq!(context.name(index), counter.to_string());
            assert_eq!(context.find(context.name(index)), Ok(index));
            // The cache has names that were never parsed, so it must agree with the parser.
            assert_eq!(counters.find(context.name(index)), Some(counter.into()));
            // A second name for an event has the numbers of the first.
            let canonical = counters.hardware_counter(event.canonical(), counter.instance());
            let canonical_index = context.find(&canonical.unwrap().to_string());
            assert_eq!(context.find_numbered(context.numbers(index)), canonical_index, "{counter}");
            let description = context.text(GpaCounterLibGetCounterDescription, index);
            assert!(description.contains(event.description().unwrap_or(event.name())), "{event}");
        }
    }
}

#[test]
fn the_library_s_tables_do_not_follow_the_runtime_s_features() {
    // These tests switch on every generation of the runtime, and its descriptions.
    let builtin = gpu_counters::Catalog::builtin();
    assert!(builtin.generation("gfx942").is_ok());
    assert!(crate::tables::CATALOG.generation("gfx942").is_err());

    let description = |catalog: gpu_counters::Catalog| {
        let counters = catalog.by_generation("gfx11", "vulkan").unwrap();
        counters.find_public("GPUBusy").unwrap().description()
    };
    assert_ne!(description(builtin), "");
    assert_eq!(description(crate::tables::CATALOG), "");
}

#[test]
fn a_cached_name_answers_only_for_itself_and_follows_the_flags() {
    let context = open_navi31(ENABLE_HARDWARE_COUNTERS);
    // The first round fills the cache, and the second reads it.
    for index in context.hardware().chain(context.hardware()) {
        assert_eq!(context.find(context.name(index)), Ok(index));
    }
    let only_public = open_navi31(0);
    let only_hardware = open_navi31(ONLY_HARDWARE);
    for index in context.hardware().step_by(5) {
        let name = context.name(index);
        assert_eq!(context.find(&format!("{name}?")), Err(Status::CounterNotFound));
        assert_ne!(context.find(&name[..name.len() - 1]), Ok(index));
        assert_eq!(only_public.find(name), Err(Status::CounterNotFound));
        assert_eq!(only_hardware.find(name), Ok(index - context.public().end));
    }
}

#[test]
fn hardware_counters_have_the_abi_s_groups_and_numbers() {
    let context = open_navi31(ENABLE_HARDWARE_COUNTERS);
    for (name, group, [is_timing, block, instance, event_id, stage]) in [
        ("CPF_PERF_SEL_ALWAYS_COUNT", "CPF", [0, 0, 0, 0, 7]),
        ("TA12_PERF_SEL_TA_BUSY", "TA12", [0, 8, 12, 15, 7]),
        ("SQG_CS5_PERF_SEL_WAVES", "SQG_CS5", [0, 6, 5, 20, 6]),
        ("SQWGP_PS0_SQ_PERF_SEL_WAVES", "SQWGP_PS0", [0, 49, 0, 4, 0]),
        ("GPUTime_TOP_TO_BOTTOM_END", "GPUTime", [1, 237_561, 0, 0, 0]),
    ] {
        let index = context.find(&name.to_lowercase()).unwrap();
        let numbers = HwCounter { is_timing: is_timing as u8, block, instance, event_id, stage };
        assert_eq!(context.numbers(index), numbers);
        assert_eq!(context.text(GpaCounterLibGetCounterGroup, index), group);
    }
}

#[test]
fn only_staged_blocks_look_at_the_stage() {
    let context = open_navi31(ENABLE_HARDWARE_COUNTERS);
    let find = |block, instance, event_id, stage| {
        context.find_numbered(HwCounter { is_timing: 0, block, instance, event_id, stage })
    };
    assert_eq!(find(8, 3, 15, 1234), context.find("TA3_PERF_SEL_TA_BUSY"));
    for missing in [find(49, 0, 4, 1), find(49, 0, 4, 8), find(8, 96, 15, 7), find(56, 0, 0, 7)] {
        assert_eq!(missing, Err(Status::CounterNotFound));
    }
}

#[test]
fn flags_hide_counters_from_every_call() {
    let both = open_navi31(ENABLE_HARDWARE_COUNTERS);
    let public = open_navi31(0);
    let hardware = open_navi31(ONLY_HARDWARE);
    assert_eq!(public.count(), Ok(both.public().len() as u32));
    assert_eq!(hardware.count(), Ok(both.hardware().len() as u32));
    assert_eq!(public.find(hardware.name(0)), Err(Status::CounterNotFound));
    assert_eq!(public.find_numbered(hardware.numbers(0)), Err(Status::CounterNotFound));
    assert_eq!(hardware.find("GPUBusy"), Err(Status::CounterNotFound));
    assert_eq!(hardware.find(hardware.name(5)), Ok(5));
    assert_eq!(hardware.compute(0, &[1]), Err(Status::Failed));
}

#[test]
fn a_context_lists_the_counters_of_its_sample_type() {
    const STREAMED_WITH_THREAD_TRACE: u32 = 3;
    let [discrete, streaming, with_trace] =
        [DISCRETE_SAMPLES, STREAMED_SAMPLES, STREAMED_WITH_THREAD_TRACE]
            .map(|sample_type| open(NAVI21, DX12, sample_type, 0, &[]).unwrap());
    assert_eq!(with_trace.count(), streaming.count());
    assert_eq!(streaming.find("GPUTime"), Err(Status::CounterNotFound));
    assert_eq!(discrete.find("WaveOccupancyPct"), Err(Status::CounterNotFound));
    for (name, expected) in [("L2CacheHit", 1), ("WaveOccupancyPct", 2)] {
        let index = streaming.find(name).unwrap();
        let sample_type =
            fetch(0, |out| GpaCounterLibGetCounterSampleType(streaming.0, index, out));
        assert_eq!(sample_type, Ok(expected));
    }
    let through_vulkan = open(NAVI21, VULKAN, STREAMED_SAMPLES, 0, &[]);
    assert_eq!(through_vulkan.err(), Some(Status::HardwareNotSupported));
}

fn uuid(context: &Opened, index: u32) -> Uuid {
    fetch(Uuid::default(), |out| GpaCounterLibGetCounterUuid(context.0, index, out)).unwrap()
}

#[test]
fn uuids_are_the_runtime_s_and_no_two_are_equal() {
    let (context, counters) = &every_table()[0];
    let Uuid(first, second, third, last_bytes) = uuid(context, 0);
    let last = u64::from_be_bytes(last_bytes);
    let expected = counters.find_public(context.name(0)).unwrap().uuid().to_string();
    assert_eq!(format!("{first:08x}{second:04x}{third:04x}{last:016x}"), expected.replace('-', ""));

    let count = context.count().unwrap();
    let distinct: HashSet<_> = (0..count).map(|index| uuid(context, index)).collect();
    assert_eq!(distinct.len(), count as usize);
}
