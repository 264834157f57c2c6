//! The key `errata` of a counter or an event.

use schemars::JsonSchema;
use serde::Deserialize;

use super::value::{Formula, List, Word};
use crate::diagnostic::Text;
use crate::model::ErratumKind;

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Erratum {
    /// What is wrong, in at most 255 bytes.
    pub description: Text,
    /// `value`, the default, says that the value may mislead. The others are about the API's own profiler.
    pub kind: Option<Word<ErratumKind>>,
    /// The APIs on which it holds; all unless stated.
    pub apis: Option<List<Text>>,
    /// The metric sets in which it holds; all unless stated.
    pub sets: Option<List<Text>>,
    /// A topology formula. It does not hold on a chip where this is 0.
    pub when: Option<Formula>,
    /// The ASICs on which it holds; all unless stated.
    pub asics: Option<List<Text>>,
}
