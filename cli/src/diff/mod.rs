//! `diff`: what was added, removed or changed between two generations or two sets of definitions.

mod compare;
mod facts;
mod meaning;

use std::path::Path;

use anyhow::{Context as _, Result, bail};
use clap::ValueEnum;
use gpu_counters_codegen::Definitions;
use serde_json::json;

use crate::context::{Context, Format, checked, wrong_call};
use crate::output::{Table, counted, print, print_json};
use crate::targets;
use compare::{Change, compare};
use facts::Facts;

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
    let (old, new) = sides(args, context)?;
    let changes = compare(&old, &new);
    let breaking = changes.iter().filter(|change| change.breaking).count();
    match format {
        Format::Json => print_json(&json!({ "changes": changes, "breaking": breaking }))?,
        Format::Csv => print_csv(&changes)?,
        _ => {
            changes.iter().try_for_each(print)?;
            print(format_args!("{}, {breaking} breaking", counted(changes.len(), "change")))?;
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

fn sides(args: &Args, context: &Context) -> Result<(Facts, Facts)> {
    let (names, api) = ([&args.old, &args.new], args.api.as_deref());
    let require_api = |sets: &[&Definitions]| {
        let mut known = sets.iter().flat_map(|it| it.leak_catalog().apis());
        match api.filter(|api| known.all(|it| it != *api)) {
            Some(api) => Err(wrong_call(format!("unknown API `{api}`"))),
            None => Ok(()),
        }
    };
    let is_set =
        |name: &String| name == "base" || Path::new(name).exists() || name.contains(['/', '\\']);
    if names.into_iter().all(is_set) {
        let [old, new] = names.map(|name| set(name, context));
        let (old, new) = (old?, new?);
        require_api(&[&old, &new])?;
        return Ok((Facts::of_set(&old, api), Facts::of_set(&new, api)));
    }
    let definitions = context.definitions()?;
    // A generation's folder often has its name.
    let is_generation =
        |name: &String| targets::generation(definitions.leak_catalog(), name).is_ok();
    if let Some(other) = names.into_iter().find(|name| !is_set(name))
        && names.into_iter().any(|name| is_set(name) && !is_generation(name))
    {
        bail!("`{other}` is no folder: compare two folders, or two generations");
    }
    require_api(&[definitions])?;
    let side = |name: &String| -> Result<Facts> {
        let name = targets::generation(definitions.leak_catalog(), name)?.name();
        Ok(Facts::of_generation(definitions.model(), name, api))
    };
    Ok((side(&args.old)?, side(&args.new)?))
}

fn set(name: &str, context: &Context) -> Result<Definitions> {
    let is_base = name == "base" && !Path::new(name).exists();
    let sources = if is_base { context.layers() } else { context.layers().dir(name) };
    checked(&sources)
        .with_context(|| format!("in `{name}` (a whole set, not an overlay, needs `--no-builtin`)"))
}

fn print_csv(changes: &[Change]) -> Result<()> {
    let mut table = Table::new([
        "generation",
        "kind",
        "name",
        "apis",
        "change",
        "field",
        "old",
        "new",
        "breaking",
    ]);
    for it in changes {
        let [old, new] = [&it.old, &it.new].map(|text| text.as_deref().unwrap_or_default());
        let (generation, field) =
            (it.generation.as_deref().unwrap_or_default(), it.field.unwrap_or_default());
        table.push([
            generation,
            it.kind,
            &it.name,
            &it.apis.join(" "),
            it.change,
            field,
            old,
            new,
            &it.breaking.to_string(),
        ]);
    }
    table.print(Format::Csv)
}
