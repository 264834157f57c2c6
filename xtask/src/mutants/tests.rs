//! Tests of the mutator, on an invented GPU.

use gpu_counters_codegen::{Definitions, Sources};

use super::generation::PreparedGeneration;
use super::mistake::Mistake;
use super::outcome::Results;
use super::{mutate, report, subject};

const GPU: &str = "
format: 1
vendors: { acme: { id: 1, name: Acme } }
apis: { draw: Draw, compute: Compute }
groups: [All]
constants:
  clusters: { counts: units, description: Clusters. }
  cores: { counts: units, description: Cores. }
  lanes: { counts: units, description: Lanes. }
  threads: { counts: units, description: Threads. }
  group_size: { counts: number, description: Threads in a group. }
generation: one
vendor: acme
offers: [draw, compute]
topology: { lanes: cores * 4, threads: cores * 64, group_size: 16 }
blocks:
  CLOCK: { instances: 1, slots: 2, events: { CYCLES: 0, BUSY: 1 } }
  CORE: { instances: 16, present: cores, slots: 4, events: { BUSY: 0, JOBS: 1, UNKNOWN: 2 } }
  L2: { instances: 2, slots: 2, events: { READS: 0, WRITES: 1 } }
  PORT: { instances: { draw: 1, compute: 4 }, slots: 1, events: { JOBS: 0 } }
meanings:
  CLOCK: { events: { CYCLES: { counts: cycles, rate: 1, clock: true } } }
  CORE: { events: { BUSY: { counts: cycles, rate: 1 }, JOBS: items } }
  L2: { default: { counts: items, bytes: 64 } }
asics:
  small: { topology: { clusters: 1, cores: 6 }, devices: [{ id: 1, name: Small }] }
  large: { topology: { clusters: 2, cores: 12 }, devices: [{ id: 2, name: Large }] }
defaults: { group: All }
";

const ACME: u32 = 1;
const CORE_BUSY: &str = "sum(CORE.BUSY) / cores / CLOCK.CYCLES * 100";

/// Checks the GPU with further keys, and a counter for each pair of unit and formula.
fn definitions(keys: &str, counters: &[(&str, &str)]) -> Definitions {
    let mut yaml = format!("{GPU}{keys}\ncounters:\n");
    for (index, (unit, formula)) in counters.iter().enumerate() {
        yaml += &format!("  C{index}: {{ unit: {unit}, formula: '{formula}', description: A. }}\n");
    }
    Sources::new().text("gpu.yaml", yaml).check().unwrap_or_else(|errors| panic!("{errors}"))
}

fn measure(unit: &str, formula: &str) -> Results {
    let results = Results::measure(definitions("", &[(unit, formula)]).model(), ACME);
    assert_eq!(results.subjects_with_finding, 0, "`{formula}` is not sound");
    results
}

/// Lists the formulas of the mutants of one kind that count towards the score.
fn mutants_of(unit: &str, formula: &str, mistake: Mistake) -> Vec<String> {
    let outcomes = measure(unit, formula).outcomes;
    let of_kind = outcomes.iter().filter(|outcome| outcome.mistake == mistake);
    of_kind.map(|outcome| outcome.mutant.0.to_string()).collect()
}

#[test]
fn a_percentage_gets_each_mistake_at_each_place() {
    let outcomes = measure("percentage", CORE_BUSY).outcomes;
    let in_formula = outcomes.iter().filter(|outcome| outcome.mistake.changes_formula());
    let mutants: Vec<_> =
        in_formula.map(|outcome| format!("{:?}: {}", outcome.mistake, outcome.mutant.0)).collect();
    let expected = [
        "PercentFactor: sum(CORE.BUSY) / cores / CLOCK.CYCLES",
        "PercentFactor: sum(CORE.BUSY) / cores / CLOCK.CYCLES * 100 * 100",
        "ZeroDivisor: sum(CORE.BUSY) / cores / 0 * 100",
        "Inverted: CLOCK.CYCLES / (sum(CORE.BUSY) / cores) * 100",
        "ZeroDivisor: sum(CORE.BUSY) / 0 / CLOCK.CYCLES * 100",
        "HalfSlice: sum(CORE[..6].BUSY) / cores / CLOCK.CYCLES * 100",
        "SumOrNot: max(CORE.BUSY) / cores / CLOCK.CYCLES * 100",
        "SumOrNot: avg(CORE.BUSY) / cores / CLOCK.CYCLES * 100",
        "Literal: sum(CORE.BUSY) / 12 / CLOCK.CYCLES * 100",
        "OtherConstant: sum(CORE.BUSY) / clusters / CLOCK.CYCLES * 100",
        "OtherConstant: sum(CORE.BUSY) / lanes / CLOCK.CYCLES * 100",
    ];
    assert_eq!(mutants, expected);
}

#[test]
fn the_units_per_second_are_swapped_apart_from_the_others() {
    let outcomes = measure("items", "sum(CORE.JOBS)").outcomes;
    let units_of = |mistake| {
        let of_kind = outcomes.iter().filter(move |outcome| outcome.mistake == mistake);
        of_kind.map(|outcome| outcome.mutant.1.name()).collect::<Vec<_>>().join(" ")
    };
    let plain_units = "ratio percentage cycles milliseconds nanoseconds bytes kilobytes";
    assert_eq!(units_of(Mistake::Unit), plain_units);
    assert_eq!(units_of(Mistake::RateUnit), "bytes_per_second items_per_second cycles_per_second");
}

#[test]
fn each_factor_of_bytes_or_time_is_changed() {
    assert_eq!(
        mutants_of("kilobytes", "sum(L2.READS) * 64 / 1024", Mistake::ScaleFactor),
        ["sum(L2.READS) * 64 / 1000", "sum(L2.READS) * 128 / 1024"]
    );
    assert_eq!(
        mutants_of("milliseconds", "duration_ns / 1000000", Mistake::ScaleFactor),
        ["duration_ns / 1000"]
    );
    assert!(mutants_of("items", "sum(CORE.JOBS) * 64", Mistake::ScaleFactor).is_empty());
}

#[test]
fn dropped_parentheses_regroup_the_whole_formula() {
    assert_eq!(
        mutants_of("ratio", "CLOCK.BUSY / (CLOCK.BUSY + 1) * 2", Mistake::Parentheses),
        ["CLOCK.BUSY / CLOCK.BUSY + 1 * 2"]
    );
}

#[test]
fn changes_that_keep_the_value_are_left_out() {
    let regrouped_sum = "CLOCK.BUSY + (sum(CORE.UNKNOWN) + sum(PORT.JOBS))";
    assert!(mutants_of("items", regrouped_sum, Mistake::Parentheses).is_empty());
    for mistake in [Mistake::MaxOrAvg, Mistake::SumOrNot, Mistake::HalfSlice] {
        assert!(mutants_of("cycles", "max(CLOCK.CYCLES)", mistake).is_empty());
    }
    assert_eq!(mutants_of("cycles", "max(CORE.BUSY)", Mistake::MaxOrAvg), ["avg(CORE.BUSY)"]);
}

#[test]
fn conditions_are_left_alone() {
    assert_eq!(
        mutants_of("cycles", "if(max(CORE.JOBS), max(CORE.BUSY), 0)", Mistake::SumOrNot),
        ["if(max(CORE.JOBS), sum(CORE.BUSY), 0)"]
    );
}

#[test]
fn the_vectors_of_one_reduction_are_sliced_together() {
    assert_eq!(
        mutants_of("cycles", "max(if(CORE.JOBS, CORE.BUSY, 0))", Mistake::HalfSlice),
        ["max(if(CORE[..6].JOBS, CORE[..6].BUSY, 0))"]
    );
}

#[test]
fn subjects_are_distinct_sound_and_not_made_by_rules() {
    let keys = "
helpers: { jobs: sum(CORE.JOBS) }
counter_rules:
  sums: { name: 'All_{event}', reduce: sum, blocks: [L2], group: All, unit: items, description: A. }";
    let counters = [
        ("items", "sum(CORE.JOBS)"),
        ("items", "jobs"),
        ("items", "C0"),
        ("cycles", "sum(CORE[..4].BUSY)"),
    ];
    let definitions = definitions(keys, &counters);
    assert!(definitions.model().generations[0].counter("All_READS").is_some());

    let results = Results::measure(definitions.model(), ACME);
    assert_eq!((results.subjects, results.subjects_with_finding), (2, 1));
    let mut originals: Vec<_> =
        results.outcomes.iter().map(|outcome| outcome.original.0.to_string()).collect();
    originals.dedup();
    assert_eq!(originals, ["sum(CORE.JOBS)"]);
}

#[test]
fn a_mutant_counts_once_and_only_where_its_value_differs() {
    let outcomes = measure("items", "max(PORT.JOBS)").outcomes;
    let swaps = outcomes.iter().filter(|outcome| outcome.mistake == Mistake::MaxOrAvg);
    let origins: Vec<_> = swaps.map(|outcome| outcome.origin.as_str()).collect();
    assert_eq!(origins, ["C0 on one with compute"]);
}

#[test]
fn only_the_chosen_vendor_is_mutated() {
    let definitions = definitions("", &[("percentage", CORE_BUSY)]);
    let subjects = |vendor| Results::measure(definitions.model(), vendor).subjects;
    assert_eq!([subjects(ACME), subjects(ACME + 1)], [1, 0]);
}

#[test]
fn a_finding_on_one_site_catches_a_mutant() {
    let counter = "counters: { Jobs: { unit: items, formula: sum(PORT.JOBS), description: A. } }";
    let heir =
        "{ format: 1, generation: two, extends: one, meanings: { PORT: { default: items } } }";
    let sources = Sources::new().text("one.yaml", format!("{GPU}{counter}")).text("two.yaml", heir);
    let outcomes = Results::measure(sources.check().unwrap().model(), ACME).outcomes;
    let as_time: Vec<_> =
        outcomes.iter().filter(|outcome| outcome.mutant.1.name() == "milliseconds").collect();
    assert_eq!(as_time.len(), 1);
    assert!(as_time[0].is_caught);
    assert!(!as_time[0].is_caught_on_every_site);
}

/// The mutator has a short way from a formula to its checked form. This holds it to the real one.
#[test]
fn check_accepts_each_mutant_and_gives_it_the_same_form_and_verdict() {
    let originals = definitions(
        "",
        &[
            ("percentage", CORE_BUSY),
            ("kilobytes", "sum((L2.READS + L2.WRITES) * 64) / 1024"),
            ("ratio", "max(CLOCK.BUSY / (CORE.JOBS + 1))"),
            ("cycles", "max(max(CORE.BUSY), CORE[0].BUSY, sum(CLOCK.CYCLES))"),
        ],
    );
    let generations = PreparedGeneration::all(originals.model());
    let mut verdicts = Vec::new();
    for subject in subject::all(&generations) {
        let (site, _) = subject.sites[0];
        let mut mutants = mutate::mutants(&subject.formula, subject.unit, site);
        mutants.retain(|mutant| mutant.mutation.mistake.changes_formula());
        for mutant in mutants {
            let text = mutant.formula.to_string();
            let real = definitions("", &[(mutant.unit.name(), &text)]);
            let real_formula = &real.model().generations[0].counters[0].forms[0].formula;
            let formula = site.checked(&mutant.formula).unwrap();
            assert_eq!(&formula, real_formula, "{text}");
            let is_caught = site.has_finding(&formula, mutant.unit);
            assert_eq!(is_caught, !real.warnings().is_empty(), "{text}\n{}", real.warnings());
            verdicts.push(is_caught);
        }
    }
    assert!(verdicts.contains(&true) && verdicts.contains(&false));
}

#[test]
fn the_reports_count_and_list_what_is_missed() {
    // Nothing says what this event counts, so only the slice can be caught.
    let results = measure("items", "max(CORE.UNKNOWN)");
    let scores = report::scores(&results);
    let cells_of = |title: &str| {
        let row = scores.lines().find(|line| line.contains(title)).unwrap();
        row.split('|').map(str::trim).filter(|cell| !cell.is_empty()).skip(1).collect::<Vec<_>>()
    };
    assert_eq!(cells_of("`half-slice`")[1..], ["1 of 1", "100.0%", "0 of 0", "1 of 1"]);
    assert_eq!(cells_of("All but"), ["1 of 10", "10.0%", "85%", "10.0%"]);
    assert_eq!(cells_of("Without swaps"), ["1 of 3", "33.3%", "80%", "33.3%"]);
    assert_eq!(cells_of("A wrong factor"), ["1 of 1", "100.0%", "98%", "100.0%"]);

    let expected = "max-or-avg: C0 on one with draw
  - items: max(CORE.UNKNOWN)
  + items: avg(CORE.UNKNOWN)
1 mutant missed.
";
    assert_eq!(report::missed(&results, Some(Mistake::MaxOrAvg)), expected);
    assert!(report::missed(&results, None).ends_with("\n12 mutants missed.\n"));
}
