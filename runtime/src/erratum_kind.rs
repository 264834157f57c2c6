//! What a known fault is about.

/// What is wrong, where a counter or an event has an [`Erratum`](crate::Erratum).
///
/// The kinds that begin with `Tool` are about the API's own profiler, such as ROCm's `rocprofv3`.
/// They explain why it disagrees with this crate, whose value is right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErratumKind {
    /// The value itself can mislead.
    #[default]
    Value,
    /// The tool has a counter of this name, and computes it wrongly.
    ToolFormula,
    /// The tool does not know the name.
    ToolUndefined,
    /// The tool gives a value for each instance, where this crate gives their sum.
    ToolPerInstance,
}

impl ErratumKind {
    /// Returns the kind as definitions spell it, such as `tool_formula`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Value => "value",
            Self::ToolFormula => "tool_formula",
            Self::ToolUndefined => "tool_undefined",
            Self::ToolPerInstance => "tool_per_instance",
        }
    }
}
