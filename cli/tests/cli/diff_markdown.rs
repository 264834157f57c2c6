//! `diff --format markdown`: a comment for a pull request.

use crate::diff::diff;
use crate::run::{TOY, folder, run_in};

fn markdown(edits: &[(&str, &str)]) -> String {
    diff(edits, "--format markdown --api draw").ok()
}

/// Writes this many counters, each with a name of 60 characters.
fn counters(prefix: char, count: usize) -> String {
    let counter = |index| format!("  {prefix}{index:059}: {{ formula: 1, description: One. }}\n");
    format!("counters:\n{}", (0..count).map(counter).collect::<String>())
}

#[test]
fn no_change_is_one_line() {
    assert_eq!(markdown(&[]), "**Counter definitions: 0 changes, 0 breaking**\n");
}

#[test]
fn breaking_changes_come_first_and_a_long_list_is_folded() {
    let new_events: String = (10..21).map(|id| format!(", E{id}: {id}")).collect();
    insta::assert_snapshot!(markdown(&[
        ("MISS: 2", &format!("MISS: 2{new_events}")),
        ("  LaneUse:\n", "  LaneShare:\n"),
        ("L2: { instances: 8", "L2: { instances: 6"),
        ("sum(L2.HIT) + sum(L2.MISS)", "sum(L2.HIT + L2.MISS)"),
    ]));
}

#[test]
fn text_from_definitions_stays_in_a_code_span() {
    let hostile = "'`a` | ``</details><img src=x> @team #1 [b](c)`'";
    let text = markdown(&[("How long the work took.", hostile)]);
    let expected = "\n  - now ``` `a` | ``</details><img src=x> @team #1 [b](c)` ```\n";
    assert!(text.contains(expected), "{text}");
}

#[test]
fn a_long_value_is_cut_around_its_first_difference() {
    let with_formula = |last_term: u32| {
        let terms = ["max(CORE.BUSY) * 1234567"; 50].join(" + ");
        TOY.replace("CLOCK.TICKS / hertz * 1000000000", &format!("{terms} + {last_term} + {terms}"))
    };
    let files = folder(&[("old.yaml", with_formula(88)), ("new.yaml", with_formula(99))]);
    let text = run_in(&files, "diff old.yaml new.yaml --no-builtin --format markdown").ok();
    assert!(text.contains("+ 88 +") && text.contains("+ 99 +"), "{text}");
    assert_eq!(text.matches("characters left out").count(), 4, "{text}");
}

#[test]
fn a_comment_keeps_within_the_limit_and_counts_what_it_leaves_out() {
    let old = TOY.replace("counters:\n", &counters('A', 400));
    let new = TOY.replace("counters:\n", &counters('B', 400)).replace("Toy 200", "Toy 2000");
    let files = folder(&[("old.yaml", old), ("new.yaml", new)]);
    let text = run_in(&files, "diff old.yaml new.yaml --no-builtin --format markdown").ok();

    assert!(text.len() < 65_536 && text.starts_with("**Counter definitions: 801 changes, 400 b"));
    assert_eq!(text.matches("\n- removed ").count(), 400);
    assert!(text.contains("`Toy 2000`"), "a short group is not crowded out");
    let left_out = 400 - text.matches("\n- added ").count();
    assert!(text.contains(&format!("this leaves out {left_out} changes.")), "{left_out}");
    assert!(text.contains(&format!("- *{left_out} changes left out*\n\n</details>")));
}
