//! Parses YAML into a tree with spans. It refuses deep nesting, anchors and tags, so that a small
//! file cannot grow into a large tree.

use std::collections::HashMap;

use gpu_counters_text::pasted;
use saphyr_parser::{BufferedInput, Event, Marker, Parser, ScalarStyle};

use super::schema::integer;
use crate::diagnostic::{Code, Diagnostic, Report, Span, Text};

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
    /// Returns the text of an unquoted scalar. Only that kind can be a number, a boolean or null.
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
        integer(self.plain()?)
    }

    pub fn number(&self) -> Option<f64> {
        if let Some(whole) = self.integer() {
            return Some(whole as f64);
        }
        self.plain()?.parse().ok().filter(|number: &f64| number.is_finite())
    }

    pub fn boolean(&self) -> Option<bool> {
        self.plain()?.to_lowercase().parse().ok()
    }

    /// Returns a short span for messages about the node. For a map, it is that of the first key.
    pub fn head(&self) -> Span {
        match &self.content {
            Content::Map(entries) => entries.first().map_or(self.span, |(key, _)| key.span),
            _ => self.span,
        }
    }
}

/// Parses the file that begins at `start`. An empty file gives a null.
pub(super) fn parse(start: Span, report: &mut Report) -> Option<Node> {
    let text = report.file(start).text.clone();
    let offsets = text.char_indices().map(|(offset, _)| offset);
    let char_offsets = (!text.is_ascii()).then(|| offsets.collect());
    let parser = Parser::new_from_iter(text.chars());
    let mut builder = Builder { parser, text: &text, char_offsets, start, report };
    builder.document().map_err(|diagnostic| report.add(*diagnostic)).ok()
}

type Parsed<T> = Result<T, Box<Diagnostic>>;

struct Builder<'a> {
    parser: Parser<'a, BufferedInput<std::str::Chars<'a>>>,
    text: &'a str,
    /// The byte offset of each character, since the parser counts characters and spans count
    /// bytes. An ASCII file needs none.
    char_offsets: Option<Vec<usize>>,
    start: Span,
    report: &'a mut Report,
}

fn refuse<T>(span: Span, feature: &str, help: &str) -> Parsed<T> {
    let message = format!("definitions cannot use {feature}");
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
                let is_quoted = matches!(
                    event,
                    Event::Scalar(_, ScalarStyle::SingleQuoted | ScalarStyle::DoubleQuoted, ..)
                );
                let length = if is_quoted { quoted_length(trimmed) } else { trimmed.len() };
                Ok((event, self.start.at(start..start + length)))
            }
            Some(Err(error)) => {
                let offset = self.byte(*error.marker());
                let message = format!("bad YAML: {}", error.info());
                let fault =
                    Diagnostic::new(Code::YamlSyntax, self.start.at(offset..offset), message);
                Err(self.with_likely_cause(fault, offset).into())
            }
            None => Ok((Event::StreamEnd, self.start)),
        }
    }

    /// Adds the likely cause to a syntax error. The parser reports only the symptom, which can be
    /// some lines further down.
    fn with_likely_cause(&self, fault: Diagnostic, offset: usize) -> Diagnostic {
        let (before, after) = self.text.split_at(offset);
        if let Some(space) = pasted::no_break_space(before) {
            let label = format!("this is {}", pasted::NO_BREAK_SPACE_HINT);
            return fault.also(self.start.at(space), label);
        }
        if pasted::is_fence(after) {
            return fault.help(pasted::FENCE_HINT);
        }
        if after.starts_with('[') {
            return fault.help("inside `{ }`, a formula with `[` needs quotes");
        }
        fault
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
            // An empty value has no text to point at, so messages point at its key.
            if value.plain() == Some("") || value.is_null() && value.span.range().is_empty() {
                value.span = key.span;
            }
            match seen.get(&text) {
                Some(&first) => {
                    let subject = format!("the key `{text}`");
                    self.report.add(Diagnostic::twice(
                        Code::DuplicateKey,
                        subject,
                        key.span,
                        first,
                    ));
                }
                None => {
                    seen.insert(text.clone(), key.span);
                    entries.push((Text { value: text, span: key.span }, value));
                }
            }
        }
    }
}

/// Measures a quoted scalar up to its closing quote. The parser's span can run on over a comment.
fn quoted_length(source: &str) -> usize {
    let bytes = source.as_bytes();
    let mut offset = 1;
    while let Some(&byte) = bytes.get(offset) {
        let (opening_quote, next_byte) = (bytes[0], bytes.get(offset + 1));
        match (opening_quote, byte, next_byte) {
            (b'"', b'\\', _) | (b'\'', b'\'', Some(b'\'')) => offset += 2,
            _ if byte == opening_quote => return offset + 1,
            _ => offset += 1,
        }
    }
    source.len()
}
