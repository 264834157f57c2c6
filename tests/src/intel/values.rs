//! Each set's GUID, register writes, counters and values.

use std::collections::HashSet;

use gpu_counters::batch::Prepared;
use gpu_counters::{Counters, MetricSet, RegisterList};

use super::sheet;

/// Hashes the offsets and values in order, as FNV-1a would if they were bytes.
fn digest(list: RegisterList) -> u64 {
    let numbers = list.writes().flat_map(|(offset, value)| [offset, value]);
    let mix = |hash: u64, number: u32| (hash ^ u64::from(number)).wrapping_mul(0x100_0000_01b3);
    numbers.fold(0xcbf2_9ce4_8422_2325, mix)
}

fn describe_writes(chip: &Counters, set: MetricSet) -> Vec<String> {
    let describe = |list: RegisterList| {
        format!("{}={}:{:x}", list.kind(), list.writes().count(), digest(list))
    };
    chip.register_lists(set).unwrap().map(describe).collect()
}

fn agrees(value: f64, expected: &str) -> bool {
    if expected == "-" {
        return true;
    }
    let right: f64 = expected.parse().unwrap();
    let is_whole = expected.parse::<u64>().is_ok();
    let tolerance = if is_whole { 0.0 } else { 1e-5 + 1e-6 * right.abs() };
    (value - right).abs() <= tolerance
}

#[test]
fn every_set_gives_mesas_values_and_writes() {
    let (mut chip, mut set, mut deltas) = (None, None, None);
    let mut sets_seen = 0;
    let (names, facts): (Vec<_>, _) =
        sheet::lines("values.txt").into_iter().partition(|(keyword, _)| keyword == "names");
    let names = HashSet::<String>::from_iter(names.into_iter().flat_map(|(_, words)| words));
    for (keyword, words) in facts {
        if keyword == "chip" {
            chip = Some(sheet::chip(&words));
            continue;
        }
        let chip = chip.as_ref().unwrap();
        if keyword == "set" {
            set = chip.generation().find_metric_set(&words[0]);
            sets_seen += 1;
        }
        let set = set.unwrap_or_else(|| panic!("{} lacks {}", chip.generation(), words[0]));
        let place = format!("{set} of {}", chip.generation());
        match keyword.as_str() {
            "set" => assert!(words.get(1).is_none_or(|guid| guid == set.guid()), "{place}"),
            "writes" => assert_eq!(describe_writes(chip, set), words, "{place}"),
            "deltas" => deltas = Some(sheet::deltas(chip, set, &words)),
            _ => {
                let mut members = Vec::from_iter(chip.in_metric_set(set).unwrap().public());
                members.retain(|counter| names.contains(counter.name()));
                members.sort_by_key(|counter| counter.name());
                assert_eq!(members.len(), words.len(), "{place} has {members:?}");
                let deltas = deltas.as_ref().unwrap();
                let mut prepared = Prepared::new(chip, members.iter().copied());
                let together = prepared.evaluate_all(&deltas.readings()).unwrap();
                for ((counter, expected), in_one_call) in
                    members.into_iter().zip(&words).zip(together)
                {
                    let value = chip.evaluate_deltas(counter, deltas).unwrap().value();
                    assert_eq!(in_one_call.to_bits(), value.to_bits(), "{counter} in {place}");
                    assert!(
                        agrees(value, expected),
                        "{counter} in {place}: {value}, not {expected}"
                    );
                }
            }
        }
    }
    assert_eq!(sets_seen, 670);
}

#[test]
fn intervals_of_a_real_gen9_give_what_intels_tools_printed() {
    let lines = sheet::lines("gen9.txt");
    let [(_, chip), (_, set), intervals @ ..] = &lines[..] else { panic!("no chip or set") };
    let chip = sheet::chip(chip);
    let set = chip.generation().find_metric_set(&set[0]).unwrap();
    let (intervals, _) = intervals.as_chunks();
    assert_eq!(intervals.len(), 5);
    for [(_, deltas), (_, printed), (_, megahertz)] in intervals {
        let deltas = sheet::deltas(&chip, set, deltas);
        let value_of =
            |name| chip.evaluate_deltas(chip.find_public(name).unwrap(), &deltas).unwrap().value();
        for (name, printed) in sheet::pairs(printed) {
            let right: f64 = printed.parse().unwrap();
            let tolerance = if printed.contains('.') { 1e-5 * right } else { 0.0 };
            assert!((value_of(name) - right).abs() <= tolerance, "{name}: {}", value_of(name));
        }
        assert_eq!((value_of("AvgGpuCoreFrequency") / 1e6).floor().to_string(), megahertz[0]);
    }
}
