//! The unit and the range that follow from what a counter's events count.

use std::fmt::{self, Display, Formatter};

use serde::Serialize;

use super::explainer::Explainer;
use crate::meaning::{Analyzer, Summary};

/// What a formula gives, going by the annotations of its events and constants.
///
/// It displays as a line such as "a percentage, from 0 to 100".
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Derived {
    /// What it counts, in words such as "bytes per cycle". It is `None` where an event has no
    /// annotation, where the formula reads none, and where its terms disagree.
    pub unit: Option<String>,
    /// The least value on this device, where that is known.
    pub min: Option<f64>,
    /// The greatest value on this device while the events keep to their rates, where that is known.
    pub max: Option<f64>,
}

impl Explainer<'_> {
    pub(super) fn derived(&self) -> Derived {
        let model = self.definitions.model();
        let constants = model.constants_of(self.generation.vendor);
        let known = constants
            .filter_map(|(index, constant)| Some((index, self.counters.constant(&constant.name)?)));
        let analyzer = Analyzer::for_chip(&model.constants, self.generation, known.collect());
        let Summary { quantity, least, most } = analyzer.summary(&self.form.formula, self.api);
        Derived { unit: quantity, min: least, max: most }
    }
}

impl Display for Derived {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}, ", self.unit.as_deref().unwrap_or("no known unit"))?;
        match (self.min, self.max) {
            (Some(min), Some(max)) if min == max => write!(f, "always {min}"),
            (Some(min), Some(max)) => write!(f, "from {min} to {max}"),
            (Some(min), None) => write!(f, "at least {min}"),
            (None, Some(max)) => write!(f, "at most {max}"),
            (None, None) => f.write_str("with no known bounds"),
        }
    }
}
