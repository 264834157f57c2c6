//! What the measurements of one sample have in common.

use anyhow::{Result, ensure};

/// A piece of work, with its input and all that can be prepared for it.
pub trait Work {
    /// Names it in the table.
    fn describe(&self) -> String;

    /// Does the work once.
    fn run(&mut self) -> Result<()>;

    /// Fails unless the work gives the bits that the plainest way gives.
    fn verify(&mut self) -> Result<()>;

    /// Returns the number of samples in one run.
    fn samples(&self) -> usize {
        1
    }
}

pub fn require_same_bits(values: &[f64], expected: &[f64]) -> Result<()> {
    let bits = |values: &[f64]| Vec::from_iter(values.iter().map(|value| value.to_bits()));
    ensure!(bits(values) == bits(expected), "a call for each counter gives other values");
    Ok(())
}
