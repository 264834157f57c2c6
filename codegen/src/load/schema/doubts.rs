//! The key `doubts`.

use schemars::JsonSchema;
use serde::Deserialize;

use super::value::{Formula, List};
use crate::diagnostic::{Spanned, Text};

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Doubt {
    /// The counters that it is about. It must hold for each.
    pub counters: List<Text>,
    /// Those of the file's generations on which it holds; all unless stated.
    pub generations: Option<List<Text>>,
    /// The APIs on which it holds; all unless stated.
    pub apis: Option<List<Text>>,
    /// The metric sets in which it holds; all unless stated.
    pub sets: Option<List<Text>>,
    /// A topology formula. It does not hold on a chip where this is 0.
    pub when: Option<Formula>,
    /// The code of the warning that it answers. Leave it out for a doubt that no check finds.
    pub check: Option<Text>,
    /// What is doubtful, or why the formula is right all the same, in at most 255 bytes.
    pub reason: Text,
    /// Whether the value may mislead, which makes the reason an erratum; `true` unless stated.
    pub misleads: Option<Spanned<bool>>,
}
