//! Known faults of counters and events.

use gpu_counters::ErratumKind;

use super::formula::Formula;

#[derive(Clone, Debug, PartialEq)]
pub struct Erratum {
    pub kind: ErratumKind,
    pub description: String,
    /// The APIs on which it holds. There is at least one.
    pub apis: Vec<usize>,
    /// The ASICs on which it holds. Empty where it holds on all.
    pub asics: Vec<usize>,
    /// A topology formula that is not 0 on the chips where it holds; `None` where it holds on all.
    pub condition: Option<Formula>,
}

impl Erratum {
    /// Says whether the erratum holds on an API and an ASIC. With no ASIC, it says whether the
    /// erratum holds on any, since the caller's chip may be one of those.
    pub fn holds(&self, api: usize, asic: Option<usize>) -> bool {
        let on_asic = self.asics.is_empty() || asic.is_none_or(|asic| self.asics.contains(&asic));
        self.apis.contains(&api) && on_asic
    }
}
