//! `plan` with an input file of rocprof as its selection.

use crate::run::{folder, run, run_in};

const PLAN: &str = "plan --device 1002:740f --format rocprof";

#[test]
fn a_file_gives_the_plan_of_its_names() {
    let folder = folder(&[
        ("in.txt", "pmc: SQ_WAVES\npmc : FETCH_SIZE, TCC_HIT_sum\n"),
        ("in.YML", "jobs:\n- pmc: [SQ_WAVES]\n- pmc_groups: [[FETCH_SIZE], [TCC_HIT_sum]]"),
        ("in.json", r#"{"jobs":[{"pmc":["SQ_WAVES","FETCH_SIZE"]}]}"#),
        ("hits", "pmc: TCC_HIT_sum"),
        ("timestamps.txt", "pmc:\n\ngpu:\nrange:\nkernel:\n"),
    ]);
    let expected = run(&format!("{PLAN} SQ_WAVES FETCH_SIZE TCC_HIT_sum")).ok();
    for selection in [
        "-i in.txt",
        "in.txt timestamps.txt",
        "--input in.YML",
        "in.json -i hits",
        "TCC_HIT_sum in.json",
    ] {
        let outcome = run_in(&folder, &format!("{PLAN} {selection}"));
        assert_eq!(outcome.stderr, "", "{selection}");
        assert_eq!(words(&outcome.ok()), words(&expected), "{selection}");
    }
    let refusal = run_in(&folder, &format!("{PLAN} timestamps.txt")).fails(1);
    assert_eq!(refusal, "error: no counter is named in `timestamps.txt`\n");
    assert!(run(&format!("{PLAN} absent.txt")).fails(1).contains("cannot read `absent.txt`"));
    run_in(&folder, &format!("{PLAN} --all -i in.txt")).fails(2);
}

fn words(text: &str) -> Vec<&str> {
    let mut words: Vec<_> = text.split_whitespace().collect();
    words.sort();
    words
}

#[test]
fn what_is_dropped_and_each_unknown_name_come_with_their_lines() {
    let file = "# Mine.\npmc: SQ_WAVS\nkernel: gemm\npmc: SQ_WAVES:device=0 NOTHING\n";
    let messages = run_in(&folder(&[("in.txt", file)]), &format!("{PLAN} in.txt")).fails(1);
    for part in [
        "warning: in.txt:3: `kernel` is dropped",
        "warning: in.txt:4: `:device=0` is dropped",
        "in.txt:2: unknown counter `SQ_WAVS` on gfx90a with rocm; did you mean `SQ_WAVES`?",
        "in.txt:4: unknown counter `NOTHING`",
    ] {
        assert!(messages.contains(part), "no `{part}` in: {messages}");
    }
}

#[test]
fn plan_reads_its_own_script_and_takes_rocm_for_it() {
    let plan = "plan --device 1002:74a1 --format rocprof --extra-counters extra.yaml";
    let script = run_in(&folder(&[("empty", "")]), &format!("{plan} --all")).ok();
    assert!(script.contains("GRBM_GUI_ACTIVE_max"), "{script}");
    let files = folder(&[("in.txt", script)]);
    assert!(run_in(&files, "plan --device 1002:74a1 in.txt").ok().contains("GRBM_GUI_ACTIVE"));
    assert!(
        run_in(&files, "plan --device 1002:744c --format rocprof VALUInsts").ok().contains("pmc:")
    );
}
