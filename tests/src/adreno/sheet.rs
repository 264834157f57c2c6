//! Reads the files of expected facts, and the definitions.

use std::fs;

use gpu_counters_codegen::Sources;
use walkdir::WalkDir;

use crate::toy::{file, repository};

pub const TWO_PIPES: &str = include_str!("../../data/adreno/two-pipes.yaml");

/// Returns each line of a file as its words.
pub fn lines(text: &str) -> Vec<Vec<&str>> {
    let facts = text.lines().filter(|line| !line.starts_with('#'));
    facts.map(|line| line.split(' ').collect()).collect()
}

pub fn hex(digits: &str) -> u64 {
    u64::from_str_radix(digits, 16).unwrap()
}

/// Returns Qualcomm's definitions without their doubts. They are quick to check, since no other
/// vendor's are among them.
pub fn undoubted_definitions() -> Sources {
    let mut files = vec![("apis.yaml".to_owned(), file("apis: { vulkan: Vulkan }"))];
    for entry in WalkDir::new(repository().join("counter-defs/qualcomm")).sort_by_file_name() {
        let path = entry.unwrap().into_path();
        if path.is_file() && !path.ends_with("doubts.yaml") {
            files.push((path.display().to_string(), fs::read_to_string(&path).unwrap()));
        }
    }
    Sources::new().texts(files)
}
