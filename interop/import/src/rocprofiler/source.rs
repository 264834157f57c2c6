//! Reads the definitions of a rocprofiler file, in either of its schemas.

use super::expression::Expression;
use crate::yaml::Value;

/// What a name means on some architectures.
pub struct Definition {
    pub name: String,
    pub description: String,
    pub architectures: Vec<String>,
    /// The error says why the definition could not be read.
    pub body: Result<Body, String>,
}

impl Definition {
    pub fn applies_to(&self, generation: &str) -> bool {
        self.architectures.iter().any(|architecture| architecture == generation)
    }
}

pub enum Body {
    Event { block: String, id: u32 },
    Derived(Expression),
}

#[derive(Default)]
pub struct Source {
    pub definitions: Vec<Definition>,
    /// The entries that say nothing about any architecture, each with what it lacks.
    pub unreadable: Vec<(String, &'static str)>,
}

impl Source {
    pub fn read(document: &Value) -> Result<Self, &'static str> {
        let mut source = Self::default();
        match document.get("rocprofiler-sdk") {
            Some(root) => source.read_schema_2025(root)?,
            None => source.read_schema_2024(document)?,
        }
        Ok(source)
    }

    /// Reads a list of counters under a root with a version.
    fn read_schema_2025(&mut self, root: &Value) -> Result<(), &'static str> {
        if let Some(version) = root.get("counters-schema-version")
            && scalar_text(version).as_deref() != Some("1")
        {
            return Err("only `counters-schema-version: 1` can be read");
        }
        let entries = root["counters"].as_sequence();
        let entries = entries.ok_or("`rocprofiler-sdk` has no list of `counters`")?;
        for (number, entry) in (1..).zip(entries) {
            let Some(name) = entry["name"].as_str() else {
                self.unreadable.push((format!("counter {number}"), "it has no `name`"));
                continue;
            };
            let definitions = items(&entry["definitions"]);
            if definitions.is_empty() {
                self.unreadable.push((name.into(), "it has no list of `definitions`"));
            }
            for definition in definitions {
                let architectures = items(&definition["architectures"]).iter();
                self.add(name, entry, architectures.filter_map(Value::as_str), definition);
            }
        }
        Ok(())
    }

    /// Reads a map from names to counters. The map is the root, so a key that holds anything but
    /// a map is no counter, and is passed over.
    fn read_schema_2024(&mut self, root: &Value) -> Result<(), &'static str> {
        let mut entries = Vec::new();
        for (key, entry) in root.as_mapping().into_iter().flatten() {
            if let Some(name) = key.as_str().filter(|_| entry.is_mapping()) {
                entries.push((name, entry));
            }
        }
        if !entries.iter().any(|(_, entry)| entry.get("architectures").is_some()) {
            return Err("it has neither `rocprofiler-sdk` nor counters with `architectures`");
        }
        for (name, entry) in entries {
            let definitions = entry["architectures"].as_mapping().filter(|map| !map.is_empty());
            let Some(definitions) = definitions else {
                self.unreadable.push((name.into(), "it has no map of `architectures`"));
                continue;
            };
            for (key, definition) in definitions {
                let architectures = key.as_str().into_iter().flat_map(|joined| joined.split('/'));
                self.add(name, entry, architectures, definition);
            }
        }
        Ok(())
    }

    fn add<'a>(
        &mut self,
        name: &str,
        entry: &Value,
        architectures: impl Iterator<Item = &'a str>,
        definition: &Value,
    ) {
        let architectures: Vec<_> = architectures.map(str::trim).map(String::from).collect();
        if architectures.is_empty() {
            return self.unreadable.push((name.into(), "a definition names no architecture"));
        }
        let description = definition["description"].as_str().or(entry["description"].as_str());
        self.definitions.push(Definition {
            name: name.into(),
            description: description.unwrap_or_default().into(),
            architectures,
            body: read_body(definition),
        });
    }
}

/// Returns the items of a list, and none for any other value.
fn items(list: &Value) -> &[Value] {
    list.as_sequence().map_or(&[], Vec::as_slice)
}

/// Returns a number or a text that is not blank, as text, so that a number may be quoted.
fn scalar_text(value: &Value) -> Option<String> {
    match value {
        Value::String(text) if !text.trim().is_empty() => Some(text.clone()),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    }
}

fn read_body(definition: &Value) -> Result<Body, String> {
    let text_of = |key| scalar_text(&definition[key]);
    match (text_of("expression"), text_of("block"), text_of("event")) {
        (Some(expression), None, None) => Expression::parse(&expression).map(Body::Derived),
        (None, Some(block), Some(event)) => match event.parse::<u64>().map(u32::try_from) {
            Ok(Ok(id)) => Ok(Body::Event { block, id }),
            Ok(Err(_)) => Err("its `event` has flags in the upper 32 bits".into()),
            Err(_) => Err(format!("its `event`, `{event}`, is no whole number")),
        },
        _ => Err("it needs either `block` and `event`, or `expression`".into()),
    }
}
