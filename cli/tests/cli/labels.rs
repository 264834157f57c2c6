//! A counter's title and level are in every output that describes the counter.

use crate::run::{Outcome, TOY, folder, run_args, run_in};

const TARGET: &str = "--no-builtin --defs new --generation toy1 --api draw";
/// A spreadsheet would run this title, and a browser would take a part of it for a tag.
const TITLE: &str = "=Hits <i>&";

fn labelled() -> String {
    let keys = format!("  CacheHit:\n    title: '{TITLE}'\n    level: novice\n");
    TOY.replace("  CacheHit:\n", &keys)
}

/// Runs a command beside the invented GPU in `old`, and these definitions in `new`.
fn run_on(definitions: &str, line: &str) -> Outcome {
    run_in(&folder(&[("old/gpu.yaml", TOY), ("new/gpu.yaml", definitions)]), line)
}

fn run(line: &str) -> Outcome {
    run_on(&labelled(), line)
}

fn line_of<'a>(text: &'a str, start: &str) -> &'a str {
    text.lines().find(|line| line.starts_with(start)).unwrap()
}

fn export(definitions: &str, format: &str) -> String {
    let folder = folder(&[("new/gpu.yaml", definitions)]);
    run_in(&folder, &format!("export {TARGET} --to {format} --out exported")).ok();
    std::fs::read_to_string(folder.path().join("exported")).unwrap()
}

#[test]
fn list_has_their_columns_only_where_a_counter_has_them() {
    let text = run(&format!("list {TARGET}")).ok();
    let header = Vec::from_iter(line_of(&text, "name").split_whitespace());
    assert_eq!(header, ["name", "title", "group", "unit", "trend", "level", "description"]);
    for (column, cell) in [("title", TITLE), ("level", "novice")] {
        assert_eq!(line_of(&text, "CacheHit").find(cell), line_of(&text, "name").find(column));
    }

    let csv = run(&format!("list {TARGET} --format csv")).ok();
    assert!(line_of(&csv, "name,").ends_with(",trend,title,level"), "{csv}");
    assert!(line_of(&csv, "CacheHit,").ends_with(&format!(",'{TITLE},novice")), "{csv}");

    for format in ["text", "csv", "json"] {
        let plain = run_on(TOY, &format!("list {TARGET} --format {format}")).ok();
        assert!(!plain.contains("title") && !plain.contains("level"), "{plain}");
    }
}

#[test]
fn explain_shows_them() {
    let text = run(&format!("explain {TARGET} CacheHit")).ok();
    assert_eq!(line_of(&text, "Title"), format!("Title       {TITLE}"));
    assert_eq!(line_of(&text, "Level"), "Level       novice");
    let report = run(&format!("explain {TARGET} CacheHit --format json")).json();
    assert_eq!([&report["title"], &report["level"]], [TITLE, "novice"]);
}

#[test]
fn diff_reports_them_as_changes_that_break_nothing() {
    let report =
        run("diff old new --no-builtin --api draw --fail-on breaking --format json").json();
    let [title, level] = [0, 1].map(|position| &report["changes"][position]);
    assert_eq!([&title["field"], &title["new"]], ["title", TITLE]);
    assert_eq!([&level["field"], &level["new"]], ["level", "novice"]);
}

#[test]
fn the_site_shows_them_as_text() {
    let folder = folder(&[("gpu.yaml", labelled())]);
    run_in(&folder, "docs --no-builtin --defs gpu.yaml --out site").ok();
    let read = |name| std::fs::read_to_string(folder.path().join("site").join(name)).unwrap();
    let page = read("generation-toy1.html");
    assert!(page.contains("<b>=Hits &#60;i&#62;&#38;</b>") && !page.contains("<i>"), "{page}");
    assert!(page.contains("percentage · level novice"));
    assert!(read("search-index.js").contains(r#""=Hits <i>&""#));
}

#[test]
fn vulkan_s_name_is_the_title() {
    let document: serde_json::Value = serde_json::from_str(&export(&labelled(), "vulkan")).unwrap();
    let entries = document["counters"].as_array().unwrap();
    let titled = Vec::from_iter(entries.iter().filter(|entry| entry.get("counter").is_some()));
    let [entry] = titled[..] else { panic!("{document}") };
    assert_eq!([&entry["name"], &entry["counter"], &entry["level"]], [TITLE, "CacheHit", "novice"]);
}

#[test]
fn perfetto_s_name_is_the_title_and_is_never_that_of_two_tracks() {
    let alone = export(&labelled(), "perfetto");
    assert!(alone.contains(&format!("name: \"{TITLE}\"\n")), "{alone}");
    assert!(alone.contains(" Counter: CacheHit.\""), "{alone}");

    let twice = labelled().replace("  Time:\n", &format!("  Time:\n    title: '{TITLE}'\n"));
    let shared = export(&twice, "perfetto");
    for name in ["CacheHit", "Time"] {
        assert!(shared.contains(&format!("name: \"{TITLE} ({name})\"\n")), "{shared}");
    }
    let like_a_name = export(&labelled().replace(TITLE, "Time"), "perfetto");
    assert!(like_a_name.contains("name: \"Time (CacheHit)\"\n"), "{like_a_name}");
}

#[test]
fn a_title_in_place_of_a_name_is_refused_with_the_name() {
    for (title, typed) in [("Share of hits", "share of hit"), ("Locality", "locality")] {
        let folder = folder(&[("new/gpu.yaml", labelled().replace(TITLE, title))]);
        for command in ["plan", "explain"] {
            let arguments = Vec::from_iter([command, typed].into_iter().chain(TARGET.split(' ')));
            let message = run_args(folder.path(), &arguments).fails(1);
            let hint = format!("did you mean `CacheHit`, whose title is `{title}`?");
            assert!(message.contains(&hint), "{message}");
        }
    }
}
