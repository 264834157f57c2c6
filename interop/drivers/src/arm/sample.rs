//! One sample, whose counts stay in the kernel's buffer.

use core::ops::Range;

use gpu_counters::{Block, BlockCounts, CountWidth, Counters, Event, Reading, Readings};

use super::block::BlockType;
use super::error::DeviceInfoError;
use super::layout::{Offsets, Shape};

/// A block has at most 128 counts. This leaves room for as many second names of its events.
const MOST_EVENTS: usize = 256;
const UNREADABLE: u8 = u8::MAX;

/// What is worked out once about a block, so that reading an event needs no search.
#[derive(Clone, Debug)]
pub(super) struct BlockIndex {
    pub block: Block,
    /// The positions of its instances in [`Offsets`].
    positions: Range<usize>,
    /// For each [`Event::index`], the place of its count in the block, or [`UNREADABLE`].
    ids: [u8; MOST_EVENTS],
    /// A bit for each of those places.
    readable: u128,
}

impl BlockIndex {
    /// Indexes a block. It fails unless the counters have the instances that the buffers will have,
    /// since a sum would otherwise leave some out.
    pub fn new(
        counters: &Counters,
        shape: &Shape,
        block_type: BlockType,
    ) -> Result<Self, DeviceInfoError> {
        let not_mali = DeviceInfoError::NotMali { generation: counters.generation() };
        let block = counters.block(block_type.name()).ok_or(not_mali)?;
        let positions = shape.positions(block_type);
        let expected = positions.len();
        if !counters.instances(block)?.iter().eq(0..expected as u32) {
            return Err(DeviceInfoError::OtherSize { block: block_type.name(), expected });
        }
        let mut ids = [UNREADABLE; MOST_EVENTS];
        for (place, event) in ids.iter_mut().zip(block.events()) {
            // An overlay's id beyond the block would read a count of the next block.
            if let Ok(id) = counters.event_id(event)
                && (id as usize) < shape.counts_per_block
            {
                *place = u8::try_from(id).unwrap_or(UNREADABLE);
            }
        }
        let bit_of = |id: u8| 1u128.checked_shl(id.into()).unwrap_or(0);
        let readable = ids.into_iter().fold(0, |bits, id| bits | bit_of(id));
        Ok(Self { block, positions, ids, readable })
    }

    /// Makes the events unreadable whose ids are not in the mask.
    pub fn keep_only(&mut self, per_event: u128) {
        self.readable &= per_event;
        for id in &mut self.ids {
            let is_enabled = per_event.checked_shr((*id).into()).is_some_and(|bits| bits & 1 == 1);
            if !is_enabled {
                *id = UNREADABLE;
            }
        }
    }
}

/// The readings of one sample, with its length. A [`Decoder`](crate::arm::Decoder) gives it.
///
/// The cores that exist are the instances 0, 1, 2 and so on, whatever their bits in the core mask.
#[derive(Clone, Copy, Debug)]
pub struct Sample<'a> {
    pub(super) blocks: &'a [BlockIndex; BlockType::ALL.len()],
    pub(super) bytes: &'a [u8],
    pub(super) offsets: &'a Offsets,
    pub(super) width: CountWidth,
    pub(super) duration_ns: Option<u64>,
}

impl<'a> Sample<'a> {
    #[inline]
    fn index_of(&self, block: Block) -> Option<&'a BlockIndex> {
        // Most events are the cores', which come last.
        self.blocks.iter().rfind(|index| index.block == block)
    }

    #[inline]
    fn find(&self, event: Event) -> Option<Reading<'a>> {
        let index = self.index_of(event.block())?;
        let id = *index.ids.get(event.index()).filter(|&&id| id != UNREADABLE)?;
        // To shift the bytes by the event's place lets all events of a block share its offsets.
        let shifted = self.bytes.get(usize::from(id) * self.width.bytes()..)?;
        let offsets = self.offsets.get(index.positions.clone())?;
        Some(Reading::scattered(shifted, offsets, self.width))
    }
}

impl<'a> Readings<'a> for Sample<'a> {
    #[inline]
    fn read(&self, event: Event) -> Reading<'a> {
        self.find(event).unwrap_or(Reading::MISSING)
    }

    #[inline]
    fn read_block(&self, block: Block) -> Option<BlockCounts<'a>> {
        let index = self.index_of(block)?;
        let offsets = self.offsets.get(index.positions.clone())?;
        Some(BlockCounts::scattered(self.bytes, offsets, self.width, index.readable))
    }

    #[inline]
    fn duration_ns(&self) -> Option<f64> {
        self.duration_ns.map(|length| length as f64)
    }
}
