//! What the planner refuses, and the words that it uses.

use gpu_counters::plan::{PlanError, PlanOptions};
use gpu_counters::{Catalog, Counters, TopologyError};

use super::behaviour::rocket;
use super::requests;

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
  the cap is 15, against 16 hardware counters: XY, TEX_X, S_PS_X, S_PS_Y, S_PS_Z
  the staged blocks need 3 event ids and have 2: S_PS_X, S_PS_Y, S_PS_Z
  TEX.X cannot share a pass with S_PS.X: TEX_X, S_PS_X"
    );
    assert_eq!(
        refusal(&rocket(), "M_X M_XF", options.separate_modes(true)),
        "the counters do not fit in one pass\n  M.X cannot share a pass with M.XF: M_X, M_XF"
    );
}

#[test]
fn a_counter_must_suit_the_kind_of_collection() {
    let streaming = PlanOptions::new().streaming(true);
    assert_eq!(refusal(&rocket(), "XY YZ", streaming), "YZ cannot be streamed through this API");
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
fn an_absent_instance_is_not_counted() {
    let mut counters = rocket();
    counters.set_instances(counters.block("A").unwrap(), 3).unwrap();
    assert_eq!(
        refusal(&counters, "A3_X", PlanOptions::new()),
        "A3_X cannot be counted: instance 3 of A is absent"
    );
}

#[test]
fn only_the_cap_demands_an_instance_count() {
    let mut counters = rocket();
    assert_eq!(
        refusal(&counters, "CORE_X", PlanOptions::new().cap(8)),
        "the number of CORE instances follows `cores`, which is not known"
    );
    assert!(counters.plan(requests(&counters, "CORE2_X XY"), &PlanOptions::new().cap(8)).is_ok());
    counters.set_constant("cores", 5).unwrap();
    let plan = counters.plan(requests(&counters, "CORE_X"), &PlanOptions::new().cap(8)).unwrap();
    assert_eq!(plan.passes()[0].hardware_counters(), Some(5));
}

#[test]
fn counters_of_another_table_are_refused() {
    let (counters, other) = (rocket(), rocket());
    for request in requests(&other, "XY A0_X A_X") {
        let error = counters.plan([request], &PlanOptions::new()).unwrap_err();
        assert!(matches!(error, PlanError::ForeignCounter { request: it, .. } if it == request));
    }
}

#[test]
fn the_variant_is_demanded_only_by_events_that_differ() {
    let mut counters = Catalog::builtin().by_generation("gfx8", "vulkan").unwrap();
    let events = counters.blocks().flat_map(|block| block.events());
    let (agreed, disputed): (Vec<_>, _) = events.partition(|&it| counters.event_id(it).is_ok());
    assert!(counters.plan(&agreed, &PlanOptions::new()).is_ok());
    let error = counters.plan(&disputed, &PlanOptions::new()).unwrap_err();
    assert!(matches!(error, PlanError::Topology(TopologyError::VariantNeeded { .. })));
    counters.set_variant("default").unwrap();
    assert!(counters.plan(&disputed, &PlanOptions::new()).is_ok());
}
