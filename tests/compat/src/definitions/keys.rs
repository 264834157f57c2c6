//! Finds the keys of the format that a set of definitions does not use.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::Result;
use serde_json::Value;

/// Lists the keys of a JSON Schema that no file under `folder` has, each as `Type.key`.
pub fn unused_keys(schema: &Value, folder: &Path) -> Result<BTreeSet<String>> {
    let mut unused = BTreeSet::new();
    let named_types = schema["$defs"].as_object().into_iter().flatten();
    let named_types = named_types.map(|(name, node)| (name.as_str(), node));
    for (name, node) in named_types.chain([("File", schema)]) {
        let properties = node["properties"].as_object().into_iter().flatten();
        unused.extend(properties.map(|(key, _)| format!("{name}.{key}")));
    }
    let mut walk = Walk { schema, unused };
    for entry in walkdir::WalkDir::new(folder) {
        let entry = entry?;
        if entry.file_type().is_file() {
            let document = serde_yaml::from_slice(&std::fs::read(entry.path())?)?;
            walk.visit("File", schema, &document);
        }
    }
    Ok(walk.unused)
}

struct Walk<'a> {
    schema: &'a Value,
    unused: BTreeSet<String>,
}

impl Walk<'_> {
    /// Crosses off the keys of `value`, which `node` describes as part of the type `name`.
    fn visit(&mut self, name: &str, node: &Value, value: &Value) {
        let reference = node["$ref"].as_str().unwrap_or_default();
        if let Some(referenced) = reference.strip_prefix("#/$defs/") {
            self.visit(referenced, &self.schema["$defs"][referenced], value);
        }
        for alternative in node["anyOf"].as_array().into_iter().flatten() {
            self.visit(name, alternative, value);
        }
        for item in value.as_array().into_iter().flatten() {
            self.visit(name, &node["items"], item);
        }
        for (key, member) in value.as_object().into_iter().flatten() {
            match node["properties"].get(key) {
                Some(property) => {
                    self.unused.remove(&format!("{name}.{key}"));
                    self.visit(name, property, member);
                }
                None => self.visit(name, &node["additionalProperties"], member),
            }
        }
    }
}
