//! Runs the arithmetic of a whole selection on one sample.

use alloc::vec;
use alloc::vec::Vec;

use super::run::Run;
use super::schedule::Slot;
use crate::Checked;
use crate::vector::Path;

/// The operations of a selection, and a slot for each input, number and result.
#[derive(Clone)]
pub(crate) struct Sequence {
    /// Its length is a power of two, so that a mask can take the place of a bounds check.
    values: Vec<f64>,
    /// For each slot, whether a division by zero went into it.
    marks: Vec<bool>,
    runs: Vec<Run>,
    /// The slot of each counter.
    outputs: Vec<Slot>,
    /// The value of each counter.
    results: Vec<f64>,
}

impl Sequence {
    pub(super) fn new(mut values: Vec<f64>, runs: Vec<Run>, outputs: Vec<Slot>) -> Self {
        values.resize(values.len().next_power_of_two(), 0.0);
        let (marks, results) = (vec![false; values.len()], vec![0.0; outputs.len()]);
        Self { values, marks, runs, outputs, results }
    }

    /// Returns the slots. The caller fills those of the inputs, and leaves the others alone.
    #[inline(always)]
    pub fn slots_mut(&mut self) -> &mut [f64] {
        &mut self.values
    }

    /// Fills the slot of one input.
    #[inline(always)]
    pub fn store(&mut self, slot: Slot, value: f64) {
        if let Some(place) = self.values.get_mut(slot as usize) {
            *place = value;
        }
    }

    /// Computes the results from the inputs. Tells whether all of them are finite.
    #[inline(never)]
    pub fn compute(&mut self, path: Path) -> bool {
        path.run(
            #[inline(always)]
            || self.compute_inline(),
        )
    }

    #[inline(always)]
    fn compute_inline(&mut self) -> bool {
        let values = &mut self.values[..];
        let Some(mask) = values.len().checked_sub(1) else { return false };
        for run in &self.runs {
            run.for_each(
                #[inline(always)]
                |kind, target, [a, b, c]| {
                    let operands = [values[a & mask], values[b & mask], values[c & mask]];
                    values[target & mask] = kind.apply(operands);
                },
            );
        }
        for (result, &slot) in self.results.iter_mut().zip(&self.outputs) {
            *result = values[slot as usize & mask];
        }

        // To add 1 to the exponent carries into the sign only for an infinity and for NaN.
        const EXPONENT: u64 = f64::INFINITY.to_bits();
        const LEAST_EXPONENT: u64 = f64::MIN_POSITIVE.to_bits();
        let mut carries = 0;
        for result in &self.results {
            carries |= (result.to_bits() & EXPONENT) + LEAST_EXPONENT;
        }
        f64::from_bits(carries).is_sign_positive()
    }

    /// Finds the results of [`compute`](Self::compute) that a division by zero went into.
    #[inline(never)]
    pub fn mark_divisions_by_zero(&mut self) {
        let Some(mask) = self.values.len().checked_sub(1) else { return };
        let (values, Some(marks)) = (&self.values[..], self.marks.get_mut(..=mask)) else { return };
        for run in &self.runs {
            run.for_each(
                #[inline(always)]
                |kind, target, [a, b, c]| {
                    let load =
                        |slot: usize| Checked::marked(values[slot & mask], marks[slot & mask]);
                    let result = kind.apply([load(a), load(b), load(c)]);
                    marks[target & mask] = result.divided_by_zero();
                },
            );
        }
    }

    /// Takes a flag for each slot, and sets those of the results that depend on a flagged slot.
    #[cold]
    pub fn spread(&self, flags: &mut [bool]) {
        for run in &self.runs {
            for (target, operands) in (run.first_target..).zip(&run.operands) {
                let is_flagged = |&slot: &Slot| flags.get(slot as usize) == Some(&true);
                let has_flagged_operand = operands.iter().any(is_flagged);
                if let Some(flag) = flags.get_mut(target) {
                    *flag = has_flagged_operand;
                }
            }
        }
    }

    /// Returns the slot of each counter.
    #[inline(always)]
    pub fn outputs(&self) -> &[Slot] {
        &self.outputs
    }

    /// Returns the value of each counter.
    #[inline(always)]
    pub fn results(&self) -> &[f64] {
        &self.results
    }

    /// Returns the values, for a caller that has better ones.
    #[inline(always)]
    pub fn results_mut(&mut self) -> &mut [f64] {
        &mut self.results
    }

    /// Lists the values with what [`mark_divisions_by_zero`](Self::mark_divisions_by_zero) found.
    #[inline(always)]
    pub fn marked_results(&self) -> impl ExactSizeIterator<Item = Checked> {
        self.results.iter().zip(&self.outputs).map(|(&value, &slot)| {
            Checked::marked(value, self.marks.get(slot as usize) == Some(&true))
        })
    }
}
