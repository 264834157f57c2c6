//! A checked part of a formula, with its type.

use crate::formula::Kind;
use crate::model::{Formula, Instances, Symbol};

pub(super) struct Typed {
    pub formula: Formula,
    pub shape: Shape,
}

/// What the checks need to know of a part, so that they never walk through it again.
#[derive(Clone)]
pub(super) struct Shape {
    /// The length of a vector. A scalar has none.
    pub length: Option<Instances>,
    /// The number of its operations, with its helpers written out.
    pub size: usize,
    /// The height of its tree, with its helpers written out.
    pub height: usize,
}

impl Typed {
    /// Makes a part that has no operands.
    pub fn leaf(kind: Kind<Symbol>, length: Option<Instances>) -> Self {
        Self { formula: kind.into(), shape: Shape { length, size: 1, height: 1 } }
    }
}

/// Words the length of a vector for a message.
pub(super) fn describe(length: &Instances) -> String {
    match length {
        Instances::Fixed(count) => format!("{count} instances"),
        Instances::Formula(_) => "as many instances as the topology gives".to_owned(),
    }
}
