//! An equation as a tree, and the recovery of vectors from its lists of instances.

use std::collections::BTreeMap;

use gpu_counters::{Event, Reduction};
use indexmap::IndexMap;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Term {
    /// The bits of an f64.
    Number(u64),
    Constant(&'static str),
    Reading(Event, Lanes),
    Apply(Function, Vec<Term>),
    /// Of a vector.
    Reduce(Reduction, Box<Term>),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Function {
    Subtract,
    Multiply,
    Divide,
    If,
    /// Of any number of scalars.
    Fold(Reduction),
}

/// Instances of a block.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Lanes {
    All,
    First(u32),
    One { instance: u32, of: u32 },
}

/// Which single instances a term reads, of blocks that have several.
#[derive(Clone, Copy, PartialEq)]
enum Reads {
    None,
    Only(u32),
    Several,
}

impl Term {
    pub fn number(value: f64) -> Self {
        Self::Number(value.to_bits())
    }

    /// Sums of sums become one sum, and so on, so that all instances of an event lie side by side.
    pub fn apply(function: Function, operands: Vec<Self>) -> Self {
        let mut merged = Vec::new();
        for operand in operands {
            let merges = operand.merges_into(function);
            match operand {
                Self::Apply(_, parts) if merges && merged.is_empty() => merged = parts,
                Self::Apply(_, parts) if merges => merged.extend(parts),
                other => merged.push(other),
            }
        }
        Self::Apply(function, merged)
    }

    pub fn merges_into(&self, function: Function) -> bool {
        matches!(function, Function::Fold(by) if by != Reduction::Avg)
            && matches!(self, Self::Apply(own, _) if *own == function)
    }

    pub fn parts(&self) -> &[Self] {
        match self {
            Self::Apply(_, operands) => operands,
            Self::Reduce(_, vector) => std::slice::from_ref(vector),
            _ => &[],
        }
    }

    pub fn size(&self) -> usize {
        1 + self.parts().iter().map(Self::size).sum::<usize>()
    }

    /// Whether this term or any within it passes the test.
    pub fn any(&self, test: &impl Fn(&Self) -> bool) -> bool {
        test(self) || self.parts().iter().any(|part| part.any(test))
    }

    pub fn can_be_negative(&self) -> bool {
        self.any(&|term| match term {
            Self::Number(bits) => f64::from_bits(*bits) < 0.0,
            term => matches!(term, Self::Apply(Function::Subtract, _)),
        })
    }

    /// The same value, with `f(A[0], B[0]) + f(A[1], B[1]) + …` as `sum(f(A, B))`, and the like.
    pub fn vectorized(self) -> Self {
        let Self::Apply(function, operands) = self else { return self };
        let operands: Vec<_> = operands.into_iter().map(Self::vectorized).collect();
        let Function::Fold(by) = function else { return Self::Apply(function, operands) };
        let count = Self::number(operands.len() as f64);
        let gather_by = if by == Reduction::Avg { Reduction::Sum } else { by };
        let gathered = gather(gather_by, operands);
        match (by, <[_; 1]>::try_from(gathered)) {
            (Reduction::Avg, Ok([Self::Reduce(Reduction::Sum, vector)]))
                if count != Self::number(1.0) =>
            {
                Self::Reduce(by, vector)
            }
            (_, Ok([only])) => only,
            (Reduction::Avg, Err(several)) => {
                let sum = Self::Apply(Function::Fold(Reduction::Sum), several);
                Self::Apply(Function::Divide, vec![sum, count])
            }
            (_, Err(several)) => Self::Apply(function, several),
        }
    }

    fn reads(&self) -> Reads {
        if let Self::Reading(_, Lanes::One { instance, .. }) = self {
            return Reads::Only(*instance);
        }
        self.parts().iter().map(Self::reads).fold(Reads::None, |all, next| match (all, next) {
            (Reads::None, only) | (only, Reads::None) => only,
            _ if all == next => all,
            _ => Reads::Several,
        })
    }

    /// The same term with other instances in place of the single ones; `lanes` gets the block's count.
    fn moved(&self, lanes: &impl Fn(u32) -> Lanes) -> Self {
        match self {
            Self::Reading(event, Lanes::One { of, .. }) => Self::Reading(*event, lanes(*of)),
            Self::Apply(function, operands) => {
                Self::Apply(*function, operands.iter().map(|term| term.moved(lanes)).collect())
            }
            other => other.clone(),
        }
    }

    fn on_instance(&self, instance: u32) -> Self {
        self.moved(&|of| Lanes::One { instance, of })
    }
}

/// Replaces the operands that differ only in their instance, from 0 up, by a reduction.
fn gather(by: Reduction, operands: Vec<Term>) -> Vec<Term> {
    // Each shape, as it looks on instance 0, and how often it comes on each instance.
    let mut shapes = IndexMap::<(Term, bool), BTreeMap<u32, usize>>::new();
    for operand in operands {
        let (key, instance) = match operand.reads() {
            Reads::Only(instance) => ((operand.on_instance(0), true), instance),
            _ => ((operand, false), 0),
        };
        *shapes.entry(key).or_default().entry(instance).or_default() += 1;
    }
    let mut gathered = Vec::new();
    for ((shape, movable), mut uses) in shapes {
        loop {
            let run =
                (0..).take_while(|lane| uses.get(lane).is_some_and(|&n| n > 0)).count() as u32;
            if run < 2 {
                break;
            }
            uses.range_mut(..run).for_each(|(_, left)| *left -= 1);
            let vector = shape.moved(&|of| if run == of { Lanes::All } else { Lanes::First(run) });
            gathered.push(Term::Reduce(by, vector.into()));
        }
        for (instance, left) in uses {
            let term = if movable { shape.on_instance(instance) } else { shape.clone() };
            gathered.extend(std::iter::repeat_n(term, left));
        }
    }
    gathered
}
