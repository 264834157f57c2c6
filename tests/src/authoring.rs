//! The whole files that `docs/authoring.md` shows.

use crate::toy::{first_release, repository, warnings_over_first_release};

/// They join the first release's definitions, since an author may have added them to today's.
#[test]
fn the_manual_s_files_load_without_a_warning() {
    let manual = std::fs::read_to_string(repository().join("docs/authoring.md")).unwrap();
    let mut sources = first_release();
    for from_example in manual.split("```yaml\n").filter(|text| text.starts_with("format: 1")) {
        let (example, _) = from_example.split_once("```").unwrap();
        sources = sources.text("example.yaml", example);
    }
    let definitions = sources.check().unwrap_or_else(|errors| panic!("{errors}"));
    assert_eq!(warnings_over_first_release(&definitions), [""; 0]);

    // The second file extends the generation to which the first adds a counter.
    let counters = definitions.leak_catalog().by_generation("gfx13", "vulkan").unwrap();
    assert!(counters.find_public("GPUIdleCycles").is_some());
}
