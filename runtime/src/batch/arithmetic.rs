//! Kernels over f64: a formula's operations, sample by sample.

use crate::Operator;
use crate::tables::operator::MAX_ARITY;
use crate::vector::Path;

/// Gives every sample the same number.
#[inline(never)]
pub(super) fn fill(path: Path, number: f64, results: &mut [f64]) {
    path.run(
        #[inline(always)]
        || results.fill(number),
    );
}

/// Applies an operator to the operands of every sample.
#[inline(never)]
pub(super) fn apply(
    path: Path,
    operator: Operator,
    operands: [&[f64]; MAX_ARITY],
    results: &mut [f64],
) {
    path.run(
        #[inline(always)]
        || apply_in_own_loop(operator, operands, results),
    );
}

/// Gives each operator a loop of its own, which the compiler can then vectorise.
#[inline(always)]
fn apply_in_own_loop(operator: Operator, [a, b, c]: [&[f64]; MAX_ARITY], results: &mut [f64]) {
    operator.specialize(
        #[inline(always)]
        |operator| {
            for (((result, &a), &b), &c) in results.iter_mut().zip(a).zip(b).zip(c) {
                *result = operator.apply([a, b, c]);
            }
        },
    );
}

/// Copies values to the caller. Returns the position of the first that is not finite.
#[inline(never)]
pub(super) fn copy_out(path: Path, values: &[f64], output: &mut [f64]) -> Option<usize> {
    let any_not_finite = path.run(
        #[inline(always)]
        || {
            // An integer as wide as the values vectorises better than a bool.
            let mut not_finite = 0u64;
            for (place, &value) in output.iter_mut().zip(values) {
                *place = value;
                not_finite |= u64::from(!value.is_finite());
            }
            not_finite != 0
        },
    );
    if any_not_finite { values.iter().position(|value| !value.is_finite()) } else { None }
}
