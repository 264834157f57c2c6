//! Every counter of GPUPerfAPI gives, to the last bit, what AMD's evaluator gives on made-up
//! readings.
//!
//! The files of `data/amd-values` say which counters must exist. Each is looked up by AMD's name, so
//! a renamed counter must still answer to it. A counter that AMD lacks has no expected value.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use gpu_counters::{Catalog, Counter, Counters, DeviceId, Event, api};

/// The generations that have a file of expected values.
pub const GENERATIONS: [&str; 8] =
    ["gfx6", "gfx7", "gfx8", "gfx9", "gfx10", "gfx103", "gfx11", "gfx12"];

pub const TIMESTAMP_FREQUENCY: u64 = 100_000_000;

/// The blocks that hold the clocks by which the other readings are divided.
const CLOCKS: [&str; 3] = ["CPF", "GRBM", "GPUTime"];

/// Hashes a text with FNV-1a, followed by the finaliser of SplitMix64.
pub fn hash(text: &str) -> u64 {
    let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
    for byte in text.bytes() {
        hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    }
    hash = (hash ^ (hash >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    hash = (hash ^ (hash >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    hash ^ (hash >> 31)
}

/// Makes up the reading of each instance of an event.
///
/// The readings depend on the event's id, so that a wrong id gives a wrong value. Many are 0, so that
/// both arms of a condition are taken.
pub fn made_up_readings(counters: &Counters, sample: u32, event: Event) -> Vec<u64> {
    let block = event.block();
    let key = format!("{sample}/{}/{}", block.name(), counters.event_id(event).unwrap());
    let event_hash = hash(&key);
    let reading = |instance| {
        let instance_hash = hash(&format!("{key}/{instance}"));
        if CLOCKS.contains(&block.name()) {
            (1 << 24) + event_hash % (1 << 24)
        } else if event_hash.is_multiple_of(5) || instance_hash.is_multiple_of(8) {
            0
        } else {
            let bits = 12 + (event_hash >> 8) % 8;
            (instance_hash >> 8) % (1 << bits)
        }
    };
    (0..counters.instance_count(block).unwrap()).map(reading).collect()
}

/// Each counter's name, and its value in each sample.
type Values = BTreeMap<String, Vec<f64>>;

/// One file of `data/amd-values`.
#[derive(Default)]
pub struct Expected {
    pub samples: Vec<u32>,
    /// Keyed by PCI id and API.
    pub tables: BTreeMap<(String, String), Values>,
}

impl Expected {
    pub fn load(generation: &str) -> Self {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("data/amd-values");
        let text = fs::read_to_string(folder.join(format!("{generation}.txt"))).unwrap();
        let mut expected = Self::default();
        let mut device = "";
        for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            match line.split(' ').collect::<Vec<_>>().as_slice() {
                ["samples", samples @ ..] => {
                    expected.samples = samples.iter().map(|seed| seed.parse().unwrap()).collect();
                }
                ["device", id] => device = id,
                [counter, apis, values @ ..] => {
                    assert_eq!(values.len(), expected.samples.len(), "{line}");
                    let values: Vec<_> = values.iter().map(|text| text.parse().unwrap()).collect();
                    for api in apis.split(',') {
                        let table = expected.tables.entry((device.into(), api.into())).or_default();
                        table.insert((*counter).into(), values.clone());
                    }
                }
                _ => panic!("{generation}.txt: cannot read {line:?}"),
            }
        }
        expected
    }

    fn value_count(&self) -> usize {
        self.tables.values().map(Values::len).sum::<usize>() * self.samples.len()
    }

    /// Expects Vulkan's `L2CacheHit` of OpenGL too, where AMD's table lacks it and ours has it.
    fn add_l2_cache_hit_to_opengl(&mut self) {
        let name = "L2CacheHit";
        for ((device, api), values) in self.tables.clone() {
            if api == api::VULKAN {
                let opengl = self.tables.get_mut(&(device, api::OPENGL.into())).unwrap();
                assert_eq!(opengl.insert(name.into(), values[name].clone()), None);
            }
        }
    }
}

/// Reads an id that is given as `vendor:device:revision`, in hex.
pub fn device_id(pci: &str) -> DeviceId {
    let parts: Vec<_> = pci.split(':').map(|hex| u32::from_str_radix(hex, 16).unwrap()).collect();
    DeviceId::new(parts[0], parts[1]).with_revision(parts[2].try_into().unwrap())
}

/// Opens a device by its [id](device_id).
pub fn open(pci: &str, api: &str) -> Counters {
    let mut counters = Catalog::builtin().by_device(device_id(pci), api).unwrap();
    counters.set_constant("timestamp_frequency", TIMESTAMP_FREQUENCY).unwrap();
    counters
}

/// Returns a line for each counter that is missing, and for each value that is not AMD's.
fn differences(counters: &Counters, samples: &[u32], expected: &Values) -> Vec<String> {
    let mut lines = Vec::new();
    let mut found: Vec<(Counter, &[f64])> = Vec::new();
    for (name, values) in expected {
        match counters.find_public(name) {
            Some(counter) => found.push((counter, values)),
            None => lines.push(format!("{name} is missing")),
        }
    }
    for (column, &sample) in samples.iter().enumerate() {
        let mut readings = BTreeMap::new();
        for input in found.iter().flat_map(|(counter, _)| counter.inputs()) {
            let event = input.event();
            readings.entry(event).or_insert_with(|| made_up_readings(counters, sample, event));
        }
        let read = |event: Event| readings.get(&event).map(Vec::as_slice);
        for &(counter, values) in &found {
            let wanted = values[column];
            let value = counters.evaluate(counter, &read);
            if value.map(f64::to_bits) != Ok(wanted.to_bits()) {
                lines.push(format!("{counter} in sample {sample} is {value:?}, not {wanted}"));
            }
        }
    }
    lines
}

#[test]
fn every_table_and_variant_gives_amds_values() {
    let mut value_count = 0;
    for generation in GENERATIONS {
        let mut expected = Expected::load(generation);
        value_count += expected.value_count();
        if matches!(generation, "gfx11" | "gfx12") {
            expected.add_l2_cache_hit_to_opengl();
        }
        for ((device, api), values) in &expected.tables {
            let counters = open(device, api);
            assert_eq!(counters.generation().name(), generation, "{device}");
            let lines = differences(&counters, &expected.samples, values);
            assert!(lines.is_empty(), "{generation} {device} {api}:\n{}", lines.join("\n"));
        }
    }
    assert_eq!(value_count, 46_220, "the files of expected values have changed");
}
