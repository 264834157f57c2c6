//! Builds the library, and runs C and C++ programs against it.

#![cfg(target_os = "linux")]

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use tempfile::TempDir;

const CRATE: &str = env!("CARGO_MANIFEST_DIR");

/// The folder of both libraries. `cargo test` builds only those that Rust can link.
static BUILT: LazyLock<PathBuf> = LazyLock::new(|| {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(CRATE).args(["build", "--offline", "--message-format=json", "--target-dir"]);
    let messages = run(cargo.arg(Path::new(env!("CARGO_TARGET_TMPDIR")).join("..")));
    let library = messages.lines().find_map(|line| {
        let message: serde_json::Value = serde_json::from_str(line).ok()?;
        let file = message["filenames"][0].as_str()?;
        (message["target"]["name"] == "GPUPerfAPICounters").then(|| PathBuf::from(file))
    });
    library.unwrap().parent().unwrap().into()
});

fn run(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let [out, errors] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    assert!(output.status.success(), "{command:?}: {}\n{out}\n{errors}", output.status);
    out
}

fn skipped_without(tools: &[&str]) -> bool {
    let missing = tools.iter().find(|tool| Command::new(tool).arg("--version").output().is_err());
    // The test harness would hide what `eprintln!` says.
    missing.is_some_and(|tool| writeln!(std::io::stderr(), "skipped: there is no {tool}").is_ok())
}

struct Program(TempDir);

impl Program {
    fn compile(compiler: &str, standard: &str, source: &Path, linking: &[String]) -> Self {
        let program = Self(tempfile::tempdir().unwrap());
        let mut command = Command::new(compiler);
        command.args([standard, "-Wall", "-Wextra", "-pedantic", "-Werror", "-g", "-pthread"]);
        command.arg(format!("-I{CRATE}/include")).arg(Path::new(CRATE).join(source));
        run(command.args(linking).args(["-ldl", "-lm", "-o"]).arg(program.path()));
        program
    }

    fn profiler(linking: &[String]) -> Self {
        Self::compile("cc", "-std=c11", "tests/c/profiler.c".as_ref(), linking)
    }

    fn path(&self) -> PathBuf {
        self.0.path().join("program")
    }

    fn output(&self) -> String {
        // Cargo's search path for tests would win over the program's own.
        run(Command::new(self.path()).env_remove("LD_LIBRARY_PATH"))
    }
}

fn dynamic() -> [String; 3] {
    let folder = BUILT.display();
    [format!("-L{folder}"), format!("-Wl,-rpath,{folder}"), "-lGPUPerfAPICounters".into()]
}

#[test]
fn c_links_the_shared_library() {
    if !skipped_without(&["cc"]) {
        assert_eq!(Program::profiler(&dynamic()).output(), "ok\n");
    }
}

#[test]
fn c_links_the_static_library() {
    if !skipped_without(&["cc"]) {
        let archive = format!("{}/libGPUPerfAPICounters.a", BUILT.display());
        assert_eq!(Program::profiler(&[archive]).output(), "ok\n");
    }
}

#[test]
fn c_loads_and_unloads_the_library_under_valgrind() {
    if !skipped_without(&["cc", "valgrind"]) {
        let load = format!("-DLOAD=\"{}/libGPUPerfAPICounters.so\"", BUILT.display());
        let program = Program::profiler(&[load]);
        let mut valgrind = Command::new("valgrind");
        valgrind.args(["--error-exitcode=99", "--leak-check=full", "--read-inline-info=no"]);
        assert_eq!(run(valgrind.arg(program.path())), "ok\n");
    }
}

#[test]
fn cpp_finds_every_function_in_its_place() {
    if !skipped_without(&["c++"]) {
        let source = "tests/c/table.cc".as_ref();
        assert_eq!(Program::compile("c++", "-std=c++11", source, &dynamic()).output(), "ok\n");
    }
}

#[test]
fn the_manual_s_example_runs() {
    if !skipped_without(&["cc"]) {
        let manual = std::fs::read_to_string(format!("{CRATE}/../docs/c-library.md")).unwrap();
        let example = manual.split("```c\n").nth(1).unwrap().split("```").next().unwrap();
        let source = tempfile::Builder::new().suffix(".c").tempfile().unwrap();
        std::fs::write(&source, example).unwrap();
        let program = Program::compile("cc", "-std=c99", source.path(), &dynamic());
        assert_eq!(program.output(), "GPUBusy = 25%\n");
    }
}
