//! `import`: its flags, files, messages and exit statuses. The library tests the translations.

use tempfile::TempDir;

use crate::run::{Outcome, TOY, folder, run_in};

const INSTINCT: &str = include_str!("../../../interop/import/tests/import/instinct.yaml");

fn import_rocprofiler(file: &str, flags: &str) -> (TempDir, Outcome) {
    let folder = folder(&[("defs/gpu.yaml", INSTINCT), ("in.yaml", file)]);
    let line = format!("import rocprofiler in.yaml --no-builtin --defs defs {flags}");
    let outcome = run_in(&folder, &line);
    (folder, outcome)
}

fn import_gpuperfapi(file: &str, flags: &str) -> (TempDir, Outcome) {
    let toy = TOY.replace("draw", "vulkan");
    let folder = folder(&[("defs/gpu.yaml", toy.as_str()), ("in.txt", file)]);
    let line =
        format!("import gpuperfapi in.txt --generation toy1 --no-builtin --defs defs {flags}");
    let outcome = run_in(&folder, &line);
    (folder, outcome)
}

#[test]
fn gpuperfapi_writes_an_overlay_and_reports_by_line() {
    let file = "name=Clock\nusage=cycles\n\u{1b}=1\n[VKToy1]\nCLOCK_CYCLES\neqn=0\n";
    let (folder, outcome) = import_gpuperfapi(file, "--prefix My --out mine");
    assert_eq!(
        outcome.stderr,
        "warning: in.txt:1: `Clock` has no description: write one\n\
         warning: in.txt:3: the key `\u{fffd}` is not known, and is ignored\n\
         toy1: 1 counter written; 0 already in the catalog\n"
    );
    assert_eq!(outcome.ok(), "");
    assert!(folder.path().join("mine/gpuperfapi-in-toy1.yaml").is_file());
    let list = "list --no-builtin --defs defs --defs mine --generation toy1 --api vulkan";
    assert!(run_in(&folder, list).ok().contains("MyClock"));
}

#[test]
fn replace_reaches_both_importers() {
    let file = "name=CoreBusy\nusage=cycles\n[VKToy1]\nCLOCK_CYCLES\neqn=0\n";
    assert!(!import_gpuperfapi(file, "").1.ok().contains("CoreBusy"));
    assert!(import_gpuperfapi(file, "--replace").1.ok().contains("CoreBusy"));
    let file = "CU_NUM: { architectures: { mi1: { expression: 1 } } }";
    assert!(!import_rocprofiler(file, "").1.ok().contains("CU_NUM"));
    assert!(import_rocprofiler(file, "--replace").1.ok().contains("CU_NUM"));
}

#[test]
fn generations_that_differ_need_a_folder() {
    let file = "MINE: { architectures: { mi1: { expression: 1 }, mi2: { expression: 0.5 } } }";
    assert!(import_rocprofiler(file, "").1.fails(2).contains("--out FOLDER"));
    assert!(import_rocprofiler(file, "--generation mi1").1.ok().contains("formula: '1'"));

    let (folder, outcome) = import_rocprofiler(file, "--out mine");
    assert_eq!(
        outcome.stderr,
        "warning: MINE (mi2) is translated as written, but rocprofv3 reads `0.5` as 0\n\
         mi1: 0 events and 1 counter written; 0 definitions already in the catalog\n\
         mi2: 0 events and 1 counter written; 0 definitions already in the catalog\n\
         note: rocprofiler's files have no units, so those of new counters are guesses\n"
    );
    let list = "list --no-builtin --defs defs --defs mine --generation mi2";
    assert!(run_in(&folder, list).ok().contains("MINE"));
}

#[test]
fn a_file_with_nothing_to_import_is_named_and_nothing_is_written() {
    let foreign = "MINE: { architectures: { gfx1100: { expression: 1 } } }";
    for ((folder, outcome), cause) in [
        (import_gpuperfapi("", "--out mine.yaml"), "`in.txt` has no counter that can be imported"),
        (import_rocprofiler(foreign, "--out mine.yaml"), "nothing in `in.yaml` could be imported"),
        (import_rocprofiler("", "--out mine.yaml"), "cannot import `in.yaml`: it has neither"),
    ] {
        let messages = outcome.fails(1);
        assert!(messages.contains(cause), "{messages}");
        assert!(!folder.path().join("mine.yaml").exists());
    }
}

#[test]
fn rocprofiler_names_what_pasting_left_in_a_file() {
    for (file, cause) in [
        ("# Größe\n```yaml\nMINE: {}\n```\n", "a fence of Markdown"),
        ("MINE:\n  description:\u{a0}Mine.\n  architectures: {}\n", "line 2 has a no-break space"),
    ] {
        let message = import_rocprofiler(file, "").1.fails(1);
        assert!(message.contains(cause), "{message}");
    }
}
