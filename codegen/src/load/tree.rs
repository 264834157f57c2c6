//! One pass over the YAML events: a tree with spans, and the guards that keep it small and plain.

use std::collections::HashMap;

use saphyr_parser::{BufferedInput, Event, Marker, Parser, ScalarStyle};

use super::schema::Text;
use crate::diagnostic::{Code, Diagnostic, Report, Span};

const MAX_DEPTH: usize = 32;

pub(super) struct Node {
    pub span: Span,
    pub content: Content,
}

pub(super) enum Content {
    Scalar { text: String, plain: bool },
    List(Vec<Node>),
    Map(Vec<(Text, Node)>),
}

impl Node {
    /// The text of a scalar without quotes: only such a one is a number, a truth value or null.
    pub fn plain(&self) -> Option<&str> {
        match &self.content {
            Content::Scalar { text, plain: true } => Some(text),
            _ => None,
        }
    }

    pub fn is_null(&self) -> bool {
        matches!(self.plain(), Some("" | "~" | "null"))
    }

    pub fn integer(&self) -> Option<u64> {
        super::value::integer(self.plain()?)
    }

    /// A short place that stands for the node.
    pub fn head(&self) -> Span {
        match &self.content {
            Content::Map(entries) => entries.first().map_or(self.span, |(key, _)| key.span),
            _ => self.span,
        }
    }
}

/// An empty file gives a null.
pub(super) fn parse(start: Span, report: &mut Report) -> Option<Node> {
    let text = report.file(start).text.clone();
    let char_offsets = (!text.is_ascii()).then(|| text.char_indices().map(|(at, _)| at).collect());
    let parser = Parser::new_from_iter(text.chars());
    let mut builder = Builder { parser, text: &text, char_offsets, start, report };
    builder.document().map_err(|diagnostic| report.add(*diagnostic)).ok()
}

type Parsed<T> = Result<T, Box<Diagnostic>>;

struct Builder<'a> {
    parser: Parser<'a, BufferedInput<std::str::Chars<'a>>>,
    text: &'a str,
    /// The parser counts characters, and spans count bytes.
    char_offsets: Option<Vec<usize>>,
    start: Span,
    report: &'a mut Report,
}

fn refuse<T>(span: Span, what: &str, help: &str) -> Parsed<T> {
    let message = format!("definitions cannot use {what}");
    Err(Diagnostic::new(Code::YamlFeature, span, message).help(help).into())
}

impl<'a> Builder<'a> {
    fn byte(&self, marker: Marker) -> usize {
        let byte = match &self.char_offsets {
            Some(offsets) => offsets.get(marker.index()).copied(),
            None => Some(marker.index()),
        };
        byte.unwrap_or(usize::MAX).min(self.text.len())
    }

    fn next(&mut self) -> Parsed<(Event<'a>, Span)> {
        match self.parser.next() {
            Some(Ok((event, span))) => {
                let start = self.byte(span.start);
                let trimmed = self.text[start..self.byte(span.end).max(start)].trim_end();
                let quoted = matches!(
                    event,
                    Event::Scalar(_, ScalarStyle::SingleQuoted | ScalarStyle::DoubleQuoted, ..)
                );
                let length = if quoted { quoted_length(trimmed) } else { trimmed.len() };
                Ok((event, self.start.at(start..start + length)))
            }
            Some(Err(error)) => {
                let at = self.byte(*error.marker());
                let (span, message) = (self.start.at(at..at), error.info());
                let fault = Diagnostic::new(Code::YamlSyntax, span, format!("bad YAML: {message}"));
                Err(self.with_likely_cause(fault, at).into())
            }
            None => Ok((Event::StreamEnd, self.start)),
        }
    }

    /// The parser names a symptom, at times some lines below these two causes.
    fn with_likely_cause(&self, fault: Diagnostic, at: usize) -> Diagnostic {
        const NO_BREAK_SPACE: char = '\u{a0}';
        let (before, rest) = self.text.split_at(at);
        let is_structure = |&(at, _): &(usize, &str)| before[..at].ends_with([':', '-', '\n']);
        match before.match_indices(NO_BREAK_SPACE).find(is_structure) {
            Some((at, space)) => fault.also(
                self.start.at(at..at + space.len()),
                "this is a no-break space, which YAML takes for text",
            ),
            None if rest.starts_with('[') => {
                fault.help("inside `{ }`, a formula with `[` needs quotes")
            }
            None => fault,
        }
    }

    fn document(&mut self) -> Parsed<Node> {
        let content = Content::Scalar { text: String::new(), plain: true };
        let mut root = Node { span: self.start, content };
        loop {
            let (event, span) = self.next()?;
            match event {
                Event::StreamEnd => return Ok(root),
                Event::StreamStart | Event::DocumentStart(_) | Event::DocumentEnd => {}
                event => match self.node(event, span, 1)? {
                    next if root.is_null() => root = next,
                    next if next.is_null() => {}
                    next => {
                        return refuse(next.head(), "a second document", "give it its own file");
                    }
                },
            }
        }
    }

    fn node(&mut self, event: Event<'a>, span: Span, depth: usize) -> Parsed<Node> {
        const SHARE: &str = "share definitions through `extends`, `helpers` and `defaults`";
        if depth > MAX_DEPTH {
            let message = format!("YAML is nested more than {MAX_DEPTH} levels deep");
            return Err(Diagnostic::new(Code::Limit, span, message).into());
        }
        let content = match event {
            Event::Scalar(text, style, 0, None) => {
                Content::Scalar { text: text.into_owned(), plain: style == ScalarStyle::Plain }
            }
            Event::SequenceStart(0, None) => self.list(depth)?,
            Event::MappingStart(0, None) => self.map(depth)?,
            Event::Scalar(.., Some(_))
            | Event::SequenceStart(_, Some(_))
            | Event::MappingStart(_, Some(_)) => {
                return refuse(span, "YAML tags", "leave the tag out, or put the text in quotes");
            }
            _ => return refuse(span, "YAML anchors and aliases", SHARE),
        };
        Ok(Node { span, content })
    }

    fn list(&mut self, depth: usize) -> Parsed<Content> {
        let mut items = Vec::new();
        loop {
            match self.next()? {
                (Event::SequenceEnd, _) => return Ok(Content::List(items)),
                (event, span) => items.push(self.node(event, span, depth + 1)?),
            }
        }
    }

    fn map(&mut self, depth: usize) -> Parsed<Content> {
        let mut entries = Vec::new();
        let mut seen = HashMap::new();
        loop {
            let key = match self.next()? {
                (Event::MappingEnd, _) => return Ok(Content::Map(entries)),
                (event, span) => self.node(event, span, depth + 1)?,
            };
            let Content::Scalar { text, .. } = key.content else {
                return refuse(key.head(), "a list or a map as a key", "a key is a name");
            };
            let (event, span) = self.next()?;
            let mut value = self.node(event, span, depth + 1)?;
            if value.plain() == Some("") || value.is_null() && value.span.range().is_empty() {
                value.span = key.span;
            }
            match seen.get(&text) {
                Some(&first) => {
                    let what = format!("the key `{text}`");
                    self.report.add(Diagnostic::twice(Code::DuplicateKey, what, key.span, first));
                }
                None => {
                    seen.insert(text.clone(), key.span);
                    entries.push((Text { value: text, span: key.span }, value));
                }
            }
        }
    }
}

/// The parser's span of a quoted scalar can run over a comment.
fn quoted_length(source: &str) -> usize {
    let bytes = source.as_bytes();
    let mut at = 1;
    while let Some(&byte) = bytes.get(at) {
        match (bytes[0], byte, bytes.get(at + 1)) {
            (b'"', b'\\', _) | (b'\'', b'\'', Some(b'\'')) => at += 2,
            (b'"', b'"', _) | (b'\'', b'\'', _) => return at + 1,
            _ => at += 1,
        }
    }
    source.len()
}
