//! How the tables store a compiled formula.
//!
//! A program is a list of 32-bit words. The first holds the number of inputs and, in its high
//! half, the number of floating-point numbers. Two words for each input and for each number
//! follow, and then one for each operation.

use core::ops::Range;

use super::event_index::EventIndex;
pub use super::operation::Op;
pub use super::operator::{MAX_ARITY, Notation, Operator, Reduction, UnitRule, bit_of};

/// The instances `start..end` of one event. An input that takes them all ends at [`Self::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct InputRow {
    pub block: u16,
    /// The event's place in its block.
    pub event: u16,
    pub start: u16,
    pub end: u16,
}

impl InputRow {
    pub const ALL: u16 = u16::MAX;
}

/// Returns the words of a program. `key_of` gives the [key](EventIndex) of an input's event.
pub fn encode<'a>(
    inputs: &'a [InputRow],
    numbers: &'a [f64],
    operations: &'a [Op],
    key_of: impl Fn(InputRow) -> u16 + 'a,
) -> impl Iterator<Item = u32> + 'a {
    let counts = join(inputs.len() as u16, numbers.len() as u16);
    let inputs = inputs
        .iter()
        .flat_map(move |&input| [join(key_of(input), input.block), join(input.start, input.end)]);
    let numbers = numbers
        .iter()
        .flat_map(|number| [number.to_bits() as u32, (number.to_bits() >> 32) as u32]);
    let operations = operations.iter().map(|op| op.encode());
    [counts].into_iter().chain(inputs).chain(numbers).chain(operations)
}

fn join(low: u16, high: u16) -> u32 {
    u32::from(low) | u32::from(high) << 16
}

#[inline(always)]
fn halves(word: u32) -> (u16, u16) {
    (word as u16, (word >> 16) as u16)
}

/// A stored program, ready to be read.
#[derive(Clone, Copy)]
pub struct Program {
    inputs: &'static [[u32; 2]],
    numbers: &'static [[u32; 2]],
    operations: &'static [u32],
    events: &'static EventIndex,
}

impl Program {
    /// Reads what [`encode`] has written. No words give a program with no operations.
    #[inline(always)]
    pub fn new(words: &'static [u32], events: &'static EventIndex) -> Self {
        let mut unread = words;
        let (input_count, number_count) = halves(unread.split_off_first().map_or(0, |word| *word));
        let mut take_pairs = |count: u16| {
            let pairs = unread.split_off(..usize::from(count) * 2);
            pairs.unwrap_or_default().as_chunks().0
        };
        let inputs = take_pairs(input_count);
        let numbers = take_pairs(number_count);
        Self { inputs, numbers, operations: unread, events }
    }

    /// Returns the number of operations.
    #[inline(always)]
    pub(crate) fn len(self) -> usize {
        self.operations.len()
    }

    #[inline(always)]
    pub fn op(self, slot: usize) -> Option<Op> {
        self.operations.get(slot).map(|&word| Op::decode(word))
    }

    #[inline]
    pub fn ops(self) -> impl ExactSizeIterator<Item = Op> + Clone {
        self.ops_in(0..self.len())
    }

    #[inline(always)]
    pub fn ops_in(self, slots: Range<usize>) -> impl ExactSizeIterator<Item = Op> + Clone {
        let words = self.operations.get(slots).unwrap_or_default();
        words.iter().map(|&word| Op::decode(word))
    }

    /// Returns the constant that the operation in a slot reads, if it is one.
    #[inline]
    pub fn constant_in(self, slot: u16) -> Option<u16> {
        match self.op(slot.into())? {
            Op::Constant { index } => Some(index),
            _ => None,
        }
    }

    #[inline]
    pub fn number(self, index: u16) -> f64 {
        match self.numbers.get(usize::from(index)) {
            Some(&[low, high]) => f64::from_bits(u64::from(low) | u64::from(high) << 32),
            None => f64::NAN,
        }
    }

    #[inline(always)]
    pub fn input(self, index: u16) -> Option<InputRow> {
        self.inputs.get(usize::from(index)).map(|&words| self.decode_input(words))
    }

    #[inline]
    pub fn inputs(self) -> impl ExactSizeIterator<Item = InputRow> + Clone {
        self.inputs.iter().map(move |&words| self.decode_input(words))
    }

    #[inline(always)]
    fn decode_input(self, [event, instances]: [u32; 2]) -> InputRow {
        let ((key, block), (start, end)) = (halves(event), halves(instances));
        // No block has an event in the last place, so a broken key cannot give a wrong value.
        let event = self.events.place(block.into(), key).unwrap_or(u16::MAX);
        InputRow { block, event, start, end }
    }
}
