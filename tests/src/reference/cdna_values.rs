//! Every derived counter of ROCm gives what ROCm's own expression gives on made-up readings.

use gpu_counters::{Counters, Event, api};

use super::sheet::{self, Fact};
use crate::amd_values::{hash, open};

/// The file has 12 digits, and our formulas may multiply and divide in another order than ROCm's.
const RELATIVE_TOLERANCE: f64 = 1e-11;

/// Makes up the reading of each instance of an event.
///
/// The readings depend on the event's id and mode, so that a wrong one gives a wrong value. In odd
/// samples a quarter of the events read 0, so that some divisors are 0.
pub fn made_up_readings(counters: &Counters, sample: usize, event: Event) -> Vec<u64> {
    let (block, id) = (event.block(), counters.event_id(event).unwrap());
    let key = format!("{sample}/{block}/{id}/{}", event.mode().unwrap_or_default());
    let is_zero = sample % 2 == 1 && hash(&key).is_multiple_of(4);
    let bits = 12 + (hash(&key) >> 8) % 8;
    let reading =
        |instance| if is_zero { 0 } else { 1 + hash(&format!("{key}/{instance}")) % (1 << bits) };
    (0..counters.instance_count(block).unwrap()).map(reading).collect()
}

/// Says how a counter differs from what the file expects, if it does.
fn difference(counters: &Counters, sample: usize, fact: &Fact) -> Option<String> {
    let Fact { subject: name, cell } = fact;
    let Some(counter) = counters.find_public(name) else {
        return Some(format!("{name} is missing"));
    };
    let (number, erratum_kind) = cell.split_once('/').unzip();
    if let Some(kind) = erratum_kind
        && !counters.errata(counter).any(|erratum| erratum.kind().name() == kind)
    {
        return Some(format!("{name} departs from ROCm, and has no erratum of the kind {kind}"));
    }

    let events = counter.inputs().map(|input| input.event());
    let columns: Vec<_> =
        events.map(|event| (event, made_up_readings(counters, sample, event))).collect();
    let readings: Vec<_> = columns.iter().map(|(event, each)| (*event, &each[..])).collect();
    let value = counters.evaluate(counter, &readings);
    let wanted: f64 = number.unwrap_or(cell).parse().unwrap();
    let is_close =
        value.is_ok_and(|value| (value - wanted).abs() <= RELATIVE_TOLERANCE * wanted.abs());
    (!is_close).then(|| format!("{name} in sample {sample} is {value:?}, not {wanted}"))
}

#[test]
fn every_derived_counter_gives_rocms_value_or_has_an_erratum_that_says_why_not() {
    let mut lines = Vec::new();
    for column in ["cdna-values.txt", "radeon-values.txt"].into_iter().flat_map(sheet::columns) {
        let counters = open(&column.device, api::ROCM);
        assert!(!column.paragraphs.is_empty(), "nothing is expected of {}", column.device);
        for (sample, facts) in column.paragraphs.iter().enumerate() {
            for line in facts.iter().filter_map(|fact| difference(&counters, sample, fact)) {
                lines.push(format!("{}: {line}", counters.generation().name()));
            }
        }
    }
    assert!(lines.is_empty(), "{}", lines.join("\n"));
}
