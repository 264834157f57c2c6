//! The whole files that `docs/authoring.md` shows.

use gpu_counters_codegen::Sources;

use crate::toy::repository;

/// They join the first release's definitions, since an author may have added them to today's.
#[test]
fn the_manual_s_files_load_without_a_warning() {
    let manual = std::fs::read_to_string(repository().join("docs/authoring.md")).unwrap();
    let mut sources = Sources::new().dir(repository().join("tests/compat/releases/0.1.0/catalog"));
    for from_example in manual.split("```yaml\n").filter(|text| text.starts_with("format: 1")) {
        let (example, _) = from_example.split_once("```").unwrap();
        sources = sources.text("example.yaml", example);
    }
    let definitions = sources.check().unwrap_or_else(|errors| panic!("{errors}"));
    assert_eq!(definitions.warnings().to_string(), "");

    // The second file extends the generation to which the first adds a counter.
    let counters = definitions.leak_catalog().by_generation("gfx13", "vulkan").unwrap();
    assert!(counters.find_public("GPUIdleCycles").is_some());
}
