//! Combines the numbers of many passes, position by position.

use gpu_counters::{Event, Rollup};

use super::rule::{Fidelity, Rule};
use crate::sample::{Content, Device, Pass, Subset, Total};
use crate::table::Number;

/// A total for each position that was read, sorted by position.
#[derive(Clone, Default)]
pub struct Totals(pub Subset);

impl Totals {
    pub fn add(&mut self, pass: &Pass, device: &Device, rules: &[Rule]) {
        let left_out = zero_length_in(pass, device);
        let readings = pass.filled().iter().filter(|&&(position, _)| Some(position) != left_out);
        let totals = readings.map(|&(position, number)| Total { position, count: 1, number });
        self.merge(totals, rules);
    }

    /// Adds totals, of which no two have one position.
    pub fn merge(&mut self, others: impl Iterator<Item = Total>, rules: &[Rule]) {
        let known = self.0.len();
        let mut next = 0;
        for other in others {
            // The others mostly come in the order of the totals, which saves the search.
            let found = match self.0[..known].get(next) {
                Some(total) if total.position == other.position => Ok(next),
                _ => self.0[..known].binary_search_by_key(&other.position, |total| total.position),
            };
            match found {
                Ok(index) => {
                    next = index + 1;
                    let total = &mut self.0[index];
                    total.number =
                        combined(rules[other.position].rollup, total.number, other.number);
                    total.count += other.count;
                }
                Err(_) => self.0.push(other),
            }
        }
        if self.0.len() > known {
            self.0.sort_by_key(|total| total.position);
            self.0.shrink_to_fit();
        }
    }

    /// Stores in the pass each total to which all `count` samples contributed.
    pub fn store(&self, count: u64, device: &Device, rules: &[Rule], pass: &mut Pass) {
        for total in self.0.iter().filter(|total| total.count == count) {
            let rule = rules[total.position];
            // A sum of maxima is only a bound, so the instances are used instead if they are all
            // there. They have the lowest positions, and so have been stored by now.
            if let Content::Reduced(event, _) = device.layout.contents[total.position]
                && rule.fidelity != Fidelity::Exact
                && count > 1
                && has_every_instance(pass, event, device)
            {
                continue;
            }
            let number = match rule.rollup {
                Rollup::Mean => Number::Real(total.number.to_f64() / count as f64),
                _ => total.number,
            };
            pass.offer(total.position, number);
        }
    }
}

/// Returns the position of the pass's length, if that is 0. Such a length counts as none, since the
/// pass would add to a rate's count and not to its time.
pub fn zero_length_in(pass: &Pass, device: &Device) -> Option<usize> {
    device.layout.duration.filter(|&position| pass.get(position) == Some(0.0))
}

fn has_every_instance(pass: &Pass, event: Event, device: &Device) -> bool {
    let Some(positions) = device.layout.event(event) else { return false };
    let Ok(present) = device.counters.instances(event.block()) else { return false };
    let is_read = |position| pass.has(position);
    present.iter().all(|instance| positions.of_instance(instance).is_some_and(is_read))
}

/// A whole sum has 128 bits, so it would take 2^63 samples to overflow it.
fn combined(rollup: Rollup, total: Number, next: Number) -> Number {
    match (rollup, total, next) {
        (Rollup::Min, ..) if next.to_f64() < total.to_f64() => next,
        (Rollup::Max, ..) if next.to_f64() > total.to_f64() => next,
        (Rollup::Min | Rollup::Max, ..) => total,
        (_, Number::Whole(total), Number::Whole(next)) => Number::Whole(total.saturating_add(next)),
        _ => Number::Real(total.to_f64() + next.to_f64()),
    }
}
