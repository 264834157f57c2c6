//! Rows with parts of any length, packed at compile time into two arrays without pointers.
//!
//! Generated code lists [`Entry`] values, which read well and diff well. Kept as they are, each
//! part would cost a relocation.

/// A row as it is written: its parts, then its fields.
#[derive(Clone, Copy)]
pub struct Entry<R, const PARTS: usize>(pub [&'static [u8]; PARTS], pub R);

/// A row as it is stored. Its parts follow each other from `start`.
#[derive(Clone, Copy, PartialEq)]
pub struct Packed<R, const PARTS: usize> {
    start: u32,
    ends: [u16; PARTS],
    fields: R,
}

#[derive(PartialEq)]
pub struct Table<R: 'static, const PARTS: usize> {
    bytes: &'static [u8],
    rows: &'static [Packed<R, PARTS>],
}

/// One row of a [`Table`]; it dereferences to its fields.
pub struct Row<R: 'static, const PARTS: usize> {
    table: &'static Table<R, PARTS>,
    packed: &'static Packed<R, PARTS>,
}

impl<R, const PARTS: usize> Clone for Row<R, PARTS> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<R, const PARTS: usize> Copy for Row<R, PARTS> {}

impl<R, const PARTS: usize> core::ops::Deref for Row<R, PARTS> {
    type Target = R;

    #[inline]
    fn deref(&self) -> &R {
        &self.packed.fields
    }
}

impl<R, const PARTS: usize> Row<R, PARTS> {
    #[inline]
    pub fn bytes(self, part: usize) -> &'static [u8] {
        let end_of = |part: usize| self.packed.ends.get(part).map_or(0, |&end| end as usize);
        let start = self.packed.start as usize;
        let range = start + end_of(part.wrapping_sub(1))..start + end_of(part);
        self.table.bytes.get(range).unwrap_or_default()
    }

    #[inline]
    pub fn text(self, part: usize) -> &'static str {
        core::str::from_utf8(self.bytes(part)).unwrap_or_default()
    }

    /// Every table keeps a row's name in its first part.
    #[inline]
    pub fn name(self) -> &'static str {
        self.text(0)
    }
}

impl<R, const PARTS: usize> Table<R, PARTS> {
    pub const EMPTY: Self = Self::new(&[], &[]);

    pub const fn new(bytes: &'static [u8], rows: &'static [Packed<R, PARTS>]) -> Self {
        Self { bytes, rows }
    }

    #[inline]
    pub fn count(&self) -> usize {
        self.rows.len()
    }

    #[inline]
    pub fn get(&'static self, index: usize) -> Option<Row<R, PARTS>> {
        self.rows.get(index).map(|packed| Row { table: self, packed })
    }

    #[inline]
    pub fn iter(&'static self) -> impl Iterator<Item = Row<R, PARTS>> + Clone {
        self.rows.iter().map(|packed| Row { table: self, packed })
    }

    pub fn position(&'static self, name: &str) -> Option<usize> {
        self.iter().position(|row| row.bytes(0) == name.as_bytes())
    }
}

pub const fn byte_count<R, const PARTS: usize>(entries: &[Entry<R, PARTS>]) -> usize {
    let (mut count, mut index) = (0, 0);
    while index < entries.len() * PARTS {
        count += entries[index / PARTS].0[index % PARTS].len();
        index += 1;
    }
    count
}

/// `bytes` has the length that [`byte_count`] gives.
pub const fn fill_bytes<R, const PARTS: usize>(entries: &[Entry<R, PARTS>], mut bytes: &mut [u8]) {
    let mut index = 0;
    while index < entries.len() * PARTS {
        let part = entries[index / PARTS].0[index % PARTS];
        if !part.is_empty() {
            let (place, rest) = bytes.split_at_mut(part.len());
            place.copy_from_slice(part);
            bytes = rest;
        }
        index += 1;
    }
}

/// Packs one row whose parts begin at `start`, and moves `start` past them.
pub const fn pack_row<R: Copy, const PARTS: usize>(
    entry: &Entry<R, PARTS>,
    start: &mut u32,
) -> Packed<R, PARTS> {
    let mut packed = Packed { start: *start, ends: [0; PARTS], fields: entry.1 };
    let (mut end, mut part) = (0, 0);
    while part < PARTS {
        end += entry.0[part].len();
        packed.ends[part] = end as u16;
        part += 1;
    }
    *start += end as u32;
    packed
}

pub const fn pack_bytes<R, const PARTS: usize, const N: usize>(
    entries: &[Entry<R, PARTS>],
) -> [u8; N] {
    let mut bytes = [0; N];
    fill_bytes(entries, &mut bytes);
    bytes
}

/// There is at least one entry; an empty table is [`Table::EMPTY`].
pub const fn pack_rows<R: Copy, const PARTS: usize, const N: usize>(
    entries: &[Entry<R, PARTS>],
) -> [Packed<R, PARTS>; N] {
    let mut start = 0;
    let mut rows = [pack_row(&entries[0], &mut start); N];
    let mut index = 1;
    while index < N {
        rows[index] = pack_row(&entries[index], &mut start);
        index += 1;
    }
    rows
}

/// Packs a constant slice of entries into a [`Table`].
#[doc(hidden)]
#[macro_export]
macro_rules! __table {
    ($entries:ident) => {{
        use $crate::__private::{Table, byte_count, pack_bytes, pack_rows};
        Table::new(
            &const { pack_bytes::<_, _, { byte_count($entries) }>($entries) },
            &const { pack_rows::<_, _, { $entries.len() }>($entries) },
        )
    }};
}
