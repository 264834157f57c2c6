//! `Prepared` gives each counter the bits, the marks or the error that it gets alone.
//!
//! `tests/no-std` proves that it neither allocates nor panics.

use std::cell::RefCell;
use std::collections::BTreeMap;

use gpu_counters::batch::Prepared;
use gpu_counters::{Checked, Counter, Counters, EvalError, Event, Reading, Readings, Reduction};

use super::gpu::{LANES, gpu, shipped};
use super::random::Random;

/// The forms in which a sample can have an event.
#[derive(Clone, Copy)]
enum Form {
    Counts,
    TooFewCounts,
    Fractions,
    CountsAndReadyMadeExtremes,
    OnlySum,
    SumForAnEstimate,
    Missing,
}

const ODD_FORMS: [Form; 6] = [
    Form::TooFewCounts,
    Form::Fractions,
    Form::CountsAndReadyMadeExtremes,
    Form::OnlySum,
    Form::SumForAnEstimate,
    Form::Missing,
];

struct Sample(BTreeMap<Event, (Form, Vec<u64>, Vec<f64>)>);

impl Sample {
    /// Invents readings for a selection. About `odd_in_eight` of eight events are no plain counts.
    fn new(
        random: &mut Random,
        counters: &Counters,
        selection: &[Counter],
        odd_in_eight: u64,
    ) -> Self {
        let mut events = BTreeMap::new();
        for input in selection.iter().flat_map(|counter| counter.inputs()) {
            if events.contains_key(&input.event()) {
                continue;
            }
            let form = if random.next() % 8 < odd_in_eight {
                random.pick(&ODD_FORMS)
            } else {
                Form::Counts
            };
            let instances = counters.instance_count(input.event().block()).unwrap_or(1);
            let counts: Vec<u64> = (0..instances).map(|_| random.reading()).collect();
            let fractions = counts.iter().map(|&count| count as f64 / 7.0).collect();
            events.insert(input.event(), (form, counts, fractions));
        }
        Self(events)
    }
}

impl<'a> Readings<'a> for &'a Sample {
    fn read(&self, event: Event) -> Reading<'a> {
        let (form, counts, fractions) = &self.0[&event];
        let only_sum = Reading::MISSING.with(Reduction::Sum, fractions[0]);
        match form {
            Form::Counts => Reading::counts(counts),
            Form::TooFewCounts => Reading::counts(&counts[..counts.len() / 2]),
            Form::Fractions => Reading::values(fractions),
            Form::CountsAndReadyMadeExtremes => {
                Reading::counts(counts).with(Reduction::Max, 99.0).with(Reduction::Min, 1.5)
            }
            Form::OnlySum => only_sum,
            Form::SumForAnEstimate => only_sum.or_estimate(),
            Form::Missing => Reading::MISSING,
        }
    }
}

/// How many results of each kind were compared.
#[derive(Debug, Default)]
struct Tally {
    plain: usize,
    divided_by_zero: usize,
    estimates: usize,
    errors: usize,
}

impl Tally {
    fn add(&mut self, result: Result<Checked, EvalError>) {
        *match result {
            Ok(checked) if checked.is_estimate() => &mut self.estimates,
            Ok(checked) if checked.divided_by_zero() => &mut self.divided_by_zero,
            Ok(_) => &mut self.plain,
            Err(_) => &mut self.errors,
        } += 1;
    }

    fn assert_each_kind_reaches(&self, least: usize) {
        let counts = [self.plain, self.divided_by_zero, self.estimates, self.errors];
        assert!(counts.iter().all(|&count| count >= least), "{self:?}");
    }
}

/// Compares a prepared selection with the evaluator of one counter. Samples with faults alternate
/// with sound ones, so that nothing may carry over from one to the next.
fn compare(random: &mut Random, counters: &Counters, selection: &[Counter], tally: &mut Tally) {
    let mut prepared = Prepared::new(counters, selection.iter().copied());
    for odd_in_eight in [0, 2, 0, 8] {
        let sample = &Sample::new(random, counters, selection, odd_in_eight);
        let values: Vec<_> = prepared.evaluate(&sample).collect();
        let checked: Vec<_> = prepared.evaluate_checked(&sample).collect();
        assert_eq!((values.len(), checked.len()), (selection.len(), selection.len()));
        let bits = |values: &[f64]| Vec::from_iter(values.iter().map(|value| value.to_bits()));
        let first_error_or_all: Result<Vec<f64>, _> = values.iter().copied().collect();
        assert_eq!(
            prepared.evaluate_all(&sample).map(bits),
            first_error_or_all.map(|all| bits(&all))
        );
        for (position, &counter) in selection.iter().enumerate() {
            let expected = counters.evaluate_checked(counter, &sample);
            let expected_bits = expected.map(|checked| checked.value().to_bits());
            let checked = checked[position].map_err(|error| error.cause());
            let value = values[position].map_err(|error| error.cause());
            assert_eq!(checked, expected, "{counter}");
            assert_eq!(
                checked.map(|checked| checked.value().to_bits()),
                expected_bits,
                "{counter}"
            );
            assert_eq!(value.map(f64::to_bits), expected_bits, "{counter}");
            tally.add(expected);
        }
    }
}

#[test]
fn random_formulas_get_what_they_get_alone() {
    let mut tally = Tally::default();
    for seed in 300..360 {
        let mut random = Random(seed);
        let (counters, selection) = random.gpu();
        compare(&mut random, &counters, &selection, &mut tally);
    }
    tally.assert_each_kind_reaches(20);
}

#[test]
fn shipped_counters_get_what_they_get_alone() {
    let (mut random, mut tally) = (Random(11), Tally::default());
    for counters in shipped() {
        compare(&mut random, &counters, &Vec::from_iter(counters.public()), &mut tally);
    }
    tally.assert_each_kind_reaches(20);
}

#[test]
fn a_signed_delta_is_read_as_its_level() {
    let (counters, selection) = gpu(&["max(CORE.LEVEL)", "avg(CORE.LEVEL)", "min(CORE.LEVEL * 2)"]);
    for seed in 0..20 {
        compare(&mut Random(seed), &counters, &selection, &mut Tally::default());
    }
}

#[test]
fn two_operations_in_one_step_keep_their_order_their_marks_and_their_other_readers() {
    let (a, b, c) = ("sum(CORE.A)", "sum(CORE.B)", "CLOCK.T");
    let formulas = [
        format!("{a} + {b} + {c}"),
        format!("{c} + ({b} + {a})"),
        format!("{a} * {b} / {c}"),
        format!("{a} / {b} * {c}"),
        format!("trunc({b} / {c}) - trunc(-{a} / {c})"),
        format!("{b} / {a} * ({b} / {a})"),
        format!("{c} / {a} * {b}"),
        format!("{c} / {a}"),
        format!("if({a}, lanes / (lanes - 32), {b})"),
    ];
    let (counters, selection) = gpu(&formulas);
    let mut tally = Tally::default();
    for seed in 0..40 {
        compare(&mut Random(seed), &counters, &selection, &mut tally);
    }
    assert!(tally.plain > 100 && tally.divided_by_zero > 100, "{tally:?}");
}

#[test]
fn a_counter_without_a_value_is_named_and_the_others_keep_theirs() {
    let too_large = "CLOCK.T * 1e300 * 1e300";
    let formulas = ["CLOCK.T * unstated", "if(1, CLOCK.T, sum(CACHE.H))", too_large, "sum(CORE.A)"];
    let (counters, mut selection) = gpu(&formulas);
    selection.extend(gpu(&["CLOCK.T"]).1);
    let readings = |event: Event| (event.name() != "H").then_some(&[2; 7][..]);

    let mut prepared = Prepared::new(&counters, selection);
    let mut results = Vec::new();
    for result in prepared.evaluate(&readings) {
        results.push(result.map_or_else(|error| error.to_string(), |value| value.to_string()));
    }
    let expected = [
        "C0 has no value: the constant `unstated` is not known and must be supplied",
        "C1 has no value: no reading of CACHE.H",
        "C2 has no value: the value is beyond the range of f64",
        "14",
        "C0 has no value: the counter C0 belongs to another generation or API",
    ];
    assert_eq!(results, expected);
}

#[test]
fn a_sample_is_asked_for_each_event_once() {
    let formulas = ["sum(LANE.X) / CLOCK.T", "avg(LANE.X) / CLOCK.T", "max(LANE.X * 2)"];
    let (counters, selection) = gpu(&formulas);
    let asked = RefCell::new(Vec::new());
    let readings = |event: Event| {
        asked.borrow_mut().push(event.to_string());
        Some(&[2; LANES][..])
    };
    let mut prepared = Prepared::new(&counters, selection);
    let values: Result<Vec<_>, _> = prepared.evaluate(&readings).collect();
    assert_eq!(values, Ok(vec![70.0, 1.0, 4.0]));
    asked.borrow_mut().sort();
    assert_eq!(*asked.borrow(), ["CLOCK.T", "LANE.X"]);
}
