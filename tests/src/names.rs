//! The names that each table offers, public then hardware. A lost or renamed counter shows here.

use std::fmt::Write;

use gpu_counters::{Catalog, Counters, DeviceId, Generation, LookupError, api};

const WIDTH: usize = 100;

/// The names of one generation. A list that an earlier API or block has shown is not repeated.
#[derive(Default)]
struct Listing {
    text: String,
    /// Each list of names, with the API and the group or block that first had it.
    shown: Vec<(Vec<&'static str>, String)>,
}

impl Listing {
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

    /// A paragraph for each group.
    fn public(&mut self, counters: &Counters) {
        let public: Vec<_> = counters.public().collect();
        for run in public.chunk_by(|a, b| a.group() == b.group()) {
            let group = run[0].group();
            let names = run.iter().map(|counter| counter.name()).collect();
            self.paragraph(group, counters.api().into(), names);
        }
    }

    /// A paragraph for each block, headed by the names of its first and last instance.
    fn hardware(&mut self, counters: &Counters) {
        let hardware: Vec<_> = counters.hardware().unwrap().collect();
        for run in hardware.chunk_by(|a, b| a.event().block() == b.event().block()) {
            let block = run[0].event().block();
            let events: Vec<_> = block.events().map(|event| event.name()).collect();
            let instances = counters.instance_count(block).unwrap();
            assert_eq!(run.len(), events.len() * instances as usize, "{block}");

            let [first, last] = [run[0], run[run.len() - 1]]
                .map(|counter| counter.to_string().replace(counter.event().name(), "*"));
            let heading = if instances == 1 { first } else { format!("{first} to {last}") };
            self.paragraph(&heading, format!("{} {block}", counters.api()), events);
        }
    }
}

/// By generation where that settles the instance counts, and else by the first device.
fn open(generation: Generation, api: &str) -> (String, Counters) {
    let counters = Catalog::builtin().by_generation(generation.name(), api).unwrap();
    if counters.hardware().is_ok() {
        return (api.into(), counters);
    }
    let id = generation.devices().next().unwrap().id();
    (format!("{api} on {id}"), Catalog::builtin().by_device(id, api).unwrap())
}

#[test]
fn each_generation_offers_the_expected_names() {
    for generation in Catalog::builtin().generations() {
        let mut listing = Listing::default();
        let mut earlier: Vec<(&str, Vec<String>)> = Vec::new();
        for api in generation.apis() {
            let (title, counters) = open(generation, api);
            writeln!(listing.text, "\n# {title}, public").unwrap();
            listing.public(&counters);

            write!(listing.text, "\n# {title}, hardware").unwrap();
            let names = hardware_names(&counters);
            if let Some((same, _)) = earlier.iter().find(|(_, earlier)| *earlier == names) {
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

fn hardware_names(counters: &Counters) -> Vec<String> {
    counters.hardware().unwrap().map(|counter| counter.to_string()).collect()
}

fn all_names(counters: &Counters) -> Vec<String> {
    counters.public().map(|counter| counter.name().into()).chain(hardware_names(counters)).collect()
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
    }
}

#[test]
fn other_hardware_has_no_names() {
    let catalog = Catalog::builtin();
    let unknown = DeviceId::new(0x1002, 0xffff);
    let error = catalog.by_device(unknown, api::OPENGL).unwrap_err();
    assert!(matches!(error, LookupError::UnknownDevice { id, .. } if id == unknown), "{error}");

    for (generation, name) in [("nvidia", "NVIDIA"), ("intel", "Intel")] {
        let error = catalog.by_generation(generation, api::OPENGL).unwrap_err();
        assert!(
            matches!(error, LookupError::UnsupportedHardware { vendor, .. } if vendor == name),
            "{error}"
        );
    }
}
