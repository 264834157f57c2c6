//! A catalog and its generations, and what they list.

use core::fmt;

use crate::Collection;
use crate::tables::rows::{CatalogTables, ConstantRow, GenerationTables, VendorRow};
use crate::tables::table::Row;

/// A set of vendors, generations and devices: the shipped one, or one generated from a driver's
/// own definitions.
#[derive(Clone, Copy)]
pub struct Catalog {
    pub(crate) tables: &'static CatalogTables,
    has_all_events: bool,
}

impl Catalog {
    #[doc(hidden)]
    pub const fn from_tables(tables: &'static CatalogTables) -> Self {
        Self { tables, has_all_events: false }
    }

    #[doc(hidden)]
    pub fn tables(self) -> &'static CatalogTables {
        self.tables
    }

    /// Returns this catalog with the full list of events, and with the blocks that only the list has.
    /// Returns `None` where no list is compiled in: the shipped catalog needs the feature
    /// `all-events`. The feature alone changes no answer of the plain catalog.
    ///
    /// Counters, events and blocks of the two catalogs do not mix.
    ///
    /// ```
    /// use gpu_counters::{Catalog, DeviceId, api};
    ///
    /// let catalog = Catalog::builtin().with_all_events().ok_or("needs `all-events`")?;
    /// let counters = catalog.by_device(DeviceId::new(0x1002, 0x73bf), api::VULKAN)?;
    /// let stalls = counters.find_event("GL2C_PERF_SEL_TAG_STALL").ok_or("no such event")?;
    /// assert_eq!(counters.event_id(stalls)?, 123);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_all_events(self) -> Option<Self> {
        let mut compiled_in = self.tables.generations.iter().filter_map(|slot| slot.1);
        let has_a_list = compiled_in.any(|tables| tables.with_all_events.is_some());
        has_a_list.then_some(Self { has_all_events: true, ..self })
    }

    /// Returns the generation that has these tables, with its full list if this catalog shows it.
    pub(crate) fn generation_from(self, tables: &'static GenerationTables) -> Generation {
        let with_all_events = tables.with_all_events.filter(|_| self.has_all_events);
        Generation { catalog: self, tables: with_all_events.unwrap_or(tables) }
    }

    /// Lists the generations that are compiled in, each after the one that it extends.
    pub fn generations(self) -> impl Iterator<Item = Generation> + Clone {
        let compiled_in = self.tables.generations.iter().filter_map(|slot| slot.1);
        compiled_in.map(move |tables| self.generation_from(tables))
    }

    /// Lists the names of all APIs.
    pub fn apis(self) -> impl Iterator<Item = &'static str> + Clone {
        self.tables.apis.iter().map(Row::name)
    }

    /// Lists the names of all topology constants, whichever vendor has them. Each comes once.
    pub fn constants(self) -> impl Iterator<Item = &'static str> + Clone {
        let constants = self.tables.constants;
        let names = constants.iter().map(Row::name).enumerate();
        names.filter(|&(index, name)| constants.position(name) == Some(index)).map(|(_, name)| name)
    }

    pub(crate) fn generation_name(self, index: u16) -> &'static str {
        self.tables.generations.get(usize::from(index)).map_or("", |slot| slot.0)
    }

    pub(crate) fn vendor(self, id: u32) -> Option<Row<VendorRow>> {
        self.tables.vendors.iter().find(|row| row.id == id)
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
    /// Returns its name, such as `gfx9`. A shipped generation's cargo feature has the same name.
    pub fn name(self) -> &'static str {
        self.tables.name
    }

    /// Returns the catalog that has it.
    pub fn catalog(self) -> Catalog {
        self.catalog
    }

    /// Returns its name for people.
    pub fn title(self) -> &'static str {
        self.tables.title
    }

    /// Returns the id of its vendor.
    pub fn vendor_id(self) -> u32 {
        self.tables.vendor
    }

    /// Returns the name of its vendor, for people.
    pub fn vendor_name(self) -> &'static str {
        self.catalog.vendor(self.tables.vendor).map_or("", Row::detail)
    }

    /// Tells whether a build has its vendor only on request. Such a vendor has no default feature.
    #[doc(hidden)]
    pub fn has_optional_vendor(self) -> bool {
        self.catalog.vendor(self.tables.vendor).is_some_and(|vendor| vendor.optional)
    }

    /// Returns its vendor's name as the definitions spell it, such as `arm`, where that vendor's
    /// devices have [platform ids](crate::DeviceId::platform). Returns `None` for devices on PCI.
    pub fn platform_vendor(self) -> Option<&'static str> {
        self.catalog.vendor(self.tables.vendor).filter(|vendor| vendor.platform).map(Row::name)
    }

    /// Returns the name of the generation that lists its devices, where it is one chip of that
    /// generation under further APIs. A lookup there with such an API leads here.
    ///
    /// ```
    /// use gpu_counters::{Catalog, DeviceId, api};
    ///
    /// // This needs the feature `rocm-architectures`.
    /// if let Ok(counters) = Catalog::builtin().by_device(DeviceId::new(0x1002, 0x744c), api::ROCM) {
    ///     assert_eq!(counters.generation().name(), "gfx1100");
    ///     assert_eq!(counters.generation().chip_of(), Some("gfx11"));
    /// }
    /// ```
    pub fn chip_of(self) -> Option<&'static str> {
        let mut rows = self.catalog.tables.chip_apis.iter();
        let row = rows.find(|row| self.catalog.generation_name(row.chip) == self.name())?;
        Some(self.catalog.generation_name(row.family))
    }

    /// Returns how its hardware collects events.
    pub fn collection(self) -> Collection {
        self.tables.collection
    }

    /// Lists the APIs that it offers.
    pub fn apis(self) -> impl Iterator<Item = &'static str> + Clone {
        self.tables.apis.iter().map(Row::name)
    }

    /// Lists its variants, `default` first. Variants differ in which events they have, and in their ids.
    pub fn variants(self) -> impl Iterator<Item = &'static str> + Clone {
        self.tables.variants.iter().map(Row::name)
    }

    /// Lists the names of the topology constants that it takes: the global ones and its vendor's.
    pub fn constants(self) -> impl Iterator<Item = &'static str> + Clone {
        let rows = self.constant_rows();
        let is_in_force = move |(index, row): &(usize, Row<ConstantRow>)| {
            self.find_constant(row.name()).is_some_and(|(found, _)| found == *index)
        };
        rows.filter(is_in_force).map(|(_, row)| row.name())
    }

    /// Lists the global constants and those of its vendor, each with its index in the catalog.
    pub(crate) fn constant_rows(self) -> impl Iterator<Item = (usize, Row<ConstantRow>)> + Clone {
        let rows = self.tables.constants.iter().enumerate();
        rows.filter(move |(_, row)| row.vendor.is_none_or(|vendor| vendor == self.tables.vendor))
    }

    /// Finds a constant by its name. The vendor's own hides a global one of the same name.
    pub(crate) fn find_constant(self, name: &str) -> Option<(usize, Row<ConstantRow>)> {
        let named = self.constant_rows().filter(|(_, row)| row.name_bytes() == name.as_bytes());
        named.max_by_key(|(_, row)| row.vendor.is_some())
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
