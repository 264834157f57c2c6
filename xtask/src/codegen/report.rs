//! The last lines of a run: what the author's edit changed, and what to do next.

use anyhow::Result;
use gpu_counters_codegen::{Definitions, compare};
use gpu_counters_text::wording::counted;

use super::history::Baseline;

const IF_BREAKING: &str = "A change marked [breaking] can stop a driver that works today. To \
    rename a counter without\nthat, list its old name under `renamed_from`.";

const NEXT_STEPS: &str = "Next:
  1. Run `cargo xtask accept`. It runs the tests, and accepts the snapshots that your edit changes.
  2. Review `git diff`, and commit the YAML with the generated files and the snapshots.";

/// Prints the changes since the baseline as `gpu-counters diff` does, then the next steps.
pub fn print(definitions: &Definitions, baseline: Result<Baseline>, files_written: usize) {
    match files_written {
        0 => println!("Every generated file was up to date."),
        count => println!("{} changed.", counted(count, "generated file")),
    }
    let mut has_work_left = files_written > 0;
    match baseline {
        Ok(baseline) => has_work_left |= print_changes(&baseline, definitions),
        Err(reason) => println!("\nThere are no earlier definitions to compare with: {reason:#}."),
    }
    println!("\n{}", if has_work_left { NEXT_STEPS } else { "There is nothing more to do." });
}

/// Prints each change, and tells whether there was any.
fn print_changes(baseline: &Baseline, definitions: &Definitions) -> bool {
    let changes = compare::definitions(&baseline.definitions, definitions, None);
    println!("\nChanges since commit {}:", baseline.commit);
    for change in &changes {
        println!("{change}");
    }
    println!("{}", compare::summary(&changes));
    if changes.iter().any(|change| change.is_breaking()) {
        println!("\n{IF_BREAKING}");
    }
    !changes.is_empty()
}
