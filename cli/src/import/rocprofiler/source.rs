//! Reads the definitions of a rocprofiler file, in either of its schemas.

use serde_yaml::Value;

use super::expression::Expression;

/// What a name means on some architectures.
pub struct Definition {
    pub name: String,
    pub description: String,
    pub architectures: Vec<String>,
    /// The error says why it could not be read.
    pub body: Result<Body, String>,
}

pub enum Body {
    Event { block: String, id: u32 },
    Derived(Expression),
}

pub struct Source {
    pub definitions: Vec<Definition>,
    /// The entries that say nothing about any architecture, and what they lack.
    pub unreadable: Vec<(String, &'static str)>,
}

impl Source {
    pub fn read(document: &Value) -> Result<Self, String> {
        let mut source = Self { definitions: Vec::new(), unreadable: Vec::new() };
        match document.get("rocprofiler-sdk") {
            Some(root) => source.read_list(root)?,
            None => source.read_map(document)?,
        }
        Ok(source)
    }

    /// The schema of 2025.
    fn read_list(&mut self, root: &Value) -> Result<(), String> {
        if root.get("counters-schema-version").is_some_and(|version| version.as_u64() != Some(1)) {
            return Err("only `counters-schema-version: 1` can be read".into());
        }
        let entries = root["counters"].as_sequence();
        let entries = entries.ok_or("`rocprofiler-sdk` has no list of `counters`")?;
        for (index, entry) in entries.iter().enumerate() {
            let Some(name) = entry["name"].as_str() else {
                self.unreadable.push((format!("counter {}", index + 1), "it has no `name`"));
                continue;
            };
            let definitions = entry["definitions"].as_sequence().map_or(&[][..], Vec::as_slice);
            if definitions.is_empty() {
                self.unreadable.push((name.into(), "it has no list of `definitions`"));
            }
            for definition in definitions {
                let architectures = definition["architectures"].as_sequence().into_iter().flatten();
                self.add(name, entry, architectures.filter_map(Value::as_str), definition);
            }
        }
        Ok(())
    }

    /// The schema of 2024. Its root is the list of names, so a key that holds anything but a map
    /// is one of the unknown ones.
    fn read_map(&mut self, root: &Value) -> Result<(), String> {
        let entries = root.as_mapping().into_iter().flatten();
        let entries: Vec<_> = entries.filter_map(|(name, it)| Some((name.as_str()?, it))).collect();
        if !entries.iter().any(|(_, entry)| entry.get("architectures").is_some()) {
            return Err("it has neither `rocprofiler-sdk` nor counters with `architectures`".into());
        }
        for (name, entry) in entries.into_iter().filter(|(_, entry)| entry.is_mapping()) {
            let definitions = entry["architectures"].as_mapping().filter(|map| !map.is_empty());
            if definitions.is_none() {
                self.unreadable.push((name.into(), "it has no map of `architectures`"));
            }
            for (joined, definition) in definitions.into_iter().flatten() {
                let architectures = joined.as_str().into_iter().flat_map(|key| key.split('/'));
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
        let architectures: Vec<String> = architectures.map(|it| it.trim().into()).collect();
        if architectures.is_empty() {
            return self.unreadable.push((name.into(), "a definition names no architecture"));
        }
        let description = definition["description"].as_str().or(entry["description"].as_str());
        self.definitions.push(Definition {
            name: name.into(),
            description: description.unwrap_or_default().into(),
            architectures,
            body: body(definition),
        });
    }
}

fn body(definition: &Value) -> Result<Body, String> {
    let text = |key| match &definition[key] {
        Value::String(text) if !text.trim().is_empty() => Some(text.clone()),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    };
    match (text("expression"), text("block"), text("event")) {
        (Some(expression), None, None) => Expression::parse(&expression).map(Body::Derived),
        (None, Some(block), Some(event)) => match event.parse::<u64>().map(u32::try_from) {
            Ok(Ok(id)) => Ok(Body::Event { block, id }),
            Ok(Err(_)) => Err("its `event` has flags in the upper 32 bits".into()),
            Err(_) => Err(format!("its `event`, `{event}`, is no whole number")),
        },
        _ => Err("it needs either `block` and `event`, or `expression`".into()),
    }
}
