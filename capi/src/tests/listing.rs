//! Indices, names, groups and numbers.

use std::collections::HashSet;

use super::harness::*;
use crate::abi::{ENABLE_HARDWARE_COUNTERS, HIDE_DERIVED_COUNTERS, HwCounter, Uuid};
use crate::calls::describe::*;
use crate::status::Status;

#[test]
fn names_and_numbers_lead_back_to_their_index_in_every_table() {
    let mut tables = 0;
    for (context, counters) in every_table() {
        let (public, count) = (context.public(), context.count().unwrap());
        let hardware: Vec<_> = counters.hardware().unwrap().collect();
        assert_eq!(count - public.end, hardware.len() as u32);
        for index in public.clone() {
            assert_eq!(context.find(context.name(index)), Ok(index));
            let description = counters.find_public(context.name(index)).unwrap().description();
            assert_eq!(context.text(GpaCounterLibGetCounterDescription, index), description);
        }
        for (index, counter) in (public.end..count).zip(hardware).rev().step_by(7) {
            assert_eq!(context.name(index), counter.to_string());
            assert_eq!(context.find(context.name(index)), Ok(index));
            assert_eq!(context.find_numbered(context.inputs(index)[0]), Ok(index), "{counter}");
            let description = context.text(GpaCounterLibGetCounterDescription, index);
            let event = counter.event();
            assert!(description.contains(event.description().unwrap_or(event.name())), "{event}");
        }
        tables += 1;
    }
    assert_eq!(tables, 30 + 4, "30 discrete tables, and DX12 streams from Gfx10 on");
}

#[test]
fn a_remembered_name_answers_only_for_itself_and_follows_the_flags() {
    let context = open(NAVI31, VULKAN, 0, ENABLE_HARDWARE_COUNTERS, &[]).unwrap();
    let hardware = context.public().end..context.count().unwrap();
    for index in hardware.clone().chain(hardware.clone()) {
        assert_eq!(context.find(context.name(index)), Ok(index));
    }
    let hidden = open(NAVI31, VULKAN, 0, 0, &[]).unwrap();
    let alone =
        open(NAVI31, VULKAN, 0, HIDE_DERIVED_COUNTERS | ENABLE_HARDWARE_COUNTERS, &[]).unwrap();
    for index in hardware.clone().step_by(5) {
        let name = context.name(index);
        assert_eq!(context.find(&format!("{name}?")), Err(Status::CounterNotFound));
        assert_ne!(context.find(&name[..name.len() - 1]), Ok(index));
        assert_eq!(hidden.find(name), Err(Status::CounterNotFound));
        assert_eq!(alone.find(name), Ok(index - hardware.start));
    }
}

#[test]
fn hardware_counters_have_the_abi_s_groups_and_numbers() {
    let context = open(NAVI31, VULKAN, 0, ENABLE_HARDWARE_COUNTERS, &[]).unwrap();
    assert_eq!(context.count(), Ok(9627));
    for (name, group, [is_timing, block, instance, event_id, stage]) in [
        ("CPF_PERF_SEL_ALWAYS_COUNT", "CPF", [0, 0, 0, 0, 7]),
        ("TA12_PERF_SEL_TA_BUSY", "TA12", [0, 8, 12, 15, 7]),
        ("SQG_CS5_PERF_SEL_WAVES", "SQG_CS5", [0, 6, 5, 20, 6]),
        ("SQWGP_PS0_SQ_PERF_SEL_WAVES", "SQWGP_PS0", [0, 49, 0, 4, 0]),
        ("GPUTime_TOP_TO_BOTTOM_END", "GPUTime", [1, 237_561, 0, 0, 0]),
    ] {
        let index = context.find(&name.to_lowercase()).unwrap();
        let numbers = HwCounter { is_timing: is_timing as u8, block, instance, event_id, stage };
        assert_eq!(context.inputs(index), [numbers]);
        assert_eq!(context.text(GpaCounterLibGetCounterGroup, index), group);
    }
}

#[test]
fn only_staged_blocks_look_at_the_stage() {
    let context = open(NAVI31, VULKAN, 0, ENABLE_HARDWARE_COUNTERS, &[]).unwrap();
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
    let public = open(NAVI31, VULKAN, 0, 0, &[]).unwrap();
    let hardware_only = HIDE_DERIVED_COUNTERS | ENABLE_HARDWARE_COUNTERS;
    let hardware = open(NAVI31, VULKAN, 0, hardware_only, &[]).unwrap();
    assert_eq!((public.count(), hardware.count()), (Ok(118), Ok(9509)));
    assert_eq!(public.find(hardware.name(0)), Err(Status::CounterNotFound));
    assert_eq!(public.find_numbered(hardware.inputs(0)[0]), Err(Status::CounterNotFound));
    assert_eq!(hardware.find("GPUBusy"), Err(Status::CounterNotFound));
    assert_eq!(hardware.find(hardware.name(5)), Ok(5));
    assert_eq!(hardware.compute(0, &[1]), Err(Status::Failed));
}

#[test]
fn a_context_lists_the_counters_of_its_sample_type() {
    let [discrete, streaming, with_trace] = [0, 1, 3].map(|it| open(NAVI21, DX12, it, 0, &[]));
    let (discrete, streaming) = (discrete.unwrap(), streaming.unwrap());
    assert_eq!(with_trace.unwrap().count(), streaming.count());
    assert_eq!(streaming.find("GPUTime"), Err(Status::CounterNotFound));
    assert_eq!(discrete.find("WaveOccupancyPct"), Err(Status::CounterNotFound));
    let sample_type = |name| {
        let index = streaming.find(name)?;
        fetch(0, |out| GpaCounterLibGetCounterSampleType(streaming.0, index, out))
    };
    assert_eq!((sample_type("L2CacheHit"), sample_type("WaveOccupancyPct")), (Ok(1), Ok(2)));
    assert_eq!(open(NAVI21, VULKAN, 1, 0, &[]).err(), Some(Status::HardwareNotSupported));
}

#[test]
fn uuids_are_the_runtime_s_and_no_two_are_equal() {
    let (context, counters) = every_table().next().unwrap();
    let uuid = |index| {
        fetch(Uuid::default(), |out| GpaCounterLibGetCounterUuid(context.0, index, out)).unwrap()
    };
    let Uuid(first, second, third, rest) = uuid(0);
    let rest = u64::from_be_bytes(rest);
    assert_eq!(
        format!("{first:08x}{second:04x}{third:04x}{rest:016x}"),
        counters.find_public(context.name(0)).unwrap().uuid().to_string().replace('-', "")
    );
    let count = context.count().unwrap();
    assert_eq!((0..count).map(uuid).collect::<HashSet<_>>().len(), count as usize);
}
