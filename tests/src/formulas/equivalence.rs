//! The test of whether two formulas mean the same.

use gpu_counters_codegen::formula::{Expr, Reference, Unknown, equivalent, parse};

/// Compares two formulas, in which every block has 96 instances and every bare name is a scalar.
fn same(left: &str, right: &str) -> bool {
    let mut meaning = |leaf: &Reference| match leaf {
        Reference::Name(name) => Expr::leaf(Unknown::scalar(name)),
        Reference::Event { select, event, .. } => {
            Expr::leaf(Unknown { name: event.clone(), instances: select.range(96) })
        }
    };
    let left = parse(left).unwrap().substitute(&mut meaning);
    let right = parse(right).unwrap().substitute(&mut meaning);
    assert_eq!(equivalent(&left, &right), equivalent(&right, &left));
    equivalent(&left, &right)
}

#[test]
fn another_way_to_write_a_formula_is_equivalent() {
    for (left, right) in [
        ("a / b * 100", "100 * (a / b)"),
        ("a / 100", "a * 0.01"),
        ("a / 3", "a * 0.333333333333333"),
        ("a + b + c - a", "c + b"),
        ("100 - a / b * 100", "(1 - a / b) * 100"),
        ("if(b, a / b, 0)", "a / b"),
        ("max(a, b, c)", "max(c, max(b, a))"),
        ("min(a / b, 1) * 100", "min(100 * a / b, 100)"),
        ("sum(T.A + T.B)", "2 * sum(T.B) + (sum(T.A) - sum(T.B))"),
        ("if(sum(T.A), max(T.A), 0)", "max(T.A)"),
        ("avg(T.A)", "sum(T.A) / 96"),
        ("sum(T.A + 1)", "sum(T.A) + 96"),
        ("sum(T[..96].A)", "sum(T.A)"),
        ("sum(T[..3].A)", "T[0].A + T[2].A + T[1].A"),
        ("avg(T.A)", "sum(T.A) / count(T.B)"),
        ("count(T[..3].A * 2) + count(T[5].A) + count(a)", "5"),
        ("abs(a - b)", "max(a - b, b - a)"),
        ("floor(a / 7)", "-ceil(-a / 7)"),
        ("a < b", "1 - (a >= b)"),
        ("sum(T.A != 0)", "sum(if(T.A, 1, 0))"),
        ("avg(T[5].A)", "T[5].A"),
        ("max(max(T.A, T.B))", "max(max(T.A), max(T.B))"),
    ] {
        assert!(same(left, right), "{left} and {right}");
    }
}

#[test]
fn a_difference_at_a_number_of_the_formula_is_found() {
    for number in [3, 16, 32, 40, 64, 304, 1000, 65_536, 1_000_000_007] {
        for condition in [
            "a - N",
            "N - x",
            "2 * a - 2 * N",
            "a / 4 - N",
            "a - N - 9",
            "a + b + x - N",
            "sum(T.A) - N",
            "sum(T.A) + sum(T.B) - N",
            "avg(T.A) - N",
            "min(T.A) - N",
            "T[7].A - N",
            "if(a - N, 1, if(b - 12, 1, c - 80))",
        ] {
            let condition = condition.replace('N', &number.to_string());
            assert!(!same("x", &format!("x * if({condition}, 1, 2)")), "{condition}");
        }
        assert!(!same("x", &format!("x * (a - {number}) / (a - {number})")), "{number}");
        let (left, right) = (format!("if(a - {number}, x, 0)"), format!("if({number} - a, x, 0)"));
        assert!(same(&left, &right), "{left}");
    }
}

#[test]
fn a_difference_in_a_narrow_window_is_found() {
    for reading in ["x", "sum(T.A)", "max(T.A)"] {
        let window = format!("max(min({reading} - 100000, 100100 - {reading}), 0)");
        assert!(!same(reading, &format!("{reading} + {window}")), "{window}");
    }
}

#[test]
fn a_difference_is_found_even_where_it_seldom_shows() {
    for (left, right) in [
        ("a / b", "b / a"),
        ("a < b", "a <= b"),
        ("a > 4096", "a >= 4096"),
        ("sum(T.A) == 1000003", "0"),
        ("floor(a / 64) == 300", "0"),
        ("floor(a / 64)", "ceil(a / 64)"),
        ("abs(a - b)", "a - b"),
        ("count(T.A)", "sum(T.A > 0)"),
        ("count(T.A)", "count(T[..95].A)"),
        ("count(T[5].A)", "T[5].A"),
        ("a * 100", "a * 100.000001"),
        ("a * b / b", "a"),
        ("100 - a / b * 100", "(b - a) / b * 100"),
        ("max(a - b, 0)", "a - b"),
        ("min(a, 1e18)", "a"),
        ("min(a / b, 100)", "min(a / b, 101)"),
        ("if(a - b, 1, 2)", "1"),
        (
            "if(a, 1, if(b, 2, if(c, 3, if(d, 4, if(e, 5, 6)))))",
            "if(a, 1, if(b, 2, if(c, 3, if(d, 4, if(e, 7, 6)))))",
        ),
        ("if(clock, max(T.A), 0)", "max(T.A)"),
        (
            "min(max(if(T.A, T.B, 0)) / a, 1) * b / c",
            "min(if(sum(T.A), max(T.B), 0) / a, 1) * b / c",
        ),
        ("if(T[0].A, sum(T.A), 0)", "sum(T.A)"),
        ("max(T[..95].A)", "max(T.A)"),
        ("min(T[..95].A)", "min(T.A)"),
        ("sum(T[..95].A)", "sum(T.A)"),
        ("T[94].A", "T[95].A"),
        ("max(T.A)", "avg(T.A)"),
        ("max(T.A + T.B)", "max(T.A) + max(T.B)"),
        ("avg(T.A / T.B)", "sum(T.A) / sum(T.B)"),
    ] {
        assert!(!same(left, right), "{left} and {right}");
    }
}
