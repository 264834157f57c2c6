//! Finds out what is at a path, and where its links lead.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{self, Component, Path, PathBuf};

use gpu_counters_text::decode;

use super::error::WriteError;

/// No output is nearly this large, so no more of a file is read to find out who wrote it.
const MAX_BYTES: u64 = 64 << 20;
/// Linux gives up on a circle of links after as many.
const MAX_LINKS: usize = 40;

/// Returns the one absolute spelling of the file that a path leads to. The file need not exist.
pub fn resolved(path: &Path) -> PathBuf {
    links_from(path).last().unwrap_or_else(|| path.to_owned())
}

/// Tells whether a path is a device, a pipe, or an open file such as `/dev/stdout`. These are
/// written to, and never replaced.
pub fn is_stream(path: &Path) -> bool {
    let is_special = path.metadata().is_ok_and(|found| !found.is_file() && !found.is_dir());
    is_special || links_from(path).any(|step| is_descriptor(&step))
}

fn is_descriptor(path: &Path) -> bool {
    let folder = path.parent().unwrap_or(path);
    folder == Path::new("/dev/fd") || (folder.starts_with("/proc") && folder.ends_with("fd"))
}

/// Lists a path, and then the target of each link that it leads through.
fn links_from(path: &Path) -> impl Iterator<Item = PathBuf> {
    let follow = |link: &PathBuf| {
        let target = link.parent()?.join(link.read_link().ok()?);
        Some(in_resolved_folder(&target))
    };
    std::iter::successors(Some(in_resolved_folder(path)), follow).take(MAX_LINKS)
}

/// Resolves the folders of a path as far as they exist, and leaves its last name alone.
fn in_resolved_folder(path: &Path) -> PathBuf {
    let absolute = path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let mut plain = PathBuf::new();
    for component in absolute.components() {
        plain = plain.canonicalize().unwrap_or(plain);
        match component {
            Component::ParentDir => _ = plain.pop(),
            _ => plain.push(component),
        }
    }
    plain
}

/// Reads the file at a path. Returns `None` if there is none.
pub(super) fn read(path: &Path) -> Result<Option<Vec<u8>>, WriteError> {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(MAX_BYTES).read_to_end(&mut bytes)) {
        Ok(_) => Ok(Some(bytes)),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(WriteError::io("read", path)(error)),
    }
}

/// Reads the text of a file, if there is one. A stream has none, since reading it could block.
pub fn text_of(path: &Path) -> Result<Option<String>, WriteError> {
    if is_stream(path) {
        return Ok(None);
    }
    Ok(read(path)?.as_deref().map(as_text))
}

/// Decodes a file. A checkout may have changed its line ends, which is no difference.
pub fn as_text(bytes: &[u8]) -> String {
    decode::whole(bytes).map(|decoded| decoded.text.replace("\r\n", "\n")).unwrap_or_default()
}

/// Lists the files of a folder by name. A folder that does not exist has none.
pub fn files_in(folder: &Path) -> Result<Vec<PathBuf>, WriteError> {
    if !folder.exists() {
        return Ok(Vec::new());
    }
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).map_err(WriteError::io("read", folder))? {
        paths.push(entry.map_err(WriteError::io("read", folder))?.path());
    }
    paths.retain(|path| path.is_file());
    paths.sort();
    Ok(paths)
}
