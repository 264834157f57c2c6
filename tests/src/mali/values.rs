//! Every counter's value, from readings and from the bytes of sample buffers.

use std::collections::HashMap;

use gpu_counters::batch::Prepared;
use gpu_counters::{Catalog, Counters, Event, Readings, Timed};
use gpu_counters_drivers::arm::{Decoder, DeviceInfo};

use crate::fact_sheet::{lines, pairs};

/// The lines from one `chip` to the next.
struct Case {
    info: DeviceInfo,
    counters: Counters,
    duration_ns: u64,
    counts: HashMap<Event, Vec<u64>>,
    bytes: Vec<u8>,
    form: String,
    values: Vec<(String, f64)>,
}

impl Case {
    fn of_chip(words: &[String]) -> Self {
        let hex = |position: usize| u64::from_str_radix(&words[position], 16).unwrap();
        let decimal = |position: usize| words[position].parse::<u32>().unwrap();
        let info = DeviceInfo {
            gpu_id: hex(0),
            core_mask: hex(1),
            mem_features: (decimal(2) - 1) << 8,
            l2_features: decimal(3).ilog2() << 24,
        };
        Self {
            info,
            counters: info.counters(Catalog::builtin()).unwrap(),
            duration_ns: words[4].parse().unwrap(),
            counts: HashMap::new(),
            bytes: Vec::new(),
            form: String::new(),
            values: Vec::new(),
        }
    }

    fn add_line(&mut self, keyword: &str, words: &[String]) {
        match keyword {
            "counts" => self.add_counts(&words[0], &words[1..]),
            "bytes" => {
                let byte_at = |start| u8::from_str_radix(&words[0][start..start + 2], 16).unwrap();
                self.bytes.extend((0..words[0].len()).step_by(2).map(byte_at));
            }
            "decode" => self.form = words[0].clone(),
            "values" => {
                for (name, value) in pairs(words) {
                    self.values.push((format!("Mali{name}"), value.parse().unwrap()));
                }
            }
            _ => panic!("unknown keyword {keyword}"),
        }
    }

    fn add_counts(&mut self, block: &str, words: &[String]) {
        let block = self.counters.block(block).unwrap();
        for (id, counts) in pairs(words) {
            let has_id = |event: &Event| self.counters.event_id(*event) == Ok(id.parse().unwrap());
            let event = block.events().find(has_id).unwrap().canonical();
            let counts = counts.split(',').map(|count| count.parse().unwrap());
            self.counts.insert(event, counts.collect());
        }
    }

    /// Requires Arm's bits, from a prepared selection and from one counter at a time.
    fn check<'a>(&self, readings: &impl Readings<'a>) {
        assert!(!self.values.is_empty());
        let find = |(name, _): &(String, f64)| self.counters.find_public(name).expect(name);
        let selection = Vec::from_iter(self.values.iter().map(find));
        let mut prepared = Prepared::new(&self.counters, selection.iter().copied());
        let results = selection.iter().zip(prepared.evaluate(readings));
        for ((&counter, together), (_, arms)) in results.zip(&self.values) {
            let place = format!("{counter} on {:x}", self.info.gpu_id);
            let alone = self.counters.evaluate_checked(counter, readings).expect(&place);
            assert!(arms.is_finite() || alone.divided_by_zero(), "{place}");
            let expected = if arms.is_finite() { *arms } else { 0.0 };
            for value in [alone.value(), together.expect(&place)] {
                // The files write a zero without its sign, so only there do the bits not count.
                assert_eq!(value, expected, "{place}");
            }
        }
    }
}

fn cases(file: &str) -> Vec<Case> {
    let mut cases = Vec::new();
    for (keyword, words) in lines(file) {
        match keyword.as_str() {
            "chip" => cases.push(Case::of_chip(&words)),
            _ => cases.last_mut().unwrap().add_line(&keyword, &words),
        }
    }
    assert!(!cases.is_empty());
    cases
}

#[test]
fn readings_give_arms_values_to_the_bit() {
    for case in cases("mali/values.txt") {
        let counts = |event: Event| case.counts.get(&event).map(Vec::as_slice);
        case.check(&Timed::new(&counts, case.duration_ns));
    }
}

#[test]
fn buffers_give_arms_values_to_the_bit() {
    for case in cases("mali/buffers.txt") {
        let mut decoder = Decoder::new(&case.info, &case.counters).unwrap();
        let sample = match case.form.as_str() {
            "dump32" => decoder.dump(&case.bytes, Some(case.duration_ns)),
            _ => decoder.kinstr(&case.bytes, 0, 48),
        };
        case.check(&sample.unwrap());
    }
}
