//! A Mali generation in C has the runtime's devices, counters, values and enable masks.

use std::sync::LazyLock;

use gpu_counters::plan::PlanOptions;
use gpu_counters::{DeviceId, api};

use super::evaluation::scramble;
use super::planning;
use super::probe::{Probe, SHIPPED_DEFINITIONS};
use super::script::Script;
use crate::amd_values::hash;
use crate::mali::TESTED_GENERATION;

pub static MALI: LazyLock<Probe> = LazyLock::new(|| {
    Probe::build("mali", &SHIPPED_DEFINITIONS, Some(&[TESTED_GENERATION]), "gcc", &["-O0"])
});

#[test]
fn both_forms_of_an_id_give_the_same_counters_and_values() {
    let mut script = Script::new(&MALI);
    let mut answers = String::new();
    for (seed, device) in (0..).zip(MALI.generations[0].devices()) {
        let with_other_bits = device.id().platform_id() | !device.id_mask() & 0x0123_4567_89ab_cdef;
        let id = DeviceId::platform(device.id().vendor(), with_other_bits);
        assert!(script.open_device(id, api::HWCNT));
        script.compare_counters();
        script.compare_values();
        for (constant, value) in [("shader_cores", 12), ("l2_slices", 4), ("bus_bits", 256)] {
            script.set_constant(constant, value);
        }
        script.compare_topology();
        scramble(&mut script, seed);
        answers += &script.compare_values();
    }
    script.run();
    assert!(answers.contains("MaliExtBusRdBPS OK") && answers.contains("MaliFragOverdraw OK"));
}

#[test]
fn plans_have_the_same_enable_masks() {
    let mut script = Script::new(&MALI);
    assert!(script.open_generation(TESTED_GENERATION, api::HWCNT));
    let counters = script.counters().clone();
    for share in [1, 3, 40] {
        let chosen = counters.public().filter(|own| hash(own.name()).is_multiple_of(share));
        let selection = Vec::from_iter(chosen);
        let plan = counters.plan(selection.iter().copied(), &PlanOptions::new()).unwrap();
        script.ask(&planning::command(&selection, false));
        for block in counters.blocks() {
            let mask = plan.passes()[0].enable_mask(block).unwrap();
            let answer = format!("OK {:032x} {:x}", mask.per_event(), mask.per_four());
            script.expect(&format!("enable 0 {block}"), answer);
        }
        script.expect("enable 1 core", "NOT_FOUND");
    }
    script.run();
}
