//! The metric sets of a generation that counts in sets.

use std::sync::Arc;

use super::formula::Formula;

/// A generation with sets offers one API. Its [`apis`](super::Generation::apis) are its sets, so all
/// that can differ by API differs by set.
#[derive(PartialEq)]
pub struct MetricSets {
    /// The name of that API.
    pub api: String,
    /// In the order of the generation's `apis`, which have their names.
    pub sets: Vec<MetricSet>,
    /// The layouts that the sets use.
    pub layouts: Vec<ReportLayout>,
}

#[derive(PartialEq)]
pub struct MetricSet {
    /// In lower case, with hyphens.
    pub guid: String,
    pub layout: usize,
    /// The choices of one kind are adjacent. Of those that apply to a chip, the last is used.
    pub registers: Vec<RegisterChoice>,
}

#[derive(PartialEq)]
pub struct RegisterChoice {
    pub kind: String,
    /// A topology formula that is not 0 where the list applies; `None` where it always does.
    pub condition: Option<Formula>,
    pub list: Arc<RegisterList>,
}

#[derive(Debug, PartialEq)]
pub struct RegisterList {
    pub name: String,
    /// Each offset with its value, in order.
    pub writes: Vec<(u32, u32)>,
}

#[derive(Debug, PartialEq)]
pub struct ReportLayout {
    pub name: String,
    pub size: u16,
    pub block: usize,
    pub context_offset: Option<u16>,
    /// The number under which each interface knows it.
    pub ids: Vec<(String, u32)>,
    pub fields: Vec<ReportField>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ReportField {
    /// The event's position in the layout's block.
    pub event: usize,
    pub offset: u16,
    pub bits: u8,
    /// The offset of the bits from 32 up, where they stand apart.
    pub high_byte: Option<u16>,
}
