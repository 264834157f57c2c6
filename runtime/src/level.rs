//! Whom a public counter is meant for.

use core::fmt;

/// How much a reader has to know of the GPU to use a counter. A tool can hide the higher levels at
/// first. It displays as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Level {
    /// Anyone who tunes an application.
    Novice,
    /// Those who know how the GPU runs their application.
    AdvancedApplication,
    /// Those who build drivers or systems.
    AdvancedSystem,
}

impl Level {
    /// Every level, from the lowest.
    pub const ALL: &[Self] = &[Self::Novice, Self::AdvancedApplication, Self::AdvancedSystem];

    /// Returns the level as definitions spell it, such as `advanced_system`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Novice => "novice",
            Self::AdvancedApplication => "advanced_application",
            Self::AdvancedSystem => "advanced_system",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
