//! `devices`: every listed device, with its topology.

use anyhow::Result;
use gpu_counters::Device;
use serde_json::{Map, Value, json};

use crate::context::{Context, Format};
use crate::output::{Table, print_json};
use crate::targets;

#[derive(clap::Args)]
pub struct Args {
    /// Only the devices of this generation
    #[arg(long, value_name = "NAME")]
    generation: Option<String>,
}

pub fn run(args: &Args, context: &Context) -> Result<()> {
    let (format, catalog) = (context.table_format()?, context.catalog()?);
    let only =
        args.generation.as_deref().map(|name| targets::generation(catalog, name)).transpose()?;
    let devices =
        catalog.devices().filter(|device| only.is_none_or(|it| it == device.generation()));
    if format == Format::Json {
        return print_json(&json!({ "devices": devices.map(json_of).collect::<Vec<_>>() }));
    }
    let constants: Vec<_> =
        if format == Format::Csv { catalog.constants().collect() } else { Vec::new() };
    let mut table = Table::new(["pci", "generation", "chip", "name"].iter().chain(&constants));
    for device in devices {
        let topology: Vec<_> = device.constants().collect();
        let value = |name| topology.iter().find(|it| it.0 == name).map(|it| it.1.to_string());
        let values = constants.iter().map(|&name| value(name).unwrap_or_default());
        let names = [device.generation().name(), device.chip(), device.name()].map(String::from);
        table.push([device.id().to_string()].into_iter().chain(names).chain(values));
    }
    table.print(format)
}

fn json_of(device: Device) -> Value {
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
