//! The tables of a generation that counts in metric sets.

use super::table::{NONE, PlainRow, Row, Table};

/// Stands for the set of a counter whose generation has none, and of counters that no set narrows.
pub const NO_SET: u8 = u8::MAX;

/// Stands for the set of a counter that was found outside its sets, and so has no formula yet.
pub const ANY_SET: u8 = u8::MAX - 1;

#[derive(PartialEq)]
pub struct SetTables {
    pub sets: Table<SetRow>,
    /// Each distinct program once. The rows have no names.
    pub programs: Table<PlainRow>,
    /// The rows of one set are adjacent, and so are those of one of its kinds.
    pub choices: Table<ChoiceRow>,
    /// The words are runs: an offset, a number of values, and then the values to write there.
    pub register_lists: Table<PlainRow>,
    pub layouts: Table<LayoutRow>,
    pub layout_ids: Table<LayoutIdRow>,
}

/// The detail is the set's GUID. The words are its [members](member), in rising order.
#[derive(Clone, Copy, PartialEq)]
pub struct SetRow {
    pub layout: u8,
}

impl SetRow {
    pub const BLANK: Self = Self { layout: 0 };
}

/// Packs the row of a counter, and the row of the program that it has in a set.
pub fn member(counter: u16, program: u16) -> u32 {
    u32::from(counter) << 16 | u32::from(program)
}

/// Returns the two rows that [`member`] has packed.
pub fn member_rows(member: u32) -> (u16, u16) {
    ((member >> 16) as u16, member as u16)
}

impl Row<SetRow> {
    /// Finds the row of the program that a counter has in this set, if it is a member.
    #[inline]
    pub fn program_of(self, counter: usize) -> Option<u16> {
        let members = self.words();
        let found = members.binary_search_by_key(&counter, |&word| member_rows(word).0.into());
        members.get(found.ok()?).map(|&word| member_rows(word).1)
    }
}

/// A register list that a set may use. The name is the list's kind.
#[derive(Clone, Copy, PartialEq)]
pub struct ChoiceRow {
    pub set: u8,
    /// The row of `formulas` that says on which chips it applies, or [`NONE`] for all.
    pub condition: u16,
    pub list: u16,
}

impl ChoiceRow {
    pub const BLANK: Self = Self { set: 0, condition: NONE, list: 0 };
}

/// The words are [runs of fields](FieldRun), with two words for each.
#[derive(Clone, Copy, PartialEq)]
pub struct LayoutRow {
    pub size: u16,
    /// The block whose events the fields are.
    pub block: u8,
    pub context_offset: Option<u16>,
}

impl LayoutRow {
    pub const BLANK: Self = Self { size: 0, block: 0, context_offset: None };
}

/// The number under which an interface knows a layout. The name is the interface's.
#[derive(Clone, Copy, PartialEq)]
pub struct LayoutIdRow {
    pub layout: u8,
    pub id: u32,
}

impl LayoutIdRow {
    pub const BLANK: Self = Self { layout: 0, id: 0 };
}

/// Fields of one width, which are adjacent in a report and among the events of their block.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FieldRun {
    pub first_event: u8,
    pub count: u8,
    pub bits: u8,
    pub offset: u16,
    /// Where the bits from 32 up stand, in a byte for each field, if they stand apart.
    pub high_byte: Option<u16>,
}

impl FieldRun {
    /// Returns the bytes that each field takes at its offset.
    #[inline]
    pub fn stride(self) -> usize {
        if self.bits <= 32 || self.high_byte.is_some() { 4 } else { 8 }
    }

    pub fn encode(self) -> [u32; 2] {
        let high_byte = u32::from(self.high_byte.unwrap_or(NONE));
        let shape = u32::from_le_bytes([self.first_event, self.count, self.bits, 0]);
        [shape, u32::from(self.offset) | high_byte << 16]
    }

    #[inline]
    pub fn decode([shape, offsets]: [u32; 2]) -> Self {
        let [first_event, count, bits, _] = shape.to_le_bytes();
        let high_byte = Some((offsets >> 16) as u16).filter(|&offset| offset != NONE);
        Self { first_event, count, bits, offset: offsets as u16, high_byte }
    }
}
