//! The facts about the graphics generations that roll-ups and topology overrides rely on.
//!
//! Two tests hold the definitions against a rule of thumb. Each keeps the exceptions in a snapshot,
//! so that an author sees a new one, and can accept it if it is meant.

use std::collections::BTreeSet;

use gpu_counters::{Catalog, Counters, DeviceId, Event, Rollup, api};

/// Opens every table of every generation that offers Direct3D 11, as all graphics generations do.
fn tables() -> Vec<Counters> {
    let catalog = Catalog::builtin();
    let mut tables = Vec::new();
    for generation in catalog.generations() {
        if generation.apis().any(|name| name == api::DX11) {
            let open = |api| catalog.by_generation(generation.name(), api).unwrap();
            tables.extend(generation.apis().map(open));
        }
    }
    assert!(!tables.is_empty());
    tables
}

fn report(heading: &str, exceptions: BTreeSet<String>) -> String {
    format!("{heading}\n{}", Vec::from_iter(exceptions).join("\n"))
}

/// Returns the roll-up that an event's name suggests, and whether it suggests a signed delta.
fn suggested_by_name(generation: &str, event: Event) -> (Rollup, bool) {
    let is_level = event.name().contains("LEVEL");
    let rollup = match (event.block().name(), event.name().rsplit('_').next()) {
        ("GPUTime", Some("START")) => Rollup::Min,
        ("GPUTime", Some("END")) => Rollup::Max,
        _ if is_level => Rollup::Mean,
        _ => Rollup::Sum,
    };
    (rollup, is_level && matches!(generation, "gfx10" | "gfx103"))
}

#[test]
fn timestamps_and_levels_are_not_summed() {
    let mut exceptions = BTreeSet::new();
    for table in tables() {
        let generation = table.generation().name();
        for event in table.blocks().flat_map(|block| block.unfiltered().events()) {
            let (rollup, is_delta) = (event.rollup(), event.is_signed_delta());
            if (rollup, is_delta) != suggested_by_name(generation, event) {
                let rollup = rollup.name();
                exceptions.insert(format!("{generation} {event}: {rollup}, delta: {is_delta}"));
            }
        }
    }
    let heading = "Events whose `rollup` or `signed_delta` is not what their name suggests:";
    insta::assert_snapshot!(report(heading, exceptions));
}

fn instance_count(table: &Counters, block: &str) -> Option<u32> {
    table.instance_count(table.block(block)?).ok()
}

#[test]
fn a_block_is_partial_where_direct3d_shows_more_of_it() {
    let mut exceptions = BTreeSet::new();
    for table in tables() {
        let generation = table.generation().name();
        let direct3d = Catalog::builtin().by_generation(generation, api::DX11).unwrap();
        for block in table.blocks() {
            let shown = instance_count(&table, block.name());
            let whole = instance_count(&direct3d, block.unfiltered().name());
            if block.is_partial() != (shown < whole) {
                exceptions.insert(format!("{generation} {} {block}", table.api()));
            }
        }
    }
    let heading = "Blocks whose `partial` does not follow from Direct3D 11's instances:";
    insta::assert_snapshot!(report(heading, exceptions));
}

#[test]
fn fewer_compute_units_give_fewer_simds_and_wave_slots() {
    // Vega has 4 SIMDs of 10 waves in a compute unit, Polaris 4 of 8, and Navi 21 has 2 of 16.
    for (device, revision, simds, wave_slots) in
        [(0x687f, 0xc3, 120, 1200), (0x67df, 0xc7, 120, 960), (0x73bf, 0xc1, 60, 960)]
    {
        let id = DeviceId::new(0x1002, device).with_revision(revision);
        let mut counters = Catalog::builtin().by_device(id, api::VULKAN).unwrap();
        counters.set_constant("compute_units", 30).unwrap();
        assert_eq!(counters.constant("simds"), Some(simds), "{id}");
        assert_eq!(counters.constant("wave_slots"), Some(wave_slots), "{id}");
    }
}
