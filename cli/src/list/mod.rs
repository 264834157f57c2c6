//! `list`: prints the public counters of a target, and then its hardware counters.

mod filter;
mod sets;

use anyhow::Result;
use gpu_counters::{Counter, Counters, HardwareCounter, Level, Match, MetricSet, Trend};
use gpu_counters_codegen::explain::KnownFault;
use gpu_counters_text::search::Query;
use gpu_counters_text::wording::listed;
use indexmap::IndexSet;
use serde::Serialize;
use serde_json::{Map, Value};

use crate::context::Context;
use crate::output::{Format, Table, cell_of, message, print, print_json};
use crate::raw_counters;
use crate::targets::{self, Target};
use filter::Filter;

#[derive(clap::Args)]
pub struct Args {
    /// Also list the hardware counters: each event on each instance
    #[arg(long)]
    hardware: bool,
    /// List the metric sets in place of the counters, where the hardware counts in sets
    #[arg(long, conflicts_with = "hardware")]
    sets: bool,
    /// Only the counters that have all these words in their name, title, description or events
    #[arg(long, value_name = "WORDS", num_args = 1..)]
    find: Vec<String>,
    /// Only the counters of this group; with `--hardware`, a block is a group too
    #[arg(long, value_name = "NAME")]
    group: Option<String>,
    #[command(flatten)]
    target: Target,
}

#[derive(Serialize)]
struct Listing<'a> {
    generation: &'a str,
    api: &'a str,
    r#match: &'a str,
    variant: Option<&'a str>,
    topology: Map<String, Value>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    metric_sets: Vec<sets::Row>,
    counters: Vec<Row>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Row {
    Public(Public),
    Hardware(Hardware),
}

#[derive(Serialize)]
struct Public {
    name: &'static str,
    kind: &'static str,
    group: &'static str,
    unit: &'static str,
    description: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    trend: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<&'static str>,
    uuid: String,
    discrete: bool,
    streaming: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    sets: Vec<&'static str>,
    /// The constants that are not known, and that decide whether the chip has the counter.
    #[serde(skip_serializing_if = "IndexSet::is_empty")]
    depends_on: IndexSet<&'static str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    errata: Vec<KnownFault>,
}

#[derive(Serialize)]
struct Hardware {
    name: String,
    kind: &'static str,
    block: &'static str,
    instance: u32,
    event: &'static str,
    /// This is `None` if the id depends on a variant that is not known.
    event_id: Option<u32>,
    present: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    mode: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    description: Option<&'static str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    errata: Vec<KnownFault>,
}

fn public(counters: &Counters, counter: Counter) -> Public {
    Public {
        name: counter.name(),
        kind: "public",
        group: counter.group(),
        unit: counter.unit().name(),
        description: counter.description(),
        trend: counter.trend().map(Trend::name),
        title: counter.title(),
        level: counter.level().map(Level::name),
        uuid: counter.uuid().to_string(),
        discrete: counter.is_discrete(),
        streaming: counter.is_streaming(),
        sets: counter.metric_sets().map(MetricSet::name).collect(),
        depends_on: (counter.condition_constants())
            .filter(|constant| counters.constant(constant).is_none())
            .collect(),
        errata: KnownFault::all_of(counters, counter),
    }
}

fn hardware(counters: &Counters, counter: HardwareCounter) -> Hardware {
    let (event, instance) = (counter.event(), counter.instance());
    Hardware {
        name: counter.to_string(),
        kind: "hardware",
        block: event.block().name(),
        instance,
        event: event.name(),
        event_id: counters.event_id(event).ok(),
        present: counters.instances(event.block()).is_ok_and(|present| present.contains(instance)),
        mode: event.mode(),
        description: event.description(),
        errata: KnownFault::all_of(counters, counter),
    }
}

pub fn run(args: &Args, context: &Context) -> Result<()> {
    let format = context.table_format()?;
    let mut counters = args.target.counters(context)?;
    counters.fit_to_chip();
    let query = Query::new(&args.find.join(" "));
    let filter = Filter::new(&counters, &query, args.group.as_deref(), args.hardware)?;
    if args.sets {
        return sets::print(&counters, &filter, format);
    }
    let kept = counters.public().filter(|&counter| filter.keeps(counter));
    let mut rows: Vec<_> = kept.map(|counter| Row::Public(public(&counters, counter))).collect();
    if args.hardware {
        let all = counters.hardware().map_err(targets::with_remedy)?;
        let kept = all.filter(|&counter| filter.keeps_hardware(counter));
        let readable = kept.filter(|counter| raw_counters::is_readable(&counters, counter.event()));
        rows.extend(readable.map(|counter| Row::Hardware(hardware(&counters, counter))));
        raw_counters::note_meaning(&counters);
    }
    if rows.is_empty() && filter.is_active() {
        filter.note_no_match();
        if format == Format::Text {
            return Ok(());
        }
    }
    match format {
        Format::Json => print_json(&Listing {
            generation: counters.generation().name(),
            api: counters.api(),
            r#match: match counters.matched() {
                Match::Exact => "exact",
                Match::Device => "device",
                Match::AssumedChip => "assumed_chip",
                _ => "generation",
            },
            variant: counters.variant(),
            topology: counters
                .constants()
                .map(|(name, value)| (name.into(), value.into()))
                .collect(),
            metric_sets: sets::rows(&counters),
            counters: rows,
        }),
        Format::Csv => print_csv(&rows, args.hardware),
        _ => print_text(&rows),
    }
}

fn any_public(rows: &[Row], holds: impl Fn(&Public) -> bool) -> bool {
    rows.iter().any(|row| matches!(row, Row::Public(counter) if holds(counter)))
}

fn print_csv(rows: &[Row], with_hardware: bool) -> Result<()> {
    let mut columns =
        vec!["name", "kind", "group", "unit", "description", "uuid", "discrete", "streaming"];
    if with_hardware {
        columns.extend(["block", "instance", "event_id"]);
    }
    // A new column comes last, so that the released ones keep their positions.
    columns.push("trend");
    if any_public(rows, |counter| !counter.sets.is_empty()) {
        columns.extend(["sets", "depends_on"]);
    }
    if any_public(rows, |counter| counter.title.is_some() || counter.level.is_some()) {
        columns.extend(["title", "level"]);
    }
    let mut table = Table::new(&columns);
    for row in rows {
        let row = serde_json::to_value(row)?;
        table.push(columns.iter().map(|&column| cell_of(&row[column])));
    }
    table.print(Format::Csv)?;
    // The columns are fixed, and a second table would make the output no CSV.
    for [name, kind, description] in errata_lines(rows) {
        message(format_args!("warning: erratum of {name} ({kind}): {description}"));
    }
    Ok(())
}

fn print_text(rows: &[Row]) -> Result<()> {
    let has_titles = any_public(rows, |counter| counter.title.is_some());
    let has_levels = any_public(rows, |counter| counter.level.is_some());
    let columns = [
        Some("name"),
        has_titles.then_some("title"),
        Some("group"),
        Some("unit"),
        Some("trend"),
        has_levels.then_some("level"),
        Some("description"),
    ];
    let mut public = Table::new(columns.into_iter().flatten()).wrapping(&["title", "description"]);
    let mut hardware = Table::new(["name", "block", "instance", "event id"]);
    for row in rows {
        match row {
            Row::Public(counter) => {
                let description = format!("{}{}", counter.description, remarks_on(counter));
                let cells = [
                    Some(counter.name),
                    has_titles.then(|| counter.title.unwrap_or_default()),
                    Some(counter.group),
                    Some(counter.unit),
                    Some(counter.trend.unwrap_or_default()),
                    has_levels.then(|| counter.level.unwrap_or_default()),
                    Some(&description),
                ];
                public.push(cells.into_iter().flatten());
            }
            Row::Hardware(counter) => {
                let id = counter.event_id.map_or("needs --variant".to_owned(), |id| id.to_string());
                let absence = if counter.present { "" } else { " (absent)" };
                let instance = format!("{}{absence}", counter.instance);
                hardware.push([&counter.name, counter.block, &instance, &id]);
            }
        }
    }
    // A search may leave only hardware counters.
    if public.has_rows() || !hardware.has_rows() {
        public.print(Format::Text)?;
    }
    if public.has_rows() && hardware.has_rows() {
        print("")?;
    }
    if hardware.has_rows() {
        hardware.print(Format::Text)?;
    }
    print_errata(rows)
}

/// Words how a counter is sampled and whether the chip has it, to follow its description.
fn remarks_on(counter: &Public) -> String {
    let sampling = match (counter.discrete, counter.streaming) {
        (_, false) => "",
        // A metric set is sampled as a whole, so there is nothing to tell of one counter.
        (true, true) if !counter.sets.is_empty() => "",
        (true, true) => " (also streaming)",
        (false, true) => " (streaming only)",
    };
    if counter.depends_on.is_empty() {
        return sampling.to_owned();
    }
    format!("{sampling} (if the chip has it, by {})", listed(counter.depends_on.iter()))
}

/// Lists each known fault as the name of what has it, its kind and its description.
fn errata_lines(rows: &[Row]) -> IndexSet<[&str; 3]> {
    // A hardware counter's errata are those of its event, so all instances share one line.
    let mut lines = IndexSet::new();
    for row in rows {
        let (public_name, errata) = match row {
            Row::Public(counter) => (Some(counter.name), &counter.errata),
            Row::Hardware(counter) => (None, &counter.errata),
        };
        for erratum in errata {
            let name = public_name.or(erratum.event.as_deref()).unwrap_or_default();
            lines.insert([name, erratum.kind, erratum.description]);
        }
    }
    lines
}

/// Prints a table of the known faults, if there are any.
fn print_errata(rows: &[Row]) -> Result<()> {
    let lines = errata_lines(rows);
    if lines.is_empty() {
        return Ok(());
    }
    let mut table = Table::new(["erratum of", "kind", "description"]).wrapping(&["description"]);
    for line in lines {
        table.push(line);
    }
    print("")?;
    table.print(Format::Text)
}
