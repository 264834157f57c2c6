//! A term: one number, times powers of readings and constants.

use std::ops::Range;
use std::rc::Rc;

/// The readings of one event, taken as one number. A sum is the mean times [`Atom::Instances`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Reading {
    pub block: usize,
    pub event: usize,
    pub taken: Taken,
    /// How many instances it is taken from, where those are not all.
    pub slice: Option<u32>,
    /// It is 0, unless the reading stands inside a reduction such as `max(a - b)`. That is not
    /// `max(a) - max(b)`, so its readings get a number of their own and never cancel others.
    pub reduction: u32,
}

/// How the instances of a block give a reading.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Taken {
    /// The reduction is still to come.
    Each,
    Mean,
    Max,
    Min,
    Instance(u32),
    /// The block has one instance.
    Only,
}

/// A part of a term that cannot be multiplied out any further.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Atom {
    Reading(Reading),
    /// The number of instances of a block that is no stage filter.
    Instances {
        block: usize,
        slice: Option<u32>,
    },
    Constant(usize),
    /// The sample's length in seconds.
    Seconds,
    /// The 1 or 0 of a comparison of readings, or its mean over instances. The number tells it from
    /// the others.
    Outcome(u32),
    /// A sum that is divided by. Its first term that reads an event has the factor 1.
    Divisor(Rc<[Term]>),
    /// Something that is too large or too odd to follow. The number tells it from the others.
    Unknown(u32),
}

#[derive(Clone, Debug)]
pub(super) struct Term {
    pub factor: f64,
    /// How often 5 divides the factor. The hardware's factors are powers of two, so this tells
    /// the power of ten that the author has put in.
    pub fives: i32,
    /// No atom occurs twice, and no power is 0.
    pub powers: Vec<(Atom, i32)>,
    /// Its bytes in the text of the formula that is being read.
    pub at: Range<usize>,
}

impl PartialEq for Term {
    fn eq(&self, other: &Self) -> bool {
        is_close(self.factor, other.factor) && self.is_like(other)
    }
}

impl Term {
    pub fn number(factor: f64) -> Self {
        Self { factor, fives: fives_of(factor), powers: Vec::new(), at: 0..0 }
    }

    pub fn atom(atom: Atom) -> Self {
        Self { factor: 1.0, fives: 0, powers: vec![(atom, 1)], at: 0..0 }
    }

    pub fn is_number(&self) -> bool {
        self.powers.is_empty()
    }

    /// Tells whether two terms differ in their factors at most.
    pub fn is_like(&self, other: &Self) -> bool {
        self.powers.len() == other.powers.len()
            && self.powers.iter().all(|power| other.powers.contains(power))
    }

    pub fn times(&self, other: &Self) -> Self {
        let mut product = self.clone();
        product.factor *= other.factor;
        product.fives += other.fives;
        for (atom, power) in &other.powers {
            product.raise(atom, *power);
        }
        product
    }

    pub fn inverse(&self) -> Self {
        let powers = self.powers.iter().map(|(atom, power)| (atom.clone(), -power)).collect();
        Self { factor: 1.0 / self.factor, fives: -self.fives, powers, at: self.at.clone() }
    }

    /// Multiplies it by a power of an atom.
    pub fn raise(&mut self, atom: &Atom, power: i32) {
        let Some(position) = self.powers.iter().position(|(own, _)| own == atom) else {
            return self.powers.push((atom.clone(), power));
        };
        self.powers[position].1 += power;
        if self.powers[position].1 == 0 {
            self.powers.remove(position);
        }
    }

    /// Returns it with one of its atoms left out.
    pub fn without(&self, atom: &Atom) -> Self {
        let mut rest = self.clone();
        rest.powers.retain(|(own, _)| own != atom);
        rest
    }

    /// Tells whether any atom passes a test, those within its divisors included.
    pub fn has(&self, test: &impl Fn(&Atom) -> bool) -> bool {
        self.powers.iter().any(|(atom, _)| match atom {
            Atom::Divisor(terms) => terms.iter().any(|term| term.has(test)),
            _ => test(atom),
        })
    }

    /// Tells whether its value comes from a sample, and not from the chip alone.
    pub fn is_measured(&self) -> bool {
        self.has(&|atom| {
            matches!(atom, Atom::Reading(_) | Atom::Seconds | Atom::Outcome(_) | Atom::Unknown(_))
        })
    }

    /// Lists its readings with their powers, those within its divisors included.
    pub fn readings(&self) -> Vec<(Reading, i32)> {
        let mut readings = Vec::new();
        for (atom, power) in &self.powers {
            match atom {
                Atom::Reading(reading) => readings.push((*reading, *power)),
                Atom::Divisor(terms) => {
                    let inner = terms.iter().flat_map(Self::readings);
                    readings.extend(inner.map(|(reading, own)| (reading, own * power.signum())));
                }
                _ => {}
            }
        }
        readings
    }

    /// Splits its readings into those that multiply and those that divide.
    pub fn fraction(&self) -> (Vec<Reading>, Vec<Reading>) {
        let (mut above, mut below) = (Vec::new(), Vec::new());
        for (reading, power) in self.readings() {
            let side = if power > 0 { &mut above } else { &mut below };
            side.extend(std::iter::repeat_n(reading, power.unsigned_abs() as usize));
        }
        (above, below)
    }

    /// Lists its own constants with their powers.
    pub fn constants(&self) -> impl Iterator<Item = (usize, i32)> {
        self.powers.iter().filter_map(|(atom, power)| match atom {
            Atom::Constant(index) => Some((*index, *power)),
            _ => None,
        })
    }
}

/// Tells whether two numbers differ only by rounding.
pub(super) fn is_close(first: f64, second: f64) -> bool {
    (first - second).abs() <= 1e-9 * first.abs().max(second.abs())
}

/// Counts how often 5 divides a number as it is written in decimal: 2 for 400, and -2 for 0.01.
fn fives_of(number: f64) -> i32 {
    let scientific = format!("{:e}", number.abs());
    let (mantissa, exponent) = scientific.split_once('e').unwrap_or_default();
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let mut digits: u64 = format!("{whole}{fraction}").parse().unwrap_or(0);
    let mut fives = exponent.parse().unwrap_or(0) - fraction.len() as i32;
    while digits > 0 && digits.is_multiple_of(5) {
        digits /= 5;
        fives += 1;
    }
    fives
}
