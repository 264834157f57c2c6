//! The axes of a chart. A place along an axis is given in percent of its length.

use super::numbers;
use super::timeline::{Span, Timeline};

/// Up to so many samples are drawn as bars, each above its name.
const MOST_BAR_SAMPLES: usize = 12;

pub(super) struct Tick {
    pub place: f64,
    pub text: String,
}

/// The axis of the values. It always includes 0, so that sizes compare by eye.
pub(super) struct ValueAxis {
    /// The ends of the axis are whole multiples of this.
    step: f64,
    lowest_multiple: i32,
    highest_multiple: i32,
}

impl ValueAxis {
    pub fn new(low: f64, high: f64) -> Self {
        let (low, high) = (low.min(0.0), high.max(0.0));
        // Dividing first keeps the difference of two huge numbers finite.
        let step = round_step(high / 4.0 - low / 4.0);
        let lowest_multiple = (low / step).floor() as i32;
        let highest_multiple = ((high / step).ceil() as i32).max(lowest_multiple + 1);
        Self { step, lowest_multiple, highest_multiple }
    }

    /// Returns a value's place, from the top.
    pub fn place(&self, value: f64) -> f64 {
        let steps = f64::from(self.highest_multiple - self.lowest_multiple);
        (f64::from(self.highest_multiple) - value / self.step) / steps * 100.0
    }

    pub fn ticks(&self) -> Vec<Tick> {
        let multiples = self.lowest_multiple..=self.highest_multiple;
        let values = multiples.map(|multiple| f64::from(multiple) * self.step);
        let finite = values.filter(|value| value.is_finite());
        finite
            .map(|value| Tick { place: self.place(value), text: numbers::compact(value) })
            .collect()
    }
}

/// Returns the smallest round number that is at least `least`.
fn round_step(least: f64) -> f64 {
    if !least.is_normal() {
        return 1.0;
    }
    let power = 10_f64.powf(least.log10().floor());
    let candidates = [1.0, 2.0, 2.5, 5.0].map(|factor| factor * power);
    candidates.into_iter().find(|&step| step >= least).unwrap_or(10.0 * power)
}

/// Where a span lies along the horizontal axis, and what the cursor says of it.
pub(super) struct Position {
    pub left: f64,
    pub right: f64,
    pub text: String,
}

/// The horizontal axis, which all charts share: the time, or else the samples in their order.
pub(super) struct SampleAxis {
    pub title: String,
    pub ticks: Vec<Tick>,
    /// There is one for each span.
    pub positions: Vec<Position>,
    pub has_bars: bool,
}

impl SampleAxis {
    /// `noun` says what one sample is, as `Dispatch` does.
    pub fn new(timeline: &Timeline, noun: &str) -> Self {
        match timeline.length_ns() {
            Some(length_ns) => Self::of_time(timeline, length_ns as f64, noun),
            None => Self::of_order(timeline, noun),
        }
    }

    fn of_time(timeline: &Timeline, length_ns: f64, noun: &str) -> Self {
        let spans = &timeline.spans;
        let since_start = |time_ns: u64| (time_ns - spans[0].start_ns) as f64;
        let place = |time_ns: u64| (since_start(time_ns) / length_ns * 100.0).min(100.0);
        let mut positions = Vec::new();
        for (index, span) in spans.iter().enumerate() {
            let next_start = spans.get(index + 1).map(|next| next.start_ns);
            // Times that were rounded to nanoseconds can leave a gap of one.
            let is_before_gap =
                |&end: &u64| next_start.is_none_or(|next| end.saturating_add(1) < next);
            let end_ns = span.end_ns.filter(is_before_gap).or(next_start);
            let start = numbers::time(since_start(span.start_ns));
            positions.push(Position {
                left: place(span.start_ns),
                right: end_ns.map_or(100.0, place),
                text: format!("At {start}. {}", describe(span, noun)),
            });
        }
        let (unit, unit_ns) = numbers::time_unit(length_ns);
        let length = length_ns / unit_ns;
        let tick = |time: f64| Tick { place: time / length * 100.0, text: numbers::rounded(time) };
        let ticks = multiples(round_step(length / 6.0), length).map(tick).collect();
        Self { title: format!("Time ({unit})"), ticks, positions, has_bars: false }
    }

    fn of_order(timeline: &Timeline, noun: &str) -> Self {
        let count = timeline.sample_count as f64;
        let place = |samples_before: f64| samples_before / count * 100.0;
        let position = |span: &Span| Position {
            left: place(span.first as f64),
            right: place((span.first + span.count) as f64),
            text: describe(span, noun),
        };
        let has_bars = timeline.spans.len() <= MOST_BAR_SAMPLES;
        let ticks = if has_bars {
            let named = |span: &Span| Tick {
                place: place(span.first as f64 + 0.5),
                text: span.name.clone().unwrap_or_else(|| numbers::count(span.first + 1)),
            };
            timeline.spans.iter().map(named).collect()
        } else {
            let numbered =
                |number: f64| Tick { place: place(number - 0.5), text: numbers::compact(number) };
            let step = round_step(count / 6.0).ceil();
            multiples(step, count).map(|number| numbered(number.max(1.0))).collect()
        };
        let positions = timeline.spans.iter().map(position).collect();
        Self { title: noun.to_owned(), ticks, positions, has_bars }
    }
}

/// Lists the multiples of `step` from 0 up to `end`.
fn multiples(step: f64, end: f64) -> impl Iterator<Item = f64> {
    (0..).map(move |multiple| f64::from(multiple) * step).take_while(move |&value| value <= end)
}

fn describe(span: &Span, noun: &str) -> String {
    let (first, last) = (numbers::count(span.first + 1), numbers::count(span.first + span.count));
    match (span.count, span.labels.as_str()) {
        (1, "") => format!("{noun} {first}"),
        (1, labels) => format!("{noun} {first}. {labels}"),
        (_, "") => format!("{noun} {first} to {last}"),
        (_, labels) => format!("{noun} {first} to {last}. The first has {labels}"),
    }
}
