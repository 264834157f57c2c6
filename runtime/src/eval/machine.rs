//! Runs a formula's program, over whatever supplies its constants and readings.

use super::Checked;
use crate::tables::limits::OPERATIONS;
use crate::tables::program::{Binary, Op, Program};
use crate::topology::Topology;
use crate::{EvalError, Instances, Reduction, TopologyError};

/// What a slot holds: a bare number, or one that remembers where it came from.
pub(super) trait Value: Copy + Default {
    fn new(number: f64, estimate: bool) -> Self;
    fn checked(self) -> Checked;
    /// A number computed from `self` and `other`.
    fn joined(self, other: Self, number: f64, divided_by_zero: bool) -> Self;

    #[inline(always)]
    fn number(self) -> f64 {
        self.checked().value
    }

    #[inline(always)]
    fn binary(self, op: Binary, other: Self) -> Self {
        let (a, b) = (self.number(), other.number());
        self.joined(other, op.apply(a, b), op == Binary::Divide && b == 0.0)
    }
}

impl Value for f64 {
    #[inline(always)]
    fn new(number: f64, _: bool) -> Self {
        number
    }

    #[inline(always)]
    fn checked(self) -> Checked {
        Checked::new(self, false)
    }

    #[inline(always)]
    fn joined(self, _: Self, number: f64, _: bool) -> Self {
        number
    }
}

impl Value for Checked {
    fn new(value: f64, estimate: bool) -> Self {
        Self { value, divided_by_zero: false, estimate }
    }

    fn checked(self) -> Checked {
        self
    }

    fn joined(self, other: Self, value: f64, divided_by_zero: bool) -> Self {
        let divided_by_zero = divided_by_zero | self.divided_by_zero | other.divided_by_zero;
        Self { value, divided_by_zero, estimate: self.estimate | other.estimate }
    }
}

/// One operation's result.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    /// The operation's place in the program.
    pub slot: usize,
    /// The instance, for an operation in a body.
    pub instance: Option<u32>,
    /// Its result.
    pub value: Checked,
}

/// Watches an evaluation.
pub trait Observer {
    /// Called after each operation.
    fn step(&mut self, step: Step);
}

impl Observer for () {
    #[inline(always)]
    fn step(&mut self, _: Step) {}
}

/// What a program reads. Inputs go by their place in the program.
pub(super) trait Source {
    fn constant(&self, index: u16) -> Result<f64, EvalError>;
    fn instances(&self, input: u16) -> Result<Instances<'_>, EvalError>;
    fn reduce<V: Value>(&self, by: Reduction, input: u16) -> Result<V, EvalError>;
    fn element<V: Value>(&self, input: u16, instance: u32) -> Result<V, EvalError>;
    fn no_instance(&self, input: u16) -> EvalError;
}

/// A topology formula has no inputs, and its caller does not ask why it failed.
const UNKNOWN: EvalError = EvalError::Topology(TopologyError::UnknownConstant);

impl Source for Topology {
    fn constant(&self, index: u16) -> Result<f64, EvalError> {
        self.get(index.into()).map(|value| value as f64).ok_or(UNKNOWN)
    }

    fn instances(&self, _: u16) -> Result<Instances<'_>, EvalError> {
        Err(UNKNOWN)
    }

    fn reduce<V: Value>(&self, _: Reduction, _: u16) -> Result<V, EvalError> {
        Err(UNKNOWN)
    }

    fn element<V: Value>(&self, _: u16, _: u32) -> Result<V, EvalError> {
        Err(UNKNOWN)
    }

    fn no_instance(&self, _: u16) -> EvalError {
        UNKNOWN
    }
}

#[inline(always)]
pub(super) fn run<V: Value>(
    program: Program,
    source: &impl Source,
    observer: &mut impl Observer,
) -> Result<V, EvalError> {
    // Most formulas are short, and clearing slots that they do not need would outweigh the work.
    match program.operations.len() {
        ..=16 => Machine { program, source, observer, slots: &mut [V::default(); 16] }.run(),
        17..=64 => run_long::<V, 64>(program, source, observer),
        _ => run_long::<V, OPERATIONS>(program, source, observer),
    }
}

#[inline(never)]
fn run_long<V: Value, const SLOTS: usize>(
    program: Program,
    source: &impl Source,
    observer: &mut impl Observer,
) -> Result<V, EvalError> {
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
    fn run(&mut self) -> Result<V, EvalError> {
        let (mut slot, mut last) = (0, V::default());
        while let Some(&bytes) = self.program.operations.get(slot) {
            let (value, skipped) = match Op::decode(bytes) {
                Op::Each { by, body } => (self.each(by, slot + 1, body.into())?, body.into()),
                op => (self.apply(op, 0)?, 0),
            };
            self.store(slot, None, value);
            (slot, last) = (slot + 1 + skipped, value);
        }
        if last.number().is_finite() { Ok(last) } else { Err(EvalError::NotFinite) }
    }

    #[inline(always)]
    fn store(&mut self, slot: usize, instance: Option<u32>, value: V) {
        if let Some(place) = self.slots.get_mut(slot) {
            *place = value;
        }
        self.observer.step(Step { slot, instance, value: value.checked() });
    }

    #[inline(always)]
    fn apply(&self, op: Op, instance: u32) -> Result<V, EvalError> {
        let at = |slot: u16| self.slots.get(usize::from(slot)).copied().unwrap_or_default();
        let exact = |number| V::new(number, false);
        Ok(match op {
            Op::Integer(number) => exact(number.into()),
            Op::Number { index } => exact(self.program.number(index)),
            Op::Constant { index } => exact(self.source.constant(index)?),
            // Any reduction of one instance is that instance.
            Op::Only { input } => self.source.reduce(Reduction::Sum, input)?,
            Op::Reduce { by, input } => self.source.reduce(by, input)?,
            Op::Element { input } => self.source.element(input, instance)?,
            Op::Negate(a) => at(a).joined(at(a), -at(a).number(), false),
            Op::Ceil(a) => at(a).joined(at(a), ceil(at(a).number()), false),
            Op::Binary(op, a, b) => at(a).binary(op, at(b)),
            Op::If(condition, a, b) => {
                let taken = at(if at(condition).number() == 0.0 { b } else { a });
                taken.joined(at(condition), taken.number(), false)
            }
            // Bodies do not nest: an inner reduction is computed before the body.
            Op::Each { .. } => exact(f64::NAN),
        })
    }

    /// Runs a body on the instances that are present in all of its inputs.
    #[inline(never)]
    fn each(&mut self, by: Reduction, first: usize, length: usize) -> Result<V, EvalError> {
        let body = self.program.operations.get(first..first + length).unwrap_or_default();
        let ops = body.iter().map(|&bytes| Op::decode(bytes));
        let inputs = ops.filter_map(|op| match op {
            Op::Element { input } => Some(input),
            _ => None,
        });
        let source = self.source;
        let leading = inputs.clone().next().unwrap_or(0);
        let (mut total, mut count) = (None::<V>, 0u32);
        let candidates = source.instances(leading)?;
        let alike = |input| source.instances(input).is_ok_and(|it| it.is_surely(candidates));
        let others = inputs.skip(1);
        // Nearly always they are, and then no instance needs to be looked up.
        let all_alike = others.clone().all(alike);
        'instances: for instance in candidates.iter() {
            if !all_alike {
                for input in others.clone() {
                    if !source.instances(input)?.contains(instance) {
                        continue 'instances;
                    }
                }
            }
            let mut value = V::default();
            for (offset, &bytes) in body.iter().enumerate() {
                value = self.apply(Op::decode(bytes), instance)?;
                self.store(first + offset, Some(instance), value);
            }
            total = Some(total.map_or(value, |total| total.binary(combiner(by), value)));
            count += 1;
        }
        let total = total.ok_or_else(|| source.no_instance(leading))?;
        Ok(match by {
            Reduction::Avg => total.binary(Binary::Divide, V::new(count.into(), false)),
            _ => total,
        })
    }
}

/// The operation that folds the instances of a reduction.
#[inline(always)]
pub(crate) fn combiner(by: Reduction) -> Binary {
    match by {
        Reduction::Sum | Reduction::Avg => Binary::Add,
        Reduction::Max => Binary::Max,
        Reduction::Min => Binary::Min,
    }
}

/// `core` has no `ceil`.
#[inline]
pub(crate) fn ceil(number: f64) -> f64 {
    let whole = number as i64 as f64;
    if whole < number { whole + 1.0 } else { whole }
}
