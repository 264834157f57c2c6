//! `export`: writes a target's counters in the form that another tool reads.

use std::path::PathBuf;

use anyhow::Result;
use gpu_counters::Counters;
use gpu_counters_codegen::writer::{Author, Origin, Syntax, as_text};
use gpu_counters_export::{armnn, earlier, perfetto, vulkan};
use gpu_counters_text::wording::{counted, listed};
use indexmap::IndexSet;

use crate::context::{Context, wrong_call};
use crate::output::{Force, message};
use crate::targets::{Target, with_remedy};

const AUTHOR: Author = Author("export");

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
    force: Force,
    #[command(flatten)]
    target: Target,
}

pub fn run(args: &Args, context: &Context) -> Result<()> {
    if args.named_groups && args.to != Tool::Perfetto {
        return Err(wrong_call("`--named-groups` goes with `--to perfetto`"));
    }
    let counters = args.target.counters(context)?;
    note_metric_sets(&counters);
    warn_of_undecided_counters(&counters);
    let bytes = match args.to {
        Tool::Armnn => {
            let packet = armnn::directory(&counters)?;
            warn_of_omitted_blocks(&packet, &counters);
            packet.bytes().to_vec()
        }
        Tool::Vulkan => {
            note_streaming_only(&counters);
            AUTHOR.mark(&vulkan::json(&counters), Syntax::Json).into_bytes()
        }
        Tool::Perfetto => {
            let options = perfetto::Options::new().named_groups(args.named_groups);
            AUTHOR.mark(&perfetto::descriptor(&counters, &options), Syntax::Hash).into_bytes()
        }
    };
    let mut batch = context.batch(&args.force).keeping(args.target.file());
    batch.put_bytes(&args.out, &bytes, origin)?;
    Ok(batch.commit()?)
}

/// Finds the origin of a file. An export may replace the export for another tool.
fn origin(bytes: &[u8]) -> Origin {
    if earlier::is_directory(bytes) {
        return Origin::Ours;
    }
    let is_unmarked_export =
        |text: &str| earlier::is_vulkan_json(text) || earlier::is_descriptor(text);
    AUTHOR.origin(&as_text(bytes), is_unmarked_export)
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

/// No tool's format can say which counters exclude each other.
fn note_metric_sets(counters: &Counters) {
    let set_count = counters.metric_sets().count();
    if set_count > 1 {
        message(format_args!(
            "note: these counters come from {set_count} metric sets, and only one set counts at a \
             time: give `--metric-set NAME` for counters that can be read together"
        ));
    }
}

fn warn_of_undecided_counters(counters: &Counters) {
    let undecided = counters.public().filter(|&counter| counters.has_counter(counter).is_err());
    let constants = undecided.clone().flat_map(|counter| counter.condition_constants());
    let unknown: IndexSet<_> = constants.filter(|name| counters.constant(name).is_none()).collect();
    if !unknown.is_empty() {
        message(format_args!(
            "warning: the export has {} that the chip may lack: give {} with `--set NAME=VALUE`",
            counted(undecided.count(), "counter"),
            listed(unknown.iter())
        ));
    }
}

fn note_streaming_only(counters: &Counters) {
    let streaming_only = counters.public().filter(|counter| !counter.is_discrete()).count();
    if streaming_only > 0 {
        let amount = counted(streaming_only, "counter");
        message(format_args!("note: left out {amount} that can only be streamed"));
    }
}
