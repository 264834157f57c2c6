//! `export`: a target's counters in the form that another tool reads.

mod perfetto;
mod vulkan;

use std::path::PathBuf;

use anyhow::Result;
use gpu_counters::Counters;
use gpu_counters::directory::{ByteOrder, DeviceDirectory};

use crate::context::{Context, wrong_call};
use crate::output::{message, write_file};
use crate::targets::{Target, with_remedy};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Tool {
    /// One little-endian counter directory packet, as Streamline's gator reads it
    Armnn,
    /// The fields of VK_KHR_performance_query, as JSON
    Vulkan,
    /// A GpuCounterDescriptor, as protobuf text
    Perfetto,
}

#[derive(clap::Args)]
pub struct Args {
    /// The tool
    #[arg(long, value_enum, value_name = "TOOL")]
    to: Tool,
    /// The file to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Perfetto: also list each group by name, in `counter_groups`, which older releases lack
    #[arg(long)]
    named_groups: bool,
    #[command(flatten)]
    target: Target,
}

pub fn run(args: &Args, context: &Context) -> Result<()> {
    if args.named_groups && args.to != Tool::Perfetto {
        return Err(wrong_call("`--named-groups` goes with `--to perfetto`"));
    }
    let counters = args.target.counters(context)?;
    let content = match args.to {
        Tool::Armnn => directory(&counters)?,
        Tool::Vulkan => vulkan::json(&counters)?.into(),
        Tool::Perfetto => perfetto::descriptor(&counters, args.named_groups).into(),
    };
    write_file(&args.out, content)
}

fn directory(counters: &Counters) -> Result<Vec<u8>> {
    let generation = counters.generation();
    let name = format!("{} {}", generation.vendor_name(), generation.title());
    let gpu = DeviceDirectory::new(counters, &name);
    for &block in gpu.omitted_blocks() {
        let cause = match counters.instances(block) {
            Ok(_) => "the protocol has too few uids".to_owned(),
            Err(unknown) => with_remedy(unknown).to_string(),
        };
        message(format_args!("warning: the events of {block} are left out: {cause}"));
    }
    Ok(gpu.directory().encode(ByteOrder::Little)?)
}
