//! Decides which files an import writes, replaces and removes, so that it drops nothing of another's.

use std::path::{Path, PathBuf};

use anyhow::Result;
use gpu_counters_codegen::writer::{self, Author, Batch, Origin, Syntax, without_mark};
use gpu_counters_import::Document;
use gpu_counters_import::earlier::Imported;

use super::call::{Call, has_input, is_import};

/// The path of a file, with its new text, or with `None` if it is removed.
pub type Edit = (PathBuf, Option<String>);

/// What `--out` names, and the imported files that are there already.
pub struct Destination<'a> {
    call: Call<'a>,
    folder: PathBuf,
    /// The one file to write, unless `--out` names the folder.
    file: Option<PathBuf>,
    existing: Vec<Existing>,
}

struct Existing {
    path: PathBuf,
    text: String,
    origin: Origin,
    /// Whether another import wrote it, from a file that is still there.
    has_input: bool,
    /// What it defines, if it still has an importer's layout.
    definitions: Option<Imported>,
}

impl<'a> Destination<'a> {
    pub fn new(call: Call<'a>, out: &Path) -> Result<Self> {
        // A new path without an extension, or with a slash at its end, means a folder.
        let ends_in_slash = out.to_string_lossy().ends_with(std::path::is_separator);
        let is_folder =
            out.is_dir() || (!out.exists() && (out.extension().is_none() || ends_in_slash));
        let (folder, file, paths) = if is_folder {
            (out.to_owned(), None, writer::files_in(out)?)
        } else {
            let folder = writer::resolved(out).parent().unwrap_or(out).to_owned();
            (folder, Some(out.to_owned()), vec![out.to_owned()])
        };
        let mut existing = Vec::new();
        for path in paths.into_iter().filter(|path| !is_folder || is_yaml(path)) {
            let Some(text) = writer::text_of(&path)? else { continue };
            let origin = call.origin(&folder, &text);
            if is_folder && origin == Origin::Unknown && !has_name_of_import(&path) {
                continue;
            }
            let definitions = Imported::parse(&without_mark(&text));
            let has_input = matches!(&origin, Origin::Other(author) if has_input(author, &folder));
            existing.push(Existing { path, text, origin, has_input, definitions });
        }
        Ok(Self { call, folder, file, existing })
    }

    pub fn is_folder(&self) -> bool {
        self.file.is_none()
    }

    /// Lists the files that an earlier run of this same import wrote.
    pub fn earlier_output(&self) -> Vec<PathBuf> {
        let own = self.existing.iter().filter(|file| file.is_own());
        own.map(|file| file.path.clone()).collect()
    }

    /// Lists the path and the text of every imported file that is there.
    pub fn imported_files(&self) -> impl Iterator<Item = (&Path, &str)> {
        let imported = self.existing.iter().filter(|file| file.is_imported());
        imported.map(|file| (file.path.as_path(), file.text.as_str()))
    }

    /// Adds the documents to a batch, in place of the files that they supersede. Returns the edits
    /// that the batch will make.
    pub fn add_to(&self, batch: &mut Batch, documents: &[Document]) -> Result<Vec<Edit>> {
        let new = Imported::of_all(documents.iter().map(Document::yaml));
        let author = self.call.author(&self.folder);
        let mut edits: Vec<Edit> = Vec::new();
        for document in documents {
            let Some(path) = self.path_for(document, &new) else { continue };
            let text = Author(&author).mark(document.yaml(), Syntax::Hash);
            let old = self.existing_at(&path);
            batch.put(&path, &text, |_| old.map_or(Origin::Unknown, |old| old.verdict(&new)))?;
            edits.push((path, Some(text)));
        }
        if !self.is_folder() {
            return Ok(edits);
        }
        batch.create_folder(&self.folder);
        for old in &self.existing {
            let is_replaced = edits.iter().any(|(path, _)| *path == old.path);
            let is_repeated = old.is_within(&new) && old.overlaps(&new);
            if !is_replaced && (old.is_own() || is_repeated) {
                batch.remove(&old.path, old.verdict(&new));
                edits.push((old.path.clone(), None));
            }
        }
        Ok(edits)
    }

    /// Names a document's file after the importer and the generations. If another import has that
    /// name, the document gets a numbered one, or none if it defines nothing.
    fn path_for(&self, document: &Document, new: &Imported) -> Option<PathBuf> {
        if self.file.is_some() {
            return self.file.clone();
        }
        let input_stem = self.call.input.file_stem().unwrap_or_default().to_string_lossy();
        let mut words = vec![self.call.importer];
        words.extend((self.call.importer == "gpuperfapi").then_some(&*input_stem));
        words.extend(document.generations());
        let stem = words.join("-");

        let is_taken = |path: &PathBuf| self.existing_at(path).is_some_and(|old| old.stays(new));
        let first = self.folder.join(format!("{stem}.yaml"));
        if !is_taken(&first) {
            return Some(first);
        }
        let mut numbered = (2..).map(|number| self.folder.join(format!("{stem}-{number}.yaml")));
        numbered.find(|path| !is_taken(path)).filter(|_| !new.is_empty())
    }

    fn existing_at(&self, path: &Path) -> Option<&Existing> {
        self.existing.iter().find(|file| file.path == path)
    }
}

impl Existing {
    fn is_own(&self) -> bool {
        matches!(self.origin, Origin::Ours | Origin::Edited)
    }

    fn is_imported(&self) -> bool {
        match &self.origin {
            Origin::Other(author) => is_import(author),
            _ => self.is_own() || self.definitions.is_some(),
        }
    }

    fn is_within(&self, new: &Imported) -> bool {
        self.definitions.as_ref().is_some_and(|old| old.is_within(new))
    }

    fn overlaps(&self, new: &Imported) -> bool {
        self.definitions.as_ref().is_some_and(|old| old.overlaps(new))
    }

    /// Tells whether this is another import's file, beside which the new definitions can stand.
    fn stays(&self, new: &Imported) -> bool {
        !self.is_own() && self.is_imported() && !self.is_within(new) && !self.overlaps(new)
    }

    /// Returns the origin for the writer. If the new files repeat all that it defines, they take over
    /// a file of release 0.1.0, or one whose input has been moved. Any other import keeps its file,
    /// since a later run of this one could drop what it defined.
    fn verdict(&self, new: &Imported) -> Origin {
        match &self.origin {
            Origin::Other(_) | Origin::Unknown if self.is_within(new) && !self.has_input => {
                Origin::Ours
            }
            Origin::Unknown if self.definitions.is_some() => Origin::Unmarked,
            origin => origin.clone(),
        }
    }
}

fn is_yaml(path: &Path) -> bool {
    let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    !is_hidden && path.extension().is_some_and(|ending| ending == "yaml" || ending == "yml")
}

fn has_name_of_import(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    (name.starts_with("rocprofiler") || name.starts_with("gpuperfapi-")) && name.ends_with(".yaml")
}
