//! The compiled form of a formula.
//!
//! Operation `n` leaves its result in slot `n` and reads only earlier slots, so a repeated
//! sub-expression is computed once. The last operation outside a body gives the formula's value.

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
}

impl Reduction {
    /// The function's name in a formula.
    pub fn name(self) -> &'static str {
        match self {
            Self::Sum => "sum",
            Self::Max => "max",
            Self::Min => "min",
            Self::Avg => "avg",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Binary {
    Add,
    Subtract,
    Multiply,
    Divide,
    Min,
    Max,
}

impl Binary {
    #[inline(always)]
    pub fn apply(self, a: f64, b: f64) -> f64 {
        match self {
            Self::Add => a + b,
            Self::Subtract => a - b,
            Self::Multiply => a * b,
            Self::Divide if b == 0.0 => 0.0,
            Self::Divide => a / b,
            Self::Min if b < a => b,
            Self::Max if b > a => b,
            Self::Min | Self::Max => a,
        }
    }
}

/// Operands are slots, except where they are named.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Op {
    /// At most [`Op::MAX_INTEGER`].
    Integer(u32),
    Number {
        index: u16,
    },
    Constant {
        index: u16,
    },
    /// The one instance of an input.
    Only {
        input: u16,
    },
    Reduce {
        by: Reduction,
        input: u16,
    },
    /// Runs the next `body` operations for each instance, and reduces the last one's results.
    Each {
        by: Reduction,
        body: u16,
    },
    /// In a body, an input's reading on the current instance.
    Element {
        input: u16,
    },
    Negate(u16),
    Ceil(u16),
    Binary(Binary, u16, u16),
    If(u16, u16, u16),
}

const REDUCTIONS: [Reduction; 4] = [Reduction::Sum, Reduction::Max, Reduction::Min, Reduction::Avg];

impl Op {
    pub const MAX_INTEGER: u32 = (1 << 27) - 1;

    /// Five bits of code, then three operands of nine bits.
    pub fn encode(self) -> [u8; 4] {
        let (code, [a, b, c]) = match self {
            Self::Integer(value) => return (value << 5).to_le_bytes(),
            Self::Number { index } => (1, [index, 0, 0]),
            Self::Constant { index } => (2, [index, 0, 0]),
            Self::Only { input } => (3, [input, 0, 0]),
            Self::Reduce { by, input } => (4, [input, by as u16, 0]),
            Self::Each { by, body } => (5, [body, by as u16, 0]),
            Self::Element { input } => (6, [input, 0, 0]),
            Self::Negate(a) => (7, [a, 0, 0]),
            Self::Ceil(a) => (8, [a, 0, 0]),
            Self::If(c, a, b) => (9, [c, a, b]),
            Self::Binary(op, a, b) => (10 + op as u32, [a, b, 0]),
        };
        (code | u32::from(a) << 5 | u32::from(b) << 14 | u32::from(c) << 23).to_le_bytes()
    }

    #[inline(always)]
    pub fn decode(bytes: [u8; 4]) -> Self {
        let word = u32::from_le_bytes(bytes);
        let operand = |shift: u32| (word >> shift & 0x1ff) as u16;
        let (a, b) = (operand(5), operand(14));
        match word & 0x1f {
            0 => Self::Integer(word >> 5),
            1 => Self::Number { index: a },
            2 => Self::Constant { index: a },
            3 => Self::Only { input: a },
            4 => Self::Reduce { by: REDUCTIONS[b as usize % 4], input: a },
            5 => Self::Each { by: REDUCTIONS[b as usize % 4], body: a },
            6 => Self::Element { input: a },
            7 => Self::Negate(a),
            8 => Self::Ceil(a),
            9 => Self::If(a, b, operand(23)),
            10 => Self::Binary(Binary::Add, a, b),
            11 => Self::Binary(Binary::Subtract, a, b),
            12 => Self::Binary(Binary::Multiply, a, b),
            13 => Self::Binary(Binary::Divide, a, b),
            14 => Self::Binary(Binary::Min, a, b),
            _ => Self::Binary(Binary::Max, a, b),
        }
    }
}
