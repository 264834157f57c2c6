//! The last stage: rows as Rust source. Text from the definitions enters only as literals.

mod catalog;
mod generation;
mod registers;
mod tokens;

use proc_macro2::TokenStream;

use crate::model::Model;
use crate::output::HEADER;
use crate::{GenerateError, Generated, lower};
use gpu_counters_text::suggest::did_you_mean;

/// What [`Definitions::generate`](crate::Definitions::generate) writes.
#[derive(Clone, Debug)]
#[must_use]
pub struct GenerateOptions {
    generations: Option<Vec<String>>,
    command: String,
    features: bool,
    descriptions: bool,
    registers: bool,
}

impl Default for GenerateOptions {
    fn default() -> Self {
        Self {
            generations: None,
            command: "gpu-counters generate".to_owned(),
            features: false,
            descriptions: true,
            registers: true,
        }
    }
}

impl GenerateOptions {
    /// Every generation.
    pub fn new() -> Self {
        Self::default()
    }

    /// Only these generations get tables. Lookup reports the others as not compiled in.
    pub fn generations(mut self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.generations = Some(names.into_iter().map(Into::into).collect());
        self
    }

    /// The command that each file's header names.
    pub fn command(mut self, command: impl Into<String>) -> Self {
        self.command = command.into().replace(char::is_control, " ");
        self
    }

    /// Puts each generation behind a cargo feature of its name, in the crate that has the tables.
    pub fn feature_per_generation(mut self) -> Self {
        self.features = true;
        self
    }

    /// Leaves out every description, whatever the runtime's features.
    #[doc(hidden)]
    pub fn without_descriptions(self) -> Self {
        Self { descriptions: false, ..self }
    }

    /// Leaves out the register facts, whatever the runtime's features.
    #[doc(hidden)]
    pub fn without_registers(self) -> Self {
        Self { registers: false, ..self }
    }
}

pub(crate) fn emit(model: &Model, options: &GenerateOptions) -> Result<Generated, GenerateError> {
    let chosen = options.generations.as_ref();
    if let Some(name) = chosen.into_iter().flatten().find(|name| model.generation(name).is_none()) {
        let hint = did_you_mean(name, model.generations.iter().map(|generation| &generation.name));
        return Err(GenerateError::new(format!("unknown generation `{name}`{hint}")));
    }
    let mut rows = lower::lower(model, |it| chosen.is_none_or(|names| names.contains(&it.name)));
    if !options.descriptions {
        rows.constants.iter_mut().for_each(|constant| constant.parts[1].clear());
    }
    for generation in rows.generations.iter_mut().filter_map(|(_, rows)| rows.as_mut()) {
        if !options.descriptions {
            generation.counters.iter_mut().for_each(|counter| counter.parts[1].clear());
            generation.events.iter_mut().for_each(|event| event.parts[1].clear());
        }
        if !options.registers {
            generation.registers = None;
        }
    }
    let mut files =
        vec![("mod.rs".to_owned(), print(catalog::tokens(model, &rows, options), options)?)];
    for (name, rows) in rows.generations.iter().filter_map(|(name, it)| Some((name, it.as_ref()?)))
    {
        files.push((format!("{name}.rs"), print(generation::tokens(rows), options)?));
    }
    Ok(Generated::new(files))
}

fn print(tokens: TokenStream, options: &GenerateOptions) -> Result<String, GenerateError> {
    let file = syn::parse2(tokens)
        .map_err(|error| GenerateError::new(format!("generated code does not parse: {error}")))?;
    Ok(format!("{}\n\n{}", HEADER.join(&options.command), prettyplease::unparse(&file)))
}
