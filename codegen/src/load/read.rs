//! Finds a layer's files, and turns their bytes into text.

use std::fmt::Display;
use std::io::Read;
use std::path::Path;

use walkdir::{DirEntry, WalkDir};

use crate::diagnostic::{Code, Diagnostic, Report, SourceFile, Span};
use crate::sources::Layer;

const MAX_FILE_BYTES: usize = 8 << 20;

/// The start of each file in the report, or `None` for one that was refused.
pub(super) fn read_layer(layer: &Layer, report: &mut Report) -> Vec<Option<Span>> {
    match layer {
        Layer::Texts(files) => {
            files.iter().map(|(name, text)| decode(name, text.as_bytes(), report)).collect()
        }
        Layer::Path(root) => {
            let walk = WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter();
            let found = walk.filter_entry(|entry| entry.depth() == 0 || !is_hidden(entry));
            let mut starts = Vec::new();
            for entry in found {
                match entry {
                    Ok(entry) if is_definition(&entry) => starts.push(read(entry.path(), report)),
                    Ok(_) => {}
                    Err(error) => {
                        let path = error.path().unwrap_or(root).display();
                        let cause = error.io_error().map_or(error.to_string(), |it| it.to_string());
                        starts.push(refuse(Code::Unreadable, path, cause, report));
                    }
                }
            }
            if starts.is_empty() {
                let cause = "the folder has no `.yaml` or `.yml` file";
                starts.push(refuse(Code::Unreadable, root.display(), cause, report));
            }
            starts
        }
    }
}

/// Version control and editors keep files of their own there.
fn is_hidden(entry: &DirEntry) -> bool {
    entry.file_name().as_encoded_bytes().starts_with(b".")
}

fn is_definition(entry: &DirEntry) -> bool {
    let ending = entry.path().extension().unwrap_or_default();
    let yaml = ending.eq_ignore_ascii_case("yaml") || ending.eq_ignore_ascii_case("yml");
    entry.file_type().is_file() && (yaml || entry.depth() == 0)
}

fn refuse(
    code: Code,
    path: impl Display,
    cause: impl Display,
    report: &mut Report,
) -> Option<Span> {
    let start = report.add_file(SourceFile::new(path.to_string(), String::new()));
    report.error(code, start, format!("cannot read `{path}`: {cause}"));
    None
}

fn read(path: &Path, report: &mut Report) -> Option<Span> {
    let mut bytes = Vec::new();
    let file = std::fs::File::open(path);
    match file.and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)) {
        Ok(_) => decode(&path.display().to_string(), &bytes, report),
        Err(error) => refuse(Code::Unreadable, path.display(), error, report),
    }
}

fn decode(path: &str, bytes: &[u8], report: &mut Report) -> Option<Span> {
    if bytes.len() > MAX_FILE_BYTES {
        let cause = format!("it is larger than {} MiB", MAX_FILE_BYTES >> 20);
        return refuse(Code::Limit, path, cause, report);
    }
    let (text, encoding, malformed) = encoding_rs::UTF_8.decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let forbidden = text.char_indices().find(|&(_, c)| match c {
        '\n' | '\t' => false,
        '\u{2028}' | '\u{2029}' | '\u{feff}' => true,
        char::REPLACEMENT_CHARACTER => malformed,
        _ => c.is_control(),
    });
    let start = report.add_file(SourceFile::new(path.to_owned(), text));
    let Some((at, c)) = forbidden else { return Some(start) };
    let message = match c {
        char::REPLACEMENT_CHARACTER => format!("this is not valid {}", encoding.name()),
        _ => format!("the character U+{:04X} is not allowed", u32::from(c)),
    };
    let diagnostic = Diagnostic::new(Code::Encoding, start.at(at..at + c.len_utf8()), message);
    report.add(diagnostic.help("save the file as UTF-8 text, or as UTF-16 with a byte-order mark"));
    None
}
