//! Which keys may stand with no value.
//!
//! An empty `counters:` can only mean no counters. An empty `formula:` or `stages:` would leave the
//! inherited value in place unseen. The types say the opposite, since the second kind are `Option`s.

use serde_json::{Value, json};

/// Makes the schema allow null for the collections, and for nothing else.
pub(super) fn settle(root: &mut Value) {
    settle_keys(root);
    root["definitions"]
        .as_object_mut()
        .into_iter()
        .flat_map(|it| it.values_mut())
        .for_each(settle_keys);
}

/// Whether the key that has this schema may stand with no value.
pub(super) fn is_allowed(key: &Value) -> bool {
    ["type", "anyOf"].iter().filter_map(|it| key[it].as_array()).flatten().any(is_null)
}

fn is_null(choice: &Value) -> bool {
    choice.is_null() || choice == "null" || choice["type"] == "null"
}

fn settle_keys(schema: &mut Value) {
    let required = schema.get("required").and_then(Value::as_array).cloned().unwrap_or_default();
    let keys = schema.get_mut("properties").and_then(Value::as_object_mut);
    for (name, key) in keys.into_iter().flatten() {
        if !forbid_null(key) && !required.contains(&json!(name)) {
            allow_null(key);
        }
    }
}

fn allow_null(key: &mut Value) {
    let Some(key) = key.as_object_mut() else { return };
    if let Some(kind) = key.get_mut("type") {
        *kind = json!([kind.take(), "null"]);
    } else if let Some(Value::Array(mut choices)) =
        key.remove("anyOf").or_else(|| key.remove("allOf"))
    {
        choices.push(json!({ "type": "null" }));
        key.insert("anyOf".to_owned(), choices.into());
    }
}

/// Whether it had allowed null.
fn forbid_null(key: &mut Value) -> bool {
    let mut found = false;
    for keyword in ["type", "anyOf", "enum"] {
        if let Some(choices) = key.get_mut(keyword).and_then(Value::as_array_mut) {
            let count = choices.len();
            choices.retain(|it| !is_null(it));
            found |= choices.len() < count;
        }
    }
    found
}
