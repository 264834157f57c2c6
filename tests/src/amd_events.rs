//! The full list of AMD's events agrees with the public sources, on every ASIC that they cover.
//!
//! Each file of `data/amd-events` has these lines:
//!
//! - `asics NAME...` begins the lists of a variant. The first variant states every block, and each
//!   later one the blocks that differ from the first's.
//! - `events BLOCK DIGEST IDS...` gives the ids that have a name, and the [`digest`] of those names.
//! - `slots BLOCK SLOT...` gives the registers of a block that only the full list has. A slot is its
//!   select, low and high register, and the register that has to be 0 with it, if there is one.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use gpu_counters::plan::PlanOptions;
use gpu_counters::{Block, Catalog, Counters, Event, api};

const GENERATIONS: [&str; 8] =
    ["gfx6", "gfx7", "gfx8", "gfx9", "gfx10", "gfx103", "gfx11", "gfx12"];

/// What the sources say of one block's events.
#[derive(Clone)]
struct List {
    ids: BTreeSet<u32>,
    digest: u32,
}

struct Variant {
    asics: Vec<String>,
    lists: BTreeMap<String, List>,
}

struct Slot {
    select: u32,
    low: u32,
    high: u32,
    zero: Option<u32>,
}

/// One file of `data/amd-events`.
#[derive(Default)]
struct Facts {
    variants: Vec<Variant>,
    slots: BTreeMap<String, Vec<Slot>>,
}

impl Facts {
    fn load(generation: &str) -> Self {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("data/amd-events");
        let text = fs::read_to_string(folder.join(format!("{generation}.txt"))).unwrap();
        let mut facts = Self::default();
        for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            facts.add_line(&line.split(' ').collect::<Vec<_>>());
        }
        facts
    }

    fn add_line(&mut self, words: &[&str]) {
        match words {
            ["asics", names @ ..] => {
                let asics = names.iter().map(ToString::to_string).collect();
                let lists = self.variants.first().map(|first| first.lists.clone());
                self.variants.push(Variant { asics, lists: lists.unwrap_or_default() });
            }
            ["events", block, digest, ranges @ ..] => {
                let ids = ranges.iter().flat_map(|range| parse_range(range)).collect();
                let variant = self.variants.last_mut().unwrap();
                variant.lists.insert(block.to_string(), List { ids, digest: parse_hex(digest) });
            }
            ["slots", block, slots @ ..] => {
                let slots = slots.iter().map(|slot| parse_slot(slot)).collect();
                self.slots.insert(block.to_string(), slots);
            }
            _ => panic!("unknown line {words:?}"),
        }
    }
}

fn parse_hex(text: &str) -> u32 {
    u32::from_str_radix(text, 16).unwrap()
}

/// Parses `3` or `3-7`.
fn parse_range(text: &str) -> impl Iterator<Item = u32> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    first.parse::<u32>().unwrap()..=last.parse().unwrap()
}

fn parse_slot(text: &str) -> Slot {
    let offsets: Vec<_> = text.split(',').map(parse_hex).collect();
    Slot { select: offsets[0], low: offsets[1], high: offsets[2], zero: offsets.get(3).copied() }
}

/// Hashes `ID NAME;` of each event, in the order of ids, with the 32-bit FNV-1a.
fn digest(events: &BTreeSet<(u32, &str)>) -> u32 {
    let text: String = events.iter().map(|(id, name)| format!("{id} {name};")).collect();
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x100_0193))
}

/// Opens the full list of an ASIC through Direct3D 11, which shows every block of a generation.
fn counters_of(asic: &str) -> Counters {
    let catalog = Catalog::builtin().with_all_events().unwrap();
    let device = catalog.devices().find(|device| device.asic() == asic).unwrap();
    catalog.by_device(device.id(), api::DX11).unwrap()
}

/// Lists these ASICs, and the others of their chips.
fn asics_of_the_same_chips(asics: &[String]) -> BTreeSet<&'static str> {
    let devices = || Catalog::builtin().devices();
    let named = devices().filter(|device| asics.iter().any(|asic| asic == device.asic()));
    let chips: BTreeSet<_> = named.map(|device| device.chip()).collect();
    assert!(!chips.is_empty(), "{asics:?}");
    devices().filter(|device| chips.contains(device.chip())).map(|device| device.asic()).collect()
}

/// Lists the events of a block that the chip has, without second names.
fn events_of(counters: &Counters, block: Block) -> impl Iterator<Item = Event> {
    block.events().filter(|&event| event == event.canonical() && counters.has_event(event))
}

/// Checks the blocks that the sources list, and returns the events whose ids they do not name.
fn check_lists(asic: &str, lists: &BTreeMap<String, List>) -> Vec<Event> {
    let counters = counters_of(asic);
    let mut unnamed = Vec::new();
    for (block, list) in lists {
        let mut by_id = BTreeMap::new();
        for event in events_of(&counters, counters.block(block).unwrap()) {
            let id = counters.event_id(event).unwrap();
            if list.ids.contains(&id) {
                // An author's own name for a listed id comes first, and makes way for the list's.
                unnamed.extend(by_id.insert(id, event));
            } else {
                unnamed.push(event);
            }
        }
        let named = by_id.iter().map(|(&id, event)| (id, event.name())).collect();
        let ids: BTreeSet<_> = by_id.into_keys().collect();
        let missing: Vec<_> = list.ids.difference(&ids).collect();
        assert!(missing.is_empty(), "{block} on {asic} has no events with the ids {missing:?}");
        assert_eq!(digest(&named), list.digest, "{block} on {asic} has another name for some id");
    }
    unnamed
}

/// An author may know more than the sources do. Such events go into a snapshot, because one can
/// also be a leftover of the parent's list, or be missing from a variant's `absent`.
#[test]
fn every_asic_has_the_events_of_the_sources() {
    let mut unnamed = BTreeSet::new();
    for generation in GENERATIONS {
        for Variant { asics, lists } in Facts::load(generation).variants {
            let of_variant = asics_of_the_same_chips(&asics);
            for event in of_variant.into_iter().flat_map(|asic| check_lists(asic, &lists)) {
                unnamed.insert(format!("\n{event} on {}", asics.join(", ")));
            }
        }
    }
    let heading = "Events whose ids the sources do not name:";
    insta::assert_snapshot!(format!("{heading}{}", String::from_iter(unnamed)));
}

#[test]
fn the_full_name_of_every_event_finds_that_event() {
    for generation in GENERATIONS {
        for variant in Facts::load(generation).variants {
            let counters = counters_of(&variant.asics[0]);
            for event in counters.blocks().flat_map(|block| events_of(&counters, block)) {
                let name = event.full_name().to_string();
                assert_eq!(counters.find_event(&name), Some(event), "{name} on {generation}");
            }
        }
    }
}

/// Fills every slot of a block with its highest ids, and compares the registers of that pass.
fn check_slots(counters: &Counters, block: Block, slots: &[Slot]) {
    let place = format!("{block} on {}", counters.generation());
    assert_eq!(block.slots() as usize, slots.len(), "{place}");
    let mut events: Vec<_> = events_of(counters, block).collect();
    events.sort_by_key(|&event| counters.event_id(event).unwrap());
    let highest = &events[events.len() - slots.len()..];

    let plan = counters.plan(highest, &PlanOptions::new()).unwrap();
    let registers = counters.registers(&plan).unwrap_or_else(|error| panic!("{place}: {error}"));
    let [pass] = registers.passes() else { panic!("{place} takes several passes") };
    let used: BTreeSet<_> = pass.readouts().iter().map(|readout| readout.slot()).collect();
    assert_eq!(used.len(), slots.len(), "{place}");
    for readout in pass.readouts() {
        let slot = &slots[readout.slot()];
        let id = counters.event_id(readout.counter().event()).unwrap();
        let writes = pass.configuration();
        assert!(writes.contains(&(slot.select, id)), "{place}: {writes:x?}");
        assert!(slot.zero.is_none_or(|zero| writes.contains(&(zero, 0))), "{place}: {writes:x?}");
        assert_eq!((readout.low(), readout.high()), (slot.low, Some(slot.high)), "{place}");
    }
}

#[test]
fn the_blocks_of_the_full_list_are_programmed_at_the_offsets_of_the_sources() {
    for generation in GENERATIONS {
        let catalog = Catalog::builtin().with_all_events().unwrap();
        let mut counters = catalog.by_generation(generation, api::DX11).unwrap();
        counters.set_variant("default").unwrap();
        for (name, value) in [
            ("shader_engines", 2),
            ("shader_arrays", 2),
            ("fused_shader_engines", 0),
            ("compute_units_per_array", 2),
            ("l2_arbiters", 2),
        ] {
            counters.set_constant(name, value).unwrap();
        }
        for (block, slots) in Facts::load(generation).slots {
            check_slots(&counters, counters.block(&block).unwrap(), &slots);
        }
    }
}
