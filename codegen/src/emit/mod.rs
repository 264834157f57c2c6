//! The last stage: prints the tables as Rust source, or hands over to `c` or `json`.
//!
//! Free text from the definitions enters only as string literals. Comments hold only checked names
//! and printed formulas.

mod c;
mod catalog;
mod full_list;
mod generation;
mod json;
mod limits;
mod options;
mod registers;
mod rows;
mod sets;
mod source;

use gpu_counters::Catalog;
use gpu_counters_text::suggest::did_you_mean;

use crate::model::{Generation, Model};
use crate::output::{GenerateError, Generated, HEADER};
pub use options::{GenerateOptions, Language};

/// Prints `tables`, which must have every generation of `model`.
pub(crate) fn emit(
    model: &Model,
    tables: Catalog,
    options: &GenerateOptions,
) -> Result<Generated, GenerateError> {
    let mut chosen_names = options.generations.iter().flatten();
    if let Some(name) = chosen_names.find(|name| model.generation(name).is_none()) {
        let hint = did_you_mean(name, model.generations.iter().map(|generation| &generation.name));
        return Err(GenerateError::new(format!("unknown generation `{name}`{hint}")));
    }

    if options.prefix.is_some() && options.language != Language::C {
        return Err(GenerateError::new("only C tables take a prefix".to_owned()));
    }

    match options.language {
        Language::Json => json::files(model, options),
        Language::Rust => Ok(rust_source(model, tables, &with_default_generations(model, options))),
        Language::C => c::source(tables, &with_default_generations(model, options)),
    }
}

/// Chooses the generations where the caller has not. A driver gets a shipped generation of an optional
/// vendor only if it asks for it or its overlay changes it, unless there is no other vendor.
fn with_default_generations(model: &Model, options: &GenerateOptions) -> GenerateOptions {
    let is_default = |generation: &&Generation| {
        let is_optional = model.vendor(generation.vendor).is_some_and(|vendor| vendor.optional);
        generation.is_named_by_overlay || !is_optional
    };
    let defaults = Vec::from_iter(model.generations.iter().filter(is_default));
    if options.generations.is_some() || options.features || defaults.is_empty() {
        return options.clone();
    }
    options.clone().generations(defaults.iter().map(|generation| &generation.name))
}

fn rust_source(model: &Model, tables: Catalog, options: &GenerateOptions) -> Generated {
    let header = HEADER.join(&options.command);
    let file = |stem: &str, body: String| (format!("{stem}.rs"), format!("{header}\n\n{body}"));
    let mut files = vec![file("mod", catalog::file(model, tables.tables(), options))];
    let lowered = tables.tables().generations.iter().filter_map(|slot| slot.1);
    for (source, tables) in model.generations.iter().zip(lowered) {
        if !options.includes(&source.name) {
            continue;
        }
        files.push(file(&source.name, generation::file(source, tables, options)));
        if let Some(tables) = tables.with_all_events.filter(|_| options.all_events) {
            files.push(file(&full_list::file_stem(tables), full_list::file(tables, options)));
        }
    }
    Generated::new(files)
}
