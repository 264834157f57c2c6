//! Kernels over f64: a formula's operations, sample by sample.

use super::schedule::Arithmetic;
use super::tile::Operands;
use super::vector::Path;
use crate::eval::ceil;
use crate::tables::program::Binary;

#[inline(always)]
fn zip_with(result: &mut [f64], a: &[f64], b: &[f64], op: Binary) {
    for ((result, &a), &b) in result.iter_mut().zip(a).zip(b) {
        *result = op.apply(a, b);
    }
}

#[inline(never)]
pub(super) fn compute(path: Path, what: Arithmetic, operands: &Operands<'_>, result: &mut [f64]) {
    path.run(
        #[inline(always)]
        || match what {
            Arithmetic::Fill(bits) => result.fill(f64::from_bits(bits)),
            Arithmetic::Negate(a) => {
                result.iter_mut().zip(operands.get(a)).for_each(|(result, &a)| *result = -a);
            }
            Arithmetic::Ceil(a) => {
                result.iter_mut().zip(operands.get(a)).for_each(|(result, &a)| *result = ceil(a));
            }
            Arithmetic::Binary(op, a, b) => {
                let (a, b) = (operands.get(a), operands.get(b));
                // A loop for each operation, which is then a constant in it.
                match op {
                    Binary::Add => zip_with(result, a, b, Binary::Add),
                    Binary::Subtract => zip_with(result, a, b, Binary::Subtract),
                    Binary::Multiply => zip_with(result, a, b, Binary::Multiply),
                    Binary::Divide => zip_with(result, a, b, Binary::Divide),
                    Binary::Min => zip_with(result, a, b, Binary::Min),
                    Binary::Max => zip_with(result, a, b, Binary::Max),
                }
            }
            Arithmetic::If(condition, a, b) => {
                let branches = operands.get(a).iter().zip(operands.get(b));
                let choices = operands.get(condition).iter().zip(branches);
                for (result, (&condition, (&a, &b))) in result.iter_mut().zip(choices) {
                    *result = if condition == 0.0 { b } else { a };
                }
            }
        },
    );
}

/// Copies values to the caller, and finds the first that is not finite.
#[inline(never)]
pub(super) fn copy_out(path: Path, values: &[f64], output: &mut [f64]) -> Option<usize> {
    let flaws = path.run(
        #[inline(always)]
        || {
            let mut flaws = 0u64;
            for (place, &value) in output.iter_mut().zip(values) {
                *place = value;
                flaws |= u64::from(!value.is_finite());
            }
            flaws
        },
    );
    if flaws == 0 { None } else { values.iter().position(|value| !value.is_finite()) }
}
