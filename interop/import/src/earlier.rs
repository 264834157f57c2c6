//! Recognises, by their content, the files that this crate has made earlier.
//!
//! It serves the command, and may change in any release.

use std::collections::BTreeMap;

use serde_json::{Map, Value};

use crate::yaml;

/// The description of every counter in a file for `rocprofv3 --extra-counters`.
pub(crate) const EXTRA_DESCRIPTION: &str = "Defined for gpu-counters eval.";

/// The counters and events of imported files, by generation and name.
#[derive(Debug, Default)]
pub struct Imported(BTreeMap<(String, String), Value>);

impl Imported {
    /// Reads a text that has no comment, and exactly the layout and the keys of an importer's.
    pub fn parse(text: &str) -> Option<Self> {
        const KEYS: [&str; 6] = ["format", "generation", "groups", "replace", "blocks", "counters"];
        let file = as_written(text)?;
        if !file.contains_key("format") || file.keys().any(|key| !KEYS.contains(&key.as_str())) {
            return None;
        }
        let generations = match file.get("generation") {
            Some(Value::Array(several)) => several.iter().collect(),
            one => Vec::from_iter(one),
        };
        let definitions = definitions(&file)?;
        if generations.is_empty() && !definitions.is_empty() {
            return None;
        }
        let mut imported = Self::default();
        for generation in generations {
            for &(ref name, entry) in &definitions {
                imported.0.insert((generation.as_str()?.to_owned(), name.clone()), entry.clone());
            }
        }
        Some(imported)
    }

    /// Reads several such texts as one.
    pub fn of_all<'a>(texts: impl IntoIterator<Item = &'a str>) -> Self {
        Self(texts.into_iter().filter_map(Self::parse).flat_map(|file| file.0).collect())
    }

    /// Tells whether nothing is defined.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Tells whether `other` has every one of these definitions, unchanged.
    pub fn is_within(&self, other: &Self) -> bool {
        self.0.iter().all(|(name, entry)| other.0.get(name) == Some(entry))
    }

    /// Tells whether both define a name for the same generation.
    pub fn overlaps(&self, other: &Self) -> bool {
        self.0.keys().any(|name| other.0.contains_key(name))
    }
}

/// Lists a file's counters and events. Returns `None` if it says anything else of a block.
fn definitions(file: &Map<String, Value>) -> Option<Vec<(String, &Value)>> {
    let entries = |key| file.get(key).and_then(Value::as_object).into_iter().flatten();
    let mut found: Vec<_> =
        entries("counters").map(|(name, entry)| (name.clone(), entry)).collect();
    for (block, stated) in entries("blocks") {
        let stated = stated.as_object().filter(|keys| keys.len() == 1)?;
        for (event, entry) in stated.get("events")?.as_object()? {
            found.push((format!("{block}.{event}"), entry));
        }
    }
    Some(found)
}

/// Tells whether a text is one of [`Script::extra_counters`](crate::rocprofv3::Script).
pub fn is_extra_counters(text: &str) -> bool {
    let Some(file) = as_written(text) else { return false };
    let counters = file.get("rocprofiler-sdk").and_then(|root| root["counters"].as_array());
    let is_ours = |counter: &Value| counter["description"] == EXTRA_DESCRIPTION;
    file.len() == 1 && counters.is_some_and(|counters| counters.iter().all(is_ours))
}

/// Reads a map, if writing it gives the same text again. A comment or a person's layout does not.
fn as_written(text: &str) -> Option<Map<String, Value>> {
    let document = serde_json::to_value(yaml::read(text.as_bytes()).ok()?).ok()?;
    let is_same = yaml::write(&document) == text;
    match document {
        Value::Object(keys) if is_same => Some(keys),
        _ => None,
    }
}
