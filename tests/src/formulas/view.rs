//! The runtime's view of a counter's formula, against the formula in the definitions.

use gpu_counters::{Catalog, Counter, Formula, Term};
use gpu_counters_codegen::formula::{Expr, Kind, Operator, Reference, Select, parse};
use gpu_counters_codegen::model::{Model, Symbol};
use proptest::collection::vec;

use super::random::{compile, formula, overlay};
use crate::sets::gpu::narrowed;
use crate::toy::{SHIPPED_DEFINITIONS, seeded, toy};

/// Builds the tree that a walk through the view finds.
fn walk(formula: Formula) -> Expr {
    let mut operands = formula.operands().map(walk);
    match formula.term() {
        Term::Number(number) => Expr::number(number),
        Term::Constant(name) => Expr::leaf(Reference::Name(name.into())),
        Term::Duration => Expr::leaf(Reference::Name("duration_ns".into())),
        Term::Event(input) => {
            let select = match input.slice() {
                None => Select::All,
                Some(one) if one.len() == 1 => Select::One(one.start),
                Some(first) => Select::First(first.end),
            };
            let (block, event) = (input.event().block().name().into(), input.event().name().into());
            Expr::leaf(Reference::Event { block, select, event })
        }
        Term::Reduce(by) => Expr::reduce(by, operands.next().unwrap()),
        Term::Apply(operator) => Expr::apply(operator, operands),
        other => panic!("{other:?} is in no formula"),
    }
}

/// Writes a leaf of the definitions as the tables keep it, where `[..1]` is `[0]`.
fn as_stored(symbol: &Symbol) -> Expr {
    Expr::leaf(match symbol.reference() {
        Reference::Event { block, select: Select::First(1), event } => {
            Reference::Event { block, select: Select::One(0), event }
        }
        other => other,
    })
}

/// Writes the count of a scalar as the tables keep it.
fn with_scalar_counts_compiled(formula: &Expr<Symbol>) -> Expr<Symbol> {
    let mut operands = formula.operands().iter().map(with_scalar_counts_compiled);
    match &formula.kind {
        Kind::Number(_) | Kind::Leaf(_) => formula.clone(),
        Kind::Named(..) => operands.next().unwrap(),
        Kind::Apply(operator, _) => Expr::apply(*operator, operands),
        Kind::Reduce(by, vector) if vector.is_vector() => {
            Expr::reduce(*by, operands.next().unwrap())
        }
        Kind::Reduce(..) => {
            Expr::apply(Operator::If, [1.0, 1.0].map(Expr::number).into_iter().chain(operands))
        }
    }
}

fn assert_shows(counter: Counter, expected: &Expr) {
    assert_eq!(walk(counter.formula()), *expected, "{counter}");
    assert_eq!(parse(&counter.formula().to_string()).as_ref(), Ok(expected), "{counter}");
}

/// Compares every counter of a catalog with its formula in the model that the catalog came from.
fn compare_all(catalog: Catalog, model: &Model) -> usize {
    let mut compared = 0;
    for generation in &model.generations {
        for (api, offered) in generation.apis.iter().enumerate() {
            let open = |api| catalog.by_generation(&generation.name, api).unwrap();
            let counters = match &generation.sets {
                Some(sets) => narrowed(&open(&sets.api), &offered.name),
                None => open(&offered.name),
            };
            for counter in counters.public() {
                let form = generation.counter(counter.name()).unwrap().form(api).unwrap();
                assert_shows(
                    counter,
                    &with_scalar_counts_compiled(&form.formula).substitute(&mut as_stored),
                );
                compared += 1;
            }
        }
    }
    compared
}

#[test]
fn shipped_counters_show_their_source_formulas() {
    let definitions = &SHIPPED_DEFINITIONS;
    assert!(compare_all(definitions.leak_catalog(), definitions.model()) > 0);
}

#[test]
fn random_counters_show_their_source_formulas() {
    let check = |formulas: Vec<Expr>| {
        let text = format!("format: 1\n{}", overlay(&formulas));
        let definitions = toy().text("random.yaml", text).check().unwrap();
        assert!(compare_all(definitions.leak_catalog(), definitions.model()) > formulas.len());
        Ok(())
    };
    seeded(10).run(&vec(formula(), 20), check).unwrap();
}

#[test]
fn helpers_are_written_out_and_events_have_their_canonical_names() {
    let (_, selection) = compile(&[
        "1 / requests * cores",
        "max(CORE[..2].WARPS - L2[3].HIT) * 0.5",
        "max(1, 2, -CLOCK.TICKS)",
    ]);
    let shown: Vec<_> = selection.iter().map(|counter| counter.formula().to_string()).collect();
    let expected = [
        "1 / (sum(L2.HIT) + sum(L2.MISS)) * cores",
        "max(CORE[..2].WAVES - L2[3].HIT) * 0.5",
        "max(max(1, 2), -CLOCK.TICKS)",
    ];
    assert_eq!(shown, expected);
}

#[test]
fn a_part_is_a_vector_until_it_is_reduced() {
    let (_, selection) = compile(&["sum(-L2.HIT * CLOCK.TICKS + max(L2.MISS))"]);
    fn vectors(formula: Formula) -> Vec<String> {
        let own = formula.is_vector().then(|| formula.to_string());
        formula.operands().flat_map(vectors).chain(own).collect()
    }
    let body = "-L2.HIT * CLOCK.TICKS + max(L2.MISS)";
    let expected = ["L2.HIT", "-L2.HIT", "-L2.HIT * CLOCK.TICKS", "L2.MISS", body];
    assert_eq!(vectors(selection[0].formula()), expected);
}
