//! Every graphics counter gives, to the last bit, what AMD's evaluator gives on made-up readings.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use gpu_counters::{Catalog, Counters, DeviceId, Event, api, names};

use crate::graphics::GENERATIONS;

const TIMESTAMP_FREQUENCY: u64 = 100_000_000;

/// The blocks that hold the clocks by which the other readings are divided.
const CLOCKS: [&str; 3] = ["CPF", "GRBM", "GPUTime"];

/// FNV-1a of the text, through the SplitMix64 finaliser.
fn mix(text: &str) -> u64 {
    let mut hash = text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash: u64, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    });
    hash = (hash ^ (hash >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    hash = (hash ^ (hash >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    hash ^ (hash >> 31)
}

/// The made-up reading of each instance of an event. It depends on the event's id, so a wrong id
/// gives a wrong value, and many are 0, so that both arms of a condition are taken.
fn made_up(counters: &Counters, sample: u32, event: Event) -> Vec<u64> {
    let block = event.block();
    let key = format!("{sample}/{}/{}", block.name(), counters.event_id(event).unwrap());
    let shared = mix(&key);
    let reading = |instance| {
        let own = mix(&format!("{key}/{instance}"));
        if CLOCKS.contains(&block.name()) {
            (1 << 24) + shared % (1 << 24)
        } else if shared.is_multiple_of(5) || own.is_multiple_of(8) {
            0
        } else {
            (own >> 8) % (1 << (12 + (shared >> 8) % 8))
        }
    };
    (0..counters.instance_count(block).unwrap()).map(reading).collect()
}

/// The values of each counter, one for each sample.
type Values = BTreeMap<String, Vec<f64>>;

/// One file of `data/amd-values`.
#[derive(Default)]
struct Expected {
    samples: Vec<u32>,
    /// By PCI id and API.
    tables: BTreeMap<(String, String), Values>,
}

impl Expected {
    fn load(generation: &str) -> Self {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("data/amd-values");
        let text = fs::read_to_string(folder.join(format!("{generation}.txt"))).unwrap();
        let mut expected = Self::default();
        let mut device = "";
        for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            match line.split(' ').collect::<Vec<_>>().as_slice() {
                ["samples", samples @ ..] => {
                    expected.samples = samples.iter().map(|s| s.parse().unwrap()).collect();
                }
                ["device", id] => device = id,
                [counter, apis, values @ ..] => {
                    assert_eq!(values.len(), expected.samples.len(), "{line}");
                    for api in apis.split(',') {
                        let table = expected.tables.entry((device.into(), api.into())).or_default();
                        let values = values.iter().map(|value| value.parse().unwrap());
                        table.insert((*counter).into(), values.collect());
                    }
                }
                _ => panic!("{generation}.txt: cannot read {line:?}"),
            }
        }
        expected
    }

    /// AMD's OpenGL tables of Gfx11 and Gfx12 lack `L2CacheHit`. Ours has Vulkan's formula.
    fn add_l2_cache_hit_to_opengl(&mut self) {
        let name = names::L2CacheHit.as_str();
        for ((device, api), values) in self.tables.clone() {
            if api == api::VULKAN {
                let opengl = self.tables.get_mut(&(device, api::OPENGL.into())).unwrap();
                assert_eq!(opengl.insert(name.into(), values[name].clone()), None);
            }
        }
    }
}

fn open(pci: &str, api: &str) -> Counters {
    let parts: Vec<_> = pci.split(':').map(|hex| u32::from_str_radix(hex, 16).unwrap()).collect();
    let id = DeviceId::new(parts[0], parts[1]).with_revision(parts[2].try_into().unwrap());
    let mut counters = Catalog::builtin().by_device(id, api).unwrap();
    counters.set_constant("timestamp_frequency", TIMESTAMP_FREQUENCY).unwrap();
    counters
}

/// A line for each value that is not the expected one.
fn differences(counters: &Counters, samples: &[u32], expected: &Values) -> Vec<String> {
    let events: BTreeSet<_> =
        counters.public().flat_map(|counter| counter.inputs()).map(|input| input.event()).collect();
    let mut lines = Vec::new();
    for (column, &sample) in samples.iter().enumerate() {
        let readings: BTreeMap<_, _> =
            events.iter().map(|&event| (event, made_up(counters, sample, event))).collect();
        let read = |event: Event| readings.get(&event).map(Vec::as_slice);
        for counter in counters.public() {
            let wanted = expected[counter.name()][column];
            let got = counters.evaluate(counter, &read);
            if !got.as_ref().is_ok_and(|got| got.to_bits() == wanted.to_bits()) {
                lines.push(format!("{counter} in sample {sample} is {got:?}, not {wanted}"));
            }
        }
    }
    lines
}

#[test]
fn every_table_and_variant_gives_amds_values() {
    for name in GENERATIONS {
        let mut expected = Expected::load(name);
        if matches!(name, "gfx11" | "gfx12") {
            expected.add_l2_cache_hit_to_opengl();
        }

        let generation = Catalog::builtin().generation(name).unwrap();
        let mut covered = BTreeSet::new();
        for ((device, api), values) in &expected.tables {
            let counters = open(device, api);
            assert_eq!(counters.generation(), generation, "{device}");
            covered.insert((counters.api(), counters.variant()));

            let offered: BTreeSet<_> = counters.public().map(|counter| counter.name()).collect();
            assert_eq!(offered, values.keys().map(String::as_str).collect(), "{device} {api}");
            let lines = differences(&counters, &expected.samples, values);
            assert!(lines.is_empty(), "{name} {device} {api}:\n{}", lines.join("\n"));
        }
        let tables = generation.apis().count() * generation.variants().count().max(1);
        assert_eq!(covered.len(), tables, "{name} has a table without expected values");
    }
}
