//! Prints an explanation for people.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::Write;

use anyhow::Result;
use gpu_counters_codegen::explain::{Definition, Division, EventRead, KnownFault, Part, Stop};
use gpu_counters_text::wording::terminal_safe;
use indexmap::IndexMap;
use unicode_width::UnicodeWidthStr;

use super::report::{ExplainedSample, Report};
use crate::output::{available_width, stdout_or_sink, wrap};

/// A vector is cut after so many elements. JSON has them all.
const MOST_ELEMENTS: usize = 8;
/// The width of the margin that holds the titles of the sections.
const MARGIN: usize = 12;

pub fn print(report: &Report) -> Result<()> {
    let mut out = stdout_or_sink();
    write_definition(&mut out, &report.definition)?;
    for sample in &report.samples {
        write_sample(&mut out, sample, report.definition.name)?;
    }
    Ok(out.flush()?)
}

fn write_definition(out: &mut impl Write, definition: &Definition) -> Result<()> {
    let Definition { name, generation, api, group, unit, description, source, .. } = definition;
    let place = match &definition.metric_set {
        Some(set) => format!("in the set {set}"),
        None => format!("with {api}"),
    };
    let heading = format!("{name} on {generation} {place} ({group}, {unit})\n{description}");
    for line in heading.split('\n').flat_map(|line| fitted(line, 0)) {
        writeln!(out, "{line}")?;
    }
    writeln!(out)?;

    let uses = (definition.uses.iter())
        .map(|(name, source)| format!("{name} = {}  ({})", source.formula, source.defined_at));
    let constants = (definition.constants.iter())
        .map(|(name, value)| format!("{name} = {}", or_unknown(*value)));
    let passes = definition.passes.iter().flatten().enumerate();
    let passes = passes.map(|(number, events)| format!("{number}: {}", events.join(", ")));

    write_section(out, "Title", definition.title.map(terminal_safe))?;
    write_section(out, "Trend", definition.trend)?;
    write_section(out, "Level", definition.level)?;
    write_section(out, "Errata", definition.errata.iter().map(describe_fault))?;
    write_section(out, "Doubts", &definition.doubts)?;
    write_section(out, "Formula", [&source.formula])?;
    write_section(out, "Exists if", &definition.when)?;
    write_section(out, "Gives", [&definition.derived])?;
    write_section(out, "Source", &definition.credit)?;
    write_section(
        out,
        "Defined at",
        [format!("{}, for {}", source.defined_at, source.defined_for)],
    )?;
    write_section(out, "Uses", uses)?;
    write_section(out, "Resolved", [&definition.resolved])?;
    write_section(out, "Sets", describe_sets(definition))?;
    write_section(out, "Constants", constants)?;
    write_section(out, "Events", definition.events.iter().map(describe_event))?;
    write_section(out, "Reductions", &definition.reductions)?;
    write_section(out, "Passes", passes.chain(definition.plan_error.clone()))
}

/// Lists the metric sets that have the counter, in a line for each formula.
fn describe_sets(definition: &Definition) -> Vec<String> {
    let mut sets_by_formula = IndexMap::<&str, Vec<&str>>::new();
    for (set, formula) in &definition.metric_sets {
        sets_by_formula.entry(formula).or_default().push(set);
    }
    let describe = |(formula, sets): (&str, Vec<&str>)| match formula == definition.resolved {
        true => format!("{}: as above", sets.join(", ")),
        false => format!("{}: {formula}", sets.join(", ")),
    };
    sets_by_formula.into_iter().map(describe).collect()
}

/// Writes lines with a title before the first. Without lines it writes nothing.
fn write_section(
    out: &mut impl Write,
    title: &str,
    lines: impl IntoIterator<Item = impl Display>,
) -> Result<()> {
    let lines = lines.into_iter().flat_map(|line| fitted(&line.to_string(), MARGIN));
    for (position, line) in lines.enumerate() {
        let margin = if position == 0 { title } else { "" };
        writeln!(out, "{margin:<MARGIN$}{line}")?;
    }
    Ok(())
}

/// Breaks a line so that it fits the terminal beside a margin. Within a section, the lines that
/// continue an entry are indented, so that they do not look like further entries.
fn fitted(line: &str, margin: usize) -> Vec<String> {
    let width = available_width().unwrap_or(usize::MAX).saturating_sub(margin);
    if line.width() <= width {
        return vec![line.to_owned()];
    }
    let indent = if margin == 0 { "" } else { "  " };
    let mut parts = wrap(line, width.saturating_sub(indent.len()));
    parts.iter_mut().skip(1).for_each(|part| part.insert_str(0, indent));
    parts
}

fn or_unknown(value: Option<impl Display>) -> String {
    value.map_or("unknown".to_owned(), |value| value.to_string())
}

fn describe_fault(KnownFault { kind, description, event, .. }: &KnownFault) -> String {
    match event {
        Some(event) => format!("{kind}, of {event}: {description}"),
        None => format!("{kind}: {description}"),
    }
}

fn describe_event(read: &EventRead) -> String {
    let id = or_unknown(read.event_id);
    let instances = match (read.instances_read.zip(read.instances), &read.slice) {
        (Some((some, all)), _) => format!("{some} of {all} instances"),
        (None, None) => "every instance".to_owned(),
        (None, Some(slice)) if slice.len() == 1 => format!("instance {}", slice.start),
        (None, Some(slice)) => format!("the first {} instances", slice.len()),
    };
    format!("{}.{}: id {id}, read on {instances}", read.block, read.event)
}

fn write_sample(out: &mut impl Write, sample: &ExplainedSample, name: &str) -> Result<()> {
    let labels: String =
        sample.labels.iter().map(|(key, label)| format!(", {key} {label}")).collect();
    let value = sample.value.map_or("has no value".to_owned(), |value| format!("= {value}"));
    writeln!(out, "\nSample {}{}: {name} {value}", sample.sample, terminal_safe(&labels))?;

    let evaluation = &sample.evaluation;
    for part in &evaluation.parts {
        writeln!(out, "  {}{}{}", "  ".repeat(part.depth), part.expression, describe_values(part))?;
    }
    for division in &evaluation.divisions_by_zero {
        writeln!(out, "{}", describe_division(division))?;
    }
    if sample.value.is_some() && !sample.divided_by_zero && !evaluation.divisions_by_zero.is_empty()
    {
        writeln!(out, "The value does not depend on that: it is in a branch that was not taken.")?;
    }
    for stops in evaluation.stops.chunk_by(|stop, next| stop.reduction == next.reduction) {
        writeln!(out, "Steps of {}", stops[0].reduction)?;
        for stop in stops {
            writeln!(out, "  {:<14}{}", stop.role, describe_stop(stop))?;
        }
    }
    Ok(())
}

fn describe_values(part: &Part) -> String {
    if let Some(value) = part.value {
        return format!(" = {value}");
    }
    let shown = part.values.iter().take(MOST_ELEMENTS);
    let shown: Vec<_> = shown.map(|(instance, value)| format!("{instance}: {value}")).collect();
    match part.values.len() - shown.len() {
        _ if shown.is_empty() => ": not known".to_owned(),
        0 => format!(" = [{}]", shown.join(", ")),
        hidden => format!(
            " = [{}, and {hidden} more{}]",
            shown.join(", "),
            describe_extremes(&part.values)
        ),
    }
}

/// Names the least and the greatest element. The one that explains an odd value is seldom among
/// the first few.
fn describe_extremes(values: &BTreeMap<u32, f64>) -> String {
    // Of equal elements `min_by` takes the first, and `max_by` would take the last.
    let least = values.iter().min_by(|(_, a), (_, b)| a.total_cmp(b));
    let greatest = values.iter().min_by(|(_, a), (_, b)| b.total_cmp(a));
    match least.zip(greatest) {
        Some(((low_instance, low), (high_instance, high))) if low != high => {
            format!("; least {low_instance}: {low}, greatest {high_instance}: {high}")
        }
        _ => ", all the same".to_owned(),
    }
}

fn describe_division(Division { expression, divisor, instances, .. }: &Division) -> String {
    let mut text = format!("Division by zero: {expression} gives 0, as {divisor} is 0");
    if !instances.is_empty() {
        let numbers: Vec<_> = instances.iter().map(u32::to_string).collect();
        text += &format!(" on instance {}", numbers.join(", "));
    }
    text
}

fn describe_stop(stop: &Stop) -> String {
    let mut text = String::new();
    if let (Some(instance), Some(input)) = (stop.instance, stop.input) {
        text += &format!("instance {instance}, input {input}, ");
    }
    text += &stop.state.value.map_or("state empty".to_owned(), |value| format!("state {value}"));
    if let Some(count) = stop.state.count {
        text += &format!(" of {count} inputs");
    }
    if let Some(result) = stop.result {
        text += &format!(", result {result}");
    }
    text
}
