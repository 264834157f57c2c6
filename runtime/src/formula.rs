//! A read-only view of a counter's formula, for tools that show or analyse it.

use core::fmt::{self, Debug, Display, Formatter};
use core::ops::Range;

use crate::tables::operation::Op;
use crate::tables::operator::MAX_ARITY;
use crate::{Counter, Input, Operator, Reduction};

/// A counter's formula, or a part of it. It reads the tables in place, and allocates nothing.
///
/// It displays in the syntax of the definitions. The tables keep what is evaluated and not how it
/// was written: helpers and other counters are written out, each event has its
/// [canonical](crate::Event::canonical) name, `max(a, b, c)` is `max(max(a, b), c)`, and the count
/// of a scalar `x` that is no event is `if(1, 1, x)`.
///
/// ```
/// use gpu_counters::{Catalog, Formula, Operator, Term, api, generation, names};
///
/// fn divisions(formula: Formula) -> usize {
///     let own = usize::from(formula.term() == Term::Apply(Operator::Divide));
///     own + formula.operands().map(divisions).sum::<usize>()
/// }
///
/// let counters = Catalog::builtin().by_generation(generation::GFX9, api::VULKAN)?;
/// let formula = counters.get(names::GPUBusy).ok_or("no such counter")?.formula();
/// assert_eq!(divisions(formula), 1);
/// assert!(formula.to_string().contains("CPF.PERF_SEL_CPF_STAT_BUSY / CPF.PERF_SEL_ALWAYS_COUNT"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Formula {
    counter: Counter,
    op: Op,
    /// The position of `op` in the counter's program.
    slot: usize,
}

/// What a [`Formula`] is at its outermost level.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Term {
    /// A number, which is finite and not negative.
    Number(f64),
    /// The topology constant of this name.
    Constant(&'static str),
    /// An event's readings, on all instances of its block or on [some](Input::slice).
    Event(Input),
    /// The reduction of its one operand over the instances that are present.
    Reduce(Reduction),
    /// An operator, applied to its operands.
    Apply(Operator),
    /// The sample's length in nanoseconds, `duration_ns`.
    Duration,
    /// An operation that this runtime does not know. To evaluate it is an error.
    #[doc(hidden)]
    Unknown,
}

impl Counter {
    /// Returns its formula, which a tool can display or walk through.
    pub fn formula(self) -> Formula {
        // The whole formula is the last operation outside the body of a reduction.
        let (mut last, mut next) = (0, 0);
        while let Some(op) = self.program().op(next) {
            last = next;
            next += 1;
            if let Op::Each { body, .. } = op {
                next += usize::from(body);
            }
        }
        Formula::at(self, last)
    }
}

impl Formula {
    fn at(counter: Counter, slot: usize) -> Self {
        let op = counter.program().op(slot).unwrap_or(Op::Unknown(u32::MAX));
        Self { counter, op, slot }
    }

    /// Returns what it is at its outermost level.
    pub fn term(self) -> Term {
        let (counter, program) = (self.counter, self.counter.program());
        match self.op {
            Op::Integer(integer) => Term::Number(integer.into()),
            Op::Number { index } => Term::Number(program.number(index)),
            Op::Constant { index } => Term::Constant(counter.tables.constant_name(index)),
            Op::Duration => Term::Duration,
            Op::Only { input } | Op::Element { input } => {
                program.input(input).map_or(Term::Unknown, |row| Term::Event(counter.input(row)))
            }
            Op::Reduce { by, .. } | Op::Each { by, .. } => Term::Reduce(by),
            Op::Apply(operator, _) => Term::Apply(operator),
            Op::Unknown(_) => Term::Unknown,
        }
    }

    /// Lists its operands, from left to right. Only a reduction and an operator have any.
    pub fn operands(self) -> impl ExactSizeIterator<Item = Formula> + Clone {
        let at = |slot: u16| Self::at(self.counter, slot.into());
        let (operands, count) = match self.op {
            Op::Apply(operator, slots) => (slots.map(at), operator.arity()),
            // The event under a plain reduction has no operation of its own.
            Op::Reduce { input, .. } => {
                ([Self { op: Op::Element { input }, ..self }; MAX_ARITY], 1)
            }
            Op::Each { body, .. } => {
                let end_of_body = Self::at(self.counter, self.slot + usize::from(body));
                ([end_of_body; MAX_ARITY], 1)
            }
            _ => ([self; MAX_ARITY], 0),
        };
        operands.into_iter().take(count)
    }

    /// Tells whether it has a value for each instance, which a reduction around it makes into one.
    #[inline]
    pub fn is_vector(self) -> bool {
        match self.op {
            Op::Element { .. } => true,
            Op::Apply(..) => self.operands().any(Self::is_vector),
            _ => false,
        }
    }

    fn operator(self) -> Option<Operator> {
        match self.op {
            Op::Apply(operator, _) => Some(operator),
            _ => None,
        }
    }
}

impl Input {
    /// Returns the instances that the formula selects, as in `TA[3].BUSY` or `TA[..16].BUSY`.
    /// Returns `None` where it takes them all.
    pub fn slice(self) -> Option<Range<u32>> {
        (!self.is_whole()).then_some(self.start.into()..self.end.into())
    }
}

impl Display for Formula {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.term() {
            Term::Number(number) => write!(f, "{number}"),
            Term::Constant(name) => f.write_str(name),
            Term::Duration => f.write_str("duration_ns"),
            Term::Event(input) => {
                let (block, event) = (input.event().block(), input.event().name());
                match input.slice() {
                    None => write!(f, "{block}.{event}"),
                    Some(one) if one.len() == 1 => write!(f, "{block}[{}].{event}", one.start),
                    Some(first) => write!(f, "{block}[..{}].{event}", first.end),
                }
            }
            Term::Reduce(by) => {
                self.operands().try_for_each(|vector| write!(f, "{}({vector})", by.name()))
            }
            Term::Apply(operator) => {
                operator.write(f, self.operands().map(|operand| (operand, operand.operator())))
            }
            Term::Unknown => f.write_str("?"),
        }
    }
}

impl Debug for Formula {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}
