//! `eval`, on small files in each dialect.

mod marks;
mod plain;
mod profiles;
mod rollup;
mod spreadsheets;

use serde_json::Value;

use crate::run::{Outcome, folder, run_in};

/// Two of Gfx9's texture units, with both of its clocks.
const GFX9: &str = "--generation gfx9 --api vulkan --set TA.instances=2";
const BUSY: &str = "CPF_PERF_SEL_CPF_STAT_BUSY";
const ALWAYS: &str = "CPF_PERF_SEL_ALWAYS_COUNT";
const TA: &str = "TA0_PERF_SEL_TA_BUSY,TA1_PERF_SEL_TA_BUSY";
const MI250X: &str = "--device 1002:7408";
const MI300X: &str = "--device 1002:74a1";

/// Evaluates one file, as JSON unless the arguments name a format.
fn eval(content: impl AsRef<[u8]>, arguments: &str) -> Outcome {
    eval_in(&[("in.csv", content)], &format!("in.csv {arguments}"))
}

fn eval_in(files: &[(&str, impl AsRef<[u8]>)], arguments: &str) -> Outcome {
    let format = if arguments.contains("--format") { "" } else { "--format json" };
    run_in(&folder(files), &format!("eval {arguments} {format}"))
}

fn each(result: &Value, key: &str, name: &str) -> Vec<Value> {
    result["samples"].as_array().unwrap().iter().map(|sample| sample[key][name].clone()).collect()
}

/// The counter's value in every sample, which must each have one.
#[track_caller]
fn values(result: &Value, name: &str) -> Vec<f64> {
    let numbers: Option<_> = each(result, "values", name).iter().map(Value::as_f64).collect();
    numbers.unwrap_or_else(|| panic!("no {name} in {result}"))
}

/// The counter's marks in every sample, parted by spaces.
fn marks(result: &Value, name: &str) -> Vec<String> {
    let words = |marks: &Value| {
        let words = marks.as_array().into_iter().flatten().filter_map(Value::as_str);
        words.collect::<Vec<_>>().join(" ")
    };
    each(result, "marks", name).iter().map(words).collect()
}

#[track_caller]
fn assert_says(message: &str, parts: &[&str]) {
    for part in parts {
        assert!(message.contains(part), "no `{part}` in: {message}");
    }
}

/// A file in rocprofv3's long format, from rows of `dispatch agent kernel counter value`.
fn long(process: u32, rows: &[&str]) -> String {
    let header = "\"Dispatch_Id\",\"Agent_Id\",\"Process_Id\",\"Kernel_Name\",\"Counter_Name\",\
                  \"Counter_Value\"\n";
    rows.iter().fold(header.to_owned(), |file, row| {
        let [dispatch, agent, kernel, name, value] = row.split(' ').collect::<Vec<_>>()[..] else {
            panic!("`{row}` has not five words");
        };
        file + &format!(
            "{dispatch},\"Agent {agent}\",{process},\"{kernel}(int*, int)\",\"{name}\",{value}\n"
        )
    })
}
