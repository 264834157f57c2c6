//! The choices that a caller has about generated source.

use crate::model::{Alias, Model};

/// The language that [`Definitions::generate`](crate::Definitions::generate) writes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// Tables for the `gpu-counters` runtime.
    #[default]
    Rust,
    /// A header and a source file of freestanding C99, which need no runtime.
    C,
    /// The resolved definitions as JSON, with a JSON Schema, for any other language.
    Json,
}

/// What [`Definitions::generate`](crate::Definitions::generate) writes.
#[derive(Clone, Debug)]
#[must_use]
pub struct GenerateOptions {
    pub(super) language: Language,
    pub(super) generations: Option<Vec<String>>,
    pub(super) prefix: Option<String>,
    pub(super) command: String,
    pub(super) features: bool,
    pub(super) descriptions: bool,
    pub(super) registers: bool,
    pub(super) errata: bool,
    pub(super) product_names: bool,
    pub(super) all_events: bool,
}

impl Default for GenerateOptions {
    fn default() -> Self {
        Self {
            language: Language::Rust,
            generations: None,
            prefix: None,
            command: "gpu-counters generate".to_owned(),
            features: false,
            descriptions: true,
            registers: true,
            errata: true,
            product_names: true,
            all_events: false,
        }
    }
}

impl GenerateOptions {
    /// Starts with tables for every generation.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the language to write. The default is Rust.
    pub fn language(mut self, language: Language) -> Self {
        self.language = language;
        self
    }

    /// Names the C files and begins their symbols, so that two sets of tables can link together.
    /// The default is `gpuc`. No other language takes a prefix.
    pub fn prefix(mut self, prefix: impl Into<String>) -> Self {
        self.prefix = Some(prefix.into());
        self
    }

    /// Gives tables only to these generations. Lookup reports the others as not compiled in.
    ///
    /// Without this, C tables leave out the generations of optional vendors, except those that an
    /// overlay adds.
    pub fn generations(mut self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.generations = Some(names.into_iter().map(Into::into).collect());
        self
    }

    /// Sets the command that each file's header names.
    pub fn command(mut self, command: impl Into<String>) -> Self {
        self.command = command.into().replace(char::is_control, " ");
        self
    }

    /// Puts each generation behind a cargo feature of its name, in the crate that has the tables.
    pub fn feature_per_generation(mut self) -> Self {
        self.features = true;
        self
    }

    /// Adds the full list of events, for `Catalog::with_all_events`. Without it, the tables have the
    /// declared events and those that formulas read. With
    /// [`feature_per_generation`](Self::feature_per_generation), the list is behind a cargo feature
    /// `all-events`.
    pub fn all_events(mut self) -> Self {
        self.all_events = true;
        self
    }

    /// Leaves descriptions and aliases out, whatever features the runtime is built with.
    #[doc(hidden)]
    pub fn without_descriptions(mut self) -> Self {
        self.descriptions = false;
        self
    }

    /// Leaves register facts out, whatever features the runtime is built with.
    #[doc(hidden)]
    pub fn without_registers(mut self) -> Self {
        self.registers = false;
        self
    }

    /// Leaves errata out, for a library that has no way to show them.
    #[doc(hidden)]
    pub fn without_errata(mut self) -> Self {
        self.errata = false;
        self
    }

    /// Leaves the devices' product names out of Rust tables, for a library that never shows them.
    #[doc(hidden)]
    pub fn without_product_names(mut self) -> Self {
        self.product_names = false;
        self
    }

    /// Lists the aliases of which every generation is included.
    pub(super) fn aliases_of<'a>(&self, model: &'a Model) -> impl Iterator<Item = &'a Alias> {
        let is_included = |alias: &&Alias| alias.generations.iter().all(|name| self.includes(name));
        model.aliases.iter().filter(is_included)
    }

    pub(super) fn includes(&self, generation: &str) -> bool {
        self.generations.as_ref().is_none_or(|names| names.iter().any(|name| name == generation))
    }
}
