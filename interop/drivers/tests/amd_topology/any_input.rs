//! Any device info gives either an error, or counters that read exactly its working units.

use std::cell::Cell;

use gpu_counters::{Catalog, api};
use gpu_counters_drivers::amd::DeviceInfo;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

use crate::chips::{counters, navi31, polaris10, reads, set_array};

fn seeded(cases: u32) -> TestRunner {
    let config = Config { cases, failure_persistence: None, ..Config::default() };
    TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha))
}

const FIELD_COUNT: usize = 29;

fn overwrite(info: &mut DeviceInfo, field: usize, value: u64) {
    let mut narrow_fields = vec![
        &mut info.device_id,
        &mut info.pci_rev,
        &mut info.family,
        &mut info.external_rev,
        &mut info.num_shader_engines,
        &mut info.num_shader_arrays_per_engine,
        &mut info.num_cu_per_sh,
        &mut info.cu_active_number,
        &mut info.num_rb_pipes,
        &mut info.enabled_rb_pipes_mask,
        &mut info.num_tcc_blocks,
        &mut info.gpu_counter_freq,
    ];
    narrow_fields.extend(info.cu_bitmap.as_flattened_mut());
    match narrow_fields.get_mut(field) {
        Some(field) => **field = value as u32,
        None => info.tcc_disabled_mask = value,
    }
}

#[test]
fn damaged_fields_give_an_error_or_a_consistent_topology() {
    let value = prop_oneof![0..10_u64, 0..66_u64, 0..512_u64, any::<u64>(), Just(u64::MAX)];
    let inputs = (any::<bool>(), vec((0..FIELD_COUNT, value), 1..4), any::<bool>());
    let (accepted, refused) = (Cell::new(0), Cell::new(0));
    let outcome = seeded(4000).run(&inputs, |(is_rdna, damages, recounts)| {
        let mut info = if is_rdna { navi31() } else { polaris10() };
        damages.into_iter().for_each(|(field, value)| overwrite(&mut info, field, value));
        // Without a new count, most damage to the bitmap would stop at that one check.
        if recounts {
            let first = info.cu_bitmap[0][0];
            set_array(&mut info, 0, 0, first);
        }
        match info.counters(Catalog::builtin(), api::DX11) {
            Ok(counters) => {
                let texture_units = counters.instances(counters.block("TA").unwrap()).unwrap();
                prop_assert_eq!(texture_units.len(), info.cu_active_number as usize);
                accepted.set(accepted.get() + 1);
            }
            Err(error) => {
                prop_assert!(error.to_string().contains('`'), "no field is named: {error}");
                refused.set(refused.get() + 1);
            }
        }
        Ok(())
    });
    outcome.unwrap();
    assert!(accepted.get() > 200 && refused.get() > 200, "{accepted:?} and {refused:?}");
}

#[test]
fn exactly_the_working_workgroup_processors_are_read() {
    let processors_of_array = prop_oneof![Just(0), 0..16_u32];
    let outcome = seeded(100).run(&vec(processors_of_array, 12), |arrays| {
        prop_assume!(arrays.iter().any(|&processors| processors != 0));
        let (mut info, mut working) = (navi31(), Vec::new());
        for (index, processors) in (0..).zip(arrays) {
            let (engine, array, mut compute_units) = (index / 2, index % 2, 0);
            for processor in (0..4).filter(|processor| processors >> processor & 1 == 1) {
                compute_units |= 0b11 << (2 * processor);
                working.push([engine, array, processor << 2]);
            }
            set_array(&mut info, engine, array, compute_units);
        }
        prop_assert_eq!(reads(&counters(&info), "SQWGP"), working);
        Ok(())
    });
    outcome.unwrap();
}
