//! One counter, compiled for samples whose counts lie in one array, as the C library gets them.

use alloc::vec::Vec;

use super::compile::{Compiler, SignedDeltas};
use super::schedule::{Action, Read, Schedule, Step, assign_registers};
use super::vector::Path;
use crate::{Counter, Counters, HardwareCounter, Operator, Reduction};

/// The registers are on the stack, so that threads can share a [`Flat`].
const REGISTERS: usize = 16;

/// A step in few bytes.
#[derive(Clone, Copy)]
#[repr(u8)]
enum Code {
    /// The low and the high half of its bits.
    Number([u32; 2]),
    /// The count at this position in the array.
    Count(u16),
    /// The reduction of the counts from the first position up to the second.
    Reduce(Reduction, u16, u16),
    /// An operator and the registers of its operands.
    Apply(Operator, [u8; 3]),
}

/// A shortcut for [`Counters::evaluate`] that gives the same bits. It looks up constants, instances
/// and positions once. Where it has no answer, `evaluate` has the answer or the error.
#[derive(Clone)]
pub struct Flat {
    /// Each comes with the register that it writes.
    codes: Vec<(Code, u8)>,
    result: u8,
    path: Path,
}

impl Flat {
    /// Compiles a counter. `place` gives the position of a count in the array. Returns `None`
    /// unless the counts of each reduction follow each other there.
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
                Action::Number(bits) => Code::Number([bits as u32, (bits >> 32) as u32]),
                Action::Apply(operator, [a, b, c]) => {
                    Code::Apply(operator, [a as u8, b as u8, c as u8])
                }
                Action::Read(index) => {
                    encode_read(schedule.reads.get(index as usize)?, &schedule, place)?
                }
                Action::Output { result, .. } => {
                    return Some(Self { codes, result: result as u8, path: Path::best() });
                }
            };
            codes.push((code, register as u8));
        }
        None
    }

    /// Computes the value. Returns `None` where a count is missing or the value is not finite.
    #[inline(always)]
    pub fn evaluate(&self, counts: &[u64]) -> Option<f64> {
        let mut registers = [0.0; REGISTERS];
        for (code, target) in &self.codes {
            let load = |register: u8| registers[usize::from(register) % REGISTERS];
            registers[usize::from(*target) % REGISTERS] = match *code {
                Code::Number([low, high]) => f64::from_bits(u64::from(high) << 32 | u64::from(low)),
                Code::Count(position) => *counts.get(usize::from(position))? as f64,
                Code::Reduce(by, start, end) => {
                    self.path.reduce_counts(by, counts.get(start.into()..end.into())?)
                }
                Code::Apply(operator, [a, b, c]) => operator.specialize(
                    #[inline(always)]
                    |operator| operator.apply([load(a), load(b), load(c)]),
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
    Some(if other_columns.is_empty() {
        Code::Count(start)
    } else {
        Code::Reduce(read.by, start, end)
    })
}
