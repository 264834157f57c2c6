//! One operation of a compiled formula, and the 32-bit word that stores it.
//!
//! Operation `n` leaves its result in slot `n` and reads only earlier slots, so a repeated
//! sub-expression is computed once. The last operation outside a body gives the formula's value.

use super::operator::{MAX_ARITY, Operator, Reduction};

/// An operation. An `input` or an `index` is a position in the list of that kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Op {
    /// A whole number of at most [`Op::MAX_INTEGER`].
    Integer(u32),
    /// Any other number.
    Number { index: u16 },
    /// A constant of the topology.
    Constant { index: u16 },
    /// The sample's length in nanoseconds.
    Duration,
    /// The reading of an input that has one instance.
    Only { input: u16 },
    /// The reduction of an input's readings.
    Reduce { by: Reduction, input: u16 },
    /// Runs the next `body` operations for each instance, and reduces the last one's results.
    Each { by: Reduction, body: u16 },
    /// In a body, an input's reading on the current instance.
    Element { input: u16 },
    /// An operator and the slots of its operands. Those beyond its arity are 0.
    Apply(Operator, [u16; MAX_ARITY]),
    /// A word that is no operation. To evaluate it is an error.
    Unknown(u32),
}

const OPCODE_BITS: u32 = 5;
const FIELD_BITS: u32 = 9;

impl Op {
    pub const MAX_INTEGER: u32 = u32::MAX >> OPCODE_BITS;

    /// Returns the input that it reads, if it is an element of a body.
    #[inline(always)]
    pub fn element_input(self) -> Option<u16> {
        match self {
            Self::Element { input } => Some(input),
            _ => None,
        }
    }

    /// Packs it into a word: the opcode in the lowest bits, and then three fields.
    pub fn encode(self) -> u32 {
        let (opcode, fields) = match self {
            Self::Integer(value) => return value << OPCODE_BITS,
            Self::Number { index } => (1, [index, 0, 0]),
            Self::Constant { index } => (2, [index, 0, 0]),
            Self::Duration => (2, [0, 1, 0]),
            Self::Only { input } => (3, [input, 0, 0]),
            Self::Reduce { by, input } => (4, [input, by as u16, 0]),
            Self::Each { by, body } => (5, [body, by as u16, 0]),
            Self::Element { input } => (6, [input, 0, 0]),
            Self::Apply(operator, slots) => (operator as u32, slots),
            Self::Unknown(word) => return word,
        };
        let [first, second, third] = fields.map(u32::from);
        let packed_fields = first | second << FIELD_BITS | third << (2 * FIELD_BITS);
        opcode | packed_fields << OPCODE_BITS
    }

    /// Unpacks a word that [`encode`](Self::encode) made.
    #[inline(always)]
    pub fn decode(word: u32) -> Self {
        let packed_fields = word >> OPCODE_BITS;
        let field = |at: u32| ((packed_fields >> (at * FIELD_BITS)) % (1 << FIELD_BITS)) as u16;
        let (first, second) = (field(0), field(1));
        let reduction = || Reduction::ALL.get(usize::from(second)).copied();
        let unknown = Self::Unknown(word);
        match (word % (1 << OPCODE_BITS)) as u8 {
            0 => Self::Integer(packed_fields),
            1 => Self::Number { index: first },
            2 if second == 0 => Self::Constant { index: first },
            2 if packed_fields == 1 << FIELD_BITS => Self::Duration,
            2 => unknown,
            3 => Self::Only { input: first },
            4 => reduction().map_or(unknown, |by| Self::Reduce { by, input: first }),
            5 => reduction().map_or(unknown, |by| Self::Each { by, body: first }),
            6 => Self::Element { input: first },
            opcode => match Operator::from_opcode(opcode) {
                Some(operator) => Self::Apply(operator, [first, second, field(2)]),
                None => unknown,
            },
        }
    }
}
