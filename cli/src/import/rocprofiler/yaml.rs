//! Loads another tool's YAML, which unlike a definition file may use anchors.

use std::collections::HashMap;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Result, ensure};
use saphyr_parser::{Event, Parser};
use serde_yaml::Value;

const MAX_BYTES: usize = 8 << 20;
const MAX_DEPTH: usize = 32;

pub fn load(path: &Path) -> Result<Value> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= MAX_BYTES, "it is larger than {} MiB", MAX_BYTES >> 20);
    let (text, encoding, malformed) = encoding_rs::UTF_8.decode(&bytes);
    ensure!(!malformed, "it is not valid {}", encoding.name());
    check_size(&text)?;
    let mut document: Value = serde_yaml::from_str(&text)?;
    document.apply_merge()?;
    Ok(document)
}

/// serde_yaml takes seconds over deep nesting, and copies an anchor's content for every alias.
fn check_size(text: &str) -> Result<()> {
    let mut size = 0;
    let mut anchored = HashMap::new();
    let mut open = Vec::new();
    for event in Parser::new_from_str(text) {
        let (event, span) = event?;
        match event {
            Event::Scalar(text, _, anchor, _) => {
                anchored.insert(anchor, text.len() + 1);
                size += text.len() + 1;
            }
            Event::Alias(anchor) => size += anchored.get(&anchor).unwrap_or(&MAX_BYTES),
            Event::SequenceStart(anchor, _) | Event::MappingStart(anchor, _) => {
                open.push((anchor, size));
                size += 1;
            }
            Event::SequenceEnd | Event::MappingEnd => {
                anchored.extend(open.pop().map(|(anchor, start)| (anchor, size - start)));
            }
            _ => {}
        }
        let line = span.start.line();
        ensure!(open.len() <= MAX_DEPTH, "line {line} nests more than {MAX_DEPTH} levels deep");
        ensure!(size <= MAX_BYTES, "by line {line} its aliases make it too large");
    }
    Ok(())
}
