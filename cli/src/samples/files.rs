//! Finds the files of readings in a folder, and the file that describes their machine.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use walkdir::WalkDir;

use super::text::STDIN;

const PASS: &str = "counter_collection.csv";
const MERGED: &str = "pmc_perf.csv";
const AGENTS: &str = "agent_info.csv";
const SYSTEM: &str = "sysinfo.csv";

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn describes_machine(path: &Path) -> bool {
    name_of(path).ends_with(AGENTS) || name_of(path) == SYSTEM
}

/// The CSV files under the folder, `pmc_2` before `pmc_10`. Hidden ones are left out.
fn csv_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let walk = WalkDir::new(folder).follow_links(true);
    let sorted = walk.sort_by_key(|entry| (entry.file_name().len(), entry.file_name().to_owned()));
    let shown =
        |entry: &walkdir::DirEntry| entry.depth() == 0 || !name_of(entry.path()).starts_with('.');
    let mut files = Vec::new();
    for entry in sorted.into_iter().filter_entry(shown) {
        let entry = entry.with_context(|| format!("cannot read {}", folder.display()))?;
        if !entry.file_type().is_dir() && name_of(entry.path()).ends_with(".csv") {
            files.push(entry.into_path());
        }
    }
    Ok(files)
}

/// The file itself; or of a folder rocprofiler-compute's merged file, else rocprofv3's passes,
/// else every CSV file.
pub fn of_readings(path: &Path) -> Result<Vec<PathBuf>> {
    let unreadable = || format!("cannot read {}", path.display());
    if path == Path::new(STDIN) || !path.metadata().with_context(unreadable)?.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let mut files = csv_files(path)?;
    files.retain(|file| !describes_machine(file));
    let kinds: [fn(&PathBuf) -> bool; 2] =
        [|file| name_of(file) == MERGED, |file| name_of(file).ends_with(PASS)];
    if let Some(kind) = kinds.into_iter().find(|kind| files.iter().any(kind)) {
        files.retain(kind);
    }
    match &files[..] {
        [] => bail!("{} holds no CSV file of readings", path.display()),
        [first, second, ..] if name_of(first) == MERGED => {
            bail!("{} and {} are two profiles: name one", first.display(), second.display())
        }
        _ => Ok(files),
    }
}

/// The description that lies nearest to the file: beside it, or in a folder above it that is
/// still within `root`, or that holds the folder of its pass.
pub fn of_machine(file: &Path, root: &Path) -> Option<PathBuf> {
    if file == Path::new(STDIN) {
        return None;
    }
    let prefix = name_of(file).strip_suffix(PASS).map(|prefix| format!("{prefix}{AGENTS}"));
    for folder in file.ancestors().skip(1) {
        let listed = if folder == Path::new("") { Path::new(".") } else { folder };
        let mut found = descriptions_in(listed);
        found.sort_by_key(|path| (Some(name_of(path)) != prefix, name_of(path).len()));
        let is_inner = folder != root && folder.starts_with(root);
        let is_pass = ["pmc_", "pass_"].iter().any(|start| name_of(folder).starts_with(start));
        if !found.is_empty() || !is_inner && !is_pass {
            return found.into_iter().next();
        }
    }
    None
}

fn descriptions_in(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let shown = entries.filter(|path| describes_machine(path) && !name_of(path).starts_with('.'));
    let mut found: Vec<_> = shown.collect();
    found.sort();
    found
}
