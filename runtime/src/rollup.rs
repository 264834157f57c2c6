//! How the readings of an event combine over several samples.

/// How the readings of several samples combine into one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rollup {
    /// They add up, as counts do.
    #[default]
    Sum,
    /// The least stands, as for a starting time.
    Min,
    /// The greatest stands, as for an ending time.
    Max,
    /// Their mean stands, as for a level.
    Mean,
}

impl Rollup {
    /// Returns the roll-up as definitions spell it, such as `mean`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Sum => "sum",
            Self::Min => "min",
            Self::Max => "max",
            Self::Mean => "mean",
        }
    }
}
