//! Imports a counter definition file of GPUPerfAPI's.
//!
//! ```
//! use gpu_counters_codegen::Sources;
//! use gpu_counters_import::gpuperfapi::{self, Options};
//!
//! let file = "
//! name=MyBusyCycles
//! desc=#Timing#Cycles in which the GPU had work.
//! usage=cycles
//! [VKGfx11]
//! CPF_PERF_SEL_CPF_STAT_BUSY
//! eqn=0
//! ";
//! let import = gpuperfapi::import(file.as_bytes(), &Sources::shipped(), &Options::new("gfx11"))?;
//! assert!(import.documents()[0].yaml().contains("formula: CPF.PERF_SEL_CPF_STAT_BUSY"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod document;
mod equation;
mod hardware;
mod labels;
mod report;
mod source;
mod term;
mod translate;
mod trial;

use std::collections::HashSet;
use std::io::Read;

use gpu_counters::LookupError;
use gpu_counters_codegen::model::Generation;
use gpu_counters_codegen::{Definitions, Sources};
use gpu_counters_text::decode;

use crate::error::ImportError;
use crate::outcome::{Document, Import, Tally};
use crate::yaml;
use labels::Labels;
use report::Report;
use translate::ImportedCounter;

/// Choices for [`import`].
#[derive(Clone, Debug)]
#[must_use]
pub struct Options {
    generation: String,
    prefix: String,
    replace: bool,
}

impl Options {
    /// Imports the sections for this generation, and keeps the catalog's counters.
    pub fn new(generation: impl Into<String>) -> Self {
        Self { generation: generation.into(), prefix: String::new(), replace: false }
    }

    /// Puts this text before the name of each counter.
    pub fn prefix(mut self, prefix: impl Into<String>) -> Self {
        self.prefix = prefix.into();
        self
    }

    /// Lets the file's counters replace the catalog's of the same name.
    pub fn replace(mut self, replace: bool) -> Self {
        self.replace = replace;
        self
    }
}

/// Translates a file into one overlay on the definitions in `sources`.
///
/// It takes the sources because it checks the new counters together with them, and leaves out
/// those that fail. Each call builds the [tables](Definitions::leak_catalog) of the sources, which
/// are never freed.
pub fn import(
    file: impl Read,
    sources: &Sources,
    options: &Options,
) -> Result<Import, ImportError> {
    let text = decode::whole(file).map_err(ImportError::Read)?.text;
    let definitions = sources.check().map_err(ImportError::Catalog)?;
    let catalog = definitions.leak_catalog();
    let target = catalog
        .generation(&options.generation)
        .map_err(|cause| ImportError::Generation { name: options.generation.clone(), cause })?;
    let name = target.name();
    let generation = generation_in(&definitions, name)?;

    let mut report = Report::default();
    let mut labels = Labels::new(catalog, target);
    let mut counters = translate_all(&text, &options.prefix, generation, &mut labels, &mut report);
    let trial = trial::run(sources, generation, &mut counters, &mut report)?;
    let trial = generation_in(&trial, name)?;
    let translated_any = !counters.is_empty();

    let (mut chosen, mut known) = (Vec::new(), 0);
    for counter in counters {
        if options.replace || generation.counter(&counter.name).is_none() {
            if let Some(fault) = &counter.description_fault {
                report.warn(fault.line, &fault.cause);
            }
            chosen.push(counter);
        } else if let Some(difference) = trial::difference(catalog, trial, &counter.name) {
            let cause = format!("{difference}; `--replace` takes the file's");
            report.left_out(&counter.name, counter.line, &cause);
        } else {
            known += 1;
        }
    }
    let yaml = yaml::write(&document::overlay(generation, &chosen));
    let document = Document { generations: vec![name], yaml };
    Ok(Import {
        documents: if translated_any { vec![document] } else { Vec::new() },
        warnings: report.warnings.into_iter().collect(),
        notes: labels.notes(),
        tallies: vec![Tally { generation: name, events: 0, counters: chosen.len(), known }],
    })
}

fn generation_in<'a>(
    definitions: &'a Definitions,
    name: &str,
) -> Result<&'a Generation, ImportError> {
    let cause = LookupError::UnknownGeneration;
    definitions.model().generation(name).ok_or(ImportError::Generation { name: name.into(), cause })
}

/// Translates each counter of the file, and gives it the name that it will have in the catalog.
fn translate_all(
    text: &str,
    prefix: &str,
    generation: &Generation,
    labels: &mut Labels,
    report: &mut Report,
) -> Vec<ImportedCounter> {
    let (mut counters, mut taken_names) = (Vec::new(), HashSet::new());
    for source in source::parse(text, report) {
        let sections = labels.sections(&source, report);
        let Some(mut counter) = translate::translate(&source, &sections, report) else { continue };
        counter.name = current_name(generation, format!("{prefix}{}", counter.name));
        if taken_names.insert(counter.name.clone()) {
            counters.push(counter);
        } else {
            let cause = "it is defined twice, and the first definition stands";
            report.left_out(source.name.text, counter.line, cause);
        }
    }
    counters
}

/// Follows a renaming in the catalog, so that a counter meets its namesake under the new name.
fn current_name(generation: &Generation, name: String) -> String {
    let renamed = generation.counters.iter().find(|counter| counter.former_names.contains(&name));
    renamed.map_or(name, |counter| counter.name.clone())
}
