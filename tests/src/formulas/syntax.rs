//! The parser and the printer undo each other.

use gpu_counters_codegen::formula::{Expr, parse};
use proptest::prelude::*;
use proptest::sample::select;

use super::random::formula;
use crate::toy::seeded;

#[test]
fn a_printed_formula_parses_to_the_same_tree() {
    let check = |formula: Expr| {
        prop_assert_eq!(parse(&formula.to_string()), Ok(formula));
        Ok(())
    };
    seeded(500).run(&formula(), check).unwrap();
}

#[test]
fn only_the_parentheses_that_matter_are_printed() {
    for (written, printed) in [
        ("(a + b) + (c * d)", "a + b + c * d"),
        ("a + (b + c)", "a + (b + c)"),
        ("((a - b)) / (c / d)", "(a - b) / (c / d)"),
        ("(a + b)>=(c * d)", "a + b >= c * d"),
        ("(a < b) == (c != d)", "(a < b) == (c != d)"),
        ("(a <= b) * -(a>-b)", "(a <= b) * -(a > -b)"),
        ("if((a < b), abs((a - b)), 0)", "if(a < b, abs(a - b), 0)"),
        ("(-a) * -(b * c)", "-a * -(b * c)"),
        ("max((a + b), (L2[..2].HIT), 1e3)", "max(a + b, L2[..2].HIT, 1000)"),
    ] {
        assert_eq!(parse(written).unwrap().to_string(), printed);
    }
}

#[test]
fn any_text_parses_or_names_a_place_in_it() {
    let pieces = vec![
        "L2", ".", "HIT", "[", "]", "..", "3", "1e", "-", "*", "(", ")", ",", "sum(", " ", "é",
        "\u{a0}", "<", "=", ">", "!",
    ];
    let check = |pieces: Vec<&str>| {
        let text = pieces.concat();
        match parse(&text) {
            Ok(formula) => prop_assert_eq!(parse(&formula.to_string()), Ok(formula)),
            Err(error) => prop_assert!(text.get(error.at).is_some()),
        }
        Ok(())
    };
    seeded(3000).run(&prop::collection::vec(select(pieces), 0..9), check).unwrap();
}

#[test]
fn a_chain_of_comparisons_or_a_misspelt_one_is_refused_at_its_sign() {
    for (text, place, advice) in [
        ("a < b < c", 6..7, "do not chain"),
        ("if(a == b + 1 >= c, 1, 2)", 14..16, "do not chain"),
        ("a = b", 2..3, "`=` is no operator; did you mean `==`?"),
        ("sum(a * 2 => b)", 10..12, "did you mean `>=`?"),
        ("a =< b", 2..4, "did you mean `<=`?"),
        ("a <> b", 2..4, "did you mean `!=`?"),
        ("a === b", 2..5, "did you mean `==`?"),
        ("a !== b", 2..5, "did you mean `!=`?"),
        ("count(a, b)", 0..5, "takes 1 argument, not 2"),
    ] {
        let error = parse(text).unwrap_err();
        assert_eq!(error.at, place, "{text}");
        assert!(error.message.contains(advice), "{text}: {error}");
    }
}
