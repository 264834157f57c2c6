//! The units of rates in each exported format.

use gpu_counters_codegen::Sources;
use gpu_counters_export::{perfetto, vulkan};

const GPU: &str = "
format: 1
vendors: { acme: { id: 1, name: Acme } }
apis: { vulkan: Vulkan }
groups: [All]
generation: one
vendor: acme
offers: [vulkan]
blocks: { B: { instances: 1, slots: 1, events: { E: 0 } } }
counters:
  Rate: { formula: B.E * 1000000000 / duration_ns, group: All, unit: UNIT, description: A rate. }
";

#[test]
fn perfetto_and_vulkan_get_each_rates_unit() {
    for (unit, in_perfetto, in_vulkan) in [
        ("bytes_per_second", "BYTE\n  denominator_units: SECOND", "BYTES_PER_SECOND"),
        ("items_per_second", "NONE\n  denominator_units: SECOND", "GENERIC"),
        ("cycles_per_second", "HERTZ", "HERTZ"),
    ] {
        let definitions =
            Sources::new().text("gpu.yaml", GPU.replace("UNIT", unit)).check().unwrap();
        let counters = definitions.leak_catalog().by_generation("one", "vulkan").unwrap();
        let descriptor = perfetto::descriptor(&counters, &perfetto::Options::new());
        let fields = format!("numerator_units: {in_perfetto}\n  groups:");
        assert!(descriptor.contains(&fields), "{descriptor}");
        let json = vulkan::json(&counters);
        assert!(json.contains(&format!("_UNIT_{in_vulkan}_KHR")), "{json}");
    }
}
