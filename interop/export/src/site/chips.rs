//! The devices that a generation's page can be narrowed to, and what is known of each.
//!
//! Devices that lookup cannot tell apart share a *chip*. The page is rendered once, and each part of
//! it says on which chips it holds, so the script only has to hide the others.

use std::fmt;

use gpu_counters::{Catalog, Counters, Device, DeviceId, Match};
use gpu_counters_codegen::model::{Constants, Formula, Generation, Model};
use gpu_counters_profiles::__private::names::id_text;
use indexmap::{IndexMap, IndexSet};

pub struct Chip<'a> {
    /// The ASIC's position in the generation; `None` where the chip may be one of several.
    pub asic: Option<usize>,
    /// What lookup gives. Its variant and its constants are the same on every API.
    pub counters: Counters,
    constants: Constants<'a>,
}

impl<'a> Chip<'a> {
    fn new(
        model: &'a Model,
        generation: &'a Generation,
        asic: Option<usize>,
        counters: Counters,
    ) -> Self {
        let known = model
            .constants_of(generation.vendor)
            .filter_map(|(index, constant)| Some((index, counters.constant(&constant.name)?)));
        let constants = Constants::new(&model.constants, generation, known.collect());
        Self { asic, counters, constants }
    }

    /// Tells whether a condition may hold. As in the runtime, it does unless it is known to be false.
    pub fn may_meet(&self, condition: Option<&Formula>) -> bool {
        let Some(condition) = condition else { return true };
        let is_known = condition.constants().all(|index| self.constants.is_stated(index));
        !is_known || self.constants.evaluate(condition).is_some_and(|value| value != 0.0)
    }
}

/// Some of a page's chips. It displays as a `0` or a `1` for each chip, or as nothing if it has all.
pub struct ChipSet(Vec<bool>);

impl ChipSet {
    pub fn has_all(&self) -> bool {
        !self.0.contains(&false)
    }

    /// Tells whether it has the chip that stands for the generation as a whole.
    pub fn has_generation(&self) -> bool {
        self.0[0]
    }
}

impl fmt::Display for ChipSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.has_all() {
            return Ok(());
        }
        self.0.iter().try_for_each(|&is_member| f.write_str(if is_member { "1" } else { "0" }))
    }
}

/// A device that a reader can choose.
pub struct Choice {
    /// The id, as `--device` takes it.
    pub id: String,
    /// The catalog's entry; `None` for an id whose entries all have a revision that it leaves out.
    pub device: Option<Device>,
    /// The position of its chip.
    pub chip: usize,
    /// The generations that have its counters, on any API.
    pub generations: String,
}

pub struct Chips<'a> {
    /// The first stands for the generation as a whole.
    pub all: Vec<Chip<'a>>,
    pub choices: Vec<Choice>,
}

impl<'a> Chips<'a> {
    pub fn new(model: &'a Model, catalog: Catalog, generation: &'a Generation) -> Self {
        let whole = catalog.by_generation(&generation.name, generation.offered_apis()[0]);
        let whole = whole.expect("the catalog is built from the same model");
        let family = generation.chip_of.as_deref().unwrap_or(&generation.name);
        let devices = catalog.devices().filter(|device| device.generation().name() == family);
        let devices = Vec::from_iter(devices);

        let mut ids = IndexMap::new();
        for &device in &devices {
            ids.insert(device.id(), Some(device));
        }
        for device in &devices {
            ids.entry(without_revision(device.id())).or_insert(None);
        }

        let all = vec![Chip::new(model, generation, None, whole)];
        let mut chips = Self { all, choices: Vec::new() };
        for (id, device) in ids {
            let lookups = catalog.apis().filter_map(|api| catalog.by_device(id, api).ok());
            let lookups = Vec::from_iter(lookups);
            let name_of = |counters: &Counters| counters.generation().name();
            let Some(own) = lookups.iter().find(|found| name_of(found) == generation.name) else {
                continue;
            };
            if own.matched() == Match::AssumedChip {
                continue;
            }
            let chip = chips.add(model, generation, asic_of(id, &devices, generation), own);
            let generations: IndexSet<_> = lookups.iter().map(name_of).collect();
            let generations = Vec::from_iter(generations).join(" ");
            let id = id_text(id, own.generation().platform_vendor());
            chips.choices.push(Choice { id, device, chip, generations });
        }
        chips
    }

    /// Returns the position of the chip that a lookup gives, and adds that chip if it is new.
    fn add(
        &mut self,
        model: &'a Model,
        generation: &'a Generation,
        asic: Option<usize>,
        counters: &Counters,
    ) -> usize {
        let is_same = |chip: &Chip<'_>| {
            chip.asic == asic
                && chip.counters.variant() == counters.variant()
                && chip.counters.constants().eq(counters.constants())
        };
        self.all.iter().position(is_same).unwrap_or_else(|| {
            self.all.push(Chip::new(model, generation, asic, counters.clone()));
            self.all.len() - 1
        })
    }

    pub fn matching(&self, holds: impl Fn(&Chip<'a>) -> bool) -> ChipSet {
        ChipSet(self.all.iter().map(holds).collect())
    }

    /// Returns the chips on which a condition may hold.
    pub fn meeting(&self, condition: Option<&Formula>) -> ChipSet {
        self.matching(|chip| chip.may_meet(condition))
    }
}

/// Finds the ASIC of an id. Without a revision, all the id's entries have to agree on it.
fn asic_of(id: DeviceId, devices: &[Device], generation: &Generation) -> Option<usize> {
    let entries =
        devices.iter().filter(|entry| [entry.id(), without_revision(entry.id())].contains(&id));
    let names: IndexSet<_> = entries.map(|entry| entry.asic()).collect();
    generation.asics.iter().position(|asic| names.len() == 1 && asic.name == names[0])
}

fn without_revision(id: DeviceId) -> DeviceId {
    DeviceId::platform(id.vendor(), id.platform_id())
}
