//! Generated files: what they look like, and how a folder of them is kept.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use gpu_counters_codegen::{GenerateOptions, Generated, Sources};

use crate::toy::TOY;

fn generate(yaml: &str) -> Generated {
    Sources::new()
        .text("toy.yaml", yaml)
        .check()
        .unwrap()
        .generate(&GenerateOptions::new())
        .unwrap()
}

fn contents(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let entries =
        fs::read_dir(folder).unwrap().map(Result::unwrap).filter(|it| it.path().is_file());
    entries
        .map(|it| (it.file_name().into_string().unwrap(), fs::read(it.path()).unwrap()))
        .collect()
}

#[test]
fn the_invented_gpus_tables() {
    let generated = generate(TOY);
    let shown = |line: &&str| !line.contains("NAME_INDEX: ");
    let files = generated.files().map(|(name, text)| {
        format!(
            "== {}\n{}\n",
            name.display(),
            text.lines().filter(shown).collect::<Vec<_>>().join("\n")
        )
    });
    insta::assert_snapshot!(files.collect::<String>());
}

#[test]
fn a_one_counter_edit_changes_a_few_lines() {
    let folder = tempfile::tempdir().unwrap();
    generate(TOY).write(folder.path()).unwrap();
    let added = "counters:\n  Added: { formula: sum(L2.MISS), description: All misses. }\n";
    for (old, new, most) in [
        ("/ hertz * 1000000000", "/ hertz * 1000", 10),
        ("How long", "The time that", 4),
        ("counters:\n", added, 20),
    ] {
        let diff: String = generate(&TOY.replace(old, new))
            .compare(folder.path())
            .unwrap()
            .iter()
            .map(|it| it.diff())
            .collect();
        let changed = diff.lines().filter(|line| {
            line.starts_with(['+', '-']) && !line.starts_with("+++") && !line.starts_with("---")
        });
        assert!((2..=most).contains(&changed.count()), "{diff}");
    }
}

#[test]
fn writing_mends_stale_missing_and_orphaned_files() {
    let (folder, generated) = (tempfile::tempdir().unwrap(), generate(TOY));
    let path = |name| folder.path().join(name);
    generated.write(folder.path()).unwrap();
    let clean = contents(folder.path());
    fs::rename(path("toy1.rs"), path("toy0.rs")).unwrap();
    fs::write(path("mod.rs"), b"\xff mangled").unwrap();
    let states: Vec<_> =
        generated.compare(folder.path()).unwrap().iter().map(|it| it.to_string()).collect();
    let expected = [("mod.rs", "stale"), ("toy1.rs", "missing"), ("toy0.rs", "orphaned")];
    assert_eq!(
        states,
        expected.map(|(name, state)| format!("{} is {state}", path(name).display()))
    );
    assert_eq!(generated.write(folder.path()).unwrap().len(), 3);
    assert_eq!(contents(folder.path()), clean);
}

#[test]
fn a_run_that_fails_leaves_every_file_as_it_was() {
    let edited = generate(&TOY.replace("Toy 200", "Toy 201").replace("Rival", "Other"));
    let obstacles: [fn(&Path); 3] = [
        |folder| fs::write(folder.join("mine.rs"), "fn mine() {}").unwrap(),
        |folder| {
            ["mod.rs", "toy1.rs"]
                .iter()
                .for_each(|name| fs::write(folder.join(name), "fn mine() {}").unwrap())
        },
        |folder| {
            fs::remove_file(folder.join("toy1.rs"))
                .and_then(|()| fs::create_dir(folder.join("toy1.rs")))
                .unwrap()
        },
    ];
    for obstacle in obstacles {
        let folder = tempfile::tempdir().unwrap();
        generate(TOY).write(folder.path()).unwrap();
        obstacle(folder.path());
        let before = contents(folder.path());
        assert!(edited.write(folder.path()).unwrap_err().to_string().contains(".rs`"));
        assert_eq!(contents(folder.path()), before);
    }
}
