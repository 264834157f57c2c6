//! Deltas and totals of reports.

use gpu_counters::Counters;
use gpu_counters::batch::Prepared;
use gpu_counters::report::{Deltas, ReportError};

use super::gpu::{omega, set};

fn report(clock: u32, r0: u64, r2: u64) -> [u8; 32] {
    let mut bytes = [0; 32];
    bytes[4..8].copy_from_slice(&clock.to_le_bytes());
    bytes[8..12].copy_from_slice(&r0.to_le_bytes()[..4]);
    bytes[16] = r0.to_le_bytes()[4];
    bytes[24..].copy_from_slice(&r2.to_le_bytes());
    bytes
}

fn counts(counters: &Counters, deltas: &Deltas) -> [Option<u64>; 3] {
    ["RAW_CLOCK", "RAW_R0", "RAW_R2"].map(|name| deltas.get(counters.find_event(name).unwrap()))
}

#[test]
fn each_field_wraps_at_its_own_width_and_totals_do_not() {
    let counters = omega(&[]);
    let (high, low) = (report(u32::MAX, (1 << 40) - 2, 5), report(1, 1, 9));
    let mut deltas = Deltas::between(set(&counters, "Draw"), &high, &low).unwrap();
    assert_eq!(counts(&counters, &deltas), [2, 3, 4].map(Some));

    deltas.add(&low, &report(0, 0, 9)).unwrap();
    assert_eq!(counts(&counters, &deltas), [(1 << 32) + 1, (1 << 40) + 2, 4].map(Some));
}

#[test]
fn a_total_past_64_bits_leaves_no_count() {
    let counters = omega(&[]);
    let (start, end) = (report(0, 0, 0), report(1, 1, u64::MAX));
    let mut deltas = Deltas::between(set(&counters, "Draw"), &start, &end).unwrap();
    assert_eq!(deltas.add(&start, &end), Err(ReportError::Overflow));
    assert_eq!(counts(&counters, &deltas), [None; 3]);
    deltas.clear();
    assert_eq!(counts(&counters, &deltas), [Some(0); 3]);
}

#[test]
fn replacing_forgets_the_counts_the_overflow_and_what_the_driver_gave() {
    let counters = omega(&[]);
    let stored = counters.find_event("RAW_STORED").unwrap();
    let (start, end) = (report(0, 0, 0), report(1, 1, u64::MAX));
    let mut deltas = Deltas::between(set(&counters, "Draw"), &start, &end).unwrap();
    deltas.set(stored, 9).unwrap();
    deltas.add(&start, &end).unwrap_err();

    deltas.replace(&report(u32::MAX, (1 << 40) - 2, 5), &report(1, 1, 9)).unwrap();
    assert_eq!(counts(&counters, &deltas), [2, 3, 4].map(Some));
    assert_eq!(deltas.get(stored), None);

    deltas.replace(&start, &end[1..]).unwrap_err();
    assert_eq!(counts(&counters, &deltas), [2, 3, 4].map(Some));
}

#[test]
fn a_report_of_another_size_is_refused() {
    let error = Deltas::between(set(&omega(&[]), "Draw"), &[0; 32], &[0; 31]).unwrap_err();
    assert_eq!(error.to_string(), "a report has 31 bytes, and those of its metric set have 32");
}

#[test]
fn an_event_that_no_report_has_is_missing_until_the_driver_gives_it() {
    let counters = omega(&[]);
    let stored = counters.find_event("RAW_STORED").unwrap();
    let mut deltas = Deltas::new(set(&counters, "Draw"));
    assert_eq!(deltas.get(stored), None);
    deltas.set(stored, 9).unwrap();
    assert_eq!(deltas.get(stored), Some(9));

    // The driver's count is of one interval. The next must not read 0 where it gives none.
    deltas.clear();
    assert_eq!(deltas.get(stored), None);
}

#[test]
fn a_prepared_selection_takes_from_deltas_what_each_counter_takes() {
    let counters = omega(&[]);
    let (start, small, huge) = (report(0, 0, 0), report(9, 3, 4), report(9, 3, u64::MAX));
    let (mut values, mut errors) = (0, 0);
    for prepared_set in counters.metric_sets() {
        let in_set = counters.in_metric_set(prepared_set).unwrap();
        let mut prepared = Prepared::new(&in_set, in_set.public());
        // The last of these overflows.
        for ends in [&[small][..], &[huge], &[huge, huge]] {
            let mut deltas = Deltas::new(set(&counters, "Draw"));
            ends.iter().for_each(|end| _ = deltas.add(&start, end));
            let readings = deltas.readings();
            for (result, counter) in prepared.evaluate(&readings).zip(in_set.public()) {
                assert_eq!(
                    result.map_err(|error| error.cause()),
                    in_set.evaluate(counter, &readings)
                );
                *if result.is_ok() { &mut values } else { &mut errors } += 1;
            }
        }
    }
    assert!(values > 0 && errors > 0);
}
