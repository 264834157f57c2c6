//! Each pass has the writes and the readouts that the Rust runtime gives a pass of the same events.

use gpu_counters::plan::{PlanOptions, Request};
use gpu_counters::registers::{PassRegisters, RegisterError};
use gpu_counters::{Counter, Counters, DeviceId, api};

use super::answers;
use super::invented::INVENTED;
use super::planning::{Plan, command};
use super::probe::{Probe, SHIPPED};
use super::script::Script;

/// Constants that only the kernel knows, as a whole chip would have them.
const KERNEL_FACTS: [(&str, u64); 2] = [("fused_shader_engines", 0), ("memory_interfaces", 2)];

fn writes(writes: impl IntoIterator<Item = (u32, u32)>) -> String {
    writes.into_iter().map(|(offset, value)| format!(" {offset:x}={value:x}")).collect()
}

fn answer(pass: &PassRegisters) -> String {
    let steps = [pass.held_bits(), pass.configuration(), pass.start(), pass.stop(), pass.finish()];
    let step_items = steps.map(|step| format!("writes{};", writes(step.iter().copied())));

    let mut readings = Vec::new();
    for readout in pass.readouts() {
        let selections = readout.instance_selection().into_iter().chain(readout.result_selection());
        let mut detail = format!("{} {:x} {}", writes(selections), readout.low(), readout.bits());
        detail.extend(readout.high().map(|high| format!(" {high:x}")));
        readings.push(("readout", readout.counter(), detail));
    }
    readings.extend(pass.supplied().iter().map(|each| ("supplied", each.counter(), String::new())));
    // C has one list for both kinds.
    readings.sort_by_key(|(_, counter, _)| counter.event().block());
    let reading_items = readings.into_iter().map(|(kind, counter, detail)| {
        format!("{kind} {} {}{detail};", counter.instance(), counter.event())
    });
    step_items.into_iter().chain(reading_items).collect()
}

fn refusal(counters: &Counters, counter: Counter) -> Option<RegisterError> {
    counters.registers(&counters.plan([counter], &PlanOptions::new()).unwrap()).err()
}

/// Compares the registers on the chip that `open` sets up. Returns how many passes it has compared.
fn compare(probe: &Probe, open: impl Fn(&mut Script)) -> usize {
    let mut script = Script::new(probe);
    open(&mut script);
    let counters = script.counters().clone();
    let can_plan = |counter: &Counter| counters.plan([*counter], &PlanOptions::new()).is_ok();
    let mut programmable = Vec::new();
    for counter in counters.public().filter(can_plan) {
        let Some(error) = refusal(&counters, counter) else {
            programmable.push(counter);
            continue;
        };
        script.ask(&command(&[counter], false));
        script.expect("registers 0", answers::status(error));
    }
    script.ask(&command(&programmable, false));
    let plan = Plan::parse(&counters, script.run().last().unwrap());

    let mut script = Script::new(probe);
    open(&mut script);
    script.ask(&command(&programmable, false));
    for (pass, slots) in plan.slots.chunk_by(|a, b| a.pass == b.pass).enumerate() {
        let events =
            slots.iter().filter(|slot| slot.is_read).map(|slot| Request::Event(slot.event));
        let same_pass = counters.plan(events, &PlanOptions::new().one_pass(true)).unwrap();
        let registers = counters.registers(&same_pass).unwrap();
        script.expect(&format!("registers {pass:x}"), answer(&registers.passes()[0]));
    }
    script.run();
    plan.pass_count
}

#[test]
fn every_graphics_generation_has_the_registers_of_the_rust_runtime() {
    for generation in SHIPPED.catalog.generations() {
        let offers_vulkan = generation.apis().any(|name| name == api::VULKAN);
        let Some(device) = generation.devices().last().filter(|_| offers_vulkan) else { continue };
        let pass_count = compare(&SHIPPED, |script| {
            assert!(script.open_device(device.id(), api::VULKAN));
            KERNEL_FACTS.iter().for_each(|&(name, value)| script.set_constant(name, value));
        });
        assert!(pass_count > 0, "{generation}");
    }
}

#[test]
fn cut_down_chips_and_wrong_topologies_give_the_registers_or_errors_of_the_rust_runtime() {
    let rx_7900_xt = DeviceId::new(0x1002, 0x744c).with_revision(0xcc);
    let changes: [&[(&str, u64)]; 5] = [
        &[],
        &[("fused_shader_engines", 0b100)],
        &[("fused_shader_engines", 0b100), ("shader_engines", 5), ("compute_units", 80)],
        &[("fused_shader_engines", 0), ("compute_units_per_array", 2)],
        &[("fused_shader_engines", 0), ("compute_units_per_array", 100)],
    ];
    for constants in changes {
        compare(&SHIPPED, |script| {
            assert!(script.open_device(rx_7900_xt, api::VULKAN));
            constants.iter().for_each(|&(name, value)| script.set_constant(name, value));
            let texture_units = script.counters().block("TA").unwrap();
            script.set_mask(texture_units, &[0xff0f_ffff_fffe]);
        });
    }
}

#[test]
fn alternatives_and_narrow_fields_give_the_registers_of_the_rust_runtime() {
    for revision in [0, 1] {
        let device = DeviceId::new(0xac3e, 0x100).with_revision(revision);
        assert!(compare(&INVENTED, |script| assert!(script.open_device(device, "draw"))) > 0);
    }
}
