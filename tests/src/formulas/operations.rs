//! Compiled formulas: the words that store their operations, and the limit on their number.

use gpu_counters::__private::limits::OPERATIONS;
use gpu_counters::__private::program::Op;
use gpu_counters::Operator;
use gpu_counters_codegen::formula::Expr;
use proptest::prelude::*;

use super::random::{compile, formula, overlay};
use crate::toy::{seeded, toy};

#[test]
fn every_operator_survives_its_word() {
    for &operator in Operator::ALL {
        let op = Op::Apply(operator, [511, 256, 1]);
        assert_eq!(Op::decode(op.encode()), op);
    }
}

#[test]
fn a_word_with_an_unused_code_is_no_operation() {
    let is_used =
        |opcode| opcode < 7 || Operator::ALL.iter().any(|&operator| operator as u32 == opcode);
    for opcode in 0..32 {
        assert_eq!(Op::decode(opcode) != Op::Unknown(opcode), is_used(opcode), "opcode {opcode}");
    }
    // Opcodes 4 and 5 have one of five reductions in their second field.
    for word in [4 | 5 << 14, 5 | 5 << 14] {
        assert_eq!(Op::decode(word), Op::Unknown(word));
    }
}

/// Adds exactly `count` operations to a formula, and at least 2. The chains are short, so that the
/// limit on depth is not reached first.
fn padded(formula: &Expr, count: usize) -> String {
    // Each new number costs two operations: itself and its addition.
    let numbers: Vec<_> = (0..count / 2).map(|number| (number + 1000).to_string()).collect();
    let chains: Vec<_> =
        numbers.chunks(16).map(|chain| format!("({})", chain.join(" + "))).collect();
    let sign = if count % 2 == 1 { "-" } else { "" };
    format!("{sign}(({formula}) + {})", chains.join(" + "))
}

/// The check counts operations by itself, and has to agree with the compiler.
#[test]
fn a_formula_is_refused_exactly_where_its_program_would_not_fit() {
    let length = |formula: &str| compile(&[formula]).1[0].program().ops().len();
    let check = |formula: Expr| {
        // The same part twice shows that repeats count once.
        let formula = Expr::apply(Operator::Multiply, [formula.clone(), formula]);
        let room = OPERATIONS - length(&formula.to_string());
        prop_assert_eq!(length(&padded(&formula, room)), OPERATIONS);

        let too_long = format!("format: 1\n{}", overlay(&[padded(&formula, room + 1)]));
        let errors = toy().text("long.yaml", too_long).check().unwrap_err();
        prop_assert!(errors.to_string().contains("distinct operations"));
        Ok(())
    };
    seeded(20).run(&formula(), check).unwrap();
}

#[test]
fn only_one_word_is_the_samples_length() {
    let word = Op::Duration.encode();
    assert_eq!(Op::decode(word), Op::Duration);
    // The lowest five bits are the opcode, and the others are the fields.
    for bit in 5..32 {
        assert_ne!(Op::decode(word ^ 1 << bit), Op::Duration, "bit {bit}");
    }
    assert_eq!(Op::decode(word | 1 << 15), Op::Unknown(word | 1 << 15));
}
