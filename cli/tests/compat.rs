//! The command still keeps every release's promises. See `docs/compatibility.md`.

use std::path::Path;

use anyhow::Result;
use gpu_counters_compat::{Release, command};

const PROGRAM: &str = env!("CARGO_BIN_EXE_gpu-counters");

#[test]
fn subcommands_flags_and_their_values_are_kept() -> Result<()> {
    Release::check_all("flags", |_| command::flags(Path::new(PROGRAM)))
}

#[test]
fn exit_statuses_json_keys_and_csv_columns_are_kept() -> Result<()> {
    Release::check_all("outputs", |release| command::outputs(release, Path::new(PROGRAM)))
}
