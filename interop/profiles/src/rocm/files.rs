//! Finds the files of readings in a folder.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use gpu_counters_text::wording::counted;
use walkdir::WalkDir;

use super::database;
use crate::error::{Error, Result, fail};
use crate::listener::{Listener, NoticeKind};
use crate::table::{Foreign, STDIN, first_bytes};

/// rocprofv3 writes these for each pass, each after the same prefix.
pub const PASS: &str = "counter_collection.csv";
pub const AGENTS: &str = "agent_info.csv";
const DATABASE: &str = "results.db";
/// rocprofiler-compute writes these two for a whole profile.
const MERGED: &str = "pmc_perf.csv";
const SYSTEM: &str = "sysinfo.csv";

/// Returns a file's name in lower case, and as it would be unpacked.
pub fn plain_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    name.strip_suffix(".gz").map(str::to_owned).unwrap_or(name)
}

pub fn is_hidden(path: &Path) -> bool {
    plain_name(path).starts_with('.')
}

pub fn describes_machine(path: &Path) -> bool {
    let name = plain_name(path);
    name.ends_with(AGENTS) || name == SYSTEM
}

/// Tells whether rocprofv3 made this folder for one of its passes.
pub fn is_folder_of_pass(path: &Path) -> bool {
    let name = plain_name(path);
    name.starts_with("pmc_") || name.starts_with("pass_")
}

/// Lists the files under a folder, with `pmc_2` before `pmc_10`. Hidden ones are left out.
fn files_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = WalkDir::new(folder)
        .follow_links(true)
        .sort_by_key(|entry| (entry.file_name().len(), entry.file_name().to_owned()))
        .into_iter()
        .filter_entry(|entry| entry.depth() == 0 || !is_hidden(entry.path()));
    let mut files = Vec::new();
    for entry in entries {
        match entry {
            Ok(entry) if entry.file_type().is_dir() => {}
            Ok(entry) => files.push(entry.into_path()),
            // A link that leads nowhere is a fault only if it is chosen, and is reported then.
            Err(error) => match error.path().filter(|path| path.is_symlink()) {
                Some(link) if is_hidden(link) || error.loop_ancestor().is_some() => {}
                Some(link) => files.push(link.to_owned()),
                None => return Err(Error::unreadable(folder.display(), error)),
            },
        }
    }
    Ok(files)
}

/// Lists the files to read for a path. In a folder these are rocprofiler-compute's merged file, or
/// else rocprofv3's passes, or else every CSV file.
pub fn of_readings(path: &Path, listener: &mut dyn Listener) -> Result<Vec<PathBuf>> {
    let unreadable = |cause| Error::unreadable(path.display(), cause);
    if path == Path::new(STDIN) || !path.metadata().map_err(unreadable)?.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let mut files = files_under(path)?;
    files.retain(|file| !describes_machine(file));
    let mut seen = HashSet::new();
    let packed_twins = files.extract_if(.., |file| !seen.insert(unpacked_path(file)));
    report_unread(packed_twins.collect(), "the unpacked file beside it is read", listener);

    let merged: Vec<_> = files.iter().filter(|file| plain_name(file) == MERGED).collect();
    match merged[..] {
        [] => {}
        [only] => {
            let is_of_a_pass = |file: &&PathBuf| is_named_like_pass(file);
            let reason = format!("{} is", only.display());
            report_unread(files.iter().filter(is_of_a_pass).cloned().collect(), &reason, listener);
            return Ok(vec![only.clone()]);
        }
        [first, second, ..] => {
            fail!(Format, "{} and {} are two profiles: name one", first.display(), second.display())
        }
    }
    let passes = passes_among(&files, listener)?;
    if !passes.is_empty() {
        return Ok(passes);
    }
    files.retain(|file| plain_name(file).ends_with(".csv"));
    if files.is_empty() {
        let hint = what_else_is_in(path);
        fail!(Format, "{} holds no CSV file and no database of readings{hint}", path.display());
    }
    Ok(files)
}

fn unpacked_path(file: &Path) -> PathBuf {
    let is_packed = file.extension().is_some_and(|extension| extension == "gz");
    if is_packed { file.with_extension("") } else { file.to_owned() }
}

/// Picks one file for each process of each pass: its CSV file, or failing that its database.
fn passes_among(files: &[PathBuf], listener: &mut dyn Listener) -> Result<Vec<PathBuf>> {
    let process_of = |file: &PathBuf, ending: &str| {
        let prefix = plain_name(file).strip_suffix(ending)?.to_owned();
        Some((file.parent().map(Path::to_owned), prefix))
    };
    let with_csv: HashSet<_> = files.iter().filter_map(|file| process_of(file, PASS)).collect();
    let (mut passes, mut unread) = (Vec::new(), Vec::new());
    for file in files {
        if process_of(file, DATABASE).is_some_and(|process| with_csv.contains(&process)) {
            continue;
        }
        let name = plain_name(file);
        // rocprof v1 writes a database too, and rocprofv3 writes one for a trace without counters.
        if name.ends_with(PASS) || (!name.ends_with(".csv") && database::has_readings(file)?) {
            passes.push(file.clone());
        } else if is_named_like_pass(file) {
            unread.push(file.clone());
        }
    }
    if !passes.is_empty() {
        let reason = format!("it is no `*{PASS}` and no database with counters");
        report_unread(unread, &reason, listener);
    }
    Ok(passes)
}

/// Tells whether a file's name suggests that it has the readings of one of rocprofv3's processes.
pub fn is_named_like_pass(file: &Path) -> bool {
    let name = plain_name(file);
    name.contains(PASS.trim_end_matches(".csv")) || name.contains(DATABASE)
}

fn report_unread(files: Vec<PathBuf>, reason: &str, listener: &mut dyn Listener) {
    let Some((first, others)) = files.split_first() else { return };
    let others = match others.len() {
        0 => String::new(),
        count => format!("; so it is with {}", counted(count, "other file")),
    };
    let message = format!("{} is not read, since {reason}{others}", first.display());
    NoticeKind::SkippedFiles.tell(listener, message);
}

/// Words, as the end of a message, a file in the folder that is of a kind that is not read.
pub fn what_else_is_in(folder: &Path) -> String {
    let describe = |file: &PathBuf| {
        if database::is_database(file) {
            return Some(database::without_readings(file));
        }
        if plain_name(file).ends_with(".db") && unpacked_path(file) != *file {
            return Some(format!("{} is a gzipped database: unpack it", file.display()));
        }
        let is_csv = plain_name(file).ends_with(".csv");
        let foreign = Foreign::of(file, &first_bytes(&unpacked_path(file))).filter(|_| !is_csv)?;
        Some(foreign.describe(file.display()))
    };
    let files = if folder.is_dir() { files_under(folder).unwrap_or_default() } else { Vec::new() };
    files.iter().find_map(describe).map(|finding| format!("; {finding}")).unwrap_or_default()
}
