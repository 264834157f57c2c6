//! `devices`: prints every listed device, with its topology or the reason why it is refused.

use anyhow::Result;
use gpu_counters::Device;
use serde_json::{Map, Value, json};

use crate::context::Context;
use crate::output::{Format, Table, cell_of, print, print_json};
use crate::targets;

#[derive(clap::Args)]
pub struct Args {
    /// Only the devices of this generation
    #[arg(long, value_name = "NAME")]
    generation: Option<String>,
}

pub fn run(args: &Args, context: &Context) -> Result<()> {
    let format = context.table_format()?;
    let catalog = context.catalog()?;
    let mut devices: Vec<_> = catalog.devices().chain(catalog.unsupported_devices()).collect();
    if let Some(name) = &args.generation {
        let generation = targets::generation(catalog, name)?;
        let is_of_chip = |device: &Device| {
            generation.chip_of() == Some(device.generation().name())
                && device.chip() == generation.name()
        };
        devices.retain(|device| device.generation() == generation || is_of_chip(device));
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
    let mut table = Table::new(columns.iter().chain(&constants).chain(&id_column));
    for row in pci_rows.iter().chain(&platform_rows) {
        let names = columns.iter().map(|column| &row[column]);
        let topology = constants.iter().map(|constant| &row["topology"][constant]);
        let id = id_column.map(|column| &row[column]);
        table.push(names.chain(topology).chain(id).map(cell_of));
    }
    table.print(format)?;
    // A second table would make the output no CSV.
    if format == Format::Csv || unsupported_rows.is_empty() {
        return Ok(());
    }
    print_unsupported(&unsupported_rows)
}

fn print_unsupported(rows: &[Value]) -> Result<()> {
    let mut table = Table::new(["not supported", "name", "reason"]);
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
    });
    if let Some(reason) = device.unsupported_reason() {
        row["reason"] = reason.into();
    }
    row
}
