//! Builds `probe.c` over generated tables, under the sanitisers.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use gpu_counters::{Catalog, Generation};
use gpu_counters_codegen::{Definitions, GenerateOptions, Language, Sources};

use super::processor::Processor;
use crate::adreno::sheet::undoubted_definitions;
use crate::set_samples::is_tested_platform;
use crate::toy::file;

/// The flags under which the generated C must compile without a word.
pub const STRICT: [&str; 5] = ["-std=c99", "-Wall", "-Wextra", "-Werror", "-pedantic"];

pub static SHIPPED_DEFINITIONS: LazyLock<Definitions> =
    LazyLock::new(|| Sources::shipped().check().unwrap());

/// The probe over the shipped generations that C has by default. None of them has metric sets.
pub static SHIPPED: LazyLock<Probe> =
    LazyLock::new(|| Probe::build("shipped", &SHIPPED_DEFINITIONS, None, "gcc", &["-O0"]));

/// The probe over some of Intel's platforms.
pub static INTEL: LazyLock<Probe> = LazyLock::new(|| {
    let generations = SHIPPED_DEFINITIONS.model().generations.iter();
    let with_sets = generations.filter(|generation| generation.sets.is_some());
    let names = with_sets.map(|generation| generation.name.as_str());
    let platforms = Vec::from_iter(names.filter(|name| is_tested_platform(name)));
    Probe::build("intel", &SHIPPED_DEFINITIONS, Some(&platforms), "gcc", &["-O0"])
});

/// The probe over Adreno. Its overlay reads blocks of a8xx whose slots have several select registers.
pub static ADRENO: LazyLock<Probe> = LazyLock::new(|| {
    let overlay = "generation: a8xx
counters:
  Selects:
    formula: VPC.PERF_VPC_BE_BOTTLENECK + BV_VPC.PERF_VPC_BE_BOTTLENECK + RBBM.PERF_RBBM_S_RAS_BUSY
    group: General
    unit: cycles
    description: It reads a block of each pipe, and one of both.";
    let definitions = undoubted_definitions().text("overlay.yaml", file(overlay)).check().unwrap();
    let generations = ["a5xx", "a6xx", "a7xx", "a8xx"];
    Probe::build("adreno", &definitions, Some(&generations), "gcc", &["-O0", "-DWITH_PIPES"])
});

pub fn c_options() -> GenerateOptions {
    GenerateOptions::new().language(Language::C)
}

/// Runs a command that must succeed, and returns what it prints.
#[track_caller]
pub fn output(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && complaint.is_empty(), "{command:?}\n{complaint}");
    String::from_utf8(output.stdout).unwrap()
}

pub struct Probe {
    /// The same tables, for the Rust runtime.
    pub catalog: Catalog,
    /// Those of the catalog's generations that the C has.
    pub generations: Vec<Generation>,
    program: PathBuf,
}

impl Probe {
    pub fn build(
        name: &str,
        definitions: &Definitions,
        chosen: Option<&[&str]>,
        compiler: &str,
        flags: &[&str],
    ) -> Self {
        let options =
            chosen.map_or_else(c_options, |names| c_options().generations(names.to_vec()));
        let processor = Processor::chosen();
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(processor.folder()).join(name);
        definitions.generate(&options).unwrap().write(&folder).unwrap();
        let header = fs::read_to_string(folder.join("gpuc.h")).unwrap();
        fs::write(folder.join("status_names.inc"), status_names(&header)).unwrap();
        fs::write(folder.join("probe.c"), include_str!("probe.c")).unwrap();
        fs::write(folder.join("probe_sets.c"), include_str!("probe_sets.c")).unwrap();
        fs::write(folder.join("probe_selection.c"), include_str!("probe_selection.c")).unwrap();

        let mut build = processor.checking_compiler(compiler);
        build.current_dir(&folder).args(STRICT).args(flags);
        output(build.args(["gpuc.c", "probe.c", "-o", "probe"]));

        let catalog = definitions.leak_catalog();
        let is_chosen = |generation: &Generation| match chosen {
            Some(names) => names.contains(&generation.name()),
            None => !generation.has_optional_vendor(),
        };
        let generations = catalog.generations().filter(is_chosen).collect();
        Self { catalog, generations, program: folder.join("probe") }
    }

    /// Gives the probe commands, and returns the line that answers each.
    pub fn ask(&self, commands: &str) -> Vec<String> {
        let input = tempfile::NamedTempFile::new().unwrap();
        fs::write(&input, commands).unwrap();
        let mut probe = Processor::chosen().runner(&self.program);
        // The tables allocate nothing, and the search for leaks fails in containers without ptrace.
        probe.env("ASAN_OPTIONS", "detect_leaks=0").stdin(File::open(&input).unwrap());
        output(&mut probe).lines().map(str::to_owned).collect()
    }
}

/// Lists the enumerators of `gpuc_status` as string literals, without their prefix.
fn status_names(header: &str) -> String {
    let (_, from_enum) = header.split_once("typedef enum gpuc_status {").unwrap();
    let (body, _) = from_enum.split_once('}').unwrap();
    let enumerators = body.lines().filter_map(|line| line.trim().strip_prefix("GPUC_"));
    let names = enumerators.map(|line| line.split([',', ' ']).next().unwrap());
    names.map(|name| format!("{name:?},\n")).collect()
}
