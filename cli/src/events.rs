//! `events`: prints every event that a target has, with its id.

use anyhow::{Result, bail};
use gpu_counters::{Block, Counters, Event};
use gpu_counters_text::search::Query;
use gpu_counters_text::suggest::did_you_mean;
use serde::Serialize;
use serde_json::json;

use crate::context::Context;
use crate::output::{Format, Table, message, print_json};
use crate::raw_counters;
use crate::search::{CounterSearch, note_no_match};
use crate::targets::Target;

#[derive(clap::Args)]
pub struct Args {
    /// Only the events of this block
    #[arg(long, value_name = "NAME")]
    block: Option<String>,
    /// Only the events that have all these words in their name or description
    #[arg(long, value_name = "WORDS", num_args = 1..)]
    find: Vec<String>,
    #[command(flatten)]
    target: Target,
}

#[derive(Serialize)]
struct Row {
    block: &'static str,
    event: &'static str,
    /// This is `None` if the id depends on a variant that is not known.
    event_id: Option<u32>,
    /// The name that `plan` takes.
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    mode: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    description: Option<&'static str>,
    /// The counters that read it, where the target is one metric set.
    #[serde(skip_serializing_if = "Option::is_none")]
    read_by: Option<Vec<&'static str>>,
}

pub fn run(args: &Args, context: &Context) -> Result<()> {
    let format = context.table_format()?;
    let counters = args.target.counters_with_all_events(context)?;
    let query = Query::new(&args.find.join(" "));
    let search = CounterSearch::new(&counters, &query);
    let mut rows = Vec::new();
    for block in chosen_blocks(&counters, args.block.as_deref())? {
        let present = block.events().filter(|&event| counters.has_event(event));
        let found = present.filter(|&event| search.finds_event(event));
        let readable = found.filter(|&event| raw_counters::is_readable(&counters, event));
        let mut of_block = Vec::from_iter(readable.map(|event| row(&counters, event)));
        of_block.sort_by_key(|row| (row.event_id.is_none(), row.event_id));
        rows.append(&mut of_block);
    }
    if rows.is_empty() && !query.is_empty() {
        let place = args.block.as_ref().map(|block| format!("{block} on ")).unwrap_or_default();
        let things = format!("event of {place}{}", counters.generation());
        note_no_match(&things, &query, ", or search the counters with `gpu-counters list --find`");
        if format == Format::Text {
            return Ok(());
        }
    }
    if format == Format::Json {
        let (generation, api) = (counters.generation().name(), counters.api());
        let variant = counters.variant();
        print_json(
            &json!({ "generation": generation, "api": api, "variant": variant, "events": rows }),
        )?;
    } else {
        print_table(&rows, format)?;
    }
    raw_counters::note_meaning(&counters);
    if rows.iter().any(|row| row.event_id.is_none()) {
        let variants = Vec::from_iter(counters.generation().variants()).join(", ");
        message(format_args!(
            "note: an event without an id differs between the chips of {}, and some may lack it: \
             give `--device`, or `--variant` with one of {variants}",
            counters.generation()
        ));
    }
    Ok(())
}

/// Returns the block of this name. Without a name, returns all but the stage filters, which only
/// repeat the events of their block.
fn chosen_blocks(counters: &Counters, name: Option<&str>) -> Result<Vec<Block>> {
    let Some(name) = name else {
        return Ok(counters.blocks().filter(|&block| block == block.unfiltered()).collect());
    };
    if let Some(block) = counters.block(name) {
        return Ok(vec![block]);
    }
    let known = Vec::from_iter(counters.blocks().map(Block::name));
    let hint = match did_you_mean(name, &known) {
        suggestion if suggestion.is_empty() => format!("; the blocks are {}", known.join(", ")),
        suggestion => suggestion,
    };
    bail!("unknown block `{name}` on {} with {}{hint}", counters.generation(), counters.api())
}

fn row(counters: &Counters, event: Event) -> Row {
    Row {
        block: event.block().name(),
        event: event.name(),
        event_id: counters.event_id(event).ok(),
        name: event.full_name().to_string(),
        mode: event.mode(),
        description: event.description(),
        read_by: counters.metric_set().map(|set| raw_counters::readers(counters, set, event)),
    }
}

fn print_table(rows: &[Row], format: Format) -> Result<()> {
    let mut header = vec!["block", "event", "event_id", "description"];
    if rows.iter().any(|row| row.read_by.is_some()) {
        header.push("read_by");
    }
    let mut table = Table::new(&header).wrapping(&["description", "read_by"]);
    for row in rows {
        let id = row.event_id.map(|id| id.to_string()).unwrap_or_default();
        let readers = row.read_by.as_ref().map(|readers| readers.join(" "));
        let cells = [row.block, row.event, &id, row.description.unwrap_or_default()];
        table.push(cells.into_iter().chain(readers.as_deref()));
    }
    table.print(format)
}
