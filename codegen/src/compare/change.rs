//! One difference between two sides.

use std::fmt;

use gpu_counters_text::wording::counted;
use serde::Serialize;

/// The old and the new value stand on one line while they are shorter than this together.
pub(super) const ONE_LINE: usize = 60;

/// One difference, for all the APIs that share it. It displays and serialises as `diff` shows it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Change {
    pub(super) generation: Option<String>,
    pub(super) kind: &'static str,
    pub(super) name: String,
    pub(super) apis: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) sets: Vec<String>,
    #[serde(rename = "change")]
    pub(super) action: &'static str,
    pub(super) field: Option<&'static str>,
    pub(super) old: Option<String>,
    pub(super) new: Option<String>,
    pub(super) breaking: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(super) same_values: bool,
    /// The parts of the old and the new value that differ, which people see in place of the whole.
    #[serde(skip)]
    pub(super) excerpts: Option<(String, String)>,
    /// Whether the thing is a metric set, or is in one. Many of those change alike, so people see
    /// them together.
    #[serde(skip)]
    pub(super) concerns_sets: bool,
}

impl Change {
    /// Returns the generation. There is none for a vendor, a constant, a device or an alias, or where two
    /// generations are compared.
    pub fn generation(&self) -> Option<&str> {
        self.generation.as_deref()
    }

    /// Returns the kind of thing that differs, such as `vendor`, `API`, `metric set`, `counter`,
    /// `block`, `event`, `event list`, `listed event`, `registers`, `register list`,
    /// `report layout`, `constant`, `device` or `alias`.
    pub fn kind(&self) -> &str {
        self.kind
    }

    /// Returns the thing's name. That of a renamed thing is its old name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Returns the APIs on which it differs. There are none for a thing that belongs to no API.
    pub fn apis(&self) -> &[String] {
        &self.apis
    }

    /// Returns the metric sets to which the change is limited, in alphabetical order: those that a
    /// counter joins or leaves, or in which it differs. There are none where it holds in all.
    pub fn sets(&self) -> &[String] {
        &self.sets
    }

    /// Returns what happened to it: `added`, `removed`, `renamed` or `changed`.
    pub fn action(&self) -> &str {
        self.action
    }

    /// Returns what was renamed or changed about it, such as `formula` or `unit`.
    pub fn field(&self) -> Option<&str> {
        self.field
    }

    /// Returns the field's value on the old side.
    pub fn old_value(&self) -> Option<&str> {
        self.old.as_deref()
    }

    /// Returns the field's value on the new side.
    pub fn new_value(&self) -> Option<&str> {
        self.new.as_deref()
    }

    /// Tells whether a driver could notice more than a corrected value.
    pub fn is_breaking(&self) -> bool {
        self.breaking
    }

    /// Tells whether it is a rewritten formula that gave the same values on every probe. That is
    /// strong evidence that the two mean the same, but no proof.
    pub fn has_same_values(&self) -> bool {
        self.same_values
    }

    /// Returns the field with its old and its new value, as people are shown them.
    pub(super) fn detail(&self) -> Option<(&str, &str, &str)> {
        match &self.excerpts {
            Some((old, new)) => Some((self.field?, old, new)),
            None => Some((self.field?, self.old_value()?, self.new_value()?)),
        }
    }

    /// Returns the field with its value, where it describes a new thing and so has no old value.
    pub(super) fn detail_of_addition(&self) -> Option<(&str, &str)> {
        self.field.zip(self.new_value()).filter(|_| self.old.is_none())
    }

    /// Returns the words before the names of its sets, such as "from the set", if it has any.
    pub(super) fn words_before_sets(&self) -> Option<String> {
        let preposition = match self.action {
            "added" => "to",
            "removed" => "from",
            _ => "in",
        };
        let noun = if self.sets.len() == 1 { "set" } else { "sets" };
        (!self.sets.is_empty()).then(|| format!("{preposition} the {noun}"))
    }

    /// Writes the change as text, with `subject` for what it is about.
    pub(super) fn write_about(&self, subject: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:<8}{subject}", self.action)?;
        if let Some(generation) = &self.generation {
            write!(f, " on {generation}")?;
        }
        if self.kind != "API" && !self.apis.is_empty() {
            write!(f, " ({})", self.apis.join(", "))?;
        }
        if let Some(words) = self.words_before_sets() {
            write!(f, " {words} {}", self.sets.join(", "))?;
        }
        if self.breaking {
            f.write_str(" [breaking]")?;
        }
        if self.same_values {
            f.write_str(" [rewritten, same values on all probes]")?;
        }
        if let Some((field, value)) = self.detail_of_addition() {
            return write!(f, ": {field} {value}");
        }
        let Some((field, old, new)) = self.detail() else {
            return Ok(());
        };
        if old.len() + new.len() < ONE_LINE {
            write!(f, ": {field} {old} -> {new}")
        } else {
            write!(f, ": {field}\n          - {old}\n          + {new}")
        }
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_about(&format!("{} {}", self.kind, self.name), f)
    }
}

/// Counts the changes in words, such as "3 changes, 1 breaking".
pub fn summary(changes: &[Change]) -> String {
    let breaking = changes.iter().filter(|change| change.is_breaking()).count();
    format!("{}, {breaking} breaking", counted(changes.len(), "change"))
}
