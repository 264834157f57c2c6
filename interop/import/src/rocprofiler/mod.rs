//! Imports rocprofiler-sdk's counter definitions. The [crate's page](crate) has an example.

mod builder;
mod document;
mod expression;
mod formula;
mod overlay;
mod report;
mod scope;
mod source;
mod translate;
mod value;

use std::io::Read;

use gpu_counters::{Catalog, Counters, Match};
use gpu_counters_codegen::Definitions;

use crate::error::ImportError;
use crate::outcome::{Import, Warning};
use crate::rocm::API;
use crate::yaml;
use overlay::Overlay;
use scope::Scope;
use source::Source;

/// Choices for [`import`].
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Options {
    generations: Vec<String>,
    replace: bool,
}

impl Options {
    /// Imports for every generation with the API `rocm`, and keeps the catalog's definitions.
    pub fn new() -> Self {
        Self::default()
    }

    /// Imports only for these generations. An empty list stands for all.
    pub fn generations(mut self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.generations = names.into_iter().map(Into::into).collect();
        self
    }

    /// Also writes what the catalog already has, so that the file's definitions replace it.
    pub fn replace(mut self, replace: bool) -> Self {
        self.replace = replace;
        self
    }
}

/// Translates a file into overlays on `definitions`, one for each set of generations that get the
/// same result.
///
/// The file is a `counter_defs.yaml` in the schema of 2024 or of 2025, or a file for
/// `rocprofv3 --extra-counters`.
pub fn import(
    file: impl Read,
    definitions: &Definitions,
    options: &Options,
) -> Result<Import, ImportError> {
    let source = Source::read(&yaml::read(file)?).map_err(ImportError::format)?;
    let targets = targets(definitions.leak_catalog(), &options.generations)?;
    let mut warnings = Vec::new();
    if options.generations.is_empty() {
        let names: Vec<_> = targets.iter().map(|counters| counters.generation().name()).collect();
        warnings = report::unknown_architectures(&source, &names);
    }

    let model = definitions.model();
    let mut overlays = Vec::new();
    for counters in targets {
        let name = counters.generation().name();
        let applicable = source.definitions.iter().filter(|definition| definition.applies_to(name));
        let applicable: Vec<_> = applicable.collect();
        if !applicable.is_empty()
            && let Some(generation) = model.generation(name)
        {
            let scope = Scope::new(model, generation, counters);
            overlays.push(builder::build(scope, &applicable, options.replace));
        }
    }
    warnings.extend(report::remarks(&source, &overlays));
    let translated_any = overlays.iter().any(Overlay::translated_any);
    Ok(Import {
        documents: if translated_any { document::documents(&overlays) } else { Vec::new() },
        warnings: warnings.into_iter().map(Warning::new).collect(),
        notes: report::notes(&overlays),
        tallies: overlays.iter().map(report::tally).collect(),
    })
}

/// Returns ROCm's counters for each named generation, or for all, in the catalog's order. The name
/// of a generation such as `gfx11` stands for all its chips.
fn targets(catalog: Catalog, names: &[String]) -> Result<Vec<Counters>, ImportError> {
    let mut named = Vec::new();
    for name in names {
        match catalog.by_generation(name, API) {
            Ok(counters) if counters.matched() == Match::AssumedChip => {
                let family = counters.generation().chip_of();
                named.extend(catalog.generations().filter(|chip| chip.chip_of() == family));
            }
            Ok(counters) => named.push(counters.generation()),
            Err(cause) => return Err(ImportError::Generation { name: name.clone(), cause }),
        }
    }
    let with_api =
        catalog.generations().filter(|generation| generation.apis().any(|api| api == API));
    let wanted = with_api.filter(|generation| named.is_empty() || named.contains(generation));
    Ok(wanted.filter_map(|generation| catalog.by_generation(generation.name(), API).ok()).collect())
}
