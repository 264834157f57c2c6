//! Collects the files of one call, refuses the call if a file would be lost, and writes them all.

use std::collections::BTreeSet;
use std::fs::{self, File, Permissions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use gpu_counters_text::wording::terminal_safe;

use super::aside::{self, Aside};
use super::error::WriteError;
use super::mark::{Origin, without_mark};
use super::place::{self, is_stream, resolved};

/// Changes of files. Nothing is touched before [`commit`](Self::commit).
#[derive(Debug, Default)]
#[must_use]
pub struct Batch {
    force: bool,
    /// The resolved paths of the files that the call reads.
    inputs: BTreeSet<PathBuf>,
    folders: Vec<PathBuf>,
    steps: Vec<Step>,
    streams: Vec<(PathBuf, Vec<u8>)>,
    refusals: Vec<String>,
}

#[derive(Debug)]
struct Step {
    /// The path as the caller gave it, for messages.
    named: PathBuf,
    target: PathBuf,
    /// What the target becomes. `None` removes it.
    content: Option<Content>,
}

#[derive(Debug)]
enum Content {
    File(Vec<u8>, Option<Permissions>),
    Link(PathBuf),
}

impl Batch {
    /// Starts a batch. With `force`, it refuses nothing.
    pub fn new(force: bool) -> Self {
        Self { force, ..Self::default() }
    }

    /// Names files that the call reads. They are kept, whoever wrote them.
    pub fn keeping(mut self, inputs: impl IntoIterator<Item = impl AsRef<Path>>) -> Self {
        self.inputs.extend(inputs.into_iter().map(|input| resolved(input.as_ref())));
        self
    }

    /// Creates a folder, and those above it, if they are missing.
    pub fn create_folder(&mut self, folder: &Path) {
        self.folders.push(folder.to_owned());
    }

    /// Writes a text file as [`put_bytes`](Self::put_bytes) does. A file that differs from `text`
    /// only in having no mark is also replaced without a question.
    pub fn put(
        &mut self,
        path: &Path,
        text: &str,
        origin_of: impl FnOnce(&str) -> Origin,
    ) -> Result<(), WriteError> {
        self.put_bytes(path, text.as_bytes(), |old_bytes| {
            let old_text = place::as_text(old_bytes);
            if old_text == without_mark(text) { Origin::Ours } else { origin_of(&old_text) }
        })
    }

    /// Writes a file. If that would lose another's content, `origin_of` gets that content.
    ///
    /// A symbolic link stays, and the file behind it is replaced. A file keeps its permissions.
    pub fn put_bytes(
        &mut self,
        path: &Path,
        bytes: &[u8],
        origin_of: impl FnOnce(&[u8]) -> Origin,
    ) -> Result<(), WriteError> {
        if is_stream(path) {
            self.streams.push((path.to_owned(), bytes.to_vec()));
            return Ok(());
        }
        // This would fail only at the rename, when other files have been replaced already.
        if path.is_dir() {
            return Err(WriteError::io("write", path)(io::ErrorKind::IsADirectory.into()));
        }
        if !self.force
            && let Some(old_bytes) = place::read(path)?
        {
            let loses_nothing = old_bytes.is_empty() || old_bytes == bytes;
            self.admit(path, if loses_nothing { Origin::Ours } else { origin_of(&old_bytes) });
        }
        let permissions = path.metadata().ok().map(|old| old.permissions());
        self.push(path, resolved(path), Some(Content::File(bytes.to_vec(), permissions)));
        Ok(())
    }

    /// Puts a file with these permissions at the path itself, even where that is a link. The
    /// caller has to [`admit`](Self::admit) what is there.
    pub fn install_file(&mut self, path: &Path, bytes: Vec<u8>, permissions: Option<Permissions>) {
        self.push(path, path.to_owned(), Some(Content::File(bytes, permissions)));
    }

    /// Puts a symbolic link at the path. The caller has to [`admit`](Self::admit) what is there.
    pub fn install_link(&mut self, path: &Path, leads_to: &Path) {
        self.push(path, path.to_owned(), Some(Content::Link(leads_to.to_owned())));
    }

    /// Removes earlier output that the call no longer has.
    ///
    /// Force removes a file that was edited, but never one that the command did not write: a wrong
    /// folder must not cost the user all the files in it.
    pub fn remove(&mut self, path: &Path, origin: Origin) {
        if matches!(origin, Origin::Ours | Origin::Edited) {
            self.push(path, path.to_owned(), None);
        }
        self.admit(path, origin);
    }

    /// Applies the rule to a file that is in the way: unless it may go, the batch is refused.
    pub fn admit(&mut self, path: &Path, origin: Origin) {
        let reason = match origin {
            _ if self.force => return,
            _ if self.inputs.contains(&resolved(path)) => "is an input of this call".to_owned(),
            Origin::Ours => return,
            Origin::Edited => "has been edited since it was written".to_owned(),
            Origin::Other(author) => format!("was written by `{}`", terminal_safe(&author)),
            Origin::Unmarked => {
                "has no mark, and holds something that this call would drop or change".to_owned()
            }
            Origin::Unknown => "was not generated by this command".to_owned(),
        };
        self.refusals.push(format!("`{}` {reason}", path.display()));
    }

    /// Fails if the batch would lose a file.
    pub fn require_nothing_lost(&self) -> Result<(), WriteError> {
        match self.refusals.is_empty() {
            true => Ok(()),
            false => Err(WriteError::Refused(self.refusals.clone())),
        }
    }

    /// Makes all the changes. Every file is written aside before any is replaced, so a failure to
    /// write leaves the old ones whole.
    pub fn commit(self) -> Result<(), WriteError> {
        self.require_nothing_lost()?;
        aside::uninterrupted(|| self.replace_files())?;
        // A pipe can block for ever, so Ctrl-C has to work here.
        for (path, bytes) in &self.streams {
            write_to_stream(path, bytes).map_err(WriteError::io("write", path))?;
        }
        Ok(())
    }

    fn push(&mut self, named: &Path, target: PathBuf, content: Option<Content>) {
        self.steps.push(Step { named: named.to_owned(), target, content });
    }

    fn replace_files(&self) -> Result<(), WriteError> {
        let mut used_folders = BTreeSet::new();
        for folder in &self.folders {
            fs::create_dir_all(folder).map_err(WriteError::io("create", folder))?;
            used_folders.insert(folder.as_path());
        }
        used_folders.extend(self.steps.iter().filter_map(|step| step.target.parent()));
        used_folders.into_iter().for_each(aside::sweep);

        let mut asides = Vec::new();
        for step in &self.steps {
            asides.push(step.write_aside().map_err(WriteError::io("write", &step.named))?);
        }
        for (Step { named, target, .. }, aside) in self.steps.iter().zip(asides) {
            match aside {
                Some(aside) => aside.rename_onto(target).map_err(WriteError::io("write", named))?,
                None => fs::remove_file(target).map_err(WriteError::io("remove", named))?,
            }
        }
        Ok(())
    }
}

impl Step {
    fn write_aside(&self) -> io::Result<Option<Aside>> {
        let aside = self.content.as_ref().map(|content| match content {
            Content::File(bytes, permissions) => {
                Aside::file(&self.target, bytes, permissions.clone())
            }
            Content::Link(leads_to) => Aside::link(&self.target, leads_to),
        });
        aside.transpose()
    }
}

/// Appends, because `/dev/stdout` can be a log that the shell has opened with `>>`.
fn write_to_stream(path: &Path, bytes: &[u8]) -> io::Result<()> {
    match File::options().append(true).open(path)?.write_all(bytes) {
        // A reader such as `head` closes the pipe when it has seen enough.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome,
    }
}
