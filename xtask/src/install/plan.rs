//! Decides what an installation consists of, and writes it unless another's file would be lost.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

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

    let foreign = foreign_paths(&entries, &description)?;
    ensure!(
        force || foreign.is_empty(),
        "nothing was installed, because this command did not write what is at\n  {}\n\
         Choose another prefix, or give `--force` to replace it.",
        foreign.join("\n  ")
    );
    entries.push(description);
    write(&entries)?;
    Ok(entries.into_iter().map(|entry| entry.path).collect())
}

/// Lists the paths that hold neither what an earlier run has recorded nor what this one writes.
fn foreign_paths(entries: &[Entry], description: &Entry) -> Result<Vec<String>> {
    let has_description = description.found()?.is_some();
    // A description that cannot be read as text is not ours, and is reported below.
    let earlier_text = fs::read_to_string(&description.path).unwrap_or_default();
    let record = pkg_config::recorded(&earlier_text);

    let mut foreign = Vec::new();
    for entry in entries {
        let Some(found) = entry.found()? else { continue };
        let is_recorded = record.as_ref().is_some_and(|lines| lines.contains(&found.as_str()));
        if !is_recorded && found != entry.fingerprint() {
            foreign.push(entry.path.display().to_string());
        }
    }
    if has_description && record.is_none() {
        foreign.push(description.path.display().to_string());
    }
    Ok(foreign)
}

/// Writes every entry aside before it replaces any, so that a failure leaves the old ones whole.
fn write(entries: &[Entry]) -> Result<()> {
    let written_aside: Vec<_> = entries.iter().map(Entry::write_aside).collect::<Result<_>>()?;
    for (entry, aside) in entries.iter().zip(written_aside) {
        let renamed = aside.persist(&entry.path).map_err(|failure| failure.error);
        renamed.with_context(|| format!("cannot replace `{}`", entry.path.display()))?;
    }
    Ok(())
}
