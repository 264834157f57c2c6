//! Programs that cargo builds apart from the workspace.

mod c_install;
mod c_library;
mod installed;
mod no_std;
mod stale;
mod xtask;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Waits until no other of these tests runs. They share one target folder, so that the
/// dependencies are built once.
fn take_turn() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    TURN.lock().unwrap_or_else(PoisonError::into_inner)
}

fn target_folder() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("consumers")
}

/// Returns this checkout's target folder. Never build a copy of the workspace there: cargo would
/// take the copy's crates for the checkout's own.
fn own_target_folder() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("..")
}

/// Prepares a call of cargo in a folder. The line is split at spaces.
fn cargo(folder: &Path, line: &str) -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.args(line.split(' ')).current_dir(folder).env("CARGO_TARGET_DIR", target_folder());
    command
        .env("CARGO_PROFILE_DEV_DEBUG", "false")
        .env("CARGO_INCREMENTAL", "0")
        .env("CARGO_TERM_COLOR", "never");
    command
}

/// Builds this checkout's xtask in the dev profile. `.ci/run` has done that already.
fn build_xtask() {
    let mut build = Command::new(env!("CARGO"));
    build.args(["build", "--package", "xtask", "--target-dir"]).arg(own_target_folder());
    ends(build.current_dir(crate::toy::repository()), true);
}

/// Prepares a call of this checkout's xtask that works on a copy. `cargo xtask` in the copy would
/// compile the generator once more.
fn xtask_in(copy: &Path) -> Command {
    build_xtask();
    let mut xtask = Command::new(own_target_folder().join("debug/xtask"));
    // With the settings of the other builds, it shares their dependencies.
    for (name, value) in cargo(copy, "").get_envs() {
        xtask.env(name, value.unwrap());
    }
    xtask.env("CARGO_MANIFEST_DIR", copy.join("xtask"));
    xtask
}

/// Runs a command, asserts that it succeeds or fails as expected, and returns all that it prints.
#[track_caller]
fn ends(command: &mut Command, should_succeed: bool) -> String {
    let output = command.output().unwrap();
    let printed = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert_eq!(output.status.success(), should_succeed, "{command:?}\n{printed}");
    printed
}

/// Copies the repository as it stands to a temporary folder, without build output and history.
fn copy_of_repository() -> tempfile::TempDir {
    let (root, copy) = (crate::toy::repository(), tempfile::tempdir().unwrap());
    let is_source = |entry: &walkdir::DirEntry| {
        let is_build_output =
            entry.path().join("CACHEDIR.TAG").exists() || entry.path() == root.join("target");
        !is_build_output && entry.file_name() != ".git" && entry.file_name() != "node_modules"
    };
    let entries = walkdir::WalkDir::new(&root).follow_links(true).into_iter();
    // An editor's lock is a link that leads nowhere.
    let exists = |entry: &walkdir::Result<_>| {
        entry.as_ref().err().and_then(walkdir::Error::path).is_none_or(Path::exists)
    };
    for entry in entries.filter_entry(is_source).filter(exists).map(Result::unwrap) {
        let destination = copy.path().join(entry.path().strip_prefix(&root).unwrap());
        if entry.file_type().is_dir() {
            std::fs::create_dir_all(destination).unwrap();
        } else {
            std::fs::copy(entry.path(), destination).unwrap();
        }
    }
    copy
}
