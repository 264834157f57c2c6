//! Tells whether two formulas mean the same, however they are written.
//!
//! It evaluates both on the same invented samples, here called probes. That sees through any
//! rewriting, such as `sum(a + b)` for `sum(a) + sum(b)`, and needs no rule for any operator. A
//! difference that it finds is certain. It can miss one that shows only on very rare readings, so
//! the probes are made to reach what is rare:
//!
//! - From none to nearly all of the readings are 0, so that nested conditions go every way.
//! - Readings range from 1 to 2^64, close together or far apart, so that clamps go both ways.
//! - Instances are probed in segments, which end wherever a slice in either formula does. So the
//!   one instance that `[..95]` leaves out of 96 is as likely to be the busiest as all the others.
//! - Further probes take their readings from the numbers in both formulas' conditions, divisors and
//!   clamps, so that `if(wave_size - 64, a, b)` goes both ways.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;

use gpu_counters::__private::program::MAX_ARITY;
use gpu_counters::{Operator, Reduction};

use super::thresholds::comparisons;
use super::tree::{Expr, Kind};

/// The number of random probes, and also that of the probes at thresholds.
const PROBES: u64 = 1024;

/// Up to here, f64 holds every whole number exactly.
const EXACT_WHOLE_NUMBERS: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64;

/// The relative error that one operation is allowed. It is some hundred times that of f64, so
/// that a number written with 15 digits equals the quotient that it stands for.
const ROUNDING: f64 = 1e-13;

/// Something that a formula reads, and that may have any value from 0 up.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Unknown {
    /// Unknowns of one name have the same value on each instance.
    pub name: String,
    /// One instance makes a scalar, and several make a vector.
    pub instances: Range<u32>,
}

impl Unknown {
    /// Makes an unknown that has one instance, such as a constant.
    pub fn scalar(name: impl Into<String>) -> Self {
        Self { name: name.into(), instances: 0..1 }
    }
}

/// Tells whether two formulas give the same value, apart from rounding, whatever the unknowns are.
/// The answer is the same on every run.
pub fn equivalent(left: &Expr<Unknown>, right: &Expr<Unknown>) -> bool {
    if left == right {
        return true;
    }
    let unknowns: Vec<&Unknown> = left.leaves().chain(right.leaves()).collect();
    // The first two instances are segments of their own, so that no vector is the same throughout.
    let mut bounds = vec![0, 1, 2];
    for unknown in &unknowns {
        bounds.extend([unknown.instances.start, unknown.instances.end]);
    }
    bounds.sort_unstable();
    bounds.dedup();

    let mut segmented = |unknown: &Unknown| Expr::leaf(Segments::of(unknown, &unknowns, &bounds));
    let (left, right) = (left.substitute(&mut segmented), right.substitute(&mut segmented));
    let agree_on = |probe: Probe<'_>| agree(&probe.evaluate(&left), &probe.evaluate(&right));
    if !(0..PROBES).all(|seed| agree_on(Probe::new(seed, &bounds))) {
        return false;
    }
    let thresholds = thresholds_of([&left, &right]);
    let at_thresholds = |seed| Probe { thresholds: Some(&thresholds), ..Probe::new(seed, &bounds) };
    thresholds.is_empty() || (0..PROBES).map(at_thresholds).all(agree_on)
}

/// By the hash of an unknown's name, the readings to try for each comparison that it is part of.
type Thresholds = HashMap<u64, Vec<Vec<f64>>>;

fn thresholds_of(formulas: [&Expr<Segments>; 2]) -> Thresholds {
    let mut thresholds = Thresholds::new();
    for comparison in formulas.into_iter().flat_map(comparisons) {
        for unknown in comparison.leaves {
            let lists = thresholds.entry(unknown.name_hash).or_default();
            if !lists.contains(&comparison.readings) {
                lists.push(comparison.readings.clone());
            }
        }
    }
    // The order of the two formulas must not change the answer.
    for lists in thresholds.values_mut() {
        lists.sort_by_cached_key(|list| Vec::from_iter(list.iter().map(|value| value.to_bits())));
    }
    thresholds
}

fn agree(left: &[Approximate], right: &[Approximate]) -> bool {
    left.len() == right.len() && left.iter().zip(right).all(|(a, b)| a.may_equal(*b))
}

/// An unknown, as the segments that it covers. Segment `n` has the instances from bound `n` up to
/// bound `n + 1`, and they all have the same reading.
struct Segments {
    name_hash: u64,
    segments: Range<usize>,
    /// Whether the formulas read it on any instance but the first.
    has_more_instances: bool,
}

impl Segments {
    fn of(unknown: &Unknown, all_unknowns: &[&Unknown], bounds: &[u32]) -> Self {
        let mut hasher = DefaultHasher::new();
        unknown.name.hash(&mut hasher);
        let segment_at = |instance| bounds.partition_point(|&bound| bound < instance);
        let segments = segment_at(unknown.instances.start)..segment_at(unknown.instances.end);
        let mut namesakes = all_unknowns.iter().filter(|other| other.name == unknown.name);
        let has_more_instances = namesakes.any(|other| other.instances.end > 1);
        Self { name_hash: hasher.finish(), segments, has_more_instances }
    }
}

/// One invented sample.
struct Probe<'a> {
    seed: u64,
    bounds: &'a [u32],
    /// Of eight unknowns, how many are 0 on all their instances.
    zero_unknowns_in_eight: u64,
    /// Of eight segments of the other vectors, how many are 0.
    zero_segments_in_eight: u64,
    /// Each reading is at most 2 to a power that lies in this range.
    powers: Range<u64>,
    /// It is `None` in a probe whose readings are all random.
    thresholds: Option<&'a Thresholds>,
}

impl<'a> Probe<'a> {
    /// Makes a probe. Its seed picks a mix of zeros and a range of sizes, in every combination.
    fn new(seed: u64, bounds: &'a [u32]) -> Self {
        let zero_unknowns_in_eight = [0, 0, 0, 1, 1, 2, 4, 6][(seed % 8) as usize];
        let zero_segments_in_eight = [0, 0, 2, 4][(seed / 8 % 4) as usize];
        let powers = match seed / 32 % 8 {
            // Among tiny readings, two are often equal.
            0 => 1..3,
            1..=4 => 1..65,
            _ => {
                let least = 1 + mix(seed, 0) % 56;
                least..least + 8
            }
        };
        Self {
            seed,
            bounds,
            zero_unknowns_in_eight,
            zero_segments_in_eight,
            powers,
            thresholds: None,
        }
    }

    /// Returns a reading at one of an unknown's thresholds, or `None` if it is to be random.
    fn reading_at_threshold(&self, unknown: &Segments, segment: usize) -> Option<f64> {
        let lists = self.thresholds?.get(&unknown.name_hash)?;
        let of_probe = mix(self.seed, 1);
        let of_unknown = mix(of_probe, unknown.name_hash);
        let chosen_in_four = [4, 4, 2, 1][(of_probe % 4) as usize];
        if of_unknown % 4 >= chosen_in_four {
            // Where the other terms of a sum are 0, the sum is at the threshold of the chosen one.
            let others_are_zero = (of_probe >> 8) % 2 == 1;
            return others_are_zero.then_some(0.0);
        }
        let draw = match (of_unknown >> 8) % 4 {
            // The first instance has it all, which puts the vector's sum at the threshold.
            0 | 1 if segment > 0 => return Some(0.0),
            2 => mix(of_unknown, segment as u64),
            // All instances are the same, which puts their average and extremes there.
            _ => mix(of_unknown, 0),
        };
        let readings = &lists[(draw % lists.len() as u64) as usize];
        Some(readings[(draw >> 32) as usize % readings.len()])
    }

    fn reading(&self, unknown: &Segments, segment: usize) -> f64 {
        if let Some(reading) = self.reading_at_threshold(unknown, segment) {
            return reading;
        }
        let of_unknown = mix(self.seed, unknown.name_hash);
        let of_segment = mix(of_unknown, segment as u64);
        let is_zero_here =
            unknown.has_more_instances && of_segment % 8 < self.zero_segments_in_eight;
        if is_zero_here || of_unknown % 8 < self.zero_unknowns_in_eight {
            return 0.0;
        }
        let mut power =
            self.powers.start + (of_unknown >> 8) % (self.powers.end - self.powers.start);
        if unknown.has_more_instances {
            // Segments differ by up to 2^15, which outweighs any number of instances in one.
            power = power.saturating_sub((of_segment >> 8) % 4 * 5).max(1);
        }
        (mix(of_segment, 0) >> (64 - power)) as f64 + 1.0
    }

    /// Returns a formula's value on each of its segments. A scalar has one.
    fn evaluate(&self, formula: &Expr<Segments>) -> Vec<Approximate> {
        match &formula.kind {
            Kind::Number(number) => vec![Approximate::exact(*number)],
            Kind::Leaf(unknown) => {
                let read = |segment| Approximate::exact(self.reading(unknown, segment));
                unknown.segments.clone().map(read).collect()
            }
            Kind::Apply(operator, operands) => {
                let mut values: Vec<_> =
                    operands.iter().map(|operand| self.evaluate(operand)).collect();
                // `max(a, b, c)` is `max(max(a, b), c)`.
                let further = values.split_off(operator.arity().min(values.len()));
                let first = element_by_element(*operator, &values);
                further
                    .into_iter()
                    .fold(first, |all, next| element_by_element(*operator, &[all, next]))
            }
            Kind::Reduce(by, vector) => vec![self.reduce(*by, &self.evaluate(vector))],
            Kind::Named(_, inner) => self.evaluate(inner),
        }
    }

    /// Reduces a vector. A vector always begins at instance 0, and so at the first segment.
    fn reduce(&self, by: Reduction, segments: &[Approximate]) -> Approximate {
        if by == Reduction::Count {
            // Every instance is present in a probe. A scalar has one segment, and so counts as 1.
            return Approximate::exact(self.bounds[segments.len()].into());
        }
        if let [scalar] = segments {
            return *scalar;
        }
        let adds_up = by.combiner() == Operator::Add;
        let terms = segments.iter().zip(self.bounds.windows(2)).map(|(&value, bounds)| {
            let weight = if adds_up { bounds[1] - bounds[0] } else { 1 };
            value.join(Operator::Multiply, Approximate::exact(weight.into()))
        });
        let total = terms.reduce(|total, term| total.join(by.combiner(), term));
        let divisor = if by == Reduction::Avg { self.bounds[segments.len()] } else { 1 };
        total
            .unwrap_or(Approximate::NONE)
            .join(Operator::Divide, Approximate::exact(divisor.into()))
    }
}

/// Applies an operator to vectors. A scalar goes with every element.
fn element_by_element(operator: Operator, operands: &[Vec<Approximate>]) -> Vec<Approximate> {
    let length = operands.iter().map(Vec::len).max().unwrap_or(0);
    let mut results = Vec::with_capacity(length);
    for segment in 0..length {
        let mut elements = [Approximate::exact(0.0); MAX_ARITY];
        for (element, operand) in elements.iter_mut().zip(operands) {
            let position = if operand.len() == 1 { 0 } else { segment };
            *element = operand.get(position).copied().unwrap_or(Approximate::NONE);
        }
        results.push(Approximate::apply(operator, elements));
    }
    results
}

/// A number, and how far rounding may have moved it. A fixed tolerance would not do: in
/// `100 - a / b * 100`, the error of the quotient can be as large as the result.
#[derive(Clone, Copy)]
struct Approximate {
    value: f64,
    error: f64,
}

impl Approximate {
    /// The result of a formula that has none, which equals no number.
    const NONE: Self = Self::exact(f64::NAN);

    const fn exact(value: f64) -> Self {
        Self { value, error: 0.0 }
    }

    /// Applies an operator. It finds the result's error by moving each operand by its own.
    fn apply(operator: Operator, operands: [Self; MAX_ARITY]) -> Self {
        let values = operands.map(|operand| operand.value);
        let value = operator.apply(values);
        // Arithmetic on small whole numbers is exact. With an error, `if(sum(x) - 64, a, b)` could
        // be either branch at 64, and so would agree with anything there.
        let is_whole = |number: &f64| number.fract() == 0.0 && number.abs() < EXACT_WHOLE_NUMBERS;
        let is_exact = operator.is_stepwise() || (is_whole(&value) && values.iter().all(is_whole));
        let mut error = if is_exact { 0.0 } else { value.abs() * ROUNDING };
        for position in 0..operator.arity() {
            let mut greatest_change = 0.0f64;
            for shift in [operands[position].error, -operands[position].error] {
                let mut moved = values;
                moved[position] += shift;
                greatest_change = greatest_change.max((operator.apply(moved) - value).abs());
            }
            error += greatest_change;
        }
        Self { value, error }
    }

    fn join(self, operator: Operator, other: Self) -> Self {
        Self::apply(operator, [self, other, other])
    }

    fn may_equal(self, other: Self) -> bool {
        if !self.value.is_finite() || !other.value.is_finite() {
            // Evaluation gives the same error for every value that is not finite.
            return self.value.is_finite() == other.value.is_finite();
        }
        (self.value - other.value).abs() <= self.error + other.error
    }
}

/// Makes a pseudo-random number from two others, by SplitMix64's mixing function.
fn mix(a: u64, b: u64) -> u64 {
    let mut bits = a.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(b);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
