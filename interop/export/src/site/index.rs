//! The data that the front page searches. It is a script, because a page that is opened from disk
//! cannot fetch a file. `templates/site/find.js` gives the type of each part.
//!
//! An entry holds only what is the same wherever it is offered. A counter whose unit differs by API
//! therefore has two entries, and no filter can show one of them with the other's unit.

use std::iter;

use gpu_counters::Device;
use gpu_counters_codegen::model::Counter;
use indexmap::{IndexMap, IndexSet};
use serde_json::{Value, json};

use super::chips::{ChipSet, Choice};
use super::generation::Page;

#[derive(Default)]
pub struct Index {
    generations: Vec<Value>,
    /// Each block's name and each stage filter's, with the name of the block that lists the events.
    blocks: IndexSet<(String, String)>,
    places: IndexSet<Place>,
    /// The events that counters read, as `BLOCK.EVENT`.
    inputs: IndexSet<String>,
    devices: IndexMap<Product, Availability>,
    /// The ids that are listed only with revisions. Each stands for the revisions that are not listed.
    bare_ids: IndexMap<String, ChipPositions>,
    counters: Entries,
    events: Entries,
    sets: Entries,
}

/// A generation's position, some of its APIs, whether only some of its chips are meant, and those
/// chips as a [`ChipSet`] displays them.
type Place = (usize, Vec<String>, bool, String);

/// The position of each generation that has a device, with that of the device's chip in it.
type ChipPositions = Vec<(usize, usize)>;

/// For each entry, the positions of its places, each with those of the inputs that it reads there.
type Entries = IndexMap<Entry, IndexMap<usize, IndexSet<usize>>>;

#[derive(Default, PartialEq, Eq, Hash)]
struct Entry {
    name: String,
    other_names: Vec<String>,
    description: String,
    title: String,
    group: String,
    unit: &'static str,
    /// A counter's UUID, or a set's GUID.
    uuid: String,
}

/// The devices that share a name, an ASIC and their aliases.
#[derive(PartialEq, Eq, Hash)]
struct Product {
    name: &'static str,
    chip: &'static str,
    asic: &'static str,
    family: &'static str,
    aliases: Vec<&'static str>,
    refusal: Option<&'static str>,
}

#[derive(Default)]
struct Availability {
    /// Each id, with its mask if it has one, and its chips.
    ids: IndexMap<String, (Option<String>, ChipPositions)>,
    /// The positions of the generations whose pages have the product.
    generations: IndexSet<usize>,
}

impl Index {
    /// Adds all that a generation's page shows.
    pub fn add(&mut self, page: &Page<'_>) {
        let generation = page.generation;
        self.generations.push(json!({
            "name": generation.name,
            "title": generation.title,
            "aliases": page.aliases(),
            "vendor": page.vendor().name,
            "vendorTitle": page.vendor().title,
            "family": generation.chip_of,
            "apis": generation.offered_apis(),
        }));
        for choice in &page.chips.choices {
            self.add_choice(page, choice);
        }
        for &device in &page.refused {
            self.add_device(page, device);
        }
        for counter in &generation.counters {
            self.add_counter(page, counter);
        }
        self.add_events(page);
        for (index, set) in page.sets.iter().enumerate() {
            let place = self.place(page, &[index], &page.chips.meeting(None), true);
            let entry = Entry { name: set.name.into(), uuid: set.guid.into(), ..Entry::default() };
            self.sets.entry(entry).or_default().entry(place).or_default();
        }
    }

    fn add_choice(&mut self, page: &Page<'_>, choice: &Choice) {
        let position = (self.generations.len() - 1, choice.chip);
        match choice.device {
            Some(device) => self.add_device(page, device).push(position),
            None => self.bare_ids.entry(choice.id.clone()).or_default().push(position),
        }
    }

    /// Adds a device to its product, and returns the list of its chips.
    fn add_device(&mut self, page: &Page<'_>, device: Device) -> &mut ChipPositions {
        let product = Product {
            name: device.name(),
            chip: device.chip(),
            asic: device.asic(),
            family: device.generation().name(),
            aliases: page.device_aliases(&device),
            refusal: device.unsupported_reason(),
        };
        let availability = self.devices.entry(product).or_default();
        availability.generations.insert(self.generations.len() - 1);
        let id = availability.ids.entry(page.device_id(&device));
        let (_, chips) = id.or_insert((page.mask(&device), Vec::new()));
        chips
    }

    fn add_counter(&mut self, page: &Page<'_>, counter: &Counter) {
        let chips = page.chips.meeting(counter.condition.as_ref());
        if !chips.has_generation() {
            return;
        }
        for form in &counter.forms {
            let place = self.place(page, &form.apis, &chips, counter.condition.is_none());
            let entry = Entry {
                name: counter.name.clone(),
                other_names: counter.former_names.clone(),
                description: form.description.clone(),
                title: form.title.clone().unwrap_or_default(),
                group: form.group.clone(),
                unit: form.unit.name(),
                uuid: page.uuid(counter).to_string(),
            };
            let inputs = self.counters.entry(entry).or_default().entry(place).or_default();
            let blocks = &page.generation.blocks;
            for read in form.formula.events() {
                let name = format!("{}.{}", blocks[blocks[read.block].base].name, read.event_name);
                inputs.insert(self.inputs.insert_full(name).0);
            }
        }
    }

    fn add_events(&mut self, page: &Page<'_>) {
        for block in &page.blocks {
            for &name in block.stage_filters.iter().chain([&block.name]) {
                self.blocks.insert((name.into(), block.name.into()));
            }
            for event in block.events.iter().filter(|event| event.chips.has_generation()) {
                let place = self.place(page, &event.apis, &event.chips, event.chips.has_all());
                let entry = Entry {
                    name: event.name.clone(),
                    other_names: event.spellings.clone(),
                    description: event.description.into(),
                    ..Entry::default()
                };
                self.events.entry(entry).or_default().entry(place).or_default();
            }
        }
    }

    /// Returns the position of a place in the generation that was added last.
    fn place(
        &mut self,
        page: &Page<'_>,
        apis: &[usize],
        chips: &ChipSet,
        is_on_every_chip: bool,
    ) -> usize {
        let names = match page.generation.sets {
            Some(_) => page.generation.offered_apis(),
            None => page.names(apis),
        };
        let names = names.into_iter().map(String::from).collect();
        let place = (self.generations.len() - 1, names, !is_on_every_chip, chips.to_string());
        self.places.insert_full(place).0
    }

    /// Writes the script. All text from the definitions is in JSON strings, so none of it is code.
    pub fn script(&self) -> String {
        let devices = self.devices.iter().map(|(product, availability)| {
            let ids = availability.ids.iter().map(|(id, (mask, chips))| (id, mask, chips));
            json!({
                "name": product.name,
                "chip": product.chip,
                "asic": product.asic,
                "aliases": product.aliases,
                "refusal": product.refusal,
                "ids": Vec::from_iter(ids),
                "generations": Vec::from_iter(&availability.generations),
            })
        });
        let data = json!({
            "generations": self.generations,
            "blocks": Vec::from_iter(&self.blocks),
            "places": Vec::from_iter(&self.places),
            "inputs": Vec::from_iter(&self.inputs),
            "devices": Vec::from_iter(devices),
            "bareIds": Vec::from_iter(&self.bare_ids),
            "counters": rows(&self.counters),
            "events": rows(&self.events),
            "sets": rows(&self.sets),
        });
        format!("receiveIndex({data});\n")
    }
}

/// Writes entries as arrays, since keys would double the size of tens of thousands of events.
fn rows(entries: &Entries) -> Vec<Value> {
    let mut rows = Vec::new();
    for (entry, places) in entries {
        let Entry { name, other_names, description, title, group, unit, uuid } = entry;
        let mut offers = Vec::new();
        for (place, inputs) in places {
            offers.push(Vec::from_iter(iter::once(place).chain(inputs)));
        }
        rows.push(json!([name, offers, other_names, description, title, group, unit, uuid]));
    }
    rows
}
