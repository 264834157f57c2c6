//! Checks a YAML tree against the JSON Schema, and gives serde a value that is sure to fit.
//!
//! serde alone stops at the first fault and knows no places. This reports every fault, leaves the
//! faulty parts out, and wraps each scalar with its span.

use gpu_counters::Unit;
use gpu_counters_text::suggest::closest;
use serde_json::Value as Schema;
use serde_yaml::{Mapping, Value};

use super::empty;
use super::schema::{CounterKey, Keyword};
use super::tree::{Content, Node};
use crate::diagnostic::{Code, Diagnostic, Report, Span, Text};

/// Returns the parts of the tree that fit the schema, and reports the others.
pub(super) fn conform(root: &Node, schema: &Schema, report: &mut Report) -> Option<Value> {
    Shape { root: schema, report }.value(root, root.head(), schema)
}

struct Shape<'a> {
    root: &'a Schema,
    report: &'a mut Report,
}

/// The name of one type that a schema allows, and the schema that describes values of that type.
type Choice<'a> = (&'a str, &'a Schema);

type Properties = serde_json::Map<String, Schema>;

impl<'a> Shape<'a> {
    /// Lists the types that a schema allows, through its references and alternatives.
    fn choices(&self, schema: &'a Schema) -> Vec<Choice<'a>> {
        let referenced = schema["$ref"].as_str().and_then(|path| self.root.pointer(&path[1..]));
        let alternatives = list(&schema["anyOf"]).iter().chain(list(&schema["allOf"]));
        let mut choices = Vec::new();
        for inner in referenced.into_iter().chain(alternatives) {
            choices.extend(self.choices(inner));
        }
        let types = schema["type"].as_str().into_iter().chain(strings(&schema["type"]));
        choices.extend(types.filter(|&name| name != "null").map(|name| (name, schema)));
        choices
    }

    /// Converts a node to the first type that fits it. A missing key is reported at `owner`.
    fn value(&mut self, node: &Node, owner: Span, schema: &'a Schema) -> Option<Value> {
        let choices = self.choices(schema);
        for &(type_name, schema) in &choices {
            let scalar = match (type_name, &node.content) {
                ("object", Content::Map(entries)) => return self.map(entries, owner, schema),
                ("array", Content::List(items)) => {
                    let convert = |item: &Node| self.value(item, item.head(), &schema["items"]);
                    return Some(items.iter().filter_map(convert).collect());
                }
                ("string", Content::Scalar { text, .. }) if !node.is_null() => {
                    Some(self.string(text, node.span, schema)?)
                }
                ("integer", _) if node.integer().is_some() => Some(self.integer(node, schema)?),
                ("number", _) => node.number().map(Value::from),
                ("boolean", _) => node.boolean().map(Value::from),
                _ => None,
            };
            if let Some(scalar) = scalar {
                return Some(with_span(scalar, node.span));
            }
        }
        let fault = wrong_type(node, &choices);
        self.report.add(match self.outline(schema) {
            Some(outline) => fault.help(format!("write it as `{outline}`")),
            None => fault,
        });
        None
    }

    /// Sketches the least that fits a schema, if it allows only a map with required keys, or only
    /// a list of such maps.
    fn outline(&self, schema: &'a Schema) -> Option<String> {
        match self.choices(schema)[..] {
            [("array", list)] => Some(format!("[{}]", self.outline(&list["items"])?)),
            [("object", map)] => {
                let keys: Vec<_> =
                    strings(&map["required"]).map(|key| format!("{key}: ...")).collect();
                (!keys.is_empty()).then(|| format!("{{ {} }}", keys.join(", ")))
            }
            _ => None,
        }
    }

    fn string(&mut self, text: &str, span: Span, schema: &Schema) -> Option<Value> {
        let allowed: Vec<&str> = strings(&schema["enum"]).collect();
        if allowed.is_empty() || allowed.contains(&text) {
            return Some(text.into());
        }
        let message = format!("`{text}` is none of {}", allowed.join(", "));
        let mut fault = Diagnostic::new(Code::InvalidValue, span, message);
        let is_under_reset = CounterKey::ALL.iter().all(|key| allowed.contains(&key.word()));
        if is_under_reset && text == "errata" {
            fault = fault.help("to drop the inherited errata, write `errata: []`");
        }
        // A word may have been cut short, as `percentage` is to `percent`.
        let completed = allowed.iter().find(|word| text.len() > 2 && word.starts_with(text));
        self.report.add(fault.suggest(completed.unwrap_or(&text), &allowed));
        // Some unit stands in for a wrong one, or its counter would also be said to have none.
        let is_unit = Unit::ALL.iter().all(|unit| allowed.contains(&unit.word()));
        is_unit.then(|| Unit::Items.word().into())
    }

    fn integer(&mut self, node: &Node, schema: &Schema) -> Option<Value> {
        let (number, text) = (node.integer()?, node.plain()?);
        // People write hex PCI ids with a leading zero, and YAML 1.1 reads that as octal.
        if number > 7 && text.starts_with('0') && text.bytes().all(|byte| byte.is_ascii_digit()) {
            let message = format!("`{text}` could be hex, octal or decimal");
            let help = format!("write `0x{text}` for hex, or `{number}` for decimal");
            self.report.add(Diagnostic::new(Code::InvalidValue, node.span, message).help(help));
            return None;
        }
        let max_of_type = if schema["format"] == "uint32" { u32::MAX.into() } else { u64::MAX };
        let max = schema["maximum"].as_u64().unwrap_or(max_of_type);
        if number > max {
            let message = format!("{number} is more than the limit of {max}");
            self.report.error(Code::Limit, node.span, message);
            return None;
        }
        Some(number.into())
    }

    fn map(&mut self, entries: &[(Text, Node)], owner: Span, schema: &'a Schema) -> Option<Value> {
        let Some(properties) = schema["properties"].as_object() else {
            return Some(self.map_of_names(entries, &schema["additionalProperties"]));
        };
        let mut map = Mapping::new();
        let mut stated_keys = Vec::new();
        for entry @ (key, node) in entries {
            let name = match properties.contains_key(key.as_str()) {
                true => Some(key.as_str()),
                false => self.unknown_key(entry, entries, properties),
            };
            let Some(name) = name else { continue };
            if node.is_null() && empty::is_allowed(&properties[name]) {
                continue;
            }
            stated_keys.push(name);
            if let Some(value) = self.value(node, key.span, &properties[name]) {
                map.insert(name.into(), value);
            }
        }
        let mut is_complete = true;
        for key in strings(&schema["required"]).filter(|key| !map.contains_key(key)) {
            is_complete = false;
            // A key that is stated but has no value here has been reported already.
            if !stated_keys.contains(&key) {
                self.report.error(Code::MissingKey, owner, format!("the key `{key}` is missing"));
            }
        }
        is_complete.then(|| map.into())
    }

    /// Converts a map whose keys are names that the author chooses.
    fn map_of_names(&mut self, entries: &[(Text, Node)], schema: &'a Schema) -> Value {
        let mut map = Mapping::new();
        for (name, node) in entries {
            if let Some(value) = self.value(node, name.span, schema) {
                map.insert(with_span(name.as_str().into(), name.span), value);
            }
        }
        map.into()
    }

    /// Reports an unknown key. Returns the key that was probably meant: going on with that one
    /// avoids the errors that its absence would cause.
    fn unknown_key(
        &mut self,
        (key, node): &(Text, Node),
        entries: &[(Text, Node)],
        properties: &'a Properties,
    ) -> Option<&'a str> {
        let known: Vec<&str> = properties.keys().map(String::as_str).collect();
        let stated: Vec<&str> = entries.iter().map(|(key, _)| key.as_str()).collect();
        let meant = closest(key, known.iter().copied().filter(|name| !stated.contains(name)));
        let mut diagnostic = Diagnostic::unknown(Code::UnknownKey, "key", key, meant);
        if key.contains([' ', ')']) && node.is_null() {
            diagnostic = diagnostic.help("inside `{ }`, text with a comma needs quotes");
        } else if meant.is_none() {
            diagnostic = diagnostic.help(format!("the keys here are {}", known.join(", ")));
        }
        self.report.add(diagnostic);
        meant
    }
}

fn list(schema: &Schema) -> &[Schema] {
    schema.as_array().map_or(&[], Vec::as_slice)
}

fn strings(schema: &Schema) -> impl Iterator<Item = &str> {
    list(schema).iter().filter_map(Schema::as_str)
}

/// Wraps a scalar in the map that a `Spanned` deserialises from.
fn with_span(value: Value, span: Span) -> Value {
    let span = Value::from(vec![span.file, span.start, span.end]);
    Mapping::from_iter([("value".into(), value), ("span".into(), span)]).into()
}

fn wrong_type(node: &Node, choices: &[Choice<'_>]) -> Diagnostic {
    let mut expected = Vec::new();
    for (type_name, _) in choices {
        let name = match *type_name {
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
