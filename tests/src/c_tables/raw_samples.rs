//! Rows of counts give the results that the same counts give as readings.

use std::ops::RangeBounds;

use gpu_counters::{DeviceId, api};

use super::evaluation::events_read;
use super::invented::INVENTED;
use super::mali::MALI;
use super::script::Script;
use crate::amd_values::hash;
use crate::mali::TESTED_GENERATION;

/// Gives the events of some blocks counts of at most `bits` bits, of which a few are 0.
fn fill(script: &mut Script, bits: u32, blocks: impl RangeBounds<usize>) {
    script.clear_sample();
    for event in events_read(script.counters()) {
        let size = script.counters().instance_count(event.block()).unwrap();
        let is_idle = hash(event.name()).is_multiple_of(7);
        let count = |instance| hash(&format!("{event}/{instance}")) >> (64 - bits);
        let counts = (0..size).map(|instance| if is_idle { 0 } else { count(instance) });
        if blocks.contains(&event.block().index()) {
            script.set_reading(event, counts.collect());
        }
    }
}

/// Compares the readings' results with the runtime's, and then those of rows with the readings'.
fn compare(script: &mut Script, count_bits: u32, row_length: u32, answer: &str) {
    script.compare_values();
    script.expect(&format!("raw {count_bits:x} {row_length:x}"), answer);
}

fn compare_counts_of_every_size(script: &mut Script) {
    for (bits, count_bits) in [(32, 32), (40, 64), (64, 64)] {
        fill(script, bits, ..);
        script.set_duration(1000);
        compare(script, count_bits, 128, "OK same all");
    }
}

fn open_mali(script: &mut Script) {
    assert!(script.open_generation(TESTED_GENERATION, api::HWCNT));
    script.set_constant("shader_cores", 12);
    script.set_constant("l2_slices", 4);
}

#[test]
fn rows_of_both_widths_give_a_mali_s_values() {
    let mut script = Script::new(&MALI);
    open_mali(&mut script);
    script.set_constant("bus_bits", 256);
    compare_counts_of_every_size(&mut script);
    script.expect("leftovers", "0");
    script.run();
}

#[test]
fn what_rows_lack_fails_only_the_counters_that_need_it() {
    let mut script = Script::new(&MALI);
    open_mali(&mut script);
    fill(&mut script, 32, ..);
    script.set_duration(1000);
    compare(&mut script, 64, 128, "MISSING_CONSTANT same some");
    script.set_constant("bus_bits", 256);
    compare(&mut script, 64, 64, "MISSING_EVENT same some");
    fill(&mut script, 32, ..);
    compare(&mut script, 64, 128, "MISSING_DURATION same some");
    fill(&mut script, 32, ..3);
    script.set_duration(1000);
    compare(&mut script, 64, 128, "MISSING_EVENT same some");
    script.run();
}

#[test]
fn rows_of_another_shape_fail_every_counter() {
    let mut script = Script::new(&MALI);
    open_mali(&mut script);
    fill(&mut script, 32, ..);
    script.expect("raw 40 64", "IMPOSSIBLE_VALUE refused none");
    script.expect("raw 80 80", "IMPOSSIBLE_VALUE refused none");
    for (cores, status) in [(13, "MISSING_INSTANCES"), (11, "SURPLUS_INSTANCES")] {
        script.set_constant("shader_cores", cores);
        script.expect("raw 40 80", format!("{status} refused none"));
    }
    script.run();
}

#[test]
fn rows_serve_every_reduction_and_absent_instances_need_none() {
    let mut script = Script::new(&INVENTED);
    assert!(script.open_device(DeviceId::platform(0x7e7a, 0x7f02_0000), "compute"));
    compare_counts_of_every_size(&mut script);
    let bank = script.counters().blocks().find(|block| block.name() == "bank").unwrap();
    script.set_mask(bank, &[0b1101]);
    compare_counts_of_every_size(&mut script);
    script.run();
}
