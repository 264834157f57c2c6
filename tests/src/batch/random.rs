//! Seeded random formulas, topologies and readings.

use gpu_counters::{Counter, Counters};

use super::gpu::gpu;

pub struct Random(pub u64);

impl Random {
    pub fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        mixed ^ mixed >> 29
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.next() as usize % choices.len()]
    }

    /// Makes a reading, which is often an extreme of some width, or a value that f64 must round.
    pub fn reading(&mut self) -> u64 {
        let any = self.next();
        match any % 8 {
            0 | 1 => 0,
            2 => u64::MAX,
            3 => self.pick(&[1, 1 << 15, 1 << 31, 1 << 63, (1 << 53) + 1, 0xffff_ffff]),
            4 => any >> 61,
            _ => self.next(),
        }
    }

    /// Makes a vector formula over `events`, or a scalar where there are none.
    fn formula(&mut self, depth: u32, events: &[&str]) -> String {
        if depth == 0 {
            let scalars = [
                "CLOCK.T",
                "CORE[2].A",
                "lanes",
                "0",
                "3",
                "0.1",
                "sum(CORE.A)",
                "count(CLOCK.T / 0)",
            ];
            return self.pick(if events.is_empty() { &scalars } else { events }).to_owned();
        }
        let a = self.formula(depth - 1, events);
        let (b, c) = (self.further_operand(depth, events), self.further_operand(depth, events));
        match self.next() % 10 {
            0 => format!("-({a})"),
            1 => format!("if({b}, {a}, {c})"),
            2 => format!("{}({b}, {a}, {c})", self.pick(&["min", "max"])),
            3..=5 if events.is_empty() => self.reduction(depth),
            6 => format!("{}({a})", self.pick(&["abs", "floor", "ceil", "trunc"])),
            7 => format!("({a} {} {b})", self.pick(&["<", "<=", ">", ">=", "==", "!="])),
            _ => format!("({a} {} {b})", self.pick(&["+", "-", "*", "/"])),
        }
    }

    /// Makes a formula of less than `depth`, which may be a scalar even among vectors.
    fn further_operand(&mut self, depth: u32, events: &[&str]) -> String {
        let (depth, events) = (self.next() as u32 % depth, self.pick(&[events, &[]]));
        self.formula(depth, events)
    }

    fn reduction(&mut self, depth: u32) -> String {
        let events_of_one_length: [&[&str]; 4] = [
            &["CORE.A", "CORE.B", "CORE.B2", "CACHE.H"],
            &["CORE[..3].A", "CACHE[..3].H"],
            &["LANE.X"],
            &["LANE[..66].X"],
        ];
        let (depth, events) = (self.next() as u32 % depth, self.pick(&events_of_one_length));
        let vector = self.formula(depth, events);
        format!("{}({vector})", self.pick(&["sum", "max", "min", "avg", "count"]))
    }

    /// Makes a GPU with twelve counters and some absent instances. Each counter can be evaluated.
    pub fn gpu(&mut self) -> (Counters, Vec<Counter>) {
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
