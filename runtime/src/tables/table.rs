//! A table whose rows have texts and lists of any length, and no pointers.
//!
//! A pointer in each row would cost a relocation when a library is loaded. So the parts of all
//! rows stand back to back in three pools, and a row holds only the sizes of its own parts.
//! Unlike offsets, sizes stay the same when a row is added before them.

use core::ops::{Deref, Range};

use super::tag;

/// A table records where the parts of one row in 32 begin. To find the parts of another row,
/// add the sizes of the rows in between.
pub const ROWS_PER_START: usize = 32;

/// Stands where an index or a key refers to nothing.
pub const NONE: u16 = u16::MAX;

/// A row that has only parts, and no fields.
#[derive(Clone, Copy, PartialEq)]
pub struct PlainRow {}

impl PlainRow {
    pub const BLANK: Self = Self {};
}

/// The sizes of a row's parts: bytes of text, and a number of words.
#[derive(Clone, Copy)]
pub struct Sizes {
    pub name: u16,
    /// A second text, whose meaning each table states.
    pub detail: u16,
    pub description: u16,
    pub words: u16,
}

impl Sizes {
    /// Returns the four sizes as one number, which compiles faster than a struct for each row.
    pub fn pack(self) -> u64 {
        let wide = u64::from;
        wide(self.name)
            | wide(self.detail) << 16
            | wide(self.description) << 32
            | wide(self.words) << 48
    }

    #[inline(always)]
    fn unpack(packed: u64) -> Self {
        Self {
            name: packed as u16,
            detail: (packed >> 16) as u16,
            description: (packed >> 32) as u16,
            words: (packed >> 48) as u16,
        }
    }
}

/// Where a row's parts begin in the pools `text`, `descriptions` and `words`.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Start(pub u32, pub u32, pub u32);

impl Start {
    /// Returns the start of the row that follows a row of these sizes.
    #[inline(always)]
    #[must_use]
    pub fn after(self, sizes: Sizes) -> Self {
        let Self(text, description, words) = self;
        Self(
            text + u32::from(sizes.name) + u32::from(sizes.detail),
            description + u32::from(sizes.description),
            words + u32::from(sizes.words),
        )
    }
}

/// Rows whose fields of fixed size are an `R`.
#[derive(PartialEq)]
pub struct Table<R: 'static> {
    /// The [packed](Sizes::pack) sizes and the fields of each row.
    pub rows: &'static [(u64, R)],
    /// The name and then the detail of each row.
    pub text: &'static str,
    /// Empty where descriptions are left out.
    pub descriptions: &'static str,
    pub words: &'static [u32],
    /// The [tag](tag::of) of each row's name. Empty in a table that is not searched by name.
    pub tags: &'static [u8],
    /// The starts of rows 32, 64 and so on.
    pub starts: &'static [Start],
}

impl<R> Clone for Table<R> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<R> Copy for Table<R> {}

impl<R> Table<R> {
    pub const EMPTY: Self =
        Self { rows: &[], text: "", descriptions: "", words: &[], tags: &[], starts: &[] };

    #[inline]
    pub fn count(&self) -> usize {
        self.rows.len()
    }

    /// Returns a row's fields, without the work of finding its parts.
    #[inline]
    pub fn fields(&'static self, index: usize) -> Option<&'static R> {
        Some(&self.rows.get(index)?.1)
    }

    /// Returns a row only if it has a detail or words. Few events do, and finding the parts is slow.
    #[inline]
    pub fn get_with_parts(&'static self, index: usize) -> Option<Row<R>> {
        let sizes = Sizes::unpack(self.rows.get(index)?.0);
        if sizes.detail == 0 && sizes.words == 0 { None } else { self.get(index) }
    }

    #[inline]
    pub fn get(&'static self, index: usize) -> Option<Row<R>> {
        self.get_at(index, self.start_of(index)?)
    }

    /// Adds up the sizes of the rows before this one. The compiler unrolls that loop, so a copy in
    /// each caller would enlarge the C library.
    #[inline(never)]
    fn start_of(&self, index: usize) -> Option<Start> {
        let group = index / ROWS_PER_START;
        let mut start = match group.checked_sub(1) {
            Some(position) => *self.starts.get(position)?,
            None => Start::default(),
        };
        for &(sizes, _) in self.rows.get(group * ROWS_PER_START..index)? {
            start = start.after(Sizes::unpack(sizes));
        }
        Some(start)
    }

    /// Returns a row whose [start](Row::start) the caller has kept.
    #[inline(always)]
    pub fn get_at(&'static self, index: usize, start: Start) -> Option<Row<R>> {
        Some(Row { table: self, stored: self.rows.get(index)?, start })
    }

    #[inline]
    pub fn iter(&'static self) -> Rows<R> {
        Rows { table: self, index: 0, start: Start::default() }
    }

    /// Returns the index of the row that has exactly this name.
    pub fn position(&'static self, name: &str) -> Option<usize> {
        self.iter().position(|row| row.name_bytes() == name.as_bytes())
    }

    /// Returns the indices of the rows in `range` whose names have this tag.
    #[inline]
    pub fn tagged(&'static self, range: Range<usize>, tag: u8) -> impl Iterator<Item = usize> {
        let mut from = range.start;
        core::iter::from_fn(move || {
            let found = from + tag::first_position(self.tags.get(from..range.end)?, tag)?;
            from = found + 1;
            Some(found)
        })
    }
}

/// The rows of a [`Table`], in their order.
#[derive(Clone)]
pub struct Rows<R: 'static> {
    table: &'static Table<R>,
    index: usize,
    start: Start,
}

impl<R> Iterator for Rows<R> {
    type Item = Row<R>;

    #[inline]
    fn next(&mut self) -> Option<Row<R>> {
        let row = self.table.get_at(self.index, self.start)?;
        self.index += 1;
        self.start = self.start.after(row.sizes());
        Some(row)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.table.count().saturating_sub(self.index);
        (left, Some(left))
    }
}

/// One row of a [`Table`]. It dereferences to its fields.
pub struct Row<R: 'static> {
    table: &'static Table<R>,
    stored: &'static (u64, R),
    start: Start,
}

impl<R> Row<R> {
    #[inline(always)]
    pub fn sizes(self) -> Sizes {
        Sizes::unpack(self.stored.0)
    }

    #[inline]
    pub fn start(self) -> Start {
        self.start
    }

    #[inline]
    pub fn name(self) -> &'static str {
        self.table.text.get(span(self.start.0, self.sizes().name)).unwrap_or_default()
    }

    /// Returns the name as bytes, which saves the check that it ends between two characters.
    #[inline]
    pub fn name_bytes(self) -> &'static [u8] {
        self.table.text.as_bytes().get(span(self.start.0, self.sizes().name)).unwrap_or_default()
    }

    #[inline]
    pub fn detail(self) -> &'static str {
        let sizes = self.sizes();
        let start = self.start.0 + u32::from(sizes.name);
        self.table.text.get(span(start, sizes.detail)).unwrap_or_default()
    }

    #[inline]
    pub fn description(self) -> &'static str {
        let range = span(self.start.1, self.sizes().description);
        self.table.descriptions.get(range).unwrap_or_default()
    }

    #[inline(always)]
    pub fn words(self) -> &'static [u32] {
        self.table.words.get(span(self.start.2, self.sizes().words)).unwrap_or_default()
    }
}

#[inline(always)]
fn span(start: u32, size: u16) -> Range<usize> {
    start as usize..start as usize + usize::from(size)
}

// Deriving these would demand that `R` be `Copy`, although a row only refers to it.
impl<R> Clone for Row<R> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<R> Copy for Row<R> {}

impl<R> Deref for Row<R> {
    type Target = R;

    #[inline]
    fn deref(&self) -> &R {
        &self.stored.1
    }
}
