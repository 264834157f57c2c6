//! Formulas, as text and as a tree.

use schemars::JsonSchema;
use serde::Serialize;

use crate::formula::{Kind, Select};
use crate::model::{self, EventRead, Symbol};

/// A formula, with the helpers and counters that it names written out.
#[derive(Serialize, JsonSchema)]
pub(super) struct Formula<'a> {
    /// The formula in the syntax of the definitions.
    text: String,
    tree: Node<'a>,
}

/// A part of a formula. It gives one number, or a vector with a number for each instance.
#[derive(Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Node<'a> {
    Number {
        value: f64,
    },
    /// A constant of the chip's topology.
    Constant {
        name: &'a str,
    },
    /// The sample's length in nanoseconds.
    Duration,
    /// The readings of an event.
    Event {
        block: &'a str,
        event: &'a str,
        /// The instances that it takes. Null where it takes all.
        slice: Option<Slice>,
        /// False where it takes exactly one instance, and stands for a single number.
        vector: bool,
    },
    /// An operation, which works element by element on vectors.
    Operator {
        /// Its sign or its function's name, as in the text. `-` with one operand is negation.
        name: &'a str,
        operands: Vec<Node<'a>>,
    },
    /// One number, from the instances that are present.
    Reduction {
        /// `sum`, `max`, `min`, `avg` or `count`.
        name: &'a str,
        operand: Box<Node<'a>>,
    },
}

/// The instances from `start` up to, and not including, `end`.
#[derive(Serialize, JsonSchema)]
struct Slice {
    start: u32,
    end: u32,
}

impl<'a> Formula<'a> {
    pub fn new(source: &'a model::Formula) -> Self {
        Self { text: source.resolved().to_string(), tree: Node::new(source) }
    }

    pub fn number(number: u32) -> Self {
        Self { text: number.to_string(), tree: Node::Number { value: number.into() } }
    }
}

impl<'a> Node<'a> {
    fn new(source: &'a model::Formula) -> Self {
        match &source.kind {
            Kind::Named(_, formula) => Self::new(formula),
            Kind::Number(value) => Self::Number { value: *value },
            Kind::Leaf(Symbol::Constant { name, .. }) => Self::Constant { name },
            Kind::Leaf(Symbol::Duration) => Self::Duration,
            Kind::Leaf(Symbol::Event(read)) => Self::event(read),
            Kind::Apply(operator, operands) => Self::Operator {
                name: operator.name(),
                operands: operands.iter().map(Self::new).collect(),
            },
            Kind::Reduce(by, operand) => {
                Self::Reduction { name: by.name(), operand: Box::new(Self::new(operand)) }
            }
        }
    }

    fn event(read: &'a EventRead) -> Self {
        let slice = match read.select {
            Select::All => None,
            Select::One(instance) => Some(Slice { start: instance, end: instance + 1 }),
            Select::First(end) => Some(Slice { start: 0, end }),
        };
        let vector = read.is_vector;
        Self::Event { block: &read.block_name, event: &read.event_name, slice, vector }
    }
}
