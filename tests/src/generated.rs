//! Generated files: what they look like, and how a folder of them is kept.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use gpu_counters_codegen::{Change, GenerateOptions, Generated, Sources};
use tempfile::TempDir;

use crate::toy::TOY;

fn generate(yaml: &str) -> Generated {
    let definitions = Sources::new().text("toy.yaml", yaml).check().unwrap();
    definitions.generate(&GenerateOptions::new()).unwrap()
}

/// Returns a new folder with the invented GPU's tables.
fn folder_of_tables() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    generate(TOY).write(&folder).unwrap();
    folder
}

/// Returns the path and the bytes of each file in a folder.
fn contents(folder: &TempDir) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = paths.filter(|path| path.is_file());
    files.map(|path| (path.clone(), fs::read(path).unwrap())).collect()
}

#[test]
fn the_invented_gpus_tables() {
    let mut listing = String::new();
    for (name, text) in generate(TOY).files() {
        listing += &format!("== {}\n{text}", name.display());
    }
    insta::assert_snapshot!(listing);
}

fn is_changed_line(diff_line: &&str) -> bool {
    let names_a_file = diff_line.starts_with("+++") || diff_line.starts_with("---");
    diff_line.starts_with(['+', '-']) && !names_a_file && !diff_line.contains("(digest ")
}

#[test]
fn a_one_counter_edit_changes_a_few_lines() {
    let folder = folder_of_tables();
    let added = "counters:\n  Added: { formula: sum(L2.MISS), description: All misses. }\n";
    for (old, new, most_lines) in [
        ("/ hertz * 1000000000", "/ hertz * 1000", 10),
        ("How long", "The time that", 4),
        ("counters:\n", added, 20),
    ] {
        let changes = generate(&TOY.replace(old, new)).compare(&folder).unwrap();
        let diff: String = changes.iter().map(Change::diff).collect();
        let changed_lines = diff.lines().filter(is_changed_line).count();
        assert!((2..=most_lines).contains(&changed_lines), "{diff}");
    }
}

#[test]
fn writing_mends_stale_missing_and_orphaned_files() {
    let folder = folder_of_tables();
    let path = |name| folder.path().join(name);
    let intact = contents(&folder);
    fs::rename(path("toy1.rs"), path("toy0.rs")).unwrap();
    fs::write(path("mod.rs"), b"\xff mangled").unwrap();

    let generated = generate(TOY);
    assert!(generated.write(&folder).is_err(), "nothing shows that `mod.rs` is still ours");
    let generated = generated.force(true);
    let changes = generated.compare(&folder).unwrap();
    let expected = [("mod.rs", "stale"), ("toy1.rs", "missing"), ("toy0.rs", "orphaned")]
        .map(|(name, state)| format!("{} is {state}", path(name).display()));
    assert_eq!(changes.iter().map(Change::to_string).collect::<Vec<_>>(), expected);
    assert_eq!(generated.write(&folder).unwrap().len(), 2);

    // No root has led to this file, so it is the user's copy, which even force leaves.
    assert!(generate(TOY).write(&folder).unwrap_err().to_string().contains("toy0.rs"));
    fs::remove_file(path("toy0.rs")).unwrap();
    assert_eq!(contents(&folder), intact);
}

fn add_a_user_s_file(folder: &Path) {
    fs::write(folder.join("mine.rs"), "fn mine() {}").unwrap();
}

fn replace_every_file_by_a_user_s(folder: &Path) {
    for name in ["mod.rs", "toy1.rs"] {
        fs::write(folder.join(name), "fn mine() {}").unwrap();
    }
}

fn replace_a_file_by_a_folder(folder: &Path) {
    fs::remove_file(folder.join("toy1.rs")).unwrap();
    fs::create_dir(folder.join("toy1.rs")).unwrap();
}

#[test]
fn a_run_that_fails_leaves_every_file_as_it_was() {
    let edited = generate(&TOY.replace("Toy 200", "Toy 201").replace("Rival", "Other"));
    for obstruct in [add_a_user_s_file, replace_every_file_by_a_user_s, replace_a_file_by_a_folder]
    {
        let folder = folder_of_tables();
        obstruct(folder.path());
        let before = contents(&folder);
        let error = edited.write(&folder).unwrap_err();
        assert!(error.to_string().contains(".rs`"), "the error must name the file: {error}");
        assert_eq!(contents(&folder), before);
    }
}
