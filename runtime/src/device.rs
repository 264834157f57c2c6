//! The devices that a catalog lists.

use core::fmt;

use crate::tables::rows::DeviceRow;
use crate::tables::table::Row;
use crate::topology::Topology;
use crate::{Catalog, DeviceId, Generation};

/// One listed revision of a device.
#[derive(Clone, Copy)]
pub struct Device {
    generation: Generation,
    pub(crate) row: Row<DeviceRow>,
    revision: Option<u8>,
}

impl Catalog {
    /// Lists every revision of every supported device of the generations that are compiled in.
    pub fn devices(self) -> impl Iterator<Item = Device> + Clone {
        self.generations().flat_map(Generation::devices)
    }

    /// Lists the devices that the definitions know and refuse. Each has an
    /// [`unsupported_reason`](Device::unsupported_reason).
    pub fn unsupported_devices(self) -> impl Iterator<Item = Device> + Clone {
        let listed = self.generations().flat_map(Generation::listed_devices);
        listed.filter(|device| device.unsupported_reason().is_some())
    }
}

impl Generation {
    /// Lists every revision of each of its supported devices.
    pub fn devices(self) -> impl Iterator<Item = Device> + Clone {
        self.listed_devices().filter(|device| device.unsupported_reason().is_none())
    }

    pub(crate) fn listed_devices(self) -> impl Iterator<Item = Device> + Clone {
        self.tables.devices.iter().flat_map(move |row| Device::each_revision(self, row))
    }
}

impl Device {
    /// A row that lists no revision gives one device, which stands for every revision.
    fn each_revision(
        generation: Generation,
        row: Row<DeviceRow>,
    ) -> impl Iterator<Item = Self> + Clone {
        let listed = row.words().iter().map(|&revision| Some(revision as u8));
        let any_revision = row.words().is_empty().then_some(None);
        listed.chain(any_revision).map(move |revision| Self { generation, row, revision })
    }

    /// Returns its ids. They have no revision where the entry stands for every revision.
    pub fn id(self) -> DeviceId {
        let id = DeviceId::platform(self.generation.vendor_id(), self.row.id);
        self.revision.map_or(id, |revision| id.with_revision(revision))
    }

    /// Returns the bits of a [platform id](DeviceId::platform_id) that lookup compares. They are all
    /// set, unless the definitions state a mask.
    pub fn id_mask(self) -> u64 {
        self.row.mask
    }

    /// Returns the name of the product.
    pub fn name(self) -> &'static str {
        self.row.name()
    }

    /// Returns the name of the chip, such as `tahiti` or `gfx1100`.
    pub fn chip(self) -> &'static str {
        self.row.detail()
    }

    /// Returns the name of the chip's configuration. Devices of one ASIC have one topology.
    pub fn asic(self) -> &'static str {
        self.generation.tables.asics.get(self.row.asic.into()).map_or("", Row::name)
    }

    /// Returns why lookup refuses it, or `None` for a supported device.
    pub fn unsupported_reason(self) -> Option<&'static str> {
        self.generation.tables.asic_refusal(self.row.asic)
    }

    /// Returns its generation.
    pub fn generation(self) -> Generation {
        self.generation
    }

    /// Lists the name and the value of each topology constant that is known of it.
    pub fn constants(self) -> impl Iterator<Item = (&'static str, u64)> {
        let topology = Topology::of_asic(self.generation, self.row.asic);
        let rows = self.generation.constant_rows();
        rows.filter_map(move |(index, row)| Some((row.name(), topology.get(index)?)))
    }
}

impl fmt::Debug for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", self.id(), self.name())
    }
}
