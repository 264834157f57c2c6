//! Runs the steps on a tile of samples at a time, so that values stay in the processor's cache.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use super::arithmetic;
use super::reduce::{self, Columns, Totals, Word};
use super::schedule::{Action, Span, Step, Value, assign_registers};
use super::vector::Path;

/// Samples in a tile.
pub(super) const TILE: usize = 1024;

/// How many columns before its turn a column is fetched into the cache.
const AHEAD: usize = 4;

/// A number for each sample of a tile, aligned so that no vector straddles cache lines.
#[derive(Clone)]
#[repr(align(64))]
pub(super) struct Tile<T>(pub [T; TILE]);

/// The registers around the one that a step writes.
pub(super) struct Operands<'a> {
    below: &'a [Tile<f64>],
    above: &'a [Tile<f64>],
}

impl<'a> Operands<'a> {
    #[inline(always)]
    pub fn get(&self, register: Value) -> &'a [f64] {
        let register = register as usize;
        let above = || self.above.get(register.wrapping_sub(self.below.len() + 1));
        self.below.get(register).or_else(above).map_or(&[], |tile| &tile.0)
    }
}

#[derive(Clone)]
pub(super) struct Machine {
    pub steps: Vec<Step>,
    gathered: Vec<u32>,
    registers: Vec<Tile<f64>>,
    totals: Box<Totals>,
    /// Wide enough that no stream of 64-bit changes can wrap one.
    pub levels: Vec<i128>,
    pub floor_at_zero: bool,
    pub path: Path,
}

impl Machine {
    pub fn new(actions: Vec<Action>, gathered: Vec<u32>, levels: usize) -> Self {
        let (steps, registers) = assign_registers(actions);
        Self {
            steps,
            gathered,
            registers: vec![Tile([0.0; TILE]); registers],
            totals: Box::new(Totals::ZERO),
            levels: vec![0; levels],
            floor_at_zero: false,
            path: Path::best(),
        }
    }

    pub fn scratch_bytes(&self) -> usize {
        size_of_val(&*self.registers) + size_of::<Totals>() + size_of_val(&*self.levels)
    }

    /// Evaluates the samples `start..start + length`, which are at most a tile.
    pub fn run<W: Word>(
        &mut self,
        columns: &[&[W]],
        start: usize,
        length: usize,
        emit: &mut impl FnMut(Path, usize, &[f64]),
    ) {
        let path = self.path;
        for step in &self.steps {
            let around = self.registers.split_at_mut_checked(step.register as usize);
            let Some((below, [result, above @ ..])) = around else { continue };
            let result = result.0.get_mut(..length).unwrap_or_default();
            let operands = Operands { below, above };
            let gather = |span: Span| {
                let chosen = span.of(&self.gathered).unwrap_or_default();
                let ahead = self.gathered.get(span.start as usize + AHEAD..).unwrap_or_default();
                Columns { all: columns, chosen, ahead, start }
            };
            match step.action {
                Action::Arithmetic(it) => arithmetic::compute(path, it, &operands, result),
                Action::Reduce(by, span) => {
                    reduce::reduce(path, by, gather(span), &mut self.totals, result);
                }
                Action::Level(span, level) => {
                    let Some(level) = self.levels.get_mut(level) else { continue };
                    let floor = if self.floor_at_zero { 0 } else { i128::MIN };
                    reduce::run_level(path, gather(span), &mut self.totals, level, floor, result);
                }
                Action::Output(value, output) => {
                    emit(path, output, operands.get(value).get(..length).unwrap_or_default());
                }
            }
        }
    }
}
