//! The definition files of one commit.

use std::path::{Path, PathBuf};

use super::error::Error;
use super::objects::{Entry, EntryKind, Object, Objects};
use crate::Sources;
use crate::load::{has_other_ending, has_yaml_ending};

/// A commit of a repository. [`Repository::revision`](super::Repository::revision) finds one.
#[derive(Clone, Debug)]
pub struct Revision {
    pub(super) root: PathBuf,
    pub(super) name: String,
    pub(super) commit: String,
}

impl Revision {
    /// Returns the name under which it was found.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Tells whether it has a file or a folder at a path from the repository's root.
    pub fn has(&self, path: &str) -> Result<bool, Error> {
        let object = Objects::open(&self.root)?.fetch(&format!("{}:{path}", self.commit))?;
        Ok(!matches!(object, Object::Missing))
    }

    /// Reads a folder or a file as one layer, as [`Sources::dir`] would in a checkout of this
    /// commit. The path starts at the repository's root. Messages name each file as `REV:path`.
    pub fn sources(&self, path: &str) -> Result<Sources, Error> {
        let objects = Objects::open(&self.root)?;
        let mut walk = Walk { revision: self, objects, ancestors: Vec::new(), files: Vec::new() };
        match walk.fetch_path(path)? {
            Object::Missing => {
                return Err(Error::MissingPath { revision: self.name.clone(), path: path.into() });
            }
            object => walk.add(path, object)?,
        }
        if walk.files.is_empty() {
            return Err(self.unreadable(path, "the folder has no `.yaml` or `.yml` file"));
        }
        Ok(Sources::new().contents(walk.files))
    }

    fn place(&self, path: &str) -> String {
        format!("{}:{path}", self.name)
    }

    fn unreadable(&self, path: &str, cause: &'static str) -> Error {
        Error::Unreadable { place: self.place(path), cause }
    }
}

/// Collects the definition files under a path.
struct Walk<'a> {
    revision: &'a Revision,
    objects: Objects,
    /// The ids of the folders around the current entry. A link to one of them would never end.
    ancestors: Vec<String>,
    files: Vec<(String, Vec<u8>)>,
}

impl Walk<'_> {
    fn fetch_path(&mut self, path: &str) -> Result<Object, Error> {
        self.objects.fetch(&format!("{}:{path}", self.revision.commit))
    }

    /// Fetches what a link in a folder leads to.
    fn follow_link(&mut self, folder: &str, link: &Entry) -> Result<Object, Error> {
        let Object::File(target) = self.objects.fetch(&link.id)? else {
            return Ok(Object::Missing);
        };
        let target = String::from_utf8_lossy(&target);
        // Git can follow a link itself, but not one with a `.` in its target, such as `./a.yaml`.
        let names = folder.split('/').chain(target.split('/'));
        let names: Vec<_> = names.filter(|name| !matches!(*name, "" | ".")).collect();
        if target.starts_with('/') || names.first() == Some(&"..") {
            return Ok(Object::BrokenLink);
        }
        Ok(match self.fetch_path(&names.join("/"))? {
            Object::Missing => Object::BrokenLink,
            object => object,
        })
    }

    fn add(&mut self, path: &str, object: Object) -> Result<(), Error> {
        let refuse = |cause| Err(self.revision.unreadable(path, cause));
        match object {
            Object::File(content) => self.files.push((self.revision.place(path), content)),
            Object::Folder { id, .. } if self.ancestors.contains(&id) => {
                return refuse("the link leads to a folder that contains it");
            }
            Object::Folder { id, mut entries } => {
                // Git sorts a folder as if its name ended in a slash, and the loader does not.
                entries.sort_by(|left, right| left.name.cmp(&right.name));
                self.ancestors.push(id);
                for entry in entries.iter().filter(|entry| !entry.name.starts_with('.')) {
                    self.add_entry(path, entry)?;
                }
                self.ancestors.pop();
            }
            Object::BrokenLink => return refuse("the link leads to nothing in this revision"),
            Object::Missing => return refuse("git cannot find its content"),
        }
        Ok(())
    }

    fn add_entry(&mut self, folder: &str, entry: &Entry) -> Result<(), Error> {
        let path = match folder {
            "" => entry.name.clone(),
            _ => format!("{folder}/{}", entry.name),
        };
        let is_yaml = has_yaml_ending(Path::new(&entry.name));
        let object = match entry.kind {
            EntryKind::File if !is_yaml => return Ok(()),
            EntryKind::File | EntryKind::Folder => self.objects.fetch(&entry.id)?,
            EntryKind::Link => self.follow_link(folder, entry)?,
            // To skip it would report all its definitions as added or removed.
            EntryKind::Submodule => {
                let cause = "it is a submodule, whose files belong to another repository";
                return Err(self.revision.unreadable(&path, cause));
            }
        };
        match object {
            Object::File(_) if !is_yaml => Ok(()),
            Object::BrokenLink if has_other_ending(Path::new(&entry.name)) => Ok(()),
            object => self.add(&path, object),
        }
    }
}
