//! What the formats of `eval` have in common.

use std::io::{self, Write};

use anyhow::Result;
use gpu_counters_profiles::{Sample, Value};

/// A format. It writes nothing before its first sample, so that an early error leaves no output.
pub trait Sink {
    /// Writes a sample, which has a value or `None` for each column.
    fn write(&mut self, sample: &Sample, values: &[Option<Value>]) -> Result<()>;
    fn finish(&mut self) -> Result<()>;
}

/// Writes the fewest digits that read back as the same number.
pub fn write_number(out: &mut impl Write, number: f64) -> io::Result<()> {
    // Adding 0 turns -0 into 0.
    Ok(serde_json::to_writer(out, &(number + 0.0))?)
}
