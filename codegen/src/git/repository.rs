//! Finds a repository, its revisions, and the paths that git has for its files.

use std::path::{Component, Path, PathBuf};

use super::error::Error;
use super::program;
use super::revision::Revision;

/// A git repository, seen from one folder of its working tree.
#[derive(Clone, Debug)]
pub struct Repository {
    root: PathBuf,
    /// The folder from which relative paths start.
    folder: PathBuf,
}

impl Repository {
    /// Finds the repository that a folder is in. Relative paths then start at that folder.
    pub fn containing(folder: impl AsRef<Path>) -> Result<Self, Error> {
        let folder = resolved(folder.as_ref());
        match program::run(&folder, &["rev-parse", "--show-toplevel"]) {
            Ok(root) => Ok(Self { root: resolved(Path::new(&root)), folder }),
            Err(Error::Failed(complaint)) => Err(Error::NoRepository { folder, complaint }),
            Err(error) => Err(error),
        }
    }

    /// Finds the commit that a branch, a tag, a hash or an expression such as `HEAD~1` names.
    pub fn revision(&self, name: &str) -> Result<Revision, Error> {
        // No revision starts with a hyphen, and git would take such a word for an option.
        if !name.starts_with('-') {
            let as_commit = format!("{name}^{{commit}}");
            match self.git(&["rev-parse", "--verify", "--quiet", &as_commit]) {
                // Git also verifies an exclusion such as `^HEAD`, and prints it with its caret.
                Ok(commit) if commit.bytes().all(|byte| byte.is_ascii_hexdigit()) => {
                    return Ok(Revision { root: self.root.clone(), name: name.to_owned(), commit });
                }
                Ok(_) | Err(Error::Failed(_)) => {}
                Err(error) => return Err(error),
            }
        }
        let is_shallow = self.git(&["rev-parse", "--is-shallow-repository"])? == "true";
        Err(Error::UnknownRevision { name: name.to_owned(), is_shallow })
    }

    /// Finds the last commit that changed a path, or `HEAD` if no path is given. The revision is
    /// named by its short hash. Returns `None` if no commit has the path.
    pub fn last_commit(&self, path: Option<&str>) -> Result<Option<Revision>, Error> {
        let mut arguments = vec!["rev-list", "-1", "--abbrev-commit", "HEAD", "--"];
        arguments.extend(path);
        let hash = self.git(&arguments)?;
        if hash.is_empty() { Ok(None) } else { self.revision(&hash).map(Some) }
    }

    /// Tells whether anything under a path differs from `HEAD`, or is new.
    pub fn has_uncommitted(&self, path: &str) -> Result<bool, Error> {
        let status =
            self.git(&["status", "--porcelain", "--untracked-files=normal", "--", path])?;
        Ok(!status.is_empty())
    }

    /// Tells whether git's index holds a file as it is on disk, so that git could restore it.
    pub fn holds(&self, file: &Path) -> bool {
        let file = file.to_string_lossy();
        let is_tracked = self.git(&["ls-files", "--error-unmatch", "--", &file]).is_ok();
        is_tracked && self.git(&["diff", "--quiet", "--", &file]).is_ok()
    }

    /// Turns a path on disk into the path from the root that [`Revision::sources`] takes.
    pub fn path_from_root(&self, path: impl AsRef<Path>) -> Result<String, Error> {
        let path = path.as_ref();
        self.within_root(&resolved(&self.folder.join(path)), path)
    }

    /// Turns the `PATH` of `REV:PATH` into a path from the root. As in git, it starts at the root
    /// unless it begins with `.` or `..`.
    pub fn path_after_colon(&self, path: &str) -> Result<String, Error> {
        let path = Path::new(path);
        let start = match path.components().next() {
            Some(Component::CurDir | Component::ParentDir) => &self.folder,
            _ => &self.root,
        };
        self.within_root(&start.join(path), path)
    }

    /// Strips the root from an absolute path, which need not exist. An error shows `as_written`.
    fn within_root(&self, absolute: &Path, as_written: &Path) -> Result<String, Error> {
        let mut plain = PathBuf::new();
        for component in absolute.components() {
            match component {
                Component::ParentDir => _ = plain.pop(),
                _ => plain.push(component),
            }
        }
        let Ok(from_root) = plain.strip_prefix(&self.root) else {
            let (path, root) = (as_written.to_owned(), self.root.clone());
            return Err(Error::OutsideRepository { path, root });
        };
        let names: Vec<_> = from_root.iter().map(|name| name.to_string_lossy()).collect();
        Ok(names.join("/"))
    }

    fn git(&self, arguments: &[&str]) -> Result<String, Error> {
        program::run(&self.folder, arguments)
    }
}

/// Follows the links in a path, so that two spellings of one place are equal. A path that does not
/// exist stays as it is.
fn resolved(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

/// Splits `REV:PATH` into its parts. A colon within braces belongs to the revision.
///
/// ```
/// use gpu_counters_codegen::git::split_revision;
///
/// assert_eq!(split_revision("v1.0:defs"), ("v1.0", Some("defs")));
/// assert_eq!(split_revision("main@{10:30}"), ("main@{10:30}", None));
/// ```
pub fn split_revision(word: &str) -> (&str, Option<&str>) {
    let mut open_braces = 0_usize;
    for (offset, character) in word.char_indices() {
        match character {
            '{' => open_braces += 1,
            '}' => open_braces = open_braces.saturating_sub(1),
            ':' if open_braces == 0 => return (&word[..offset], Some(&word[offset + 1..])),
            _ => {}
        }
    }
    (word, None)
}
