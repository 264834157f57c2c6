//! Which way a public counter's value is better.

use core::fmt;

/// Which of two values of a counter is the better one, for the same work. It displays as a phrase,
/// such as `lower is better`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Trend {
    /// The higher one, as for a hit rate.
    HigherBetter,
    /// The lower one, as for a stall.
    LowerBetter,
}

impl Trend {
    /// Returns the trend as definitions spell it, such as `lower_better`.
    pub fn name(self) -> &'static str {
        match self {
            Self::HigherBetter => "higher_better",
            Self::LowerBetter => "lower_better",
        }
    }
}

impl fmt::Display for Trend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::HigherBetter => "higher is better",
            Self::LowerBetter => "lower is better",
        })
    }
}
