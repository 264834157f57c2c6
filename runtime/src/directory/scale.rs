//! How a value becomes the 32-bit integer of a capture: its class, multiplier and rounding.

use alloc::vec::Vec;

use super::Class;
use crate::tables::program::{Op, UnitRule};
use crate::{Counter, Event, Rollup, Unit};

#[derive(Clone, Copy, Debug)]
pub(super) struct Scale {
    pub class: Class,
    pub multiplier: f64,
}

impl Scale {
    pub fn of_event(event: Event) -> Self {
        Self { class: if adds_up(event) { Class::DELTA } else { Class::ABSOLUTE }, multiplier: 1.0 }
    }

    pub fn of_counter(counter: Counter) -> Self {
        let share = matches!(counter.unit(), Unit::Percentage | Unit::Ratio);
        let total = !share && growth(counter) == Growth::Power(1);
        let multiplier = match counter.unit() {
            Unit::Percentage | Unit::Ratio => 0.0001,
            Unit::Milliseconds => 0.000_001,
            Unit::Nanoseconds => 1.0,
            // Memory moves more than 4 GiB in 10 ms, so a step is 32 bytes.
            Unit::Bytes if total => 32.0,
            Unit::Kilobytes if total => 32.0 / 1024.0,
            _ if total => 1.0,
            _ => 0.001,
        };
        Self { class: if total { Class::DELTA } else { Class::ABSOLUTE }, multiplier }
    }

    /// The nearest integer, and whether the value was out of its range; `None` for NaN.
    pub fn integer(self, value: f64) -> Option<(u32, bool)> {
        let rounded_when_cut = value / self.multiplier + 0.5;
        let saturated = !(0.0..4_294_967_296.0).contains(&rounded_when_cut);
        (!value.is_nan()).then_some((rounded_when_cut as u32, saturated))
    }
}

fn adds_up(event: Event) -> bool {
    event.rollup() == Rollup::Sum && !event.is_signed_delta()
}

/// What becomes of a value when the same work runs `k` times as long. A host adds deltas up as it
/// zooms out, which is right for a count of instructions and wrong for instructions per wave, and
/// the two have the same unit.
#[derive(Clone, Copy, PartialEq)]
enum Growth {
    /// It is multiplied by `k` to this power.
    Power(i16),
    /// The number 0, which fits any power.
    Zero,
    Mixed,
}

impl Growth {
    /// Of a sum, or of a choice between the two.
    fn either(self, other: Self) -> Self {
        match (self, other) {
            (Self::Zero, only) | (only, Self::Zero) => only,
            _ if self == other => self,
            _ => Self::Mixed,
        }
    }

    fn product(self, other: Self, power: fn(i16, i16) -> Option<i16>) -> Self {
        match (self, other) {
            (Self::Zero, _) | (_, Self::Zero) => Self::Zero,
            (Self::Power(a), Self::Power(b)) => power(a, b).map_or(Self::Mixed, Self::Power),
            _ => Self::Mixed,
        }
    }
}

fn growth(counter: Counter) -> Growth {
    let program = counter.program();
    let mut slots: Vec<Growth> = Vec::new();
    // The slot of an `Each` whose body is running, and the slot that gives its result.
    let mut open = None;
    for (slot, op) in program.ops().enumerate() {
        let at = |slot: u16| slots.get(usize::from(slot)).copied().unwrap_or(Growth::Mixed);
        let growth = match op {
            Op::Integer(0) => Growth::Zero,
            Op::Integer(_) | Op::Number { .. } | Op::Constant { .. } => Growth::Power(0),
            Op::Only { input } | Op::Reduce { input, .. } | Op::Element { input } => {
                let event = program.input(input).map(|row| counter.input(row).event());
                Growth::Power(event.is_some_and(adds_up).into())
            }
            Op::Each { body, .. } => {
                open = Some((slot, slot + usize::from(body)));
                Growth::Mixed
            }
            Op::Apply(operator, [a, b, c]) => match operator.unit_rule() {
                UnitRule::Same if operator.arity() == 1 => at(a),
                UnitRule::Same => at(a).either(at(b)),
                UnitRule::Product => at(a).product(at(b), i16::checked_add),
                UnitRule::Quotient => at(a).product(at(b), i16::checked_sub),
                UnitRule::Choice => at(b).either(at(c)),
            },
            Op::Unknown(_) => Growth::Mixed,
        };
        slots.push(growth);
        if let Some((each, _)) = open.take_if(|(_, last)| *last == slot) {
            slots[each] = growth;
        }
    }
    slots.last().copied().unwrap_or(Growth::Mixed)
}
