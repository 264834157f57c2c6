//! The time from an edit of one formula to the end of `cargo xtask codegen`, in a copy of the
//! repository.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::measure::{cargo, output, seconds, workspace};
use crate::report::Target::AtMost;
use crate::report::{self, figure, time};

const EDITS: usize = 5;

pub fn run() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let copy = folder.path();
    copy_working_tree(copy)?;
    // The counter that is edited is our own, so that the edit fits any version of the definitions.
    write_formula(copy, 1)?;
    // This run builds xtask, and writes the tables for the commit that later runs compare with.
    codegen(copy)?;
    commit_everything(copy)?;

    // Each run follows one that wrote files, so a rebuild that those cause is timed too.
    let mut durations = Vec::new();
    for factor in (2..).take(EDITS) {
        write_formula(copy, factor)?;
        durations.push(seconds(|| {
            let printed = codegen(copy)?;
            let has_seen_edit = printed.contains("changed counter EditedByBenchmark");
            ensure!(has_seen_edit, "`cargo xtask codegen` did not report the edit:\n{printed}");
            Ok(())
        })?);
    }
    durations.sort_by(f64::total_cmp);
    let median = durations[durations.len() / 2];
    report::heading(&["An author's loop", "Figure", "Target"]);
    figure("`cargo xtask codegen` after an edit of one formula", median, time, Some(AtMost(2.0)));
    Ok(())
}

/// Copies each file that git does not ignore, as it stands.
fn copy_working_tree(copy: &Path) -> Result<()> {
    let root = workspace();
    let names = git(&root, "ls-files -z --cached --others --exclude-standard")?;
    // Git also lists a file that was deleted since the last commit.
    for name in names.split_terminator('\0').filter(|name| root.join(name).is_file()) {
        let destination = copy.join(name);
        fs::create_dir_all(destination.parent().unwrap_or(copy))?;
        fs::copy(root.join(name), destination)?;
    }
    Ok(())
}

fn write_formula(copy: &Path, factor: u32) -> Result<()> {
    let yaml = format!(
        "format: 1
generation: gfx11
counters:
  EditedByBenchmark:
    formula: GPUBusyCycles * {factor}
    group: Timing
    unit: cycles
    description: A multiple of the busy cycles.
"
    );
    Ok(fs::write(copy.join("counter-defs/amd/edited-by-benchmark.yaml"), yaml)?)
}

/// Runs `cargo xtask codegen` as an author types it, and returns what it prints.
fn codegen(copy: &Path) -> Result<String> {
    // In the checkout's own target folder, cargo would take the copy's crates for the checkout's.
    // A folder that stays saves the next benchmark from building the dependencies.
    let target_folder = std::env::current_exe()?.with_file_name("author-loop");
    output(cargo(copy).args(["xtask", "codegen"]).env("CARGO_TARGET_DIR", target_folder))
}

fn commit_everything(copy: &Path) -> Result<()> {
    git(copy, "init")?;
    git(copy, "add --all")?;
    let author = "-c user.name=benchmark -c user.email=benchmark@example.invalid";
    git(copy, &format!("{author} commit --no-gpg-sign --message all"))?;
    Ok(())
}

/// Runs git with arguments that are split at spaces.
fn git(folder: &Path, line: &str) -> Result<String> {
    let mut git = Command::new("git");
    // In a hook, these variables would lead git from the copy back to the user's repository.
    for variable in ["GIT_DIR", "GIT_INDEX_FILE", "GIT_WORK_TREE"] {
        git.env_remove(variable);
    }
    output(git.args(line.split(' ')).current_dir(folder))
}
