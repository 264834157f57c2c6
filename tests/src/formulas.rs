//! The parser against the printer, and the evaluator against a naive one.

use gpu_counters::{Counters, Event, Reduction};
use gpu_counters_codegen::formula::{Binary, Expr, Function, Kind, Select, parse};
use proptest::prelude::*;
use proptest::sample::select;

use crate::toy::{seeded, toy_with};

const INSTANCES: usize = 8;
const OPERATIONS: [Binary; 6] =
    [Binary::Add, Binary::Subtract, Binary::Multiply, Binary::Divide, Binary::Min, Binary::Max];

fn event(select: Select) -> impl Strategy<Value = Expr> {
    let name = prop::sample::select(vec!["HIT", "MISS"]);
    name.prop_map(move |name| Kind::Event { block: "L2".into(), select, event: name.into() }.into())
}

fn combined(operand: BoxedStrategy<Expr>) -> BoxedStrategy<Expr> {
    let [a, b, c] = [(); 3].map(|()| operand.clone());
    prop_oneof![
        4 => (select(&OPERATIONS[..]), a.clone(), b.clone()).prop_map(|(op, a, b)| Expr::binary(op, a, b)),
        1 => a.clone().prop_map(|it| Kind::Negate(it.into()).into()),
        1 => [a.clone(), b.clone(), c.clone()].prop_map(|it| Expr::call(Function::If, it)),
        1 => [a, b, c].prop_map(|it| Expr::call(Function::Reduce(Reduction::Max), it)),
    ]
    .boxed()
}

/// Formulas that give a scalar, with reductions inside reductions.
fn formula() -> impl Strategy<Value = Expr> {
    let number = select(vec![0.0, 1.0, 0.1, 100.0, 134_217_728.0, 1e9])
        .prop_map(|it| Kind::Number(it).into());
    let one = (0..INSTANCES as u32).prop_flat_map(|at| event(Select::One(at)));
    let leaf = prop_oneof![3 => number, 1 => Just(Kind::Name("cores".into()).into()), 1 => one];
    leaf.prop_recursive(4, 12, 2, |scalar| {
        let inner = scalar.clone();
        let vector = select(vec![Select::All, Select::First(3)]).prop_flat_map(move |slice| {
            prop_oneof![3 => event(slice), 1 => inner.clone()].prop_recursive(2, 6, 2, combined)
        });
        let by = select(vec![Reduction::Sum, Reduction::Max, Reduction::Min, Reduction::Avg]);
        prop_oneof![
            combined(scalar),
            (by, vector).prop_map(|(by, it)| Expr::call(Function::Reduce(by), [it]))
        ]
    })
}

#[test]
fn a_printed_formula_parses_to_the_same_tree() {
    let check = |expr: Expr| {
        prop_assert_eq!(parse(&expr.to_string()), Ok(expr));
        Ok(())
    };
    seeded(500).run(&formula(), check).unwrap();
}

#[test]
fn any_text_parses_or_names_a_place_in_it() {
    let pieces = [
        "L2", ".", "HIT", "[", "]", "..", "3", "1e", "-", "*", "(", ")", ",", "sum(", " ", "é",
        "\u{a0}",
    ];
    let check = |pieces: Vec<&str>| {
        let text = pieces.concat();
        match parse(&text) {
            Ok(expr) => prop_assert_eq!(parse(&expr.to_string()), Ok(expr)),
            Err(error) => prop_assert!(text.get(error.at).is_some()),
        }
        Ok(())
    };
    seeded(3000).run(&prop::collection::vec(select(pieces.to_vec()), 0..9), check).unwrap();
}

struct Sample {
    hit: Vec<u64>,
    miss: Vec<u64>,
    present: u8,
}

/// The language as its manual states it. A scalar has one element; `None` is an absent instance,
/// and as the whole result an error.
fn naive(expr: &Expr, sample: &Sample) -> Option<Vec<Option<f64>>> {
    let operands: Vec<_> =
        expr.operands().into_iter().map(|it| naive(it, sample)).collect::<Option<_>>()?;
    let each = |f: &dyn Fn(&[f64]) -> f64| {
        let at = |index| {
            operands
                .iter()
                .map(|it| it[if it.len() == 1 { 0 } else { index }])
                .collect::<Option<Vec<_>>>()
        };
        Some(
            (0..operands.iter().map(Vec::len).max()?)
                .map(|index| at(index).map(|it| f(&it)))
                .collect(),
        )
    };
    let greatest = |values: &[f64]| values.iter().copied().fold(f64::MIN, f64::max);
    let least = |values: &[f64]| values.iter().copied().fold(f64::MAX, f64::min);
    match &expr.kind {
        Kind::Number(number) => Some(vec![Some(*number)]),
        Kind::Name(_) => Some(vec![Some(4.0)]),
        Kind::Event { select, event, .. } => {
            let counts = if event == "HIT" { &sample.hit } else { &sample.miss };
            let read = |at: usize| (sample.present >> at & 1 == 1).then_some(counts[at] as f64);
            match *select {
                Select::One(at) => Some(vec![Some(read(at as usize)?)]),
                Select::First(count) => Some((0..count as usize).map(read).collect()),
                Select::All => Some((0..INSTANCES).map(read).collect()),
            }
        }
        Kind::Negate(_) => each(&|it| -it[0]),
        Kind::Infix(Binary::Add, ..) => each(&|it| it[0] + it[1]),
        Kind::Infix(Binary::Subtract, ..) => each(&|it| it[0] - it[1]),
        Kind::Infix(Binary::Multiply, ..) => each(&|it| it[0] * it[1]),
        Kind::Infix(..) => each(&|it| if it[1] == 0.0 { 0.0 } else { it[0] / it[1] }),
        Kind::Call(Function::Reduce(by), arguments) if arguments.len() == 1 => {
            let present: Vec<f64> = operands[0].iter().flatten().copied().collect();
            let sum = present.iter().copied().reduce(|a, b| a + b)?;
            Some(vec![Some(match by {
                Reduction::Sum => sum,
                Reduction::Max => greatest(&present),
                Reduction::Min => least(&present),
                _ => sum / present.len() as f64,
            })])
        }
        Kind::Call(Function::Reduce(Reduction::Max), _) => each(&greatest),
        Kind::Call(Function::Reduce(_), _) => each(&least),
        Kind::Call(..) => each(&|it| if it[0] == 0.0 { it[2] } else { it[1] }),
    }
}

fn counters_with(formulas: &[Expr]) -> Counters {
    let counter = |(at, formula)| {
        format!("  F{at}: {{ formula: '{formula}', description: For the test. }}\n")
    };
    let counters: String = formulas.iter().enumerate().map(counter).collect();
    let overlay = format!(
        "generation: toy1\ndefaults: {{ group: Memory, unit: items }}\ncounters:\n{counters}"
    );
    toy_with(&[&overlay]).by_device(gpu_counters::DeviceId::new(0xac3e, 0x200), "draw").unwrap()
}

#[test]
fn the_evaluator_agrees_with_a_naive_one() {
    let counts = || prop::collection::vec(prop_oneof![Just(0), 0..5u64, 0..1u64 << 40], INSTANCES);
    let sample = (counts(), counts(), prop_oneof![Just(255), 1..=255u8]);
    let cases = (prop::collection::vec(formula(), 12), prop::collection::vec(sample, 4));
    let compared = std::cell::Cell::new([0; 2]);
    let run = seeded(40).run(&cases, |(formulas, samples)| {
        let mut counters = counters_with(&formulas);
        for (hit, miss, present) in samples {
            let sample = Sample { hit, miss, present };
            counters.set_instance_mask(counters.block("L2").unwrap(), &[present.into()]).unwrap();
            let readings = |event: Event| {
                Some(&(if event.name() == "HIT" { &sample.hit } else { &sample.miss })[..])
            };
            for (at, formula) in formulas.iter().enumerate() {
                let counter = counters.find_public(&format!("F{at}")).unwrap();
                let expected = naive(formula, &sample).and_then(|it| it[0]);
                prop_assert_eq!(
                    counters.evaluate(counter, &readings).ok(),
                    expected,
                    "{}",
                    formula
                );
                prop_assert_eq!(
                    counters.evaluate_checked(counter, &readings).ok().map(|it| it.value()),
                    expected
                );
                let [values, errors] = compared.get();
                compared.set(if expected.is_some() {
                    [values + 1, errors]
                } else {
                    [values, errors + 1]
                });
            }
        }
        Ok(())
    });
    run.unwrap();
    let [values, errors] = compared.get();
    assert!(values > 1000 && errors > 50, "{values} values, {errors} errors");
}
