//! `plan --registers`: what to write and to read in each pass.

use anyhow::{Result, anyhow};
use gpu_counters::plan::{Plan, PlanOptions, PlannedCounter};
use gpu_counters::registers::{
    PassRegisters, Readout, RegisterError, RegisterOptions, RegisterPlan,
};
use gpu_counters::{Counters, TopologyError};
use serde_json::{Value, json};

use crate::context::Format;
use crate::output::{self, Table};
use crate::targets;

/// A register's offset, and the value that is written to it.
type Write = (u32, u32);

pub fn print(
    counters: &Counters,
    plan: &Plan,
    options: &PlanOptions,
    format: Format,
) -> Result<()> {
    let (counters, plan) = &fit_to_chip(counters, plan, options)?;
    let registers = registers_of(counters, plan)?;
    match format {
        Format::Json => {
            let mut report = super::json::report(counters, plan);
            for (index, pass) in registers.passes().iter().enumerate() {
                report["passes"][index]["registers"] = to_json(pass);
            }
            output::print_json(&report)
        }
        Format::Csv => steps(&registers).print(format),
        _ => {
            super::text::print_text(counters, plan)?;
            output::print_wrapped("\nRegisters, in order. None of this has run on a GPU.\n")?;
            if registers.passes().iter().any(is_free_running) {
                output::print_wrapped(
                    "The counts run on: a reading is the second read less the first.\n",
                )?;
            }
            steps(&registers).print(format)
        }
    }
}

/// Lists the registers of any GPU. Pipes and first reads are printed under keys and steps of their
/// own, in place of the plain ones, so a script that does not know them cannot go on unawares.
fn registers_of(counters: &Counters, plan: &Plan) -> Result<RegisterPlan, RegisterError> {
    counters.registers_with(plan, RegisterOptions::new().pipes(true).first_reads(true))
}

fn is_free_running(pass: &PassRegisters) -> bool {
    pass.readouts().iter().any(Readout::is_free_running)
}

/// Plans again with the instances that the registers reach, which can be fewer than the catalog
/// counts. The plan then lists only instances that are read, and a cap counts only those.
pub fn fit_to_chip(
    counters: &Counters,
    plan: &Plan,
    options: &PlanOptions,
) -> Result<(Counters, Plan)> {
    let registers =
        registers_of(counters, plan).map_err(|error| with_remedy(counters, plan, error))?;
    let fitted = registers.counters().clone();
    let plan = fitted.plan(plan.counters().iter().map(PlannedCounter::request), options)?;
    Ok((fitted, plan))
}

/// Adds the flags that mend an error. It names every missing constant, so one more try is enough.
fn with_remedy(counters: &Counters, plan: &Plan, error: RegisterError) -> anyhow::Error {
    let missing = counters.missing_register_constants(plan);
    match error {
        RegisterError::Topology(TopologyError::MissingConstant { .. }) if !missing.is_empty() => {
            let flags = Vec::from_iter(missing.iter().map(|name| format!("--set {name}=N")));
            anyhow!("registers need constants that only the driver knows: `{}`", flags.join(" "))
        }
        RegisterError::Topology(error) => targets::with_remedy(error),
        RegisterError::MaskNeeded { block, .. } => {
            anyhow!("{error} (`--device-info FILE`, or `--set {block}.mask=BITS`)")
        }
        RegisterError::NoRoom { .. } => {
            anyhow!("{error} (`--device-info FILE`, or lower them with `--set`)")
        }
        _ => error.into(),
    }
}

fn to_json(pass: &PassRegisters) -> Value {
    let held_bits =
        pass.held_bits().iter().map(|(offset, bits)| json!({ "offset": offset, "bits": bits }));
    let supplied = pass.supplied().iter().map(|reading| {
        json!({
            "counter": reading.counter().to_string(),
            "event": reading.slot(),
            "instance": reading.counter().instance(),
        })
    });
    let writes = |writes: &[Write]| Vec::from_iter(writes.iter().copied().map(write_to_json));
    let readouts = Value::from_iter(pass.readouts().iter().map(readout_to_json));

    let mut steps = json!({ "held_bits": Vec::from_iter(held_bits) });
    if pass.pipe_configuration().is_empty() {
        steps["configuration"] = writes(pass.configuration()).into();
    } else {
        steps["pipe_configuration"] = pipe_configuration_to_json(pass);
    }
    steps["start"] = writes(pass.start()).into();
    if is_free_running(pass) {
        steps["first_readouts"] = readouts.clone();
    }
    steps["stop"] = writes(pass.stop()).into();
    steps[if is_free_running(pass) { "second_readouts" } else { "readouts" }] = readouts;
    steps["supplied"] = Value::from_iter(supplied);
    steps["finish"] = writes(pass.finish()).into();
    steps
}

/// Lists the whole configuration. A write's `pipe` is null where any pipe may make it.
fn pipe_configuration_to_json(pass: &PassRegisters) -> Value {
    let mut writes = Vec::from_iter(pass.configuration().iter().map(|write| (None, write)));
    for of_pipe in pass.pipe_configuration() {
        writes.extend(of_pipe.writes().iter().map(|write| (Some(of_pipe.pipe()), write)));
    }
    let to_json = |(pipe, &(offset, value)): (Option<&str>, &Write)| json!({ "pipe": pipe, "offset": offset, "value": value });
    writes.into_iter().map(to_json).collect()
}

fn write_to_json((offset, value): Write) -> Value {
    json!({ "offset": offset, "value": value })
}

fn readout_to_json(readout: &Readout) -> Value {
    json!({
        "counter": readout.counter().to_string(),
        "event": readout.slot(),
        "instance": readout.counter().instance(),
        "instance_selection": readout.instance_selection().map(write_to_json),
        "result_selection": readout.result_selection().map(write_to_json),
        "low": readout.low(),
        "high": readout.high(),
        "bits": readout.bits(),
    })
}

/// Builds a table with a row for each write and each reading.
fn steps(registers: &RegisterPlan) -> Table {
    let mut table = Table::new(["pass", "step", "offset", "value", "high", "bits", "counter"]);
    for (index, pass) in registers.passes().iter().enumerate() {
        let index = &index.to_string();
        push_writes(&mut table, index, "hold", pass.held_bits());
        push_writes(&mut table, index, "configure", pass.configuration());
        for of_pipe in pass.pipe_configuration() {
            let step = format!("configure_{}", of_pipe.pipe());
            push_writes(&mut table, index, &step, of_pipe.writes());
        }
        push_writes(&mut table, index, "start", pass.start());
        if is_free_running(pass) {
            push_reads(&mut table, index, "first_read", pass.readouts());
        }
        push_writes(&mut table, index, "stop", pass.stop());
        let step = if is_free_running(pass) { "second_read" } else { "read" };
        push_reads(&mut table, index, step, pass.readouts());
        for reading in pass.supplied() {
            table.push([index, "supply", "", "", "", "", &reading.counter().to_string()]);
        }
        push_writes(&mut table, index, "finish", pass.finish());
    }
    table
}

fn push_reads(table: &mut Table, pass: &str, step: &str, readouts: &[Readout]) {
    for readout in readouts {
        push_writes(table, pass, "select", readout.instance_selection().as_slice());
        push_writes(table, pass, "select", readout.result_selection().as_slice());
        let (low, high) = (hex(readout.low()), readout.high().map(hex).unwrap_or_default());
        let (bits, counter) = (readout.bits().to_string(), readout.counter().to_string());
        table.push([pass, step, &low, "", &high, &bits, &counter]);
    }
}

fn push_writes(table: &mut Table, pass: &str, step: &str, writes: &[Write]) {
    for &(offset, value) in writes {
        table.push([pass, step, &hex(offset), &format!("{value:#010x}"), "", "", ""]);
    }
}

fn hex(offset: u32) -> String {
    format!("{offset:#x}")
}
