//! Reads the pages of the manual, and finds their blocks of code.

use std::fs;
use std::path::{Path, PathBuf};

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

pub struct Page {
    pub path: PathBuf,
    pub text: String,
}

pub struct Block {
    /// All that follows the opening fence, such as `sh`.
    pub language: String,
    pub code: String,
    /// The Markdown of the paragraph just before the block, on one line.
    pub introduction: String,
}

impl Page {
    pub fn all() -> Vec<Self> {
        let entries = fs::read_dir(repository().join("docs")).unwrap();
        let mut paths = Vec::from_iter(entries.map(|entry| entry.unwrap().path()));
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "md"));
        paths.push(repository().join("README.md"));
        paths.sort();
        paths.into_iter().map(Self::read).collect()
    }

    pub fn read(path: PathBuf) -> Self {
        Self { text: fs::read_to_string(&path).unwrap(), path }
    }

    /// Returns the path from the repository's root.
    pub fn name(&self) -> String {
        self.path.strip_prefix(repository()).unwrap().display().to_string()
    }

    pub fn parser(&self) -> Parser<'_> {
        Parser::new_ext(&self.text, Options::ENABLE_TABLES)
    }

    pub fn blocks(&self) -> Vec<Block> {
        let mut blocks = Vec::new();
        let mut introduction = String::new();
        let mut open_block = None;
        for (event, range) in self.parser().into_offset_iter() {
            match event {
                Event::Start(Tag::Paragraph) => introduction = self.text[range].replace('\n', " "),
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language))) => {
                    open_block = Some(Block {
                        language: language.to_string(),
                        code: String::new(),
                        introduction: std::mem::take(&mut introduction),
                    });
                }
                Event::Text(text) => {
                    if let Some(block) = &mut open_block {
                        block.code += &text;
                    }
                }
                Event::End(TagEnd::CodeBlock) => blocks.extend(open_block.take()),
                _ => {}
            }
        }
        blocks
    }
}
