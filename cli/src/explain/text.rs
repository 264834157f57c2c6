//! An explanation for people.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::Write;

use anyhow::Result;

use super::Report;
use super::definition::{Definition, EventRead};
use super::stops::Stop;
use super::values::{Explained, Values};
use crate::output::{stdout, terminal_safe};

/// The elements of a longer vector are cut; JSON has them all.
const MOST_ELEMENTS: usize = 8;

pub fn print(report: &Report) -> Result<()> {
    let mut out = stdout();
    definition(&mut out, &report.definition)?;
    report.samples.iter().try_for_each(|it| sample(&mut out, it, report.definition.name))?;
    Ok(out.flush()?)
}

fn section(
    out: &mut impl Write,
    title: &str,
    lines: impl IntoIterator<Item = impl Display>,
) -> Result<()> {
    for (at, line) in lines.into_iter().enumerate() {
        writeln!(out, "{:<12}{line}", if at == 0 { title } else { "" })?;
    }
    Ok(())
}

fn or_unknown(value: Option<impl Display>) -> String {
    value.map_or("unknown".to_owned(), |value| value.to_string())
}

fn definition(out: &mut impl Write, it: &Definition) -> Result<()> {
    writeln!(
        out,
        "{} on {} with {} ({}, {})\n{}\n",
        it.name, it.generation, it.api, it.group, it.unit, it.description
    )?;
    let place = format!("{}, for {}", it.written.defined_at, it.written.defined_for);
    section(out, "Formula", [&it.written.formula])?;
    section(out, "Defined at", [place])?;
    section(
        out,
        "Uses",
        it.uses.iter().map(|(name, it)| format!("{name} = {}  ({})", it.formula, it.defined_at)),
    )?;
    section(out, "Resolved", [&it.resolved])?;
    section(
        out,
        "Constants",
        it.constants.iter().map(|(name, value)| format!("{name} = {}", or_unknown(*value))),
    )?;
    section(out, "Events", it.events.iter().map(event))?;
    section(out, "Reductions", &it.reductions)?;
    let passes = it
        .passes
        .iter()
        .flatten()
        .zip(0..)
        .map(|(events, number)| format!("{number}: {}", events.join(", ")));
    section(out, "Passes", passes.chain(it.plan_error.clone()))
}

fn event(it: &EventRead) -> String {
    let (id, read, all) =
        (or_unknown(it.event_id), or_unknown(it.instances_read), or_unknown(it.instances));
    format!("{}.{}: id {id}, read on {read} of {all} instances", it.block, it.event)
}

fn sample(out: &mut impl Write, it: &Explained, name: &str) -> Result<()> {
    let labels: String = it.labels.iter().map(|(key, label)| format!(", {key} {label}")).collect();
    let value = it.value.map_or("has no value".to_owned(), |value| format!("= {value}"));
    writeln!(out, "\nSample {}{}: {name} {value}", it.sample, terminal_safe(&labels))?;
    for part in &it.parts {
        writeln!(out, "  {}{}{}", "  ".repeat(part.depth), part.expression, values(&part.values))?;
    }
    for division in &it.divisions_by_zero {
        let instances: Vec<_> = division.instances.iter().map(u32::to_string).collect();
        let place = if instances.is_empty() {
            String::new()
        } else {
            format!(" on instance {}", instances.join(", "))
        };
        writeln!(
            out,
            "Division by zero: {} gives 0, as {} is 0{place}",
            division.expression, division.divisor
        )?;
    }
    if it.value.is_some() && !it.divided_by_zero && !it.divisions_by_zero.is_empty() {
        writeln!(out, "The value does not depend on that: it is in a branch that was not taken.")?;
    }
    for steps in it.stops.chunk_by(|a, b| a.reduction == b.reduction) {
        writeln!(out, "Steps of {}", steps[0].reduction)?;
        steps.iter().try_for_each(|step| writeln!(out, "  {:<14}{}", step.role, stop(step)))?;
    }
    Ok(())
}

fn values(Values { value, values }: &Values) -> String {
    let shown: Vec<_> =
        values.iter().take(MOST_ELEMENTS).map(|(at, value)| format!("{at}: {value}")).collect();
    let rest = match values.len() - shown.len() {
        0 => String::new(),
        rest => format!(", and {rest} more{}", extremes(values)),
    };
    match value {
        Some(value) => format!(" = {value}"),
        None if shown.is_empty() => ": not known".to_owned(),
        None => format!(" = [{}{rest}]", shown.join(", ")),
    }
}

/// The element that explains an odd value is seldom among the first few.
fn extremes(values: &BTreeMap<u32, f64>) -> String {
    let least = values.iter().min_by(|a, b| a.1.total_cmp(b.1));
    let greatest = values.iter().min_by(|a, b| b.1.total_cmp(a.1));
    match least.zip(greatest) {
        Some(((low_at, low), (high_at, high))) if low != high => {
            format!("; least {low_at}: {low}, greatest {high_at}: {high}")
        }
        _ => ", all the same".to_owned(),
    }
}

fn stop(it: &Stop) -> String {
    let input =
        it.instance.zip(it.input).map(|(at, input)| format!("instance {at}, input {input}, "));
    let state = it.state.value.map_or("empty".to_owned(), |value| value.to_string());
    let count = it.state.count.map(|count| format!(" of {count} inputs"));
    let result = it.result.map(|result| format!(", result {result}"));
    [input, Some(format!("state {state}")), count, result].into_iter().flatten().collect()
}
