//! The tree of a formula. The parser, the model and the importers differ only in its leaves.

use std::fmt::{self, Display, Formatter};
use std::hash::{Hash, Hasher};
use std::ops::Range;
use std::sync::Arc;

use gpu_counters::{Operator, Reduction};

use super::reference::Reference;

/// A formula or a part of one, with leaves of type `L`.
///
/// It displays as the text that an author would write. Two trees are equal where they have the
/// same shape, wherever they were written.
#[derive(Clone, Debug)]
pub struct Expr<L = Reference> {
    pub kind: Kind<L>,
    /// Its bytes in the text that it was parsed from. It is empty in a tree that was built.
    pub at: Range<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind<L = Reference> {
    /// A number, which is finite and not negative.
    Number(f64),
    /// Something that the formula reads, such as an event or a constant.
    Leaf(L),
    /// An operator and its operands. `min` and `max` may have more than two.
    Apply(Operator, Vec<Expr<L>>),
    /// A reduction over the instances of a vector.
    Reduce(Reduction, Box<Expr<L>>),
    /// A helper or a counter, with its formula. It displays as its name.
    Named(String, Arc<Expr<L>>),
}

impl<L> From<Kind<L>> for Expr<L> {
    fn from(kind: Kind<L>) -> Self {
        Self { kind, at: 0..0 }
    }
}

impl<L> Expr<L> {
    /// Builds a number. A negative one becomes a negation, as it does in the parser.
    pub fn number(number: f64) -> Self {
        let magnitude = Kind::Number(number.abs()).into();
        if number < 0.0 { Self::apply(Operator::Negate, [magnitude]) } else { magnitude }
    }

    pub fn leaf(leaf: L) -> Self {
        Kind::Leaf(leaf).into()
    }

    pub fn apply(operator: Operator, operands: impl IntoIterator<Item = Self>) -> Self {
        Kind::Apply(operator, operands.into_iter().collect()).into()
    }

    pub fn reduce(by: Reduction, vector: Self) -> Self {
        Kind::Reduce(by, Box::new(vector)).into()
    }

    pub fn named(name: impl Into<String>, formula: impl Into<Arc<Self>>) -> Self {
        Kind::Named(name.into(), formula.into()).into()
    }

    /// Joins operands from the left, as in `a + b + c`. Returns `None` where there is none.
    pub fn chain(operator: Operator, operands: impl IntoIterator<Item = Self>) -> Option<Self> {
        operands.into_iter().reduce(|left, right| Self::apply(operator, [left, right]))
    }

    /// Returns the parts right below it. The one operand of a name is the name's formula.
    pub fn operands(&self) -> &[Self] {
        match &self.kind {
            Kind::Number(_) | Kind::Leaf(_) => &[],
            Kind::Apply(_, operands) => operands,
            Kind::Reduce(_, vector) => std::slice::from_ref(vector),
            Kind::Named(_, formula) => std::slice::from_ref(formula),
        }
    }

    /// Returns its outermost operator, if it is an application of one.
    pub fn operator(&self) -> Option<Operator> {
        match self.kind {
            Kind::Apply(operator, _) => Some(operator),
            _ => None,
        }
    }

    /// Returns the leaf that it is, if it is one.
    pub fn as_leaf(&self) -> Option<&L> {
        match &self.kind {
            Kind::Leaf(leaf) => Some(leaf),
            _ => None,
        }
    }

    /// Returns what it stands for, behind any names.
    pub fn unnamed(&self) -> &Self {
        match &self.kind {
            Kind::Named(_, formula) => formula.unnamed(),
            _ => self,
        }
    }

    /// Walks over itself and every part below it, outermost first and from left to right.
    pub fn parts(&self) -> impl Iterator<Item = &Self> {
        let mut pending = vec![self];
        std::iter::from_fn(move || {
            let part = pending.pop()?;
            pending.extend(part.operands().iter().rev());
            Some(part)
        })
    }

    /// Walks over its leaves, from left to right.
    pub fn leaves(&self) -> impl Iterator<Item = &L> {
        self.parts().filter_map(Self::as_leaf)
    }

    /// Counts its parts.
    pub fn size(&self) -> usize {
        self.parts().count()
    }

    /// Counts the parts on the longest path from it to a leaf.
    pub fn height(&self) -> usize {
        1 + self.operands().iter().map(Self::height).max().unwrap_or(0)
    }

    /// Replaces each leaf by the tree that `meaning` gives for it, and writes every name out.
    pub fn substitute<M>(&self, meaning: &mut impl FnMut(&L) -> Expr<M>) -> Expr<M> {
        match &self.kind {
            Kind::Number(number) => Kind::Number(*number).into(),
            Kind::Leaf(leaf) => meaning(leaf),
            Kind::Apply(operator, operands) => {
                Expr::apply(*operator, operands.iter().map(|operand| operand.substitute(meaning)))
            }
            Kind::Reduce(by, vector) => Expr::reduce(*by, vector.substitute(meaning)),
            Kind::Named(_, formula) => formula.substitute(meaning),
        }
    }
}

impl<L: Display> Display for Expr<L> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match &self.kind {
            Kind::Number(number) => write!(f, "{number}"),
            Kind::Leaf(leaf) => write!(f, "{leaf}"),
            Kind::Apply(operator, operands) => {
                operator.write(f, operands.iter().map(|operand| (operand, operand.operator())))
            }
            Kind::Reduce(by, vector) => write!(f, "{}({vector})", by.name()),
            Kind::Named(name, _) => f.write_str(name),
        }
    }
}

impl<L: PartialEq> PartialEq for Expr<L> {
    fn eq(&self, other: &Self) -> bool {
        self.kind == other.kind
    }
}

// A number is never NaN, so every tree equals itself.
impl<L: Eq> Eq for Expr<L> {}

impl<L: Hash> Hash for Expr<L> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match &self.kind {
            Kind::Number(number) => number.to_bits().hash(state),
            Kind::Leaf(leaf) => leaf.hash(state),
            Kind::Apply(operator, operands) => (operator, operands).hash(state),
            Kind::Reduce(by, vector) => (by, vector).hash(state),
            Kind::Named(name, _) => name.hash(state),
        }
    }
}
