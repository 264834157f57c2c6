//! A counter's trend is in every output that describes the counter.

use crate::run::{Outcome, TOY, folder, run_in};

const TARGET: &str = "--no-builtin --defs new --generation toy1 --api draw";

/// Runs a command beside the invented GPU in `old`, and a copy with one trend in `new`.
fn run(line: &str) -> Outcome {
    let with_trend = TOY.replace("  CacheHit:\n", "  CacheHit:\n    trend: higher_better\n");
    run_in(&folder(&[("old/gpu.yaml", TOY), ("new/gpu.yaml", &with_trend)]), line)
}

fn line_of<'a>(text: &'a str, start: &str) -> &'a str {
    text.lines().find(|line| line.starts_with(start)).unwrap()
}

#[test]
fn list_shows_it_in_each_format() {
    let listing = run(&format!("list {TARGET} --format json")).json();
    let rows = listing["counters"].as_array().unwrap();
    let with_trend: Vec<_> = rows.iter().filter(|row| row.get("trend").is_some()).collect();
    assert_eq!(with_trend.len(), 1);
    assert_eq!([&with_trend[0]["name"], &with_trend[0]["trend"]], ["CacheHit", "higher_better"]);

    let text = run(&format!("list {TARGET}")).ok();
    assert!(line_of(&text, "CacheHit").contains(" higher_better "), "{text}");

    for flags in ["", "--hardware --set lanes=2"] {
        let csv = run(&format!("list {TARGET} {flags} --format csv")).ok();
        assert!(line_of(&csv, "name,").ends_with(",trend"), "{csv}");
        assert!(line_of(&csv, "CacheHit,").ends_with(",higher_better"), "{csv}");
        assert!(line_of(&csv, "CoreBusy,").ends_with(','), "{csv}");
    }
}

#[test]
fn explain_shows_it() {
    let text = run(&format!("explain {TARGET} CacheHit")).ok();
    assert_eq!(line_of(&text, "Trend"), "Trend       higher_better");
    let report = run(&format!("explain {TARGET} CacheHit --format json")).json();
    assert_eq!(report["trend"], "higher_better");
}

#[test]
fn diff_reports_it_as_a_change_that_breaks_nothing() {
    let report =
        run("diff old new --no-builtin --api draw --fail-on breaking --format json").json();
    let change = &report["changes"][0];
    assert_eq!([&change["field"], &change["new"]], ["trend", "higher_better"]);
}

#[test]
fn the_site_shows_it() {
    let with_trend = TOY.replace("  Time:\n", "  Time:\n    trend: lower_better\n");
    let folder = folder(&[("gpu.yaml", with_trend)]);
    run_in(&folder, "docs --no-builtin --defs gpu.yaml --out site").ok();
    let page = std::fs::read_to_string(folder.path().join("site/generation-toy1.html")).unwrap();
    assert!(page.contains("nanoseconds · lower is better"), "{page}");
    assert_eq!(page.matches(" is better").count(), 1);
}
