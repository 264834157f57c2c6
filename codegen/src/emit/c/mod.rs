//! Prints the tables as freestanding C99: a header, and a source file that needs no runtime.
//!
//! The code that is the same for all definitions is in `templates/c/`, and `rows.c` there declares
//! the rows that this module fills. Names of counters enter the C as parts of identifiers, which the
//! checks allow. All other text from the definitions enters only as escaped literals.

mod catalog;
mod counters;
mod events;
mod features;
mod files;
mod generation;
mod layouts;
mod output;
mod programs;
mod registers;
mod set_masks;
mod sets;
mod texts;

use gpu_counters::Catalog;

use super::options::GenerateOptions;
use crate::output::{GenerateError, Generated};
use crate::writer::Syntax;

/// Prints the generations of `catalog` that the options choose.
pub(super) fn source(
    catalog: Catalog,
    options: &GenerateOptions,
) -> Result<Generated, GenerateError> {
    let prefix = options.prefix.as_deref().unwrap_or(output::DEFAULT_PREFIX);
    check_prefix(prefix)?;
    if options.all_events {
        let message = "C tables cannot have the full list of events: they hold the events that \
                       counters read, so define a counter for each event that you want";
        return Err(GenerateError::new(message.to_owned()));
    }

    let mut out = output::Output::new(prefix, features::Features::needed_by(catalog, options));
    catalog::add(&mut out, catalog, options)?;
    let files = vec![
        (format!("{prefix}.h"), files::header(&out, options)),
        (format!("{prefix}.c"), files::source(&out, options)),
    ];
    Ok(Generated::in_shared_folder(files, Syntax::Slashes))
}

fn check_prefix(prefix: &str) -> Result<(), GenerateError> {
    let is_allowed = |letter: char| matches!(letter, 'a'..='z' | '0'..='9' | '_');
    let begins_with_letter = prefix.starts_with(|letter: char| letter.is_ascii_lowercase());
    if begins_with_letter && prefix.chars().all(is_allowed) && !prefix.ends_with('_') {
        return Ok(());
    }
    Err(GenerateError::new(format!(
        "`{}` is not a valid prefix: use lower-case letters, digits and `_`, begin with a letter, \
         and do not end with `_`",
        prefix.escape_debug()
    )))
}
