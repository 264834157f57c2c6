//! A snapshot of the names that each table offers. An added, lost or renamed counter shows here.
//!
//! `reference` checks the hardware names against their sources.

use std::fmt::Write;

use gpu_counters::{Block, Catalog, Collection, Counters, DeviceId, Generation, api};

const WIDTH: usize = 100;

/// The names of one generation. A list that an earlier API or block has shown is not repeated.
#[derive(Default)]
struct Listing {
    text: String,
    /// Each list of names, with the API and the group or block that first had it.
    shown: Vec<(Vec<&'static str>, String)>,
}

impl Listing {
    /// Writes a heading and its names, or a reference to the place where they first stood.
    fn paragraph(&mut self, heading: &str, origin: String, names: Vec<&'static str>) {
        write!(self.text, "{heading}:").unwrap();
        if let Some((_, origin)) = self.shown.iter().find(|(shown, _)| *shown == names) {
            writeln!(self.text, " as {origin}").unwrap();
            return;
        }
        let mut column = heading.len() + 1;
        for name in &names {
            if column + 1 + name.len() > WIDTH {
                self.text.push_str("\n   ");
                column = 3;
            }
            write!(self.text, " {name}").unwrap();
            column += 1 + name.len();
        }
        self.text.push('\n');
        self.shown.push((names, origin));
    }

    /// Writes a paragraph for each group.
    fn public(&mut self, counters: &Counters) {
        let public: Vec<_> = counters.public().collect();
        for members in public.chunk_by(|left, right| left.group() == right.group()) {
            let group = members[0].group();
            let names = members.iter().map(|counter| counter.name()).collect();
            self.paragraph(group, counters.api().into(), names);
        }
    }

    /// Writes a paragraph for each block.
    fn hardware(&mut self, counters: &Counters) {
        for block in counters.blocks() {
            let Some(heading) = block_heading(counters, block) else { continue };
            let events = block.events().map(|event| event.name()).collect();
            self.paragraph(&heading, format!("{} {block}", counters.api()), events);
        }
    }
}

/// Returns the names of a block's first and last instance, with `*` in place of the event.
fn block_heading(counters: &Counters, block: Block) -> Option<String> {
    let event = block.events().next()?;
    let Ok(instances) = counters.instance_count(block) else {
        return Some(format!("{block}, with an unknown number of instances"));
    };
    let [first, last] = [0, instances - 1].map(|instance| {
        let counter = counters.hardware_counter(event, instance).unwrap();
        counter.to_string().replace(event.name(), "*")
    });
    Some(if instances == 1 { first } else { format!("{first} to {last}") })
}

/// Opens a table whose instance counts are all known, if there is one, and gives it a title.
///
/// That is the generation's own table, or else that of its first device with enough constants.
pub fn fullest_table(generation: Generation, api: &str) -> (String, Counters) {
    let catalog = generation.catalog();
    let of_generation = catalog.by_generation(generation.name(), api).unwrap();
    if of_generation.hardware().is_err() {
        for device in generation.devices() {
            let of_device = catalog.by_device(device.id(), api).unwrap();
            if of_device.hardware().is_ok() {
                return (format!("{api} on {}", device.id()), of_device);
            }
        }
    }
    (api.into(), of_generation)
}

#[test]
fn each_generation_offers_the_expected_names() {
    // The files of `data/intel` and `data/mali` pin the names of the generations without slots.
    let generations = Catalog::builtin().generations();
    for generation in generations.filter(|own| own.collection() == Collection::Slots) {
        let mut listing = Listing::default();
        let mut earlier: Vec<(&str, Vec<String>)> = Vec::new();
        for api in generation.apis() {
            let (title, counters) = fullest_table(generation, api);
            writeln!(listing.text, "\n# {title}, public").unwrap();
            listing.public(&counters);

            write!(listing.text, "\n# {title}, hardware").unwrap();
            let names = hardware_names(&counters);
            let same_names = earlier.iter().find(|(_, earlier)| *earlier == names);
            if let Some((same, _)) = same_names.filter(|_| !names.is_empty()) {
                writeln!(listing.text, ": as {same}").unwrap();
            } else {
                listing.text.push('\n');
                listing.hardware(&counters);
                earlier.push((api, names));
            }
        }
        insta::assert_snapshot!(generation.name(), listing.text.trim_start());
    }
}

/// Lists the hardware names, or none if an instance count is not known.
fn hardware_names(counters: &Counters) -> Vec<String> {
    counters.hardware().into_iter().flatten().map(|counter| counter.to_string()).collect()
}

/// Lists the names of the public counters and of the events.
fn all_names(counters: &Counters) -> Vec<String> {
    let public = counters.public().map(|counter| counter.name().to_owned());
    let events = counters.blocks().flat_map(|block| block.events());
    public.chain(events.map(|event| event.full_name().to_string())).collect()
}

#[test]
fn an_opengl_device_has_the_names_of_its_generation() {
    for (device, generation) in
        [(0x6798, "gfx6"), (0x6649, "gfx7"), (0x6900, "gfx8"), (0x6863, "gfx9")]
    {
        let catalog = Catalog::builtin();
        let by_device = catalog.by_device(DeviceId::new(0x1002, device), api::OPENGL).unwrap();
        let by_generation = catalog.by_generation(generation, api::OPENGL).unwrap();
        assert_eq!(by_device.generation().name(), generation);
        assert_eq!(all_names(&by_device), all_names(&by_generation), "{generation}");
        if by_generation.hardware().is_ok() {
            assert_eq!(hardware_names(&by_device), hardware_names(&by_generation), "{generation}");
        }
    }
}
