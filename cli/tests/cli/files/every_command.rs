//! What holds for every command that writes.

use std::fs;

use super::workplace::Workplace;

const EXPORT: &str = "export --generation mi1 --api vulkan --to";
const PLAN: &str = "plan --generation mi1 --api rocm --format rocprof Hits --extra-counters";

/// Lists the calls that release 0.1.0 had, each with one of the files that it writes.
fn released_calls() -> Vec<(String, &'static str)> {
    vec![
        ("generate --out tables".into(), "tables/mi1.rs"),
        ("docs --out site".into(), "site/generation-mi1.html"),
        (format!("{EXPORT} armnn --out armnn.out"), "armnn.out"),
        (format!("{EXPORT} vulkan --out vulkan.out"), "vulkan.out"),
        (format!("{EXPORT} perfetto --out perfetto.out"), "perfetto.out"),
        (format!("{PLAN} extra.yaml"), "extra.yaml"),
        ("import rocprofiler first.yaml --out imported".into(), "imported/rocprofiler-mi1.yaml"),
        (
            "import gpuperfapi counter.txt --generation mi1 --out imported".into(),
            "imported/gpuperfapi-counter-mi1.yaml",
        ),
    ]
}

fn calls() -> Vec<(String, &'static str)> {
    let mut calls = released_calls();
    calls.extend([
        ("generate --lang c --out c".into(), "c/gpuc.c"),
        ("generate --lang json --out json".into(), "json/gpu-counters.json"),
        ("import rocprofiler first.yaml --out one.yaml".into(), "one.yaml"),
    ]);
    calls
}

/// Changes the inputs, so that the output of every call changes.
fn change_the_inputs(place: &Workplace) {
    place.edit("gpu.yaml", "TCC_HIT: 17", "TCC_HIT: 18");
    place.edit("gpu.yaml", "All hits.", "Every hit.");
    place.edit("first.yaml", "*1", "*2");
    place.edit("counter.txt", "first channel", "lowest channel");
}

#[test]
fn the_user_s_file_is_replaced_only_by_force() {
    for (line, file) in calls() {
        let place = Workplace::new();
        place.write(file, "mine\n");
        let refusal = place.refuses(&line);
        assert!(refusal.contains(file) && refusal.contains("--force"), "{refusal}");
        place.run(&format!("{line} --force")).ok();
        assert_ne!(fs::read(place.path(file)).unwrap(), b"mine\n", "{line}");
    }
}

#[test]
fn a_call_runs_again_after_its_input_has_changed_but_not_after_an_edit() {
    for (line, file) in calls() {
        let place = Workplace::new();
        let bytes = || fs::read(place.path(file)).unwrap();
        place.write(file, "");
        place.run(&line).ok();
        let first = bytes();
        if file != "armnn.out" {
            place.write(file, format!("\u{feff}{}", place.read(file).replace('\n', "\r\n")));
        }
        change_the_inputs(&place);
        place.run(&line).ok();
        assert_ne!(bytes(), first, "{line}");
        assert!(!bytes().starts_with("\u{feff}".as_bytes()), "{line}");

        place.write(file, [bytes(), b"# Mine.\n".into()].concat());
        assert!(place.refuses(&line).contains(file), "{line}");
    }
}

#[test]
fn the_release_s_output_is_recognised() {
    let place = Workplace::after_the_release();
    place.edit("gpu.yaml", "TCC_HIT: 17", "TCC_HIT: 18");
    place.edit("gpu.yaml", "All hits.", "Every hit.");
    let before = place.contents();
    for (line, file) in released_calls() {
        place.run(&line).ok();
        assert_ne!(fs::read(place.path(file)).unwrap(), before[std::path::Path::new(file)]);
    }
    // The site has gained some scripts since the release, and a page for the first vendor too.
    let mut after = place.contents();
    after.retain(|path, _| before.contains_key(path) || path.extension() != Some("js".as_ref()));
    after.retain(|path, _| !path.to_string_lossy().starts_with("site/vendor-"));
    assert!(after.keys().eq(before.keys()));
}

#[test]
fn a_file_of_the_same_format_is_not_taken_for_the_release_s() {
    let place = Workplace::after_the_release();
    assert!(place.refuses(&format!("{PLAN} first.yaml")).contains("first.yaml"));
    for (line, file, old, new) in [
        (format!("{PLAN} extra.yaml"), "extra.yaml", "Defined for gpu-counters eval.", "Mine."),
        (format!("{EXPORT} vulkan --out vulkan.out"), "vulkan.out", "\"scale\"", "\"mine\""),
        (format!("{EXPORT} perfetto --out perfetto.out"), "perfetto.out", "summed over", "on"),
        ("docs --out site".into(), "site/style.css", "#fff", "#eee"),
    ] {
        place.edit(file, old, new);
        assert!(place.refuses(&line).contains(file), "{line}");
    }
}

#[test]
fn another_command_s_output_and_an_input_are_kept() {
    let place = Workplace::new();
    place.run("import rocprofiler first.yaml --out one.yaml").ok();
    let refusal = place.refuses(&format!("{PLAN} one.yaml"));
    assert!(refusal.contains("was written by `import rocprofiler first.yaml`"), "{refusal}");

    place.write("empty.yaml", "");
    for line in [
        "import rocprofiler first.yaml --out ./first.yaml".to_owned(),
        "import rocprofiler first.yaml --out gpu.yaml".to_owned(),
        format!("{EXPORT} vulkan --defs empty.yaml --out empty.yaml"),
    ] {
        assert!(place.refuses(&line).contains("is an input of this call"), "{line}");
    }
}

#[test]
fn a_formatter_makes_no_edit() {
    let place = Workplace::new();
    let export = format!("{EXPORT} vulkan --out fields.json");
    place.run(&export).ok();
    place.edit("fields.json", "1.0", "1");
    let mut document: serde_json::Value = serde_json::from_str(&place.read("fields.json")).unwrap();
    document.sort_all_objects();
    place.write("fields.json", document.to_string());
    place.run(&export).ok();

    place.run("generate --out tables").ok();
    place.edit("tables/mod.rs", "    ", "\t");
    place.run("generate --out tables").ok();
}
