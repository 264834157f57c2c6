//! Any registers and any bytes give an error or a whole sample, and never a panic.

use std::cell::Cell;

use gpu_counters::{Catalog, Counters, Readings};
use gpu_counters_drivers::arm::{Decoder, DeviceInfo, Sample};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

use crate::kernel::{G1, G52, ITEM_SIZE, blocks, count, dump, info, open, region};

fn seeded(cases: u32) -> TestRunner {
    let config = Config { cases, failure_persistence: None, ..Config::default() };
    TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha))
}

/// Requires that each event reads its own count on each instance, and has no further instance.
fn require_own_counts(info: &DeviceInfo, counters: &Counters, sample: Sample<'_>) {
    for (block_type, name) in (0..).zip(["frontend", "tiler", "memory", "core"]) {
        let numbers = Vec::from_iter(blocks(info).into_iter().filter(|own| own.0 == block_type));
        for event in counters.block(name).unwrap().events() {
            let (id, reading) = (counters.event_id(event).unwrap(), sample.read(event));
            let expected = numbers.iter().map(|&(_, number)| count(block_type, number, id).into());
            let read = (0..).map_while(|instance| reading.instance(instance));
            assert_eq!(Vec::from_iter(read), Vec::<f64>::from_iter(expected), "{event}");
        }
    }
}

#[test]
fn a_chip_of_any_size_reads_each_count_from_its_place() {
    let core_masks = prop_oneof![Just(u64::MAX), Just(1 << 63), 1..256u64, 1..u64::MAX];
    let test = |(core_mask, l2_slices)| {
        let chip = info(G52, core_mask, l2_slices);
        let (counters, decoder) = open(&chip);
        require_own_counts(&chip, &counters, decoder.dump(&dump(&chip), None).unwrap());

        let chip = info(G1, core_mask, l2_slices);
        let ((counters, mut decoder), region) = (open(&chip), region(&blocks(&chip)));
        require_own_counts(&chip, &counters, decoder.kinstr(&region, 0, ITEM_SIZE).unwrap());
        Ok(())
    };
    seeded(40).run(&(core_masks, 1..=16u32), test).unwrap();
}

#[test]
fn any_registers_give_an_error_or_a_decoder() {
    let accepted = Cell::new(0);
    let ids = prop_oneof![Just(G52), Just(G1), any::<u64>()];
    let l2_features = prop_oneof![0..1u32 << 28, any::<u32>()];
    let test = |(gpu_id, core_mask, l2_features, mem_features)| {
        let info = DeviceInfo { gpu_id, core_mask, l2_features, mem_features };
        if let Ok(counters) = info.counters(Catalog::builtin()) {
            prop_assert!(Decoder::new(&info, &counters).is_ok());
            accepted.set(accepted.get() + 1);
        }
        Ok(())
    };
    seeded(300).run(&(ids, any::<u64>(), l2_features, any::<u32>()), test).unwrap();
    assert!((20..280).contains(&accepted.get()));
}

#[test]
fn a_damaged_list_gives_an_error_or_a_reading_of_every_instance() {
    let chip = info(G1, 0b1101, 2);
    let (counters, decoder) = open(&chip);
    let whole = region(&blocks(&chip));
    let accepted = Cell::new(0);
    let changes = vec((0..9 * ITEM_SIZE, any::<u8>()), 1..12);
    let lengths = prop_oneof![4 => Just(whole.len()), 1 => 0..whole.len()];
    let test = |(changes, length): (Vec<(usize, u8)>, usize)| {
        let mut damaged = whole.clone();
        changes.into_iter().for_each(|(offset, byte)| damaged[offset] = byte);
        if let Ok(sample) = decoder.clone().kinstr(&damaged[..length], 0, ITEM_SIZE) {
            for counter in counters.hardware().unwrap() {
                prop_assert!(sample.read(counter.event()).instance(counter.instance()).is_some());
            }
            accepted.set(accepted.get() + 1);
        }
        Ok(())
    };
    seeded(600).run(&(changes, lengths), test).unwrap();
    assert!((30..570).contains(&accepted.get()));
}

#[test]
fn noise_is_refused_at_any_offset_and_size_of_an_item() {
    let (_, decoder) = open(&info(G52, 0b101, 1));
    let numbers = || prop_oneof![0..100usize, Just(usize::MAX), any::<usize>()];
    let test = |(noise, start, item_size): (Vec<u8>, usize, usize)| {
        prop_assert!(decoder.dump(&noise, None).is_err());
        prop_assert!(decoder.clone().kinstr(&noise, start, item_size).is_err());
        Ok(())
    };
    seeded(500).run(&(vec(any::<u8>(), 0..400), numbers(), numbers()), test).unwrap();
}
