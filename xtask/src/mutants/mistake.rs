//! The kinds of mistake that a mutant can have.

use clap::ValueEnum;

/// A kind of mistake. The command line takes these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, ValueEnum)]
pub enum Mistake {
    /// Drop the factor 100, or have it twice
    PercentFactor,
    /// Change a factor of bytes or time
    ScaleFactor,
    /// Divide by 0
    ZeroDivisor,
    /// Read half of the instances
    HalfSlice,
    /// Swap the declared unit
    Unit,
    /// Swap `max` and `avg`
    MaxOrAvg,
    /// Swap `sum` with `max` or `avg`
    SumOrNot,
    /// Invert a ratio
    Inverted,
    /// Replace a constant with its largest value
    Literal,
    /// Swap a constant for another
    OtherConstant,
    /// Drop parentheses
    Parentheses,
    /// Swap to or from a unit per second
    RateUnit,
}

impl Mistake {
    /// Returns its name on the command line, and its description.
    pub fn name_and_description(self) -> (String, String) {
        let value = self.to_possible_value().expect("the command line takes every kind");
        let description = value.get_help().map(ToString::to_string).unwrap_or_default();
        (value.get_name().to_owned(), description)
    }

    /// Tells whether the totals count it. Swaps with the units per second are many and easy to
    /// catch, so they would raise the totals and say little about the checks.
    pub fn is_in_totals(self) -> bool {
        self != Self::RateUnit
    }

    pub fn changes_formula(self) -> bool {
        !matches!(self, Self::Unit | Self::RateUnit)
    }

    /// Tells whether it is a wrong factor, a stale slice or a zero divisor.
    pub fn is_factor_slice_or_zero(self) -> bool {
        matches!(
            self,
            Self::PercentFactor | Self::ScaleFactor | Self::HalfSlice | Self::ZeroDivisor
        )
    }
}
