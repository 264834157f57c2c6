//! Finds the files of a layer, and puts their text into the report.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use gpu_counters_text::decode;
use walkdir::{DirEntry, WalkDir};

use crate::diagnostic::{Code, Diagnostic, Report, SourceFile, Span};

pub(crate) const MAX_FILE_BYTES: usize = 8 << 20;

/// The files that lie together over those of the layers before.
#[derive(Clone, Debug)]
pub(crate) enum Layer {
    /// A folder, or one file.
    Path(PathBuf),
    /// The name and the bytes of each file.
    Contents(Vec<(String, Vec<u8>)>),
}

/// Reads the files of a layer. Returns the start of each, or `None` for one that was refused.
pub(super) fn read_layer(layer: &Layer, index: usize, report: &mut Report) -> Vec<Option<Span>> {
    let mut reader = Reader { layer: index, report };
    match layer {
        Layer::Path(root) => reader.folder(root),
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
    fn folder(&mut self, root: &Path) -> Vec<Option<Span>> {
        let entries = WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter();
        let mut starts = Vec::new();
        for entry in entries.filter_entry(|entry| !is_hidden(entry)) {
            match entry {
                Ok(entry) if is_definition(&entry) => {
                    let path = entry.path();
                    starts.push(self.file(&path.display().to_string(), File::open(path)));
                }
                Ok(_) => {}
                Err(error) => {
                    let path = error.path().unwrap_or(root).display();
                    let cause = error.io_error().map_or(error.to_string(), ToString::to_string);
                    starts.push(self.refuse(Code::Unreadable, path, cause));
                }
            }
        }
        if starts.is_empty() {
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

/// Says whether an entry is one of the dot files that editors and version control keep in a folder.
fn is_hidden(entry: &DirEntry) -> bool {
    entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".")
}

/// Says whether to read an entry. A file that the caller named is read whatever its ending.
fn is_definition(entry: &DirEntry) -> bool {
    entry.file_type().is_file() && (has_yaml_ending(entry.path()) || entry.depth() == 0)
}

pub(crate) fn has_yaml_ending(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default();
    ending.eq_ignore_ascii_case("yaml") || ending.eq_ignore_ascii_case("yml")
}
