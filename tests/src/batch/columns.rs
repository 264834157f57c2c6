//! `Batch`, on invented, random and shipped counters.

use std::collections::BTreeMap;

use gpu_counters::batch::{Batch, Word};
use gpu_counters::{Counter, Counters, Event, HardwareCounter, Reading, Readings, Timed};

use super::gpu::{DURATION_NS, LANES, gpu, hardware, run, shipped};
use super::random::Random;

/// Turns one row of a batch's columns into the readings of one sample.
fn readings_of_row<W: Word>(
    inputs: &[HardwareCounter],
    columns: &[Vec<W>],
    row: usize,
) -> BTreeMap<Event, Vec<u64>> {
    let mut readings: BTreeMap<Event, Vec<u64>> = BTreeMap::new();
    for (input, column) in inputs.iter().zip(columns) {
        let counts = readings.entry(input.event()).or_default();
        let instance = input.instance() as usize;
        // An instance that has no column must not be read, and would show.
        counts.resize(counts.len().max(instance + 1), 0xdead_beef);
        counts[instance] = column[row].into();
    }
    readings
}

fn all_bits(outputs: &[Vec<f64>]) -> Vec<u64> {
    outputs.iter().flatten().map(|value| value.to_bits()).collect()
}

/// Compares the two paths on every sample. Compares with the evaluator of one counter around the
/// edges of tiles, and on some other samples.
fn compare<W: Word>(
    random: &mut Random,
    counters: &Counters,
    selection: &[Counter],
    length: usize,
    narrow: fn(u64) -> W,
) {
    let mut batch = Batch::new(counters, selection).unwrap();
    let mut columns = vec![Vec::new(); batch.inputs().len()];
    for column in &mut columns {
        column.resize_with(length, || narrow(random.reading()));
    }
    let outputs = run(&mut batch, &columns, selection.len());
    batch.set_portable(true);
    let portable_outputs = run(&mut batch, &columns, selection.len());
    assert!(all_bits(&outputs) == all_bits(&portable_outputs), "the paths differ");

    let is_compared =
        |row: &usize| (row + 2) % 256 < 4 || row.is_multiple_of(61) || row + 3 > length;
    for row in (0..outputs.first().map_or(0, Vec::len)).filter(is_compared) {
        let readings = readings_of_row(batch.inputs(), &columns, row);
        let read = |event: Event| readings.get(&event).map(Vec::as_slice);
        for (&counter, output) in selection.iter().zip(&outputs) {
            let expected = counters.evaluate(counter, &Timed::new(&read, DURATION_NS)).unwrap();
            assert_eq!(output[row].to_bits(), expected.to_bits(), "{counter}, sample {row}");
        }
    }
}

#[test]
fn random_formulas_give_the_bits_of_one_sample() {
    let lengths = [0, 1, 2, 3, 5, 15, 16, 17, 31, 33, 63, 65, 1023, 1024, 1025, 2048, 2081];
    let short_lengths = &lengths[1..9];
    for (seed, &length) in lengths.iter().chain(short_lengths).chain(short_lengths).enumerate() {
        let mut random = Random(seed as u64);
        let (counters, selection) = random.gpu();
        compare(&mut random, &counters, &selection, length, |reading| reading as u16);
        compare(&mut random, &counters, &selection, length, |reading| reading as u32);
        compare(&mut random, &counters, &selection, length, |reading| reading);
    }
}

#[test]
fn shipped_counters_give_the_bits_of_one_sample() {
    let mut random = Random(7);
    let is_unsigned = |input: gpu_counters::Input| !input.event().is_signed_delta();
    for counters in shipped() {
        let selection: Vec<_> =
            counters.public().filter(|counter| counter.inputs().all(is_unsigned)).collect();
        compare(&mut random, &counters, &selection, 2, |reading| reading as u32);
    }
}

/// The readings of one sample, in which NaN stands for an instance that was not read.
struct WithHoles(BTreeMap<Event, Vec<f64>>);

impl WithHoles {
    fn new(inputs: &[HardwareCounter], is_read: impl Fn(HardwareCounter) -> bool) -> Self {
        let mut readings = BTreeMap::new();
        for &input in inputs.iter().filter(|&&input| is_read(input)) {
            let values = readings.entry(input.event()).or_insert(vec![f64::NAN; LANES]);
            values[input.instance() as usize] = 1.0;
        }
        Self(readings)
    }
}

impl<'a> Readings<'a> for &'a WithHoles {
    fn read(&self, event: Event) -> Reading<'a> {
        self.0.get(&event).map_or(Reading::MISSING, |values| Reading::values(values))
    }
}

#[test]
fn missing_columns_give_the_errors_of_one_sample() {
    for seed in 100..110 {
        let mut random = Random(seed);
        let (counters, selection) = random.gpu();
        let batch = Batch::new(&counters, &selection).unwrap();
        for _ in 0..20 {
            let lost = [0; 3].map(|_| random.pick(batch.inputs()));
            let lost_event = random.next().is_multiple_of(4).then_some(lost[0].event());
            let is_read = |input: HardwareCounter| {
                // The one sample has only the batch's inputs, so no further column may be offered.
                let is_lost = lost.contains(&input) || Some(input.event()) == lost_event;
                batch.inputs().contains(&input) && !is_lost
            };

            let readings = &WithHoles::new(batch.inputs(), is_read);
            let expected =
                selection.iter().find_map(|&counter| counters.evaluate(counter, &readings).err());
            let error = batch.columns(|input| is_read(input).then_some(&[1u16][..])).unwrap_err();
            assert_eq!(Some(error), expected, "seed {seed}");
        }
    }
}

#[test]
fn sums_of_the_most_instances_do_not_wrap() {
    fn check<W: Word>(most: W) {
        let (counters, selection) = gpu(&["sum(HUGE.X)", "avg(HUGE.X)"]);
        let mut batch = Batch::new(&counters, selection).unwrap();
        let most_as_f64 = most.into() as f64;
        let outputs = run(&mut batch, &vec![vec![most; 2]; 4096], 2);
        assert_eq!(outputs, [[most_as_f64 * 4096.0; 2], [most_as_f64; 2]]);
    }
    check(u16::MAX);
    check(u32::MAX);
    check(u64::MAX);
}

#[test]
fn sums_of_16_bit_words_are_exact_on_both_sides_of_the_quick_way() {
    for instances in [255, 256, 257, 258] {
        let (mut counters, selection) = gpu(&["sum(HUGE.X)"]);
        counters.set_instances(counters.block("HUGE").unwrap(), instances).unwrap();
        let mut batch = Batch::new(&counters, selection).unwrap();
        // There are enough samples for a whole run of the vector loop, and some left over.
        let column = [0xffff_u16, 0x00ff, 0xff00, 0x0100, 0].repeat(7);
        let expected = column.iter().map(|&word| f64::from(word) * f64::from(instances));
        let outputs = run(&mut batch, &vec![column.clone(); instances as usize], 1);
        assert_eq!(outputs, [expected.collect::<Vec<_>>()]);
    }
}

#[test]
fn a_single_column_is_rounded_once() {
    let (counters, selection) = gpu(&["CLOCK.T", "min(CORE[..1].A)"]);
    let mut batch = Batch::new(&counters, selection).unwrap();
    let column = [0, u32::MAX.into(), (1 << 53) + 1, (1 << 53) + 3, u64::MAX].repeat(7);
    let expected: Vec<_> = column.iter().map(|&reading| reading as f64).collect();
    assert_eq!(run(&mut batch, &vec![column; 2], 2), vec![expected; 2]);
}

#[test]
fn sums_in_one_sample_are_exact_on_both_sides_of_the_quick_way() {
    let (counters, selection) = gpu(&["sum(HUGE.X)"]);
    for count in [(1 << 51) - 1, 1 << 51, (1 << 52) - 1, 1 << 52] {
        let counts = [count; 4096];
        let sum = counters.evaluate(selection[0], &|_: Event| Some(&counts[..]));
        assert_eq!(sum, Ok(count as f64 * 4096.0));
    }
}

#[test]
fn work_that_counters_share_is_done_once() {
    let shared = "(sum(CORE.A) + max(CORE.A / CORE.B)) / CLOCK.T";
    let (counters, all) = gpu(&[shared.to_owned(), format!("-({shared})"), "avg(CORE.A)".into()]);
    let prepared = |count| Batch::new(&counters, all[..count].iter().copied()).unwrap();
    // A negation and an output; then a count, a division and an output.
    assert_eq!(prepared(2).step_count(), prepared(1).step_count() + 2);
    assert_eq!(prepared(3).step_count(), prepared(2).step_count() + 3);
    assert_eq!(prepared(3).inputs().len(), 7 + 7 + 1);
}

#[test]
fn scratch_does_not_grow_with_the_instances_of_a_body() {
    let (counters, all) = gpu(&["max(CORE.A * 2 + 1)", "max(HUGE.X * 2 + 1)"]);
    let scratch = |at: usize| Batch::new(&counters, [all[at]]).unwrap().scratch_bytes();
    assert_eq!(scratch(0), scratch(1));
}

#[test]
fn a_hardware_counter_gives_its_readings_under_either_name() {
    let (counters, _) = gpu(&["CLOCK.T"]);
    let names = [hardware(&counters, "CORE_B2", 3), hardware(&counters, "CORE_B", 3)];
    let mut batch = Batch::new(&counters, names).unwrap();
    assert_eq!(batch.inputs(), &names[1..]);
    assert_eq!(run(&mut batch, &[vec![7, u32::MAX]], 2), [[7.0, 4_294_967_295.0]; 2]);
}

#[test]
fn the_portable_path_can_be_forced() {
    let (counters, selection) = gpu(&["CLOCK.T"]);
    let mut batch = Batch::new(&counters, selection).unwrap();
    #[cfg(target_arch = "x86_64")]
    assert_eq!(batch.instruction_set() == "avx2", is_x86_feature_detected!("avx2"));
    batch.set_portable(true);
    assert_eq!(batch.instruction_set(), "portable");
}
