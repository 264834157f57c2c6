//! `--formula`, in `eval` and in `explain`.

use serde_json::json;

use super::recorder::Machine;
use super::support::*;
use crate::run::{Outcome, folder, run_args};

/// Runs a command on the invented GPUs. The words of `line` come before the formulas.
fn run_with(files: &[(&str, &str)], line: &str, formulas: &[&str]) -> Outcome {
    let mut words = vec!["--no-builtin", "--defs", GPUS];
    words.extend(line.split_whitespace());
    words.extend(formulas.iter().flat_map(|formula| ["--formula", formula]));
    run_args(folder(files).path(), &words)
}

fn on_draws(line: &str, formulas: &[&str]) -> Outcome {
    let draws = format!("draw,{BUSY},{CYCLES},{TEX}\nsky,1,4,1,0\nsky,3,6,2,3\n");
    run_with(&[("in.csv", &draws)], &format!("{line} {RASTER}"), formulas)
}

#[test]
fn formulas_use_each_other_and_follow_the_named_counters() {
    let formulas = ["Twice = 2 * Idle", "Idle=100 - GPUBusy", "Tex=avg(TEX.BUSY_CYCLES)"];
    let alone = on_draws("eval in.csv --format csv", &formulas).ok();
    assert_eq!(alone, "draw,Twice,Idle,Tex,marks\nsky,150,75,0.5,\nsky,100,50,2.5,\n");
    let named = on_draws("eval in.csv Idle GPUBusy --total --format csv", &formulas).ok();
    assert_eq!(named, "count,Idle,GPUBusy,Twice,Tex,marks\n2,60,40,120,3,\n");
}

#[test]
fn a_mask_of_instances_still_holds() {
    let file = "TEX0_FETCHES,TEX1_FETCHES,TEX2_FETCHES\n1,50,3\n";
    let line = "eval in.csv --generation raster --set TEX.mask=0x5 --format json";
    let result = run_with(&[("in.csv", file)], line, &["Mean=avg(TEX.FETCHES)"]).json();
    assert_value(&result, "Mean", 2.0, "");
}

#[test]
fn faults_point_into_the_formula() {
    let formulas = ["Idle=100 - GPUBussy", "A=B", "B=A + 1", "Open=(1", "All=TEX.FETCHES", "2x=1"];
    insta::assert_snapshot!(on_draws("eval in.csv", &formulas).fails(1));
}

#[test]
fn a_formula_needs_a_name_and_a_known_unit() {
    for text in ["100 - GPUBusy", "=1", "Idle= "] {
        assert_says(&on_draws("eval in.csv", &[text]).fails(2), &["write NAME=FORMULA"]);
    }
    let error = on_draws("eval in.csv", &["Idle:percentag=1"]).fails(2);
    assert_says(&error, &["unknown unit `percentag`", "did you mean `percentage`"]);
}

#[test]
fn a_formula_that_takes_a_counters_name_wins_with_a_warning() {
    let outcome = on_draws("eval in.csv --format json", &["GPUBusy=CLOCK.BUSY_CYCLES"]);
    assert_eq!(outcome.stderr.matches("warning[").count(), 1, "{}", outcome.stderr);
    assert_eq!(values(&outcome.json(), "GPUBusy"), [1.0, 3.0]);
}

#[test]
fn a_value_of_rocms_is_never_shown_as_that_of_a_formula() {
    let profile = long(7, &["1 1 tile L2CacheHit 80"]);
    let line = format!("eval in.csv {ONE_DIE}");
    let error = run_with(&[("in.csv", &profile)], &line, &["L2CacheHit=TCC_HIT_sum / 2"]).fails(1);
    assert_says(&error, &["ROCm's own values of `L2CacheHit`"]);
}

#[test]
fn a_report_has_the_formula_and_its_warning() {
    let page = on_draws("eval in.csv --format html", &["Odd=GPUBusy + 010"]).ok();
    assert_says(&page, &["Computed as GPUBusy + 010.", "warning[leading-zero]", "35 to 60 %"]);
}

#[test]
fn a_unit_is_stated_or_kept_from_the_counters() {
    let unit_of = |formulas| on_draws("explain --format json", formulas).json()["unit"].clone();
    assert_eq!(unit_of(&["Idle=100 - GPUBusy", "Most=max(Idle, GPUBusy)"]), "percentage");
    assert_eq!(unit_of(&["Data:bytes=Fetches * 4", "More=Data + 1"]), "bytes");
    assert_eq!(unit_of(&["Mixed=GPUBusy + GPUBusyCycles"]), "ratio");
}

#[test]
fn explain_takes_a_formula_with_or_without_its_name() {
    let formulas = ["Idle=100 - GPUBusy", "Twice=2 * Idle"];
    let last = on_draws("explain in.csv --format json", &formulas).json();
    assert_eq!((&last["name"], &last["samples"][1]["value"]), (&json!("Twice"), &json!(100.0)));
    let named = on_draws("explain Idle in.csv --sample 1", &formulas).ok();
    assert_says(&named, &["--formula:1:6", "Idle = 75"]);
}

#[test]
fn a_gpu_that_no_sample_came_from_need_not_have_the_formulas_counters() {
    let overlay = "format: 1\ngeneration: one_die\ncounters:\n  \
        Own: { formula: 2 * Wavefronts, group: General, unit: items, description: Twice. }";
    let agents = "Node_Id,Logical_Node_Id,Agent_Type,Name,Cu_Count\n\
        1,1,GPU,one_die,110\n2,2,GPU,many_dies,304\n";
    let on_agent = |agent: u32| {
        let readings = long(7, &[&format!("1 {agent} tile SQ_WAVES 21")]);
        let files = [
            ("own.yaml", overlay),
            ("out/7_agent_info.csv", agents),
            ("out/7_counter_collection.csv", &readings),
        ];
        run_with(&files, "eval out --defs own.yaml --format json", &["More=Own + 1"])
    };
    let outcome = on_agent(1);
    assert!(!outcome.stderr.contains("error"), "{}", outcome.stderr);
    assert_value(&outcome.json(), "More", 43.0, "");
    assert_says(&on_agent(2).fails(1), &["unknown counter `Own` on many_dies", "--formula:1:6"]);
}

#[test]
fn a_recording_gives_the_metric_set_and_annotations_give_the_unit() {
    let recording = Machine::tiger_lake().start().busy(10, 0x20).busy(50, 0x20).finish();
    let formula = "Idle=(OA.GPU_CLOCK - OA.A0) / GpuCoreClocks * 100";
    let words = ["explain", "Idle", "in", "--formula", formula, "--format", "json"];
    let result = run_args(folder(&[("in", recording)]).path(), &words).json();
    assert_eq!(result["metric_set"], "RenderBasic");
    assert_eq!(result["unit"], "percentage");
    assert_eq!([&result["samples"][0]["value"], &result["samples"][1]["value"]], [90.0, 50.0]);
}

#[test]
fn a_scaled_counter_is_a_plain_number() {
    let unit_on = |target: &str, formula| {
        let mut words = vec!["explain", "--formula", formula, "--format", "json"];
        words.extend(target.split(' '));
        run_args(folder(&[("in", "")]).path(), &words).json()["unit"].clone()
    };
    let intel = "--generation tglgt2 --metric-set RenderBasic";
    assert_eq!(unit_on(intel, "Mcycles=GpuCoreClocks / 1e6"), "ratio");
    assert_eq!(unit_on(intel, "GB=GtiReadThroughput / 1e9"), "ratio");
    let unit_of = |formula| on_draws("explain --format json", &[formula]).json()["unit"].clone();
    assert_eq!(unit_of("Same=GPUBusy * 1"), "percentage");
    assert_eq!(unit_of("Half=GPUBusy / 2"), "ratio");
    // The user has stated no unit, so no warning may blame one.
    let stderr = on_draws("eval in.csv", &["Half=GPUBusy / 2"]).stderr;
    assert!(!stderr.contains("warning"), "{stderr}");
}

fn on_profile(rows: &[&str], options: &str, formulas: &[&str]) -> Outcome {
    let line = format!("eval in.csv {ONE_DIE} --format json {options}");
    run_with(&[("in.csv", &long(7, rows))], &line, formulas)
}

#[test]
fn only_a_subtraction_of_the_users_may_go_below_zero() {
    let overlay = "format: 1\ngeneration: one_die\ncounters:\n  \
        Own: { formula: Wavefronts - 9, group: General, unit: items, description: Fewer. }";
    let files = [("own.yaml", overlay), ("in.csv", &long(7, &["1 1 tile SQ_WAVES 4"]))];
    let line = format!("eval in.csv Own --defs own.yaml {ONE_DIE} --format json");
    let result = run_with(&files, &line, &["Less=Wavefronts - 5", "Twice=2 * Own"]).json();
    assert_value(&result, "Less", -1.0, "");
    assert_value(&result, "Own", -5.0, "impossible");
    assert_value(&result, "Twice", -10.0, "impossible");
}

#[test]
fn rocms_value_stands_in_for_a_counter_that_a_formula_names() {
    let rows = ["1 1 tile L2CacheHit 80", "1 1 tile SQ_WAVES 4"];
    let formulas = ["Miss=100 - L2CacheHit", "Each=Miss / Wavefronts"];
    let result = on_profile(&rows, "", &formulas).json();
    assert_value(&result, "Miss", 20.0, "given_by_rocm");
    assert_value(&result, "Each", 5.0, "given_by_rocm");
    let error = on_profile(&rows, "", &["Raw=L2CacheHit / sum(SQ.SQ_WAVES)"]).fails(1);
    assert_says(&error, &["no reading of TCC_HIT", "only in a formula of counters"]);
}

#[test]
fn a_formula_rolls_up_rocms_ratios_only_as_an_estimate() {
    let rows = ["1 1 tile L2CacheHit 80", "2 1 tile L2CacheHit 40"];
    let formulas = ["Miss=100 - L2CacheHit"];
    assert_says(&on_profile(&rows, "--total", &formulas).fails(1), &["do not add up"]);
    let result = on_profile(&rows, "--total --estimate", &formulas).json();
    assert_eq!(values(&result, "Miss"), [40.0]);
    assert_says(&result.to_string(), &["estimate", "given_by_rocm"]);
}

#[test]
fn a_roll_up_does_not_multiply_a_mean_samples_value_by_a_total() {
    let overlay = "format: 1\ngeneration: one_die\ncounters:\n  Stalled:\n    \
        formula: sum(SQ.SQ_INSTS_VALU) / sum(SQ.SQ_WAVES) / sum(SQ.SQ_INSTS_VMEM)\n    \
        group: General\n    unit: ratio\n    description: It falls as more is measured.";
    let rows = ["1 1 a Stalled 4", "1 1 a Wavefronts 10", "2 1 a Stalled 4", "2 1 a Wavefronts 10"];
    let files = [("own.yaml", overlay), ("in.csv", &long(7, &rows))];
    let run = |flags: &str| {
        let line = format!("eval in.csv {ONE_DIE} --defs own.yaml --format json{flags}");
        run_with(&files, &line, &["All=Stalled * Wavefronts"])
    };
    assert_eq!(values(&run("").json(), "All"), [40.0; 2]);
    assert_says(&run(" --total --estimate").fails(1), &["no reading of"]);
}
