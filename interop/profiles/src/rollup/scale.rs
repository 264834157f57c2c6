//! Makes, from a sample, one that stands for another number of samples or another length.

use gpu_counters::Rollup;

use super::rule::Rule;
use super::totals::Totals;
use crate::sample::{Pass, Sample, Subset, Total};
use crate::table::Number;

/// Returns the group's mean sample: each sum is divided by the number of samples.
pub fn mean_sample(group: &Sample) -> Sample {
    let rules = Rule::of_each_position(&group.device);
    let divide = |from: &Pass, to: &mut Pass| {
        for &(position, number) in from.filled() {
            let divisor = if rules[position].rollup == Rollup::Sum { group.count } else { 1 };
            to.offer(position, Number::Real(number.to_f64() / divisor as f64));
        }
    };
    let mut mean = group.without_readings();
    divide(&group.merged, &mut mean.merged);
    for pass in group.passes() {
        divide(pass, mean.add_pass(pass.id));
    }
    mean
}

/// Returns what the group's readings would be if all its samples were like those of the subsets.
pub fn extrapolated<'a>(group: &Sample, subsets: impl Iterator<Item = &'a Subset>) -> Sample {
    let rules = Rule::of_each_position(&group.device);
    let mut known = Totals::default();
    for subset in subsets {
        known.merge(subset.iter().copied(), &rules);
    }
    // A length that some of these samples lack would make a rate too high or too low.
    let most_samples = known.0.iter().map(|total| total.count).max().unwrap_or(0);
    let duration = group.device.layout.duration;
    known.0.retain(|total| Some(total.position) != duration || total.count == most_samples);

    let scale_up = |total: &Total| {
        let number = match rules[total.position].rollup {
            Rollup::Min | Rollup::Max => total.number,
            _ => Number::Real(total.number.to_f64() * group.count as f64 / total.count as f64),
        };
        Total { number, count: group.count, ..*total }
    };
    let mut whole = group.without_readings();
    let scaled = Totals(known.0.iter().map(scale_up).collect());
    scaled.store(group.count, &group.device, &rules, &mut whole.merged);
    whole
}

/// Returns a sample of one pass, in which each reading is scaled from the length of its own pass to
/// that of `best`. Its rates are then the sums of each pass's own. Returns `None` if a pass has no
/// length.
pub fn on_one_length(sample: &Sample, best: &Pass) -> Option<Sample> {
    let layout = &sample.device.layout;
    let length_of = |pass: &Pass| pass.get(layout.duration?).filter(|&length| length > 0.0);
    let mut scaled = sample.without_readings();
    for pass in [best].into_iter().chain(sample.passes()) {
        let factor = length_of(best)? / length_of(pass)?;
        for &(position, number) in pass.filled() {
            let grows = Rule::of(layout.contents[position]).rollup == Rollup::Sum;
            let number = if grows { Number::Real(number.to_f64() * factor) } else { number };
            scaled.merged.offer(position, number);
        }
    }
    Some(scaled)
}
