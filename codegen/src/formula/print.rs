//! Prints a formula with the fewest parentheses that keep its tree.

use std::fmt::{self, Display, Formatter};

use super::{Binary, Expr, Kind, Select};

const UNARY: u8 = 3;

fn precedence(expr: &Expr) -> u8 {
    match expr.kind {
        Kind::Infix(Binary::Add | Binary::Subtract, ..) => 1,
        Kind::Infix(..) => 2,
        _ => UNARY,
    }
}

fn operand(f: &mut Formatter<'_>, expr: &Expr, at_least: u8) -> fmt::Result {
    if precedence(expr) < at_least { write!(f, "({expr})") } else { expr.fmt(f) }
}

impl Display for Expr {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match &self.kind {
            Kind::Number(number) => write!(f, "{number}"),
            Kind::Name(name) => f.write_str(name),
            Kind::Event { block, select, event } => write!(f, "{block}{select}.{event}"),
            Kind::Negate(inner) => {
                f.write_str("-")?;
                operand(f, inner, UNARY)
            }
            Kind::Infix(op, left, right) => {
                let sign = match op {
                    Binary::Add => '+',
                    Binary::Subtract => '-',
                    Binary::Multiply => '*',
                    Binary::Divide => '/',
                    Binary::Min => return write!(f, "min({left}, {right})"),
                    Binary::Max => return write!(f, "max({left}, {right})"),
                };
                operand(f, left, precedence(self))?;
                write!(f, " {sign} ")?;
                // Floating-point operations do not associate, so `a + (b + c)` keeps its form.
                operand(f, right, precedence(self) + 1)
            }
            Kind::Call(function, arguments) => {
                write!(f, "{}(", function.name())?;
                for (index, argument) in arguments.iter().enumerate() {
                    write!(f, "{}{argument}", if index == 0 { "" } else { ", " })?;
                }
                f.write_str(")")
            }
        }
    }
}

impl Display for Select {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::All => Ok(()),
            Self::One(instance) => write!(f, "[{instance}]"),
            Self::First(count) => write!(f, "[..{count}]"),
        }
    }
}
