//! Turns the kernel's buffers into samples.

use gpu_counters::{Block, CountWidth, Counters};

use super::block::BlockType;
use super::device::DeviceInfo;
use super::error::{DeviceInfoError, SampleError};
use super::layout::{NO_OFFSETS, Offsets, Shape};
use super::sample::{BlockIndex, Sample};
use super::{dump, kinstr};

/// Checks the sample buffers of one chip, and gives their readings without copying them.
///
/// Make it once, after the counters have their size, and evaluate its samples with those counters.
#[derive(Clone, Debug)]
pub struct Decoder {
    shape: Shape,
    blocks: [BlockIndex; BlockType::ALL.len()],
    dump_offsets: Offsets,
    /// Each sample of `kinstr_prfcnt` states its own offsets. These are those of the last.
    kinstr_offsets: Offsets,
}

impl Decoder {
    /// Prepares for the buffers of a chip. It fails unless the counters have that chip's cores and
    /// slices, as those from [`DeviceInfo::counters`] do.
    pub fn new(info: &DeviceInfo, counters: &Counters) -> Result<Self, DeviceInfoError> {
        let not_mali = DeviceInfoError::NotMali { generation: counters.generation() };
        let counts_per_block = counters.constant("counts_per_block");
        let counts_per_block = counts_per_block.and_then(|count| u8::try_from(count).ok());
        let shape = Shape {
            core_mask: info.core_mask,
            l2_slices: info.l2_slices() as usize,
            counts_per_block: counts_per_block.ok_or(not_mali)?.into(),
        };
        let [frontend, tiler, memory, core] =
            BlockType::ALL.map(|block| BlockIndex::new(counters, &shape, block));
        Ok(Self {
            shape,
            blocks: [frontend?, tiler?, memory?, core?],
            dump_offsets: dump::offsets(&shape),
            kinstr_offsets: NO_OFFSETS,
        })
    }

    /// Says that the kernel counts only these events of a block: bit `i` stands for the id `i`.
    /// To read another is then an error. Without this, whatever stands in its place is its count.
    /// It cannot be undone, so make a new decoder for a new plan.
    pub fn keep_only(&mut self, block: Block, per_event: u128) {
        for index in self.blocks.iter_mut().filter(|index| index.block == block) {
            index.keep_only(per_event);
        }
    }

    /// Returns the bytes that a 32-bit dump of this chip has.
    pub fn dump_size(&self) -> Result<usize, SampleError> {
        dump::size(&self.shape)
    }

    /// Reads a 32-bit dump of panfrost, or of kbase's `vinstr`. A dump has no time in it, so give
    /// the time since the dump before. Without that, only the rates have no value.
    #[inline]
    pub fn dump<'a>(
        &'a self,
        bytes: &'a [u8],
        duration_ns: Option<u64>,
    ) -> Result<Sample<'a>, SampleError> {
        let expected = self.dump_size()?;
        if bytes.len() != expected {
            return Err(SampleError::DumpSize { size: bytes.len(), expected });
        }
        let (blocks, offsets) = (&self.blocks, &self.dump_offsets);
        Ok(Sample { blocks, bytes, offsets, width: CountWidth::U32, duration_ns })
    }

    /// Reads a sample of kbase's `kinstr_prfcnt`. `region` is the whole mapping, and the sample's
    /// list of items starts at `start` in it. The kernel states `item_size`.
    pub fn kinstr<'a>(
        &'a mut self,
        region: &'a [u8],
        start: usize,
        item_size: usize,
    ) -> Result<Sample<'a>, SampleError> {
        let offsets = &mut self.kinstr_offsets;
        let duration_ns = Some(kinstr::read_list(&self.shape, region, start, item_size, offsets)?);
        let blocks = &self.blocks;
        Ok(Sample { blocks, bytes: region, offsets, width: CountWidth::U64, duration_ns })
    }
}
