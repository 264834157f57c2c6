//! `devices`: prints every listed device, with its topology.

use anyhow::Result;
use gpu_counters::Device;
use serde_json::{Map, Value, json};

use crate::context::Context;
use crate::output::{Format, Table, cell_of, print_json};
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
    let mut devices: Vec<_> = catalog.devices().collect();
    if let Some(name) = &args.generation {
        let generation = targets::generation(catalog, name)?;
        devices.retain(|device| device.generation() == generation);
    }
    let rows: Vec<_> = devices.into_iter().map(to_json).collect();
    if format == Format::Json {
        return print_json(&json!({ "devices": rows }));
    }
    let columns = ["pci", "generation", "chip", "name"];
    // A column for each constant would not fit on a terminal.
    let constants: Vec<_> = catalog.constants().filter(|_| format == Format::Csv).collect();
    let mut table = Table::new(columns.iter().chain(&constants));
    for row in &rows {
        let names = columns.iter().map(|column| &row[column]);
        let topology = constants.iter().map(|constant| &row["topology"][constant]);
        table.push(names.chain(topology).map(cell_of));
    }
    table.print(format)
}

fn to_json(device: Device) -> Value {
    let topology: Map<_, _> =
        device.constants().map(|(name, value)| (name.into(), value.into())).collect();
    json!({
        "pci": device.id().to_string(),
        "name": device.name(),
        "generation": device.generation().name(),
        "chip": device.chip(),
        "asic": device.asic(),
        "topology": topology,
    })
}
