//! `devices`: prints every listed device, with its topology or the reason why it is refused.

use anyhow::Result;
use gpu_counters::{Catalog, Device};
use gpu_counters_text::search::Query;
use serde_json::{Map, Value, json};

use crate::context::Context;
use crate::output::{Format, Table, cell_of, print, print_json};
use crate::{search, targets};

#[derive(clap::Args)]
pub struct Args {
    /// Only the devices of this generation or alias
    #[arg(long, value_name = "NAME")]
    generation: Option<String>,
    /// Only the devices that have all these words in their product, aliases, id, chip, generation or
    /// vendor
    #[arg(long, value_name = "WORDS", num_args = 1..)]
    find: Vec<String>,
}

pub fn run(args: &Args, context: &Context) -> Result<()> {
    let format = context.table_format()?;
    let catalog = context.catalog()?;
    let mut devices: Vec<_> = catalog.devices().chain(catalog.unsupported_devices()).collect();
    if let Some(name) = &args.generation {
        retain_generation(&mut devices, catalog, name)?;
    }
    let query = Query::new(&args.find.join(" "));
    search::retain_devices(&mut devices, catalog, &query);
    if devices.is_empty() && !query.is_empty() {
        let advice = ". For a device that is not listed, name its generation with `--generation`";
        search::note_no_match("device", &query, advice);
        if format == Format::Text {
            return Ok(());
        }
    }
    let (unsupported_rows, supported_rows): (Vec<_>, Vec<_>) =
        devices.into_iter().map(to_json).partition(|row| row["reason"].is_string());
    let (pci_rows, platform_rows): (Vec<_>, Vec<_>) =
        supported_rows.into_iter().partition(|row| row["pci"].is_string());
    if format == Format::Json {
        return print_json(
            &json!({ "devices": pci_rows, "platform_devices": platform_rows, "unsupported_devices": unsupported_rows }),
        );
    }
    let columns = ["pci", "generation", "chip", "name"];
    // A column for each constant would not fit on a terminal.
    let constants: Vec<_> = catalog.constants().filter(|_| format == Format::Csv).collect();
    let id_column = (!platform_rows.is_empty()).then_some("id");
    let alias_column = catalog.aliases().next().map(|_| "aliases");
    let mut table =
        Table::new(columns.iter().chain(&constants).chain(&id_column).chain(&alias_column))
            .wrapping(&["aliases"]);
    for row in pci_rows.iter().chain(&platform_rows) {
        let names = columns.iter().map(|column| &row[column]);
        let topology = constants.iter().map(|constant| &row["topology"][constant]);
        let id = id_column.map(|column| &row[column]);
        let aliases = alias_column.map(|column| joined(&row[column]));
        table.push(names.chain(topology).chain(id).map(cell_of).chain(aliases));
    }
    table.print(format)?;
    // A second table would make the output no CSV.
    if format == Format::Csv || unsupported_rows.is_empty() {
        return Ok(());
    }
    print_unsupported(&unsupported_rows)
}

fn retain_generation(devices: &mut Vec<Device>, catalog: Catalog, name: &str) -> Result<()> {
    if let Some(alias) = catalog.alias(name) {
        devices.retain(|&device| alias.covers(device));
        return Ok(());
    }
    let generation = targets::generation(catalog, name)?;
    devices.retain(|&device| {
        device.generation() == generation || targets::is_of_chip(device, generation)
    });
    Ok(())
}

/// Turns a JSON list into the text of a cell.
fn joined(list: &Value) -> String {
    Vec::from_iter(list.as_array().into_iter().flatten().map(cell_of)).join(", ")
}

fn print_unsupported(rows: &[Value]) -> Result<()> {
    let mut table = Table::new(["not supported", "name", "reason"]).wrapping(&["reason"]);
    for row in rows {
        let id = row.get("pci").unwrap_or(&row["id"]);
        table.push([id, &row["name"], &row["reason"]].map(cell_of));
    }
    print("")?;
    table.print(Format::Text)
}

fn to_json(device: Device) -> Value {
    let topology: Map<_, _> =
        device.constants().map(|(name, value)| (name.into(), value.into())).collect();
    let id_key = if device.generation().platform_vendor().is_some() { "id" } else { "pci" };
    let mut row = json!({
        id_key: targets::id_text(device),
        "name": device.name(),
        "generation": device.generation().name(),
        "chip": device.chip(),
        "asic": device.asic(),
        "topology": topology,
        "aliases": Vec::from_iter(search::aliases_of(device)),
    });
    if let Some(reason) = device.unsupported_reason() {
        row["reason"] = reason.into();
    }
    row
}
