//! The laws of the built-in reductions, and breakpoints on their steps.

use std::cell::RefCell;
use std::fmt::Debug;

use gpu_counters::EvalError;
use gpu_counters::reduce::{Breakpoint, Coordinate, Max, Mean, Min, Reducer, Role, Sum};
use proptest::prelude::*;
use proptest::strategy::ValueTree;

use crate::toy::{seeded, toy_with};

/// Folds inputs into a new state.
fn state_of<R: Reducer<Input: Copy>>(reducer: &R, inputs: &[R::Input]) -> R::State {
    reducer.fold(inputs.iter().map(|&input| (Coordinate::default(), input)))
}

fn keeps_the_laws<R>(reducer: R, input: impl Strategy<Value = R::Input> + Clone)
where
    R: Reducer<Input: Copy + Debug, State: Copy + Debug + PartialEq>,
{
    let state = |inputs: &[R::Input]| state_of(&reducer, inputs);
    let plus = |mut a, b| {
        reducer.combine(&mut a, b);
        a
    };
    let check = |(lists, extra): ([Vec<R::Input>; 3], R::Input)| {
        let (a, b, c) = (state(&lists[0]), state(&lists[1]), state(&lists[2]));
        let fresh = reducer.initialize();
        prop_assert_eq!((plus(a, fresh), plus(fresh, a)), (a, a));
        prop_assert_eq!(plus(a, b), plus(b, a));
        prop_assert_eq!(plus(plus(a, b), c), plus(a, plus(b, c)));
        let with_extra = [&lists[0][..], &[extra]].concat();
        prop_assert_eq!(state(&with_extra), plus(a, state(&[extra])));
        Ok(())
    };
    let list = prop::collection::vec(input.clone(), 0..4);
    seeded(200).run(&([list.clone(), list.clone(), list], input), check).unwrap();
}

#[test]
fn the_built_in_reductions_keep_the_four_laws() {
    keeps_the_laws(Sum::new(), any::<u64>());
    keeps_the_laws(Sum::new(), any::<i64>());
    keeps_the_laws(Mean::new(), any::<u64>());
    keeps_the_laws(Min::new(), any::<i64>());
    keeps_the_laws(Max::new(), any::<u64>());
    keeps_the_laws(Max::new(), -1e9..1e9);
}

#[test]
fn they_give_what_the_formulas_give() {
    let overlay = "generation: toy1
defaults: { group: Memory, unit: items }
counters:
  SumHits: { formula: sum(L2.HIT), description: Hits. }
  MaxHits: { formula: max(L2.HIT), description: Hits. }
  MinHits: { formula: min(L2.HIT), description: Hits. }
  AvgHits: { formula: avg(L2.HIT), description: Hits. }";
    let counters = toy_with(&[overlay]).by_generation("toy1", "draw").unwrap();
    let event = counters.find_event("L2_HIT").unwrap();
    let mut random = seeded(1);
    for _ in 0..200 {
        let (counts, mask) =
            (any::<[u64; 8]>(), 1..256u64).new_tree(&mut random).unwrap().current();
        let mut counters = counters.clone();
        counters.set_instance_mask(event.block(), &[mask]).unwrap();
        let readings = [(event, &counts[..])];
        let formula = |name| counters.evaluate(counters.find_public(name).unwrap(), &readings).ok();

        let sum = Sum::new().over_instances(&counters, event, &counts).unwrap();
        let max = Max::new().over_instances(&counters, event, &counts).unwrap();
        let min = Min::new().over_instances(&counters, event, &counts).unwrap();
        let mean = Mean::new().over_instances(&counters, event, &counts).unwrap();
        assert_eq!(sum.map(|sum| sum as f64), formula("SumHits"));
        assert_eq!(max.map(|max| max as f64), formula("MaxHits"));
        assert_eq!(min.map(|min| min as f64), formula("MinHits"));
        assert_eq!(mean, formula("AvgHits"));
    }
    let partly = Sum::new().over_instances(&counters, event, &[1u64; 7]);
    assert!(matches!(partly, Err(EvalError::MissingInstances { first: 7, .. })));
    let unread = Sum::<u64>::new().over_instances(&counters, event, &[]);
    assert!(matches!(unread, Err(EvalError::MissingEvent { .. })));
    assert_eq!(Sum::<u64>::new().finish([]), None);
}

/// Adds up inputs, with one state for each part. An input is also the number of its instance.
/// Returns the role and the sum at each stop.
fn stops(breakpoint: Breakpoint, parts: &[&[u32]]) -> Vec<(Role, u128)> {
    let seen = RefCell::new(Vec::new());
    let sum = Sum::<u64>::new()
        .watched(breakpoint, |stop| seen.borrow_mut().push((stop.role(), stop.state().sum())));
    let with_coordinate = |&input: &u32| (Coordinate::new(0, input), input.into());
    let states: Vec<_> =
        parts.iter().map(|part| sum.fold(part.iter().map(with_coordinate))).collect();
    assert_eq!(sum.finish(states), Some(7));
    seen.take()
}

#[test]
fn a_breakpoint_stops_only_at_its_roles_and_its_coordinate() {
    use Role::{Accumulator, Combiner, Initializer, Outconverter};
    let all =
        [(Initializer, 0), (Accumulator, 1), (Accumulator, 3), (Accumulator, 7), (Outconverter, 7)];
    assert_eq!(stops(Breakpoint::new(), &[&[1, 2, 4]]), all);
    let ends = Breakpoint::new().role(Combiner).role(Outconverter);
    assert_eq!(
        stops(ends, &[&[1], &[], &[2, 4]]),
        [(Combiner, 1), (Combiner, 7), (Outconverter, 7)]
    );
    assert_eq!(stops(Breakpoint::new().instance(2), &[&[1, 2, 4]]), [(Accumulator, 3)]);
}

#[test]
fn nan_gives_nan_wherever_it_stands() {
    for inputs in [[f64::NAN, 1.0, 2.0], [1.0, f64::NAN, 2.0], [1.0, 2.0, f64::NAN]] {
        let results = [Min::new().over_samples(inputs), Max::new().over_samples(inputs)];
        assert!(
            results.iter().all(|result| result.is_some_and(f64::is_nan)),
            "{inputs:?}: {results:?}"
        );
    }
}
