//! Joins the programs of a selection into one list of steps, in which equal work stands once.
//!
//! It walks a program as the one-sample machine does, so that operations, their order and their
//! errors are the same. A body is written out for each instance that is present.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::schedule::{Action, Arithmetic, Span, Value};
use crate::eval::combiner;
use crate::tables::program::{Binary, Op};
use crate::{
    AnyCounter, Counter, Counters, EvalError, Event, HardwareCounter, Input, Reduction,
    TopologyError,
};

/// Block, event, and the bounds of a slice.
type InputKey = (u8, u16, u16, u16);

fn key(input: Input) -> InputKey {
    (input.event.block.index, input.event.index, input.start, input.end)
}

/// Work that two formulas can have in common.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Work {
    Arithmetic(Arithmetic),
    Reduce(Reduction, InputKey),
    Element(InputKey),
    Each(Reduction, Vec<Work>),
}

const UNREAD: u32 = u32::MAX;

pub(super) struct Compiler<'c> {
    counters: &'c Counters,
    pub steps: Vec<Action>,
    /// The columns that the steps' spans refer to.
    pub gathered: Vec<u32>,
    pub levels: usize,
    pub inputs: Vec<HardwareCounter>,
    pub readers: Vec<Option<Input>>,
    /// By block and event, the column of each instance.
    columns: BTreeMap<(u8, u16), Vec<u32>>,
    done: BTreeMap<Work, Value>,
    /// The values of the current program's operations.
    slots: Vec<Value>,
}

impl<'c> Compiler<'c> {
    pub fn new(counters: &'c Counters) -> Self {
        Self {
            counters,
            steps: Vec::new(),
            gathered: Vec::new(),
            levels: 0,
            inputs: Vec::new(),
            readers: Vec::new(),
            columns: BTreeMap::new(),
            done: BTreeMap::new(),
            slots: Vec::new(),
        }
    }

    pub fn output(&mut self, output: usize, counter: AnyCounter) -> Result<(), EvalError> {
        let value = match counter {
            AnyCounter::Public(counter) => self.public(counter)?,
            AnyCounter::Hardware(counter) => self.hardware(counter)?,
        };
        self.push(Action::Output(value, output));
        Ok(())
    }

    fn hardware(&mut self, counter: HardwareCounter) -> Result<Value, EvalError> {
        let (event, instance) = (counter.event.canonical(), counter.instance);
        if !self.counters.owns(event.block) {
            return Err(TopologyError::ForeignBlock { block: event.block }.into());
        }
        if self.counters.instances(event.block).is_ok_and(|present| !present.contains(instance)) {
            return Err(EvalError::NoInstance { event });
        }
        Ok(self.read(Reduction::Sum, event, None, &[instance]))
    }

    fn public(&mut self, counter: Counter) -> Result<Value, EvalError> {
        if !self.counters.offers(counter) {
            return Err(EvalError::ForeignCounter { counter });
        }
        let ops: Vec<Op> = counter.program().ops().collect();
        self.slots.clear();
        self.slots.resize(ops.len(), 0);
        let (mut slot, mut last) = (0, 0);
        while let Some(&op) = ops.get(slot) {
            let mut skipped = 0;
            last = match op {
                Op::Each { by, body } => {
                    skipped = body.into();
                    let body = ops.get(slot + 1..slot + 1 + skipped).unwrap_or_default();
                    self.each(counter, by, slot + 1, body)?
                }
                op => {
                    let work = self.work(counter, op)?;
                    self.shared(counter, work)?
                }
            };
            self.store(slot, last);
            slot += 1 + skipped;
        }
        Ok(last)
    }

    fn store(&mut self, slot: usize, value: Value) {
        if let Some(place) = self.slots.get_mut(slot) {
            *place = value;
        }
    }

    fn work(&self, counter: Counter, op: Op) -> Result<Work, EvalError> {
        let at = |slot: u16| self.slots.get(usize::from(slot)).copied().unwrap_or(0);
        let input = |position| key(input_of(counter, position));
        Ok(Work::Arithmetic(match op {
            Op::Integer(number) => Arithmetic::fill(number.into()),
            Op::Number { index } => Arithmetic::fill(counter.program().number(index)),
            Op::Constant { index } => Arithmetic::fill(self.counters.constant_at(index)? as f64),
            Op::Negate(a) => Arithmetic::Negate(at(a)),
            Op::Ceil(a) => Arithmetic::Ceil(at(a)),
            Op::Binary(op, a, b) => Arithmetic::Binary(op, at(a), at(b)),
            Op::If(condition, a, b) => Arithmetic::If(at(condition), at(a), at(b)),
            // Bodies do not nest.
            Op::Each { .. } => Arithmetic::fill(f64::NAN),
            Op::Only { input: position } => {
                return Ok(Work::Reduce(Reduction::Sum, input(position)));
            }
            Op::Reduce { by, input: position } => return Ok(Work::Reduce(by, input(position))),
            Op::Element { input: position } => return Ok(Work::Element(input(position))),
        }))
    }

    /// The value of work outside a body, done now or before.
    fn shared(&mut self, counter: Counter, work: Work) -> Result<Value, EvalError> {
        if let Some(&value) = self.done.get(&work) {
            return Ok(value);
        }
        let value = match work {
            Work::Arithmetic(arithmetic) => self.push(Action::Arithmetic(arithmetic)),
            Work::Reduce(by, input) => self.reduce(counter, by, input)?,
            Work::Element(_) | Work::Each(..) => self.compute(Arithmetic::fill(f64::NAN)),
        };
        self.done.insert(work, value);
        Ok(value)
    }

    fn reduce(
        &mut self,
        counter: Counter,
        by: Reduction,
        key: InputKey,
    ) -> Result<Value, EvalError> {
        let input = input_at(counter, key);
        let (event, present) = (input.event, self.counters.instances_read(input)?);
        if present.is_empty() {
            return Err(EvalError::NoInstance { event });
        }
        if by == Reduction::Avg {
            let total = self.shared(counter, Work::Reduce(Reduction::Sum, key))?;
            return Ok(self.mean(total, present.len()));
        }
        let instances: Vec<u32> = present.iter().collect();
        if by == Reduction::Sum || !event.is_signed_delta() {
            return Ok(self.read(by, event, Some(input), &instances));
        }
        // The greatest level is not the running sum of the greatest changes.
        let extreme = instances.iter().fold(None, |extreme, &instance| {
            let level = self.read(Reduction::Sum, event, Some(input), &[instance]);
            Some(self.combine(by, extreme, level))
        });
        extreme.ok_or(EvalError::NoInstance { event })
    }

    fn each(
        &mut self,
        counter: Counter,
        by: Reduction,
        first: usize,
        body: &[Op],
    ) -> Result<Value, EvalError> {
        // In the key, a body's own operations go by their offset, counted down from the top.
        (0..body.len()).for_each(|offset| self.store(first + offset, Value::MAX - offset as Value));
        let works = body.iter().map(|&op| self.work(counter, op)).collect::<Result<_, _>>()?;
        let work = Work::Each(by, works);
        if let Some(&value) = self.done.get(&work) {
            return Ok(value);
        }
        let mut inputs = body.iter().filter_map(|op| match *op {
            Op::Element { input } => Some(input_of(counter, input)),
            _ => None,
        });
        let leading = inputs.next().unwrap_or_else(|| input_of(counter, 0));
        let mut instances: Vec<u32> = self.counters.instances_read(leading)?.iter().collect();
        for input in inputs {
            let present = self.counters.instances_read(input)?;
            instances.retain(|&instance| present.contains(instance));
        }
        let mut total = None;
        for &instance in &instances {
            let mut value = 0;
            for (offset, &op) in body.iter().enumerate() {
                // Sharing single elements would keep a register for each instance.
                value = match self.work(counter, op)? {
                    Work::Element(key) => {
                        let input = input_at(counter, key);
                        self.read(Reduction::Sum, input.event, Some(input), &[instance])
                    }
                    Work::Arithmetic(arithmetic) => self.compute(arithmetic),
                    scalar => self.shared(counter, scalar)?,
                };
                self.store(first + offset, value);
            }
            total = Some(self.combine(by, total, value));
        }
        let total = total.ok_or(EvalError::NoInstance { event: leading.event })?;
        let value = if by == Reduction::Avg { self.mean(total, instances.len()) } else { total };
        self.done.insert(work, value);
        Ok(value)
    }

    fn combine(&mut self, by: Reduction, total: Option<Value>, next: Value) -> Value {
        total.map_or(next, |total| self.compute(Arithmetic::Binary(combiner(by), total, next)))
    }

    fn mean(&mut self, total: Value, count: usize) -> Value {
        let count = self.compute(Arithmetic::fill(count as f64));
        self.compute(Arithmetic::Binary(Binary::Divide, total, count))
    }

    /// Reduces the columns of these instances, which become inputs where they are new.
    fn read(
        &mut self,
        by: Reduction,
        event: Event,
        reader: Option<Input>,
        instances: &[u32],
    ) -> Value {
        let columns = self.columns.entry((event.block.index, event.index)).or_default();
        let named = instances.last().map_or(0, |&last| last as usize + 1);
        columns.resize(columns.len().max(named), UNREAD);
        let start = self.gathered.len() as u32;
        for &instance in instances {
            let Some(column) = columns.get_mut(instance as usize) else { continue };
            if *column == UNREAD {
                *column = self.inputs.len() as u32;
                self.inputs.push(HardwareCounter { event, instance });
                self.readers.push(reader);
            }
            self.gathered.push(*column);
        }
        let span = Span { start, end: self.gathered.len() as u32 };
        if event.is_signed_delta() {
            self.levels += 1;
            return self.push(Action::Level(span, self.levels - 1));
        }
        self.push(Action::Reduce(by, span))
    }

    fn compute(&mut self, arithmetic: Arithmetic) -> Value {
        self.push(Action::Arithmetic(arithmetic))
    }

    fn push(&mut self, action: Action) -> Value {
        self.steps.push(action);
        self.steps.len() as Value - 1
    }
}

fn input_of(counter: Counter, position: u16) -> Input {
    counter.input(counter.program().input(position).unwrap_or_default())
}

fn input_at(counter: Counter, (block, event, start, end): InputKey) -> Input {
    counter.input(crate::tables::program::InputRow { block: block.into(), event, start, end })
}
