//! One counter, compiled for samples whose counts lie in one array, as the C library gets them.

use alloc::vec::Vec;

use super::compile::Compiler;
use super::schedule::{Action, Arithmetic, Span, Step, Value, assign_registers};
use super::vector::Path;
use crate::tables::program::Binary;
use crate::{Counter, Counters, HardwareCounter, Reduction};

const REGISTERS: usize = 16;

/// A step in few bytes, which takes one jump to run. Operands of one byte are registers, and those
/// of two are places in the array.
#[derive(Clone, Copy)]
#[repr(u8)]
enum Code {
    /// The low and the high half of its bits.
    Number([u32; 2]),
    Count(u16),
    Reduce(Reduction, u16, u16),
    Negate(u8),
    Add(u8, u8),
    Subtract(u8, u8),
    Multiply(u8, u8),
    Divide(u8, u8),
    Min(u8, u8),
    Max(u8, u8),
    If(u8, u8, u8),
}

/// A shortcut for [`Counters::evaluate`], with the same bits: constants, instances and places are
/// looked up once. Where it has no answer, that has the answer or the error.
#[derive(Clone)]
pub struct Flat {
    /// Each with the register that it writes.
    codes: Vec<(Code, u8)>,
    result: u8,
    path: Path,
}

impl Flat {
    /// `place` says where a count lies. Those of one reduction must follow each other.
    pub fn new(
        counters: &Counters,
        counter: Counter,
        place: &dyn Fn(HardwareCounter) -> Option<u32>,
    ) -> Option<Self> {
        let mut compiler = Compiler::new(counters);
        compiler.output(0, counter.into()).ok()?;
        let Compiler { steps, gathered, inputs, .. } = compiler;
        let (steps, registers) = assign_registers(steps);
        let [steps @ .., Step { action: Action::Output(result, _), .. }] = &steps[..] else {
            return None;
        };
        let read = |by, span: Span| {
            let columns = span.of(&gathered)?.iter();
            let mut places = columns.map(|&column| place(*inputs.get(column as usize)?));
            let start = u16::try_from(places.next()??).ok()?;
            let after = |end: u16, place| end.checked_add(1).filter(|_| place == Some(end.into()));
            let end = places.try_fold(start.checked_add(1)?, after)?;
            Some(if end - start == 1 { Code::Count(start) } else { Code::Reduce(by, start, end) })
        };
        let encode = |step: &Step| {
            let code = match step.action {
                Action::Arithmetic(arithmetic) => Code::of(arithmetic)?,
                Action::Reduce(by, span) => read(by, span)?,
                // In one sample, a signed delta's reading is its level.
                Action::Level(span, _) => read(Reduction::Sum, span)?,
                Action::Output(..) => return None,
            };
            Some((code, step.register as u8))
        };
        let mut codes = Vec::with_capacity(steps.len());
        for step in steps {
            codes.push(encode(step)?);
        }
        (registers <= REGISTERS).then(|| Self { codes, result: *result as u8, path: Path::best() })
    }

    /// The value, where no count is missing and it is finite.
    #[inline(always)]
    pub fn evaluate(&self, counts: &[u64]) -> Option<f64> {
        let mut registers = [0.0; REGISTERS];
        for (code, register) in &self.codes {
            let at = |register: u8| registers[usize::from(register) % REGISTERS];
            registers[usize::from(*register) % REGISTERS] = match *code {
                Code::Number([low, high]) => f64::from_bits(u64::from(high) << 32 | u64::from(low)),
                Code::Count(place) => *counts.get(usize::from(place))? as f64,
                Code::Reduce(by, start, end) => {
                    self.path.reduce_counts(by, counts.get(start.into()..end.into())?)
                }
                Code::Negate(a) => -at(a),
                Code::Add(a, b) => Binary::Add.apply(at(a), at(b)),
                Code::Subtract(a, b) => Binary::Subtract.apply(at(a), at(b)),
                Code::Multiply(a, b) => Binary::Multiply.apply(at(a), at(b)),
                Code::Divide(a, b) => Binary::Divide.apply(at(a), at(b)),
                Code::Min(a, b) => Binary::Min.apply(at(a), at(b)),
                Code::Max(a, b) => Binary::Max.apply(at(a), at(b)),
                Code::If(condition, a, b) => at(if at(condition) == 0.0 { b } else { a }),
            };
        }
        Some(registers[usize::from(self.result) % REGISTERS]).filter(|value| value.is_finite())
    }
}

impl Code {
    fn of(arithmetic: Arithmetic) -> Option<Self> {
        let byte = |register: Value| register as u8;
        Some(match arithmetic {
            Arithmetic::Fill(bits) => Self::Number([bits as u32, (bits >> 32) as u32]),
            Arithmetic::Negate(a) => Self::Negate(byte(a)),
            // Only topology formulas have it.
            Arithmetic::Ceil(_) => return None,
            Arithmetic::If(condition, a, b) => Self::If(byte(condition), byte(a), byte(b)),
            Arithmetic::Binary(op, a, b) => {
                let code = match op {
                    Binary::Add => Self::Add,
                    Binary::Subtract => Self::Subtract,
                    Binary::Multiply => Self::Multiply,
                    Binary::Divide => Self::Divide,
                    Binary::Min => Self::Min,
                    Binary::Max => Self::Max,
                };
                code(byte(a), byte(b))
            }
        })
    }
}
