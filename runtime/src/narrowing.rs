//! Narrows a chip's counters to one metric set.

use crate::tables::sets::NO_SET;
use crate::{Counters, MetricSet, TopologyError};

impl Counters {
    /// Lists the metric sets that these counters come from: all of the generation, or the one that
    /// they are [narrowed to](Self::in_metric_set).
    pub fn metric_sets(&self) -> impl Iterator<Item = MetricSet> + Clone + use<> {
        let only = self.metric_set();
        self.generation.metric_sets().filter(move |&set| only.is_none_or(|only| only == set))
    }

    /// Returns the set that these counters are [narrowed to](Self::in_metric_set), if they are.
    pub fn metric_set(&self) -> Option<MetricSet> {
        MetricSet::at(self.generation.tables, self.set)
    }

    /// Returns these counters, with their topology, narrowed to one set. They list and find only
    /// that set's counters, and each comes with the set's formula.
    pub fn in_metric_set(&self, set: MetricSet) -> Result<Self, TopologyError> {
        if !core::ptr::eq(set.tables, self.generation.tables) {
            return Err(TopologyError::ForeignMetricSet { set });
        }
        Ok(Self { set: set.index, ..self.clone() })
    }

    /// Returns these counters, with their topology, no longer narrowed to one set.
    #[must_use]
    pub fn in_all_metric_sets(&self) -> Self {
        Self { set: NO_SET, ..self.clone() }
    }
}
