//! Plans for a GPU that counts all its events at once.

use gpu_counters::Counters;
use gpu_counters::plan::{Limit, PlanError, PlanOptions};

use super::rig::{describe_passes, gpu, plan, requests};

const KEYS: &str = "
blocks:
  A: { instances: 2, slots: 1, streaming_slots: 1, events: { X: 4, Y: 5, Z: 6 } }
  CORE: { instances: cores, slots: 1, streaming_slots: 1, events: { X: 7 } }
  TIME: { instances: 1, slots: 1, streaming_slots: 1, events: { END: { id: 0, pass_group: top } } }
counters:
  XY: { formula: sum(A.X) / sum(A.Y), description: A ratio., streaming: true }
  Lanes: { formula: 16, description: A fixed figure., streaming: true }
";

const NAMES: &str = "XY Lanes A1_Z CORE_X TIME_END";

fn all_at_once() -> Counters {
    gpu(&format!("collection: all{KEYS}"))
}

#[test]
fn one_pass_has_every_event_whatever_the_slots_and_pass_groups() {
    assert_eq!(plan(&gpu(KEYS), NAMES, PlanOptions::new()).passes().len(), 4);

    let pass = "0 A.X=4 [0, 1]; 1 A.Y=5 [0, 1]; 2 A.Z=6 [1]; 0 CORE.X=7 all; 0 TIME.END=0 [0]";
    let options = PlanOptions::new;
    for options in [
        options(),
        options().one_pass(true),
        options().streaming(true),
        options().cap(1),
        options().soft_cap(1),
    ] {
        assert_eq!(describe_passes(&all_at_once(), NAMES, options.clone()), [pass], "{options:?}");
    }
}

#[test]
fn a_counter_finds_its_readings_in_the_one_pass() {
    let counters = all_at_once();
    let plan = plan(&counters, NAMES, PlanOptions::new());
    let ratio = plan.counter(counters.find("XY").unwrap()).unwrap();
    let places: Vec<_> =
        ratio.sources().iter().map(|source| (source.pass(), source.slot())).collect();
    assert_eq!(places, [(0, 0), (0, 1)]);
}

#[test]
fn the_bound_is_one_pass_and_names_the_requests_that_read_an_event() {
    let counters = all_at_once();
    let plan = plan(&counters, "XY Lanes A1_Z", PlanOptions::new());
    let [cause] = plan.causes() else { panic!("{:?}", plan.causes()) };
    assert_eq!((plan.lower_bound(), cause.limit()), (1, Limit::AllAtOnce));
    assert_eq!(cause.to_string(), "the hardware counts every event at once");
    assert_eq!(cause.counters(), requests(&counters, "XY A1_Z"));
}

#[test]
fn a_selection_that_reads_no_event_takes_no_pass() {
    let plan = plan(&all_at_once(), "Lanes", PlanOptions::new());
    assert_eq!((plan.passes().len(), plan.lower_bound()), (0, 0));
}

#[test]
fn requests_are_checked_as_on_any_other_gpu() {
    let mut counters = all_at_once();
    counters.set_instances(counters.block("A").unwrap(), 1).unwrap();
    let result = counters.plan(requests(&counters, "A1_X"), &PlanOptions::new());
    assert!(matches!(result, Err(PlanError::AbsentInstance { .. })));
}

#[test]
fn an_enable_mask_has_the_ids_below_128() {
    let counters = gpu("
collection: all
blocks: { A: { instances: 1, events: { FIRST: 0, LAST: 127, BEYOND: 128 } } }
counters: { Lanes: { formula: 16, description: A fixed figure. } }
");
    let mask_of = |names| {
        let plan = plan(&counters, names, PlanOptions::new());
        let mask = plan.passes()[0].enable_mask(counters.block("A").unwrap())?;
        Some((mask.per_event(), mask.per_four()))
    };
    assert_eq!(mask_of("A_FIRST A_LAST"), Some((1 << 127 | 1, 1 << 31 | 1)));
    assert_eq!(mask_of("A_FIRST A_BEYOND"), None);
}
