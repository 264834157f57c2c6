//! The C library, as a program that was compiled with a release's header sees it.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use crate::process::output_of;
use crate::{Facts, Release, build, repository};

/// The path of the header below an include folder.
pub const HEADER: &str = "gpu_performance_api/gpu_perf_api_counters.h";

/// Builds the shared library, and returns its path.
pub fn build_library() -> Result<PathBuf> {
    const FILE_NAME: &str = "libGPUPerfAPICounters.so";
    // `cargo xtask ci` has built it already.
    match std::env::var_os("GPU_COUNTERS_C_LIBRARY_FOLDER") {
        Some(folder) => Ok(Path::new(&folder).join(FILE_NAME)),
        None => build("gpu-counters-capi", FILE_NAME),
    }
}

/// Observes which of the release's symbols a library exports, and their places in its table.
pub fn symbols(release: &Release, library: &Path) -> Result<Facts> {
    let header = release.read(&format!("include/{HEADER}"))?;
    let mut reports = "-DREPORT_EACH_FUNCTION=".to_owned();
    for declaration in header.lines().filter_map(|line| line.strip_prefix("GpaStatus ")) {
        let name = declaration.split('(').next().unwrap_or_default();
        reports += &format!("REPORT({name})");
    }

    let folder = tempfile::tempdir()?;
    let probe = folder.path().join("probe");
    let mut compiler = Command::new("cc");
    compiler.arg(reports).arg("-I").arg(release.path("include"));
    compiler.arg(repository().join("tests/compat/src/function_table.c"));
    output_of(compiler.args(["-std=c11", "-Wall", "-Werror", "-ldl", "-o"]).arg(&probe))?;
    Ok(Facts::parse(&output_of(Command::new(probe).arg(library))?))
}
