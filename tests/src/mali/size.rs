//! Formulas divide by the number of cores, so the readings must be of exactly that many.

use gpu_counters::{Catalog, Counters, EvalError, TopologyError, api};

fn with_two_cores() -> Counters {
    let mut counters = Catalog::builtin().by_generation("mali_g52", api::HWCNT).unwrap();
    counters.set_constant("shader_cores", 2).unwrap();
    counters
}

#[test]
fn the_instances_cannot_be_set_apart_from_the_constant() {
    let mut counters = with_two_cores();
    let core = counters.block("core").unwrap();
    for outcome in [counters.set_instances(core, 3), counters.set_instance_mask(core, &[0b101])] {
        let Err(TopologyError::InstancesFollowConstant { name, .. }) = outcome else {
            panic!("{outcome:?}");
        };
        assert_eq!(name, "shader_cores");
    }
}

#[test]
fn a_count_past_the_last_core_is_refused_and_padding_is_not() {
    let counters = with_two_cores();
    let active = counters.find_public("MaliFragActiveCy").unwrap();
    let event = counters.find_event("core_FRAG_ACTIVE").unwrap();
    let value_of = |counts: &[u64]| counters.evaluate(active, &[(event, counts)]);
    assert_eq!(value_of(&[10, 20, 0, 0]), Ok(30.0));
    let with_hole = value_of(&[10, 0, 20]);
    assert!(matches!(with_hole, Err(EvalError::SurplusInstances { .. })), "{with_hole:?}");
}
