//! Device ids, and the devices that a catalog lists.

use core::fmt;

use crate::Generation;
use crate::tables::pack::Row;
use crate::tables::rows::DeviceRow;
use crate::topology::Topology;

/// Vendor, device and, where known, revision. On PCI these are the PCI ids.
///
/// ```
/// let id = gpu_counters::DeviceId::new(0x1002, 0x687f).with_revision(0xc1);
/// assert_eq!(id.to_string(), "1002:687f:c1");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct DeviceId {
    vendor: u32,
    device: u32,
    revision: Option<u8>,
}

impl DeviceId {
    /// A device whose revision is not known.
    pub const fn new(vendor: u32, device: u32) -> Self {
        Self { vendor, device, revision: None }
    }

    /// The same device in that revision.
    #[must_use]
    pub const fn with_revision(self, revision: u8) -> Self {
        Self { revision: Some(revision), ..self }
    }

    /// The vendor's id.
    pub const fn vendor(self) -> u32 {
        self.vendor
    }

    /// The device's id.
    pub const fn device(self) -> u32 {
        self.device
    }

    /// The revision, where it is known.
    pub const fn revision(self) -> Option<u8> {
        self.revision
    }
}

impl fmt::Display for DeviceId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04x}:{:04x}", self.vendor, self.device)?;
        self.revision.map_or(Ok(()), |revision| write!(f, ":{revision:02x}"))
    }
}

impl fmt::Debug for DeviceId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// One listed revision of a device.
#[derive(Clone, Copy)]
pub struct Device {
    generation: Generation,
    row: Row<DeviceRow, 3>,
    revision: Option<u8>,
}

impl Device {
    pub(crate) fn revisions(row: Row<DeviceRow, 3>) -> &'static [u8] {
        row.bytes(DeviceRow::REVISIONS)
    }

    pub(crate) fn each_revision(
        generation: Generation,
        row: Row<DeviceRow, 3>,
    ) -> impl Iterator<Item = Self> + Clone {
        let revisions = Self::revisions(row);
        let indices = 0..revisions.len().max(1);
        indices.map(move |index| Self { generation, row, revision: revisions.get(index).copied() })
    }

    /// Its ids. They have no revision where the entry stands for every revision.
    pub fn id(self) -> DeviceId {
        DeviceId {
            vendor: self.generation.vendor_id(),
            device: self.row.id,
            revision: self.revision,
        }
    }

    /// The name of the product.
    pub fn name(self) -> &'static str {
        self.row.name()
    }

    /// The name of the chip, such as `tahiti` or `gfx1100`.
    pub fn chip(self) -> &'static str {
        self.row.text(DeviceRow::CHIP)
    }

    /// The name of the chip's configuration. Devices of one ASIC have one topology.
    pub fn asic(self) -> &'static str {
        self.generation.tables.asics.get(self.row.asic.into()).map_or("", Row::name)
    }

    /// Its generation.
    pub fn generation(self) -> Generation {
        self.generation
    }

    /// The topology constants that are known of it, by name.
    pub fn constants(self) -> impl Iterator<Item = (&'static str, u64)> {
        let topology = Topology::of_asic(self.generation, self.row.asic);
        let names = self.generation.catalog.constants().enumerate();
        names.filter_map(move |(index, name)| Some((name, topology.get(index)?)))
    }
}

impl fmt::Debug for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", self.id(), self.name())
    }
}
