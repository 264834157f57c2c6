//! Prints the model as JSON, with its JSON Schema.
//!
//! The keys are a promise to users, so the format has types of its own and the model stays free to
//! change. Their doc comments become the schema's descriptions.

mod aliases;
mod blocks;
mod catalog;
mod counters;
mod devices;
mod errata;
mod events;
mod formula;
mod generation;
mod layout;
mod names;
mod register_lists;
mod registers;
mod sets;
mod steps;
mod wide;

use schemars::generate::SchemaSettings;

use super::options::GenerateOptions;
use crate::model::Model;
use crate::output::{GenerateError, Generated, HEADER};
use crate::writer::Syntax;
use catalog::{Catalog, SCHEMA_FILE};

const CATALOG_FILE: &str = "gpu-counters.json";
/// JSON has no comments, so the generated files have their header under the key `$comment`.
const COMMENT_START: &str = "// ";

pub(super) fn files(model: &Model, options: &GenerateOptions) -> Result<Generated, GenerateError> {
    let header = HEADER.join(&options.command);
    let comment = header.trim_start_matches(COMMENT_START);
    let catalog = serde_json::to_value(Catalog::new(model, options, comment))
        .map_err(|error| GenerateError::new(format!("cannot write `{CATALOG_FILE}`: {error}")))?;

    let generator = SchemaSettings::draft07().for_serialize().into_generator();
    let mut schema = generator.into_root_schema_for::<Catalog<'_>>();
    schema.insert("$comment".to_owned(), comment.into());

    let files = vec![
        (CATALOG_FILE.to_owned(), layout::text(&catalog)),
        (SCHEMA_FILE.to_owned(), format!("{:#}\n", schema.as_value())),
    ];
    Ok(Generated::in_shared_folder(files, Syntax::Json))
}
