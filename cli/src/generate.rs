//! `generate`: writes the definitions as tables for a driver.

use std::path::PathBuf;

use anyhow::{Result, bail};
use gpu_counters_codegen::model::Model;
use gpu_counters_codegen::{GenerateOptions, Language};
use gpu_counters_text::suggest::did_you_mean;
use gpu_counters_text::wording::counted;
use serde_json::json;

use crate::context::{Context, Strictness};
use crate::output::{Force, Format, message, print, print_json};
use crate::targets;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Lang {
    /// Tables for the `gpu-counters` crate; `mod.rs` is their root
    Rust,
    /// A header and a source file of freestanding C99
    C,
    /// The resolved definitions and their JSON Schema, for any other language
    Json,
}

impl From<Lang> for Language {
    fn from(lang: Lang) -> Self {
        match lang {
            Lang::Rust => Self::Rust,
            Lang::C => Self::C,
            Lang::Json => Self::Json,
        }
    }
}

#[derive(clap::Args)]
pub struct Args {
    /// The language to write
    #[arg(long, value_enum, default_value = "rust")]
    lang: Lang,
    /// The folder for the tables
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// With `--lang c`: the name of the files, and the start of every symbol [default: gpuc]
    #[arg(long, value_name = "NAME")]
    prefix: Option<String>,
    /// Write nothing, and fail with a diff where a file is stale or orphaned
    #[arg(long)]
    check: bool,
    /// Only this generation, or those of this alias, get tables; may be repeated
    #[arg(long, value_name = "NAME")]
    generation: Vec<String>,
    /// Every generation of this vendor gets tables; may be repeated. Rust and C have an optional
    /// vendor, such as `intel`, only on request
    #[arg(long, value_name = "NAME")]
    vendor: Vec<String>,
    /// Add the full list of events, and not only those that are declared or read
    #[arg(long)]
    all_events: bool,
    #[command(flatten)]
    strictness: Strictness,
    #[command(flatten)]
    force: Force,
}

/// Lists the names of a vendor's generations, of which there must be one.
fn generations_of(model: &Model, name: &str) -> Result<Vec<String>> {
    let Some(vendor) = model.vendors.iter().find(|vendor| vendor.name == name) else {
        let known = Vec::from_iter(model.vendors.iter().map(|vendor| vendor.name.as_str()));
        let hint = did_you_mean(name, &known);
        bail!("unknown vendor `{name}`: the vendors are {}{hint}", known.join(", "));
    };
    let own = model.generations.iter().filter(|generation| generation.vendor == vendor.id);
    let names = Vec::from_iter(own.map(|generation| generation.name.clone()));
    if names.is_empty() {
        bail!("the definitions have no generation of the vendor `{name}`");
    }
    Ok(names)
}

pub fn run(args: &Args, context: &Context) -> Result<()> {
    let format = context.format(&[Format::Json])?;
    let mut options = GenerateOptions::new().language(args.lang.into());
    if let Some(prefix) = &args.prefix {
        options = options.prefix(prefix);
    }
    if args.all_events {
        options = options.all_events();
    }
    let definitions = context.definitions()?;
    args.strictness.judge(definitions)?;
    let mut chosen = Vec::new();
    for name in &args.generation {
        chosen.extend(targets::generation_names(definitions.leak_catalog(), name));
    }
    for vendor in &args.vendor {
        chosen.extend(generations_of(definitions.model(), vendor)?);
    }
    if !chosen.is_empty() {
        options = options.generations(chosen);
    }
    let generated = definitions.generate(&options)?;
    let changes = if args.check {
        generated.compare(&args.out)?
    } else {
        generated.write_in(context.batch(&args.force), &args.out, |_, _| false)?
    };
    let files = generated.files().count();
    if format == Format::Json {
        let mut actions = Vec::new();
        for change in &changes {
            let path = change.path().to_string_lossy();
            actions.push(json!({ "path": path, "action": change.action() }));
        }
        print_json(&json!({ "files": files, "changes": actions }))?;
    } else if changes.is_empty() {
        print(format_args!("{} up to date in {}", counted(files, "file"), args.out.display()))?;
    } else if !args.check {
        for change in &changes {
            // Each action is a verb that ends in "e", such as "create".
            print(format_args!("{}d {}", change.action(), change.path().display()))?;
        }
    }
    if args.check && !changes.is_empty() {
        for change in &changes {
            message(format!("{change}\n{}", change.diff()).trim_end());
        }
        bail!("the tables are out of date: run this again without `--check`");
    }
    Ok(())
}
