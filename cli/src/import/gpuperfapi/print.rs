//! A term as a formula of the definition format.

use gpu_counters::Reduction;
use gpu_counters_codegen::formula::{self, Binary, Expr, Kind, Select};

use super::term::{Function, Lanes, Term};

impl Term {
    pub fn to_expr(&self) -> Expr {
        let parts: Vec<_> = self.parts().iter().map(Self::to_expr).collect();
        let chain = |op, parts: Vec<Expr>| {
            let chain = parts.into_iter().reduce(|left, right| Expr::binary(op, left, right));
            chain.unwrap_or(Kind::Number(0.0).into())
        };
        match *self {
            Self::Number(bits) => {
                let value = f64::from_bits(bits);
                let size = Expr::from(Kind::Number(value.abs()));
                if value < 0.0 { Kind::Negate(size.into()).into() } else { size }
            }
            Self::Constant(name) => Kind::Name(name.into()).into(),
            Self::Reading(event, lanes) => {
                let select = match lanes {
                    Lanes::All => Select::All,
                    Lanes::First(count) => Select::First(count),
                    Lanes::One { instance, .. } => Select::One(instance),
                };
                let (block, event) = (event.block().name().into(), event.name().into());
                Kind::Event { block, select, event }.into()
            }
            Self::Apply(Function::Fold(Reduction::Sum), _) => chain(Binary::Add, parts),
            Self::Apply(Function::Subtract, _) => chain(Binary::Subtract, parts),
            Self::Apply(Function::Multiply, _) => chain(Binary::Multiply, parts),
            Self::Apply(Function::Divide, _) => chain(Binary::Divide, parts),
            Self::Apply(Function::If, _) => Expr::call(formula::Function::If, parts),
            Self::Apply(Function::Fold(by), _) | Self::Reduce(by, _) => {
                Expr::call(formula::Function::Reduce(by), parts)
            }
        }
    }
}
