//! Links, permissions, streams, signals and killed runs.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, ExitStatus};

use super::workplace::Workplace;

const EXPORT: &str = "export --generation mi1 --api vulkan --to perfetto --out";

/// Runs a shell script in which `run` is the command.
fn shell(place: &Workplace, script: &str) -> ExitStatus {
    let script = format!("run() {{ exec \"$0\" --no-builtin --defs gpu.yaml \"$@\"; }}; {script}");
    let mut shell = Command::new("sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_gpu-counters")]).current_dir(&place.0);
    shell.output().unwrap().status
}

#[test]
fn a_link_and_the_permissions_stay() {
    let place = Workplace::new();
    symlink("behind", place.path("link")).unwrap();
    place.run(&format!("{EXPORT} link")).ok();
    fs::set_permissions(place.path("behind"), Permissions::from_mode(0o600)).unwrap();
    place.run(&format!("{EXPORT} link --named-groups")).ok();
    assert!(place.path("link").is_symlink() && place.read("behind").contains("counter_groups"));
    assert_eq!(place.path("behind").metadata().unwrap().permissions().mode() & 0o777, 0o600);

    symlink("first.yaml", place.path("alias.yaml")).unwrap();
    assert!(place.refuses("import rocprofiler first.yaml --out alias.yaml").contains("an input"));
}

#[test]
fn stdout_is_written_to_whether_it_is_a_pipe_or_a_log() {
    let place = Workplace::new();
    let printed = place.run(&format!("{EXPORT} /dev/stdout")).ok();
    assert!(printed.starts_with("# proto-file"), "{printed}");
    place.write("log", "earlier\n");
    assert!(shell(&place, &format!("run {EXPORT} /dev/stdout >> log")).success());
    assert_eq!(place.read("log"), format!("earlier\n{printed}"));
}

/// A limit on the size of files raises a fatal signal at a known moment: during a write.
#[test]
fn a_signal_during_a_write_leaves_the_old_files_and_no_other() {
    let place = Workplace::new();
    place.run("generate --out tables").ok();
    place.edit("gpu.yaml", "All hits.", "Every hit.");
    let before = place.contents();
    let status = shell(&place, "ulimit -c 0; ulimit -f 1; run generate --out tables");
    assert!(status.signal().is_some(), "{status}");
    assert!(place.contents() == before, "{:?}", place.names_in("tables"));
}

#[test]
fn the_next_run_removes_what_a_killed_run_left_but_not_a_living_run_s_file() {
    let place = Workplace::new();
    place.run("generate --out tables").ok();
    place.write("tables/.gpu-counters-killed.tmp", "half");
    let living = File::create(place.path("tables/.gpu-counters-living.tmp")).unwrap();
    living.lock().unwrap();
    assert!(place.refuses("generate --out tables --check").contains("killed.tmp is orphaned"));
    place.run("generate --out tables").ok();
    assert_eq!(place.names_in("tables"), [".gpu-counters-living.tmp", "mi1.rs", "mod.rs"]);
}
