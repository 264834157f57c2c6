//! `cargo xtask install`, and C programs against what it installs. The test of `c_library.rs` calls
//! this, because a test of its own would need another release build.

#![cfg(target_os = "linux")]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::{ends, xtask_in};

/// Installs the library of a copy of the repository as a packager does, and runs programs against
/// it. Returns the path of the installed library.
pub(super) fn install_and_use(repository: &Path) -> PathBuf {
    // The space shows that the pkg-config file escapes it.
    let prefix = repository.join("my prefix");
    let destdir = repository.join("staged");
    let mut install = xtask_in(repository);
    install.args(["install", "--libdir", "lib64", "--prefix"]).arg(&prefix);
    ends(install.env("DESTDIR", &destdir), true);
    fs::rename(destdir.join(prefix.strip_prefix("/").unwrap()), &prefix).unwrap();
    // A second run finds its own files.
    ends(install.env_remove("DESTDIR"), true);

    let libdir = prefix.join("lib64");
    let run = |script: &str| {
        let mut shell = Command::new("sh");
        shell.args(["-ec", script]).current_dir(repository);
        shell.env("PKG_CONFIG_LIBDIR", libdir.join("pkgconfig")).env("LD_LIBRARY_PATH", &libdir);
        ends(&mut shell, true)
    };
    // `eval` reads pkg-config's escapes, as the shell of a makefile does.
    let build_and_run = |flags: &str| {
        run(&format!("eval cc capi/tests/c/profiler.c -pthread {flags} -lm -o app; ./app"))
    };
    let version = run("pkg-config --modversion GPUPerfAPICounters");
    assert_eq!(version.trim(), env!("CARGO_PKG_VERSION"));

    assert_eq!(build_and_run("$(pkg-config --cflags --libs GPUPerfAPICounters)"), "ok\n");
    assert!(run("readelf --dynamic app").contains("[libGPUPerfAPICounters.so.0]"));

    let header_flags = "$(pkg-config --cflags GPUPerfAPICounters)";
    let load_by_plain_name = r#"'-DLOAD=\"libGPUPerfAPICounters.so\"' -ldl"#;
    assert_eq!(build_and_run(&format!("{header_flags} {load_by_plain_name}")), "ok\n");

    let archive_flags = "$(pkg-config --libs-only-L GPUPerfAPICounters) -l:libGPUPerfAPICounters.a";
    assert_eq!(build_and_run(&format!("{header_flags} {archive_flags} -ldl")), "ok\n");
    libdir.join("libGPUPerfAPICounters.so")
}
