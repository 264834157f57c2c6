//! What the tables of the generated C share: the compilers, the clock and the form of a result.

use std::hint::black_box;
use std::path::Path;
use std::process::Command;

use anyhow::Result;
use gpu_counters::Checked;

use crate::measure::{best_of_rounds, output};

pub const COMPILERS: [&str; 2] = ["gcc", "clang"];

/// Runs a program in a folder. Spaces part the arguments of `line`.
pub fn tool(folder: &Path, program: &str, line: &str) -> Result<String> {
    output(Command::new(program).args(line.split(' ')).current_dir(folder))
}

/// Compiles the tables as a driver would, and links them with `bench.c` into `COMPILER.so`.
pub fn compile(folder: &Path, compiler: &str) -> Result<()> {
    tool(folder, compiler, "-std=c99 -O2 -fPIC -c gpuc.c")?;
    tool(folder, compiler, &format!("-O2 -fPIC -shared bench.c gpuc.o -o {compiler}.so")).map(drop)
}

pub fn time_one<T>(mut work: impl FnMut() -> T) -> Result<f64> {
    best_of_rounds(|| Ok(work()))
}

/// A `gpuc_result`. The runtime's results are stored in this form too, so both sides do the same.
#[derive(Clone, Copy, PartialEq)]
#[repr(C)]
pub struct Outcome {
    value_bits: u64,
    status: u32,
    divided_by_zero: bool,
}

impl Outcome {
    pub const FAILED: Self = Self { value_bits: 0, status: 1, divided_by_zero: false };

    pub fn has_value(&self) -> bool {
        self.status == 0
    }

    /// Stores the runtime's results.
    pub fn store<E>(outcomes: &mut [Self], results: impl Iterator<Item = Result<Checked, E>>) {
        for (outcome, result) in black_box(outcomes).iter_mut().zip(results) {
            *outcome = result.map_or(Self::FAILED, |checked| Self {
                value_bits: checked.value().to_bits(),
                status: 0,
                divided_by_zero: checked.divided_by_zero(),
            });
        }
    }
}
