//! What a plan says, on a GPU small enough to work out by eye.

use gpu_counters::Counters;
use gpu_counters::plan::PlanOptions;

use super::rig::{describe_passes, gpu, pass_sizes, plan, requests, rocket};

fn sizes(names: &str, options: PlanOptions) -> Vec<usize> {
    pass_sizes(&plan(&rocket(), names, options))
}

#[test]
fn an_empty_selection_takes_no_pass() {
    let plan = plan(&rocket(), "", PlanOptions::new().one_pass(true).cap(0));
    assert_eq!((plan.passes().len(), plan.lower_bound()), (0, 0));
}

#[test]
fn an_event_is_repeated_to_keep_each_ratio_in_one_pass() {
    let counters = rocket();
    let plan = plan(&counters, "XY XZ YZ", PlanOptions::new());
    assert_eq!((plan.passes().len(), plan.lower_bound()), (3, 3));
    let [cause] = plan.causes() else { panic!("{:?}", plan.causes()) };
    assert_eq!(
        cause.to_string(),
        "the A events fit in no fewer passes without splitting a counter"
    );
    assert_eq!(cause.counters(), requests(&counters, "XY XZ YZ"));
}

#[test]
fn the_passes_of_different_stages_add_up() {
    let plan = plan(&rocket(), "S_PS_X S_PS_Y S_PS_Z TEX_X", PlanOptions::new());
    let causes: Vec<_> =
        plan.causes().iter().map(|cause| format!("{}: {cause}", cause.passes())).collect();
    let expected = [
        "1: under stage all, TEX needs 1 slot and has 2",
        "2: under stage ps, the staged blocks need 3 event ids and have 2",
    ];
    assert_eq!(causes, expected);
}

#[test]
fn a_slot_has_the_instances_that_are_wanted_and_present() {
    let mut counters = rocket();
    let wanted = |counters: &Counters, names| describe_passes(counters, names, PlanOptions::new());
    assert_eq!(wanted(&counters, "Front A3_TWIN A2_Y"), ["0 A.X=11 [0, 1, 3]; 1 A.Y=12 [2]"]);
    counters.set_instance_mask(counters.block("A").unwrap(), &[0b1110]).unwrap();
    assert_eq!(wanted(&counters, "Front A_Y"), ["0 A.X=11 [1]; 1 A.Y=12 [1, 2, 3]"]);
    assert_eq!(wanted(&counters, "CORE_X"), ["0 CORE.X=0 all"]);
    assert_eq!(wanted(&counters, "CORE7_X"), ["0 CORE.X=0 [7]"]);
}

#[test]
fn a_mode_takes_two_slots_and_shares_the_first() {
    let slots = |names, options| describe_passes(&rocket(), names, options);
    assert_eq!(slots("M_XF", PlanOptions::new()), ["(0 M.X=3 [0, 1]); 1 M.XF=8 [0, 1]"]);
    assert_eq!(slots("M1_XF M0_X", PlanOptions::new()), ["0 M.X=3 [0, 1]; 1 M.XF=8 [1]"]);
    assert_eq!(
        slots("M0_X M0_XF M0_XC", PlanOptions::new()),
        ["0 M.X=3 [0]; 1 M.XF=8 [0]; (2 M.X=3 [0]); 3 M.XC=9 [0]"]
    );
    assert_eq!(
        slots("M0_X M0_XF", PlanOptions::new().separate_modes(true)),
        ["(0 M.X=3 [0]); 1 M.XF=8 [0]", "0 M.X=3 [0]"]
    );
}

#[test]
fn streaming_has_slots_of_its_own() {
    assert_eq!(sizes("XY XZ", PlanOptions::new()), [8, 8]);
    assert_eq!(sizes("XY XZ Live", PlanOptions::new().streaming(true)), [16]);
    assert_eq!(sizes("Three", PlanOptions::new().streaming(true).any_counter(true)), [12]);
}

#[test]
fn a_pass_above_the_cap_counts_only_what_its_large_counter_reads() {
    assert_eq!(sizes("XY Front TEX_X S_X S_Y", PlanOptions::new()), [14]);
    assert_eq!(sizes("XY Front TEX_X S_X S_Y", PlanOptions::new().cap(4)), [2, 4, 8]);
    assert_eq!(sizes("XY", PlanOptions::new().cap(0).one_pass(true)), [8]);
}

/// Two passes are valid here. `Split` can read `M.XC` and `A.X` from the pass of `Large`, and `M.X`
/// and `A.Y` from that of `Fine`, whose mode has `M.X` in its first slot.
#[test]
fn the_bound_allows_for_reading_a_plain_event_from_any_of_its_modes() {
    let counters = gpu("
blocks:
  A: { instances: 1, slots: 1, events: { X: 0, Y: 1 } }
  BIG: { instances: 10, slots: 1, events: { X: 0 } }
  M:
    instances: 2
    slots: 2
    modes: { FINE: F, COARSE: C }
    events: { X: 3, F: 8, C: 9, XF: { of: X, mode: FINE }, XC: { of: X, mode: COARSE } }
counters:
  Fine: { formula: sum(M.XF), description: A sum. }
  Split: { formula: 'sum(M.X) + M[0].XC + A.X + A.Y', description: A sum. }
  Large: { formula: 'sum(BIG.X) + M[0].XC + A.X', description: A sum. }
");
    assert_eq!(plan(&counters, "Fine Split Large", PlanOptions::new().cap(5)).lower_bound(), 2);
}

#[test]
fn a_soft_cap_rises_to_the_largest_counter_and_spares_hardware_counters() {
    assert_eq!(sizes("XY TEX_X", PlanOptions::new().soft_cap(4)), [10]);
    assert_eq!(
        sizes("XY XZ Front", PlanOptions::new().soft_cap(1).streaming(true).any_counter(true)),
        [8, 8]
    );
}

#[test]
fn instances_can_have_slots_of_their_own() {
    let names = "Front A0_Y A1_Z A2_Z A3_W";
    assert_eq!(sizes(names, PlanOptions::new()).len(), 2);
    assert_eq!(
        describe_passes(&rocket(), names, PlanOptions::new().slots_per_instance(true)),
        ["0 A.X=11 [0, 1]; 1 A.W=10 [3]; 1 A.Y=12 [0]; 1 A.Z=13 [1, 2]"]
    );
}
