//! What the planner refuses, and the words that it uses.

use gpu_counters::Counters;
use gpu_counters::plan::{PlanError, PlanOptions};

use super::rig::{gpu, plan, requests, rocket};

fn refusal(counters: &Counters, names: &str, options: PlanOptions) -> String {
    counters.plan(requests(counters, names), &options).unwrap_err().to_string()
}

#[test]
fn one_pass_names_each_limit_and_the_counters_to_blame() {
    let options = PlanOptions::new().one_pass(true);
    assert_eq!(
        refusal(&rocket(), "XY XZ M_X", options.clone()),
        "the counters do not fit in one pass\n  A needs 3 slots and has 2: XY, XZ"
    );
    assert_eq!(
        refusal(&rocket(), "XY S_PS_X S_PS_Y S_PS_Z TEX_X", options.clone().cap(15)),
        "the counters do not fit in one pass
  the events need 16 hardware counters and the cap is 15: XY, TEX_X, S_PS_X, S_PS_Y, S_PS_Z
  the staged blocks need 3 event ids and have 2: S_PS_X, S_PS_Y, S_PS_Z
  TEX.X cannot share a pass with S_PS.X: TEX_X, S_PS_X"
    );
    assert_eq!(
        refusal(&rocket(), "M_X M_XF", options.separate_modes(true)),
        "the counters do not fit in one pass\n  M.X cannot share a pass with M.XF: M_X, M_XF"
    );
}

#[test]
fn a_long_list_of_counters_to_blame_is_cut_short() {
    let names = "XY A0_W A0_X A0_Y A0_Z A1_W A1_X A1_Y A1_Z A2_W A2_X A2_Y A2_Z A3_W";
    assert_eq!(
        refusal(&rocket(), names, PlanOptions::new().one_pass(true)),
        "the counters do not fit in one pass\n  A needs 4 slots and has 2: \
         XY, A0_W, A1_W, A2_W, A3_W, A0_X, A1_X, A2_X, A0_Y, A1_Y, A2_Y, A0_Z and 2 more"
    );
}

#[test]
fn a_counter_must_suit_the_kind_of_collection() {
    let streaming = PlanOptions::new().streaming(true);
    assert_eq!(refusal(&rocket(), "XY YZ", streaming), "YZ cannot be streamed through compute");
    assert_eq!(refusal(&rocket(), "XY Live", PlanOptions::new()), "Live can only be streamed");
}

#[test]
fn an_event_must_fit_in_its_block() {
    let streaming = PlanOptions::new().streaming(true);
    assert_eq!(
        refusal(&rocket(), "TEX1_X", streaming.clone()),
        "TEX1_X cannot be counted: for TEX.X alone, TEX needs 1 slot and has 0"
    );
    assert_eq!(
        refusal(&rocket(), "M_XF", streaming),
        "M_XF cannot be counted: for M.XF alone, M needs 2 slots and has 1"
    );
}

#[test]
fn an_isolated_block_cannot_count_under_a_stage_filter() {
    let block = "{ instances: 1, slots: 1, isolated: true, stages: [ps], events: { X: 0 } }";
    let counters = gpu(&format!("blocks: {{ TEX: {block} }}"));
    assert_eq!(
        refusal(&counters, "TEX_PS_X", PlanOptions::new()),
        "TEX_PS_X cannot be counted: for TEX_PS.X alone, \
         TEX is isolated and cannot count under a stage filter"
    );
}

#[test]
fn an_absent_instance_is_not_counted() {
    let mut counters = rocket();
    counters.set_instances(counters.block("A").unwrap(), 3).unwrap();
    assert_eq!(
        refusal(&counters, "A3_X", PlanOptions::new()),
        "A3_X cannot be counted: instance 3 of A is absent"
    );
}

#[test]
fn only_the_cap_needs_the_number_of_instances() {
    let mut counters = rocket();
    assert_eq!(
        refusal(&counters, "CORE_X", PlanOptions::new().cap(8)),
        "the number of CORE instances follows `cores`, which is not known"
    );
    assert_eq!(plan(&counters, "CORE2_X", PlanOptions::new().cap(8)).passes().len(), 1);
    counters.set_constant("cores", 5).unwrap();
    let plan = plan(&counters, "CORE_X", PlanOptions::new().cap(8));
    assert_eq!(plan.passes()[0].hardware_counters(), Some(5));
}

#[test]
fn the_request_behind_an_unknown_topology_can_be_found() {
    let counters = rocket();
    let (selection, options) =
        (requests(&counters, "XY CORE2_X CORE_X"), PlanOptions::new().cap(8));
    let error = counters.plan(&selection, &options).unwrap_err();
    assert!(matches!(error, PlanError::Topology(_)));
    assert_eq!(counters.failing_request(&selection, &options, &error), Some(selection[2]));
    assert_eq!(counters.failing_request(&selection[..2], &options, &error), None);
}

#[test]
fn counters_of_another_table_are_refused() {
    let (counters, other) = (rocket(), rocket());
    for request in requests(&other, "XY A0_X A_X") {
        let error = counters.plan([request], &PlanOptions::new()).unwrap_err();
        assert!(matches!(error, PlanError::ForeignCounter { .. }));
        let message = format!("the counter {request} belongs to another generation, API or chip");
        assert_eq!(error.to_string(), message);
    }
}

#[test]
fn the_variant_is_needed_only_for_events_whose_id_depends_on_it() {
    let mut counters = gpu("
blocks: { A: { instances: 1, slots: 2, events: { X: 0, Y: 1 } } }
variants: { late: { A: { Y: 7 } } }
");
    assert_eq!(plan(&counters, "A_X", PlanOptions::new()).passes().len(), 1);
    assert_eq!(
        refusal(&counters, "A_X A_Y", PlanOptions::new()),
        "the id of A.Y depends on the variant, which is one of default, late"
    );
    counters.set_variant("late").unwrap();
    let plan = plan(&counters, "A_Y", PlanOptions::new());
    assert_eq!(plan.passes()[0].slots()[0].event_id(), 7);
}
