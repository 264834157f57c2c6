//! The way in: from a device's id, a generation's name or an alias to its counters.

use crate::instances::Presence;
use crate::tables::rows::{DeviceRow, EXACT, GenerationSlot, KnownDevice, VendorRow};
use crate::tables::sets::NO_SET;
use crate::tables::table::Row;
use crate::topology::Topology;
use crate::{Alias, Catalog, Counters, Device, DeviceId, Generation, LookupError, Match};

impl Catalog {
    /// Returns the shipped catalog, with the generations whose features are on.
    #[cfg(all(feature = "builtin", not(test)))]
    pub const fn builtin() -> Self {
        crate::generated::CATALOG
    }

    /// Finds the counters that a device offers through an API.
    ///
    /// A revision that is not listed, or not given, still finds its generation. The answer then
    /// knows only the constants on which all listed revisions agree. An API that the generation
    /// lacks may come from a generation [of the device's chip](Generation::chip_of).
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
        let (generation, matched, rows) = self.find_rows(id)?;
        match self.chips_offering(generation, api).next() {
            None => counters_of(generation, api, matched, &mut rows.map(|row| row.asic)),
            Some((_, api)) => self.by_chip(generation, api, matched, rows),
        }
    }

    /// Finds the counters of a device of `family` in the generation of its chip. `rows` are the
    /// entries that the device may be.
    fn by_chip(
        self,
        family: Generation,
        api: &'static str,
        matched: Match,
        rows: impl Iterator<Item = Row<DeviceRow>> + Clone,
    ) -> Result<Counters, LookupError> {
        let chips = rows.clone().map(Row::detail);
        let has_api = |chip: &str| self.chips_offering(family, api).any(|(name, _)| name == chip);
        if let Some(chip) = chips.clone().find(|chip| !has_api(chip)) {
            return Err(LookupError::ChipLacksApi { chip, api });
        }
        // The revisions of one id can be of several chips. The chip with the most entries stands in.
        let entries_of = |chip: &&str| chips.clone().filter(|other| other == chip).count();
        let chip = chips.clone().max_by_key(entries_of).unwrap_or_default();
        let generation = self.generation(chip)?;
        if chips.clone().any(|other| other != chip) {
            return counters_of(generation, api, Match::AssumedChip, &mut core::iter::empty());
        }
        // The chip's generation has copies of the family's ASICs, under the same names.
        let names = rows.filter_map(|row| family.tables.asics.get(row.asic.into())).map(Row::name);
        let copies = generation.tables.asics.iter().zip(0..u16::MAX);
        let candidates = copies.filter(|(copy, _)| names.clone().any(|name| name == copy.name()));
        counters_of(generation, api, matched, &mut candidates.map(|(_, index)| index))
    }

    /// Lists the chips of a generation that have an API which it lacks itself. Each comes with the
    /// API's name as the catalog spells it.
    fn chips_offering(
        self,
        family: Generation,
        api: &str,
    ) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.tables.chip_apis.iter().filter_map(move |row| {
            let offered = self.tables.apis.get(row.api.into())?.name();
            let is_wanted = offered.eq_ignore_ascii_case(api)
                && self.generation_name(row.family) == family.name();
            is_wanted.then(|| (self.generation_name(row.chip), offered))
        })
    }

    /// Finds the counters that a generation offers through an API, with the constants on which all
    /// its devices agree. For an API that only its chips have, the first chip's counters stand in, as
    /// [`Match::AssumedChip`].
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
        if let Some((chip, api)) = self.chips_offering(generation, api).next() {
            let generation = self.generation(chip)?;
            return counters_of(generation, api, Match::AssumedChip, &mut core::iter::empty());
        }
        let asics = 0..generation.tables.asics.count() as u16;
        let mut supported = asics.filter(|&asic| generation.tables.asic_refusal(asic).is_none());
        counters_of(generation, api, Match::Generation, &mut supported)
    }

    /// Finds the generation of that name, in any letter case.
    pub fn generation(self, name: &str) -> Result<Generation, LookupError> {
        let mut slots = self.tables.generations.iter();
        if let Some(slot) = slots.find(|slot| slot.0.eq_ignore_ascii_case(name)) {
            return self.compiled_in(slot);
        }
        let mut unsupported = self.tables.vendors.iter().filter(|vendor| !self.supports(vendor));
        match unsupported.find(|vendor| vendor.name().eq_ignore_ascii_case(name)) {
            Some(vendor) => Err(LookupError::UnsupportedHardware { vendor: vendor.detail() }),
            None => Err(LookupError::UnknownGeneration),
        }
    }

    /// Finds the generation that a supported device belongs to.
    pub fn generation_of(self, id: DeviceId) -> Result<Generation, LookupError> {
        self.find_rows(id).map(|(generation, ..)| generation)
    }

    /// Finds the entries that a device may be, and refuses it if one of them is not supported.
    fn find_rows(
        self,
        id: DeviceId,
    ) -> Result<(Generation, Match, impl Iterator<Item = Row<DeviceRow>> + Clone), LookupError>
    {
        let (generation, (_, listed_id, mask, _)) = self.find_device(id)?;
        let all_rows = generation.tables.devices.iter();
        let rows = all_rows.filter(move |row| (row.id, row.mask) == (listed_id, mask));

        let revision = id.revision().map(u32::from);
        let lists_revision =
            move |listed: &[u32]| revision.is_some_and(|given| listed.contains(&given));
        let is_exact = rows.clone().any(|row| lists_revision(row.words()));
        // A row without revisions stands for every revision that no other row lists.
        let only_open_rows = revision.is_some() && rows.clone().any(|row| row.words().is_empty());
        let candidates = rows.filter(move |row| match is_exact {
            true => lists_revision(row.words()),
            false => !only_open_rows || row.words().is_empty(),
        });

        let matched = if is_exact { Match::Exact } else { Match::Device };
        match candidates.clone().find_map(|row| generation.tables.asic_refusal(row.asic)) {
            Some(reason) => Err(LookupError::UnsupportedDevice { id, reason }),
            None => Ok((generation, matched, candidates)),
        }
    }

    /// Where several entries match the id, the one whose mask compares the most bits wins.
    fn find_device(self, id: DeviceId) -> Result<(Generation, KnownDevice), LookupError> {
        let matches = |&&(vendor, listed_id, mask, _): &&KnownDevice| {
            id.platform_id() & mask == listed_id && id.vendor() == vendor
        };
        let all = self.tables.device_ids;
        let exact_entry = (id.vendor(), id.platform_id(), EXACT);
        let best = match all.binary_search_by_key(&exact_entry, |known| (known.0, known.1, known.2))
        {
            Ok(position) => all.get(position),
            Err(_) => all.iter().filter(matches).max_by_key(|known| known.2),
        };
        if let Some(vendor) = self.vendor(id.vendor()).filter(|vendor| !self.supports(vendor)) {
            return Err(LookupError::UnsupportedHardware { vendor: vendor.detail() });
        }
        if let Some(&known @ (.., generation)) = best
            && let Some(slot) = self.tables.generations.get(usize::from(generation))
        {
            return Ok((self.compiled_in(slot)?, known));
        }
        Err(LookupError::UnknownDevice { id })
    }

    fn supports(self, vendor: &VendorRow) -> bool {
        let is_compiled_in = || self.generations().any(|own| own.vendor_id() == vendor.id);
        vendor.has_generations && (!vendor.optional || is_compiled_in())
    }

    fn compiled_in(self, slot: &GenerationSlot) -> Result<Generation, LookupError> {
        let tables = slot.1.ok_or(LookupError::NotCompiledIn { generation: slot.0 })?;
        Ok(self.generation_from(tables))
    }
}

impl Alias {
    /// Finds the counters that its [usual generation](Self::usual_generation) offers through an API.
    /// A constant is known if all covered devices have the same value. Where the API's counters
    /// differ between those chips, the first chip's stand in, as [`Match::AssumedChip`].
    ///
    /// ```
    /// use gpu_counters::{Catalog, api};
    ///
    /// let alias = Catalog::builtin().alias("navi31").ok_or("no such alias")?;
    /// let counters = alias.counters(api::VULKAN)?;
    /// assert_eq!(counters.generation().name(), "gfx11");
    /// assert_eq!(counters.constant("shader_engines"), Some(6));
    /// assert_eq!(counters.constant("compute_units"), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn counters(self, api: &str) -> Result<Counters, LookupError> {
        let catalog = self.catalog;
        let ambiguous = LookupError::AmbiguousAlias { alias: self.name() };
        let name = self.usual_generation().ok_or(ambiguous)?;
        if self.covers_whole_generations() {
            return catalog.by_generation(name, api);
        }
        let generation = catalog.generation(name)?;
        let covered = generation.listed_devices().filter(move |&device| self.covers(device));
        let supported = covered.clone().filter(|device| device.unsupported_reason().is_none());
        let Some(first) = supported.clone().next() else {
            return Err(refusal_of(covered));
        };
        let rows = supported.clone().map(|device| device.row);
        let Some((_, api)) = catalog.chips_offering(generation, api).next() else {
            return counters_of(generation, api, Match::Generation, &mut rows.map(|row| row.asic));
        };
        if supported.clone().all(|device| device.chip() == first.chip()) {
            return catalog.by_chip(generation, api, Match::Generation, rows);
        }
        let mut chips = catalog.chips_offering(generation, api).map(|(chip, _)| chip);
        let is_covered = |chip: &&str| supported.clone().any(|device| device.chip() == *chip);
        let lacks_api = LookupError::ChipLacksApi { chip: first.chip(), api };
        let assumed = catalog.generation(chips.find(is_covered).ok_or(lacks_api)?)?;
        counters_of(assumed, api, Match::AssumedChip, &mut core::iter::empty())
    }
}

/// Returns the error for devices of which none is supported.
fn refusal_of(mut devices: impl Iterator<Item = Device>) -> LookupError {
    let refusal = devices.find_map(|device| {
        let reason = device.unsupported_reason()?;
        Some(LookupError::UnsupportedDevice { id: device.id(), reason })
    });
    refusal.unwrap_or(LookupError::UnknownGeneration)
}

/// Builds the counters of a chip that may be any of several ASICs. They know what these agree on.
fn counters_of(
    generation: Generation,
    api: &str,
    matched: Match,
    asics: &mut dyn Iterator<Item = u16>,
) -> Result<Counters, LookupError> {
    let is_wanted = |name: &str| name.eq_ignore_ascii_case(api);
    let Some(api_index) = generation.apis().position(is_wanted) else {
        return Err(match generation.catalog.apis().find(|name| is_wanted(name)) {
            Some(api) => LookupError::ApiNotOffered { generation, api },
            None => LookupError::UnknownApi,
        });
    };
    let variant_of = |asic: u16| Some(generation.tables.asics.fields(asic.into())?.variant);
    let mut agreed_asic = asics.next();
    let mut variant = agreed_asic.and_then(variant_of);
    let mut topology =
        agreed_asic.map_or(Topology::EMPTY, |asic| Topology::of_asic(generation, asic));
    for other in asics {
        agreed_asic = agreed_asic.filter(|&asic| asic == other);
        variant = variant.filter(|&variant| Some(variant) == variant_of(other));
        topology.keep_agreed(generation, &Topology::of_asic(generation, other));
    }
    topology.derive(generation);

    let mut counters = Counters {
        generation,
        api: api_index as u8,
        matched,
        asic: agreed_asic,
        variant: variant.or((!generation.tables.variants_matter()).then_some(0)),
        topology,
        presence: Presence::new(),
        set: NO_SET,
        false_conditions: 0,
    };
    counters.judge_conditions();
    counters.count_instances();
    Ok(counters)
}
