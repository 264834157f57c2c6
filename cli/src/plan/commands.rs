//! `plan --commands`: the packets that begin and end each pass.

use anyhow::{Result, anyhow};
use gpu_counters::Counters;
use gpu_counters::collect::Collector;
use gpu_counters::commands::Commands;
use gpu_counters::plan::{Plan, PlanOptions};
use gpu_counters_drivers::amd::pm4::{self, Encoder, Packet, Pm4Error};
use serde_json::{Value, json};

use super::registers;
use crate::context::Format;
use crate::output::{self, Table};

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// Also give each pass's command packets; none of them has run on a GPU
    #[arg(long, conflicts_with = "registers")]
    pub commands: bool,
    /// With --commands: the kind of queue that runs them
    #[arg(long, requires = "commands", default_value = "graphics")]
    queue: Queue,
    /// With --commands: the GPU's address of the results; hex starts with 0x
    #[arg(long, requires = "commands", default_value = "0x100000000", value_parser = address)]
    address: u64,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Queue {
    Graphics,
    Compute,
}

fn address(text: &str) -> Result<u64, std::num::ParseIntError> {
    text.strip_prefix("0x").map_or_else(|| text.parse(), |digits| u64::from_str_radix(digits, 16))
}

/// The packets that begin and that end a pass.
type PassPackets = [Vec<Packet>; 2];

const PHASES: [&str; 2] = ["begin", "end"];

pub fn print(
    args: &Args,
    counters: &Counters,
    plan: &Plan,
    options: &PlanOptions,
    format: Format,
) -> Result<()> {
    let (counters, plan) = registers::fit_to_chip(counters, plan, options)?;
    let (queue, queue_name) = match args.queue {
        Queue::Graphics => (pm4::Queue::Graphics, "graphics"),
        Queue::Compute => (pm4::Queue::Compute, "compute"),
    };
    let encoder = Encoder::new(&counters, queue).map_err(with_remedy)?;
    let collector = Collector::new(&counters, plan)?;
    let mut passes = Vec::new();
    for pass in 0..collector.plan().passes().len() {
        let [begin, end] = collector.query_commands(pass)?;
        passes
            .push([packets(&encoder, begin, args.address)?, packets(&encoder, end, args.address)?]);
    }

    let (address, size) = (format!("{:#x}", args.address), collector.query_size());
    match format {
        Format::Json => {
            let mut report = super::json::report(&counters, collector.plan());
            report["queue"] = queue_name.into();
            report["results"] = json!({ "address": address, "bytes": size });
            for (index, [begin, end]) in passes.iter().enumerate() {
                report["passes"][index]["commands"] =
                    json!({ "begin": dwords(begin), "end": dwords(end) });
            }
            output::print_json(&report)
        }
        Format::Csv => listing(&passes).print(format),
        _ => {
            super::text::print_text(&counters, collector.plan())?;
            output::print_wrapped(&format!(
                "\nPackets for the {queue_name} queue, with {size} bytes of results at {address}. \
                 None of this has run on a GPU.\n"
            ))?;
            listing(&passes).print(format)
        }
    }
}

fn with_remedy(error: Pm4Error) -> anyhow::Error {
    match error {
        Pm4Error::MissingConstant { name, .. } => {
            anyhow!("{error}: give `--device-info FILE` or `--set {name}=N`")
        }
        _ => error.into(),
    }
}

fn packets(encoder: &Encoder, commands: Commands<'_>, address: u64) -> Result<Vec<Packet>> {
    let mut packets = Vec::new();
    encoder.for_each_packet(commands, address, |packet| packets.push(packet))?;
    Ok(packets)
}

fn dwords(packets: &[Packet]) -> Value {
    packets.iter().flat_map(Packet::dwords).copied().collect()
}

/// Builds a table with a row for each packet.
fn listing(passes: &[PassPackets]) -> Table {
    let mut table =
        Table::new(["pass", "phase", "dwords", "meaning"]).wrapping(&["dwords", "meaning"]);
    for (index, phases) in passes.iter().enumerate() {
        for (phase, packets) in PHASES.into_iter().zip(phases) {
            for packet in packets {
                let dwords =
                    Vec::from_iter(packet.dwords().iter().map(|dword| format!("{dword:08x}")));
                table.push([&index.to_string(), phase, &dwords.join(" "), &packet.to_string()]);
            }
        }
    }
    table
}
