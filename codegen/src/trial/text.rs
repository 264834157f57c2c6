//! Splits `NAME=FORMULA` and `NAME:UNIT=FORMULA` into their parts.

use std::ops::Range;
use std::str::FromStr;

use gpu_counters::Unit;
use gpu_counters_text::suggest::did_you_mean;

/// A formula with the name of its counter. Neither has been checked yet.
#[derive(Clone, Debug)]
pub struct NamedFormula {
    /// The whole text, on one line. Messages quote it.
    pub(super) text: String,
    pub(super) name: Range<usize>,
    pub(super) formula: Range<usize>,
    pub(super) unit: Option<Unit>,
}

impl NamedFormula {
    /// Returns the name of the counter.
    pub fn name(&self) -> &str {
        &self.text[self.name.clone()]
    }

    pub(super) fn formula(&self) -> &str {
        &self.text[self.formula.clone()]
    }
}

impl FromStr for NamedFormula {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.replace(['\n', '\r', '\t'], " ");
        if let Some(control) = text.chars().find(|character| character.is_control()) {
            return Err(format!("the character U+{:04X} is not allowed", u32::from(control)));
        }
        let usage = || "write NAME=FORMULA, as in 'Idle=100 - GPUBusy'".to_owned();
        let equals = text.find('=').ok_or_else(usage)?;
        let colon = text[..equals].find(':');
        let name = trimmed(&text, 0..colon.unwrap_or(equals));
        let formula = trimmed(&text, equals + 1..text.len());
        if name.is_empty() || formula.is_empty() {
            return Err(usage());
        }
        let unit = colon.map(|colon| unit_named(text[colon + 1..equals].trim())).transpose()?;
        Ok(Self { text, name, formula, unit })
    }
}

/// Narrows a range of the text so that it has no white space at its ends.
fn trimmed(text: &str, range: Range<usize>) -> Range<usize> {
    let part = &text[range.clone()];
    let start = range.end - part.trim_start().len();
    start..start + part.trim().len()
}

fn unit_named(name: &str) -> Result<Unit, String> {
    Unit::ALL.iter().copied().find(|unit| unit.name() == name).ok_or_else(|| {
        let known = Vec::from_iter(Unit::ALL.iter().map(|unit| unit.name()));
        let hint = did_you_mean(name, &known);
        format!("unknown unit `{name}`: the units are {}{hint}", known.join(", "))
    })
}
