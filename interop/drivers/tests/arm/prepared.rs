//! A prepared selection sums whole blocks of a buffer, and gives what each counter gets alone.

use gpu_counters::batch::Prepared;
use gpu_counters::{Counters, EvalError};
use gpu_counters_drivers::arm::Sample;

use crate::kernel::{G1, G52, ITEM_SIZE, blocks, dump, info, open, put, region};

/// Returns the number of counters that have no value.
fn compare(counters: &Counters, sample: &Sample) -> usize {
    let mut prepared = Prepared::new(counters, counters.public());
    let alone = counters.public().map(|counter| counters.evaluate_checked(counter, sample));
    let expected: Vec<Result<_, EvalError>> = alone.collect();
    let together =
        prepared.evaluate_checked(sample).map(|result| result.map_err(|error| error.cause()));
    assert_eq!(Vec::from_iter(together), expected);

    let all_values = expected.iter().map(|result| result.map(|checked| checked.value())).collect();
    let at_once = prepared.evaluate_all(sample).map(Vec::from).map_err(|error| error.cause());
    assert_eq!(at_once, all_values);
    expected.iter().filter(|result| result.is_err()).count()
}

#[test]
fn both_forms_of_buffer_give_each_counter_its_value() {
    for chip in [info(G52, 0b1, 1), info(G52, 0b1_0110, 2), info(G1, 0xff0f, 4)] {
        let (counters, mut decoder) = open(&chip);
        if let Ok(sample) = decoder.dump(&dump(&chip), Some(500)) {
            assert_eq!(compare(&counters, &sample), 0);
        }
        let region = region(&blocks(&chip));
        assert_eq!(compare(&counters, &decoder.kinstr(&region, 0, ITEM_SIZE).unwrap()), 0);
    }
}

#[test]
fn large_counts_are_summed_exactly() {
    let chip = info(G1, 0b111, 2);
    let (counters, mut decoder) = open(&chip);
    let mut region = region(&blocks(&chip));
    let counts_start = (blocks(&chip).len() + 2) * ITEM_SIZE;
    for large in [1 << 49, (1 << 51) - 1, 1 << 51, (1 << 53) + 1, 1 << 63, u64::MAX] {
        for offset in (counts_start..region.len()).step_by(8) {
            put(&mut region, offset, &(large - offset as u64 % 7).to_le_bytes());
        }
        assert_eq!(compare(&counters, &decoder.kinstr(&region, 0, ITEM_SIZE).unwrap()), 0);
    }
}

#[test]
fn an_event_that_was_not_enabled_gives_no_value() {
    let chip = info(G52, 0b101, 1);
    let ((counters, mut decoder), bytes) = (open(&chip), dump(&chip));
    decoder.keep_only(counters.block("core").unwrap(), !(1 << 4));
    assert!(compare(&counters, &decoder.dump(&bytes, Some(500)).unwrap()) > 0);
}

#[test]
fn the_buffer_of_a_chip_of_another_size_gives_no_sums() {
    let (counters, _) = open(&info(G52, 0b11, 1));
    for other in [info(G52, 0b1, 1), info(G52, 0b111, 1)] {
        let ((_, decoder), bytes) = (open(&other), dump(&other));
        assert!(compare(&counters, &decoder.dump(&bytes, Some(500)).unwrap()) > 0);
    }
}
