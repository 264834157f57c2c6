//! `plan --registers`: what to write and to read in each pass.

use anyhow::{Result, anyhow};
use gpu_counters::plan::{Plan, PlanOptions, PlannedCounter};
use gpu_counters::registers::{PassRegisters, Readout, RegisterError, RegisterPlan};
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
    let registers = counters.registers(plan)?;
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
            output::print("\nRegisters, in order. None of this has run on a GPU.\n")?;
            steps(&registers).print(format)
        }
    }
}

/// Plans again with the instances that the registers reach, which can be fewer than the catalog
/// counts. The plan then lists only instances that are read, and a cap counts only those.
pub fn fit_to_chip(
    counters: &Counters,
    plan: &Plan,
    options: &PlanOptions,
) -> Result<(Counters, Plan)> {
    let registers = counters.registers(plan).map_err(|error| with_remedy(counters, plan, error))?;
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
    json!({
        "held_bits": Vec::from_iter(held_bits),
        "configuration": writes(pass.configuration()),
        "start": writes(pass.start()),
        "stop": writes(pass.stop()),
        "readouts": Vec::from_iter(pass.readouts().iter().map(readout_to_json)),
        "supplied": Vec::from_iter(supplied),
        "finish": writes(pass.finish()),
    })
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
        push_writes(&mut table, index, "start", pass.start());
        push_writes(&mut table, index, "stop", pass.stop());
        for readout in pass.readouts() {
            push_writes(&mut table, index, "select", readout.instance_selection().as_slice());
            push_writes(&mut table, index, "select", readout.result_selection().as_slice());
            let (low, high) = (hex(readout.low()), readout.high().map(hex).unwrap_or_default());
            let (bits, counter) = (readout.bits().to_string(), readout.counter().to_string());
            table.push([index, "read", &low, "", &high, &bits, &counter]);
        }
        for reading in pass.supplied() {
            table.push([index, "supply", "", "", "", "", &reading.counter().to_string()]);
        }
        push_writes(&mut table, index, "finish", pass.finish());
    }
    table
}

fn push_writes(table: &mut Table, pass: &str, step: &str, writes: &[Write]) {
    for &(offset, value) in writes {
        table.push([pass, step, &hex(offset), &format!("{value:#010x}"), "", "", ""]);
    }
}

fn hex(offset: u32) -> String {
    format!("{offset:#x}")
}
