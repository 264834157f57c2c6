//! What `cargo xtask codegen` tells an author, in a small repository with an invented GPU.

use std::fs;
use std::process::{Command, Output};

use tempfile::TempDir;

const GPU: &str = "
format: 1
vendors: { amd: { id: 0x1002, name: Acme } }
apis: { draw: Draw }
groups: [All]
generation: one
vendor: amd
offers: [draw]
blocks: { CORE: { instances: 1, slots: 1, events: { BUSY: 0 } } }
defaults: { group: All, unit: items }
counters:
  Busy: { formula: CORE.BUSY, description: Busy. }
";

const MANIFEST: &str = "[package]\nname = 'runtime'\nversion = '1.0.0'\n[features]\nbuiltin = []\n";

const MARKED_PAGE: &str =
    "<!-- `cargo xtask codegen` writes this table. -->\n<!-- End of the generated table. -->\n";

struct Repository(TempDir);

impl Repository {
    fn new() -> Self {
        let repository = Self(tempfile::tempdir().unwrap());
        for (path, text) in [
            ("Cargo.toml", "[workspace]\nresolver = '3'\nmembers = ['runtime']"),
            ("runtime/Cargo.toml", MANIFEST),
            ("runtime/src/lib.rs", ""),
            ("counter-defs/gpu.yaml", GPU),
            ("docs/coverage.md", ""),
            ("docs/amd-data.md", MARKED_PAGE),
            ("docs/cdna.md", MARKED_PAGE),
            ("docs/radeon.md", MARKED_PAGE),
            ("docs/intel-data.md", MARKED_PAGE),
            ("docs/mali.md", MARKED_PAGE),
            ("docs/adreno.md", MARKED_PAGE),
            ("README.md", MARKED_PAGE),
            ("LICENSE", "A licence."),
            ("NOTICE", "A notice."),
        ] {
            repository.write(path, text);
        }
        repository.git(&["init"]);
        repository
    }

    fn write(&self, path: &str, text: &str) {
        let path = self.0.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn read(&self, path: &str) -> String {
        fs::read_to_string(self.0.path().join(path)).unwrap()
    }

    fn output_of(&self, command: &mut Command) -> Output {
        // The user's configuration of git, and a hook's repository, must not reach the test.
        for (name, _) in std::env::vars_os() {
            if name.as_encoded_bytes().starts_with(b"GIT_") {
                command.env_remove(name);
            }
        }
        command.env("GIT_CONFIG_GLOBAL", "/dev/null").env("GIT_CONFIG_NOSYSTEM", "1");
        command.current_dir(&self.0).output().unwrap()
    }

    fn run(&self, command: &mut Command) -> String {
        let output = self.output_of(command);
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    fn git(&self, arguments: &[&str]) {
        let mut git = Command::new("git");
        git.args(["-c", "user.name=test", "-c", "user.email=test@example.invalid"]);
        self.run(git.args(arguments));
    }

    fn commit(&self) {
        self.git(&["add", "."]);
        self.git(&["commit", "--no-gpg-sign", "--message=Edit"]);
    }

    fn codegen_command(&self) -> Command {
        let mut xtask = Command::new(env!("CARGO_BIN_EXE_xtask"));
        xtask.arg("codegen").env("CARGO_MANIFEST_DIR", self.0.path().join("xtask"));
        xtask
    }

    fn codegen(&self) -> String {
        self.run(&mut self.codegen_command())
    }
}

#[track_caller]
fn assert_says(printed: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(printed.contains(phrase), "`{phrase}` is not in:\n{printed}");
    }
}

#[test]
fn without_a_history_it_still_writes_everything() {
    let printed = Repository::new().codegen();
    let phrases = ["created runtime/src/generated/one.rs", "no earlier definitions", "Next:"];
    assert_says(&printed, &phrases);
    assert_says(&printed, &["created runtime/LICENSE", "updated docs/coverage.md"]);
}

#[test]
fn an_edit_is_reported_until_its_tables_are_committed() {
    let repository = Repository::new();
    repository.codegen();
    repository.commit();
    assert_says(&repository.codegen(), &["0 changes", "nothing more to do"]);

    let renamed = GPU.replace("  Busy: {", "  Active: { renamed_from: [Busy],");
    repository.write("counter-defs/gpu.yaml", &renamed);
    repository.commit();
    let report = ["renamed counter Busy on one (draw)", "1 change, 0 breaking", "xtask accept"];
    assert_says(&repository.codegen(), &report);
    assert_says(&repository.codegen(), &report);

    repository.commit();
    assert_says(&repository.codegen(), &["0 changes", "nothing more to do"]);
}

#[test]
fn a_breaking_change_comes_with_advice() {
    let repository = Repository::new();
    repository.codegen();
    repository.commit();
    repository.write("counter-defs/gpu.yaml", &GPU.replace("  Busy:", "  Active:"));
    let report = ["removed counter Busy on one (draw) [breaking]", "`renamed_from`"];
    assert_says(&repository.codegen(), &report);
}

#[test]
fn a_warning_fails_and_nothing_is_written() {
    let repository = Repository::new();
    repository.write("counter-defs/gpu.yaml", &format!("{GPU}helpers: {{ idle: 1 }}"));
    let output = repository.output_of(&mut repository.codegen_command());
    assert!(!output.status.success());
    let refusal = String::from_utf8(output.stderr).unwrap();
    assert_says(&refusal, &["warning[unused-helper]", "1 warning, so nothing was written"]);
    assert!(!repository.0.path().join("runtime/src/generated").exists());
}

#[test]
fn a_generation_that_comes_or_goes_is_one_change() {
    let repository = Repository::new();
    let heir = "format: 1\napis: { compute: Compute }\ngeneration: two\nextends: one\n\
                offers: [draw, compute]";
    repository.write("counter-defs/heir.yaml", heir);
    repository.codegen();
    repository.commit();
    repository.write("counter-defs/heir.yaml", &heir.replace("two", "three"));
    let report = ":\nadded   generation three (draw, compute)\n\
                  removed generation two (draw, compute) [breaking]\n\
                  2 changes, 1 breaking\n";
    assert_says(&repository.codegen(), &[report]);
}

#[test]
fn a_doubt_is_listed_on_the_page_of_its_generation_and_a_stale_list_fails_the_check() {
    let repository = Repository::new();
    let instinct = GPU
        .replace("vendors: { amd: { id: 0x1002, name: Acme } }\n", "")
        .replace("groups: [All]\n", "")
        .replace("generation: one", "generation: two")
        .replace("{ draw: Draw }", "{ rocm: ROCm }")
        .replace("[draw]", "[rocm]");
    let with_doubt = |gpu: &str, reason: &str| {
        format!("{gpu}doubts: [{{ counters: Busy, reason: {reason}, misleads: false }}]")
    };
    repository.write("counter-defs/gpu.yaml", &with_doubt(GPU, "Resets count."));
    repository.write("counter-defs/instinct.yaml", &with_doubt(&instinct, "Stalls count."));
    repository.codegen();
    let (graphics, cdna) = (repository.read("docs/amd-data.md"), repository.read("docs/cdna.md"));
    assert!(graphics.contains("Resets count.") && !graphics.contains("Stalls"), "{graphics}");
    assert!(cdna.contains("Stalls count.") && !cdna.contains("Resets"), "{cdna}");
    repository.run(repository.codegen_command().arg("--check"));

    // This doubt is no erratum, so the page is the only generated file that it changes.
    repository.write("counter-defs/gpu.yaml", &with_doubt(GPU, "Flushes count."));
    let output = repository.output_of(repository.codegen_command().arg("--check"));
    assert!(!output.status.success());
    let complaint = String::from_utf8(output.stderr).unwrap();
    assert_says(&complaint, &["amd-data.md", "Flushes count.", "out of date"]);
    assert_eq!(repository.read("docs/amd-data.md"), graphics);
}
