//! How a value becomes the 32-bit integer of a capture: its class, multiplier and rounding.

use super::Class;
use crate::tables::operator::UnitRule;
use crate::{Counter, Event, Formula, Reduction, Rollup, Term, Unit};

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
        let is_share = matches!(counter.unit(), Unit::Percentage | Unit::Ratio);
        let is_rate = matches!(
            counter.unit(),
            Unit::BytesPerSecond
                | Unit::GigabytesPerSecond
                | Unit::ItemsPerSecond
                | Unit::CyclesPerSecond
        );
        let is_total = !is_share && !is_rate && growth(counter.formula()) == Growth::Power(1);
        let multiplier = match counter.unit() {
            Unit::Percentage | Unit::Ratio => 0.0001,
            Unit::Milliseconds => 0.000_001,
            Unit::Microseconds => 0.001,
            Unit::Nanoseconds => 1.0,
            // Memory moves more than 4 GiB in 10 ms, so a step is 32 bytes.
            Unit::Bytes if is_total => 32.0,
            Unit::Bits if is_total => 32.0 * 8.0,
            Unit::Kilobytes if is_total => 32.0 / 1024.0,
            // Memory moves several terabytes in a second, and 32 bits must hold that.
            Unit::BytesPerSecond => 10_000.0,
            Unit::GigabytesPerSecond => 0.000_01,
            _ if is_rate => 1000.0,
            _ if is_total => 1.0,
            _ => 0.001,
        };
        Self { class: if is_total { Class::DELTA } else { Class::ABSOLUTE }, multiplier }
    }

    /// Scales a value to the nearest integer, and tells whether that had to be saturated. NaN gives
    /// `None`.
    pub fn integer(self, value: f64) -> Option<(u32, bool)> {
        // The cast cuts off the fraction and saturates, so adding a half makes it round.
        let raised = value / self.multiplier + 0.5;
        let saturated = !(0.0..4_294_967_296.0).contains(&raised);
        (!value.is_nan()).then_some((raised as u32, saturated))
    }
}

/// Tells whether an event's readings of two periods add up to its reading of both.
fn adds_up(event: Event) -> bool {
    event.rollup() == Rollup::Sum && !event.is_signed_delta()
}

/// What becomes of a value when the same work runs `k` times as long.
///
/// A host adds deltas up as it zooms out. That is right for a count of instructions, and wrong for
/// instructions per wave. The two have the same unit, so only the formula tells them apart.
#[derive(Clone, Copy, PartialEq)]
enum Growth {
    /// It is multiplied by `k` to this power.
    Power(i16),
    /// The number 0, which fits any power.
    Zero,
    /// No single power describes it.
    Mixed,
}

impl Growth {
    /// Returns the growth of a sum of two values, or of a choice between them.
    fn either(self, other: Self) -> Self {
        match (self, other) {
            (Self::Zero, only) | (only, Self::Zero) => only,
            _ if self == other => self,
            _ => Self::Mixed,
        }
    }

    /// Returns the growth of a product or a quotient. `power` adds or subtracts the powers.
    fn product(self, other: Self, power: fn(i16, i16) -> Option<i16>) -> Self {
        match (self, other) {
            (Self::Zero, _) | (_, Self::Zero) => Self::Zero,
            (Self::Power(a), Self::Power(b)) => power(a, b).map_or(Self::Mixed, Self::Power),
            _ => Self::Mixed,
        }
    }
}

/// Finds the growth of a formula. Powers of `k` combine as units do.
fn growth(formula: Formula) -> Growth {
    let operand = |position| formula.operands().nth(position).map_or(Growth::Mixed, growth);
    match formula.term() {
        Term::Number(0.0) => Growth::Zero,
        Term::Number(_) | Term::Constant(_) => Growth::Power(0),
        Term::Event(input) => Growth::Power(adds_up(input.event()).into()),
        Term::Duration => Growth::Power(1),
        Term::Reduce(Reduction::Count) => Growth::Power(0),
        Term::Reduce(_) => operand(0),
        Term::Apply(operator) => match operator.unit_rule() {
            UnitRule::Same => formula.operands().map(growth).fold(Growth::Zero, Growth::either),
            UnitRule::Product => operand(0).product(operand(1), i16::checked_add),
            UnitRule::Quotient => operand(0).product(operand(1), i16::checked_sub),
            UnitRule::Choice => operand(1).either(operand(2)),
            // Two values that grow alike keep their order.
            UnitRule::Comparison => match operand(0).either(operand(1)) {
                Growth::Mixed => Growth::Mixed,
                _ => Growth::Power(0),
            },
        },
        Term::Unknown => Growth::Mixed,
    }
}
