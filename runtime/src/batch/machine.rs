//! Runs a schedule on one tile of samples.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use super::arithmetic;
use super::reduce::{self, Columns, Totals, Word};
use super::schedule::{Action, Read, Step, assign_registers};
use super::tile::{Operands, TILE, Tile};
use crate::vector::Path;

/// How many columns before its turn a column is fetched into the cache.
const PREFETCH_DISTANCE: usize = 4;

#[derive(Clone)]
pub(super) struct Machine {
    pub steps: Vec<Step>,
    reads: Vec<Read>,
    gathered: Vec<u32>,
    registers: Vec<Tile<f64>>,
    totals: Box<Totals>,
    /// The level of each read that has one, in the order of the reads. No stream of 64-bit changes
    /// can wrap so wide a number.
    pub levels: Vec<i128>,
    pub floor_at_zero: bool,
    pub path: Path,
}

impl Machine {
    /// Sets aside the memory that these parts of a schedule need.
    pub fn new(actions: &[Action], reads: Vec<Read>, gathered: Vec<u32>) -> Self {
        let (steps, register_count) = assign_registers(actions);
        let level_count = reads.iter().filter(|read| read.is_level).count();
        Self {
            steps,
            reads,
            gathered,
            registers: vec![Tile([0.0; TILE]); register_count],
            totals: Box::new(Totals::ZERO),
            levels: vec![0; level_count],
            floor_at_zero: false,
            path: Path::best(),
        }
    }

    pub fn scratch_bytes(&self) -> usize {
        size_of_val(&*self.registers) + size_of::<Totals>() + size_of_val(&*self.levels)
    }

    /// Evaluates the samples `start..start + length`, which are at most a tile. `emit` receives each
    /// counter's position in the selection, and its values.
    pub fn run<W: Word>(
        &mut self,
        all_columns: &[&[W]],
        durations_ns: &[u64],
        start: usize,
        length: usize,
        emit: &mut impl FnMut(usize, &[f64]),
    ) {
        let path = self.path;
        let floor = if self.floor_at_zero { 0 } else { i128::MIN };
        let mut levels = self.levels.iter_mut();
        for step in &self.steps {
            let split = self.registers.split_at_mut_checked(step.register as usize);
            let Some((below, [target, above @ ..])) = split else { continue };
            let target = target.0.get_mut(..length).unwrap_or_default();
            let registers = Operands { below, above };
            match step.action {
                Action::Number(bits) => arithmetic::fill(path, f64::from_bits(bits), target),
                Action::Duration => {
                    let durations = durations_ns.get(start..).unwrap_or_default();
                    for (value, &duration) in target.iter_mut().zip(durations) {
                        *value = duration as f64;
                    }
                }
                Action::Apply(operator, [a, b, c]) => {
                    let operands = [registers.get(a), registers.get(b), registers.get(c)];
                    arithmetic::apply(path, operator, operands, target);
                }
                Action::Read(index) => {
                    let Some(read) = self.reads.get(index as usize) else { continue };
                    let first_ahead = read.columns.start as usize + PREFETCH_DISTANCE;
                    let columns = Columns {
                        all: all_columns,
                        chosen: read.columns.of(&self.gathered),
                        ahead: self.gathered.get(first_ahead..).unwrap_or_default(),
                        start,
                    };
                    if !read.is_level {
                        reduce::reduce(path, read.by, columns, &mut self.totals, target);
                    } else if let Some(level) = levels.next() {
                        reduce::run_level(path, columns, &mut self.totals, level, floor, target);
                    }
                }
                Action::Output { result, position } => {
                    let values = registers.get(result).get(..length).unwrap_or_default();
                    emit(position as usize, values);
                }
            }
        }
    }
}
