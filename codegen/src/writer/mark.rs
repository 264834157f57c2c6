//! The mark by which a command knows its own output, and sees whether it has been edited since.
//!
//! A mark is one comment: ``Written by gpu-counters export (digest 0123456789abcdef).`` The digest
//! covers the rest of the file.

use std::ops::Range;

use super::digest::digest;

const BEFORE_AUTHOR: &str = "Written by gpu-counters ";
const BEFORE_DIGEST: &str = " (digest ";
const AFTER_DIGEST: &str = ").";

/// Where a file that is in the way has come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The command wrote it, and it is unchanged. Only such a file is replaced without force.
    Ours,
    /// The command wrote it, and someone has changed it since.
    Edited,
    /// Another command or another import wrote it. This is that author's name.
    Other(String),
    /// It looks like the command's output and has no mark, but it holds something that would be lost.
    Unmarked,
    /// Nothing shows who wrote it.
    Unknown,
}

/// The language of a file, which decides what a comment looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    /// YAML and protobuf's text form, with `#`.
    Hash,
    /// Rust, C and JavaScript, with `//`.
    Slashes,
    /// A style sheet.
    Css,
    /// A page that begins with its doctype.
    Html,
    /// An indented JSON object. It has no comments, so the mark is in its key `$comment`.
    Json,
}

/// The command that writes a file, such as `export`.
#[derive(Clone, Copy, Debug)]
pub struct Author<'a>(pub &'a str);

impl Author<'_> {
    /// Adds this author's mark to a text.
    pub fn mark(self, text: &str, syntax: Syntax) -> String {
        let opening = format!("{BEFORE_AUTHOR}{}{BEFORE_DIGEST}", self.0);
        let (offset, [before, after]) = place_of_mark(text, syntax);
        let (head, tail) = text.split_at(offset);
        let head = format!("{head}{before}{opening}");
        let tail = format!("{AFTER_DIGEST}{after}{tail}");
        format!("{head}{}{tail}", digest(&format!("{head}{tail}")))
    }

    /// Finds the origin of a text by its mark.
    ///
    /// Release 0.1.0 wrote no marks, so for a text without one, `is_unmarked_output` judges by the
    /// content.
    pub fn origin(self, text: &str, is_unmarked_output: impl FnOnce(&str) -> bool) -> Origin {
        let Some(mark) = Mark::find(text) else {
            return if is_unmarked_output(text) { Origin::Ours } else { Origin::Unknown };
        };
        if mark.author != self.0 {
            return Origin::Other(mark.author.to_owned());
        }
        let covered = [&text[..mark.digest.start], &text[mark.digest.end..]].concat();
        if text[mark.digest] == digest(&covered) { Origin::Ours } else { Origin::Edited }
    }
}

/// Returns a text without the line that holds its mark.
pub fn without_mark(text: &str) -> String {
    let Some(mark) = Mark::find(text) else { return text.to_owned() };
    let (head, tail) = text.split_at(mark.digest.end);
    let start_of_line = head.rfind('\n').map_or(0, |line_break| line_break + 1);
    let (_, later_lines) = tail.split_once('\n').unwrap_or_default();
    format!("{}{later_lines}", &head[..start_of_line])
}

/// The first mark of a text.
struct Mark<'a> {
    author: &'a str,
    /// The bytes of the text that hold the digest.
    digest: Range<usize>,
}

impl<'a> Mark<'a> {
    fn find(text: &'a str) -> Option<Self> {
        let author_start = text.find(BEFORE_AUTHOR)? + BEFORE_AUTHOR.len();
        let line = text[author_start..].lines().next()?;
        let (author, from_digest) = line.split_once(BEFORE_DIGEST)?;
        let (digest, _) = from_digest.split_once(AFTER_DIGEST)?;
        let digest_start = author_start + author.len() + BEFORE_DIGEST.len();
        Some(Self { author, digest: digest_start..digest_start + digest.len() })
    }
}

/// Returns the offset at which the mark goes, and the text that surrounds it there.
///
/// It follows the lines that other tools expect at the top, such as `// @generated`.
fn place_of_mark(text: &str, syntax: Syntax) -> (usize, [&'static str; 2]) {
    let after_lines_with = |opening: &str| {
        let first_lines = text.split_inclusive('\n').take_while(|line| line.starts_with(opening));
        first_lines.map(str::len).sum()
    };
    match syntax {
        Syntax::Hash => (after_lines_with("#"), ["# ", "\n"]),
        Syntax::Slashes => (after_lines_with("//"), ["// ", "\n"]),
        Syntax::Css => (0, ["/* ", " */\n"]),
        Syntax::Html => (after_lines_with("<!doctype"), ["<!-- ", " -->\n"]),
        Syntax::Json => {
            const KEY: &str = "\n  \"$comment\": \"";
            match text.find(KEY) {
                Some(offset) => (offset + KEY.len(), ["", " "]),
                None => ("{".len(), [KEY, "\","]),
            }
        }
    }
}
