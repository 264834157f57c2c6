//! Reads the first records of a recording, which say what was recorded.

use gpu_counters_drivers::intel::{DeviceInfo, Kernel, Topology};

use super::records::{Kind, Records};
use crate::error::{ErrorKind, Result};
use crate::place::Place;

const KNOWN_VERSION: u32 = 1;
const DEVICE_BYTES: usize = 336;
pub const CORRELATION_BYTES: usize = 16;

/// The GPU and the metric set of a recording.
pub struct Description {
    pub kernel: Kernel,
    pub info: DeviceInfo,
    pub device: DeviceRecord,
    pub topology_place: Place,
}

pub struct DeviceRecord {
    pub place: Place,
    timestamp_frequency: u64,
    device_id: u16,
    revision: u8,
    /// The highest frequency of the clock in Hz, or 0 if the recorder did not know it.
    pub max_frequency: u32,
    /// The recorder's number for the layout of the reports.
    pub format: u32,
    pub set_name: String,
    pub guid: String,
}

impl Description {
    /// Reads records until both the device and its topology are known.
    pub fn read(records: &mut Records) -> Result<Self> {
        records.advance()?;
        let version = u32_at(records.content(), 0);
        if version != KNOWN_VERSION {
            let cause = format!("the recording has version {version}, and only 1 is read");
            return Err(records.error(ErrorKind::Format, cause));
        }
        let (mut device, mut topology) = (None, None);
        loop {
            let lacking = if device.is_none() { "device" } else { "topology" };
            match records.advance()? {
                Some(Kind::Device) if device.is_none() => device = Some(read_device(records)?),
                Some(Kind::Topology) if topology.is_none() => {
                    let units = Topology::from_i915(records.content());
                    let units = units.map_err(|error| records.damage(error))?;
                    topology = Some((units, records.place.clone()));
                }
                Some(Kind::Correlation) => records.require_size("a time", CORRELATION_BYTES)?,
                Some(Kind::Unknown) => {}
                Some(_) => return Err(records.damage(format_args!("it lacks its {lacking}"))),
                None => {
                    let cause = format!("the recording is cut short before its {lacking}");
                    return Err(records.error(ErrorKind::Format, cause));
                }
            }
            (device, topology) = match (device, topology) {
                (Some(device), Some((topology, topology_place))) => {
                    let DeviceRecord { device_id, revision, timestamp_frequency, .. } = device;
                    let info = DeviceInfo { device_id, revision, timestamp_frequency, topology };
                    return Ok(Self { kernel: records.kernel, info, device, topology_place });
                }
                incomplete => incomplete,
            };
        }
    }
}

fn read_device(records: &Records) -> Result<DeviceRecord> {
    records.require_size("the device", DEVICE_BYTES)?;
    let bytes = records.content();
    let impossible = |what, value| records.damage(format_args!("the {what} cannot be {value:#x}"));
    let (device_id, revision) = (u32_at(bytes, 8), u32_at(bytes, 12));
    let timestamp_frequency = u64::from(u32_at(bytes, 0)) | u64::from(u32_at(bytes, 4)) << 32;
    if timestamp_frequency == 0 {
        return Err(records.damage("the frequency of its timestamps is 0"));
    }
    Ok(DeviceRecord {
        place: records.place.clone(),
        timestamp_frequency,
        device_id: device_id.try_into().map_err(|_| impossible("PCI id", device_id))?,
        revision: revision.try_into().map_err(|_| impossible("PCI revision", revision))?,
        max_frequency: u32_at(bytes, 20),
        format: u32_at(bytes, 32),
        set_name: text_in(&bytes[36..292]),
        guid: text_in(&bytes[292..332]),
    })
}

/// The caller has checked the length of the bytes.
fn u32_at(bytes: &[u8], offset: usize) -> u32 {
    u32::from_le_bytes(std::array::from_fn(|index| bytes[offset + index]))
}

/// Reads a field that is padded with NUL.
fn text_in(field: &[u8]) -> String {
    let text = field.split(|&byte| byte == 0).next().unwrap_or_default();
    String::from_utf8_lossy(text).into_owned()
}
