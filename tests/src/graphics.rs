//! The shipped graphics generations: how much they cover, and the facts that roll-ups rely on.

use std::collections::BTreeSet;

use gpu_counters::{Catalog, Counters, DeviceId, Generation, Rollup, api};

pub const GENERATIONS: [&str; 8] =
    ["gfx6", "gfx7", "gfx8", "gfx9", "gfx10", "gfx103", "gfx11", "gfx12"];

fn generations() -> impl Iterator<Item = Generation> {
    GENERATIONS.into_iter().map(|name| Catalog::builtin().generation(name).unwrap())
}

fn tables() -> impl Iterator<Item = Counters> {
    generations().flat_map(|generation| {
        let open = move |api| Catalog::builtin().by_generation(generation.name(), api).unwrap();
        generation.apis().map(open)
    })
}

#[test]
fn the_catalog_covers_every_table_counter_and_device() {
    let names: Vec<_> = tables().flat_map(|table| table.public()).map(|c| c.name()).collect();
    assert_eq!(tables().count(), 37);
    assert_eq!(names.len(), 4014);
    assert_eq!(names.iter().collect::<BTreeSet<_>>().len(), 262);
    assert_eq!(generations().flat_map(Generation::devices).count(), 1138);
}

#[test]
fn timestamps_and_levels_are_not_summed() {
    for table in tables() {
        let has_deltas = matches!(table.generation().name(), "gfx10" | "gfx103");
        for event in table.blocks().flat_map(|block| block.events()) {
            let is_level = event.name().contains("LEVEL");
            let rollup = match (event.block().name(), event.name().rsplit('_').next()) {
                ("GPUTime", Some("START")) => Rollup::Min,
                ("GPUTime", Some("END")) => Rollup::Max,
                _ if is_level => Rollup::Mean,
                _ => Rollup::Sum,
            };
            assert_eq!(event.rollup(), rollup, "{table:?} {event}");
            assert_eq!(event.is_signed_delta(), is_level && has_deltas, "{table:?} {event}");
        }
    }
}

#[test]
fn a_block_is_partial_where_direct3d_shows_more_of_it() {
    for table in tables() {
        let whole = Catalog::builtin().by_generation(table.generation().name(), api::DX11).unwrap();
        for block in table.blocks() {
            let shown = table.instance_count(block).unwrap();
            let all = whole.instance_count(whole.block(block.unfiltered().name()).unwrap());
            assert_eq!(block.is_partial(), shown < all.unwrap(), "{table:?} {block}");
        }
    }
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
