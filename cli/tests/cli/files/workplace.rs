//! A folder with the inputs of every command that writes.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::run::{Outcome, folder, run_in};

pub const GPU: &str = include_str!("gpu.yaml");
pub const FIRST: &str = include_str!("first.yaml");
pub const SECOND: &str = include_str!("second.yaml");
pub const COUNTER: &str = include_str!("counter.txt");

pub struct Workplace(pub TempDir);

impl Workplace {
    pub fn new() -> Self {
        Self(folder(&[
            ("gpu.yaml", GPU),
            ("first.yaml", FIRST),
            ("second.yaml", SECOND),
            ("counter.txt", COUNTER),
        ]))
    }

    /// Also has what release 0.1.0 wrote for the same inputs.
    pub fn after_the_release() -> Self {
        let place = Self::new();
        let release = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cli/files/release");
        for (name, bytes) in contents(&release) {
            place.write(name.to_str().unwrap(), bytes);
        }
        place
    }

    /// Runs a command line on the invented GPU.
    pub fn run(&self, line: &str) -> Outcome {
        run_in(&self.0, &format!("--no-builtin --defs gpu.yaml {line}"))
    }

    /// Runs a command line that must fail and change nothing. Returns its messages.
    #[track_caller]
    pub fn refuses(&self, line: &str) -> String {
        let before = self.contents();
        let messages = self.run(line).fails(1);
        assert!(self.contents() == before, "`{line}` changed a file");
        messages
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    #[track_caller]
    pub fn edit(&self, name: &str, old: &str, new: &str) {
        assert!(self.read(name).contains(old), "`{name}` lacks `{old}`");
        self.write(name, self.read(name).replace(old, new));
    }

    pub fn contents(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        contents(self.0.path())
    }

    pub fn names_in(&self, folder: &str) -> Vec<String> {
        contents(&self.path(folder)).keys().map(|name| name.display().to_string()).collect()
    }
}

/// Returns the bytes of every file under a folder, by its path from there.
fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = PathBuf::from(entry.file_name());
        if entry.path().is_dir() {
            let inner = contents(&entry.path()).into_iter();
            files.extend(inner.map(|(path, bytes)| (name.join(path), bytes)));
        } else {
            files.insert(name, fs::read(entry.path()).unwrap());
        }
    }
    files
}
