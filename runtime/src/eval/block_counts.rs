//! All counts of a block at once, for a source that has them in rows.

use super::scattered::{CountWidth, Scattered};

/// A row of counts for each instance of a block. An event has the same column in every row: its
/// index where the generation has metric sets, and else its id.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(feature = "alloc"), expect(dead_code, reason = "only `batch` sums whole blocks"))]
pub struct BlockCounts<'a> {
    pub(crate) rows: Rows<'a>,
    /// A bit for each column that has a count.
    pub(crate) known: u128,
}

#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(feature = "alloc"), expect(dead_code, reason = "only `batch` sums whole blocks"))]
pub(crate) enum Rows<'a> {
    /// The row of a block that has one instance.
    Single(&'a [u64]),
    /// Each offset is the start of a row.
    Scattered(Scattered<'a>),
}

impl<'a> BlockCounts<'a> {
    /// Describes rows of little-endian counts. That of instance `i` starts at `offsets[i]`.
    #[inline]
    pub fn scattered(bytes: &'a [u8], offsets: &'a [u32], width: CountWidth, known: u128) -> Self {
        Self { rows: Rows::Scattered(Scattered { bytes, offsets, width }), known }
    }

    /// Returns an event's column, unless it depends on the chip or lies beyond any row.
    #[cfg(feature = "alloc")]
    pub(crate) fn column_of(event: crate::Event) -> Option<usize> {
        let column = match event.ids() {
            _ if event.block.tables.sets.is_some() => event.index(),
            (id, []) => id as usize,
            _ => return None,
        };
        (column < u128::BITS as usize).then_some(column)
    }
}
