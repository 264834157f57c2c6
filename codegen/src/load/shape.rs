//! Holds a YAML tree against the JSON Schema, and gives serde a value that is sure to fit.
//!
//! serde alone stops at the first fault and knows no places. This reports every fault, leaves the
//! faulty parts out, and wraps each scalar with its span.

use serde_json::Value as Schema;
use serde_yaml::{Mapping, Value};

use super::empty;
use super::schema::Text;
use super::tree::{Content, Node};
use super::value::with_span;
use crate::diagnostic::{Code, Diagnostic, Report, Span};
use gpu_counters_text::suggest::closest;

pub(super) fn conform(root: &Node, schema: &Schema, report: &mut Report) -> Option<Value> {
    Shape { root: schema, report }.value(root, root.head(), schema)
}

struct Shape<'a> {
    root: &'a Schema,
    report: &'a mut Report,
}

/// One type that a schema allows, and the schema that says the rest.
type Choice<'a> = (&'a str, &'a Schema);

impl<'a> Shape<'a> {
    fn choices(&self, schema: &'a Schema, found: &mut Vec<Choice<'a>>) {
        let target = schema["$ref"].as_str().and_then(|path| self.root.pointer(&path[1..]));
        let listed = ["anyOf", "allOf"].into_iter().filter_map(|key| schema[key].as_array());
        for inner in target.into_iter().chain(listed.flatten()) {
            self.choices(inner, found);
        }
        let types = &schema["type"];
        let types = types.as_array().map_or(std::slice::from_ref(types), Vec::as_slice);
        let types = types.iter().filter_map(Schema::as_str).filter(|&name| name != "null");
        found.extend(types.map(|name| (name, schema)));
    }

    /// `owner` is the place to blame for what a map lacks.
    fn value(&mut self, node: &Node, owner: Span, schema: &'a Schema) -> Option<Value> {
        let mut choices = Vec::new();
        self.choices(schema, &mut choices);
        for &(kind, schema) in &choices {
            let scalar = match (kind, &node.content) {
                ("object", Content::Map(entries)) => return self.map(entries, owner, schema),
                ("array", Content::List(items)) => {
                    let each = |item: &Node| self.value(item, item.head(), &schema["items"]);
                    return Some(items.iter().filter_map(each).collect());
                }
                ("string", Content::Scalar { text, .. }) if !node.is_null() => {
                    Some(self.word(text, node.span, schema)?)
                }
                ("integer", _) => match node.integer() {
                    Some(number) => Some(self.whole(number, node, schema)?),
                    None => None,
                },
                ("number", _) => {
                    let decimal = || node.plain()?.parse().ok().filter(|it: &f64| it.is_finite());
                    node.integer().map(|whole| whole as f64).or_else(decimal).map(Value::from)
                }
                ("boolean", _) => node
                    .plain()
                    .and_then(|it| it.to_lowercase().parse::<bool>().ok())
                    .map(Value::from),
                _ => None,
            };
            if let Some(scalar) = scalar {
                return Some(with_span(scalar, node.span));
            }
        }
        self.report.add(wrong_type(node, &choices));
        None
    }

    fn word(&mut self, text: &str, span: Span, schema: &Schema) -> Option<Value> {
        let words = schema["enum"].as_array().into_iter().flatten().filter_map(Schema::as_str);
        let words: Vec<_> = words.collect();
        if words.is_empty() || words.contains(&text) {
            return Some(text.into());
        }
        let message = format!("`{text}` is none of {}", words.join(", "));
        self.report.add(Diagnostic::new(Code::InvalidValue, span, message).suggest(text, words));
        None
    }

    fn whole(&mut self, number: u64, node: &Node, schema: &Schema) -> Option<Value> {
        let (span, text) = (node.span, node.plain()?);
        // PCI ids are written so in hex, and YAML 1.1 would read it as octal.
        if number > 7 && text.starts_with('0') && text.bytes().all(|it| it.is_ascii_digit()) {
            let message = format!("`{text}` could be hex, octal or decimal");
            let help = format!("write `0x{text}` for hex, or `{number}` for decimal");
            self.report.add(Diagnostic::new(Code::InvalidValue, span, message).help(help));
            return None;
        }
        let of_type = if schema["format"] == "uint32" { u32::MAX.into() } else { u64::MAX };
        let max = schema["maximum"].as_u64().unwrap_or(of_type);
        if number > max {
            self.report.error(
                Code::Limit,
                span,
                format!("{number} is more than the limit of {max}"),
            );
        }
        (number <= max).then(|| number.into())
    }

    fn map(&mut self, entries: &[(Text, Node)], owner: Span, schema: &'a Schema) -> Option<Value> {
        let mut map = Mapping::new();
        let Some(properties) = schema["properties"].as_object() else {
            for (key, node) in entries {
                if let Some(value) = self.value(node, key.span, &schema["additionalProperties"]) {
                    map.insert(with_span(key.value.as_str().into(), key.span), value);
                }
            }
            return Some(map.into());
        };
        let mut stated = Vec::new();
        for (key, node) in entries {
            let mut name = key.value.as_str();
            if !properties.contains_key(name) {
                let unused =
                    properties.keys().filter(|it| entries.iter().all(|(k, _)| k.value != **it));
                let meant = closest(name, unused);
                let mut diagnostic = Diagnostic::unknown(Code::UnknownKey, "key", key, meant);
                if name.contains([' ', ')']) && node.is_null() {
                    diagnostic = diagnostic.help("inside `{ }`, text with a comma needs quotes");
                } else if meant.is_none() {
                    let keys: Vec<_> = properties.keys().map(String::as_str).collect();
                    diagnostic = diagnostic.help(format!("the keys here are {}", keys.join(", ")));
                }
                self.report.add(diagnostic);
                // Going on with the key that was meant spares the errors that would follow.
                let Some(meant) = meant else { continue };
                name = meant;
            }
            if !(node.is_null() && empty::is_allowed(&properties[name])) {
                stated.push(name);
                if let Some(value) = self.value(node, key.span, &properties[name]) {
                    map.insert(name.into(), value);
                }
            }
        }
        let required =
            schema["required"].as_array().into_iter().flatten().filter_map(Schema::as_str);
        let lacking: Vec<_> = required.filter(|key| !map.contains_key(key)).collect();
        for key in lacking.iter().filter(|key| !stated.contains(key)) {
            self.report.error(Code::MissingKey, owner, format!("the key `{key}` is missing"));
        }
        lacking.is_empty().then(|| map.into())
    }
}

fn wrong_type(node: &Node, choices: &[Choice<'_>]) -> Diagnostic {
    let mut expected = Vec::new();
    for (kind, _) in choices {
        let name = match *kind {
            "object" => "a map",
            "array" => "a list",
            "integer" => "a whole number",
            "number" => "a number",
            "boolean" => "`true` or `false`",
            _ => "text",
        };
        if !expected.contains(&name) {
            expected.push(name);
        }
    }
    let found = match &node.content {
        _ if node.is_null() => "nothing".to_owned(),
        Content::Scalar { text, plain: true } => format!("`{text}`"),
        Content::Scalar { text, .. } => format!("the text `{text}`"),
        Content::List(_) => "a list".to_owned(),
        Content::Map(_) => "a map".to_owned(),
    };
    let message = format!("expected {}, found {found}", expected.join(" or "));
    let diagnostic = Diagnostic::new(Code::WrongType, node.head(), message);
    let bare_hex = node.plain().filter(|text| u64::from_str_radix(text, 16).is_ok());
    match bare_hex.filter(|_| expected.contains(&"a whole number")) {
        Some(digits) => diagnostic.help(format!("a hex number is written `0x{digits}`")),
        None => diagnostic,
    }
}
