//! `plan`: prints the passes that collect a selection of counters.

mod commands;
mod errata;
mod input;
mod json;
mod masks;
mod registers;
mod rocprof;
mod selection;
mod sets;
mod text;

use std::path::PathBuf;

use anyhow::Result;
use gpu_counters::{Collection, api};

use crate::context::{Context, Format, wrong_call};
use crate::output::{Force, print_json};
use crate::targets::Target;
use selection::Selection;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    selection: Selection,
    /// Also give each pass's register writes and reads; none of them has run on a GPU
    #[arg(long)]
    registers: bool,
    #[command(flatten)]
    commands: commands::Args,
    /// With --format rocprof: write the definitions that rocprofv3 lacks to this file
    #[arg(long, value_name = "FILE")]
    extra_counters: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    target: Target,
}

pub fn run(args: &Args, context: &Context) -> Result<()> {
    let format = context.format(&[Format::Json, Format::Csv, Format::Rocprof])?;
    let selection = &args.selection;
    let is_for_rocm = selection.has_input_file() || format == Format::Rocprof;
    let target = args.target.with_default_api(is_for_rocm.then_some(api::ROCM));
    let counters = target.counters_with_all_events(context)?;
    if format == Format::Rocprof {
        if selection.streaming || args.registers || args.commands.commands {
            return Err(wrong_call(
                "`--format rocprof` has no `--streaming`, `--registers` or `--commands`",
            ));
        }
        let batch =
            context.batch(&args.force).keeping(args.target.file()).keeping(selection.files());
        let extra_counters = args.extra_counters.as_deref().map(|path| (path, batch));
        return rocprof::print_script(&counters, selection, extra_counters);
    }
    if args.extra_counters.is_some() {
        return Err(wrong_call("`--extra-counters` needs `--format rocprof`"));
    }
    let options = selection.options();
    let requests = selection.requests(&counters)?;
    let planned = counters.plan(requests.iter().copied(), &options);
    let plan = planned.map_err(|error| selection.explain(&counters, &requests, error))?;
    let counts_in_sets = counters.generation().collection() == Collection::Sets;
    match format {
        _ if args.commands.commands && counts_in_sets => Err(wrong_call(
            "a metric set has no command packets, since the kernel configures it: `--registers` \
             gives the writes to hand over",
        )),
        _ if args.registers && counts_in_sets => {
            sets::print_with_registers(&counters, &plan, format)
        }
        _ if args.registers => registers::print(&counters, &plan, &options, format),
        _ if args.commands.commands => {
            commands::print(&args.commands, &counters, &plan, &options, format)
        }
        Format::Json => print_json(&json::report(&counters, &plan)),
        Format::Csv => text::print_csv(&plan),
        _ => text::print_text(&counters, &plan),
    }?;
    let planned = requests.iter().filter_map(|&request| plan.counter(request));
    errata::warn(&counters, &Vec::from_iter(planned.map(errata::as_planned)));
    selection::note_uncertain(&counters, &plan);
    masks::note_unknown_sizes(&counters, &plan);
    Ok(())
}
