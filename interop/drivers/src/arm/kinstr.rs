//! The samples of kbase's `kinstr_prfcnt`: a list of items that point to 64-bit counts.

use super::block::BlockType;
use super::error::SampleError;
use super::layout::{Offsets, Shape};
use crate::bytes::{u16_at, u32_at, u64_at};

/// The fields that are read lie in this many bytes at the start of an item.
const FIELD_BYTES: usize = 44;

const END_ITEM: u16 = 0;
const SAMPLE_ITEM: u16 = 0x2000;
const BLOCK_ITEM: u16 = 0x2002;

const OVERFLOW_FLAG: u32 = 1;
const ERROR_FLAG: u32 = 1 << 30;

/// Walks the list that starts at `start`, and fills in where each instance lies. Returns the
/// sample's length in nanoseconds.
pub(super) fn read_list(
    shape: &Shape,
    region: &[u8],
    start: usize,
    item_size: usize,
    offsets: &mut Offsets,
) -> Result<u64, SampleError> {
    if item_size < FIELD_BYTES {
        return Err(SampleError::ItemSize { size: item_size, least: FIELD_BYTES });
    }
    let mut blocks = Blocks::new(shape, region.len(), offsets);
    let mut duration_ns = None;
    let mut offset = start;
    loop {
        let item = Item::at(region, offset)?;
        match item.kind() {
            END_ITEM => break,
            SAMPLE_ITEM if duration_ns.is_some() => {
                return Err(SampleError::SecondSampleItem { offset });
            }
            SAMPLE_ITEM => duration_ns = Some(read_sample_item(item)?),
            BLOCK_ITEM => blocks.add(item)?,
            // No formula reads the clocks, and a later kernel may add other kinds of item.
            _ => {}
        }
        offset = offset.saturating_add(item_size);
    }
    let duration_ns = duration_ns.ok_or(SampleError::NoSampleItem)?;
    blocks.require_all()?;
    Ok(duration_ns)
}

#[derive(Clone, Copy)]
struct Item<'a> {
    offset: usize,
    fields: &'a [u8; FIELD_BYTES],
}

impl<'a> Item<'a> {
    fn at(region: &'a [u8], offset: usize) -> Result<Self, SampleError> {
        let fields = region.get(offset..).and_then(<[u8]>::first_chunk);
        Ok(Self { offset, fields: fields.ok_or(SampleError::CutShort { offset })? })
    }

    fn kind(self) -> u16 {
        u16_at(self.fields, 0).unwrap_or_default()
    }

    fn require_known_version(self) -> Result<(), SampleError> {
        match u16_at(self.fields, 2).unwrap_or_default() {
            0 => Ok(()),
            version => Err(SampleError::ItemVersion { offset: self.offset, version }),
        }
    }
}

/// Checks the sample's flags, and returns its length in nanoseconds.
fn read_sample_item(item: Item<'_>) -> Result<u64, SampleError> {
    item.require_known_version()?;
    let start_ns = u64_at(item.fields, 8).unwrap_or_default();
    let stop_ns = u64_at(item.fields, 16).unwrap_or_default();
    let flags = u32_at(item.fields, 40).unwrap_or_default();
    if flags & ERROR_FLAG != 0 {
        return Err(SampleError::Failed);
    }
    if flags & OVERFLOW_FLAG != 0 {
        return Err(SampleError::Overflow);
    }
    stop_ns.checked_sub(start_ns).ok_or(SampleError::Backwards { start_ns, stop_ns })
}

/// Gathers the blocks of a list, and checks that they are exactly the chip's.
struct Blocks<'a> {
    shape: &'a Shape,
    region_size: usize,
    offsets: &'a mut Offsets,
    /// How many instances of each type have come.
    found: [usize; BlockType::ALL.len()],
    /// The core mask, without the cores that have come.
    cores_left: u64,
    /// Every core so far has had its place among the cores as its index.
    are_cores_counted: bool,
    /// Every core so far has had its bit of the core mask as its index, as on older kernels.
    are_cores_physical: bool,
}

impl<'a> Blocks<'a> {
    fn new(shape: &'a Shape, region_size: usize, offsets: &'a mut Offsets) -> Self {
        Self {
            shape,
            region_size,
            offsets,
            found: [0; BlockType::ALL.len()],
            cores_left: shape.core_mask,
            are_cores_counted: true,
            are_cores_physical: true,
        }
    }

    fn add(&mut self, item: Item<'_>) -> Result<(), SampleError> {
        item.require_known_version()?;
        let offset = item.offset;
        let [block_type, index, set] = [item.fields[8], item.fields[9], item.fields[10]];
        // The other types are the firmware's, which have no public counters.
        let Some(&block) = BlockType::ALL.get(usize::from(block_type)) else { return Ok(()) };
        if set != 0 {
            return Err(SampleError::OtherSet { offset, set });
        }

        let counts_start = u32_at(item.fields, 16).unwrap_or_default();
        let counts_size = self.shape.counts_per_block * size_of::<u64>();
        let room = self.region_size.saturating_sub(counts_start as usize);
        if room < counts_size {
            return Err(SampleError::CountsOutside { offset });
        }

        let position = self.next_position(block, index);
        let place = position.and_then(|position| self.offsets.get_mut(position));
        let unexpected = SampleError::UnexpectedBlock { offset, block: block.name(), index };
        *place.ok_or(unexpected)? = counts_start;
        Ok(())
    }

    /// Returns the position in `offsets` of a block's next instance. Returns `None` if the chip has
    /// no more, or if that instance cannot have this index.
    fn next_position(&mut self, block: BlockType, index: u8) -> Option<usize> {
        let found = self.found.get_mut(block as usize)?;
        let instance = core::mem::replace(found, *found + 1);
        let mut is_next = usize::from(index) == instance;
        if block == BlockType::Core {
            self.are_cores_counted &= is_next;
            self.are_cores_physical &= u32::from(index) == self.cores_left.trailing_zeros();
            self.cores_left &= self.cores_left.wrapping_sub(1);
            is_next = self.are_cores_counted || self.are_cores_physical;
        }
        self.shape.positions(block).nth(instance).filter(|_| is_next)
    }

    fn require_all(&self) -> Result<(), SampleError> {
        for (block, found) in BlockType::ALL.into_iter().zip(self.found) {
            let expected = self.shape.positions(block).len();
            if found != expected {
                return Err(SampleError::MissingBlocks { block: block.name(), found, expected });
            }
        }
        Ok(())
    }
}
