//! Builds the library, and runs C and C++ programs against it.

#![cfg(target_os = "linux")]

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use tempfile::TempDir;

const CRATE: &str = env!("CARGO_MANIFEST_DIR");

/// The folder of the shared and the static library. `cargo test` builds neither by itself.
static LIBRARY_FOLDER: LazyLock<PathBuf> = LazyLock::new(build_libraries);

fn build_libraries() -> PathBuf {
    // `cargo xtask ci` has built them already.
    if let Some(folder) = std::env::var_os("GPU_COUNTERS_C_LIBRARY_FOLDER") {
        return folder.into();
    }
    let target_folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("..");
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(CRATE).args(["build", "--offline", "--message-format=json", "--target-dir"]);
    for line in run(cargo.arg(target_folder)).lines() {
        let message: serde_json::Value = serde_json::from_str(line).unwrap();
        if message["target"]["name"] == "GPUPerfAPICounters"
            && let Some(library) = message["filenames"][0].as_str()
        {
            return Path::new(library).parent().unwrap().to_owned();
        }
    }
    panic!("cargo did not name the library");
}

/// Runs a command that must succeed, and returns its standard output.
fn run(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    let printed = String::from_utf8(output.stdout).unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{command:?}: {}\n{printed}\n{errors}", output.status);
    printed
}

/// A compiled program, in a folder that is removed with it.
struct Program(TempDir);

impl Program {
    fn compile(compiler: &str, standard: &str, source: &Path, flags: &[String]) -> Self {
        let program = Self(tempfile::tempdir().unwrap());
        let mut command = Command::new(compiler);
        command.args([standard, "-Wall", "-Wextra", "-pedantic", "-Werror", "-g", "-pthread"]);
        command.arg(format!("-I{CRATE}/include")).arg(Path::new(CRATE).join(source));
        run(command.args(flags).args(["-ldl", "-lm", "-o"]).arg(program.path()));
        program
    }

    fn profiler(flags: &[String]) -> Self {
        Self::compile("cc", "-std=c11", "tests/c/profiler.c".as_ref(), flags)
    }

    fn path(&self) -> PathBuf {
        self.0.path().join("program")
    }

    fn output(&self) -> String {
        // The search path that cargo sets for tests would win over the program's own.
        run(Command::new(self.path()).env_remove("LD_LIBRARY_PATH"))
    }
}

fn shared_library_flags() -> [String; 3] {
    let folder = LIBRARY_FOLDER.display();
    [format!("-L{folder}"), format!("-Wl,-rpath,{folder}"), "-lGPUPerfAPICounters".into()]
}

#[test]
fn c_links_the_shared_library() {
    assert_eq!(Program::profiler(&shared_library_flags()).output(), "ok\n");
}

#[test]
fn c_links_the_static_library() {
    let archive = format!("{}/libGPUPerfAPICounters.a", LIBRARY_FOLDER.display());
    assert_eq!(Program::profiler(&[archive]).output(), "ok\n");
}

#[test]
#[cfg(target_env = "gnu")]
fn the_shared_library_has_its_own_unwinder() {
    let library = LIBRARY_FOLDER.join("libGPUPerfAPICounters.so");
    let tables = run(Command::new("readelf").args(["--dynamic", "--dyn-syms"]).arg(library));
    assert!(tables.contains("libc.so"), "{tables}");
    assert!(!tables.contains("libgcc_s") && !tables.contains("_Unwind_"), "{tables}");
}

#[test]
#[ignore = "needs valgrind; `cargo xtask ci` runs it"]
fn c_loads_and_unloads_the_library_under_valgrind() {
    let load = format!("-DLOAD=\"{}/libGPUPerfAPICounters.so\"", LIBRARY_FOLDER.display());
    let program = Program::profiler(&[load]);
    let mut valgrind = Command::new("valgrind");
    valgrind.args(["--error-exitcode=99", "--leak-check=full", "--read-inline-info=no"]);
    assert_eq!(run(valgrind.arg(program.path())), "ok\n");
}

#[test]
#[ignore = "needs a C++ compiler; `cargo xtask ci` runs it"]
fn cpp_finds_every_function_in_its_place() {
    let source = "tests/c/table.cc".as_ref();
    let program = Program::compile("c++", "-std=c++11", source, &shared_library_flags());
    assert_eq!(program.output(), "ok\n");
}

#[test]
fn the_manual_s_example_runs() {
    let manual = std::fs::read_to_string(format!("{CRATE}/../docs/c-library.md")).unwrap();
    let (_, from_example) = manual.split_once("```c\n").unwrap();
    let (example, _) = from_example.split_once("```").unwrap();
    let source = tempfile::Builder::new().suffix(".c").tempfile().unwrap();
    std::fs::write(&source, example).unwrap();
    let program = Program::compile("cc", "-std=c99", source.path(), &shared_library_flags());
    assert_eq!(program.output(), "GPUBusy = 25%\n");
}
