//! Checks the definitions as they are without an import's earlier output, and as they will be.

use std::path::{Path, PathBuf};

use anyhow::Result;
use gpu_counters_codegen::Sources;

use super::destination::{Destination, Edit};
use crate::context::{Context, checked};

/// Returns the context against which a file is translated.
///
/// It lacks what the same import wrote before, or all of that would be "already in the catalog" and
/// be left out. It also lacks the files that build on that output, since they do not load without it.
pub fn without_earlier_output(context: &Context, earlier: Vec<PathBuf>) -> Context {
    let mut left_out = earlier;
    let files = context.layers().paths();
    loop {
        let reduced = context.without(&left_out);
        let sources = reduced.layers();
        if sources.paths() == files {
            return reduced;
        }
        let Err(errors) = sources.check() else { return reduced };
        let faulty = errors.faulty_files().into_iter().map(PathBuf::from);
        let dependents: Vec<_> =
            faulty.filter(|path| files.contains(path) && !left_out.contains(path)).collect();
        if dependents.is_empty() {
            return reduced;
        }
        left_out.extend(dependents);
    }
}

/// Fails unless the definitions will pass `check` once the edits are made.
pub fn check_result(context: &Context, destination: &Destination, edits: &[Edit]) -> Result<()> {
    let sources = context.sources()?;
    if edits.iter().all(|(path, _)| sources.would_read(path)) {
        return checked(&sources.with_edits(edits)).map(drop);
    }
    let written = edits.iter().filter_map(|(path, text)| Some((path.as_path(), text.as_deref()?)));
    let lower_layers = sources.with_edits(edits);
    checked(&over(&lower_layers, written.clone()))?;

    // The other imports of the folder may need definitions that this call does not have. So they
    // count only if they load today.
    let is_edited = |path: &Path| edits.iter().any(|(edited, _)| edited == path);
    let mut others = destination.imported_files().filter(|(path, _)| !is_edited(path)).peekable();
    if others.peek().is_some() && over(&sources, destination.imported_files()).check().is_ok() {
        let together = over(&lower_layers, others.chain(written));
        if together.check().is_err() {
            checked(&together)?;
        }
    }
    Ok(())
}

/// Lays files over the sources, as one layer.
fn over<'a>(sources: &Sources, files: impl Iterator<Item = (&'a Path, &'a str)>) -> Sources {
    sources.clone().texts(files.map(|(path, text)| (path.to_string_lossy(), text)))
}
