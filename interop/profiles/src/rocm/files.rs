//! Finds the files of readings in a folder, and the file that describes their machine.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::error::{Error, Result, fail};
use crate::table::STDIN;

/// rocprofv3 writes these two for each pass, each after the same prefix.
const PASS: &str = "counter_collection.csv";
const AGENTS: &str = "agent_info.csv";
/// rocprofiler-compute writes these two for a whole profile.
const MERGED: &str = "pmc_perf.csv";
const SYSTEM: &str = "sysinfo.csv";

fn lowercase_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn is_hidden(path: &Path) -> bool {
    lowercase_name(path).starts_with('.')
}

fn describes_machine(path: &Path) -> bool {
    let name = lowercase_name(path);
    name.ends_with(AGENTS) || name == SYSTEM
}

/// Lists the CSV files under a folder, with `pmc_2` before `pmc_10`. Hidden ones are left out.
fn csv_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = WalkDir::new(folder)
        .follow_links(true)
        .sort_by_key(|entry| (entry.file_name().len(), entry.file_name().to_owned()))
        .into_iter()
        .filter_entry(|entry| entry.depth() == 0 || !is_hidden(entry.path()));
    let mut files = Vec::new();
    for entry in entries {
        let entry = entry.map_err(|cause| Error::unreadable(folder.display(), cause))?;
        if !entry.file_type().is_dir() && lowercase_name(entry.path()).ends_with(".csv") {
            files.push(entry.into_path());
        }
    }
    Ok(files)
}

/// Lists the files to read for a path. In a folder these are rocprofiler-compute's merged file, or
/// else rocprofv3's passes, or else every CSV file.
pub fn of_readings(path: &Path) -> Result<Vec<PathBuf>> {
    let unreadable = |cause| Error::unreadable(path.display(), cause);
    if path == Path::new(STDIN) || !path.metadata().map_err(unreadable)?.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let mut files = csv_files(path)?;
    files.retain(|file| !describes_machine(file));
    let is_merged = |file: &PathBuf| lowercase_name(file) == MERGED;
    let is_pass = |file: &PathBuf| lowercase_name(file).ends_with(PASS);
    if files.iter().any(is_merged) {
        files.retain(is_merged);
    } else if files.iter().any(is_pass) {
        files.retain(is_pass);
    }
    match &files[..] {
        [] => fail!(Format, "{} holds no CSV file of readings", path.display()),
        [first, second, ..] if is_merged(first) => {
            fail!(Format, "{} and {} are two profiles: name one", first.display(), second.display())
        }
        _ => Ok(files),
    }
}

/// Finds the description of the machine that lies nearest to a file of readings.
///
/// The search starts beside the file. It goes up as far as `root`, which is the path that the user
/// named, and beyond that only out of the folder of a pass.
pub fn of_machine(file: &Path, root: &Path) -> Option<PathBuf> {
    if file == Path::new(STDIN) {
        return None;
    }
    let companion = lowercase_name(file).strip_suffix(PASS).map(|start| format!("{start}{AGENTS}"));
    for folder in file.ancestors().skip(1) {
        let nearest = descriptions_in(folder).min_by_key(|path| {
            let name = lowercase_name(path);
            (Some(&name) != companion.as_ref(), name.len(), path.clone())
        });
        let is_below_root = folder != root && folder.starts_with(root);
        let name = lowercase_name(folder);
        let is_folder_of_pass = name.starts_with("pmc_") || name.starts_with("pass_");
        if nearest.is_some() || !(is_below_root || is_folder_of_pass) {
            return nearest;
        }
    }
    None
}

fn descriptions_in(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let folder = if folder == Path::new("") { Path::new(".") } else { folder };
    let paths = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    paths.filter(|path| describes_machine(path) && !is_hidden(path))
}
