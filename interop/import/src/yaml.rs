//! Reads and writes YAML. No other module of this crate uses serde_yaml.

use std::collections::HashMap;
use std::io::Read;

use gpu_counters_text::pasted;
use saphyr_parser::{Event, Parser, ScanError};
pub use serde_yaml::Value;

use crate::error::ImportError;
use crate::file::{self, MAX_BYTES};

const MAX_DEPTH: usize = 32;

pub fn write(document: &serde_json::Value) -> String {
    serde_yaml::to_string(document).expect("YAML can express every JSON value")
}

/// Reads another tool's file. Unlike our definition files, it may use anchors and merge keys.
pub fn read(file: impl Read) -> Result<Value, ImportError> {
    parse(&file::read(file)?)
}

pub fn parse(text: &str) -> Result<Value, ImportError> {
    check_size(text).map_err(ImportError::format)?;
    let mut document: Value = serde_yaml::from_str(text).map_err(ImportError::format)?;
    document.apply_merge().map_err(ImportError::format)?;
    Ok(document)
}

/// Finds the first line on which each key or other scalar stands. A [`Value`] keeps no places.
pub fn first_lines(text: &str) -> HashMap<String, usize> {
    let mut line_by_scalar = HashMap::new();
    for (event, span) in Parser::new_from_str(text).map_while(Result::ok) {
        if let Event::Scalar(scalar, ..) = event {
            line_by_scalar.entry(scalar.into()).or_insert(span.start.line());
        }
    }
    line_by_scalar
}

/// Refuses a text that would be costly to load. serde_yaml takes seconds over deep nesting, and
/// copies an anchor's content for every alias.
fn check_size(text: &str) -> Result<(), String> {
    let mut expanded_size = 0;
    let mut size_by_anchor = HashMap::new();
    // The anchor of each collection that has begun and not ended, and the size at its start.
    let mut open_collections = Vec::new();
    for parsed in Parser::new_from_str(text) {
        let (event, span) = parsed.map_err(|error| with_likely_cause(&error, text))?;
        match event {
            Event::Scalar(scalar, _, anchor, _) => {
                size_by_anchor.insert(anchor, scalar.len() + 1);
                expanded_size += scalar.len() + 1;
            }
            // An anchor without a size is still open, so the alias would repeat it for ever.
            Event::Alias(anchor) => {
                expanded_size += size_by_anchor.get(&anchor).unwrap_or(&MAX_BYTES);
            }
            Event::SequenceStart(anchor, _) | Event::MappingStart(anchor, _) => {
                open_collections.push((anchor, expanded_size));
                expanded_size += 1;
            }
            Event::SequenceEnd | Event::MappingEnd => {
                if let Some((anchor, size_at_start)) = open_collections.pop() {
                    size_by_anchor.insert(anchor, expanded_size - size_at_start);
                }
            }
            _ => {}
        }
        let line = span.start.line();
        if open_collections.len() > MAX_DEPTH {
            return Err(format!("line {line} nests more than {MAX_DEPTH} levels deep"));
        }
        if expanded_size > MAX_BYTES {
            return Err(format!("by line {line} its aliases make it too large"));
        }
    }
    Ok(())
}

/// Describes a syntax error, and adds the cause if it is one that pasting leaves.
fn with_likely_cause(error: &ScanError, text: &str) -> String {
    // The parser counts characters, not bytes.
    let offset = text.char_indices().nth(error.marker().index());
    let (before, after) = text.split_at(offset.map_or(text.len(), |(offset, _)| offset));
    if let Some(space) = pasted::no_break_space(before) {
        let line = text[..space.start].matches('\n').count() + 1;
        format!("{error}: line {line} has {}", pasted::NO_BREAK_SPACE_HINT)
    } else if pasted::is_fence(after) {
        format!("{error}: {}", pasted::FENCE_HINT)
    } else {
        error.to_string()
    }
}
