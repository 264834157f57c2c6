//! `diff`: what was added, removed or changed between two generations or two sets of definitions.

mod sides;

use anyhow::{Result, bail};
use clap::ValueEnum;
use gpu_counters_codegen::Definitions;
use gpu_counters_codegen::compare::{self, Change};
use gpu_counters_text::wording::counted;
use serde_json::json;

use crate::context::{Context, Format, wrong_call};
use crate::output::{Table, print, print_json};
use crate::targets;
use sides::Sides;

#[derive(clap::Args)]
pub struct Args {
    /// A generation; or a folder of definitions, `base` for none, or a git revision as `REV` or
    /// `REV:PATH`. A folder lies over the shipped definitions, unless `--no-builtin` is given or
    /// it is a whole catalog that is compared with a revision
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
    let format = context.format(&[Format::Json, Format::Csv, Format::Markdown])?;
    let changes = match sides::read([&args.old, &args.new], context)? {
        Sides::Generations => compare_generations(args, context)?,
        Sides::Sets(sets) => compare_sets(args, &sets)?,
    };
    let breaking = changes.iter().filter(|change| change.is_breaking()).count();
    match format {
        Format::Json => print_json(&json!({ "changes": changes, "breaking": breaking }))?,
        Format::Csv => print_csv(&changes)?,
        Format::Markdown => print(compare::markdown(&changes).trim_end())?,
        _ => {
            compare::entries(&changes).iter().try_for_each(print)?;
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

fn compare_sets(args: &Args, [old, new]: &[Definitions; 2]) -> Result<Vec<Change>> {
    require_known_api(args, &[old, new])?;
    Ok(compare::definitions(old, new, args.api.as_deref()))
}

fn compare_generations(args: &Args, context: &Context) -> Result<Vec<Change>> {
    let definitions = context.definitions()?;
    require_known_api(args, &[definitions])?;
    let generation = |name: &str| targets::generation(definitions.leak_catalog(), name);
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
    let mut header =
        vec!["generation", "kind", "name", "apis", "change", "field", "old", "new", "breaking"];
    if changes.iter().any(|change| !change.sets().is_empty()) {
        header.push("sets");
    }
    let mut table = Table::new(&header);
    for change in changes {
        let cells = [
            change.generation().unwrap_or_default(),
            change.kind(),
            change.name(),
            &change.apis().join(" "),
            change.action(),
            change.field().unwrap_or_default(),
            change.old_value().unwrap_or_default(),
            change.new_value().unwrap_or_default(),
            &change.is_breaking().to_string(),
            &change.sets().join(" "),
        ];
        table.push(cells.into_iter().take(header.len()));
    }
    table.print(Format::Csv)
}
