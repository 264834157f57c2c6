//! Doubts about counters that the definitions acknowledge.

use super::formula::Formula;

/// A doubt that holds for one counter of a generation.
#[derive(Clone, Debug, PartialEq)]
pub struct Doubt {
    pub counter: String,
    /// The APIs on which it holds. There is at least one.
    pub apis: Vec<usize>,
    /// A topology formula that is not 0 on the chips where it holds; `None` where it holds on all.
    pub condition: Option<Formula>,
    /// The code of the warning that it answers, if a check finds it.
    pub check: Option<&'static str>,
    pub reason: String,
    /// The value may mislead, so the reason is also an erratum.
    pub misleads: bool,
}
