//! How the tables store a compiled formula.

pub use super::operation::Op;
pub use super::operator::{MAX_ARITY, Notation, Operator, Reduction, UnitRule};

/// The instances `start..end` of one event. An input that takes them all ends at [`Self::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct InputRow {
    pub block: u16,
    pub event: u16,
    pub start: u16,
    pub end: u16,
}

impl InputRow {
    pub const ALL: u16 = u16::MAX;

    pub fn encode(self) -> [u8; 8] {
        let fields = [self.end, self.start, self.event, self.block];
        fields.iter().fold(0, |word, &field| word << 16 | u64::from(field)).to_le_bytes()
    }

    #[inline(always)]
    pub fn decode(bytes: [u8; 8]) -> Self {
        let field = |index: u32| (u64::from_le_bytes(bytes) >> (16 * index)) as u16;
        Self { block: field(0), event: field(1), start: field(2), end: field(3) }
    }
}

#[derive(Clone, Copy)]
pub struct Program {
    pub inputs: &'static [[u8; 8]],
    pub operations: &'static [[u8; 4]],
    pub numbers: &'static [[u8; 8]],
}

impl Program {
    #[inline]
    pub fn new(inputs: &'static [u8], operations: &'static [u8], numbers: &'static [u8]) -> Self {
        Self {
            inputs: inputs.as_chunks().0,
            operations: operations.as_chunks().0,
            numbers: numbers.as_chunks().0,
        }
    }

    #[inline]
    pub fn ops(self) -> impl ExactSizeIterator<Item = Op> + Clone {
        self.ops_in(0..self.len())
    }

    #[inline(always)]
    pub fn ops_in(
        self,
        slots: core::ops::Range<usize>,
    ) -> impl ExactSizeIterator<Item = Op> + Clone {
        let words = self.operations.get(slots).unwrap_or_default();
        words.iter().map(|&bytes| Op::decode(u32::from_le_bytes(bytes)))
    }

    #[inline(always)]
    pub fn op(self, slot: usize) -> Option<Op> {
        self.operations.get(slot).map(|&bytes| Op::decode(u32::from_le_bytes(bytes)))
    }

    #[inline(always)]
    pub(crate) fn len(self) -> usize {
        self.operations.len()
    }

    #[inline]
    pub fn number(self, index: u16) -> f64 {
        self.numbers.get(index as usize).map_or(f64::NAN, |&bytes| f64::from_le_bytes(bytes))
    }

    #[inline]
    pub fn input(self, index: u16) -> Option<InputRow> {
        self.inputs.get(index as usize).map(|&bytes| InputRow::decode(bytes))
    }
}
