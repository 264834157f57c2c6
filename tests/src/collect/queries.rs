//! Deferred queries, from the kernel's device info through PM4 packets on the simulator to values.

use std::collections::{BTreeMap, BTreeSet};

use gpu_counters::collect::{CollectError, Collector};
use gpu_counters::plan::Request;
use gpu_counters::{Block, Catalog, Counter, Counters, Event, Timed, names};
use gpu_counters_simulator::{Gpu, QueueKind};

use super::cards::*;
use super::prepared::compare_with_collector;
use super::queue_rig::{Card, Driver, Frame, NANOSECONDS_PER_TICK, QUEUES};
use super::truth::{collectable_counters, expected};

/// Returns what a frame raised on each instance that the simulated chip really has.
fn true_counts(counters: &Counters, gpu: &Gpu, frame: Frame, event: Event) -> BTreeMap<u32, u64> {
    let block = event.block().unfiltered().name();
    if block != "GPUTime" {
        let count_of = |instance| (instance, expected(counters, frame.number, event, instance));
        return gpu.working_instances(block).into_iter().map(count_of).collect();
    }
    let ticks = match event.name() {
        "TOP_TO_BOTTOM_START" => frame.entered,
        "TOP_TO_BOTTOM_DURATION" => frame.ended - frame.entered,
        "BOTTOM_TO_BOTTOM_START" => frame.began,
        "BOTTOM_TO_BOTTOM_DURATION" => frame.ended - frame.began,
        "TOP_TO_BOTTOM_END" | "BOTTOM_TO_BOTTOM_END" => frame.ended,
        other => panic!("the test does not know the timestamp {other}"),
    };
    BTreeMap::from([(0, ticks)])
}

/// Tells whether a formula takes this instance of an event. A few take only the first instances.
fn formula_reads(counter: Counter, event: Event, instance: u32) -> bool {
    let mut inputs = counter.inputs().filter(|input| input.event() == event);
    inputs.any(|input| input.slice().is_none_or(|slice| slice.contains(&instance)))
}

/// Checks the readings and the value of a counter, against the frames that its query measured.
fn check_counter(collector: &mut Collector, gpu: &Gpu, frames: &[Frame], counter: Counter) {
    let counters = collector.registers().counters();
    let planned = collector.plan().counter(counter).unwrap();
    let mut true_readings = Vec::new();
    let mut inputs = BTreeMap::new();
    for source in planned.sources() {
        let event = source.event();
        // A fused-off instance gets a count that would spoil any value that used it.
        let mut input = vec![u64::MAX; counters.instance_count(event.block()).unwrap() as usize];
        for (instance, count) in true_counts(counters, gpu, frames[source.pass()], event) {
            input[instance as usize] = count;
            if formula_reads(counter, event, instance) {
                true_readings.push((counters.hardware_counter(event, instance).unwrap(), count));
            }
        }
        inputs.insert(event, input);
    }
    assert_eq!(collector.readings(counter).unwrap(), true_readings, "{counter}");

    let first_frame = frames[planned.passes().min().unwrap_or(0)];
    let duration_ns = (first_frame.ended - first_frame.began) * NANOSECONDS_PER_TICK;
    let read = |event| inputs.get(&event).map(Vec::as_slice);
    let value = counters.evaluate(counter, &Timed::new(&read, duration_ns)).unwrap();
    assert_eq!(collector.value(counter), Ok(value), "{counter}");
}

/// Submits every pass of so many queries, in turns and with the last pass first. Only then does it
/// resolve them, from the last query to the first, and check each counter.
fn check_queries(driver: &mut Driver, collector: &mut Collector, queries: usize) {
    let mut frames = vec![Vec::new(); queries];
    for pass in (0..collector.plan().passes().len()).rev() {
        for (query, of_query) in frames.iter_mut().enumerate() {
            of_query.insert(0, driver.measure(collector, query, pass));
        }
    }
    driver.finish();

    let requests: Vec<_> =
        collector.plan().counters().iter().map(|planned| planned.request()).collect();
    for (query, of_query) in frames.iter().enumerate().rev() {
        assert!(compare_with_collector(collector, driver.results(query)));
        collector.resolve_query(driver.results(query)).unwrap();
        for &request in &requests {
            let Request::Public(counter) = request else { panic!("{request} is not public") };
            check_counter(collector, driver.queue.gpu(), of_query, counter);
        }
    }
}

/// Collects every discrete public counter of a card on each queue, under the first API that has it.
fn check_every_counter(card: &Card) {
    let mut checked = BTreeSet::new();
    for api in ["vulkan", "dx12", "dx11", "opengl"] {
        let counters = match card.info.counters(Catalog::builtin(), api) {
            Err(error) if error.lookup_error().is_some() => continue,
            found => found.unwrap(),
        };
        // Registers are refused for a table that shows fewer instances than the hardware has.
        if counters.blocks().any(Block::is_partial) {
            continue;
        }
        let mut public = collectable_counters(&counters);
        public.retain(|counter| checked.insert(counter.name()));
        let mut collector = collector_of(&counters, &public);
        for kind in QUEUES {
            check_queries(&mut Driver::new(card, kind, &collector, 2), &mut collector, 2);
        }
    }
    assert!(checked.contains("GPUTime"), "{checked:?}");
}

#[test]
fn every_counter_of_gfx6() {
    check_every_counter(&pitcairn());
    let cut_down = pitcairn().without_units(0, 1, 0b1).without_units(1, 0, 0b100);
    check_every_counter(&cut_down.without_backends(0b1000));
}

#[test]
fn every_counter_of_gfx7() {
    check_every_counter(&bonaire());
    check_every_counter(&bonaire().without_units(0, 0, 0b10).without_units(1, 0, 0x40));
}

#[test]
fn every_counter_of_gfx8() {
    check_every_counter(&polaris12());
    check_every_counter(&polaris12().without_units(0, 0, 0b1).without_backends(0b100));
}

#[test]
fn every_counter_of_gfx9() {
    check_every_counter(&vega10());
    check_every_counter(&vega10().without_engine(1).without_units(2, 0, 0x8001));
}

#[test]
fn every_counter_of_gfx10() {
    check_every_counter(&navi10());
    let cut_down = navi10().without_units(0, 0, 0xc0).without_units(1, 0, u32::MAX);
    check_every_counter(&cut_down.without_l2_channels(0xf0));
}

#[test]
fn every_counter_of_gfx103() {
    check_every_counter(&navi21());
    let cut_down = navi21().without_engine(1).without_units(3, 1, 0b11);
    check_every_counter(&cut_down.without_backends(0xf0).without_l2_channels(0x300));
}

#[test]
fn every_counter_of_gfx11() {
    check_every_counter(&navi32());
    let cut_down = navi32().without_engine(0).without_units(1, 0, 0xc).without_units(2, 1, 0x303);
    check_every_counter(&cut_down.without_backends(0x10f).without_l2_channels(0xf000));
}

#[test]
fn every_counter_of_gfx12() {
    check_every_counter(&navi48());
    let cut_down = navi48().without_engine(2).without_units(0, 1, 0x30).without_units(3, 0, 0b11);
    check_every_counter(&cut_down.without_backends(0xf00));
}

#[test]
fn a_pass_of_timestamps_overlaps_the_work_before_it() {
    for card in [bonaire(), vega10(), navi32(), navi48()] {
        let counters = card.counters();
        let [own, overlapping] =
            [names::GPUTime, names::ExecutionDuration].map(|name| counters.get(name).unwrap());
        let mut collector = collector_of(&counters, &[own, overlapping]);
        for kind in QUEUES {
            let mut driver = Driver::new(&card, kind, &collector, 3);
            let started = driver.queue.clock();
            check_queries(&mut driver, &mut collector, 3);
            // Nothing waited, so the first query's frames entered the pipeline at the very start.
            let longest = (driver.queue.clock() - started) * NANOSECONDS_PER_TICK;
            let [own, overlapping] = [own, overlapping].map(|time| collector.value(time).unwrap());
            assert!(0.0 < own && own < overlapping && overlapping < longest as f64);
        }
    }
}

#[test]
fn old_firmware_counts_the_same() {
    for card in [navi10(), navi21(), navi32()] {
        let counters = card.counters();
        let mut collector = collector_of(&counters, &[counters.get(names::CSBusy).unwrap()]);
        let mut driver = Driver::new(&card, QueueKind::Compute, &collector, 1);
        driver.encoder = driver.encoder.with_firmware(1);
        check_queries(&mut driver, &mut collector, 1);
    }
}

/// Executes one query packet by packet. Returns each state that its results pass through.
fn states_of_results(driver: &mut Driver, collector: &mut Collector) -> Vec<Vec<u8>> {
    let mut states = vec![driver.results(0).to_vec()];
    for pass in 0..collector.plan().passes().len() {
        let begin = driver.encode(collector.begin_query(pass).unwrap(), 0);
        let end = driver.encode(collector.end_query(pass).unwrap(), 0);
        for mut rest in [begin.as_slice(), end.as_slice()] {
            // The first frame is the one before the query, and the second the one that it measures.
            driver.draw();
            while !rest.is_empty() {
                rest = &rest[driver.queue.step(rest, &mut driver.memory).unwrap()..];
                states.push(driver.results(0).to_vec());
            }
        }
    }
    driver.finish();
    states.push(driver.results(0).to_vec());
    states.dedup();
    states
}

#[test]
fn results_that_are_unwritten_or_partly_written_give_no_value() {
    for card in [pitcairn(), polaris12(), vega10(), navi32(), navi48()] {
        let counters = card.counters();
        let [time, busy] = [names::GPUTime, names::GPUBusy].map(|name| counters.get(name).unwrap());
        // A pass of timestamps alone waits for nothing, so it runs all its packets before its frame.
        let selections = [&[time][..], &[time, busy]];
        let cases = selections.map(|selected| QUEUES.map(|kind| (selected, kind)));
        for &(selected, kind) in cases.as_flattened() {
            let mut collector = collector_of(&counters, selected);
            let mut driver = Driver::new(&card, kind, &collector, 1);
            let mut states = states_of_results(&mut driver, &mut collector);
            let whole = states.pop().unwrap();
            assert!(states.len() > 2);
            for unfinished in states {
                assert!(!compare_with_collector(&mut collector, &unfinished));
                // The whole results come first, to show that their values do not linger.
                assert_eq!(collector.resolve_query(&whole), Ok(()));
                let resolved = collector.resolve_query(&unfinished);
                assert!(matches!(resolved, Err(CollectError::NotReady { .. })), "{resolved:?}");
                assert!(matches!(collector.value(time), Err(CollectError::PassMissing { .. })));
            }
        }
    }
}

#[test]
fn results_that_are_short_or_of_another_plan_give_no_value() {
    let card = navi32();
    let counters = card.counters();
    let [busy, hits] =
        [names::TexUnitBusy, names::L2CacheHit].map(|name| counters.get(name).unwrap());
    let mut collector = collector_of(&counters, &[busy]);
    let mut driver = Driver::new(&card, QueueKind::Graphics, &collector, 1);
    check_queries(&mut driver, &mut collector, 1);

    let results = driver.results(0);
    for length in [0, results.len() - 1] {
        let resolved = collector.resolve_query(&results[..length]);
        let Err(CollectError::ShortResults { size, needed, .. }) = resolved else {
            panic!("{length} bytes gave {resolved:?}");
        };
        assert_eq!([size, needed], [length, results.len()]);
        assert!(matches!(collector.value(busy), Err(CollectError::PassMissing { .. })));
    }

    let resolved = collector_of(&counters, &[hits]).resolve_query(results);
    assert!(matches!(resolved, Err(CollectError::BadResults { pass: 0, .. })), "{resolved:?}");
}

#[test]
fn results_that_are_used_again_are_not_ready_once_the_new_query_has_begun() {
    let card = navi48();
    let counters = card.counters();
    let mut collector = collector_of(&counters, &[counters.get(names::GPUBusy).unwrap()]);
    let mut driver = Driver::new(&card, QueueKind::Compute, &collector, 1);
    // The second query finds the fence and the counts of the first, and must not be misled.
    check_queries(&mut driver, &mut collector, 1);
    check_queries(&mut driver, &mut collector, 1);

    let begin = driver.encode(collector.begin_query(0).unwrap(), 0);
    driver.queue.execute(&begin, &mut driver.memory).unwrap();
    let resolved = collector.resolve_query(driver.results(0));
    assert!(matches!(resolved, Err(CollectError::NotReady { pass: 0, .. })), "{resolved:?}");
}
