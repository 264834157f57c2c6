//! Recognises a spreadsheet's rows of totals, which a roll-up would count a second time.
//!
//! A row is left out only if both its label and its numbers say that it is a total, since a sample
//! may be called `sum`, and may equal the two before it by chance. One sign alone gives a warning.

use csv::ByteRecord;

use super::number::Number;
use super::skipped::Remark;

/// A spreadsheet saves a long number as it shows it, with six digits.
const TOLERANCE: f64 = 1e-5;

const TOTAL_WORDS: [&str; 4] = ["total", "totals", "subtotal", "subtotals"];
/// These count only as a whole label, since `prefix sum` is a likely name for a sample.
const SUM_WORDS: [&str; 2] = ["sum", "sums"];
const MEAN_WORDS: [&str; 3] = ["average", "avg", "mean"];

/// The sums of some adjacent rows, with one for each position of a reading.
#[derive(Default)]
struct Sums {
    rows: u64,
    by_position: Vec<f64>,
}

impl Sums {
    #[inline]
    fn add(&mut self, readings: &[(usize, Number)]) {
        self.rows += 1;
        for &(position, number) in readings {
            if self.by_position.len() <= position {
                self.by_position.resize(position + 1, 0.0);
            }
            self.by_position[position] += number.to_f64();
        }
    }

    /// Tells whether the readings are the sums of at least this many rows. Zeros show nothing.
    #[inline]
    fn equal(&self, readings: &[(usize, Number)], least_rows: u64) -> bool {
        let is_sum = |&(position, number): &(usize, Number)| {
            let sum = self.by_position.get(position).copied().unwrap_or(0.0);
            (number.to_f64() - sum).abs() <= sum.abs() * TOLERANCE
        };
        self.rows >= least_rows
            && readings.iter().all(is_sum)
            && readings.iter().any(|(_, number)| number.to_f64() != 0.0)
    }
}

#[derive(Default)]
pub struct RowsAbove {
    all: Sums,
    since_last_total: Sums,
}

impl RowsAbove {
    /// Compares a row with those above it. Unless it is a [`Remark::Total`], it joins them.
    pub fn judge(&mut self, labels: &ByteRecord, readings: &[(usize, Number)]) -> Option<Remark> {
        let totals_rows = |least_rows| {
            self.all.equal(readings, least_rows)
                || self.since_last_total.equal(readings, least_rows)
        };
        let says_total = labels.iter().any(has_total_word);
        let says_sum = labels.iter().any(|label| is_one_of(label, &SUM_WORDS));
        if (says_total && totals_rows(1)) || (says_sum && totals_rows(2)) {
            self.since_last_total = Sums::default();
            return Some(Remark::Total);
        }
        let says_mean = labels.iter().any(|label| is_one_of(label, &MEAN_WORDS));
        let remark = if says_total || says_sum || says_mean {
            Some(Remark::LabelledLikeTotal)
        } else {
            totals_rows(2).then_some(Remark::EqualsTotal)
        };
        self.all.add(readings);
        self.since_last_total.add(readings);
        remark
    }
}

/// Tells whether a label is like `Total:`, `sky Total` or `Total of sky`.
fn has_total_word(label: &[u8]) -> bool {
    let mut words = label.split(|&byte| byte == b' ');
    let outer_words = [words.next(), words.next_back()];
    outer_words.into_iter().flatten().any(|word| is_one_of(word, &TOTAL_WORDS))
}

fn is_one_of(word: &[u8], known: &[&str]) -> bool {
    let word = word.strip_suffix(b":").unwrap_or(word);
    known.iter().any(|known| known.as_bytes().eq_ignore_ascii_case(word))
}
