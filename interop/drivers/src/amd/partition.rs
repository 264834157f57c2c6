//! The compute partitions of an MI300 or an MI350, each of which is a device with fewer dies.

use core::fmt;

use gpu_counters::{Counters, TopologyError};

/// Returns the counters of one compute partition, given those of the whole GPU.
///
/// `mode` is the text of the device's `current_compute_partition` in sysfs: `SPX`, `DPX`, `TPX`,
/// `QPX` or `CPX`. The result has the partition's `xccs`, and the counts that follow from it.
///
/// ```
/// use gpu_counters::{Catalog, DeviceId, api};
/// use gpu_counters_drivers::amd::partition_of;
///
/// let mi300x = Catalog::builtin().by_device(DeviceId::new(0x1002, 0x74a1), api::ROCM)?;
/// assert_eq!(partition_of(&mi300x, "CPX\n")?.constant("compute_units"), Some(38));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn partition_of(whole: &Counters, mode: &str) -> Result<Counters, PartitionError> {
    let dies = match mode.trim() {
        "SPX" => None,
        "DPX" => share_of_dies(whole, 2)?,
        "TPX" => share_of_dies(whole, 3)?,
        "QPX" => share_of_dies(whole, 4)?,
        "CPX" => Some(1),
        _ => return Err(PartitionError(Fault::UnknownMode)),
    };
    let mut partition = whole.clone();
    if let Some(dies) = dies {
        let outcome = partition.set_constant("xccs", dies);
        outcome.map_err(|error| PartitionError(Fault::Topology(error)))?;
    }
    Ok(partition)
}

/// Divides the GPU's dies among its partitions. Gives `None` if their number is not known.
fn share_of_dies(whole: &Counters, partitions: u64) -> Result<Option<u64>, PartitionError> {
    match whole.constant("xccs") {
        Some(dies) if dies % partitions != 0 => {
            Err(PartitionError(Fault::Uneven { dies, partitions }))
        }
        dies => Ok(dies.map(|dies| dies / partitions)),
    }
}

/// Why a partition mode gives no counters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PartitionError(Fault);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Fault {
    UnknownMode,
    Uneven { dies: u64, partitions: u64 },
    Topology(TopologyError),
}

impl fmt::Display for PartitionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Fault::UnknownMode => f.write_str("a partition mode is SPX, DPX, TPX, QPX or CPX"),
            Fault::Uneven { dies, partitions } => {
                write!(f, "`xccs` is {dies}, which does not divide among {partitions} partitions")
            }
            Fault::Topology(error) => write!(f, "cannot set the partition's `xccs`: {error}"),
        }
    }
}

impl core::error::Error for PartitionError {}
