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
/// A label that begins or ends with one of these is suspect.
const MEAN_WORDS: [&str; 5] = ["average", "avg", "mean", "median", "overall"];
/// These are suspect only as a whole label.
const SUMMARY_WORDS: [&str; 7] = ["all", "count", "max", "maximum", "min", "minimum", "stdev"];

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
    /// This leaves out the rows that were read although they equal a total.
    all_but_suspects: Sums,
    since_last_total: Sums,
    has_labels: bool,
}

impl RowsAbove {
    /// Compares a row with those above it. Unless it is a [`Remark::Total`], it joins them.
    pub fn judge(&mut self, labels: &ByteRecord, readings: &[(usize, Number)]) -> Option<Remark> {
        let totals_rows = |least_rows| {
            let candidates = [&self.all, &self.all_but_suspects, &self.since_last_total];
            candidates.iter().any(|sums| sums.equal(readings, least_rows))
        };
        let says_total = labels.iter().any(|label| is_one_of(last_word(label), &TOTAL_WORDS));
        let may_say_total = labels.iter().any(|label| {
            is_one_of(first_word(label), &TOTAL_WORDS) || is_one_of(label, &SUM_WORDS)
        });
        if (says_total && totals_rows(1)) || (may_say_total && totals_rows(2)) {
            self.since_last_total = Sums::default();
            return Some(Remark::Total);
        }
        let is_unlabelled = labels.as_slice().is_empty() && self.has_labels;
        let begins_with_sum = labels.iter().any(|label| is_one_of(first_word(label), &SUM_WORDS));
        if totals_rows(if is_unlabelled || begins_with_sum { 1 } else { 2 }) {
            // A later total includes this row only if it is no total itself.
            self.all.add(readings);
            self.since_last_total = Sums::default();
            return Some(Remark::EqualsTotal);
        }
        self.all.add(readings);
        self.all_but_suspects.add(readings);
        self.since_last_total.add(readings);
        self.has_labels |= !labels.as_slice().is_empty();
        let is_suspect = says_total || may_say_total || labels.iter().any(suggests_summary);
        is_suspect.then_some(Remark::LabelledLikeTotal)
    }
}

fn suggests_summary(label: &[u8]) -> bool {
    let outer_words = [first_word(label), last_word(label)];
    is_one_of(label, &SUMMARY_WORDS) || outer_words.iter().any(|word| is_one_of(word, &MEAN_WORDS))
}

fn words(label: &[u8]) -> impl DoubleEndedIterator<Item = &[u8]> {
    let parts = label.split(|byte| byte.is_ascii_punctuation() || byte.is_ascii_whitespace());
    parts.filter(|word| !word.is_empty())
}

fn first_word(label: &[u8]) -> &[u8] {
    words(label).next().unwrap_or_default()
}

fn last_word(label: &[u8]) -> &[u8] {
    words(label).next_back().unwrap_or_default()
}

fn is_one_of(word: &[u8], known: &[&str]) -> bool {
    let word = word.strip_suffix(b":").unwrap_or(word);
    known.iter().any(|known| known.as_bytes().eq_ignore_ascii_case(word))
}
