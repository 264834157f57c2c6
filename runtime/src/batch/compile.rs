//! Joins the programs of a selection into one schedule, in which equal work stands once.
//!
//! It walks a program as the evaluator of one counter does, so the operations, their order and
//! their errors are the same. A body is written out for each instance that is present.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::ops::Range;

use super::schedule::{Action, Origin, Read, Schedule, Slot, Span};
use crate::tables::program::{InputRow, MAX_ARITY, Op, bit_of};
use crate::{
    AnyCounter, Counter, Counters, EvalError, Event, HardwareCounter, Input, Operator, Reduction,
    TopologyError,
};

/// What the readings of a [signed delta](crate::Event::is_signed_delta) are.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum SignedDeltas {
    /// In a stream, each reading is a change, and formulas see the running sum.
    AreChanges,
    /// In a single sample, the reading is the level itself.
    AreLevels,
}

/// An input's block, its event, and the bounds of its slice, in a form that can be ordered.
type InputKey = (u16, u16, u16, u16);

/// Work that two formulas can have in common.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Work {
    /// A number, the sample's length, or an operator applied to earlier results.
    Arithmetic(Action),
    Reduce(Reduction, InputKey),
    Element(InputKey),
    /// A reduction and its body.
    Each(Reduction, Vec<Work>),
}

/// Stands for the column of an instance that nothing has read yet.
const NO_COLUMN: u32 = u32::MAX;

pub(crate) struct Compiler<'c> {
    pub schedule: Schedule,
    counters: &'c Counters,
    signed_deltas: SignedDeltas,
    /// By block and event, the column of each instance.
    columns_by_event: Vec<Vec<Vec<u32>>>,
    done: BTreeMap<Work, Slot>,
    /// For each operation of the current program, where the schedule has its result.
    results: Vec<Slot>,
}

impl<'c> Compiler<'c> {
    pub fn new(counters: &'c Counters, signed_deltas: SignedDeltas) -> Self {
        Self {
            schedule: Schedule::default(),
            counters,
            signed_deltas,
            columns_by_event: Vec::new(),
            done: BTreeMap::new(),
            results: Vec::new(),
        }
    }

    /// Adds the work of a counter, and an action that gives its value to the caller.
    pub fn add_output(&mut self, position: usize, counter: AnyCounter) -> Result<(), EvalError> {
        let result = match counter {
            AnyCounter::Public(counter) => self.add_public(counter)?,
            AnyCounter::Hardware(counter) => self.add_hardware(counter)?,
        };
        self.push(Action::Output { result, position: position as u32 });
        Ok(())
    }

    fn add_hardware(&mut self, counter: HardwareCounter) -> Result<Slot, EvalError> {
        let (event, instance) = (counter.event.canonical(), counter.instance);
        if !self.counters.owns(event.block) {
            return Err(TopologyError::ForeignBlock { block: event.block }.into());
        }
        if self.counters.instances(event.block).is_ok_and(|present| !present.contains(instance)) {
            return Err(EvalError::NoInstance { event });
        }
        let origin = Origin::Hardware(HardwareCounter { event, instance });
        Ok(self.read(Reduction::Sum, origin, &[instance]))
    }

    /// Adds the work of a public counter, and returns where its value will be.
    pub fn add_public(&mut self, counter: Counter) -> Result<Slot, EvalError> {
        self.counters.require_formula(counter)?;
        let program = counter.program();
        self.results.clear();
        self.results.resize(program.len(), 0);
        let (mut position, mut latest) = (0, 0);
        while let Some(op) = program.op(position) {
            let mut next_position = position + 1;
            latest = match op {
                Op::Each { by, body } => {
                    next_position += usize::from(body);
                    self.reduce_body(counter, by, position + 1..next_position)?
                }
                _ => self.share(counter, self.work_of(counter, op)?)?,
            };
            self.set_result(position, latest);
            position = next_position;
        }
        Ok(latest)
    }

    fn set_result(&mut self, position: usize, result: Slot) {
        if let Some(place) = self.results.get_mut(position) {
            *place = result;
        }
    }

    /// Describes an operation in terms that do not depend on the program that it stands in.
    fn work_of(&self, counter: Counter, op: Op) -> Result<Work, EvalError> {
        let number = |number| Work::Arithmetic(Action::number(number));
        Ok(match op {
            Op::Integer(integer) => number(integer.into()),
            Op::Number { index } => number(counter.program().number(index)),
            Op::Constant { index } => number(self.counters.constant_at(index)? as f64),
            Op::Duration => Work::Arithmetic(Action::Duration),
            Op::Only { input } => Work::Reduce(Reduction::Sum, key_of(counter, input)),
            Op::Reduce { by, input } => Work::Reduce(by, key_of(counter, input)),
            Op::Element { input } => Work::Element(key_of(counter, input)),
            Op::Apply(Operator::Bit, [mask, position, _]) => {
                let program = counter.program();
                let constant = program.constant_in(mask);
                let constant = constant.ok_or(EvalError::UnknownOperation { counter })?;
                let position = self.fixed_value(counter, position)?;
                number(bit_of(self.counters.constant_at(constant)?, position))
            }
            Op::Apply(operator, positions) => {
                let operands = core::array::from_fn(|at| {
                    let position = positions[if at < operator.arity() { at } else { 0 }];
                    self.results.get(usize::from(position)).copied().unwrap_or(0)
                });
                Work::Arithmetic(Action::Apply(operator, operands))
            }
            // Bodies do not nest.
            Op::Each { .. } | Op::Unknown(_) => {
                return Err(EvalError::UnknownOperation { counter });
            }
        })
    }

    /// Computes an operation that reads only numbers and constants, as the position of a bit does.
    fn fixed_value(&self, counter: Counter, slot: u16) -> Result<f64, EvalError> {
        let unknown = EvalError::UnknownOperation { counter };
        let op = counter.program().op(slot.into()).ok_or(unknown)?;
        match (op, self.work_of(counter, op)?) {
            (_, Work::Arithmetic(Action::Number(bits))) => Ok(f64::from_bits(bits)),
            (Op::Apply(operator, slots), _) => {
                let mut operands = [0.0; MAX_ARITY];
                for (operand, slot) in operands.iter_mut().zip(slots).take(operator.arity()) {
                    *operand = self.fixed_value(counter, slot)?;
                }
                Ok(operator.apply(operands))
            }
            _ => Err(unknown),
        }
    }

    /// Returns the result of work outside a body, which is added unless it was done before.
    fn share(&mut self, counter: Counter, work: Work) -> Result<Slot, EvalError> {
        if let Some(&result) = self.done.get(&work) {
            return Ok(result);
        }
        let result = match work {
            Work::Arithmetic(action) => self.push(action),
            Work::Reduce(by, key) => self.reduce_input(counter, by, key)?,
            Work::Element(_) | Work::Each(..) => {
                return Err(EvalError::UnknownOperation { counter });
            }
        };
        self.done.insert(work, result);
        Ok(result)
    }

    fn reduce_input(
        &mut self,
        counter: Counter,
        by: Reduction,
        key: InputKey,
    ) -> Result<Slot, EvalError> {
        let input = input_of(counter, key);
        let instances: Vec<u32> = self.counters.instances_read(input)?.iter().collect();
        let no_instance = EvalError::NoInstance { event: input.event };
        if instances.is_empty() {
            return Err(no_instance);
        }
        if matches!(by, Reduction::Avg | Reduction::Count) {
            let total = self.share(counter, Work::Reduce(Reduction::Sum, key))?;
            return Ok(self.finish(by, total, instances.len()));
        }
        if by == Reduction::Sum || !self.is_level(input.event) {
            return Ok(self.read(by, Origin::Reduction(input), &instances));
        }
        // The greatest level is not the running sum of the greatest changes, so each instance
        // needs a level of its own.
        let mut extreme = None;
        for &instance in &instances {
            let level = self.element(input, instance);
            extreme = Some(self.combine(by, extreme, level));
        }
        extreme.ok_or(no_instance)
    }

    /// Writes a body out for each instance that is present in all its inputs, and reduces them.
    fn reduce_body(
        &mut self,
        counter: Counter,
        by: Reduction,
        body: Range<usize>,
    ) -> Result<Slot, EvalError> {
        let ops = counter.program().ops_in(body.clone());

        // To recognise the same body in another program, name its operations by their offsets.
        // These count down from the top, so they differ from every real slot.
        let mut body_work = Vec::new();
        for (offset, op) in ops.clone().enumerate() {
            self.set_result(body.start + offset, Slot::MAX - offset as Slot);
            body_work.push(self.work_of(counter, op)?);
        }
        let work = Work::Each(by, body_work);
        if let Some(&result) = self.done.get(&work) {
            return Ok(result);
        }

        let mut positions = ops.clone().filter_map(Op::element_input);
        let first_input = input_of(counter, key_of(counter, positions.next().unwrap_or(0)));
        let mut instances: Vec<u32> = self.counters.instances_read(first_input)?.iter().collect();
        for position in positions {
            let input = input_of(counter, key_of(counter, position));
            let present = self.counters.instances_read(input)?;
            instances.retain(|&instance| present.contains(instance));
        }

        let mut total = None;
        for &instance in &instances {
            let mut latest = 0;
            for (offset, op) in ops.clone().enumerate() {
                // Elements are not shared, as that would keep a register busy for each instance.
                latest = match self.work_of(counter, op)? {
                    Work::Element(key) => self.element(input_of(counter, key), instance),
                    Work::Arithmetic(action) => self.push(action),
                    scalar => self.share(counter, scalar)?,
                };
                self.set_result(body.start + offset, latest);
            }
            total = Some(self.combine(by, total, latest));
        }
        let total = total.ok_or(EvalError::NoInstance { event: first_input.event })?;
        let result = self.finish(by, total, instances.len());
        self.done.insert(work, result);
        Ok(result)
    }

    /// Joins one more instance to a reduction's result so far, if there is one.
    fn combine(&mut self, by: Reduction, total: Option<Slot>, next: Slot) -> Slot {
        match total {
            Some(total) => self.push(Action::Apply(by.combiner(), [total, next, total])),
            None => next,
        }
    }

    /// Turns what `count` instances were combined into, into the result of their reduction.
    fn finish(&mut self, by: Reduction, total: Slot, count: usize) -> Slot {
        match by {
            Reduction::Sum | Reduction::Max | Reduction::Min => total,
            Reduction::Avg => {
                let count = self.push(Action::number(count as f64));
                self.push(Action::Apply(Operator::Divide, [total, count, total]))
            }
            Reduction::Count => {
                // The count is not 0, so the total is the branch that is never taken. There it
                // leaves no mark, and yet a missing reading is an error.
                let count = self.push(Action::number(count as f64));
                self.push(Action::Apply(Operator::If, [count, count, total]))
            }
        }
    }

    fn element(&mut self, input: Input, instance: u32) -> Slot {
        self.read(Reduction::Sum, Origin::Element(input, instance), &[instance])
    }

    /// Adds a read of these instances, and a column for each that has none yet.
    fn read(&mut self, by: Reduction, origin: Origin, instances: &[u32]) -> Slot {
        let (event, reader) = match origin {
            Origin::Reduction(input) | Origin::Element(input, _) => (input.event, Some(input)),
            Origin::Hardware(counter) => (counter.event, None),
        };
        let is_level = self.is_level(event);
        let schedule = &mut self.schedule;
        let of_block = list_at(&mut self.columns_by_event, event.block.index());
        let columns = list_at(of_block, event.index.into());
        let instance_count = instances.last().map_or(0, |&last| last as usize + 1);
        columns.resize(columns.len().max(instance_count), NO_COLUMN);

        let start = schedule.gathered.len() as u32;
        schedule.gathered.reserve(instances.len());
        schedule.columns.reserve(instances.len());
        schedule.first_readers.reserve(instances.len());
        for &instance in instances {
            let Some(column) = columns.get_mut(instance as usize) else { continue };
            if *column == NO_COLUMN {
                *column = schedule.columns.len() as u32;
                schedule.columns.push(HardwareCounter { event, instance });
                schedule.first_readers.push(reader);
            }
            schedule.gathered.push(*column);
        }
        let columns = Span { start, end: schedule.gathered.len() as u32 };
        let action = Action::Read(schedule.reads.len() as u32);
        schedule.reads.push(Read { by, origin, columns, is_level });
        self.push(action)
    }

    fn is_level(&self, event: Event) -> bool {
        self.signed_deltas == SignedDeltas::AreChanges && event.is_signed_delta()
    }

    fn push(&mut self, action: Action) -> Slot {
        self.schedule.actions.push(action);
        self.schedule.actions.len() as Slot - 1
    }
}

/// Returns the list at `index`, after adding empty lists up to it where there are too few.
fn list_at<T>(lists: &mut Vec<Vec<T>>, index: usize) -> &mut Vec<T> {
    while lists.len() <= index {
        lists.push(Vec::new());
    }
    &mut lists[index]
}

/// Returns the key of the input at this position in the counter's program.
fn key_of(counter: Counter, position: u16) -> InputKey {
    let row = counter.program().input(position).unwrap_or_default();
    (row.block, row.event, row.start, row.end)
}

/// Returns the input that a key stands for.
fn input_of(counter: Counter, (block, event, start, end): InputKey) -> Input {
    counter.input(InputRow { block, event, start, end })
}
