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

/// Shows that these guards can fail, on a wrapper that renames things in what the command prints.
#[test]
#[cfg(unix)]
fn a_lost_flag_value_subcommand_or_key_is_noticed() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let (script, wrapper) = (folder.path().join("script"), folder.path().join("wrapper"));
    let edits =
        "s/--soft-cap/--loose-cap/; s/- armnn:/- arm:/; /^  schema /d; s/lower_bound/bound/";
    std::fs::write(&script, format!("#!/bin/sh\n'{PROGRAM}' \"$@\" | sed '{edits}'\n"))?;
    // Another process makes the executable. If this one had it open for writing while another test
    // starts a program, running it could fail with "text file busy".
    assert!(std::process::Command::new("install").arg(script).arg(&wrapper).status()?.success());

    let release = Release::named("0.1.0");
    let lost = release.lost("flags", &command::flags(&wrapper)?)?;
    for fact in [
        ("gpu-counters", "subcommand schema"),
        ("gpu-counters export", "--to accepts armnn"),
        ("gpu-counters plan", "--soft-cap VALUE"),
    ] {
        assert!(lost.iter().any(|lost| lost == fact), "{fact:?} is not among:\n{lost}");
    }
    let lost = release.lost("outputs", &command::outputs(&release, &wrapper)?)?;
    // The wrapper also hides every exit status but 0.
    let facts: std::collections::BTreeSet<_> = lost.iter().map(|(_, fact)| fact).collect();
    let expected = ["$.lower_bound", "$.lower_bound is a number", "exits with 1", "exits with 2"];
    assert_eq!(facts, expected.into());
    Ok(())
}
