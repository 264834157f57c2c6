//! A translated formula: written out in the definition format, and evaluated to compare it.

use std::fmt;

use gpu_counters::{Block, Reduction};

use super::expression::Operator;
use super::probe::{Probe, Selector};

/// An event of the catalog or of the file.
#[derive(Clone)]
pub struct EventName {
    pub name: String,
    pub selector: Selector,
}

/// A counter of the catalog or of the file.
#[derive(Clone)]
pub struct CounterName {
    pub name: String,
    /// Its value on each probe.
    pub values: [f64; 2],
    pub size: Size,
}

/// What a formula counts towards the format's limits, with other counters written out.
#[derive(Clone, Copy)]
pub struct Size {
    pub operations: usize,
    pub depth: usize,
}

#[derive(Clone)]
pub enum Formula {
    Number(f64),
    Constant(&'static str),
    Counter(CounterName),
    /// An event with several instances.
    Vector(EventName),
    /// The event of a block with one instance.
    Scalar(EventName),
    Instance(EventName, u32),
    /// A counter that is a list over this block in ROCm, and that list's sum in the catalog.
    Summed(CounterName, Block),
    Binary(Operator, Box<Self>, Box<Self>),
    Reduce(Reduction, Box<Self>),
    /// The greatest or least of several scalars.
    Extreme(Reduction, Vec<Self>),
}

impl Formula {
    pub fn binary(operator: Operator, left: Self, right: Self) -> Self {
        Self::Binary(operator, left.into(), right.into())
    }

    /// The block whose instances it is a vector over.
    pub fn block(&self) -> Option<Block> {
        match self {
            Self::Vector(event) => Some(event.selector.block),
            Self::Summed(_, block) => Some(*block),
            Self::Binary(_, left, right) => left.block().or_else(|| right.block()),
            _ => None,
        }
    }

    /// Reduces it to a scalar. A sum moves down to the events wherever that is the same, because
    /// most profiles hold only the events' sums.
    pub fn reduced(self, by: Reduction) -> Self {
        use Operator::{Add, Divide, Multiply, Subtract};
        match self {
            // Other generations have several of the block, and one file can then serve them all.
            Self::Scalar(_) => Self::Reduce(by, self.into()),
            scalar if scalar.block().is_none() => scalar,
            Self::Summed(counter, _) if by == Reduction::Sum => Self::Counter(counter),
            Self::Binary(operator, left, right)
                if by == Reduction::Sum
                    && matches!(
                        (left.block(), operator, right.block()),
                        (Some(_), Add | Subtract, Some(_))
                            | (Some(_), Multiply | Divide, None)
                            | (None, Multiply, Some(_))
                    ) =>
            {
                Self::binary(operator, left.reduced(by), right.reduced(by))
            }
            vector => Self::Reduce(by, vector.into()),
        }
    }

    /// One element of a vector.
    pub fn element(&self, instance: u32) -> Self {
        match self {
            Self::Vector(event) => Self::Instance(event.clone(), instance),
            Self::Binary(operator, left, right) => {
                Self::binary(*operator, left.element(instance), right.element(instance))
            }
            other => other.clone(),
        }
    }

    fn operands(&self) -> Vec<&Self> {
        match self {
            Self::Binary(_, left, right) => vec![left, right],
            Self::Reduce(_, inner) => vec![inner],
            Self::Extreme(_, operands) => operands.iter().collect(),
            _ => Vec::new(),
        }
    }

    /// Itself and all that it is made of.
    pub fn parts(&self) -> Vec<&Self> {
        let mut parts = vec![self];
        let mut next = 0;
        while let Some(part) = parts.get(next) {
            parts.extend(part.operands());
            next += 1;
        }
        parts
    }

    pub fn size(&self) -> Size {
        if let Self::Counter(counter) | Self::Summed(counter, _) = self {
            return Size { depth: counter.size.depth + 1, ..counter.size };
        }
        let operands = self.operands();
        let own = Size { operations: operands.len().max(2) - 1, depth: 1 };
        operands.into_iter().map(Self::size).fold(own, |total, size| Size {
            operations: total.operations + size.operations,
            depth: total.depth.max(size.depth + 1),
        })
    }

    /// Its elements on a probe; NaN for what the probe cannot give.
    pub fn evaluate(&self, probe: &Probe) -> Vec<f64> {
        match self {
            Self::Number(value) => vec![*value],
            Self::Constant(name) => vec![probe.constant(name)],
            Self::Counter(counter) => vec![counter.values[probe.index()]],
            Self::Summed(..) => vec![f64::NAN],
            Self::Vector(event) | Self::Scalar(event) => probe.readings(&event.selector),
            Self::Instance(event, instance) => vec![probe.reading(&event.selector, *instance)],
            Self::Binary(operator, left, right) => {
                let (left, right) = (left.evaluate(probe), right.evaluate(probe));
                let pairs = left.iter().cycle().zip(right.iter().cycle());
                let pairs = pairs.take(left.len().max(right.len()));
                pairs.map(|(&a, &b)| apply(*operator, a, b)).collect()
            }
            Self::Reduce(by, _) | Self::Extreme(by, _) => {
                let operands = self.operands();
                let all: Vec<f64> = operands.iter().flat_map(|it| it.evaluate(probe)).collect();
                let elements = all.iter().copied();
                vec![match by {
                    Reduction::Max => elements.fold(f64::NAN, f64::max),
                    Reduction::Min => elements.fold(f64::NAN, f64::min),
                    Reduction::Avg => elements.sum::<f64>() / all.len() as f64,
                    _ => elements.sum(),
                }]
            }
        }
    }

    /// How tightly it binds.
    fn precedence(&self) -> u8 {
        match self {
            Self::Binary(Operator::Add | Operator::Subtract, ..) => 0,
            Self::Binary(..) => 1,
            _ => 2,
        }
    }
}

fn apply(operator: Operator, a: f64, b: f64) -> f64 {
    match operator {
        Operator::Add => a + b,
        Operator::Subtract => a - b,
        Operator::Multiply => a * b,
        Operator::Divide if b == 0.0 => 0.0,
        Operator::Divide => a / b,
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(value) => write!(f, "{value}"),
            Self::Constant(name) => f.write_str(name),
            Self::Counter(counter) | Self::Summed(counter, _) => f.write_str(&counter.name),
            Self::Vector(event) | Self::Scalar(event) => {
                write!(f, "{}.{}", event.selector.block, event.name)
            }
            Self::Instance(event, at) => write!(f, "{}[{at}].{}", event.selector.block, event.name),
            Self::Binary(operator, left, right) => {
                let operand = |operand: &Self, bare: bool| match bare {
                    true => operand.to_string(),
                    false => format!("({operand})"),
                };
                let left = operand(left, left.precedence() >= self.precedence());
                let right = operand(right, right.precedence() > self.precedence());
                let sign = match operator {
                    Operator::Add => '+',
                    Operator::Subtract => '-',
                    Operator::Multiply => '*',
                    Operator::Divide => '/',
                };
                write!(f, "{left} {sign} {right}")
            }
            Self::Reduce(by, _) | Self::Extreme(by, _) => {
                let operands: Vec<_> = self.operands().iter().map(ToString::to_string).collect();
                write!(f, "{}({})", by.name(), operands.join(", "))
            }
        }
    }
}
