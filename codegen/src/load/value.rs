//! The small types that the schema is built from.

use std::borrow::{Borrow, Cow};
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;

use gpu_counters::{Reduction, Rollup, Unit};
use indexmap::IndexMap;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Deserialize;
use serde_yaml::{Mapping, Value};

use crate::diagnostic::Span;

/// A scalar and its place. It compares and hashes as its value.
#[derive(Clone, Copy, Debug, Deserialize)]
pub(crate) struct Spanned<T> {
    pub value: T,
    pub span: Span,
}

pub(crate) type Text = Spanned<String>;
pub(crate) type Map<T> = IndexMap<Text, T>;

/// What a [`Spanned`] deserialises from.
pub(super) fn with_span(value: Value, span: Span) -> Value {
    let span = Value::from(vec![span.file, span.start, span.end]);
    Mapping::from_iter([("value".into(), value), ("span".into(), span)]).into()
}

/// A whole number in decimal, or in hex after `0x`.
pub(crate) fn integer(text: &str) -> Option<u64> {
    let hex = text.strip_prefix("0x").or_else(|| text.strip_prefix("0X"));
    hex.map_or_else(|| text.parse(), |digits| u64::from_str_radix(digits, 16)).ok()
}

impl<T> Deref for Spanned<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T: PartialEq> PartialEq for Spanned<T> {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

impl<T: Eq> Eq for Spanned<T> {}

impl<T: Hash> Hash for Spanned<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.value.hash(state);
    }
}

impl<T: fmt::Display> fmt::Display for Spanned<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value.fmt(f)
    }
}

impl Borrow<str> for Text {
    fn borrow(&self) -> &str {
        &self.value
    }
}

impl AsRef<str> for Text {
    fn as_ref(&self) -> &str {
        &self.value
    }
}

impl<T: JsonSchema> JsonSchema for Spanned<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        T::schema_name()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        T::json_schema(generator)
    }
}

/// One item, or a list.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(untagged)]
#[schemars(inline)]
pub(crate) enum List<T> {
    // First, because serde also reads a struct from a list of its fields.
    Many(Vec<T>),
    One(T),
}

impl<T> Default for List<T> {
    fn default() -> Self {
        Self::Many(Vec::new())
    }
}

impl<T> Deref for List<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        match self {
            Self::One(item) => std::slice::from_ref(item),
            Self::Many(items) => items,
        }
    }
}

/// One value, or a map from API, API set or `default` to a value.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(untagged)]
#[schemars(inline)]
pub(crate) enum PerApi<T> {
    All(T),
    ByApi(Map<T>),
}

impl<T> PerApi<T> {
    pub fn values(&self) -> impl Iterator<Item = &T> {
        let (all, by_api) = match self {
            Self::All(value) => (Some(value), None),
            Self::ByApi(map) => (None, Some(map.values())),
        };
        all.into_iter().chain(by_api.into_iter().flatten())
    }
}

/// A map, or a scalar that is short for it.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(untagged)]
#[schemars(inline)]
pub(crate) enum Either<S, L> {
    Short(S),
    Long(L),
}

/// The text of a formula. Editors take a bare number for no string, so the schema allows both.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(transparent)]
#[schemars(inline)]
pub(crate) struct Formula(#[schemars(schema_with = "formula_schema")] pub Text);

fn formula_schema(_: &mut SchemaGenerator) -> Schema {
    json_schema!({ "type": ["string", "number"] })
}

/// An enum of the runtime that definitions spell as a word.
pub(crate) trait Keyword: Copy + 'static {
    const ALL: &[Self];
    fn word(self) -> &'static str;
}

impl Keyword for Unit {
    const ALL: &[Self] = Unit::ALL;

    fn word(self) -> &'static str {
        self.name()
    }
}

impl Keyword for Reduction {
    const ALL: &[Self] = &[Self::Sum, Self::Max, Self::Min, Self::Avg];

    fn word(self) -> &'static str {
        self.name()
    }
}

impl Keyword for Rollup {
    const ALL: &[Self] = &[Self::Sum, Self::Min, Self::Max, Self::Mean];

    fn word(self) -> &'static str {
        self.name()
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Word<T>(pub T);

impl<'de, T: Keyword> Deserialize<'de> for Word<T> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = Text::deserialize(deserializer)?;
        let found = T::ALL.iter().find(|keyword| keyword.word() == text.value);
        found.map(|&keyword| Self(keyword)).ok_or_else(|| serde::de::Error::custom(text))
    }
}

impl<T: Keyword> JsonSchema for Word<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        std::any::type_name::<T>().into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let words: Vec<_> = T::ALL.iter().map(|keyword| keyword.word()).collect();
        json_schema!({ "type": "string", "enum": words })
    }
}
