//! The way in: from a device id or a generation's name to its counters.

use core::fmt;

use crate::counters::Match;
use crate::tables::rows::{CatalogTables, GenerationSlot, GenerationTables};
use crate::{Counters, Device, DeviceId, LookupError};

/// A set of vendors, generations and devices: the shipped one, or one generated from a driver's
/// own definitions.
#[derive(Clone, Copy)]
pub struct Catalog {
    pub(crate) tables: &'static CatalogTables,
}

impl Catalog {
    /// The shipped catalog, with the generations whose features are on.
    #[cfg(feature = "builtin")]
    pub const fn builtin() -> Self {
        crate::generated::CATALOG
    }

    #[doc(hidden)]
    pub const fn from_tables(tables: &'static CatalogTables) -> Self {
        Self { tables }
    }

    #[doc(hidden)]
    pub fn tables(self) -> &'static CatalogTables {
        self.tables
    }

    /// The counters that a device offers through an API.
    ///
    /// A revision that is not listed, or not given, still finds its generation. The answer then
    /// knows only the constants on which all listed revisions agree.
    ///
    /// ```
    /// use gpu_counters::{Catalog, DeviceId, Match, api};
    ///
    /// let unlisted = DeviceId::new(0x1002, 0x744c).with_revision(0x77);
    /// let counters = Catalog::builtin().by_device(unlisted, api::VULKAN)?;
    /// assert_eq!(counters.matched(), Match::Device);
    /// assert_eq!(counters.constant("shader_engines"), Some(6));
    /// assert_eq!(counters.constant("compute_units"), None);
    /// # Ok::<(), gpu_counters::LookupError>(())
    /// ```
    pub fn by_device(self, id: DeviceId, api: &str) -> Result<Counters, LookupError> {
        let generation = self.generation_of(id)?;
        let rows = generation.tables.devices.iter().filter(|row| row.id == id.device());
        let exact = id.revision().and_then(|revision| {
            rows.clone().find(|&row| Device::revisions(row).contains(&revision))
        });
        match exact {
            Some(row) => Counters::new(generation, api, Match::Exact, [row.asic].into_iter()),
            None => {
                // A row without revisions stands for every one that no other row lists.
                let open = rows.clone().any(|row| Device::revisions(row).is_empty());
                let unlisted = open && id.revision().is_some();
                let fitting = rows.filter(|&row| !unlisted || Device::revisions(row).is_empty());
                Counters::new(generation, api, Match::Device, fitting.map(|row| row.asic))
            }
        }
    }

    /// The counters that a generation offers through an API, with the constants on which all its
    /// devices agree.
    ///
    /// ```
    /// use gpu_counters::{Catalog, api, generation};
    ///
    /// let mut counters = Catalog::builtin().by_generation(generation::GFX9, api::OPENGL)?;
    /// counters.set_constant("compute_units", 56)?;
    /// assert_eq!(counters.constant("simds"), Some(224));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn by_generation(self, name: &str, api: &str) -> Result<Counters, LookupError> {
        let generation = self.generation(name)?;
        let asics = 0..generation.tables.asics.count() as u16;
        Counters::new(generation, api, Match::Generation, asics)
    }

    /// The generation of that name, in any letter case.
    pub fn generation(self, name: &str) -> Result<Generation, LookupError> {
        let mut slots = self.tables.generations.iter();
        if let Some(slot) = slots.find(|slot| slot.0.eq_ignore_ascii_case(name)) {
            return self.compiled(slot);
        }
        let mut unsupported = self.tables.vendors.iter().filter(|row| !row.has_generations);
        match unsupported.find(|row| row.name().eq_ignore_ascii_case(name)) {
            Some(row) => Err(LookupError::UnsupportedHardware { vendor: row.text(1) }),
            None => Err(LookupError::UnknownGeneration),
        }
    }

    /// The generation that a device belongs to.
    pub fn generation_of(self, id: DeviceId) -> Result<Generation, LookupError> {
        let key = (id.vendor(), id.device());
        let listed = self.tables.device_ids.iter().find(|row| (row.0, row.1) == key);
        if let Some(slot) = listed.and_then(|row| self.tables.generations.get(row.2 as usize)) {
            return self.compiled(slot);
        }
        match self.tables.vendors.iter().find(|row| row.id == id.vendor()) {
            Some(row) if !row.has_generations => {
                Err(LookupError::UnsupportedHardware { vendor: row.text(1) })
            }
            _ => Err(LookupError::UnknownDevice { id }),
        }
    }

    /// The generations that are compiled in, each after the one that it extends.
    pub fn generations(self) -> impl Iterator<Item = Generation> + Clone {
        self.tables.generations.iter().filter_map(move |slot| self.compiled(slot).ok())
    }

    /// Every listed revision of every device of the generations that are compiled in.
    pub fn devices(self) -> impl Iterator<Item = Device> + Clone {
        self.generations().flat_map(Generation::devices)
    }

    /// The names of all APIs.
    pub fn apis(self) -> impl Iterator<Item = &'static str> + Clone {
        self.tables.apis.iter().map(|row| row.name())
    }

    /// The names of all topology constants.
    pub fn constants(self) -> impl Iterator<Item = &'static str> + Clone {
        self.tables.constants.iter().map(|row| row.name())
    }

    fn compiled(self, slot: &GenerationSlot) -> Result<Generation, LookupError> {
        let tables = slot.1.ok_or(LookupError::NotCompiledIn { generation: slot.0 })?;
        Ok(Generation { catalog: self, tables })
    }
}

impl fmt::Debug for Catalog {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.generations()).finish()
    }
}

/// A family of GPUs that have the same blocks, events and counters. It displays as its name.
#[derive(Clone, Copy)]
pub struct Generation {
    pub(crate) catalog: Catalog,
    pub(crate) tables: &'static GenerationTables,
}

impl Generation {
    /// Its name, such as `gfx9`. A shipped generation's cargo feature has the same one.
    pub fn name(self) -> &'static str {
        self.tables.name
    }

    /// The catalog that has it.
    pub fn catalog(self) -> Catalog {
        self.catalog
    }

    /// Its name for people.
    pub fn title(self) -> &'static str {
        self.tables.title
    }

    /// The id of its vendor.
    pub fn vendor_id(self) -> u32 {
        self.tables.vendor
    }

    /// The name of its vendor, for people.
    pub fn vendor_name(self) -> &'static str {
        let mut vendors = self.catalog.tables.vendors.iter();
        vendors.find(|row| row.id == self.tables.vendor).map_or("", |row| row.text(1))
    }

    /// The APIs that it offers.
    pub fn apis(self) -> impl Iterator<Item = &'static str> + Clone {
        self.tables.apis.iter().map(|row| row.name())
    }

    /// Its variants, `default` first. They differ in the ids of some events.
    pub fn variants(self) -> impl Iterator<Item = &'static str> + Clone {
        self.tables.variants.iter().map(|row| row.name())
    }

    /// Every listed revision of each of its devices.
    pub fn devices(self) -> impl Iterator<Item = Device> + Clone {
        self.tables.devices.iter().flat_map(move |row| Device::each_revision(self, row))
    }
}

impl PartialEq for Generation {
    fn eq(&self, other: &Self) -> bool {
        core::ptr::eq(self.tables, other.tables)
    }
}

impl Eq for Generation {}

impl fmt::Display for Generation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Generation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
