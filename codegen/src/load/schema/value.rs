//! The small types that the schema is built from.

use std::borrow::Cow;
use std::ops::Deref;

use gpu_counters::__private::registers::{Cue, Timestamp};
use gpu_counters::{Level, Reduction, Rollup, Trend, Unit};
use indexmap::IndexMap;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Deserialize;

use crate::diagnostic::{Span, Spanned, Text};
use crate::model::{Collection, ConstantQuantity, ErratumKind, Quantity};

/// A map that keeps the order of the file, and the place of each key.
pub(crate) type Map<T> = IndexMap<Text, T>;

/// Parses a whole number in decimal, or in hex after `0x`.
pub(crate) fn integer(text: &str) -> Option<u64> {
    let hex = text.strip_prefix("0x").or_else(|| text.strip_prefix("0X"));
    hex.map_or_else(|| text.parse(), |digits| u64::from_str_radix(digits, 16)).ok()
}

/// Returns the items of a list that may be unstated.
pub(crate) fn items<T>(list: &Option<impl Deref<Target = [T]>>) -> &[T] {
    list.as_deref().unwrap_or_default()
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
    // This comes first, because serde would also read `One` from a list of a struct's fields.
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
    /// Lists every value that is stated, for whichever API.
    pub fn values(&self) -> Vec<&T> {
        match self {
            Self::All(value) => vec![value],
            Self::ByApi(map) => map.values().collect(),
        }
    }

    pub fn values_mut(&mut self) -> Vec<&mut T> {
        match self {
            Self::All(value) => vec![value],
            Self::ByApi(map) => map.values_mut().collect(),
        }
    }

    /// Lists the APIs and sets that have a value of their own.
    pub fn keys(&self) -> Vec<&Text> {
        match self {
            Self::All(_) => Vec::new(),
            Self::ByApi(map) => map.keys().collect(),
        }
    }
}

/// A map, or a scalar that is short for it.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(untagged)]
#[schemars(inline)]
pub(crate) enum Either<Short, Long> {
    Short(Short),
    Long(Long),
}

/// The text of a formula. To an editor a bare number is not a string, so the schema allows both.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(transparent)]
#[schemars(inline)]
pub(crate) struct Formula(#[schemars(schema_with = "formula_schema")] pub Text);

fn formula_schema(_: &mut SchemaGenerator) -> Schema {
    json_schema!({ "type": ["string", "number"] })
}

/// An enum that definitions spell as a word.
pub(crate) trait Keyword: Copy + 'static {
    const ALL: &[Self];
    fn word(self) -> &'static str;
}

/// Implements [`Keyword`] for an enum whose method `name` gives the word.
macro_rules! keywords {
    ($type:ty: $all:expr) => {
        impl Keyword for $type {
            const ALL: &[Self] = $all;

            fn word(self) -> &'static str {
                self.name()
            }
        }
    };
}

keywords!(Unit: Unit::ALL);
keywords!(Reduction: &[Self::Sum, Self::Max, Self::Min, Self::Avg]);
keywords!(Rollup: &[Self::Sum, Self::Min, Self::Max, Self::Mean]);
keywords!(Collection: &[Self::Slots, Self::All, Self::Sets]);
keywords!(ErratumKind: &[Self::Value, Self::ToolFormula, Self::ToolUndefined, Self::ToolPerInstance]);
keywords!(Cue: &[Self::Wait, Self::SignalStart, Self::SignalSample, Self::SignalStop, Self::Baseline]);
keywords!(Timestamp: &[Self::Top, Self::Bottom, Self::End, Self::SinceTop, Self::SinceBottom]);
keywords!(Quantity: &[Self::Items, Self::Cycles, Self::Steps, Self::Level, Self::Gauge, Self::Ticks, Self::Bytes]);
keywords!(ConstantQuantity: &[Self::Units, Self::Number, Self::CyclesPerItem, Self::CyclesPerSecond, Self::TicksPerSecond]);
keywords!(Level: Level::ALL);

/// The word `none` lets a counter do without the trend of its glossary entry.
impl Keyword for Option<Trend> {
    const ALL: &[Self] = &[Some(Trend::HigherBetter), Some(Trend::LowerBetter), None];

    fn word(self) -> &'static str {
        self.map_or("none", Trend::name)
    }
}

/// A keyword and its place.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Word<T> {
    pub value: T,
    pub span: Span,
}

impl<'de, T: Keyword> Deserialize<'de> for Word<T> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = Text::deserialize(deserializer)?;
        match T::ALL.iter().find(|keyword| keyword.word() == text.value) {
            Some(&value) => Ok(Self { value, span: text.span }),
            None => Err(serde::de::Error::custom(text)),
        }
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
