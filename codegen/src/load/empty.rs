//! Decides which keys may stand with no value.
//!
//! An empty `counters:` can only mean that there are no counters, so it is allowed. An empty
//! `formula:` or `stages:` would silently keep the inherited value, so it is not. The schema that
//! comes from the types says the opposite, because the keys of the second kind are `Option`s.

use serde_json::{Value, json};

/// Changes the schema to allow null for the keys that collect entries, and for no other.
pub(super) fn allow_only_for_collections(root: &mut Value) {
    invert_keys(root);
    if let Some(definitions) = root["definitions"].as_object_mut() {
        definitions.values_mut().for_each(invert_keys);
    }
}

/// Says whether the key that has this schema may stand with no value.
pub(super) fn is_allowed(key: &Value) -> bool {
    let choices = [&key["type"], &key["anyOf"]];
    choices.into_iter().filter_map(Value::as_array).flatten().any(is_null)
}

fn is_null(choice: &Value) -> bool {
    choice.is_null() || choice == "null" || choice["type"] == "null"
}

/// Forbids null for the keys of a map that allowed it, and allows it for its other optional keys.
fn invert_keys(schema: &mut Value) {
    let required = schema.get("required").and_then(Value::as_array).cloned().unwrap_or_default();
    let keys = schema.get_mut("properties").and_then(Value::as_object_mut);
    for (name, key) in keys.into_iter().flatten() {
        let was_option = forbid_null(key);
        if !was_option && !required.contains(&json!(name)) {
            allow_null(key);
        }
    }
}

fn allow_null(key: &mut Value) {
    let Some(key) = key.as_object_mut() else { return };
    if let Some(kind) = key.get_mut("type") {
        *kind = json!([kind.take(), "null"]);
        return;
    }
    let choices = key.remove("anyOf").or_else(|| key.remove("allOf"));
    if let Some(Value::Array(mut choices)) = choices {
        choices.push(json!({ "type": "null" }));
        key.insert("anyOf".to_owned(), choices.into());
    }
}

/// Removes null from the choices of a key. Returns whether it was among them.
fn forbid_null(key: &mut Value) -> bool {
    let mut was_allowed = false;
    for keyword in ["type", "anyOf", "enum"] {
        if let Some(choices) = key.get_mut(keyword).and_then(Value::as_array_mut) {
            was_allowed |= choices.iter().any(is_null);
            choices.retain(|choice| !is_null(choice));
        }
    }
    was_allowed
}
