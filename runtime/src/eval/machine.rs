//! Runs one formula's program, over whatever supplies its constants and readings.

use core::ops::Range;

use super::value::{Checked, Value};
use crate::instances::Instances;
use crate::tables::limits::OPERATIONS;
use crate::tables::operation::Op;
use crate::tables::operator::{Operator, Reduction, bit_of};
use crate::tables::program::Program;

/// One operation's result.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    /// The operation's position in the program.
    pub slot: usize,
    /// The instance, for an operation in a body.
    pub instance: Option<u32>,
    /// Its result.
    pub value: Checked,
}

/// Watches an evaluation.
pub trait Observer {
    /// Receives the result of each operation, as soon as it is computed.
    fn step(&mut self, step: Step);
}

impl Observer for () {
    #[inline(always)]
    fn step(&mut self, _: Step) {}
}

/// Why a program has no value, although all that it reads is known.
pub(super) enum Failure {
    /// No instance is present in all the inputs of a body, of which this is the first.
    NoInstance {
        input: u16,
    },
    NotFinite,
    UnknownOperation,
}

/// What a program reads. An `input` is a position in the program's list of inputs.
pub(super) trait Source {
    type Error;

    /// Returns the value of a constant of the topology.
    fn constant(&self, index: u16) -> Result<u64, Self::Error>;

    /// Returns the sample's length in nanoseconds.
    fn duration(&self) -> Result<f64, Self::Error>;

    /// Returns the instances of an input that are present.
    fn instances(&self, input: u16) -> Result<Instances<'_>, Self::Error>;

    /// Reduces an input's readings over the instances that are present.
    fn reduce<V: Value>(&self, by: Reduction, input: u16) -> Result<V, Self::Error>;

    /// Returns an input's reading on one instance.
    fn element<V: Value>(&self, input: u16, instance: u32) -> Result<V, Self::Error>;

    /// Turns a failure of the program itself into the source's error.
    fn error(&self, failure: Failure) -> Self::Error;
}

/// Evaluates a formula that reads only constants. Returns `None` where one of them is not known.
pub(crate) fn evaluate_constants(
    program: Program,
    constant: impl Fn(u16) -> Option<u64>,
) -> Option<f64> {
    run(program, &Constants(constant), &mut ()).ok()
}

/// The source of a topology formula, which has no inputs. Its caller does not ask why it failed.
struct Constants<F>(F);

impl<F: Fn(u16) -> Option<u64>> Source for Constants<F> {
    type Error = ();

    fn constant(&self, index: u16) -> Result<u64, ()> {
        self.0(index).ok_or(())
    }

    fn duration(&self) -> Result<f64, ()> {
        Err(())
    }

    fn instances(&self, _: u16) -> Result<Instances<'_>, ()> {
        Err(())
    }

    fn reduce<V: Value>(&self, _: Reduction, _: u16) -> Result<V, ()> {
        Err(())
    }

    fn element<V: Value>(&self, _: u16, _: u32) -> Result<V, ()> {
        Err(())
    }

    fn error(&self, _: Failure) {}
}

/// Runs a program, with its slots on the stack.
#[inline(always)]
pub(super) fn run<V: Value, S: Source>(
    program: Program,
    source: &S,
    observer: &mut impl Observer,
) -> Result<V, S::Error> {
    // Most formulas are short, and clearing slots that they do not need would outweigh the work.
    match program.len() {
        ..=16 => Machine { program, source, observer, slots: &mut [V::default(); 16] }.run(),
        17..=64 => run_long::<V, S, 64>(program, source, observer),
        _ => run_long::<V, S, OPERATIONS>(program, source, observer),
    }
}

/// Runs a longer program. It is never inlined, so that short programs keep a small stack frame.
#[inline(never)]
fn run_long<V: Value, S: Source, const SLOTS: usize>(
    program: Program,
    source: &S,
    observer: &mut impl Observer,
) -> Result<V, S::Error> {
    Machine { program, source, observer, slots: &mut [V::default(); SLOTS] }.run()
}

struct Machine<'a, S, O, V> {
    program: Program,
    source: &'a S,
    observer: &'a mut O,
    slots: &'a mut [V],
}

impl<S: Source, O: Observer, V: Value> Machine<'_, S, O, V> {
    #[inline(never)]
    fn run(&mut self) -> Result<V, S::Error> {
        let mut slot = 0;
        let mut latest = V::default();
        while let Some(op) = self.program.op(slot) {
            let mut next_slot = slot + 1;
            latest = match op {
                Op::Each { by, body } => {
                    next_slot += usize::from(body);
                    self.reduce_body(by, slot + 1..next_slot)?
                }
                _ => self.compute(op, 0)?,
            };
            self.store(slot, None, latest);
            slot = next_slot;
        }
        if !latest.number().is_finite() {
            return Err(self.source.error(Failure::NotFinite));
        }
        Ok(latest)
    }

    #[inline(always)]
    fn load(&self, slot: u16) -> V {
        self.slots.get(usize::from(slot)).copied().unwrap_or_default()
    }

    #[inline(always)]
    fn store(&mut self, slot: usize, instance: Option<u32>, value: V) {
        if let Some(place) = self.slots.get_mut(slot) {
            *place = value;
        }
        self.observer.step(Step { slot, instance, value: value.checked() });
    }

    /// Computes an operation that has no body. Only an element of a body reads `instance`.
    #[inline(always)]
    fn compute(&self, op: Op, instance: u32) -> Result<V, S::Error> {
        Ok(match op {
            Op::Integer(number) => V::exact(number.into()),
            Op::Number { index } => V::exact(self.program.number(index)),
            Op::Constant { index } => V::exact(self.source.constant(index)? as f64),
            Op::Duration => V::exact(self.source.duration()?),
            // Any reduction of one instance is that instance.
            Op::Only { input } => self.source.reduce(Reduction::Sum, input)?,
            Op::Reduce { by, input } => self.source.reduce(by, input)?,
            Op::Element { input } => self.source.element(input, instance)?,
            Op::Apply(Operator::Bit, [mask, position, _]) => self.bit(mask, position)?,
            Op::Apply(operator, [a, b, c]) => operator.specialize(
                #[inline(always)]
                |operator| V::apply(operator, [self.load(a), self.load(b), self.load(c)]),
            ),
            // Bodies do not nest: the generator puts an inner reduction before the body.
            Op::Each { .. } | Op::Unknown(_) => {
                return Err(self.source.error(Failure::UnknownOperation));
            }
        })
    }

    /// Tests a bit of the constant in the slot `mask`, whose f64 may have lost that bit.
    #[inline(never)]
    fn bit(&self, mask: u16, position: u16) -> Result<V, S::Error> {
        let constant = self.program.constant_in(mask);
        let constant = constant.ok_or_else(|| self.source.error(Failure::UnknownOperation))?;
        Ok(V::exact(bit_of(self.source.constant(constant)?, self.load(position).number())))
    }

    /// Runs a body on the instances that are present in all of its inputs, and reduces the results.
    #[inline(never)]
    fn reduce_body(&mut self, by: Reduction, body: Range<usize>) -> Result<V, S::Error> {
        let source = self.source;
        let ops = self.program.ops_in(body.clone());
        let mut other_inputs = ops.clone().filter_map(Op::element_input);
        let first_input = other_inputs.next().unwrap_or(0);
        let candidates = source.instances(first_input)?;

        // The inputs nearly always have the same instances, and then none needs to be looked up.
        let mut all_alike = true;
        for input in other_inputs.clone() {
            all_alike &= source.instances(input).is_ok_and(|own| own.is_surely(candidates));
        }

        let mut total = None::<V>;
        let mut count = 0u32;
        'instances: for instance in candidates.iter() {
            if !all_alike {
                for input in other_inputs.clone() {
                    if !source.instances(input)?.contains(instance) {
                        continue 'instances;
                    }
                }
            }
            let mut value = V::default();
            for (offset, op) in ops.clone().enumerate() {
                value = self.compute(op, instance)?;
                self.store(body.start + offset, Some(instance), value);
            }
            total = Some(total.map_or(value, |total| total.join(by.combiner(), value)));
            count += 1;
        }
        match (total, by) {
            (None, _) => Err(source.error(Failure::NoInstance { input: first_input })),
            (Some(total), Reduction::Avg) => {
                Ok(total.join(Operator::Divide, V::exact(count.into())))
            }
            (Some(_), Reduction::Count) => Ok(V::exact(count.into())),
            (Some(total), _) => Ok(total),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tables::event_index::EventIndex;

    #[test]
    fn an_unknown_opcode_gives_no_value() {
        // Each program has no inputs and no numbers, the integers 1 and 2, and an operation on both.
        const OPERANDS: u32 = 1 << 14;
        static MAXIMUM: [u32; 4] = [0, 1 << 5, 2 << 5, Operator::Max as u32 | OPERANDS];
        static UNKNOWN: [u32; 4] = [0, 1 << 5, 2 << 5, 31 | OPERANDS];
        let value =
            |words| evaluate_constants(Program::new(words, &EventIndex::EMPTY), no_constant);
        assert_eq!(value(&MAXIMUM), Some(2.0));
        assert_eq!(value(&UNKNOWN), None);
    }

    fn no_constant(_: u16) -> Option<u64> {
        None
    }
}
