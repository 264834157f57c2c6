//! Programs that cargo builds apart from the workspace.

mod installed;
mod no_std;
mod xtask;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// They share a target folder, so that the dependencies are built once, and so take turns.
fn take_turn() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    TURN.lock().unwrap_or_else(PoisonError::into_inner)
}

fn target_folder() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("consumers")
}

fn cargo(folder: &Path, line: &str) -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.args(line.split(' ')).current_dir(folder).env("CARGO_TARGET_DIR", target_folder());
    command
        .env("CARGO_PROFILE_DEV_DEBUG", "false")
        .env("CARGO_INCREMENTAL", "0")
        .env("CARGO_TERM_COLOR", "never");
    command
}

/// All that the command prints.
#[track_caller]
fn ends(command: &mut Command, well: bool) -> String {
    let output = command.output().unwrap();
    let printed = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert_eq!(output.status.success(), well, "{command:?}\n{printed}");
    printed
}

/// A copy of the repository as it stands, outside it.
fn copy_of_repository() -> tempfile::TempDir {
    let (root, copy) = (crate::toy::repository(), tempfile::tempdir().unwrap());
    let kept = |entry: &walkdir::DirEntry| {
        let is_build_output =
            entry.path().join("CACHEDIR.TAG").exists() || entry.path() == root.join("target");
        !is_build_output && entry.file_name() != ".git" && entry.file_name() != "node_modules"
    };
    for entry in walkdir::WalkDir::new(&root)
        .follow_links(true)
        .into_iter()
        .filter_entry(kept)
        .map(Result::unwrap)
    {
        let to = copy.path().join(entry.path().strip_prefix(&root).unwrap());
        match entry.file_type().is_dir() {
            true => std::fs::create_dir_all(to).unwrap(),
            false => drop(std::fs::copy(entry.path(), to).unwrap()),
        }
    }
    copy
}
