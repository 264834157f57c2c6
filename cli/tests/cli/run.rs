//! Runs the built command.

use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

pub const TOY: &str = include_str!("../../../tests/data/toy.yaml");

pub struct Outcome {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    /// Returns the stdout of a run that must succeed.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.status, Some(0), "{}", self.stderr);
        self.stdout
    }

    /// Returns the JSON of a run that must succeed.
    #[track_caller]
    pub fn json(self) -> serde_json::Value {
        serde_json::from_str(&self.ok()).unwrap()
    }

    /// Returns the stderr of a run that must end with this status.
    #[track_caller]
    pub fn fails(self, status: i32) -> String {
        assert_eq!(self.status, Some(status), "{}{}", self.stdout, self.stderr);
        self.stderr
    }
}

/// Runs the command in a folder, with arguments that may have spaces.
pub fn run_args(folder: &Path, arguments: &[&str]) -> Outcome {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gpu-counters"));
    // The width of the terminal that runs the tests must not change any output.
    outcome_of(command.args(arguments).current_dir(folder).env_remove("COLUMNS"))
}

/// Runs a command line, split at spaces, as in a terminal of this width.
pub fn run_at_width(columns: &str, line: &str) -> Outcome {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gpu-counters"));
    outcome_of(command.args(line.split_whitespace()).env("COLUMNS", columns))
}

fn outcome_of(command: &mut Command) -> Outcome {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome {
        status: output.status.code(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

/// Runs a command line, split at spaces, in a folder.
pub fn run_in(folder: &TempDir, line: &str) -> Outcome {
    run_args(folder.path(), &line.split_whitespace().collect::<Vec<_>>())
}

/// Runs a command line in a folder, with AMD's definitions in place of all the shipped ones. They
/// are several times quicker to check, which a call with `--defs` must do.
pub fn run_over_amd(folder: &TempDir, line: &str) -> Outcome {
    let amd = concat!(env!("CARGO_MANIFEST_DIR"), "/../counter-defs/amd");
    let mut words = vec!["--no-builtin", "--defs", amd];
    words.extend(line.split_whitespace());
    run_args(folder.path(), &words)
}

/// Runs a command line in an empty folder.
pub fn run(line: &str) -> Outcome {
    run_in(&TempDir::new().unwrap(), line)
}

/// Creates a temporary folder with these files.
pub fn folder(files: &[(&str, impl AsRef<[u8]>)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, content) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, content).unwrap();
    }
    folder
}
