//! A block of counting hardware, as one API shows it.

use core::fmt;
use core::hash::{Hash, Hasher};

use crate::Event;
use crate::tables::pack::Row;
use crate::tables::rows::{BlockRow, GenerationTables, InstanceCount, Limits};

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
    pub(crate) fn row(self) -> Option<Row<BlockRow, 2>> {
        self.tables.blocks.get(self.index.into())
    }

    #[inline]
    pub(crate) fn limits(self) -> Limits {
        let at = usize::from(self.index) * self.tables.apis.count() + usize::from(self.api);
        self.tables.limits.get(at).copied().unwrap_or(Limits::HIDDEN)
    }

    #[inline]
    pub(crate) fn is_shown(self) -> bool {
        self.limits().instances != InstanceCount::Hidden
    }

    /// Its name, such as `TA` or `SQ_PS`.
    pub fn name(self) -> &'static str {
        self.row().map_or("", Row::name)
    }

    /// A small number that no other block of its generation has. It may differ between releases.
    #[inline]
    pub fn index(self) -> usize {
        self.index.into()
    }

    /// How many events it counts at a time.
    pub fn slots(self) -> u32 {
        self.limits().slots.into()
    }

    /// How many events it streams at a time.
    pub fn streaming_slots(self) -> u32 {
        self.limits().streaming_slots.into()
    }

    /// The shader stage that it counts, such as `ps`, or `all`; `None` where it has no filter.
    pub fn stage(self) -> Option<&'static str> {
        self.row().map(|row| row.text(BlockRow::STAGE)).filter(|stage| !stage.is_empty())
    }

    /// The hardware that a stage filter works on: `SQ` for `SQ_PS`. Any other block is its own.
    #[inline]
    pub fn unfiltered(self) -> Self {
        Self { index: self.row().map_or(self.index, |row| row.base), ..self }
    }

    /// Whether it cannot share a pass with a stage other than `all`.
    pub fn is_isolated(self) -> bool {
        self.row().is_some_and(|row| row.isolated)
    }

    /// Whether this API shows fewer instances than the hardware has.
    pub fn is_partial(self) -> bool {
        self.limits().partial
    }

    /// Its events, in the order of the definitions.
    pub fn events(self) -> impl ExactSizeIterator<Item = Event> + Clone {
        let count = self.row().map_or(0, |row| row.listed_events);
        (0..count).map(move |index| Event { block: self, index })
    }

    /// The event that has exactly this name within the block.
    pub fn event(self, name: &str) -> Option<Event> {
        self.events().find(|event| event.name() == name)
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
