//! The operators of the formula language, in one table.
//!
//! The parser, the printer, the checks and every evaluator read this table, so a new row is all
//! that a new function needs.

use core::fmt::{self, Display, Formatter};

/// The most operands that an operator takes.
pub const MAX_ARITY: usize = 3;

/// Defines [`Operator`] from rows of the form
/// `Variant = opcode, name, notation, unit rule, |operands| meaning;`.
macro_rules! operators {
    ($(
        $(#[$doc:meta])*
        $variant:ident = $opcode:literal, $name:literal, $notation:expr, $unit_rule:ident,
        |$($operand:ident),+| $meaning:expr;
    )+) => {
        /// An operation of a formula. On vectors it works element by element.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[non_exhaustive]
        pub enum Operator {
            $($(#[$doc])* $variant = $opcode,)+
        }

        // An opcode has five bits, and those below 7 belong to the other operations.
        $(const _: () = assert!(matches!($opcode, 7..32));)+

        impl Operator {
            /// Every operator.
            #[doc(hidden)]
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// Returns its sign or its function's name in a formula, such as `+` or `max`.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }

            /// Returns the number of operands that it takes.
            #[inline(always)]
            pub fn arity(self) -> usize {
                match self {
                    $(Self::$variant => [$(stringify!($operand)),+].len(),)+
                }
            }

            /// Returns how it is written.
            #[doc(hidden)]
            pub fn notation(self) -> Notation {
                use Notation::*;
                match self {
                    $(Self::$variant => $notation,)+
                }
            }

            /// Returns how the unit of its result follows from the units of its operands.
            #[doc(hidden)]
            #[inline(always)]
            pub fn unit_rule(self) -> UnitRule {
                match self {
                    $(Self::$variant => UnitRule::$unit_rule,)+
                }
            }

            /// Computes its result. Operands beyond its arity are ignored.
            #[doc(hidden)]
            #[inline(always)]
            pub fn apply(self, operands: [f64; MAX_ARITY]) -> f64 {
                match self {
                    $(Self::$variant => {
                        let [$($operand,)+ ..] = operands;
                        $meaning
                    })+
                }
            }

            /// Returns the operator that has this opcode, if there is one.
            #[inline(always)]
            pub(crate) fn from_opcode(opcode: u8) -> Option<Self> {
                match opcode {
                    $($opcode => Some(Self::$variant),)+
                    _ => None,
                }
            }

            /// Calls `kernel` with this operator as a constant. The compiler makes a copy of an
            /// inlined kernel for each operator, and no copy has to ask which operator it runs.
            #[inline(always)]
            pub(crate) fn specialize<R>(self, kernel: impl FnOnce(Self) -> R) -> R {
                match self {
                    $(Self::$variant => kernel(Self::$variant),)+
                }
            }
        }
    };
}

operators! {
    /// `-a`.
    Negate = 7, "-", Prefix, Same, |a| -a;
    /// `ceil(a)`: the least whole number that is not below `a`.
    Ceil = 8, "ceil", Call, Same, |a| ceil(a);
    /// `if(condition, a, b)`: `a` where the condition is not 0, and `b` where it is.
    If = 9, "if", Call, Choice, |condition, a, b| if condition == 0.0 { b } else { a };
    /// `a + b`.
    Add = 10, "+", Infix(1), Same, |a, b| a + b;
    /// `a - b`.
    Subtract = 11, "-", Infix(1), Same, |a, b| a - b;
    /// `a * b`.
    Multiply = 12, "*", Infix(2), Product, |a, b| a * b;
    /// `a / b`, which is 0 where `b` is 0.
    Divide = 13, "/", Infix(2), Quotient, |a, b| if b == 0.0 { 0.0 } else { a / b };
    /// `min(a, b)`.
    Min = 14, "min", Variadic, Same, |a, b| if b < a { b } else { a };
    /// `max(a, b)`.
    Max = 15, "max", Variadic, Same, |a, b| if b > a { b } else { a };
    /// `abs(a)`: `a` without its sign.
    Abs = 16, "abs", Call, Same, |a| a.abs();
    /// `floor(a)`: the greatest whole number that is not above `a`.
    Floor = 17, "floor", Call, Same, |a| floor(a);
    /// `a < b`, as 1 or 0.
    Less = 18, "<", Infix(0), Comparison, |a, b| truth(a < b, [a, b]);
    /// `a <= b`, as 1 or 0.
    LessOrEqual = 19, "<=", Infix(0), Comparison, |a, b| truth(a <= b, [a, b]);
    /// `a > b`, as 1 or 0.
    Greater = 20, ">", Infix(0), Comparison, |a, b| truth(a > b, [a, b]);
    /// `a >= b`, as 1 or 0.
    GreaterOrEqual = 21, ">=", Infix(0), Comparison, |a, b| truth(a >= b, [a, b]);
    /// `a == b`, as 1 or 0.
    Equal = 22, "==", Infix(0), Comparison, |a, b| truth(a == b, [a, b]);
    /// `a != b`, as 1 or 0.
    NotEqual = 23, "!=", Infix(0), Comparison, |a, b| truth(a != b, [a, b]);
    /// `trunc(a)`: `a` without its fraction.
    Trunc = 24, "trunc", Call, Same, |a| truncate(a);
    /// `bit(mask, position)`: that bit of a constant, as 1 or 0.
    // An f64 cannot hold every mask, so the evaluators call `bit_of` with the constant itself.
    Bit = 25, "bit", Call, Comparison, |mask, position| bit_of(mask as u64, position);
}

/// Returns one bit of a mask. It is 0 at a position that is no whole number from 0 to 63.
#[inline]
pub fn bit_of(mask: u64, position: f64) -> f64 {
    let whole = position as u32;
    let bit = mask.checked_shr(whole).filter(|_| f64::from(whole) == position).unwrap_or(0) & 1;
    if position.is_nan() { f64::NAN } else { bit as f64 }
}

/// Turns the outcome of a comparison into 1 or 0. An operand that is NaN has no order, and is
/// passed on, so that the evaluation fails and gives no answer that looks sound.
#[inline]
fn truth(holds: bool, [a, b]: [f64; 2]) -> f64 {
    if a.is_nan() || b.is_nan() { f64::NAN } else { f64::from(holds) }
}

/// Rounds up. `core` has no `f64::ceil`.
#[inline]
fn ceil(number: f64) -> f64 {
    let whole = truncate(number);
    if whole < number { whole + 1.0 } else { whole }
}

/// Rounds down. `core` has no `f64::floor`.
#[inline]
fn floor(number: f64) -> f64 {
    let whole = truncate(number);
    if whole > number { whole - 1.0 } else { whole }
}

/// Cuts off the fraction, and keeps the sign.
#[inline]
fn truncate(number: f64) -> f64 {
    /// From here on every f64 is whole, so to add this rounds to a whole number. Unlike a cast to
    /// an integer, that can be done by any vector unit.
    const ALL_WHOLE: f64 = (1u64 << (f64::MANTISSA_DIGITS - 1)) as f64;
    let size = number.abs();
    let nearest = (size + ALL_WHOLE) - ALL_WHOLE;
    let whole = nearest - if nearest > size { 1.0 } else { 0.0 };
    if size < ALL_WHOLE { whole.copysign(number) } else { number }
}

/// How an operator is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// A sign before its operand, which binds more tightly than any infix operator.
    Prefix,
    /// A sign between its operands, with its precedence. A higher one binds more tightly.
    Infix(u8),
    /// A function with one argument for each operand.
    Call,
    /// A function of two operands that may be given more: `f(a, b, c)` is `f(f(a, b), c)`.
    Variadic,
}

/// How the unit of a result follows from the units of the operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnitRule {
    /// The operands and the result have one unit.
    Same,
    /// The units multiply.
    Product,
    /// The first unit is divided by the second. A second operand of 0 marks the result.
    Quotient,
    /// The first operand, of any unit, picks the second where it is not 0, and else the third.
    Choice,
    /// The operands have one unit. The result is 1 or 0, and has none.
    Comparison,
}

impl Operator {
    /// Tells whether it compares its operands. Comparisons do not chain.
    #[doc(hidden)]
    pub fn is_comparison(self) -> bool {
        self.unit_rule() == UnitRule::Comparison && self != Self::Bit
    }

    /// Tells whether its result is whole and moves in steps. It adds no rounding error, but it can
    /// turn that of an operand into a whole step.
    #[doc(hidden)]
    pub fn is_stepwise(self) -> bool {
        self.is_comparison() || matches!(self, Self::Floor | Self::Ceil | Self::Trunc | Self::Bit)
    }

    /// Writes the operator and its operands, with the fewest parentheses that keep the tree.
    /// Each operand comes with its own outermost operator, if it has one.
    #[doc(hidden)]
    pub fn write(
        self,
        f: &mut Formatter<'_>,
        operands: impl Iterator<Item = (impl Display, Option<Self>)>,
    ) -> fmt::Result {
        let (name, notation) = (self.name(), self.notation());
        let is_call = matches!(notation, Notation::Call | Notation::Variadic);
        for (position, (operand, inner)) in operands.enumerate() {
            match (notation, position) {
                (Notation::Prefix, _) => f.write_str(name)?,
                (Notation::Infix(_), 0) => {}
                (Notation::Infix(_), _) => write!(f, " {name} ")?,
                (_, 0) => write!(f, "{name}(")?,
                (_, _) => f.write_str(", ")?,
            }
            if inner.is_some_and(|inner| self.needs_parentheses(position, inner)) {
                write!(f, "({operand})")?;
            } else {
                write!(f, "{operand}")?;
            }
        }
        if is_call { f.write_str(")") } else { Ok(()) }
    }

    /// Tells whether the operand at `position` needs parentheses, given its outermost operator.
    fn needs_parentheses(self, position: usize, inner: Self) -> bool {
        match (self.notation(), inner.notation()) {
            (Notation::Prefix, Notation::Infix(_)) => true,
            _ if self.is_comparison() => inner.is_comparison(),
            (Notation::Infix(outer), Notation::Infix(inner)) if position == 0 => inner < outer,
            // Floating-point operations do not associate, so `a + (b + c)` keeps its form.
            (Notation::Infix(outer), Notation::Infix(inner)) => inner <= outer,
            _ => false,
        }
    }
}

/// How the instances of a block become one number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Reduction {
    /// Their total.
    Sum,
    /// The greatest.
    Max,
    /// The least.
    Min,
    /// Their total, divided by their number.
    Avg,
    /// Their number, whatever they read.
    Count,
}

impl Reduction {
    /// Every reduction, in the order of its code in a program.
    #[doc(hidden)]
    pub const ALL: [Self; 5] = [Self::Sum, Self::Max, Self::Min, Self::Avg, Self::Count];

    /// Returns the function's name in a formula.
    pub fn name(self) -> &'static str {
        match self {
            Self::Sum => "sum",
            Self::Max => "max",
            Self::Min => "min",
            Self::Avg => "avg",
            Self::Count => "count",
        }
    }

    /// Returns the operator that joins one more instance to the result so far. A count adds the
    /// instances up as well, because it needs the readings that their sum needs.
    #[doc(hidden)]
    #[inline(always)]
    pub fn combiner(self) -> Operator {
        match self {
            Self::Sum | Self::Avg | Self::Count => Operator::Add,
            Self::Max => Operator::Max,
            Self::Min => Operator::Min,
        }
    }
}
