//! `plan --registers`: what to write and to read in each pass.

use anyhow::{Result, anyhow};
use gpu_counters::plan::{Plan, PlanOptions, PlannedCounter};
use gpu_counters::registers::{PassRegisters, Readout, RegisterError, RegisterPlan};
use gpu_counters::{Counters, TopologyError};
use serde_json::{Value, json};

use crate::context::Format;
use crate::output::{self, Table};
use crate::targets;

pub fn print(
    counters: &Counters,
    plan: &Plan,
    options: &PlanOptions,
    format: Format,
) -> Result<()> {
    let fitted = counters.registers(plan).map_err(|error| with_remedy(counters, plan, error))?;
    // Planned again, it lists only the instances that are read, and a cap counts only those.
    let counters = fitted.counters();
    let plan = &counters.plan(plan.counters().iter().map(PlannedCounter::request), options)?;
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
            super::text::print_text(plan)?;
            output::print("\nRegisters, in order. None of this has run on a GPU.\n")?;
            steps(&registers).print(format)
        }
    }
}

/// Names every constant that is missing, so that one more try is enough.
fn with_remedy(counters: &Counters, plan: &Plan, error: RegisterError) -> anyhow::Error {
    let missing = counters.missing_register_constants(plan);
    match error {
        RegisterError::Topology(TopologyError::MissingConstant { .. }) if !missing.is_empty() => {
            let flags = Vec::from_iter(missing.iter().map(|name| format!("--set {name}=N")));
            anyhow!("registers need constants that only the driver knows: `{}`", flags.join(" "))
        }
        RegisterError::Topology(error) => targets::with_remedy(error),
        _ => error.into(),
    }
}

fn to_json(pass: &PassRegisters) -> Value {
    let write = |(offset, value)| json!({ "offset": offset, "value": value });
    let writes = |writes: &[(u32, u32)]| Vec::from_iter(writes.iter().copied().map(write));
    let held =
        pass.held_bits().iter().map(|(offset, bits)| json!({ "offset": offset, "bits": bits }));
    let readout = |it: &Readout| {
        json!({
            "counter": it.counter().to_string(),
            "event": it.slot(),
            "instance": it.counter().instance(),
            "instance_selection": it.instance_selection().map(write),
            "result_selection": it.result_selection().map(write),
            "low": it.low(),
            "high": it.high(),
            "bits": it.bits(),
        })
    };
    let supplied = pass.supplied().iter().map(|it| {
        let counter = it.counter();
        json!({ "counter": counter.to_string(), "event": it.slot(), "instance": counter.instance() })
    });
    json!({
        "held_bits": Vec::from_iter(held),
        "configuration": writes(pass.configuration()),
        "start": writes(pass.start()),
        "stop": writes(pass.stop()),
        "readouts": Vec::from_iter(pass.readouts().iter().map(readout)),
        "supplied": Vec::from_iter(supplied),
        "finish": writes(pass.finish()),
    })
}

/// A row for each write and each reading.
fn steps(registers: &RegisterPlan) -> Table {
    let hex = |number: u32| format!("{number:#x}");
    let mut table = Table::new(["pass", "step", "offset", "value", "high", "bits", "counter"]);
    for (index, pass) in registers.passes().iter().enumerate() {
        let mut row = |step: &str, cells: [String; 5]| {
            table.push([index.to_string(), step.to_owned()].into_iter().chain(cells));
        };
        let none = String::new;
        let write =
            |(offset, value)| [hex(offset), format!("{value:#010x}"), none(), none(), none()];
        for (step, writes) in [
            ("hold", pass.held_bits()),
            ("configure", pass.configuration()),
            ("start", pass.start()),
            ("stop", pass.stop()),
        ] {
            writes.iter().for_each(|&it| row(step, write(it)));
        }
        for it in pass.readouts() {
            let selections = [it.instance_selection(), it.result_selection()];
            selections.into_iter().flatten().for_each(|it| row("select", write(it)));
            let (high, bits) = (it.high().map_or_else(none, hex), it.bits().to_string());
            row("read", [hex(it.low()), none(), high, bits, it.counter().to_string()]);
        }
        for it in pass.supplied() {
            row("supply", [none(), none(), none(), none(), it.counter().to_string()]);
        }
        pass.finish().iter().for_each(|&it| row("finish", write(it)));
    }
    table
}
