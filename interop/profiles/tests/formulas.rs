//! What the library concludes from the form of a formula.

use gpu_counters::{Catalog, Counters};
use gpu_counters_codegen::Sources;
use gpu_counters_profiles::__private::Need;
use gpu_counters_profiles::{Error, Evaluation, Query, Reader};
use tempfile::TempDir;

const DEFINITIONS: &str = "
format: 1
vendors: { acme: { id: 0xac3e, name: Acme } }
apis: { rocm: ROCm }
groups: [General]
constants: { units: { description: Compute units. } }
generation: toy
vendor: acme
offers: [rocm]
blocks:
  L2: { instances: 4, slots: 2, events: { A: 1, B: 2, PEAK: { id: 3, rollup: max } } }
  CLOCK: { instances: 1, slots: 1, events: { T: 1 } }
defaults: { group: General, unit: items }
counters:
";

/// Builds a GPU whose only counter, `F`, has this formula.
fn gpu(formula: &str) -> (Catalog, Counters) {
    let text = format!("{DEFINITIONS}  F: {{ formula: '{formula}', description: For the test. }}");
    let catalog = Sources::new().text("toy.yaml", text).check().unwrap().leak_catalog();
    (catalog, catalog.by_generation("toy", "rocm").unwrap())
}

#[test]
fn a_formula_needs_single_instances_only_where_no_reduction_is_enough() {
    for (formula, expected) in [
        ("avg(L2.A) + sum(L2.A) + max(L2.A) / CLOCK.T", "sum A, max A, sum T"),
        ("sum(L2.A * CLOCK.T / min(L2.B))", "sum T, min B, each A"),
        ("count(L2.A) + sum(L2.B > 0)", "sum A, each B"),
        ("L2[1].A + sum(L2[..2].B)", "each A, each B"),
    ] {
        let describe = |need: Need| {
            format!("{} {}", need.by.map_or("each", |by| by.name()), need.event.name())
        };
        let needs = Need::of(gpu(formula).1.find_public("F").unwrap());
        assert_eq!(Vec::from_iter(needs.into_iter().map(describe)).join(", "), expected);
    }
}

/// Rolls up two dispatches, in which the profiler gave `F` the values 2 and 6.
fn total_of_given_values(formula: &str) -> Option<f64> {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("in.csv");
    let rows = "Dispatch_Id,Kernel_Name,Counter_Name,Counter_Value\n1,k,F,2\n2,k,F,6\n";
    std::fs::write(&path, rows).unwrap();
    let (catalog, counters) = gpu(formula);
    let samples = Reader::new(catalog).target(counters).open(path, &mut Vec::new()).unwrap();
    let query = Query::named(["F"]);
    let evaluation = Evaluation::new(samples.total().unwrap(), &query, &mut Vec::new()).ok()?;
    let mut total = None;
    let visited = evaluation.for_each(&mut Vec::new(), |_, values| {
        total = values[0].map(|value| value.number());
        Ok::<_, Error>(())
    });
    visited.ok().and(total)
}

#[test]
fn a_profilers_values_add_up_only_if_the_formula_is_linear() {
    for formula in [
        "64 * sum(L2.A) / units - CLOCK.T",
        "-avg(L2.A * 2 + L2.B)",
        "sum(L2.A) / count(L2.A) * floor(units / 2)",
    ] {
        assert_eq!(total_of_given_values(formula), Some(8.0), "{formula}");
    }
    for formula in [
        "max(sum(L2.A), sum(L2.B))",
        "sum(L2.A) * sum(L2.B) / CLOCK.T",
        "sum(L2.A) + 1",
        "floor(sum(L2.A) / 2)",
        "abs(sum(L2.A) - sum(L2.B))",
        "sum(L2.A) > sum(L2.B)",
        "units / sum(L2.A)",
        "2 * sum(L2.PEAK)",
    ] {
        assert_eq!(total_of_given_values(formula), None, "{formula}");
    }
}
