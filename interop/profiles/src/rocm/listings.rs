//! Finds the file that lists the GPUs of the machine on which a file of readings was made.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::files::{AGENTS, PASS, describes_machine, is_folder_of_pass, is_hidden, plain_name};
use crate::table::STDIN;

/// The listings in each folder that was searched. A job has a file for each of its ranks, so to
/// search the folder again for each file would take the square of the time.
#[derive(Default)]
pub struct Listings(HashMap<PathBuf, Folder>);

struct Folder {
    by_name: HashMap<String, PathBuf>,
    /// The listing for a file that has none with its own prefix.
    general: Option<PathBuf>,
}

impl Listings {
    /// Finds the listing that lies nearest to a file of readings.
    ///
    /// The search starts beside the file. It goes up as far as `root`, which is the path that the
    /// user named, and beyond that only out of the folder of a pass.
    pub fn nearest(&mut self, file: &Path, root: &Path) -> Option<PathBuf> {
        if file == Path::new(STDIN) {
            return None;
        }
        let companion = plain_name(file).strip_suffix(PASS).map(|start| format!("{start}{AGENTS}"));
        for path in file.ancestors().skip(1) {
            let folder = self.0.entry(path.to_owned()).or_insert_with(|| Folder::read(path));
            let own = companion.as_ref().and_then(|name| folder.by_name.get(name));
            let nearest = own.or(folder.general.as_ref());
            let is_below_root = path != root && path.starts_with(root);
            if nearest.is_some() || !(is_below_root || is_folder_of_pass(path)) {
                return nearest.cloned();
            }
        }
        None
    }
}

impl Folder {
    fn read(folder: &Path) -> Self {
        let folder = if folder == Path::new("") { Path::new(".") } else { folder };
        let paths = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
        let listings = paths.filter(|path| describes_machine(path) && !is_hidden(path));
        let by_name: HashMap<_, _> = listings.map(|path| (plain_name(&path), path)).collect();
        let shortest = by_name.iter().min_by_key(|&(name, path)| (name.len(), path));
        Self { general: shortest.map(|(_, path)| path.clone()), by_name }
    }
}
