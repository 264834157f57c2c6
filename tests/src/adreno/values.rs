//! The derived counters, which are found by Mesa's titles.

use gpu_counters::plan::PlanOptions;
use gpu_counters::{Catalog, Counter, Counters, DeviceId, Timed, api};
use gpu_counters_drivers::qualcomm::VENDOR_ID;

use super::sheet;
use crate::toy::warnings_of;

/// The lines of one set, and those of its cases.
struct Set<'a> {
    generation: &'a str,
    api: &'a str,
    titles: String,
    events: &'a [&'a str],
    cases: &'a [[Vec<&'a str>; 3]],
}

impl<'a> Set<'a> {
    fn all(lines: &'a [Vec<&'a str>]) -> impl Iterator<Item = Self> {
        lines.chunk_by(|_, next| next[0] != "set").map(|lines| Self {
            generation: lines[0][1],
            api: lines[0][2],
            titles: lines[1][1..].join(" "),
            events: &lines[2][1..],
            cases: lines[3..].as_chunks().0,
        })
    }

    fn counters(&self, chip: &Counters) -> Vec<Counter> {
        let find = |title| {
            let found = chip.public().find(|counter| counter.title() == Some(title));
            found.unwrap_or_else(|| panic!("{} lacks `{title}`", self.generation))
        };
        self.titles.split('|').map(find).collect()
    }
}

const VALUES: &str = include_str!("../../data/adreno/values.txt");

#[test]
fn every_counter_has_mesas_values() {
    let lines = sheet::lines(VALUES);
    let mut compared = 0;
    for set in Set::all(&lines) {
        for [case, counts, values] in set.cases {
            let device = DeviceId::platform(VENDOR_ID, sheet::hex(case[1]));
            let mut chip = Catalog::builtin().by_device(device, set.api).unwrap();
            chip.set_constant("max_frequency", case[3].parse().unwrap()).unwrap();
            let counts = Vec::from_iter(counts[1..].iter().map(|count| count.parse().unwrap()));
            let mut readings = Vec::new();
            for (name, count) in set.events.iter().zip(counts.chunks(1)) {
                let (block, event) = name.split_once('.').unwrap();
                let event = chip.block(block).and_then(|block| block.event(event));
                readings.extend(event.map(|event| (event, count)));
            }
            let sample = Timed::new(&readings, case[2].parse().unwrap());
            for (counter, expected) in set.counters(&chip).into_iter().zip(&values[1..]) {
                let Ok(expected) = expected.parse::<f64>() else { continue };
                let value = chip.evaluate(counter, &sample).unwrap();
                let is_close = (value - expected).abs() <= 1e-9 + 1e-4 * expected.abs();
                assert!(is_close, "{counter} in {case:?}: {value}, not {expected}");
                compared += 1;
            }
        }
    }
    assert!(compared > 1000, "{compared}");
}

#[test]
fn mesas_vulkan_counters_fit_one_pass() {
    let lines = sheet::lines(VALUES);
    let set = Set::all(&lines).find(|set| set.api == api::VULKAN).unwrap();
    let chip = Catalog::builtin().by_generation(set.generation, set.api).unwrap();
    assert_eq!(chip.plan(set.counters(&chip), &PlanOptions::new()).unwrap().passes().len(), 1);
}

#[test]
fn the_checks_find_the_missing_factors_of_100_without_the_doubts() {
    let warnings = warnings_of(&sheet::undoubted_definitions());
    for name in ["AnisotropicFiltered", "LinearFiltered", "NearestFiltered", "MemoryStall"] {
        let of_counter = warnings.iter().filter(|warning| warning.contains(&format!("`{name}`")));
        let expected = format!(
            "percent-factor: in `{name}` (a7xx with perfetto), this is no percentage: it lacks the \
             factor 100"
        );
        let is_expected = of_counter.map(|warning| warning.ends_with(&expected));
        assert_eq!(Vec::from_iter(is_expected), [true], "{warnings:#?}");

        let errata_on = |api| {
            let chip = Catalog::builtin().by_generation("a7xx", api).unwrap();
            chip.errata(chip.find_public(name).unwrap()).count()
        };
        assert_eq!([api::PERFETTO, api::VULKAN].map(errata_on), [1, 0], "{name}");
    }
}
