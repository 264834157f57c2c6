//! The way in: from a device's id or a generation's name to its counters.

use crate::instances::Presence;
use crate::tables::rows::{EXACT, GenerationSlot, KnownDevice};
use crate::topology::Topology;
use crate::{Catalog, Counters, DeviceId, Generation, LookupError, Match};

impl Catalog {
    /// Returns the shipped catalog, with the generations whose features are on.
    #[cfg(feature = "builtin")]
    pub const fn builtin() -> Self {
        crate::generated::CATALOG
    }

    /// Finds the counters that a device offers through an API.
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
        let (generation, matched, mut asics) = self.find_asics(id)?;
        counters_of(generation, api, matched, &mut asics)
    }

    /// Finds the counters that a generation offers through an API, with the constants on which all
    /// its devices agree.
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
        let mut supported = asics.filter(|&asic| generation.tables.asic_refusal(asic).is_none());
        counters_of(generation, api, Match::Generation, &mut supported)
    }

    /// Finds the generation of that name, in any letter case.
    pub fn generation(self, name: &str) -> Result<Generation, LookupError> {
        let mut slots = self.tables.generations.iter();
        if let Some(slot) = slots.find(|slot| slot.0.eq_ignore_ascii_case(name)) {
            return self.compiled_in(slot);
        }
        let mut unsupported = self.tables.vendors.iter().filter(|vendor| !vendor.has_generations);
        match unsupported.find(|vendor| vendor.name().eq_ignore_ascii_case(name)) {
            Some(vendor) => Err(LookupError::UnsupportedHardware { vendor: vendor.detail() }),
            None => Err(LookupError::UnknownGeneration),
        }
    }

    /// Finds the generation that a supported device belongs to.
    pub fn generation_of(self, id: DeviceId) -> Result<Generation, LookupError> {
        self.find_asics(id).map(|(generation, ..)| generation)
    }

    /// Finds the ASICs that a device may be, and refuses it if one of them is not supported.
    fn find_asics(
        self,
        id: DeviceId,
    ) -> Result<(Generation, Match, impl Iterator<Item = u16> + Clone), LookupError> {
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

        let asics = candidates.map(|row| row.asic);
        match asics.clone().find_map(|asic| generation.tables.asic_refusal(asic)) {
            Some(reason) => Err(LookupError::UnsupportedDevice { id, reason }),
            None => Ok((generation, if is_exact { Match::Exact } else { Match::Device }, asics)),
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
        if let Some(&known @ (.., generation)) = best
            && let Some(slot) = self.tables.generations.get(usize::from(generation))
        {
            return Ok((self.compiled_in(slot)?, known));
        }
        match self.vendor(id.vendor()).filter(|vendor| !vendor.has_generations) {
            Some(vendor) => Err(LookupError::UnsupportedHardware { vendor: vendor.detail() }),
            None => Err(LookupError::UnknownDevice { id }),
        }
    }

    fn compiled_in(self, slot: &GenerationSlot) -> Result<Generation, LookupError> {
        let tables = slot.1.ok_or(LookupError::NotCompiledIn { generation: slot.0 })?;
        Ok(self.generation_from(tables))
    }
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
    };
    counters.count_instances();
    Ok(counters)
}
