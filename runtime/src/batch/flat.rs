//! One counter, compiled for samples whose counts lie in one array, as the C library gets them.

use alloc::vec::Vec;

use super::compile::{Compiler, SignedDeltas};
use super::schedule::{Action, Read, Schedule, Step, assign_registers};
use crate::tables::operator::MAX_ARITY;
use crate::vector::Path;
use crate::{Counter, Counters, HardwareCounter, Operator, Reduction};

/// The registers are on the stack, so that threads can share a [`Flat`].
const REGISTERS: usize = 16;

// The opcodes of the steps that are no operators. They lie just below those of the operators.
const NUMBER: u8 = 4;
const COUNT: u8 = 5;
const REDUCE: u8 = 6;

/// A step. It is no enum, because a variant that held an operator would take two jumps to run, and
/// one opcode for every kind of step takes one. Each kind uses only its own fields.
#[derive(Clone, Copy)]
struct Code {
    opcode: u8,
    /// The register that it writes.
    target: u8,
    /// The registers that an operator reads.
    operands: [u8; MAX_ARITY],
    by: Reduction,
    /// The position in the array of a count, or of the first count of a reduction.
    start: u16,
    /// The position after the last count of a reduction.
    end: u16,
    number: f64,
}

impl Code {
    const ZERO: Self = Self {
        opcode: NUMBER,
        target: 0,
        operands: [0; MAX_ARITY],
        by: Reduction::Sum,
        start: 0,
        end: 0,
        number: 0.0,
    };
}

/// A shortcut for [`Counters::evaluate`] that gives the same bits. It looks up constants, instances
/// and positions once. Where it has no answer, `evaluate` has the answer or the error.
#[derive(Clone)]
pub struct Flat {
    codes: Vec<Code>,
    result: u8,
    path: Path,
}

impl Flat {
    /// Compiles a counter. `place` gives the position of a count in the array. Returns `None`
    /// unless the counts of each reduction follow each other there. An array has no place for
    /// the sample's length, so a rate gives `None` too.
    pub fn new(
        counters: &Counters,
        counter: Counter,
        place: &dyn Fn(HardwareCounter) -> Option<u32>,
    ) -> Option<Self> {
        let mut compiler = Compiler::new(counters, SignedDeltas::AreLevels);
        compiler.add_output(0, counter.into()).ok()?;
        let schedule = compiler.schedule;
        let (steps, register_count) = assign_registers(&schedule.actions);
        if register_count > REGISTERS {
            return None;
        }
        let mut codes = Vec::with_capacity(steps.len());
        for Step { action, register } in steps {
            let code = match action {
                Action::Number(bits) => Code { number: f64::from_bits(bits), ..Code::ZERO },
                Action::Duration => return None,
                Action::Apply(operator, operands) => {
                    let operands = operands.map(|register| register as u8);
                    Code { opcode: operator as u8, operands, ..Code::ZERO }
                }
                Action::Read(index) => {
                    encode_read(schedule.reads.get(index as usize)?, &schedule, place)?
                }
                Action::Output { result, .. } => {
                    return Some(Self { codes, result: result as u8, path: Path::best() });
                }
            };
            codes.push(Code { target: register as u8, ..code });
        }
        None
    }

    /// Computes the value. Returns `None` where a count is missing or the value is not finite.
    #[inline(always)]
    pub fn evaluate(&self, counts: &[u64]) -> Option<f64> {
        let mut registers = [0.0; REGISTERS];
        for code in &self.codes {
            let load = |operand: usize| registers[usize::from(code.operands[operand]) % REGISTERS];
            registers[usize::from(code.target) % REGISTERS] = match code.opcode {
                NUMBER => code.number,
                COUNT => *counts.get(usize::from(code.start))? as f64,
                REDUCE => reduce_counts(
                    self.path,
                    code.by,
                    counts.get(code.start.into()..code.end.into())?,
                ),
                opcode => Operator::from_opcode(opcode)?.specialize(
                    #[inline(always)]
                    |operator| operator.apply([load(0), load(1), load(2)]),
                ),
            };
        }
        let value = registers[usize::from(self.result) % REGISTERS];
        value.is_finite().then_some(value)
    }
}

/// Encodes a read, if its counts follow each other in the array.
fn encode_read(
    read: &Read,
    schedule: &Schedule,
    place: &dyn Fn(HardwareCounter) -> Option<u32>,
) -> Option<Code> {
    let position_of =
        |column: u32| u16::try_from(place(*schedule.columns.get(column as usize)?)?).ok();
    let (&first_column, other_columns) = read.columns.of(&schedule.gathered).split_first()?;
    let start = position_of(first_column)?;
    let mut end = start.checked_add(1)?;
    for &column in other_columns {
        if position_of(column)? != end {
            return None;
        }
        end = end.checked_add(1)?;
    }
    let opcode = if other_columns.is_empty() { COUNT } else { REDUCE };
    Some(Code { opcode, by: read.by, start, end, ..Code::ZERO })
}

/// Returns the total, the greatest or the least of one sample's counts.
#[inline(always)]
fn reduce_counts(_path: Path, by: Reduction, counts: &[u64]) -> f64 {
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    #[allow(unsafe_code, reason = "vector instructions chosen at run time")]
    if _path.has_avx2() {
        // SAFETY: a path has AVX2 only where the processor has reported it.
        if let Some(total) = unsafe { super::avx2::reduce(by, counts) } {
            return total as f64;
        }
    }
    crate::eval::counts::reduce_counts(by, counts)
}
