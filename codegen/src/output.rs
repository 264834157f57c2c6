//! Writes generated files into a folder, or says how the folder differs from them.

use std::fmt;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// How every generated Rust file begins.
pub(crate) const MARKER: &str = "// @generated";

/// Why tables could not be generated or written.
#[derive(Debug)]
pub struct GenerateError {
    message: String,
}

impl GenerateError {
    pub(crate) fn new(message: String) -> Self {
        Self { message }
    }

    fn io(verb: &str, path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |error| Self::new(format!("cannot {verb} `{}`: {error}", path.display()))
    }
}

impl fmt::Display for GenerateError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for GenerateError {}

/// One file that is not as it should be. It displays as one line.
#[derive(Clone, Debug)]
pub struct Change {
    path: PathBuf,
    old: Option<String>,
    new: Option<String>,
}

impl Change {
    /// The file.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What writing does to it: `create`, `update` or `remove`.
    pub fn action(&self) -> &'static str {
        match (&self.old, &self.new) {
            (None, _) => "create",
            (_, None) => "remove",
            _ => "update",
        }
    }

    /// The start of a unified diff, with long lines cut; empty for a whole file.
    pub fn diff(&self) -> String {
        const LINES: usize = 60;
        const COLUMNS: usize = 160;
        let (Some(old), Some(new)) = (&self.old, &self.new) else { return String::new() };
        let (path, lines) =
            (self.path.display().to_string(), similar::TextDiff::from_lines(old, new));
        let diff = lines.unified_diff().context_radius(2).header(&path, "generated").to_string();
        let cut = |line: &str| match line.char_indices().nth(COLUMNS) {
            Some((at, _)) => format!("{}…\n", &line[..at]),
            None => format!("{line}\n"),
        };
        let rest = diff.lines().count().saturating_sub(LINES);
        let tail = (rest > 0).then(|| format!("... and {rest} more lines\n"));
        diff.lines().take(LINES).map(cut).chain(tail).collect()
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let state = match (&self.old, &self.new) {
            (None, _) => "missing",
            (_, None) => "orphaned",
            _ => "stale",
        };
        write!(f, "{} is {state}", self.path.display())
    }
}

/// Generated files, for a folder of their own. `mod.rs` is their root: make it a module, or
/// `include!` it. It has `CATALOG`, and the modules `names`, `api` and `generation`.
#[derive(Clone, Debug)]
pub struct Generated {
    files: Vec<(PathBuf, String)>,
    owns_folder: bool,
}

impl Generated {
    pub(crate) fn new(files: Vec<(String, String)>) -> Self {
        let files = files.into_iter().map(|(name, text)| (name.into(), text)).collect();
        Self { files, owns_folder: false }
    }

    /// Adds files that are kept up to date with the tables, and treats every Rust file of the
    /// folder as generated, whatever has become of its header.
    #[doc(hidden)]
    #[must_use]
    pub fn in_repository(mut self, files: impl IntoIterator<Item = (PathBuf, String)>) -> Self {
        self.files.extend(files);
        Self { owns_folder: true, ..self }
    }

    /// The name and the text of each file.
    pub fn files(&self) -> impl Iterator<Item = (&Path, &str)> {
        self.files.iter().map(|(name, text)| (name.as_path(), text.as_str()))
    }

    /// The files of the folder that are missing, stale or orphaned.
    pub fn compare(&self, folder: impl AsRef<Path>) -> Result<Vec<Change>, GenerateError> {
        let folder = folder.as_ref();
        let mut changes = Vec::new();
        for (name, new) in &self.files {
            let path = folder.join(name);
            let old = read(&path)?;
            if old.as_ref() != Some(new) {
                changes.push(Change { path, old, new: Some(new.clone()) });
            }
        }
        for path in rust_files(folder)? {
            if self.files.iter().all(|(name, _)| folder.join(name) != path) {
                changes.push(Change { old: read(&path)?, path, new: None });
            }
        }
        Ok(changes)
    }

    /// Brings the folder up to date, and returns what it changed.
    ///
    /// Every file is written aside before any is replaced, so a failure to write leaves the old
    /// ones untouched. It refuses a folder with Rust files that were not generated.
    pub fn write(&self, folder: impl AsRef<Path>) -> Result<Vec<Change>, GenerateError> {
        let folder = folder.as_ref();
        let changes = self.compare(folder)?;
        self.require_nothing_lost(folder, &changes)?;
        fs::create_dir_all(folder).map_err(GenerateError::io("create", folder))?;
        let mut staged = Vec::new();
        for Change { path, new, .. } in &changes {
            let aside = new.as_deref().map(|text| write_aside(path, text)).transpose();
            staged.push((path, aside.map_err(GenerateError::io("write", path))?));
        }
        for (path, aside) in staged {
            let done = match aside {
                Some(aside) => aside.persist(path).map(drop).map_err(|error| error.error),
                None => fs::remove_file(path),
            };
            done.map_err(GenerateError::io("replace", path))?;
        }
        Ok(changes)
    }

    /// A file with one of our names may have lost its header, if another still shows whose the
    /// folder is. A file with another name is removed only where it has one.
    fn require_nothing_lost(&self, folder: &Path, changes: &[Change]) -> Result<(), GenerateError> {
        let is_generated = |text: &str| text.starts_with(MARKER);
        let mut known = false;
        for path in rust_files(folder)? {
            known |= read(&path)?.is_some_and(|text| is_generated(&text));
        }
        let lost = |it: &&Change| {
            it.old.as_ref().is_some_and(|old| !is_generated(old)) && !(known && it.new.is_some())
        };
        match changes.iter().find(lost).filter(|_| !self.owns_folder) {
            Some(change) => Err(GenerateError::new(format!(
                "`{}` was not generated: move it, or give the tables a folder of their own",
                change.path.display()
            ))),
            None => Ok(()),
        }
    }
}

/// A checkout may have changed the line ends, which is no difference.
fn read(path: &Path) -> Result<Option<String>, GenerateError> {
    match fs::read(path) {
        Ok(bytes) => Ok(Some(String::from_utf8_lossy(&bytes).replace("\r\n", "\n"))),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(GenerateError::io("read", path)(error)),
    }
}

fn rust_files(folder: &Path) -> Result<Vec<PathBuf>, GenerateError> {
    if !folder.exists() {
        return Ok(Vec::new());
    }
    let listed = fs::read_dir(folder).and_then(|it| it.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = listed.map_err(GenerateError::io("read", folder))?;
    paths.retain(|path| path.is_file() && path.extension().is_some_and(|ending| ending == "rs"));
    paths.sort();
    Ok(paths)
}

/// Writes a temporary file beside `path`, to be renamed onto it.
#[doc(hidden)]
pub fn write_aside(path: &Path, content: impl AsRef<[u8]>) -> io::Result<tempfile::NamedTempFile> {
    let folder = path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // Opened as any file is, so that it gets the usual permissions and not a secret's.
    let mut file = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    file.write_all(content.as_ref())?;
    Ok(file)
}
