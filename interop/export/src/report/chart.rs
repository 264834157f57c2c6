//! Sorts the columns into charts, and draws each as an SVG path in a box of 100 by 100.

use gpu_counters::Unit;
use gpu_counters_profiles::Column;
use indexmap::IndexMap;

use super::axis::{Position, SampleAxis, Tick, ValueAxis};
use super::legend::Entry;
use super::numbers;
use super::timeline::{Extremes, Timeline};
use crate::columns;

/// The style sheet has this many colours.
const MOST_SERIES: usize = 6;
/// A counter that stays this many times below another would lie flat on the other's axis.
const WIDEST_RATIO: f64 = 100.0;

/// The charts of one group of counters.
pub(super) struct Section {
    pub group: &'static str,
    pub charts: Vec<Chart>,
}

pub(super) struct Chart {
    pub unit: String,
    pub ticks: Vec<Tick>,
    pub series: Vec<Series>,
}

pub(super) struct Series {
    pub path: String,
    pub legend: Entry,
}

/// Lists the indices of the columns in the order of the page. A constant of the chip tells nothing
/// of the work, so those come last.
pub(super) fn page_order(columns: &[Column]) -> Vec<usize> {
    let is_constant =
        |column: &Column| column.counter().is_some_and(|counter| counter.inputs().len() == 0);
    let mut order = Vec::from_iter(0..columns.len());
    order.sort_by_key(|&index| is_constant(&columns[index]));
    order
}

pub(super) fn sections(columns: &[Column], timeline: &Timeline, axis: &SampleAxis) -> Vec<Section> {
    let mut groups = IndexMap::<&str, IndexMap<Option<Unit>, Vec<usize>>>::new();
    for index in page_order(columns) {
        let by_unit = groups.entry(columns::group(&columns[index])).or_default();
        by_unit.entry(columns[index].unit()).or_default().push(index);
    }
    let mut sections = Vec::new();
    for (group, mut by_unit) in groups {
        // Percentages can be judged at a glance, so they lead.
        by_unit.sort_by_key(|unit, _| *unit != Some(Unit::Percentage));
        let mut charts = Vec::new();
        for (unit, indices) in by_unit {
            for members in split_by_size(indices, unit, timeline) {
                charts.push(chart(&members, columns, timeline, axis));
            }
        }
        sections.push(Section { group, charts });
    }
    sections
}

/// Splits columns of one unit so that each chart has few, and those of a like size.
fn split_by_size(
    mut indices: Vec<usize>,
    unit: Option<Unit>,
    timeline: &Timeline,
) -> Vec<Vec<usize>> {
    let peak = |index: usize| {
        let extremes = timeline.summaries[index].extremes;
        extremes.map_or(0.0, |all| all.high.abs().max(all.low.abs()))
    };
    let shares_axis = |largest: usize, other: usize| match unit {
        // Two columns whose units are not known may well have different ones.
        None => false,
        Some(Unit::Percentage) => true,
        Some(_) => peak(other) == 0.0 || peak(other) * WIDEST_RATIO >= peak(largest),
    };
    indices.sort_by(|&first, &second| peak(second).total_cmp(&peak(first)));
    let mut charts: Vec<Vec<usize>> = Vec::new();
    for index in indices {
        match charts.last_mut() {
            Some(last) if last.len() < MOST_SERIES && shares_axis(last[0], index) => {
                last.push(index)
            }
            _ => charts.push(vec![index]),
        }
    }
    charts.iter_mut().for_each(|members| members.sort_unstable());
    charts
}

fn chart(members: &[usize], columns: &[Column], timeline: &Timeline, axis: &SampleAxis) -> Chart {
    let all = members.iter().filter_map(|&index| timeline.summaries[index].extremes);
    let low = all.clone().map(|extremes| extremes.low).fold(0.0, f64::min);
    let high = all.map(|extremes| extremes.high).fold(0.0, f64::max);
    let scale = ValueAxis::new(low, high);
    let mut series = Vec::new();
    for (rank, &index) in members.iter().enumerate() {
        let placed = axis.positions.iter().zip(&timeline.spans);
        let points = placed.filter_map(|(position, span)| Some((position, span.columns[index]?)));
        let points = Vec::from_iter(points);
        let path = match axis.has_bars {
            true => bars(&points, &scale, rank, members.len()),
            false => steps(&points, &scale, timeline.samples_per_span > 1),
        };
        series.push(Series { path, legend: Entry::new(&columns[index], index, timeline) });
    }
    Chart { unit: numbers::unit_words(columns[members[0]].unit()), ticks: scale.ticks(), series }
}

/// A span that has a value.
type Point<'a> = (&'a Position, Extremes);

/// Draws a bar for each sample. It is the one at `rank` among the `count` that stand side by side.
fn bars(points: &[Point], scale: &ValueAxis, rank: usize, count: usize) -> String {
    const WIDEST_BAR: f64 = 9.0;
    let mut path = String::new();
    for (position, value) in points {
        let width = ((position.right - position.left) * 0.8 / count as f64).min(WIDEST_BAR);
        let middle = position.left.midpoint(position.right);
        let left = middle + (rank as f64 - count as f64 / 2.0) * width;
        let (base, top) = (scale.place(0.0), scale.place(value.high));
        let (left, right) = (left + width * 0.08, left + width * 0.92);
        path += &format!("M{left:.2} {base:.1}V{top:.1}H{right:.2}V{base:.1}Z");
    }
    path
}

/// Draws each value across its span. The line breaks wherever a value is missing or time is
/// skipped. As a band, it returns along the lowest values.
fn steps(points: &[Point], scale: &ValueAxis, is_band: bool) -> String {
    let mut path = String::new();
    for run in points.chunk_by(|(before, _), (after, _)| before.right == after.left) {
        let (start, first) = run[0];
        path += &format!("M{:.2} {:.1}", start.left, scale.place(first.high));
        for (position, extremes) in run {
            path += &format!("V{:.1}H{:.2}", scale.place(extremes.high), position.right);
        }
        if is_band {
            for (position, extremes) in run.iter().rev() {
                path += &format!("V{:.1}H{:.2}", scale.place(extremes.low), position.left);
            }
            path.push('Z');
        }
    }
    path
}
