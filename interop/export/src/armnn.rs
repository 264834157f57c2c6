//! Arm NN's counter directory, which is how Streamline's gator learns of counters.

use gpu_counters::directory::{ByteOrder, DeviceDirectory, EncodeError};
use gpu_counters::{Block, Counters};

/// An encoded counter directory.
#[derive(Clone, Debug)]
pub struct Packet {
    bytes: Vec<u8>,
    omitted_blocks: Vec<Block>,
}

impl Packet {
    /// Returns the packet, in little-endian byte order.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Lists the blocks whose events the packet lacks. Either the number of the block's instances
    /// is unknown, or the protocol has too few uids for them.
    pub fn omitted_blocks(&self) -> &[Block] {
        &self.omitted_blocks
    }
}

/// Encodes the directory of one device, which is named after its vendor and generation. Where the
/// hardware counts in metric sets, it has only the public counters.
///
/// ```
/// let counters = gpu_counters::Catalog::builtin().by_generation("gfx11", "vulkan")?;
/// let packet = gpu_counters_export::armnn::directory(&counters)?;
/// assert_eq!(packet.bytes()[..4], [0, 0, 2, 0]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn directory(counters: &Counters) -> Result<Packet, EncodeError> {
    let generation = counters.generation();
    let device_name = format!("{} {}", generation.vendor_name(), generation.title());
    let device = DeviceDirectory::new(counters, &device_name);
    let bytes = device.directory().encode(ByteOrder::Little)?;
    Ok(Packet { bytes, omitted_blocks: device.omitted_blocks().to_vec() })
}
