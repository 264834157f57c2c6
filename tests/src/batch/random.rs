//! Seeded random formulas, topologies and readings, and every shipped counter.

use gpu_counters::batch::{Batch, Flat, Word};
use gpu_counters::{Catalog, Counter, Counters, Event, HardwareCounter, Reading, Readings};

use super::{gpu, one_sample, run};

pub struct Random(pub u64);

impl Random {
    pub fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        mixed ^ mixed >> 29
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.next() as usize % choices.len()]
    }

    /// Often an extreme of some width, or a value that f64 must round.
    fn reading(&mut self) -> u64 {
        let any = self.next();
        match any % 8 {
            0 | 1 => 0,
            2 => u64::MAX,
            3 => self.pick(&[1, 1 << 15, 1 << 31, 1 << 63, (1 << 53) + 1, 0xffff_ffff]),
            4 => any >> 61,
            _ => self.next(),
        }
    }

    /// A scalar; with `elements`, a vector of those.
    fn formula(&mut self, depth: u32, elements: &[&str]) -> String {
        if depth == 0 {
            let scalars = ["CLOCK.T", "CORE[2].A", "lanes", "0", "3", "0.1", "sum(CORE.A)"];
            return self.pick(if elements.is_empty() { &scalars } else { elements }).to_owned();
        }
        let a = self.formula(depth - 1, elements);
        let mut other = || {
            let (depth, elements) = (self.next() as u32 % depth, self.pick(&[elements, &[]]));
            self.formula(depth, elements)
        };
        let (b, c) = (other(), other());
        match self.next() % 8 {
            0 => format!("-({a})"),
            1 => format!("if({b}, {a}, {c})"),
            2 => format!("{}({b}, {a}, {c})", self.pick(&["min", "max"])),
            3..=5 if elements.is_empty() => {
                let vectors: [&[&str]; 4] = [
                    &["CORE.A", "CORE.B", "CORE.B2", "CACHE.H"],
                    &["CORE[..3].A", "CACHE[..3].H"],
                    &["LANE.X"],
                    &["LANE[..66].X"],
                ];
                let (depth, elements) = (self.next() as u32 % depth, self.pick(&vectors));
                let vector = self.formula(depth, elements);
                format!("{}({vector})", self.pick(&["sum", "max", "min", "avg"]))
            }
            _ => format!("({a} {} {b})", self.pick(&["+", "-", "*", "/"])),
        }
    }

    fn gpu(&mut self) -> (Counters, Vec<Counter>) {
        let formula = |_| format!("CLOCK.T * {}", self.formula(3, &[]));
        let (mut counters, selection) = gpu(&Vec::from_iter((0..12).map(formula)));
        let masks = [
            ("CORE", [self.next() & 0x7f | 0b10100, 0]),
            ("CACHE", [self.next() & 0x7f | 0b10100, 0]),
            ("LANE", [self.next() | 1, self.next() & 0x3f]),
        ];
        for (block, mask) in masks {
            if self.pick(&[true, true, false]) {
                counters.set_instance_mask(counters.block(block).unwrap(), &mask).unwrap();
            }
        }
        (counters, selection)
    }
}

/// Compares the paths on every sample, and one-sample evaluation on the edges and on some others.
fn compare<W: Word>(
    random: &mut Random,
    (counters, selection): (&Counters, &[Counter]),
    length: usize,
    narrow: fn(u64) -> W,
) {
    let mut batch = Batch::new(counters, selection.iter().copied()).unwrap();
    let column = |_| (0..length).map(|_| narrow(random.reading())).collect();
    let columns: Vec<Vec<W>> = batch.inputs().iter().map(column).collect();
    let bits = |outputs: Vec<Vec<f64>>| -> Vec<Vec<u64>> {
        outputs.iter().map(|values| values.iter().map(|value| value.to_bits()).collect()).collect()
    };
    let best = bits(run(&mut batch, &columns, selection.len()));
    batch.set_portable(true);
    assert!(best == bits(run(&mut batch, &columns, selection.len())), "the paths differ");
    for sample in (0..length).filter(|at| (at + 2) % 256 < 4 || at % 61 == 0 || at + 3 > length) {
        let row = columns.iter().map(|column| column[sample]);
        let expected = one_sample(counters, selection, batch.inputs(), row).unwrap();
        for ((counter, expected), got) in selection.iter().zip(expected).zip(&best) {
            let (got, seed) = (f64::from_bits(got[sample]), random.0);
            let same = got.to_bits() == expected.to_bits();
            assert!(same, "{counter}, sample {sample}, state {seed}: {got:e}, not {expected:e}");
        }
    }
}

#[test]
fn random_formulas_give_the_bits_of_one_sample() {
    let lengths = [0, 1, 2, 3, 5, 15, 16, 17, 31, 33, 63, 65, 1023, 1024, 1025, 2048, 2081];
    let shorter = lengths.iter().chain(&lengths[1..9]).chain(&lengths[1..9]);
    for (seed, &length) in shorter.enumerate() {
        let mut random = Random(seed as u64);
        let (counters, selection) = random.gpu();
        compare(&mut random, (&counters, &selection), length, |reading| reading as u16);
        compare(&mut random, (&counters, &selection), length, |reading| reading as u32);
        compare(&mut random, (&counters, &selection), length, |reading| reading);
    }
}

#[test]
fn shipped_counters_give_the_bits_of_one_sample() {
    let mut random = Random(7);
    let catalog = Catalog::builtin();
    for generation in catalog.generations() {
        for api in generation.apis() {
            let device = generation.devices().next().unwrap().id();
            let mut counters = catalog.by_device(device, api).unwrap();
            for name in catalog.constants() {
                if counters.constant(name).is_none() {
                    counters
                        .set_constant(name, 4)
                        .or_else(|_| counters.set_constant(name, 1))
                        .unwrap();
                }
            }
            let unsigned = |it: &Counter| it.inputs().all(|it| !it.event().is_signed_delta());
            let selection: Vec<_> = counters.public().filter(unsigned).collect();
            compare(&mut random, (&counters, &selection), 2, |reading| reading as u32);
        }
    }
}

#[test]
fn the_shortcut_for_one_sample_gives_the_same_bits() {
    let mut compared = 0;
    for seed in 200..230 {
        let mut random = Random(seed);
        let (counters, selection) = random.gpu();
        let events: Vec<Event> = counters.blocks().flat_map(|block| block.events()).collect();
        let start = |event| events.iter().position(|&listed| listed == event).unwrap() * 70;
        let place = |it: HardwareCounter| Some(start(it.event()) as u32 + it.instance());
        for counter in selection {
            // Holes in a mask can part the counts of a reduction.
            let Some(flat) = Flat::new(&counters, counter, &place) else { continue };
            for shift in [0, 12, 13, 40] {
                let counts =
                    Vec::from_iter((0..events.len() * 70).map(|_| random.reading() >> shift));
                let read = |event| Some(&counts[start(event)..][..70]);
                let expected = counters.evaluate(counter, &read).unwrap();
                assert_eq!(flat.evaluate(&counts).map(f64::to_bits), Some(expected.to_bits()));
                compared += 1;
            }
            assert_eq!(flat.evaluate(&[]), None);
        }
    }
    assert!(compared > 800, "only {compared}");
}

/// Reads 1 wherever a column is there, and nothing elsewhere.
struct Holes(Vec<(Event, Vec<f64>)>);

impl<'a> Readings<'a> for &'a Holes {
    fn read(&self, event: Event) -> Reading<'a> {
        let found = self.0.iter().find(|(listed, _)| *listed == event);
        found.map_or(Reading::MISSING, |(_, values)| Reading::values(values))
    }
}

#[test]
fn missing_columns_give_the_errors_of_one_sample() {
    for seed in 100..110 {
        let mut random = Random(seed);
        let (counters, selection) = random.gpu();
        let batch = Batch::new(&counters, selection.iter().copied()).unwrap();
        for _ in 0..20 {
            let lost = [0; 3].map(|_| random.pick(batch.inputs()));
            let whole = random.next().is_multiple_of(4);
            let is_there = |it: HardwareCounter| {
                !(lost.contains(&it) || whole && it.event() == lost[0].event())
            };
            let values = |event| {
                let instances = (0..70).filter_map(|at| counters.hardware_counter(event, at));
                (event, instances.map(|it| if is_there(it) { 1.0 } else { f64::NAN }).collect())
            };
            let holes = Holes(counters.blocks().flat_map(|it| it.events()).map(values).collect());
            let expected = selection.iter().find_map(|&it| counters.evaluate(it, &&holes).err());
            let got = batch.columns(|it| is_there(it).then_some(&[1u16][..])).unwrap_err();
            assert_eq!(Some(got), expected, "seed {seed}");
        }
    }
}
