//! Perfetto's units and fixed groups, and which of ours belong to each.

use gpu_counters::Unit;

/// A value of one of Perfetto's enums. The text form has its name, and a trace has its number.
#[derive(Clone, Copy)]
pub(super) struct Variant {
    pub name: &'static str,
    pub number: i32,
}

const fn variant(name: &'static str, number: i32) -> Variant {
    Variant { name, number }
}

pub(super) const UNCLASSIFIED: Variant = variant("UNCLASSIFIED", 0);

const SYSTEM: Variant = variant("SYSTEM", 1);
const FRAGMENTS: Variant = variant("FRAGMENTS", 3);
const PRIMITIVES: Variant = variant("PRIMITIVES", 4);
const MEMORY: Variant = variant("MEMORY", 5);
const COMPUTE: Variant = variant("COMPUTE", 6);

/// One of our groups belongs to each of these whose words its name contains.
const FIXED_GROUPS: [(Variant, &[&str]); 7] = [
    (SYSTEM, &["timing", "topology", "general"]),
    (variant("VERTICES", 2), &["vertex", "hull", "domain", "tessellation"]),
    (FRAGMENTS, &["pixel", "fragment", "depth", "color", "raster"]),
    (PRIMITIVES, &["primitive", "geometry"]),
    (MEMORY, &["memory", "cache", "texture", "sampler", "dataport"]),
    (COMPUTE, &["compute", "arithmetic", "occupancy", "wave", "vectorengine"]),
    (variant("RAY_TRACING", 7), &["raytracing"]),
];

/// These must be a group's whole name, since `bus` is also a part of `Busy`. Intel's `Engines` are
/// those that take commands, and Mali's `Engine` is the one that executes instructions.
const WHOLE_NAMES: [(Variant, &[&str]); 5] = [
    (SYSTEM, &["frontend", "constants", "engines", "preemption"]),
    (FRAGMENTS, &["varying"]),
    (PRIMITIVES, &["tiler"]),
    (MEMORY, &["bus", "corebus", "l2", "loadstore", "stalls"]),
    (
        COMPUTE,
        &["core", "engine", "warps", "instructions", "shaders", "shaderstages", "threaddispatch"],
    ),
];

pub(super) const NO_UNIT: Variant = variant("NONE", 0);
const BYTE: Variant = variant("BYTE", 7);
const SECOND: Variant = variant("SECOND", 22);

pub(super) fn fixed_groups(group: &str) -> Vec<Variant> {
    let group = group.to_lowercase();
    let mut matching = Vec::new();
    for (fixed, words) in FIXED_GROUPS {
        if words.iter().any(|word| group.contains(word)) {
            matching.push(fixed);
        }
    }
    let by_whole_name = WHOLE_NAMES.iter().filter(|(_, names)| names.contains(&group.as_str()));
    matching.extend(by_whole_name.map(|&(fixed, _)| fixed));
    if matching.is_empty() { vec![UNCLASSIFIED] } else { matching }
}

/// Returns Perfetto's unit of the numerator, and that of the denominator if there is one.
pub(super) fn units(unit: Unit) -> (Variant, Option<Variant>) {
    match unit {
        Unit::Percentage => (variant("PERCENT", 37), None),
        Unit::Milliseconds => (variant("MILLISECOND", 21), None),
        Unit::Microseconds => (variant("MICROSECOND", 20), None),
        Unit::Nanoseconds => (variant("NANOSECOND", 19), None),
        Unit::Bits => (variant("BIT", 1), None),
        Unit::Bytes => (BYTE, None),
        Unit::Kilobytes => (variant("KILOBYTE", 8), None),
        Unit::BytesPerSecond => (BYTE, Some(SECOND)),
        Unit::GigabytesPerSecond => (variant("GIGABYTE", 10), Some(SECOND)),
        Unit::ItemsPerSecond => (NO_UNIT, Some(SECOND)),
        Unit::CyclesPerSecond => (variant("HERTZ", 13), None),
        _ => (NO_UNIT, None),
    }
}

#[cfg(test)]
mod tests {
    use super::fixed_groups;

    #[test]
    fn a_short_word_counts_only_as_a_whole_name() {
        let names = |group| Vec::from_iter(fixed_groups(group).iter().map(|fixed| fixed.name));
        for group in ["Bus", "CoreBus", "L2", "LoadStore"] {
            assert_eq!(names(group), ["MEMORY"], "{group}");
        }
        assert_eq!(names("Tiler"), ["PRIMITIVES"]);
        assert_eq!(names("VectorEngines"), ["COMPUTE"]);
        assert_eq!(names("Busy"), ["UNCLASSIFIED"]);
    }
}
