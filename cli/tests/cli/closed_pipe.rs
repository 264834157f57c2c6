//! A reader that has gone away does not change a command's exit status.

use std::process::{Command, Stdio};

use crate::run::{TOY, folder};

#[test]
fn the_verdict_survives() {
    let renamed = TOY.replace("CoreBusy", "CoreLoad");
    let folder = folder(&[
        ("old/gpu.yaml", TOY),
        ("new/gpu.yaml", &renamed),
        ("bad.yaml", "format: 2"),
        ("in.csv", "CLOCK_CYCLES\n1\n"),
    ]);
    let target = "--defs old --generation toy1 --api draw";
    for (line, status) in [
        ("diff old new --fail-on breaking", 1),
        ("diff old new --fail-on breaking --format json", 1),
        ("diff old new --fail-on any --format csv", 1),
        ("diff old new --fail-on any --format markdown", 1),
        ("diff old new", 0),
        ("check --defs bad.yaml --format json", 1),
        ("check --defs bad.yaml --format github", 1),
        ("generate --defs old --out tables --check --format json", 1),
        (&format!("explain {target} CoreBusy in.csv"), 1),
        (&format!("list {target}"), 0),
        (&format!("export {target} --to vulkan --out /dev/stdout"), 0),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(env!("CARGO_BIN_EXE_gpu-counters"));
        command.arg("--no-builtin").args(line.split(' ')).current_dir(&folder);
        let output = command.stdout(writer).stderr(Stdio::piped()).output().unwrap();
        let messages = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(status), "{line}: {messages}");
        assert!(!messages.contains("pipe"), "{line}: {messages}");
    }
}
