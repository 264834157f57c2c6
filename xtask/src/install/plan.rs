//! Decides what an installation consists of, and writes it unless another's file would be lost.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use gpu_counters_codegen::writer::{Batch, Origin};

use super::build::{ARCHIVE, HEADER, LINKER_NAME, Library, NAME, SONAME};
use super::entry::Entry;
use super::layout::Layout;
use super::pkg_config;

/// Installs the library, and returns the paths that it wrote.
pub fn install(layout: &Layout, library: Library, force: bool) -> Result<Vec<PathBuf>> {
    let Library { version, shared, archive, header } = library;
    let versioned_name = format!("{LINKER_NAME}.{version}");
    let mut entries = vec![
        Entry::file(layout.in_libdir(&versioned_name), shared, 0o755),
        Entry::link(layout.in_libdir(SONAME), &versioned_name),
        Entry::link(layout.in_libdir(LINKER_NAME), SONAME),
        Entry::file(layout.in_libdir(ARCHIVE), archive, 0o644),
        Entry::file(layout.in_includedir(HEADER), header, 0o644),
    ];
    let description = pkg_config::text(layout, &version, &entries);
    let description_path = layout.in_libdir(&format!("pkgconfig/{NAME}.pc"));
    let description = Entry::file(description_path, description.into_bytes(), 0o644);

    let mut batch = Batch::new(force);
    for path in foreign_paths(&entries, &description)? {
        batch.admit(&path, Origin::Unknown);
    }
    entries.push(description);
    let paths = entries.iter().map(|entry| entry.path.clone()).collect();
    entries.into_iter().for_each(|entry| entry.add_to(&mut batch));
    batch.commit()?;
    Ok(paths)
}

/// Lists the paths that hold neither what an earlier run has recorded nor what this one writes.
fn foreign_paths(entries: &[Entry], description: &Entry) -> Result<Vec<PathBuf>> {
    let has_description = description.found()?.is_some();
    // A description that cannot be read as text is not ours, and is reported below.
    let earlier_text = fs::read_to_string(&description.path).unwrap_or_default();
    let record = pkg_config::recorded(&earlier_text);

    let mut foreign = Vec::new();
    for entry in entries {
        let Some(found) = entry.found()? else { continue };
        let is_recorded = record.as_ref().is_some_and(|lines| lines.contains(&found.as_str()));
        if !is_recorded && found != entry.fingerprint() {
            foreign.push(entry.path.clone());
        }
    }
    if has_description && record.is_none() {
        foreign.push(description.path.clone());
    }
    Ok(foreign)
}
