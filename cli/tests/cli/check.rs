//! The options of `check`: `--deny-warnings`, `--format github` and `--explain`.

use tempfile::TempDir;

use crate::run::{TOY, folder, run, run_in};

const WARNED: &str = "generation: toy1\nhelpers: { spare: 1 }";
const NOTED: &str = "generation: toy2\nextends: toy1";

fn toy_and(keys: &str) -> TempDir {
    folder(&[("toy.yaml", TOY), ("mine.yaml", &format!("format: 1\n{keys}"))])
}

fn with_defs(command: &str) -> String {
    format!("{command} --no-builtin --defs toy.yaml --defs mine.yaml")
}

#[test]
fn deny_warnings_fails_on_a_warning_and_not_on_a_note() {
    let (warned, noted) = (toy_and(WARNED), toy_and(NOTED));
    for command in
        ["check", "check --format json", "check --format github", "generate --out tables"]
    {
        let line = with_defs(&format!("{command} --deny-warnings"));
        let refusal = run_in(&warned, &line).fails(1);
        assert!(refusal.contains("1 warning, which `--deny-warnings` refuses"), "{refusal}");
        run_in(&noted, &line).ok();
    }
    assert!(!warned.path().join("tables").exists());
}

#[test]
fn notes_are_counted_apart_and_only_check_shows_them() {
    let noted = toy_and(NOTED);
    let report = run_in(&noted, &with_defs("check --format json")).json();
    assert_eq!((report["warnings"].as_u64(), report["notes"].as_u64()), (Some(0), Some(4)));
    assert_eq!(report["diagnostics"][0]["severity"], "note");
    assert!(run_in(&noted, &with_defs("check")).stderr.contains("note[unconfirmed-ids]"));
    assert_eq!(run_in(&noted, &with_defs("devices")).stderr, "");
}

#[test]
fn github_gets_a_line_for_each_diagnostic() {
    let line = with_defs("check --format github");
    let annotated = run_in(&toy_and(WARNED), &line).ok();
    let expected = "::warning file=mine.yaml,line=3,col=12,endLine=3,endColumn=17,\
                    title=unused-helper::no counter uses the helper `spare`";
    assert_eq!(annotated.lines().next(), Some(expected));
    let noted = run_in(&toy_and(NOTED), &line).ok();
    assert_eq!(noted.lines().filter(|line| line.starts_with("::notice ")).count(), 4);
    assert!(noted.contains("%0Ahelp: give the block a list"), "{noted}");
    assert!(run("devices --format github").fails(2).contains("no `--format github`"));
}

#[test]
fn explain_shows_a_code_or_suggests_one() {
    let text = run("check --explain id-too-wide").ok();
    assert!(text.starts_with("# id-too-wide\n") && text.contains("STALLED: 300"), "{text}");
    assert!(run("check --explain id-to-wide").fails(1).contains("did you mean `id-too-wide`?"));
}

#[test]
fn eval_shows_the_warning_of_a_number_with_a_thousands_separator() {
    let overlay = "format: 1\ngeneration: toy1\ncounters:\n  Capped:
    { formula: 'min(CLOCK.CYCLES, 1,000)', group: Timing, unit: cycles, description: Capped. }";
    let files = [("gpu.yaml", TOY), ("mine.yaml", overlay), ("in.csv", "CLOCK_CYCLES\n5\n")];
    let line = "eval --no-builtin --defs gpu.yaml --defs mine.yaml --generation toy1 --api draw";
    let outcome = run_in(&folder(&files), &format!("{line} in.csv Capped"));
    assert!(outcome.stderr.contains("write `1000` for one number"), "{}", outcome.stderr);
    outcome.ok();
}

#[test]
fn a_whole_catalog_over_the_shipped_one_loads_with_one_warning() {
    let arm = concat!(env!("CARGO_MANIFEST_DIR"), "/../counter-defs/arm");
    let outcome = crate::run::run_args(".".as_ref(), &["devices", "--defs", arm]);
    assert_eq!(outcome.stderr.lines().count(), 1);
    assert!(outcome.stderr.contains("add `--no-builtin`"), "{}", outcome.stderr);
    assert!(outcome.ok().contains("Mali-G52"));
}

#[test]
fn an_unknown_counter_says_which_generations_have_it() {
    let heir = "format: 1\ngeneration: toy2\nextends: toy1\ncounters:
  Later: { formula: CLOCK.CYCLES, group: Timing, unit: cycles, description: Later. }";
    let mine = "format: 1\ngeneration: toy1\ncounters:
  Mine: { formula: Later, group: Timing, unit: cycles, description: Mine. }";
    let files = folder(&[("gpu.yaml", TOY), ("heir.yaml", heir), ("mine.yaml", mine)]);
    let error = run_in(&files, "check --no-builtin --defs .").fails(1);
    assert!(error.contains("it is a counter of toy2; `gpu-counters list --find"), "{error}");
}
