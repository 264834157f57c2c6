//! The steps that a selection compiles to, and the registers that hold their results.

use alloc::vec;
use alloc::vec::Vec;

use crate::tables::operator::MAX_ARITY;
use crate::{HardwareCounter, Input, Operator, Reduction};

/// Where a result is: the position of the action that gives it or, after [`assign_registers`], the
/// register that holds it.
pub(crate) type Slot = u32;

/// The work of a whole selection, in which equal work stands once.
#[derive(Clone, Default)]
pub(crate) struct Schedule {
    /// Each reads only the results of earlier ones.
    pub actions: Vec<Action>,
    pub reads: Vec<Read>,
    /// The hardware counters that the reads need, each once. Each has one column of readings.
    pub columns: Vec<HardwareCounter>,
    /// For each of `columns`, the input of the formula that reads it first.
    pub first_readers: Vec<Option<Input>>,
    /// The columns of every read, one read after another, as positions in `columns`.
    pub gathered: Vec<u32>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Action {
    /// The bits of an f64.
    Number(u64),
    /// The sample's length. A schedule has it at most once.
    Duration,
    /// An operator with fewer than three operands repeats its first in the other places.
    Apply(Operator, [Slot; MAX_ARITY]),
    /// A position in [`Schedule::reads`].
    Read(u32),
    /// Gives a result to the caller, as the value of the counter at this position in the selection.
    Output { result: Slot, position: u32 },
}

impl Action {
    pub fn number(number: f64) -> Self {
        Self::Number(number.to_bits())
    }

    fn operands_mut(&mut self) -> &mut [Slot] {
        match self {
            Self::Apply(_, operands) => operands,
            Self::Output { result, .. } => core::slice::from_mut(result),
            Self::Number(_) | Self::Duration | Self::Read(_) => &mut [],
        }
    }
}

/// The sum, the greatest or the least of one event's readings on some instances.
#[derive(Clone, Copy)]
pub(crate) struct Read {
    pub by: Reduction,
    pub origin: Origin,
    /// Its part of [`Schedule::gathered`].
    pub columns: Span,
    /// Whether the readings are changes of a level, to be added up over the samples of a stream.
    pub is_level: bool,
}

/// What asks for a read.
#[derive(Clone, Copy)]
pub(crate) enum Origin {
    /// A formula reduces the instances of an input.
    Reduction(Input),
    /// A formula takes an input on one instance.
    Element(Input, u32),
    /// The selection has a hardware counter.
    Hardware(HardwareCounter),
}

/// A part of a list.
#[derive(Clone, Copy)]
pub(crate) struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    /// Returns that part of `list`.
    #[inline(always)]
    pub fn of<T>(self, list: &[T]) -> &[T] {
        list.get(self.start as usize..self.end as usize).unwrap_or_default()
    }
}

/// An action whose operands are registers.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub action: Action,
    /// The register that it writes, which is never one of its operands.
    pub register: Slot,
}

/// Gives each action a register, which is free again after its last reader. Also returns the
/// number of registers.
pub(super) fn assign_registers(actions: &[Action]) -> (Vec<Step>, usize) {
    let mut readers_left = vec![0u32; actions.len()];
    for mut action in actions.iter().copied() {
        for operand in action.operands_mut() {
            readers_left[*operand as usize] += 1;
        }
    }
    let mut steps: Vec<Step> = Vec::with_capacity(actions.len());
    let mut free_registers = Vec::new();
    let mut register_count = 0;
    for mut action in actions.iter().copied() {
        let register = free_registers.pop().unwrap_or(register_count);
        register_count = register_count.max(register + 1);
        for operand in action.operands_mut() {
            let source = *operand as usize;
            *operand = steps[source].register;
            readers_left[source] -= 1;
            if readers_left[source] == 0 {
                free_registers.push(*operand);
            }
        }
        if readers_left[steps.len()] == 0 {
            free_registers.push(register);
        }
        steps.push(Step { action, register });
    }
    (steps, register_count as usize)
}
