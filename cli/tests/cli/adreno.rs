//! Adreno's pipes and free-running counts in `plan --registers` and `diff`.

use serde_json::json;

use crate::run::{folder, run, run_in};

const PLAN: &str = "plan --device Adreno740 --api vulkan --registers \
                    HLSQ_PERF_HLSQ_BUSY_CYCLES BV_HLSQ_PERF_HLSQ_STALL_CYCLES_UCHE";

#[test]
fn csv_has_a_step_for_each_pipe_and_each_read() {
    insta::assert_snapshot!(run(&format!("{PLAN} --format csv")).ok());
}

#[test]
fn json_lacks_the_keys_that_a_script_for_plain_lists_would_misread() {
    let report = run(&format!("{PLAN} --format json")).json();
    let registers = report["passes"][0]["registers"].as_object().unwrap();
    assert!(!registers.contains_key("configuration") && !registers.contains_key("readouts"));
    let writes = registers["pipe_configuration"].as_array().unwrap().iter();
    let places = Vec::from_iter(writes.map(|write| json!([write["pipe"], write["offset"]])));
    assert_eq!(places, [json!(["BR", 0x2b980]), json!(["BV", 0x2b980])]);
    assert_eq!(registers["first_readouts"].as_array().unwrap().len(), 2);
    assert_eq!(registers["first_readouts"], registers["second_readouts"]);
}

#[test]
fn diff_tells_of_pipes_further_selects_and_free_running_counts() {
    let old = include_str!("../../../tests/data/adreno/two-pipes.yaml");
    let new = old.replace("back]", "rear]").replace("pipe: back", "pipe: rear");
    let new = new.replacen("[0x24]", "[0x28]", 1).replace("running: true", "running: false");
    let folder = folder(&[("old/twin.yaml", old), ("new/twin.yaml", &new)]);
    insta::assert_snapshot!(run_in(&folder, "diff --no-builtin old new").stdout);
}
