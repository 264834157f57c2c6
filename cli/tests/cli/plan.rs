//! `plan`: its formats, its options and its refusals.

use gpu_counters::{Catalog, DeviceId};
use serde_json::json;

use crate::run::{Outcome, folder, run, run_in};

const ROCKET: &str = "
format: 1
vendors: { acme: { id: 0xac3e, name: Acme } }
apis: { compute: Acme Compute }
groups: [All]
constants: { cores: { description: Cores. } }
generation: rocket
vendor: acme
offers: [compute]
streaming_apis: [compute]
defaults: { group: All, unit: items }
blocks:
  A: { instances: 4, slots: 2, streaming_slots: 3, events: { X: 11, Y: 12, Z: 13 } }
  CORE:
    instances: cores
    slots: 2
    modes: { FINE: F }
    events: { X: 5, F: 6, XF: { of: X, mode: FINE } }
counters:
  XY: { formula: sum(A.X) / sum(A.Y), description: A ratio., streaming: true }
  XZ: { formula: sum(A.X) / sum(A.Z), description: A ratio. }
  Live: { formula: sum(A.Z), description: A level., discrete: false, streaming: true }
";

fn plan(arguments: &str) -> Outcome {
    let line = format!("plan --no-builtin --defs . --generation rocket {arguments}");
    run_in(&folder(&[("rocket.yaml", ROCKET)]), &line)
}

fn passes(arguments: &str) -> usize {
    plan(&format!("{arguments} --format json")).json()["passes"].as_array().unwrap().len()
}

#[test]
fn text_has_the_slots_the_counters_and_the_bound() {
    insta::assert_snapshot!(plan("--all --set A.mask=0xb").ok(), @r"
    pass  block  slot  event  event id  instances
    0     A      0     X      11        0..=1 3
    0     A      1     Y      12        0..=1 3
    1     A      0     X      11        0..=1 3
    1     A      1     Z      13        0..=1 3

    counter  passes
    XY       0
    XZ       1

    2 passes, the fewest possible:
      2 passes: A needs 3 slots and has 2
    ");
}

#[test]
fn csv_has_a_row_per_slot() {
    insta::assert_snapshot!(plan("XY A1_X CORE_XF --format csv").ok(), @r"
    pass,block,slot,event,event_id,instances,counters
    0,A,0,X,11,0..=3,XY A1_X
    0,A,1,Y,12,0..=3,XY
    0,CORE,0,X,5,all,
    0,CORE,1,XF,6,all,CORE_XF
    ");
}

#[test]
fn json_says_where_each_reading_goes() {
    let event = |name, id, slot| {
        json!({
            "block": "A", "event": name, "event_id": id, "slot": slot, "read": true,
            "instances": [0, 1],
        })
    };
    let events = [event("X", 11, 0), event("Y", 12, 1)];
    let expected = json!({
        "generation": "rocket", "api": "compute", "streaming": false,
        "passes": [{"stage": null, "hardware_counters": 4, "events": events}],
        "counters": {"XY": [0]},
        "sources": {"XY": [{"pass": 0, "event": 0}, {"pass": 0, "event": 1}]},
        "lower_bound": 1,
        "causes": [{
            "passes": 1, "limit": "slots", "block": "A", "needed": 2, "available": 2, "stage": null,
            "pass_group": null, "message": "A needs 2 slots and has 2", "counters": ["XY"],
        }],
    });
    assert_eq!(plan("xy XY --set A.instances=2 --format json").json(), expected);
}

#[test]
fn each_option_reaches_the_planner() {
    let streamed = plan("--all --streaming --format json").json();
    assert_eq!(streamed["counters"], json!({"XY": [0], "Live": [0]}));
    assert_eq!([passes("A_X A_Y"), passes("A_X A_Y --cap 7")], [1, 2]);
    let soft = "XY Live --streaming --soft-cap";
    assert_eq!([passes(&format!("{soft} 12")), passes(&format!("{soft} 1"))], [1, 2]);
}

#[test]
fn refusals_name_the_cause_and_the_remedy() {
    assert_eq!(
        plan("XY XZ --one-pass").fails(1),
        "error: the counters do not fit in one pass\n  A needs 3 slots and has 2: XY, XZ\n"
    );
    assert_eq!(plan("Live").fails(1), "error: Live can only be streamed (`--streaming`)\n");
    assert!(plan("CORE_X --cap 9").fails(1).contains("`--set cores=N`"));
    assert!(plan("Life").fails(1).contains("`Live`"));
    assert!(plan("CORE_XG").fails(1).contains("`CORE_X"));
    for wrong_call in ["", "XY --all", "XY --cap 0", "XY --cap 1 --soft-cap 1"] {
        plan(wrong_call).fails(2);
    }
}

#[test]
fn an_api_without_streaming_is_refused() {
    let line = "plan --device 1002:744c:c8 --api vulkan --streaming TA0_PERF_SEL_TA_BUSY";
    assert_eq!(run(line).fails(1), "error: counters cannot be streamed through vulkan\n");
}

#[test]
fn all_means_every_discrete_counter_of_a_shipped_device() {
    let plan = run("plan --device 1002:744c:c8 --api vulkan --all --format json").json();
    let device = DeviceId::new(0x1002, 0x744c).with_revision(0xc8);
    let counters = Catalog::builtin().by_device(device, "vulkan").unwrap();
    let discrete = counters.public().filter(|counter| counter.is_discrete());
    let names: Vec<_> = discrete.map(|counter| counter.name()).collect();
    assert_eq!(Vec::from_iter(plan["counters"].as_object().unwrap().keys()), names);
}
