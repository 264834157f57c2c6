//! A block of counting hardware, as one API shows it.

use core::fmt;
use core::hash::{Hash, Hasher};

use crate::tables::rows::{BlockRow, GenerationTables, InstanceCount, Limits};
use crate::tables::table::Row;

/// A unit of the GPU that counts events, or such a unit under a shader-stage filter.
///
/// Blocks compare by their place in the table, so compare only those of one [`Counters`].
///
/// [`Counters`]: crate::Counters
#[derive(Clone, Copy)]
pub struct Block {
    pub(crate) tables: &'static GenerationTables,
    pub(crate) api: u8,
    pub(crate) index: u8,
}

impl Block {
    #[inline]
    pub(crate) fn fields(self) -> &'static BlockRow {
        self.tables.blocks.fields(self.index()).unwrap_or(&BlockRow::BLANK)
    }

    #[inline]
    pub(crate) fn limits(self) -> Limits {
        let position = self.index() * self.tables.apis.count() + usize::from(self.api);
        self.tables.limits.get(position).copied().unwrap_or(Limits::BLANK)
    }

    #[inline]
    pub(crate) fn is_shown(self) -> bool {
        self.limits().instances != InstanceCount::Hidden
    }

    /// Returns whether the definitions give it exactly one instance, so that its hardware counters
    /// have no number in their names.
    #[inline]
    pub(crate) fn is_single(self) -> bool {
        self.limits().instances == InstanceCount::Fixed(1)
    }

    /// Returns its name, such as `TA` or `SQ_PS`.
    pub fn name(self) -> &'static str {
        self.tables.blocks.get(self.index()).map_or("", Row::name)
    }

    /// Returns a small number that no other block of its generation has. The number may differ
    /// between releases.
    #[inline]
    pub fn index(self) -> usize {
        self.index.into()
    }

    /// Returns how many events it counts at a time.
    pub fn slots(self) -> u32 {
        self.limits().slots.into()
    }

    /// Returns how many events it streams at a time.
    pub fn streaming_slots(self) -> u32 {
        self.limits().streaming_slots.into()
    }

    /// Returns the shader stage that it counts, such as `ps` or `all`, or `None` where the hardware
    /// cannot filter by stage.
    pub fn stage(self) -> Option<&'static str> {
        let row = self.tables.blocks.get_with_parts(self.index());
        row.map(Row::detail).filter(|stage| !stage.is_empty())
    }

    /// Returns the hardware that a stage filter works on: `SQ` for `SQ_PS`. Any other block
    /// returns itself.
    #[inline]
    pub fn unfiltered(self) -> Self {
        Self { index: self.index.wrapping_sub(self.fields().after_base), ..self }
    }

    /// Returns whether it cannot share a pass with a stage other than `all`.
    pub fn is_isolated(self) -> bool {
        self.fields().isolated
    }

    /// Returns whether this API shows fewer instances than the hardware has.
    pub fn is_partial(self) -> bool {
        self.limits().partial
    }
}

impl PartialEq for Block {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index && core::ptr::eq(self.tables, other.tables)
    }
}

impl Eq for Block {}

impl Hash for Block {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.index.hash(state);
    }
}

impl Ord for Block {
    fn cmp(&self, other: &Self) -> core::cmp::Ordering {
        let key = |block: &Self| (core::ptr::from_ref(block.tables), block.index);
        key(self).cmp(&key(other))
    }
}

impl PartialOrd for Block {
    fn partial_cmp(&self, other: &Self) -> Option<core::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Block {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Block {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
