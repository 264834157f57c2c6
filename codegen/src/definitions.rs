//! Definitions that have passed every check, and what can be made of them.

use std::fmt;
use std::sync::OnceLock;

use gpu_counters::Catalog;

use crate::model::{Model, Place, Written};
use crate::{Diagnostics, GenerateError, GenerateOptions, Generated, emit, lower};

/// Checked definitions. [`Sources::check`](crate::Sources::check) gives them.
pub struct Definitions {
    model: Model,
    diagnostics: Diagnostics,
    warnings: Diagnostics,
    catalog: OnceLock<Catalog>,
}

impl Definitions {
    pub(crate) fn new(model: Model, diagnostics: Diagnostics) -> Self {
        let warnings = diagnostics.without_notes();
        Self { model, diagnostics, warnings, catalog: OnceLock::new() }
    }

    /// Returns the warnings that the checks gave.
    pub fn warnings(&self) -> &Diagnostics {
        &self.warnings
    }

    /// Returns the warnings together with the notes.
    pub fn diagnostics(&self) -> &Diagnostics {
        &self.diagnostics
    }

    /// Returns the tables in memory, equal to those that [`generate`](Self::generate) writes. They
    /// are built on the first call, and never freed.
    pub fn leak_catalog(&self) -> Catalog {
        *self.catalog.get_or_init(|| lower::lower(&self.model))
    }

    /// Generates the tables of [`leak_catalog`](Self::leak_catalog), in the options' language.
    ///
    /// ```
    /// use gpu_counters_codegen::{GenerateOptions, Sources};
    ///
    /// let options = GenerateOptions::new().generations(["gfx9"]);
    /// let generated = Sources::shipped().check()?.generate(&options)?;
    /// let folder = tempfile::tempdir()?;
    /// generated.write(folder.path())?;
    /// assert!(generated.compare(folder.path())?.is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn generate(&self, options: &GenerateOptions) -> Result<Generated, GenerateError> {
        emit::emit(&self.model, self.leak_catalog(), options)
    }

    #[doc(hidden)]
    pub fn model(&self) -> &Model {
        &self.model
    }

    /// Finds where a formula is written.
    #[doc(hidden)]
    pub fn place_of(&self, written: &Written) -> Place {
        self.warnings.place(written.span)
    }
}

impl fmt::Debug for Definitions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set()
            .entries(self.model.generations.iter().map(|generation| &generation.name))
            .finish()
    }
}
