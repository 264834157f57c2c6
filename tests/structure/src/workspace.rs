//! The two rules, on the workspace.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

use crate::modules::imports_of;

/// The modules of the generator. Each may import those of its own line and of the lines above.
const GENERATOR_STAGES: &[&[&str]] = &[
    &["diagnostic", "formula", "writer"],
    &["model", "output"],
    &["load", "meaning"],
    &["resolve"],
    &["check"],
    &["lower"],
    &["examples", "emit"],
    &["definitions"],
    &["compare", "explain", "sources"],
    &["build", "git", "trial"],
    &["lib"],
];

fn repository() -> PathBuf {
    let package = std::env::var_os("CARGO_MANIFEST_DIR").expect("cargo runs the tests");
    Path::new(&package).ancestors().nth(2).unwrap().to_owned()
}

/// Lists the root file of every library, program, test and build script.
fn crate_roots() -> Vec<PathBuf> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["metadata", "--no-deps", "--format-version=1"]).current_dir(repository());
    let metadata: Value = serde_json::from_slice(&cargo.output().unwrap().stdout).unwrap();
    let mut roots = vec![repository().join("tests/no-std/src/main.rs")];
    for package in metadata["packages"].as_array().unwrap() {
        for target in package["targets"].as_array().unwrap() {
            roots.push(target["src_path"].as_str().unwrap().into());
        }
    }
    roots
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut report = String::new();
    for root in crate_roots() {
        let folder = root.parent().unwrap().strip_prefix(repository()).unwrap();
        for circle in imports_of(&root).circles() {
            report += &format!("\nA circle in {}:\n{circle}\n", folder.display());
        }
    }
    assert!(report.is_empty(), "{report}");
}

#[test]
fn no_stage_of_the_generator_imports_a_later_one() {
    let faults = imports_of(&repository().join("codegen/src/lib.rs")).backward(GENERATOR_STAGES);
    assert!(faults.is_empty(), "These run backwards in codegen/src:\n{}", faults.join("\n"));
}
