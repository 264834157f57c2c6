//! `packet`: prints a counter directory, selection or capture packet as tables.

use std::path::PathBuf;

use anyhow::{Context as _, Result, bail};
use gpu_counters::directory::{ByteOrder, Capture, Directory, Packet, Selection};
use serde_json::{Map, Value, json};

use crate::context::Context;
use crate::output::{Format, Table, cell_of, message, print, print_json};

#[derive(clap::Args)]
pub struct Args {
    /// A file with one packet, in either byte order
    file: PathBuf,
}

pub fn run(args: &Args, context: &Context) -> Result<()> {
    let format = context.table_format()?;
    let file = args.file.display();
    let bytes = std::fs::read(&args.file).with_context(|| format!("cannot read `{file}`"))?;
    let order = ByteOrder::of_packet(&bytes).unwrap_or(ByteOrder::Little);
    let packet =
        Packet::decode(&bytes, order).with_context(|| format!("cannot decode `{file}`"))?;
    let view = match &packet {
        Packet::Directory(directory) => {
            if let Err(error) = directory.check() {
                message(format_args!("warning: gator would refuse this directory: {error}"));
            }
            view_directory(directory)
        }
        Packet::Selection(selection) => view_selection(selection),
        Packet::Capture(capture) => view_capture(capture),
        _ => bail!("`{file}` holds a packet that this command cannot show"),
    };
    match format {
        Format::Json => print_json(&view.to_json(order)),
        // CSV can hold only one table. The counters are the last list of every packet.
        Format::Csv => view.lists.last().map_or(Ok(()), |list| list.print(format)),
        _ => view.print_text(),
    }
}

/// A packet's content, in a form that every format can show.
struct View {
    kind: &'static str,
    /// The name and the value of the packet's one field that is not in a list.
    field: Option<(&'static str, Value)>,
    lists: Vec<List>,
}

impl View {
    fn to_json(&self, order: ByteOrder) -> Value {
        let order = if order == ByteOrder::Big { "big" } else { "little" };
        let mut document = json!({ "kind": self.kind, "byte_order": order });
        for list in &self.lists {
            document[list.name] = list.rows.iter().map(|row| list.to_object(row)).collect();
        }
        if let Some((name, value)) = &self.field {
            document[name] = value.clone();
        }
        document
    }

    fn print_text(&self) -> Result<()> {
        let field = self.field.as_ref().map(|(name, value)| format!(", {name} {value}"));
        print(format_args!("{} packet{}", self.kind, field.unwrap_or_default()))?;
        for list in self.lists.iter().filter(|list| !list.rows.is_empty()) {
            print(format_args!("\n{}:", list.name))?;
            list.print(Format::Text)?;
        }
        Ok(())
    }
}

struct List {
    name: &'static str,
    columns: &'static [&'static str],
    rows: Vec<Vec<Value>>,
}

impl List {
    fn new<const N: usize>(
        name: &'static str,
        columns: &'static [&'static str; N],
        rows: impl IntoIterator<Item = [Value; N]>,
    ) -> Self {
        Self { name, columns, rows: rows.into_iter().map(Vec::from).collect() }
    }

    fn to_object(&self, row: &[Value]) -> Map<String, Value> {
        let keys = self.columns.iter().map(|&column| column.to_owned());
        keys.zip(row.iter().cloned()).collect()
    }

    fn print(&self, format: Format) -> Result<()> {
        let mut table = Table::new(self.columns);
        for row in &self.rows {
            table.push(row.iter().map(cell_of));
        }
        table.print(format)
    }
}

fn view_directory(directory: &Directory) -> View {
    const COUNTER_COLUMNS: &[&str; 11] = &[
        "uid",
        "max_uid",
        "category",
        "name",
        "device",
        "counter_set",
        "class",
        "interpolation",
        "multiplier",
        "units",
        "description",
    ];
    let devices = (directory.devices().iter())
        .map(|device| [json!(device.uid()), json!(device.name()), json!(device.cores())]);
    let sets = (directory.counter_sets().iter())
        .map(|set| [json!(set.uid()), json!(set.name()), json!(set.count())]);
    let mut counters = Vec::new();
    for category in directory.categories() {
        for counter in category.counters() {
            let multiplier = match counter.multiplier() {
                finite if finite.is_finite() => json!(finite),
                // JSON has no NaN and no infinity.
                other => json!(other.to_string()),
            };
            counters.push([
                json!(counter.uids().start()),
                json!(counter.uids().end()),
                json!(category.name()),
                json!(counter.name()),
                json!(counter.device()),
                json!(counter.counter_set()),
                json!(counter.class().to_string()),
                json!(counter.interpolation().to_string()),
                multiplier,
                json!(counter.units()),
                json!(counter.description()),
            ]);
        }
    }
    let lists = vec![
        List::new("devices", &["uid", "name", "cores"], devices),
        List::new("counter_sets", &["uid", "name", "count"], sets),
        List::new("counters", COUNTER_COLUMNS, counters),
    ];
    View { kind: "directory", field: None, lists }
}

fn view_selection(selection: &Selection) -> View {
    let uids = selection.uids().iter().map(|uid| [json!(uid)]);
    let lists = vec![List::new("counters", &["uid"], uids)];
    View { kind: "selection", field: Some(("period_us", json!(selection.period_us()))), lists }
}

fn view_capture(capture: &Capture) -> View {
    let values = capture.values().iter().map(|(uid, value)| [json!(uid), json!(value)]);
    let lists = vec![List::new("counters", &["uid", "value"], values)];
    View { kind: "capture", field: Some(("timestamp", json!(capture.timestamp()))), lists }
}
