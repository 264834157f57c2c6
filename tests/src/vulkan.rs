//! The fields of `VK_KHR_performance_query`, against the values that the specification gives.

use std::collections::BTreeSet;
use std::ffi::c_char;

use gpu_counters::{Catalog, Generation, Unit, vulkan};
use gpu_counters_codegen::Sources;

const GPU: &str = "
format: 1
vendors: { acme: { id: 1, name: Acme } }
apis: { vulkan: Vulkan }
groups: [All]
generation: one
vendor: acme
offers: [vulkan]
streaming_apis: [vulkan]
blocks: { B: { instances: 1, slots: 1, streaming_slots: 1, events: { E: 0 } } }
asics: { a: { devices: [{ id: 1, name: A }] } }
defaults: { group: All }
counters:
  Streamed: { formula: B.E, unit: items, description: d, discrete: false, streaming: true }
";

/// Reads one of Vulkan's fixed-size strings, which must be terminated.
pub fn text(array: [c_char; 256]) -> String {
    assert_eq!(array[255], 0);
    let bytes = array.iter().take_while(|&&letter| letter != 0).map(|&letter| letter as u8);
    String::from_utf8(bytes.collect()).unwrap()
}

#[test]
fn each_unit_becomes_one_of_vulkan_and_the_result_follows() {
    let longest = format!("{}a", "\u{b5}".repeat(127));
    let mut yaml = GPU.to_owned();
    for unit in Unit::ALL {
        yaml += &format!("  In_{unit}: {{ formula: B.E, unit: {unit}, description: {longest} }}\n");
    }
    let catalog = Sources::new().text("gpu.yaml", &yaml).check().unwrap().leak_catalog();
    let counters = catalog.by_generation("one", "vulkan").unwrap();

    let expected = [
        ("In_ratio", "GENERIC", 0, 3.0),
        ("In_percentage", "PERCENTAGE", 1, 3.0),
        ("In_cycles", "CYCLES", 10, 3.0),
        ("In_milliseconds", "NANOSECONDS", 2, 3e6),
        ("In_nanoseconds", "NANOSECONDS", 2, 3.0),
        ("In_bytes", "BYTES", 3, 3.0),
        ("In_kilobytes", "BYTES", 3, 3072.0),
        ("In_items", "GENERIC", 0, 3.0),
        ("In_bytes_per_second", "BYTES_PER_SECOND", 4, 3.0),
        ("In_items_per_second", "GENERIC", 0, 3.0),
        ("In_cycles_per_second", "HERTZ", 9, 3.0),
        ("In_microseconds", "NANOSECONDS", 2, 3e3),
        ("In_gigabytes_per_second", "BYTES_PER_SECOND", 4, 3e9),
        ("In_bits", "BYTES", 3, 0.375),
    ];
    assert_eq!(vulkan::enumerate(&counters).count(), expected.len());
    for (name, unit, raw, result) in expected {
        let fields = vulkan::enumerate(&counters).find(|entry| text(entry.name()) == name).unwrap();
        assert_eq!(fields.unit().name(), format!("VK_PERFORMANCE_COUNTER_UNIT_{unit}_KHR"));
        assert_eq!((fields.unit().as_raw(), fields.result(3.0)), (raw, result));
        assert_eq!((fields.scope().as_raw(), fields.storage().as_raw(), fields.flags()), (2, 5, 2));
        assert_eq!(text(fields.category()), "All");
        assert_eq!(text(fields.description()), longest);
    }
}

#[test]
fn every_shipped_vulkan_counter_is_listed_whole_with_a_uuid_of_its_own() {
    let catalog = Catalog::builtin();
    let open = |generation: Generation| catalog.by_generation(generation.name(), "vulkan").ok();
    let tables: Vec<_> = catalog.generations().filter_map(open).collect();
    assert!(!tables.is_empty());
    for counters in tables {
        let uuids: BTreeSet<_> = vulkan::enumerate(&counters).map(|entry| entry.uuid()).collect();
        let discrete = counters.public().filter(|counter| counter.is_discrete());
        assert_eq!(uuids.len(), discrete.count());
        for entry in vulkan::enumerate(&counters) {
            assert_eq!(
                text(entry.name()),
                entry.counter().title().unwrap_or(entry.counter().name())
            );
            assert_eq!(text(entry.description()), entry.counter().description());
        }
    }
}
