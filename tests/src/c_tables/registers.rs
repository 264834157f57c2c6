//! Each pass has the writes, waits, signals and readouts that Rust gives a pass of the same events.

use gpu_counters::collect::Collector;
use gpu_counters::commands::{Command, Commands};
use gpu_counters::plan::{PlanOptions, Request};
use gpu_counters::registers::{PassRegisters, Readout, RegisterError, RegisterOptions, Supplied};
use gpu_counters::{Counter, Counters, DeviceId, Event, api};

use super::answers;
use super::invented::INVENTED;
use super::planning::{Plan, command};
use super::probe::{ADRENO, Probe, SHIPPED};
use super::script::Script;

/// Constants that only the kernel knows, as a whole chip would have them.
const KERNEL_FACTS: [(&str, u64); 2] = [("fused_shader_engines", 0), ("memory_interfaces", 2)];

fn all_duties() -> RegisterOptions {
    RegisterOptions::new().pipes(true).first_reads(true)
}

fn writes(writes: impl IntoIterator<Item = (u32, u32)>) -> String {
    writes.into_iter().map(|(offset, value)| format!(" {offset:x}={value:x}")).collect()
}

/// Prints each of the commands that concern the counters, as the probe prints an action.
fn words(commands: Commands) -> Vec<String> {
    let word = |command| match command {
        Command::Write { offset, value, .. } => Some(writes([(offset, value)])),
        Command::Wait | Command::Signal(_) => Some(format!(" {command:?}")),
        Command::Copy { .. } => Some(" Copy".to_owned()),
        _ => None,
    };
    commands.iter().filter_map(word).collect()
}

/// Cuts the steps that start and stop a pass out of its commands, which have the waits and signals.
/// Gives `None` for a pass that has no commands, or uses no register.
fn start_and_stop(collector: &mut Collector, pass: &PassRegisters) -> Option<[String; 2]> {
    let begin = words(collector.begin_query(0).ok()?).concat();
    let end = words(collector.end_query(0).ok()?);
    let start = begin.strip_prefix(&format!(" Wait{}", writes(pass.configuration().to_vec())))?;

    // The end steers to all instances, stops, and reads. A baseline does the same, and steers back.
    let sampling = &end[..=end.iter().rposition(|word| word == " Copy")?];
    let (broadcast, after_broadcast) = sampling.split_first()?;
    let start = start.replace(&(sampling.concat() + broadcast), " Baseline");
    let mut write_count = 0;
    let stop = after_broadcast.iter().take_while(|word| {
        write_count += usize::from(word.contains('='));
        write_count <= pass.stop().len() && *word != " Copy"
    });
    Some([start, stop.map(String::as_str).collect()])
}

/// Names what the definitions say that an event takes of a pass's timestamps.
fn timestamp(counters: &Counters, event: Event) -> &'static str {
    let generation = counters.generation();
    let mut slots = generation.catalog().tables().generations.iter();
    let tables = slots.find(|slot| slot.0 == generation.name()).unwrap().1.unwrap();
    let mut timestamps = tables.registers.unwrap().timestamps.iter();
    let found = timestamps.find(|row| (row.0, row.1) == (event.block().name(), event.name()));
    found.map_or("none", |row| row.2.name())
}

/// Returns what the probe must print for the collector's only pass.
fn answer(counters: &Counters, collector: &mut Collector) -> String {
    let pass = counters.registers_with(collector.plan(), all_duties()).unwrap().passes()[0].clone();
    let plain_steps =
        [pass.held_bits(), pass.configuration(), pass.start(), pass.stop(), pass.finish()];
    let [hold, mut configure, mut start, stop, finish] =
        plain_steps.map(|step| writes(step.to_vec()));
    for of_pipe in pass.pipe_configuration() {
        let with_pipe = |&write| format!("{} {}", writes([write]), of_pipe.pipe());
        configure.extend(of_pipe.writes().iter().map(with_pipe));
    }
    if pass.readouts().iter().any(Readout::is_free_running) {
        start += " Baseline";
    }
    let [configure, start, stop] = match start_and_stop(collector, &pass) {
        Some([start, stop]) => [format!(" Wait{configure}"), start, stop],
        None => [configure, start, stop],
    };
    let step_items = [hold, configure, start, stop, finish].map(|step| format!("step{step};"));

    let mut readings = Vec::new();
    for readout in pass.readouts() {
        let selections = readout.instance_selection().into_iter().chain(readout.result_selection());
        let mut detail = format!("{} {:x} {}", writes(selections), readout.low(), readout.bits());
        detail.extend(readout.high().map(|high| format!(" {high:x}")));
        readings.push(("readout", readout.counter(), detail));
    }
    for counter in pass.supplied().iter().map(Supplied::counter) {
        readings.push(("supplied", counter, format!(" {}", timestamp(counters, counter.event()))));
    }
    // C has one list for both kinds.
    readings.sort_by_key(|(_, counter, _)| counter.event().block());
    let reading_items = readings.into_iter().map(|(kind, counter, detail)| {
        format!("{kind} {} {}{detail};", counter.instance(), counter.event())
    });
    step_items.into_iter().chain(reading_items).collect()
}

fn refusal(counters: &Counters, counter: Counter) -> Option<RegisterError> {
    let plan = counters.plan([counter], &PlanOptions::new()).unwrap();
    counters.registers_with(&plan, all_duties()).err()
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
        let mut collector = Collector::new(&counters, same_pass).unwrap();
        script.expect(&format!("registers {pass:x}"), answer(&counters, &mut collector));
    }
    script.run();
    plan.pass_count
}

#[test]
fn every_graphics_generation_has_the_registers_of_the_rust_runtime() {
    for generation in &SHIPPED.generations {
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

#[test]
fn pipes_further_selects_and_first_reads_are_those_of_the_rust_runtime() {
    for generation in &ADRENO.generations {
        for api in generation.apis() {
            let open =
                |script: &mut Script| assert!(script.open_generation(generation.name(), api));
            assert!(compare(&ADRENO, open) > 0, "{generation}");
        }
    }
}
