//! Runs `eval` on the invented GPUs, builds its input, and reads its JSON.

use serde_json::Value;

use crate::run::{Outcome, folder, run_args};

pub const GPUS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/eval/gpus");
/// Invented files in the shapes that profilers and spreadsheets write, for shipped GPUs.
pub const INPUTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/eval/inputs");

/// The GPU for graphics, with only two of its 64 texture units.
pub const RASTER: &str = "--generation raster --set TEX.instances=2";
/// Its two clocks, and the columns of those two texture units.
pub const BUSY: &str = "CLOCK_BUSY_CYCLES";
pub const CYCLES: &str = "CLOCK_ALL_CYCLES";
pub const TEX: &str = "TEX0_BUSY_CYCLES,TEX1_BUSY_CYCLES";

/// The GPUs for ROCm, with 110 and with 304 compute units.
pub const ONE_DIE: &str = "--device ac3e:0001";
pub const EIGHT_DIES: &str = "--device ac3e:0008";

/// Evaluates one file. The result is JSON unless the arguments name a format.
pub fn eval(content: impl AsRef<[u8]>, arguments: &str) -> Outcome {
    eval_in(&[("in.csv", content)], &format!("in.csv {arguments}"))
}

/// Runs `eval` in a folder that has these files.
pub fn eval_in(files: &[(&str, impl AsRef<[u8]>)], arguments: &str) -> Outcome {
    let mut words = vec!["eval", "--no-builtin", "--defs", GPUS];
    words.extend(arguments.split_whitespace());
    if !words.contains(&"--format") {
        words.extend(["--format", "json"]);
    }
    run_args(folder(files).path(), &words)
}

/// Evaluates one file on a chip of `radeons.yaml`. The result is JSON.
pub fn eval_on_radeon(content: &str, arguments: &str) -> Outcome {
    let files = folder(&[("in.csv", content), ("radeons.yaml", include_str!("radeons.yaml"))]);
    let mut words = vec!["eval", "--no-builtin", "--defs", "radeons.yaml", "in.csv"];
    words.extend(["--api", "vulkan", "--format", "json"]);
    words.extend(arguments.split_whitespace());
    run_args(files.path(), &words)
}

/// Evaluates one of [`INPUTS`] with the shipped catalog. The result is JSON.
pub fn eval_input(arguments: &str) -> Outcome {
    let line = format!("eval {arguments} --format json");
    run_args(INPUTS.as_ref(), &line.split_whitespace().collect::<Vec<_>>())
}

/// Returns one entry of each sample's `labels`, `values` or `marks`. A missing one is `null`.
pub fn each(result: &Value, key: &str, name: &str) -> Vec<Value> {
    let samples = result["samples"].as_array().unwrap();
    samples.iter().map(|sample| sample[key][name].clone()).collect()
}

/// Returns a counter's value in each sample. Every sample must have one.
#[track_caller]
pub fn values(result: &Value, name: &str) -> Vec<f64> {
    let numbers: Option<_> = each(result, "values", name).iter().map(Value::as_f64).collect();
    numbers.unwrap_or_else(|| panic!("no {name} in {result}"))
}

/// Returns a counter's marks in each sample, separated by spaces.
pub fn marks(result: &Value, name: &str) -> Vec<String> {
    let joined = |marks: &Value| {
        let words = marks.as_array().into_iter().flatten().filter_map(Value::as_str);
        words.collect::<Vec<_>>().join(" ")
    };
    each(result, "marks", name).iter().map(joined).collect()
}

/// Asserts a counter's value and marks in a result of one sample.
#[track_caller]
pub fn assert_value(result: &Value, name: &str, value: f64, expected_marks: &str) {
    let found = (values(result, name), marks(result, name));
    assert_eq!(found, (vec![value], vec![expected_marks.to_owned()]), "{name}");
}

#[track_caller]
pub fn assert_says(message: &str, parts: &[&str]) {
    for part in parts {
        assert!(message.contains(part), "no `{part}` in: {message}");
    }
}

/// Builds a file in rocprofv3's long format, from rows of `dispatch agent kernel counter value`.
pub fn long(process: u32, rows: &[&str]) -> String {
    let mut file = String::from(
        r#""Dispatch_Id","Agent_Id","Process_Id","Kernel_Name","Counter_Name","Counter_Value""#,
    );
    for row in rows {
        let [dispatch, agent, kernel, name, value] = row.split(' ').collect::<Vec<_>>()[..] else {
            panic!("`{row}` does not have five words");
        };
        file += &format!(
            "\n{dispatch},\"Agent {agent}\",{process},\"{kernel}(int*, int)\",\"{name}\",{value}"
        );
    }
    file + "\n"
}
