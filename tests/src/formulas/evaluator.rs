//! The runtime's evaluator against a naive one, which follows the manual.

use std::cell::Cell;

use gpu_counters::{Event, Operator, Reduction};
use gpu_counters_codegen::formula::{Expr, Kind, Reference, Select};
use proptest::collection::vec;
use proptest::prelude::*;

use super::random::{CORES, INSTANCES, compile, formula};
use crate::toy::seeded;

#[derive(Debug)]
struct Sample {
    hits: Vec<u64>,
    misses: Vec<u64>,
    /// A bit for each instance that is present.
    present: u8,
}

/// A value for each instance, or `None` where the instance is absent. A scalar has one element.
type Vector = Vec<Option<f64>>;

impl Sample {
    fn counts(&self, event: &str) -> &[u64] {
        if event == "HIT" { &self.hits } else { &self.misses }
    }

    /// Evaluates a formula naively. Returns `None` where the evaluator must give an error.
    fn evaluate(&self, formula: &Expr) -> Option<Vector> {
        let operands = formula.operands().iter().map(|operand| self.evaluate(operand));
        let operands: Vec<Vector> = operands.collect::<Option<_>>()?;
        match &formula.kind {
            Kind::Number(number) => Some(vec![Some(*number)]),
            Kind::Leaf(Reference::Name(_)) | Kind::Named(..) => Some(vec![Some(CORES)]),
            Kind::Leaf(Reference::Event { select, event, .. }) => self.read(event, *select),
            Kind::Apply(operator, _) => Some(element_by_element(*operator, &operands)),
            Kind::Reduce(by, _) => Some(vec![Some(reduce(*by, &operands[0])?)]),
        }
    }

    fn read(&self, event: &str, select: Select) -> Option<Vector> {
        let reading = |instance: u32| {
            let is_present = self.present >> instance & 1 == 1;
            is_present.then_some(self.counts(event)[instance as usize] as f64)
        };
        let vector: Vector = select.range(INSTANCES).map(reading).collect();
        // A single instance is a scalar, and an absent scalar is an error.
        (vector != [None]).then_some(vector)
    }
}

fn element_by_element(operator: Operator, operands: &[Vector]) -> Vector {
    let length = operands.iter().map(Vec::len).max().unwrap();
    let mut results = Vec::new();
    for instance in 0..length {
        let element = |operand: &Vector| operand[if operand.len() == 1 { 0 } else { instance }];
        let elements: Option<Vec<f64>> = operands.iter().map(element).collect();
        results.push(elements.map(|elements| apply(operator, &elements)));
    }
    results
}

/// Gives each operator its meaning without the runtime's table. A new operator needs a line here.
fn apply(operator: Operator, operands: &[f64]) -> f64 {
    match (operator.name(), operands) {
        ("-", [a]) => -a,
        ("+", [a, b]) => a + b,
        ("-", [a, b]) => a - b,
        ("*", [a, b]) => a * b,
        ("/", [_, 0.0]) => 0.0,
        ("/", [a, b]) => a / b,
        ("if", [0.0, _, otherwise]) => *otherwise,
        ("if", [_, then, _]) => *then,
        ("min", _) => operands.iter().copied().fold(f64::MAX, f64::min),
        ("max", _) => operands.iter().copied().fold(f64::MIN, f64::max),
        ("abs", [a]) => a.abs(),
        ("floor", [a]) => a.floor(),
        ("ceil", [a]) => a.ceil(),
        ("trunc", [a]) => a.trunc(),
        ("bit", [mask, position]) => (mask / position.exp2()).floor() % 2.0,
        ("<", [a, b]) => f64::from(a < b),
        ("<=", [a, b]) => f64::from(a <= b),
        (">", [a, b]) => f64::from(a > b),
        (">=", [a, b]) => f64::from(a >= b),
        ("==", [a, b]) => f64::from(a == b),
        ("!=", [a, b]) => f64::from(a != b),
        (name, _) => panic!("the naive evaluator does not know `{name}`"),
    }
}

fn reduce(by: Reduction, vector: &Vector) -> Option<f64> {
    let present: Vec<f64> = vector.iter().flatten().copied().collect();
    let sum = present.iter().copied().reduce(|total, next| total + next)?;
    Some(match by {
        Reduction::Sum => sum,
        Reduction::Max => apply(Operator::Max, &present),
        Reduction::Min => apply(Operator::Min, &present),
        Reduction::Count => present.len() as f64,
        _ => sum / present.len() as f64,
    })
}

fn sample() -> impl Strategy<Value = Sample> {
    let counts = || vec(prop_oneof![Just(0), 0..5u64, 0..1u64 << 40], INSTANCES as usize);
    let present = prop_oneof![Just(255), 1..=255u8];
    (counts(), counts(), present).prop_map(|(hits, misses, present)| Sample {
        hits,
        misses,
        present,
    })
}

#[test]
fn the_evaluator_agrees_with_a_naive_one() {
    let (values, errors) = (Cell::new(0), Cell::new(0));
    let check = |(formulas, samples): (Vec<Expr>, Vec<Sample>)| {
        let (mut counters, selection) = compile(&formulas);
        let block = counters.block("L2").unwrap();
        for sample in samples {
            counters.set_instance_mask(block, &[sample.present.into()]).unwrap();
            let readings = |event: Event| Some(sample.counts(event.name()));
            for (formula, &counter) in formulas.iter().zip(&selection) {
                let expected = sample.evaluate(formula).and_then(|scalar| scalar[0]);
                let checked = counters.evaluate_checked(counter, &readings);
                prop_assert_eq!(
                    counters.evaluate(counter, &readings).ok(),
                    expected,
                    "{}",
                    formula
                );
                prop_assert_eq!(
                    checked.ok().map(|checked| checked.value()),
                    expected,
                    "{}",
                    formula
                );
                let tally = if expected.is_some() { &values } else { &errors };
                tally.set(tally.get() + 1);
            }
        }
        Ok(())
    };
    seeded(40).run(&(vec(formula(), 12), vec(sample(), 4)), check).unwrap();
    let (values, errors) = (values.get(), errors.get());
    assert!(values > 1000 && errors > 50, "{values} values, {errors} errors");
}
