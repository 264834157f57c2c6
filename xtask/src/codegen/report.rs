//! The last lines of a run: what the author's edit changed, and what to do next.

use anyhow::Result;
use gpu_counters_codegen::model::Generation;
use gpu_counters_codegen::{Definitions, compare};
use gpu_counters_text::wording::counted;

use super::history::Baseline;

const IF_BREAKING: &str = "A change marked [breaking] can stop a driver that works today. To \
    rename a counter without\nthat, list its old name under `renamed_from`.";

const NEXT_STEPS: &str = "Next:
  1. Run `cargo xtask accept`. It runs the tests, and accepts the snapshots that your edit changes.
  2. Review `git diff`, and commit the YAML with the generated files and the snapshots.";

/// Prints the changes since the baseline as `gpu-counters diff` does, then the next steps.
pub fn print(definitions: &Definitions, baseline: &Result<Baseline>, files_written: usize) {
    match files_written {
        0 => println!("Every generated file was up to date."),
        count => println!("{} changed.", counted(count, "generated file")),
    }
    let mut has_work_left = files_written > 0;
    match baseline {
        Ok(baseline) => has_work_left |= print_changes(baseline, definitions),
        Err(reason) => println!("\nThere are no earlier definitions to compare with: {reason:#}."),
    }
    if has_work_left {
        println!("\n{NEXT_STEPS}");
    } else {
        println!("\nThere is nothing more to do.");
    }
}

/// Prints each change, and tells whether there was any. A generation that is added or removed is
/// one change, in place of those of its APIs and registers.
fn print_changes(baseline: &Baseline, definitions: &Definitions) -> bool {
    let added = generations_only_in(definitions, &baseline.definitions);
    let removed = generations_only_in(&baseline.definitions, definitions);
    let mut changes = compare::definitions(&baseline.definitions, definitions, None);
    for generation in added.iter().chain(&removed) {
        changes.retain(|change| change.generation() != Some(&generation.name));
    }

    println!("\nChanges since commit {}:", baseline.commit);
    for generation in &added {
        println!("added   generation {}", name_and_apis(generation));
    }
    for generation in &removed {
        println!("removed generation {} [breaking]", name_and_apis(generation));
    }
    for entry in compare::entries(&changes) {
        println!("{entry}");
    }
    let total = added.len() + removed.len() + changes.len();
    let breaking = removed.len() + changes.iter().filter(|change| change.is_breaking()).count();
    println!("{}, {breaking} breaking", counted(total, "change"));
    if breaking > 0 {
        println!("\n{IF_BREAKING}");
    }
    total > 0
}

/// Lists the generations that `side` has and `other` lacks.
fn generations_only_in<'a>(side: &'a Definitions, other: &Definitions) -> Vec<&'a Generation> {
    let other_has = |name: &str| other.model().generations.iter().any(|known| known.name == name);
    side.model().generations.iter().filter(|generation| !other_has(&generation.name)).collect()
}

fn name_and_apis(generation: &Generation) -> String {
    format!("{} ({})", generation.name, generation.offered_apis().join(", "))
}
