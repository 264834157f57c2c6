//! The checks of an ASIC's constants: `impossible-topology` and `missing-constant`.

use gpu_counters::DeviceId;
use gpu_counters_codegen::Sources;

use crate::toy::{codes, toy_under, warnings_of};

const CLUSTERS: &str = "constants: { clusters: { max: 8 } }";
const WORDING: &str = "group: Timing, unit: items, description: Text.";

/// Builds an heir with some rules, and one ASIC with these constants.
fn heir(rules: &str, constants: &str) -> Sources {
    let asic =
        format!("topology: {{ hertz: 1, {constants} }}, devices: [{{ id: 7, name: Seven }}]");
    let generation = "generation: toy2\nextends: toy1";
    toy_under(&[&format!("{CLUSTERS}\n{generation}\n{rules}\nasics: {{ odd: {{ {asic} }} }}")])
}

#[test]
fn each_kind_of_rule_tells_a_possible_chip_from_an_impossible_one() {
    let derived = "topology: { clusters: cores / 2 }";
    let bounds = "topology_bounds: { cores: { min: clusters, max: clusters * 4 } }";
    let sizes = "blocks: { L2: { present: clusters * 2, working: cores } }";
    let scopes = "registers:
  steering: { offset: 0, broadcast: 0 }
  scopes:
    cluster: { count: clusters, shift: 8, bits: 1 }
    core: { within: cluster, count: 2, at_least: cores, shift: 0, bits: 8 }
  blocks: { CLOCK: { slots: [{ select: 4, low: 8 }] } }";
    for (rules, possible, impossible, cause) in [
        (derived, "cores: 4", "cores: 3", "1.5, and that is no whole number"),
        (derived, "cores: 16", "cores: 18", "= 9, and the most possible is 8"),
        (derived, "cores: 1, clusters: 1", "cores: 1", "the least possible is 1"),
        (
            bounds,
            "cores: 8, clusters: 2",
            "cores: 9, clusters: 2",
            "most possible is `clusters * 4` = 8",
        ),
        (
            bounds,
            "cores: 2, clusters: 2",
            "cores: 1, clusters: 2",
            "least possible is `clusters` = 2",
        ),
        (sizes, "cores: 4, clusters: 2", "cores: 5, clusters: 2", "its `present` is only"),
        (sizes, "cores: 4, clusters: 4", "cores: 4, clusters: 5", "its `instances` is only 8"),
        (sizes, "cores: 8", "cores: 9", "its `instances` is only 8"),
        ("", "cores: 1, lanes: 4096", "cores: 1, lanes: 4097", "`instances` of LANE"),
        (scopes, "cores: 4, clusters: 2", "cores: 5, clusters: 2", "has room for 4"),
        (scopes, "cores: 1, clusters: 2", "cores: 1, clusters: 3", "scope `cluster`"),
    ] {
        assert_eq!(warnings_of(&heir(rules, possible)), [""; 0], "{possible}");
        let warnings = warnings_of(&heir(rules, impossible));
        let expected = "overlay.yaml impossible-topology: the ASIC `odd` of toy2 cannot exist";
        assert!(warnings.len() == 1 && warnings[0].starts_with(expected), "{warnings:?}");
        assert!(warnings[0].contains(cause), "{warnings:?}");
    }
}

#[test]
fn the_check_warns_exactly_where_the_runtime_refuses_a_size() {
    let rules = "topology: { clusters: cores / 3 }
blocks: { L2: { present: clusters * 3, working: cores } }";
    for cores in 1..=12 {
        let definitions = heir(rules, &format!("cores: {cores}")).check().unwrap();
        let counters =
            definitions.leak_catalog().by_device(DeviceId::new(0xac3e, 7), "draw").unwrap();
        let size = counters.instances_on_chip(counters.block("L2").unwrap());
        assert_eq!(definitions.warnings().is_empty(), size.is_some(), "{cores} cores");
    }
}

#[test]
fn an_overlay_that_breaks_the_chips_under_it_gets_one_warning_in_its_own_file() {
    let overlay = "generation: toy1\ntopology_bounds: { cores: { max: 1 } }";
    let warnings = warnings_of(&toy_under(&[overlay]));
    assert!(
        warnings.len() == 1 && warnings[0].starts_with("overlay.yaml impossible"),
        "{warnings:?}"
    );
}

#[test]
fn a_missing_constant_is_traced_through_blocks_and_derived_constants() {
    let with_asic =
        |keys| toy_under(&[&format!("generation: toy1\nasics: {{ odd: {{ {keys} }} }}")]);
    assert_eq!(
        warnings_of(&with_asic("topology: { hertz: 1 }")),
        ["overlay.yaml missing-constant: the ASIC `odd` of toy1 lacks `cores`"]
    );
    for keys in [
        "topology: { hertz: 1, lanes: 8 }",
        "topology: { hertz: 1 }, caller_supplies: [cores]",
        "caller_supplies: [lanes, hertz]",
        "unsupported: Nobody has tried it.",
    ] {
        assert_eq!(warnings_of(&with_asic(keys)), [""; 0], "{keys}");
    }
    let misspelt = with_asic("caller_supplies: [core]");
    assert_eq!(codes(&misspelt.check().unwrap_err()), ["unknown-constant"]);
}

#[test]
fn a_generation_leaves_a_constant_to_the_caller_for_its_heirs_too() {
    let parent = "generation: toy2\nextends: toy1\ncaller_supplies: [hertz]";
    let heir = |topology| {
        format!("generation: toy3\nextends: toy2\nasics: {{ odd: {{ topology: {topology} }} }}")
    };
    for topology in ["{ cores: 1 }", "{ cores: 1, hertz: 1 }"] {
        assert_eq!(warnings_of(&toy_under(&[parent, &heir(topology)])), [""; 0]);
    }
}

#[test]
fn an_overlay_is_not_blamed_for_the_gaps_of_the_chips_under_it() {
    let lower = |topology| {
        let asics = format!("asics: {{ known: {{ topology: {topology} }}, unknown: {{}} }}");
        format!(
            "{CLUSTERS}\ngeneration: toy2\nextends: toy1\ncaller_supplies: [cores, hertz]\n{asics}"
        )
    };
    let reader = format!(
        "generation: toy2\ncounters: {{ Mine: {{ formula: clusters + hertz, {WORDING} }} }}"
    );
    assert_eq!(warnings_of(&toy_under(&[&lower("{ clusters: 2 }"), &reader])), [""; 0]);
    assert_eq!(
        warnings_of(&toy_under(&[&lower("{}"), &reader])),
        ["overlay.yaml missing-constant: `Mine` needs `clusters`, which chips of toy2 lack"]
    );
    let supplier = "generation: toy2\ntopology: { hertz: 1000 }";
    assert_eq!(warnings_of(&toy_under(&[&lower("{}"), supplier])), [""; 0]);
}
