//! `packet`: a counter directory, selection or capture packet, as a table.

use std::path::PathBuf;

use anyhow::{Context as _, Result, bail};
use gpu_counters::directory::{ByteOrder, Capture, Directory, Packet, Selection};
use serde_json::{Map, Value, json};

use crate::context::{Context, Format};
use crate::output::{Table, message, print, print_json};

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
        Packet::Directory(it) => {
            if let Err(error) = it.check() {
                message(format_args!("warning: gator would refuse this directory: {error}"));
            }
            directory(it)
        }
        Packet::Selection(it) => selection(it),
        Packet::Capture(it) => capture(it),
        _ => bail!("`{file}` holds a packet that this command cannot show"),
    };
    if format == Format::Json {
        let order = if order == ByteOrder::Big { "big" } else { "little" };
        let mut document = json!({ "kind": view.kind, "byte_order": order });
        view.lists.iter().for_each(|list| document[list.name] = list.to_json());
        view.scalar.into_iter().for_each(|(key, value)| document[key] = value);
        return print_json(&document);
    }
    view.print(format)
}

/// A packet's content. CSV has only the last list.
struct View {
    kind: &'static str,
    scalar: Option<(&'static str, Value)>,
    lists: Vec<List>,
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
        rows: impl Iterator<Item = [Value; N]>,
    ) -> Self {
        Self { name, columns, rows: rows.map(Vec::from).collect() }
    }

    fn to_json(&self) -> Value {
        let keys = self.columns.iter().map(|&key| key.to_owned());
        let object = |row: &Vec<Value>| Map::from_iter(keys.clone().zip(row.iter().cloned()));
        self.rows.iter().map(object).collect()
    }

    fn print(&self, format: Format) -> Result<()> {
        let cell = |value: &Value| match value {
            Value::String(text) => text.clone(),
            Value::Null => String::new(),
            number => number.to_string(),
        };
        let mut table = Table::new(self.columns);
        self.rows.iter().for_each(|row| table.push(row.iter().map(cell)));
        table.print(format)
    }
}

impl View {
    fn print(&self, format: Format) -> Result<()> {
        if format == Format::Csv {
            return self.lists.last().map_or(Ok(()), |list| list.print(format));
        }
        let scalar = self.scalar.iter().map(|(key, value)| format!(", {key} {value}"));
        print(format_args!("{} packet{}", self.kind, scalar.collect::<String>()))?;
        self.lists.iter().filter(|list| !list.rows.is_empty()).try_for_each(|list| {
            print(format_args!("\n{}:", list.name))?;
            list.print(format)
        })
    }
}

fn directory(directory: &Directory) -> View {
    const COLUMNS: &[&str; 11] = &[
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
    let devices = directory.devices().iter();
    let devices = devices.map(|it| [json!(it.uid()), json!(it.name()), json!(it.cores())]);
    let sets = directory.counter_sets().iter();
    let sets = sets.map(|it| [json!(it.uid()), json!(it.name()), json!(it.count())]);
    let counters = directory.categories().iter().flat_map(|category| {
        category.counters().iter().map(|it| {
            // JSON has no NaN and no infinity.
            let finite = Some(it.multiplier()).filter(|number| number.is_finite());
            [
                json!(it.uids().start()),
                json!(it.uids().end()),
                json!(category.name()),
                json!(it.name()),
                json!(it.device()),
                json!(it.counter_set()),
                json!(it.class().to_string()),
                json!(it.interpolation().to_string()),
                finite.map_or_else(|| json!(it.multiplier().to_string()), Value::from),
                json!(it.units()),
                json!(it.description()),
            ]
        })
    });
    let lists = vec![
        List::new("devices", &["uid", "name", "cores"], devices),
        List::new("counter_sets", &["uid", "name", "count"], sets),
        List::new("counters", COLUMNS, counters),
    ];
    View { kind: "directory", scalar: None, lists }
}

fn selection(selection: &Selection) -> View {
    let uids = List::new("counters", &["uid"], selection.uids().iter().map(|uid| [json!(uid)]));
    let scalar = Some(("period_us", json!(selection.period_us())));
    View { kind: "selection", scalar, lists: vec![uids] }
}

fn capture(capture: &Capture) -> View {
    let values = capture.values().iter().map(|(uid, value)| [json!(uid), json!(value)]);
    let lists = vec![List::new("counters", &["uid", "value"], values)];
    View { kind: "capture", scalar: Some(("timestamp", json!(capture.timestamp()))), lists }
}
