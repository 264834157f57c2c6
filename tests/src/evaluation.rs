//! One sample on the chip that is really there: what is an error, and never 0.

use gpu_counters::{Counters, EvalError, Event, Reading, Readings, Reduction, TopologyError};

use crate::toy::toy_with;

fn toy() -> Counters {
    let more = "generation: toy1
defaults: { group: Memory, unit: items }
counters:
  Hits: { formula: sum(L2.HIT), description: All hits. }
  LowHits: { formula: 'sum(L2[..2].HIT)', description: Hits of two. }
  Guarded: { formula: 'if(requests, CacheHit, 0)', description: Hits where there were requests. }";
    toy_with(&[more]).by_generation("toy1", "draw").unwrap()
}

/// Evaluates a counter with the same counts for every event.
fn value(counters: &Counters, name: &str, counts: &[u64]) -> Result<f64, EvalError> {
    counters.evaluate(counters.find_public(name).unwrap(), &|_: Event| Some(counts))
}

#[test]
fn a_sum_of_readings_does_not_wrap() {
    assert_eq!(value(&toy(), "Hits", &[u64::MAX; 8]), Ok(8.0 * u64::MAX as f64));
    // Added one by one as f64, each 1 would be lost.
    assert_eq!(
        value(&toy(), "Hits", &[1 << 53, 1, 1, 1, 1, 0, 0, 0]),
        Ok(((1u64 << 53) + 4) as f64)
    );
}

#[test]
fn absent_instances_drop_out_and_unread_ones_are_named() {
    let mut counters = toy();
    let block = counters.block("L2").unwrap();
    let error = value(&counters, "Hits", &[1, 2, 3]).unwrap_err();
    assert_eq!(
        error.to_string(),
        "no reading of L2.HIT on instances 3 to 7; if the chip lacks them, set which instances of L2 exist"
    );
    assert_eq!(value(&counters, "LowHits", &[1, 2, 3]), Ok(3.0));
    counters.set_instances(block, 3).unwrap();
    assert_eq!(value(&counters, "Hits", &[1, 2, 3, 99]), Ok(6.0));
    counters.set_instance_mask(block, &[0b10100]).unwrap();
    assert_eq!(value(&counters, "Hits", &[99, 99, 3, 99, 5]), Ok(8.0));
    assert!(matches!(value(&counters, "LowHits", &[1; 8]), Err(EvalError::NoInstance { .. })));
}

#[test]
fn a_refused_override_changes_nothing() {
    let mut counters = toy();
    let block = counters.block("CORE_PIXEL").unwrap();
    counters.set_instance_mask(block, &[0b101]).unwrap();
    assert!(
        counters.set_instances(block, 5).is_err()
            && counters.set_instance_mask(block, &[0]).is_err()
    );
    assert!(matches!(
        counters.set_constant("cores", 65),
        Err(TopologyError::ImpossibleValue { name: "cores", .. })
    ));
    let present: Vec<_> = counters.instances(block.unfiltered()).unwrap().iter().collect();
    assert_eq!((present, counters.constant("cores")), (vec![0, 2], None));
}

#[test]
fn a_constant_or_a_count_is_demanded_only_by_a_result_that_uses_it() {
    let mut counters = toy();
    assert_eq!(value(&counters, "CacheHit", &[1; 8]), Ok(50.0));
    let unknown = value(&counters, "LaneUse", &[1; 16]).unwrap_err();
    assert!(matches!(
        unknown,
        EvalError::Topology(TopologyError::UnknownInstances { constant: Some("lanes"), .. })
    ));
    counters.set_constant("cores", 2).unwrap();
    assert_eq!(value(&counters, "LaneUse", &[1; 16]), Ok(100.0));
    counters.set_constant("lanes", 3).unwrap();
    counters.set_constant("cores", 4).unwrap();
    assert_eq!(counters.instance_count(counters.block("LANE").unwrap()), Ok(3));
}

/// Evaluates a counter without any hit. Returns its value, and whether it divided by zero.
fn without_hits(name: &str, misses: &[u64]) -> (f64, bool) {
    let counters = toy();
    let readings = |event: Event| Some(if event.name() == "HIT" { &[0; 8] } else { misses });
    let checked =
        counters.evaluate_checked(counters.find_public(name).unwrap(), &readings).unwrap();
    (checked.value(), checked.divided_by_zero())
}

#[test]
fn a_true_zero_is_told_from_a_division_by_zero() {
    assert_eq!(without_hits("CacheHit", &[1; 8]), (0.0, false));
    assert_eq!(without_hits("CacheHit", &[0; 8]), (0.0, true));
    assert_eq!(without_hits("Guarded", &[0; 8]), (0.0, false));
}

/// A sample that has the same reading for every event.
struct Same(Reading<'static>);

impl Readings<'static> for Same {
    fn read(&self, _: Event) -> Reading<'static> {
        self.0
    }
}

#[test]
fn a_sum_alone_serves_no_maximum_unless_an_estimate_is_asked_for() {
    let counters = toy();
    let checked = |name, reading| {
        let counter = counters.find_public(name).unwrap();
        let checked = counters.evaluate_checked(counter, &Same(reading))?;
        Ok::<_, EvalError>((checked.value(), checked.is_estimate()))
    };
    let sum = Reading::MISSING.with(Reduction::Sum, 40.0);
    assert_eq!(checked("Hits", sum), Ok((40.0, false)));
    assert_eq!(
        checked("Hits", Reading::counts(&[1; 8]).with(Reduction::Sum, 40.0)),
        Ok((40.0, false))
    );
    assert!(matches!(checked("CoreBusy", sum), Err(EvalError::OnlySum { .. })));
    assert!(matches!(checked("LowHits", sum), Err(EvalError::OnlySum { .. })));
    assert_eq!(checked("CoreBusy", sum.or_estimate()), Ok((25.0, true)));
    assert_eq!(checked("CoreBusy", sum.with(Reduction::Max, 30.0)), Ok((75.0, false)));
    assert!(matches!(checked("Hits", Reading::MISSING), Err(EvalError::MissingEvent { .. })));
}

#[test]
fn a_counter_of_another_table_is_refused() {
    let draw = toy();
    let compute = draw.generation().catalog().by_generation("toy1", "compute").unwrap();
    let foreign =
        compute.evaluate(draw.find_public("CoreBusy").unwrap(), &|_: Event| Some(&[1; 4][..]));
    assert!(matches!(foreign, Err(EvalError::ForeignCounter { .. })));
}

#[test]
fn an_event_is_found_under_the_name_that_errors_print() {
    let counters = toy();
    let hits = counters.find_event("L2_HIT").unwrap();
    assert_eq!(counters.find_event(&hits.to_string()), Some(hits));
    assert_eq!(counters.find_event("l2.hit"), Some(hits));
    for unknown in ["L2.", ".HIT", ".", "CORE.HIT", "L2.HIT.HIT", "L20.HIT"] {
        assert_eq!(counters.find_event(unknown), None, "{unknown}");
    }
}
