//! The readings that one run of the work gave.

use gpu_counters::{Event, Reading};

use super::layout::Layout;
use crate::table::Number;

/// Numbers at the positions of a [`Layout`].
#[derive(Clone, Default)]
pub struct Pass {
    /// Passes of different samples have the same id if they collected the same counters.
    pub id: usize,
    /// A number for each position, which is NaN where nothing was read.
    values: Vec<f64>,
    /// The positions that were read, with their exact numbers.
    filled: Vec<(usize, Number)>,
}

impl Pass {
    /// Empties the pass. This takes time only for the positions that were filled.
    pub fn reset(&mut self, id: usize, layout: &Layout) {
        self.id = id;
        for (position, _) in self.filled.drain(..) {
            self.values[position] = f64::NAN;
        }
        self.values.resize(layout.contents.len(), f64::NAN);
    }

    /// Stores a number, unless the position has one already.
    #[inline]
    pub fn offer(&mut self, position: usize, number: Number) {
        if self.values[position].is_nan() {
            self.values[position] = number.to_f64();
            self.filled.push((position, number));
        }
    }

    /// Adds the reductions that the pass's folded readings give.
    #[inline]
    pub fn unfold(&mut self, layout: &Layout) {
        for (unfolding, position) in &layout.unfoldings {
            if let Some(number) = unfolding.compute(|source| self.get(source)) {
                self.offer(*position, number);
            }
        }
    }

    #[inline]
    pub fn get(&self, position: usize) -> Option<f64> {
        Some(self.values[position]).filter(|value| !value.is_nan())
    }

    #[inline]
    pub fn has(&self, position: usize) -> bool {
        !self.values[position].is_nan()
    }

    pub fn filled(&self) -> &[(usize, Number)] {
        &self.filled
    }

    /// Returns an event's number on each instance, which is NaN where nothing was read.
    pub fn instances(&self, layout: &Layout, event: Event) -> &[f64] {
        layout.event(event).map_or(&[], |positions| &self.values[positions.instances.clone()])
    }

    /// Returns all that the pass has of an event, in the form that the evaluator takes.
    #[inline]
    pub fn reading(&self, layout: &Layout, event: Event) -> Reading<'_> {
        let Some(positions) = layout.event(event) else { return Reading::MISSING };
        let instances = &self.values[positions.instances.clone()];
        let has_instances = instances.iter().any(|value| !value.is_nan());
        let mut reading = if has_instances { Reading::values(instances) } else { Reading::MISSING };
        for &(reduction, position) in &positions.reductions {
            if let Some(value) = self.get(position) {
                reading = reading.with(reduction, value);
            }
        }
        reading
    }
}
