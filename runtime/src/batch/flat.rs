//! One counter, compiled for samples whose counts lie in one array, as the C library gets them.

use alloc::vec::Vec;

use super::compile::Compiler;
use super::schedule::{Action, Arithmetic, Span, Step, Value, assign_registers};
use super::vector::Path;
use crate::eval::{ceil, reduce_counts};
use crate::{Counter, Counters, HardwareCounter, Reduction};

const REGISTERS: usize = 16;

/// A shortcut for [`Counters::evaluate`], with the same bits: constants, instances and places are
/// looked up once. Where it has no answer, that has the answer or the error.
#[derive(Clone)]
pub struct Flat {
    /// Their spans are places in the array.
    steps: Vec<Step>,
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
        let (mut steps, registers) = assign_registers(steps);
        for Step { action, .. } in &mut steps {
            let (by, span) = match *action {
                Action::Reduce(by, span) => (by, span),
                // In one sample, a signed delta's reading is its level.
                Action::Level(span, _) => (Reduction::Sum, span),
                Action::Arithmetic(_) | Action::Output(..) => continue,
            };
            let columns = span.of(&gathered)?;
            let mut places = columns.iter().map(|&column| place(*inputs.get(column as usize)?));
            let start = places.next()??;
            let after =
                |end: u32, place: Option<u32>| place.filter(|&it| it == end)?.checked_add(1);
            let end = places.try_fold(start.checked_add(1)?, after)?;
            *action = Action::Reduce(by, Span { start, end });
        }
        (registers <= REGISTERS).then(|| Self { steps, path: Path::best() })
    }

    /// The value, where no count is missing and it is finite.
    #[inline]
    pub fn evaluate(&self, counts: &[u64]) -> Option<f64> {
        self.path.run(
            #[inline(always)]
            || run(&self.steps, counts),
        )
    }
}

#[inline(always)]
fn run(steps: &[Step], counts: &[u64]) -> Option<f64> {
    let mut registers = [0.0; REGISTERS];
    for step in steps {
        let at = |register: Value| registers[register as usize % REGISTERS];
        registers[step.register as usize % REGISTERS] = match step.action {
            Action::Arithmetic(Arithmetic::Fill(bits)) => f64::from_bits(bits),
            Action::Arithmetic(Arithmetic::Negate(a)) => -at(a),
            Action::Arithmetic(Arithmetic::Ceil(a)) => ceil(at(a)),
            Action::Arithmetic(Arithmetic::Binary(op, a, b)) => op.apply(at(a), at(b)),
            Action::Arithmetic(Arithmetic::If(c, a, b)) => at(if at(c) == 0.0 { b } else { a }),
            Action::Reduce(by, span) => match span.of(counts)? {
                &[only] => only as f64,
                counts => reduce_counts(by, counts),
            },
            Action::Output(value, _) => return Some(at(value)).filter(|value| value.is_finite()),
            Action::Level(..) => return None,
        };
    }
    None
}
