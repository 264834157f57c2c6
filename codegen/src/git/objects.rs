//! Fetches files and folders from one running `git cat-file`, since a process for each is slow.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Stdio};

use super::error::Error;
use super::program;
use crate::load::MAX_FILE_BYTES;

pub(super) enum Object {
    /// The content is cut one byte after the loader's limit, which is enough for it to refuse.
    File(Vec<u8>),
    Folder {
        id: String,
        entries: Vec<Entry>,
    },
    Missing,
    /// A symbolic link that leads nowhere, or out of the repository.
    BrokenLink,
}

pub(super) struct Entry {
    pub name: String,
    pub kind: EntryKind,
    pub id: String,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum EntryKind {
    File,
    Folder,
    Link,
    Submodule,
}

pub(super) struct Objects {
    git: Child,
    requests: ChildStdin,
    answers: BufReader<ChildStdout>,
}

impl Objects {
    pub fn open(root: &Path) -> Result<Self, Error> {
        let mut command = program::command(root, &["cat-file", "--batch", "--follow-symlinks"]);
        let started = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut git = started.map_err(Error::NoGit)?;
        let requests = git.stdin.take().expect("stdin is piped");
        let answers = BufReader::new(git.stdout.take().expect("stdout is piped"));
        Ok(Self { git, requests, answers })
    }

    /// Fetches an object by its id, or as `COMMIT:path`. Links in a path are followed.
    pub fn fetch(&mut self, name: &str) -> Result<Object, Error> {
        // A request is one line, so git cannot be asked for such a path.
        if name.contains(['\n', '\r', '\0']) {
            return Ok(Object::Missing);
        }
        // The cause is not kept as an `io::Error`: a caller could take git's closed pipe for its own.
        self.exchange(name).map_err(|cause| Error::Failed(format!("reading `{name}`: {cause}")))
    }

    fn exchange(&mut self, name: &str) -> io::Result<Object> {
        self.requests.write_all(format!("{name}\n").as_bytes())?;
        let mut header = String::new();
        self.answers.read_line(&mut header)?;
        if header.ends_with(" missing\n") {
            return Ok(Object::Missing);
        }
        let words: Vec<_> = header.split_whitespace().collect();
        let size = words.last().and_then(|size| size.parse().ok());
        let size: u64 = size.ok_or(io::ErrorKind::UnexpectedEof)?;
        let is_file = matches!(words[..], [_, "blob", _]);
        let kept_size = if is_file { size.min(MAX_FILE_BYTES as u64 + 1) } else { size };

        let mut content = vec![0; kept_size as usize];
        self.answers.read_exact(&mut content)?;
        // A line break follows the content.
        let mut unread = self.answers.by_ref().take(size - kept_size + 1);
        io::copy(&mut unread, &mut io::sink())?;

        Ok(match words[..] {
            [_, "blob", _] => Object::File(content),
            [id, "tree", _] => {
                let entries = parse_tree(&content, id.len() / 2);
                let entries = entries.ok_or(io::ErrorKind::InvalidData)?;
                Object::Folder { id: id.to_owned(), entries }
            }
            ["symlink" | "dangling" | "loop", _] => Object::BrokenLink,
            _ => Object::Missing,
        })
    }
}

impl Drop for Objects {
    fn drop(&mut self) {
        // Git only reads here, so it is safe to end at any point.
        let _ = self.git.kill();
        let _ = self.git.wait();
    }
}

/// Parses a folder's listing. Each entry is a mode, a space, a name, a zero byte and a binary id.
fn parse_tree(mut listing: &[u8], id_bytes: usize) -> Option<Vec<Entry>> {
    let mut entries = Vec::new();
    while !listing.is_empty() {
        let name_end = listing.iter().position(|&byte| byte == 0)?;
        let mode_and_name = String::from_utf8_lossy(&listing[..name_end]);
        let (mode, name) = mode_and_name.split_once(' ')?;
        let (id, later_entries) = listing[name_end + 1..].split_at_checked(id_bytes)?;
        let kind = match mode.trim_start_matches('0') {
            "40000" => EntryKind::Folder,
            "120000" => EntryKind::Link,
            "160000" => EntryKind::Submodule,
            _ => EntryKind::File,
        };
        let id = id.iter().map(|byte| format!("{byte:02x}")).collect();
        entries.push(Entry { name: name.to_owned(), kind, id });
        listing = later_entries;
    }
    Some(entries)
}
