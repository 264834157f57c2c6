//! `diff` with git revisions, each test in a repository of its own.

use std::fs;
use std::process::Command;

use tempfile::TempDir;

use crate::run::{Outcome, TOY, folder};

const NEW_ID: &str =
    "changed event L2.MISS on toy1 (draw, compute): id 2 -> 3\n1 change, 0 breaking\n";
const NO_CHANGE: &str = "0 changes, 0 breaking\n";

struct Repository(TempDir);

impl Repository {
    /// Commits the files, and tags the commit `v1`.
    fn new(files: &[(&str, &str)]) -> Self {
        let repository = Self(folder(files));
        repository.git("init");
        repository.commit("v1");
        repository
    }

    /// Makes two commits of the invented GPU. In `v2` an event has another id, and its file moved.
    fn of_toy(folder: &str) -> Self {
        let repository = Self::new(&[(&format!("{folder}/toy.yaml"), TOY), ("docs/a.md", "")]);
        repository.git(&format!("rm {folder}/toy.yaml"));
        repository.write(&format!("{folder}/acme/gpu.yml"), TOY.replace("MISS: 2", "MISS: 3"));
        repository.commit("v2");
        repository
    }

    fn write(&self, path: &str, content: impl AsRef<[u8]>) {
        let path = self.0.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    /// Prepares a program that sees neither the user's configuration of git nor an outer repository.
    fn command(&self, program: &str, subfolder: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path().join(subfolder)).env_clear();
        command.env("PATH", std::env::var_os("PATH").unwrap()).env("GIT_CONFIG_NOSYSTEM", "1");
        command.env("GIT_CEILING_DIRECTORIES", self.0.path().parent().unwrap());
        command
    }

    fn git(&self, line: &str) {
        let mut git = self.command("git", ".");
        git.args(["-c", "user.name=test", "-c", "user.email=test@example.invalid"]);
        outcome(git.args(line.split(' '))).ok();
    }

    fn commit(&self, tag: &str) {
        self.git("add --all");
        self.git("commit --message=Edit");
        self.git(&format!("tag --message=Release {tag}"));
    }

    fn diff_in(&self, subfolder: &str, line: &str) -> Outcome {
        let mut command = self.command(env!("CARGO_BIN_EXE_gpu-counters"), subfolder);
        outcome(command.arg("diff").args(line.split(' ')))
    }

    /// Runs `diff` at the root, without the shipped definitions.
    fn diff(&self, line: &str) -> Outcome {
        self.diff_in(".", &format!("--no-builtin {line}"))
    }

    #[track_caller]
    fn assert_refuses(&self, line: &str, phrase: &str) {
        let message = self.diff(line).fails(1);
        assert!(message.contains(phrase), "`{phrase}` is not in:\n{message}");
    }
}

fn outcome(command: &mut Command) -> Outcome {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    let (stdout, stderr) = (text(output.stdout), text(output.stderr));
    Outcome { status: output.status.code(), stdout, stderr }
}

#[test]
fn a_revision_stands_on_either_side() {
    let repository = Repository::of_toy("defs");
    repository.git("branch origin/main v1");
    let absolute = format!("v1 {}", repository.0.path().join("defs").display());
    for line in [
        "HEAD~1 defs",
        "v1 ./defs/",
        "origin/main defs",
        "v1:defs v2",
        "v1 HEAD:defs/",
        "v1:defs/toy.yaml defs/acme/gpu.yml",
        "v1: v2:",
        "v1 v2",
        &absolute,
    ] {
        assert_eq!(repository.diff(line).ok(), NEW_ID, "{line}");
    }
    assert!(repository.diff("defs v1").ok().contains("id 3 -> 2"));
}

#[test]
fn a_folder_has_its_uncommitted_edits_and_a_revision_does_not() {
    let repository = Repository::new(&[("counter-defs/toy.yaml", TOY), ("ci.yml", "jobs: {}")]);
    repository.write("counter-defs/toy.yaml", TOY.replace("MISS: 2", "MISS: 3"));
    assert_eq!(repository.diff("HEAD counter-defs").ok(), NEW_ID);
    assert_eq!(repository.diff("v1 HEAD").ok(), NO_CHANGE);
}

#[test]
fn from_a_subfolder_paths_are_read_as_git_reads_them() {
    let repository = Repository::of_toy("defs");
    for (subfolder, line) in [
        ("defs", "v1 ."),
        ("defs", "v1 v2"),
        ("docs", "v1 ../defs"),
        ("docs", "v1:defs v2"),
        ("docs", "v1:../defs v2:./../defs"),
    ] {
        let report = repository.diff_in(subfolder, &format!("--no-builtin {line}")).ok();
        assert_eq!(report, NEW_ID, "{line}");
    }
}

#[test]
fn a_whole_catalog_takes_the_place_of_the_shipped_one() {
    let shipped = gpu_counters::Catalog::builtin().generations().next().unwrap().name();
    let catalog = TOY.replace("toy1", shipped);
    let repository = Repository::new(&[("counter-defs/gpu.yaml", &catalog)]);
    repository.write("counter-defs/gpu.yaml", catalog.replace("MISS: 2", "MISS: 3"));
    let report = repository.diff_in(".", "HEAD counter-defs");
    assert_eq!(report.stderr, "");
    assert_eq!(report.ok(), NEW_ID.replace("toy1", shipped));

    repository.write("counter-defs/gpu.yaml", catalog.replace(", MISS: 2", ""));
    let message = repository.diff_in(".", "HEAD counter-defs").fails(1);
    assert!(message.contains("in the catalog `counter-defs`"), "{message}");
}

#[test]
fn an_overlay_lies_over_the_shipped_definitions_on_both_sides() {
    let overlay = "format: 1\ngeneration: gfx11\ncounters:\n  \
                   Mine: { formula: simds, group: Timing, unit: items, description: Mine. }";
    let repository = Repository::new(&[("mine/a.yaml", overlay)]);
    repository.write("mine/a.yaml", overlay.replace("simds", "simds * 2"));
    assert_eq!(
        repository.diff_in(".", "HEAD mine --api vulkan").ok(),
        "changed counter Mine on gfx11 (vulkan): formula simds -> simds * 2\n1 change, 0 breaking\n"
    );
}

#[test]
fn a_word_is_a_folder_or_a_generation_before_it_is_a_revision() {
    let repository = Repository::of_toy("defs");
    for name in ["defs", "base", "toy1", "toy2"] {
        repository.git(&format!("branch {name} v1"));
    }
    assert_eq!(repository.diff("v1 defs").ok(), NEW_ID);
    assert_eq!(repository.diff("defs^0 defs").ok(), NEW_ID);
    assert!(repository.diff("base v1:defs").ok().starts_with("added   API"));

    repository.write("heir.yaml", "format: 1\ngeneration: toy2\nextends: toy1");
    let generations = repository.diff("--defs defs --defs heir.yaml toy1 toy2").ok();
    assert!(generations.contains("id 7, 9 on late -> 7\n"), "{generations}");
    // Without those definitions, the same words can only be the branches.
    assert_eq!(repository.diff("toy1 toy2").ok(), NO_CHANGE);
}

#[test]
fn a_side_that_cannot_be_read_is_named_with_the_cause() {
    let repository = Repository::of_toy("defs");
    repository.write("new/toy.yaml", TOY);
    for (line, phrase) in [
        ("v3 defs", "`v3` is no generation or folder, and git knows no revision `v3`"),
        ("defs HEAD~2", "git knows no revision `HEAD~2`"),
        ("^v1 defs", "git knows no revision `^v1`"),
        ("v1..v2 defs", "git knows no revision `v1..v2`"),
        (":defs defs", "git knows no revision ``"),
        ("v1 new", "the revision `v1` has no `new`"),
        ("v1 docs", "cannot read `v1:docs`: the folder has no `.yaml` or `.yml` file"),
        ("v1:../x defs", "`../x` is outside the repository"),
        ("v1 ..", "name the other folder as `v1:PATH`"),
        ("--defs defs toy1 v1", "`toy1` is a generation and `v1` is not"),
        ("--defs defs toy1 toy3", "unknown generation `toy3`"),
    ] {
        repository.assert_refuses(line, phrase);
    }
}

#[test]
fn only_a_revision_needs_a_repository_and_git() {
    let no_repository = Repository(folder(&[("defs/toy.yaml", TOY)]));
    no_repository.assert_refuses("HEAD defs", "is in no git repository");

    let without_git = |old: &str| {
        let mut command = no_repository.command(env!("CARGO_BIN_EXE_gpu-counters"), ".");
        command.env("PATH", no_repository.0.path());
        outcome(command.args(["diff", "--no-builtin", old, "defs"]))
    };
    assert!(without_git("HEAD").fails(1).contains("cannot run `git`"));
    assert_eq!(without_git("defs").ok(), NO_CHANGE);
}

#[test]
fn a_word_with_a_hyphen_is_no_option_of_git() {
    let repository = Repository::of_toy("defs");
    // Git would take this one for `--branches` with a pattern.
    repository.git("update-ref refs/tags/--branches=x v1");
    repository.assert_refuses("-- --branches=x defs", "git knows no revision `--branches=x`");
    repository.assert_refuses("v1:--all defs", "the revision `v1` has no `--all`");
}

#[test]
fn a_fault_at_a_revision_shows_the_revision_and_the_path() {
    let repository = Repository::new(&[("defs/toy.yaml", &TOY.replace("/ hertz", "/ herz"))]);
    repository.write("defs/toy.yaml", b"format: 1\ntitle: \xff");
    repository.commit("v2");
    repository.assert_refuses("v1 defs", "--> v1:defs/toy.yaml:");
    repository.assert_refuses("v1 v2", "--> v2:defs/toy.yaml:2:8");
}

#[cfg(unix)]
#[test]
fn a_revision_has_the_files_that_its_checkout_would_have() {
    let (first_half, second_half) = TOY.split_once("asics:").unwrap();
    let repository = Repository::new(&[
        ("shared/toy.txt", first_half),
        ("chips/a.YAML", &format!("format: 1\ngeneration: toy1\nasics:{second_half}")),
        ("defs/.hidden/a.yaml", "not: definitions"),
        ("defs/notes.md", "Notes."),
    ]);
    let link = |target: &str, name: &str| {
        std::os::unix::fs::symlink(target, repository.0.path().join(name)).unwrap();
    };
    link("../shared/toy.txt", "defs/toy.yaml");
    link("./../chips", "defs/chips");
    repository.commit("v2");
    assert_eq!(repository.diff("v2 defs").ok(), NO_CHANGE);

    link(".", "defs/loop");
    repository.commit("v3");
    repository.assert_refuses("v3:defs v2", "`v3:defs/loop`: the link leads to a folder that");
    link("nowhere", "defs/broken.yaml");
    repository.commit("v4");
    repository.assert_refuses("v4:defs v2", "`v4:defs/broken.yaml`: the link leads to nothing");
}
