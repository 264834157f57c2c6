//! `export`: writes a target's counters in the form that another tool reads.

use std::path::PathBuf;

use anyhow::Result;
use gpu_counters::Counters;
use gpu_counters_export::{armnn, perfetto, vulkan};
use gpu_counters_text::wording::counted;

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
    match args.to {
        Tool::Armnn => {
            let packet = armnn::directory(&counters)?;
            warn_of_omitted_blocks(&packet, &counters);
            write_file(&args.out, packet.bytes())
        }
        Tool::Vulkan => {
            note_streaming_only(&counters);
            write_file(&args.out, vulkan::json(&counters))
        }
        Tool::Perfetto => {
            let options = perfetto::Options::new().named_groups(args.named_groups);
            write_file(&args.out, perfetto::descriptor(&counters, &options))
        }
    }
}

fn warn_of_omitted_blocks(packet: &armnn::Packet, counters: &Counters) {
    for &block in packet.omitted_blocks() {
        let cause = match counters.instances(block) {
            Ok(_) => "the protocol has too few uids".to_owned(),
            Err(error) => with_remedy(error).to_string(),
        };
        message(format_args!("warning: the events of {block} are left out: {cause}"));
    }
}

fn note_streaming_only(counters: &Counters) {
    let streaming_only = counters.public().filter(|counter| !counter.is_discrete()).count();
    if streaming_only > 0 {
        let amount = counted(streaming_only, "counter");
        message(format_args!("note: left out {amount} that can only be streamed"));
    }
}
