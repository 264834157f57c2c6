//! A counter's `source` credits its formula, in `explain` and on the site.

use crate::run::{TOY, folder, run_in};

const EXPLAIN: &str = "explain --no-builtin --defs gpu.yaml --generation toy1 --api draw CacheHit";

fn credited_gpu() -> String {
    TOY.replace("  CacheHit:\n", "  CacheHit:\n    source: The Acme manual\n")
}

#[test]
fn explain_and_the_site_show_it() {
    let folder = folder(&[("gpu.yaml", credited_gpu())]);
    assert!(run_in(&folder, EXPLAIN).ok().contains("\nSource      The Acme manual\n"));
    let report = run_in(&folder, &format!("{EXPLAIN} --format json")).json();
    assert_eq!(report["source"], "The Acme manual");

    run_in(&folder, "docs --no-builtin --defs gpu.yaml --out site").ok();
    let pages = std::fs::read_dir(folder.path().join("site")).unwrap();
    let mut texts = pages.map(|page| std::fs::read_to_string(page.unwrap().path()).unwrap());
    assert!(texts.any(|text| text.contains("Source: The Acme manual")));
}

#[test]
fn a_new_formula_does_not_inherit_it() {
    for (keys, keeps_source) in [("{ description: Other words. }", true), ("{ formula: 1 }", false)]
    {
        let overlay = format!(
            "format: 1\ngeneration: toy1\nreplace: {{ counters: [CacheHit] }}\n\
             counters: {{ CacheHit: {keys} }}"
        );
        let folder = folder(&[("gpu.yaml", credited_gpu()), ("over.yaml", overlay)]);
        let report = run_in(&folder, &format!("{EXPLAIN} --defs over.yaml --format json")).json();
        assert_eq!(report.get("source").is_some(), keeps_source, "{keys}");
    }
}
