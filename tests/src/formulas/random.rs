//! Random formulas over the invented GPU.

use gpu_counters::{Counter, Counters, DeviceId, Operator, Reduction};
use gpu_counters_codegen::formula::{Expr, Reference, Select};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::toy::toy_with;

/// The instances of the block `L2`.
pub const INSTANCES: u32 = 8;
/// The value of the constant `cores` on the device that [`compile`] picks.
pub const CORES: f64 = 4.0;

/// Generates formulas that give a scalar, with every operator and with nested reductions.
pub fn formula() -> impl Strategy<Value = Expr> {
    let number = select(vec![0.0, 1.0, 0.1, 100.0, 134_217_728.0, 1e9]).prop_map(Expr::number);
    let constant = Just(Expr::leaf(Reference::Name("cores".into())));
    let one_instance = (0..INSTANCES).prop_map(Select::One).prop_flat_map(event);
    let bit = (constant.clone(), 0..4_u32).prop_map(|(mask, position)| {
        Expr::apply(Operator::Bit, [mask, Expr::number(position.into())])
    });
    let leaf = prop_oneof![6 => number, 2 => constant, 2 => one_instance, 1 => bit];
    leaf.prop_recursive(4, 12, 2, |scalar| {
        prop_oneof![application(scalar.clone()), reduction(scalar)]
    })
}

fn event(instances: Select) -> impl Strategy<Value = Expr> {
    select(vec!["HIT", "MISS"]).prop_map(move |name| {
        Expr::leaf(Reference::Event { block: "L2".into(), select: instances, event: name.into() })
    })
}

fn application(operand: BoxedStrategy<Expr>) -> BoxedStrategy<Expr> {
    // `bit` takes only constants, so it comes as a leaf.
    let operators = Operator::ALL.iter().copied().filter(|&operator| operator != Operator::Bit);
    let mut calls: Vec<_> = operators.map(|operator| (operator, operator.arity())).collect();
    calls.push((Operator::Max, 3));
    let apply = |((operator, count), operands): ((Operator, usize), Vec<Expr>)| {
        Expr::apply(operator, operands.into_iter().take(count))
    };
    (select(calls), vec(operand, 3)).prop_map(apply).boxed()
}

fn reduction(scalar: BoxedStrategy<Expr>) -> impl Strategy<Value = Expr> {
    let vector = select(vec![Select::All, Select::First(3)]).prop_flat_map(move |instances| {
        prop_oneof![3 => event(instances), 1 => scalar.clone()].prop_recursive(2, 6, 2, application)
    });
    (select(Reduction::ALL.to_vec()), vector).prop_map(|(by, vector)| Expr::reduce(by, vector))
}

/// Returns an overlay that adds the counters `F0`, `F1` and so on, with these formulas.
pub fn overlay(formulas: &[impl std::fmt::Display]) -> String {
    let mut overlay =
        "generation: toy1\ndefaults: { group: Memory, unit: items }\ncounters:\n".to_owned();
    for (number, formula) in formulas.iter().enumerate() {
        overlay +=
            &format!("  F{number}: {{ formula: '{formula}', description: For the test. }}\n");
    }
    overlay
}

/// Adds a counter for each formula to a device of the invented GPU.
pub fn compile(formulas: &[impl std::fmt::Display]) -> (Counters, Vec<Counter>) {
    let catalog = toy_with(&[&overlay(formulas)]);
    let counters = catalog.by_device(DeviceId::new(0xac3e, 0x200), "draw").unwrap();
    let find = |number| counters.find_public(&format!("F{number}")).unwrap();
    let selection = (0..formulas.len()).map(find).collect();
    (counters, selection)
}
