//! Known faults of counters and events.

#[derive(Clone, Debug, PartialEq)]
pub struct Erratum {
    pub kind: ErratumKind,
    pub description: String,
    /// The APIs on which it holds. There is at least one.
    pub apis: Vec<usize>,
    /// The ASICs on which it holds. Empty where it holds on all.
    pub asics: Vec<usize>,
}

impl Erratum {
    /// Says whether the erratum holds on an API and an ASIC. With no ASIC, it says whether the
    /// erratum holds on any, since the caller's chip may be one of those.
    pub fn holds(&self, api: usize, asic: Option<usize>) -> bool {
        let on_asic = self.asics.is_empty() || asic.is_none_or(|asic| self.asics.contains(&asic));
        self.apis.contains(&api) && on_asic
    }
}

/// What is at fault. "The tool" is the profiler that comes with the API, such as ROCm's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ErratumKind {
    /// The value that these definitions give may mislead.
    #[default]
    Value,
    /// The tool has a faulty formula under this name.
    ToolFormula,
    /// The tool does not define this name.
    ToolUndefined,
    /// The tool gives a value for each instance under this name, where ours is their sum.
    ToolPerInstance,
}

impl ErratumKind {
    /// Returns the word that definitions use for it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Value => "value",
            Self::ToolFormula => "tool_formula",
            Self::ToolUndefined => "tool_undefined",
            Self::ToolPerInstance => "tool_per_instance",
        }
    }
}
