//! Finds the files of a layer, and puts their text into the report.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use gpu_counters_text::decode;
use walkdir::{DirEntry, WalkDir};

use crate::diagnostic::{Code, Diagnostic, Report, SourceFile, Span};
use crate::writer::resolved;

pub(crate) const MAX_FILE_BYTES: usize = 8 << 20;

/// The files that lie together over those of the layers before.
#[derive(Clone, Debug)]
pub(crate) enum Layer {
    /// A folder, or one file.
    Path(PathBuf),
    /// A folder or one file, as it would be after these edits.
    Edited(PathBuf, Vec<Edit>),
    /// The name and the bytes of each file.
    Contents(Vec<(String, Vec<u8>)>),
}

/// The path of a file, with its new text, or with `None` if it is removed.
pub(crate) type Edit = (PathBuf, Option<String>);

impl Layer {
    /// Returns the folder or the file on disk that the layer is read from.
    pub fn root(&self) -> Option<&Path> {
        match self {
            Self::Path(root) | Self::Edited(root, _) => Some(root),
            Self::Contents(_) => None,
        }
    }

    /// Lists the files that the layer reads from disk.
    pub fn paths(&self) -> Vec<PathBuf> {
        let edits = if let Self::Edited(_, edits) = self { &edits[..] } else { &[] };
        let on_disk = self.root().into_iter().flat_map(definition_files).flatten();
        on_disk.filter(|path| edit_of(path, edits).is_none()).collect()
    }
}

/// Reads the files of a layer. Returns the start of each, or `None` for one that was refused.
pub(super) fn read_layer(layer: &Layer, index: usize, report: &mut Report) -> Vec<Option<Span>> {
    let mut reader = Reader { layer: index, report };
    match layer {
        Layer::Path(root) => reader.folder(root, &[]),
        Layer::Edited(root, edits) => reader.folder(root, edits),
        Layer::Contents(files) => {
            files.iter().map(|(name, bytes)| reader.file(name, Ok(&bytes[..]))).collect()
        }
    }
}

struct Reader<'a> {
    layer: usize,
    report: &'a mut Report,
}

impl Reader<'_> {
    fn folder(&mut self, root: &Path, edits: &[Edit]) -> Vec<Option<Span>> {
        let mut is_edited = vec![false; edits.len()];
        let mut starts = Vec::new();
        for found in definition_files(root) {
            match found {
                Ok(path) => match edit_of(&path, edits) {
                    Some(index) => is_edited[index] = true,
                    None => starts.push(self.file(&path.display().to_string(), File::open(path))),
                },
                Err(error) => {
                    let path = error.path().unwrap_or(root).display();
                    let cause = error.io_error().map_or(error.to_string(), ToString::to_string);
                    starts.push(self.refuse(Code::Unreadable, path, cause));
                }
            }
        }
        for ((path, text), &was_found) in edits.iter().zip(&is_edited) {
            if let Some(text) = text.as_ref().filter(|_| was_found || would_list(root, path)) {
                starts.push(self.file(&path.display().to_string(), Ok(text.as_bytes())));
            }
        }
        if starts.is_empty() && !is_edited.contains(&true) {
            let cause = "the folder has no `.yaml` or `.yml` file";
            starts.push(self.refuse(Code::Unreadable, root.display(), cause));
        }
        starts
    }

    fn file(&mut self, path: &str, opened: io::Result<impl Read>) -> Option<Span> {
        let mut limited = match opened {
            Ok(file) => file.take(MAX_FILE_BYTES as u64 + 1),
            Err(error) => return self.refuse(Code::Unreadable, path, error),
        };
        let decoded = match decode::whole(&mut limited) {
            Ok(decoded) => decoded,
            Err(error) => return self.refuse(Code::Unreadable, path, error),
        };
        if limited.limit() == 0 {
            let cause = format!("it is larger than {} MiB", MAX_FILE_BYTES >> 20);
            return self.refuse(Code::Limit, path, cause);
        }
        let text = decoded.text.replace("\r\n", "\n").replace('\r', "\n");
        let is_malformed = decoded.first_invalid.is_some();
        let forbidden = text.char_indices().find(|&(_, character)| match character {
            '\n' | '\t' => false,
            '\u{2028}' | '\u{2029}' | '\u{feff}' => true,
            char::REPLACEMENT_CHARACTER => is_malformed,
            _ => character.is_control(),
        });
        let start = self.report.add_file(SourceFile::new(path.to_owned(), text, self.layer));
        let Some((offset, character)) = forbidden else { return Some(start) };

        let message = match character {
            char::REPLACEMENT_CHARACTER => "this is not valid UTF-8".to_owned(),
            _ => format!("the character U+{:04X} is not allowed", u32::from(character)),
        };
        let span = start.at(offset..offset + character.len_utf8());
        let help = "save the file as UTF-8 text, or as UTF-16 with a byte-order mark";
        self.report.add(Diagnostic::new(Code::Encoding, span, message).help(help));
        None
    }

    fn refuse(&mut self, code: Code, path: impl Display, cause: impl Display) -> Option<Span> {
        let empty_file = SourceFile::new(path.to_string(), String::new(), self.layer);
        let start = self.report.add_file(empty_file);
        self.report.error(code, start, format!("cannot read `{path}`: {cause}"));
        None
    }
}

/// Lists the definition files under a folder by name, or the one file that `root` is.
fn definition_files(root: &Path) -> impl Iterator<Item = walkdir::Result<PathBuf>> {
    let entries = WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter();
    let visible = entries.filter_entry(|entry| entry.depth() == 0 || !is_hidden(entry.path()));
    visible.filter_map(|entry| match entry {
        Ok(entry) => is_definition(&entry).then(|| Ok(entry.into_path())),
        // A link that leads nowhere is an error before it reaches the filter.
        Err(error) if error.depth() > 0 && error.path().is_some_and(is_passed_over) => None,
        Err(error) => Some(Err(error)),
    })
}

/// Says whether [`definition_files`] would list a file, if it existed.
pub(crate) fn would_list(root: &Path, path: &Path) -> bool {
    let (root, path) = (resolved(root), resolved(path));
    let is_listed = |below: &Path| has_yaml_ending(below) && !below.ancestors().any(is_hidden);
    path == root || path.strip_prefix(root).is_ok_and(is_listed)
}

/// Finds the index of a file's edit, however the two spell its path.
fn edit_of(path: &Path, edits: &[Edit]) -> Option<usize> {
    edits.iter().position(|(edited, _)| resolved(edited) == resolved(path))
}

/// Says whether a path is one of the dot files that editors and version control keep in a folder.
fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

fn is_passed_over(unreadable: &Path) -> bool {
    is_hidden(unreadable) || (!unreadable.exists() && has_other_ending(unreadable))
}

/// Says whether a name shows a file that holds no definitions. A name without an ending could be
/// that of a folder of them, so a broken link with such a name stays an error.
pub(crate) fn has_other_ending(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default().as_encoded_bytes();
    ending.first().is_some_and(u8::is_ascii_alphabetic) && !has_yaml_ending(path)
}

/// Says whether to read an entry. A file that the caller named is read whatever its ending.
fn is_definition(entry: &DirEntry) -> bool {
    entry.file_type().is_file() && (has_yaml_ending(entry.path()) || entry.depth() == 0)
}

pub(crate) fn has_yaml_ending(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default();
    ending.eq_ignore_ascii_case("yaml") || ending.eq_ignore_ascii_case("yml")
}
