//! A checked formula: the tree whose leaves are known constants and events.

use gpu_counters::__private::program::Notation;

use crate::formula::{Expr, Kind, Reference, Select};

/// A formula whose names have been looked up. Each helper and counter in it is a [`Kind::Named`],
/// and each operator has exactly as many operands as its arity.
pub type Formula = Expr<Symbol>;

/// What a leaf of a checked formula stands for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Symbol {
    /// A constant, with its position in the model's list.
    Constant {
        index: usize,
        name: String,
    },
    Event(EventRead),
    /// The sample's length in nanoseconds.
    Duration,
}

/// A canonical event, and the instances on which a formula reads it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct EventRead {
    /// The block's position in its generation.
    pub block: usize,
    /// The event's position in its block.
    pub event: usize,
    pub select: Select,
    /// Whether it takes part instance by instance, and not as a single number.
    pub is_vector: bool,
    pub block_name: String,
    pub event_name: String,
}

impl Symbol {
    /// The name under which formulas read the sample's length.
    pub const DURATION_NAME: &str = "duration_ns";

    /// Returns the leaf as an author would write it.
    pub fn reference(&self) -> Reference {
        match self {
            Self::Constant { name, .. } => Reference::Name(name.clone()),
            Self::Duration => Reference::Name(Self::DURATION_NAME.to_owned()),
            Self::Event(read) => Reference::Event {
                block: read.block_name.clone(),
                select: read.select,
                event: read.event_name.clone(),
            },
        }
    }
}

impl Formula {
    /// Lists the positions of the constants that it reads, from left to right, with repeats.
    pub fn constants(&self) -> impl Iterator<Item = usize> {
        self.leaves().filter_map(|symbol| match symbol {
            Symbol::Constant { index, .. } => Some(*index),
            Symbol::Event(_) | Symbol::Duration => None,
        })
    }

    /// Lists the events that it reads, from left to right, with repeats.
    pub fn events(&self) -> impl Iterator<Item = &EventRead> {
        self.parts().filter_map(Self::as_event)
    }

    /// Returns the event that it is, if it is one.
    pub fn as_event(&self) -> Option<&EventRead> {
        match &self.kind {
            Kind::Leaf(Symbol::Event(read)) => Some(read),
            _ => None,
        }
    }

    /// Tells whether it has a value for each instance.
    pub fn is_vector(&self) -> bool {
        match &self.kind {
            Kind::Leaf(Symbol::Event(read)) => read.is_vector,
            Kind::Reduce(..) => false,
            _ => self.operands().iter().any(Self::is_vector),
        }
    }

    /// Returns it as an author would write it, with its helpers and counters written out.
    pub fn resolved(&self) -> Expr {
        self.to_written(true)
    }

    /// Returns it as an author would write it, with its helpers and counters by name.
    pub fn abridged(&self) -> Expr {
        self.to_written(false)
    }

    fn to_written(&self, writes_names_out: bool) -> Expr {
        let convert = |part: &Self| part.to_written(writes_names_out);
        match &self.kind {
            Kind::Number(number) => Expr::number(*number),
            Kind::Leaf(symbol) => Expr::leaf(symbol.reference()),
            Kind::Named(_, formula) if writes_names_out => convert(formula),
            Kind::Named(name, _) => Expr::leaf(Reference::Name(name.clone())),
            Kind::Reduce(by, vector) => Expr::reduce(*by, convert(vector)),
            Kind::Apply(operator, operands) => {
                let mut operands: Vec<_> = operands.iter().map(convert).collect();
                // The check turned `max(a, b, c)` into `max(max(a, b), c)`. This turns it back.
                if operator.notation() == Notation::Variadic
                    && operands[0].operator() == Some(*operator)
                {
                    let inner_operands = operands[0].operands().to_vec();
                    operands.splice(..1, inner_operands);
                }
                Expr::apply(*operator, operands)
            }
        }
    }
}
