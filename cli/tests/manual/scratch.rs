//! The folder in which a page's commands run.

use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use crate::page::repository;

/// A command with one of these words reads the YAML, which takes seconds in the dev profile.
const READS_DEFINITIONS: [&str; 7] =
    ["check", "docs", "explain", "generate", "import", "--defs", "--formula"];
/// Such a command first gets only a part of `counter-defs/`: the first part whose word it has.
const PARTS: [(&[&str], &str); 4] = [
    (&["mali"], "arm"),
    (&["tglgt2", "8086:", ".record"], "amd/catalog.yaml intel"),
    (&["rocprof", "profile", "gfx90", "gfx94"], "amd"),
    (&[""], "amd/catalog.yaml amd/graphics amd/gfx{6,7,8,9,10,103,11,12}"),
];

pub struct Scratch {
    folder: TempDir,
    /// Where the page has last generated `gpuc.h`.
    header_folder: String,
}

impl Scratch {
    /// Makes a folder with `examples/`, and with the files of that at its top as well.
    pub fn new() -> Self {
        let mut scratch = Self { folder: TempDir::new().unwrap(), header_folder: ".".to_owned() };
        scratch.prepare(r#"cp -R "$REPOSITORY/examples" . && cp -R examples/* ."#);
        scratch
    }

    /// Adds AMD's part of `counter-defs/`, committed to git. The files that the page will save are
    /// left out, because an author who has followed it has them in the checkout.
    pub fn add_checkout(&mut self, saved_paths: &[&str]) {
        self.prepare(&format!(
            r#"mkdir counter-defs
            cp -R "$REPOSITORY/counter-defs/amd" counter-defs
            rm -f {}
            git init -q
            git add counter-defs
            git -c user.name=Test -c user.email=test@example.com commit -qm Start"#,
            saved_paths.join(" ")
        ));
    }

    fn prepare(&mut self, script: &str) {
        let (has_succeeded, printed) = self.run(script);
        assert!(has_succeeded, "{printed}");
    }

    pub fn save(&self, path: &str, content: &str) {
        let path = self.folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    /// Saves C that uses the generated header, and returns the command that compiles it.
    pub fn command_to_compile(&self, source: &str) -> String {
        self.save("block.c", source);
        format!("cc -std=c99 -Wall -Wextra -Werror -c -I {} block.c", self.header_folder)
    }

    /// Runs a command in a shell. Returns whether it succeeded, and all that it printed.
    pub fn run(&mut self, command: &str) -> (bool, String) {
        if let Some((_, from_folder)) = command.split_once("--out ")
            && command.contains("--lang c ")
        {
            self.header_folder = from_folder.split_whitespace().next().unwrap().to_owned();
        }
        let program_folder = Path::new(env!("CARGO_BIN_EXE_gpu-counters")).parent().unwrap();
        let search_path = format!("{}:{}", program_folder.display(), env!("PATH"));
        let script = format!("set -e -o pipefail; exec 2>&1\n{command}");
        // Without the caller's variables, no terminal width and no setting of git reaches the command.
        let mut shell = Command::new("bash");
        shell.env_clear().env("PATH", search_path).env("REPOSITORY", repository());
        let output = shell.args(["-c", &script]).current_dir(&self.folder).output().unwrap();
        (output.status.success(), String::from_utf8_lossy(&output.stdout).into_owned())
    }
}

/// Returns a command that does the same with only a part of the catalog, if that saves time.
pub fn with_less_of_the_catalog(command: &str) -> Option<String> {
    let arguments = command.strip_prefix("gpu-counters ")?;
    let reads_definitions = arguments.split(' ').any(|word| READS_DEFINITIONS.contains(&word));
    let wants_whole_catalog = std::env::var_os("WHOLE_CATALOG").is_some();
    if !reads_definitions || wants_whole_catalog || arguments.contains("--no-builtin") {
        return None;
    }
    let is_named = |word: &&str| arguments.to_lowercase().contains(word);
    let (_, paths) = PARTS.iter().find(|(words, _)| words.iter().any(is_named))?;
    Some(format!(
        r#"part=$(mktemp -d "$PWD/.part-XXXX")
        (cd "$REPOSITORY/counter-defs" && cp -R {paths} "$part")
        gpu-counters --no-builtin --defs "$part" {arguments}"#
    ))
}
