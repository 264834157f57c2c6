//! The laws of the built-in reductions, and breakpoints on their steps.

use std::cell::RefCell;
use std::fmt::Debug;

use gpu_counters::reduce::{Breakpoint, Coordinate, Max, Mean, Min, Reducer, Role, Sum};
use gpu_counters::{EvalError, Event};
use proptest::prelude::*;

use crate::toy::{seeded, toy_with};

fn keeps_the_laws<R>(reducer: R, input: impl Strategy<Value = R::Input> + Clone)
where
    R: Reducer<Input: Copy + Debug, State: Copy + Debug + PartialEq>,
{
    let state =
        |inputs: &[R::Input]| reducer.fold(inputs.iter().map(|&it| (Coordinate::default(), it)));
    let plus = |mut a, b| {
        reducer.combine(&mut a, b);
        a
    };
    let inputs = prop::collection::vec(input.clone(), 0..4);
    let run = seeded(200).run(&([inputs.clone(), inputs.clone(), inputs], input), |(lists, x)| {
        let ([a, b, c], fresh) = (lists.each_ref().map(|it| state(it)), reducer.initialize());
        prop_assert_eq!((plus(a, fresh), plus(fresh, a)), (a, a));
        prop_assert_eq!(plus(a, b), plus(b, a));
        prop_assert_eq!(plus(plus(a, b), c), plus(a, plus(b, c)));
        prop_assert_eq!(state(&[&lists[0][..], &[x]].concat()), plus(a, state(&[x])));
        Ok(())
    });
    run.unwrap();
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
    let counter = |by| {
        format!(
            "  Of_{by}: {{ formula: {by}(L2.HIT), group: Memory, unit: items, description: Hits. }}\n"
        )
    };
    let overlay = format!(
        "generation: toy1\ncounters:\n{}",
        ["sum", "max", "min", "avg"].map(counter).concat()
    );
    let counters = toy_with(&[&overlay]).by_generation("toy1", "draw").unwrap();
    let event = counters.find_event("L2_HIT").unwrap();
    let run = seeded(200).run(&(any::<[u64; 8]>(), 1..256u64), |(counts, mask)| {
        let mut counters = counters.clone();
        counters.set_instance_mask(event.block(), &[mask]).unwrap();
        let formula = |name| {
            counters
                .evaluate(counters.find_public(name).unwrap(), &|_: Event| Some(&counts[..]))
                .ok()
        };
        prop_assert_eq!(
            Sum::new().over_instances(&counters, event, &counts)?.map(|it| it as f64),
            formula("Of_sum")
        );
        prop_assert_eq!(
            Max::new().over_instances(&counters, event, &counts)?.map(|it| it as f64),
            formula("Of_max")
        );
        prop_assert_eq!(
            Min::new().over_instances(&counters, event, &counts)?.map(|it| it as f64),
            formula("Of_min")
        );
        prop_assert_eq!(Mean::new().over_instances(&counters, event, &counts)?, formula("Of_avg"));
        Ok(())
    });
    run.unwrap();
    let partly = Sum::new().over_instances(&counters, event, &[1u64; 7]);
    assert!(matches!(partly, Err(EvalError::MissingInstances { first: 7, .. })));
    let unread = Sum::<u64>::new().over_instances(&counters, event, &[]);
    assert!(matches!(unread, Err(EvalError::MissingEvent { .. })));
    assert_eq!(Sum::<u64>::new().finish([]), None);
}

#[test]
fn a_breakpoint_stops_only_at_its_roles_and_its_coordinate() {
    use Role::{Accumulator, Combiner, Initializer, Outconverter};
    let stops = |breakpoint, parts: &[&[u64]]| {
        let seen = RefCell::new(Vec::new());
        let sum = Sum::new()
            .watched(breakpoint, |stop| seen.borrow_mut().push((stop.role(), stop.state().sum())));
        let states: Vec<_> = parts
            .iter()
            .map(|part| sum.fold(part.iter().map(|&it| (Coordinate::new(0, it as u32), it))))
            .collect();
        assert_eq!(sum.finish(states), Some(7));
        seen.take()
    };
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
        assert!(results.iter().all(|it| it.is_some_and(f64::is_nan)), "{inputs:?}: {results:?}");
    }
}
