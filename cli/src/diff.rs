//! `diff`: what was added, removed or changed between two generations or two sets of definitions.

use std::path::Path;

use anyhow::{Context as _, Result, bail};
use clap::ValueEnum;
use gpu_counters_codegen::Definitions;
use gpu_counters_codegen::compare::{self, Change};
use gpu_counters_text::wording::counted;
use serde_json::json;

use crate::context::{Context, Format, checked, wrong_call};
use crate::output::{Table, print, print_json};
use crate::targets;

/// The name of the side that has no overlay.
const BASE: &str = "base";

#[derive(clap::Args)]
pub struct Args {
    /// A generation; or a folder of definitions, or `base` for none. A folder lies over the
    /// shipped definitions, unless `--no-builtin` is given
    old: String,
    /// The same, for the other side
    new: String,
    /// Compare only this API
    #[arg(long)]
    api: Option<String>,
    /// End with status 1 on such a change
    #[arg(long, value_name = "CHANGE")]
    fail_on: Option<FailOn>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum FailOn {
    /// One that would break a driver
    Breaking,
    /// Any
    Any,
}

pub fn run(args: &Args, context: &Context) -> Result<()> {
    let format = context.table_format()?;
    let changes = if names_a_set(&args.old) && names_a_set(&args.new) {
        compare_sets(args, context)?
    } else {
        compare_generations(args, context)?
    };
    let breaking = changes.iter().filter(|change| change.is_breaking()).count();
    match format {
        Format::Json => print_json(&json!({ "changes": changes, "breaking": breaking }))?,
        Format::Csv => print_csv(&changes)?,
        _ => {
            changes.iter().try_for_each(print)?;
            print(compare::summary(&changes))?;
        }
    }
    match args.fail_on {
        Some(FailOn::Breaking) if breaking > 0 => {
            bail!("{} would break a driver", counted(breaking, "change"))
        }
        Some(FailOn::Any) if !changes.is_empty() => bail!("the two sides differ"),
        _ => Ok(()),
    }
}

/// Tells whether an argument could stand for a set of definitions.
fn names_a_set(name: &str) -> bool {
    name == BASE || Path::new(name).exists() || name.contains(['/', '\\'])
}

fn compare_sets(args: &Args, context: &Context) -> Result<Vec<Change>> {
    // Check both before giving up, so that the faults of both are shown.
    let (old, new) = (check_set(&args.old, context), check_set(&args.new, context));
    let (old, new) = (old?, new?);
    require_known_api(args, &[&old, &new])?;
    Ok(compare::definitions(&old, &new, args.api.as_deref()))
}

fn check_set(name: &str, context: &Context) -> Result<Definitions> {
    let is_base = name == BASE && !Path::new(name).exists();
    let sources = if is_base { context.layers() } else { context.layers().dir(name) };
    checked(&sources)
        .with_context(|| format!("in `{name}` (a whole set, not an overlay, needs `--no-builtin`)"))
}

fn compare_generations(args: &Args, context: &Context) -> Result<Vec<Change>> {
    let definitions = context.definitions()?;
    let generation = |name: &str| targets::generation(definitions.leak_catalog(), name);
    for (name, other) in [(&args.old, &args.new), (&args.new, &args.old)] {
        // A generation's folder often has the generation's name, and then that is what is meant.
        if names_a_set(name) && generation(name).is_err() {
            bail!("`{other}` is no folder: compare two folders, or two generations");
        }
    }
    require_known_api(args, &[definitions])?;
    let (old, new) = (generation(&args.old)?, generation(&args.new)?);
    Ok(compare::generations(definitions, old, new, args.api.as_deref()))
}

fn require_known_api(args: &Args, sets: &[&Definitions]) -> Result<()> {
    let Some(api) = &args.api else { return Ok(()) };
    let mut known_apis = sets.iter().flat_map(|set| set.leak_catalog().apis());
    if !known_apis.any(|known| known == api) {
        return Err(wrong_call(format!("unknown API `{api}`")));
    }
    Ok(())
}

fn print_csv(changes: &[Change]) -> Result<()> {
    let header =
        ["generation", "kind", "name", "apis", "change", "field", "old", "new", "breaking"];
    let mut table = Table::new(header);
    for change in changes {
        table.push([
            change.generation().unwrap_or_default(),
            change.kind(),
            change.name(),
            &change.apis().join(" "),
            change.action(),
            change.field().unwrap_or_default(),
            change.old_value().unwrap_or_default(),
            change.new_value().unwrap_or_default(),
            &change.is_breaking().to_string(),
        ]);
    }
    table.print(Format::Csv)
}
