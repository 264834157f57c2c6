//! The keys `metric_sets` and `report_layouts`.

use schemars::JsonSchema;
use serde::Deserialize;

use super::value::{Either, Formula, List, Map};
use crate::diagnostic::{Spanned, Text};

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct MetricSet {
    /// The GUID under which a kernel and a recording know the set's configuration.
    pub guid: Option<Text>,
    /// One of `report_layouts`.
    pub report: Option<Text>,
    /// The counters that can be read in the set.
    pub counters: Option<List<Text>>,
    /// For each kind of registers, one of `register_lists`, or several with their conditions.
    pub registers: Option<Map<List<Either<Text, RegisterChoice>>>>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct RegisterChoice {
    /// One of `register_lists`.
    pub list: Text,
    /// A topology formula. Of the lists for which it is not 0, the last is used.
    pub when: Option<Formula>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct ReportLayout {
    /// The bytes of a report.
    pub size: Spanned<u16>,
    /// The block whose events the fields are.
    pub block: Text,
    /// The offset of the 32 bits that name the running context.
    pub context_offset: Option<Spanned<u16>>,
    /// The number under which each interface knows the layout.
    #[serde(default)]
    pub ids: Map<Spanned<u32>>,
    /// The raw counters.
    pub fields: Vec<Fields>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Fields {
    /// Events that stand one after the other.
    pub events: List<Text>,
    /// The offset of the first. Each takes 4 bytes, or 8 if it has more than 32 bits and no high byte.
    pub offset: Spanned<u16>,
    /// The width of each, from 1 to 64.
    pub bits: Spanned<u8>,
    /// Where the first has its bits from 32 up, if they stand apart. Each takes one byte there.
    pub high_byte: Option<Spanned<u16>>,
}
