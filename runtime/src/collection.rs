//! The schemes by which GPUs collect their events.

/// How a generation's hardware collects events, and so what a pass is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Collection {
    /// Each block has a few slots, and a slot counts one event. More events need more passes.
    #[default]
    Slots,
    /// Every event is counted at once, so one pass is always enough.
    All,
    /// One [metric set](crate::MetricSet) is active at a time, so a pass is a set.
    Sets,
}

impl Collection {
    /// Returns the scheme as definitions spell it, such as `slots`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Slots => "slots",
            Self::All => "all",
            Self::Sets => "sets",
        }
    }
}
