//! Finds the readings at which a formula may switch from one behaviour to another.
//!
//! `if(wave_size - 64, a, b)` takes `b` at one value alone, which no random reading would hit. So
//! each number in a comparison gives readings to try for the leaves in that comparison.

use gpu_counters::Operator;

use super::tree::{Expr, Kind};

/// A comparison with more numbers than this has too many pairs of them to try.
const MOST_NUMBERS_TO_PAIR: usize = 4;

/// A part of a formula at which its value can jump or bend, and that has a number other than 0.
pub(super) struct Comparison<'a, L> {
    pub leaves: Vec<&'a L>,
    /// Whole numbers from 0 up, of which there is at least one. The likelier ones are repeated.
    pub readings: Vec<f64>,
}

/// Lists the comparisons of a formula: `<` and the like, its conditions, its divisors, its clamps
/// and its roundings.
pub(super) fn comparisons<L>(formula: &Expr<L>) -> impl Iterator<Item = Comparison<'_, L>> {
    formula.parts().filter_map(|part| {
        let compared = compared_part(part)?;
        let numbers = distinct_numbers(compared);
        (!numbers.is_empty()).then(|| Comparison {
            leaves: compared.leaves().collect(),
            readings: readings_around(&numbers),
        })
    })
}

/// Returns the part that decides how an operator behaves, unless it always behaves the same.
fn compared_part<L>(part: &Expr<L>) -> Option<&Expr<L>> {
    match part.operator()? {
        Operator::Add | Operator::Subtract | Operator::Multiply | Operator::Negate => None,
        Operator::If => part.operands().first(),
        // A division by 0 gives 0.
        Operator::Divide => part.operands().last(),
        _ => Some(part),
    }
}

fn distinct_numbers<L>(formula: &Expr<L>) -> Vec<f64> {
    let mut numbers = Vec::new();
    for part in formula.parts() {
        match part.kind {
            Kind::Number(number) if number != 0.0 => numbers.push(number),
            _ => {}
        }
    }
    numbers.sort_by(f64::total_cmp);
    numbers.dedup();
    numbers
}

fn readings_around(numbers: &[f64]) -> Vec<f64> {
    let mut thresholds = numbers.to_vec();
    if numbers.len() <= MOST_NUMBERS_TO_PAIR {
        // `2 * x - 128` switches at a quotient of its numbers, and `x / 8 - 8` at a product.
        for (position, &low) in numbers.iter().enumerate() {
            for &high in &numbers[position..] {
                thresholds.extend([high + low, high - low, high * low, high / low]);
            }
        }
    }
    // With 1 and a number's lower neighbour, two readings add up to that number.
    let mut readings = vec![1.0];
    for threshold in thresholds.into_iter().map(f64::round) {
        readings.extend([threshold - 1.0, threshold, threshold + 1.0]);
    }
    // The numbers themselves get about half of the draws, so that nested conditions hold at once.
    let repeats = readings.len() / numbers.len();
    readings.extend(numbers.repeat(repeats).into_iter().map(f64::round));
    readings.retain(|reading| (0.0..=u64::MAX as f64).contains(reading));
    readings
}
