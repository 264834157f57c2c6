//! Tells the files of one import from those of another.
//!
//! Two calls are the same import if they read the same file with the same importer, generations and
//! prefix. The mark of an imported file records these.

use std::path::{Component, Path, PathBuf};

use gpu_counters_codegen::writer::{Author, Origin, is_stream, resolved};
use gpu_counters_text::wording::terminal_safe;

const COMMAND: &str = "import ";

/// One call of an importer.
pub struct Call<'a> {
    pub importer: &'static str,
    pub input: &'a Path,
    pub generations: &'a [String],
    pub prefix: &'a str,
}

impl Call<'_> {
    /// Returns the author's name for the mark of a file in `folder`.
    pub fn author(&self, folder: &Path) -> String {
        let input = seen_from(folder, self.input).to_string_lossy().replace('\\', "/");
        // A definition file may hold these separators nowhere, not even in a comment.
        let input = terminal_safe(&input).replace(['\u{2028}', '\u{2029}', '\u{feff}'], "?");
        format!("{}{input}", self.before_input())
    }

    /// Finds the origin of a file in `folder` by its mark.
    pub fn origin(&self, folder: &Path, text: &str) -> Origin {
        let by_mark = |author: &str| Author(author).origin(text, |_| false);
        match by_mark(&self.author(folder)) {
            // The same path, such as `/dev/stdin`, gives other content each time that it is a pipe.
            Origin::Ours if is_stream(self.input) => Origin::Other(self.author(folder)),
            Origin::Other(author) if self.is_spelled_as(&author, folder) => by_mark(&author),
            origin => origin,
        }
    }

    /// Tells whether an author is this import, with another path to the same input.
    fn is_spelled_as(&self, author: &str, folder: &Path) -> bool {
        let input = author.strip_prefix(&self.before_input());
        input.is_some_and(|input| resolved(&folder.join(input)) == resolved(self.input))
    }

    fn before_input(&self) -> String {
        let mut generations = self.generations.to_vec();
        generations.sort();
        generations.dedup();
        let mut words = format!("{COMMAND}{} ", self.importer);
        for generation in generations {
            words += &format!("--generation {} ", generation.escape_debug());
        }
        if !self.prefix.is_empty() {
            words += &format!("--prefix {} ", self.prefix.escape_debug());
        }
        words
    }
}

/// Tells whether the author of a mark is any import.
pub fn is_import(author: &str) -> bool {
    author.starts_with(COMMAND)
}

/// Tells whether the import that marked a file in `folder` read a file that still exists.
pub fn has_input(author: &str, folder: &Path) -> bool {
    let Some((_, mut rest)) = author.trim_start_matches(COMMAND).split_once(' ') else {
        return false;
    };
    while let [flag, _, later] = Vec::from_iter(rest.splitn(3, ' '))[..]
        && ["--generation", "--prefix"].contains(&flag)
    {
        rest = later;
    }
    let input = folder.join(rest);
    input.is_file() && !is_stream(&input)
}

/// Returns the way from a folder to a relative path, which stays right when a project is moved.
/// The path's own links are kept, since one such as `rocm` may later lead to another version.
fn seen_from(folder: &Path, path: &Path) -> PathBuf {
    if path.is_absolute() {
        return path.to_owned();
    }
    let (start, end) = (resolved(folder), resolved(Path::new(".")).join(path));
    let shared = start.components().zip(end.components()).take_while(|(a, b)| a == b).count();
    let upwards = start.components().skip(shared).map(|_| Component::ParentDir);
    upwards.chain(end.components().skip(shared)).collect()
}
