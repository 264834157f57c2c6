//! Sets of marks, and what the page says of each mark.

use gpu_counters_profiles::{Mark, Value};

#[derive(Clone, Copy, Default)]
pub(super) struct Marks(u64);

impl Marks {
    pub fn of(value: Value) -> Self {
        Self(value.marks().fold(0, |bits, mark| bits | 1 << mark as u32))
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn iter(self) -> impl Iterator<Item = Mark> {
        Mark::ALL.iter().copied().filter(move |&mark| self.0 & 1 << mark as u32 != 0)
    }

    /// Returns text such as `estimate, several passes`, which is empty if there is no mark.
    pub fn words(self) -> String {
        Vec::from_iter(self.iter().map(|mark| mark.to_string())).join(", ")
    }

    /// Returns the [`letter`] of each mark.
    pub fn letters(self) -> String {
        self.iter().map(letter).collect()
    }
}

/// Returns the letter that stands for a mark in a table.
pub(super) fn letter(mark: Mark) -> char {
    char::from(b'a' + mark as u8)
}

pub(super) fn meaning(mark: Mark) -> &'static str {
    match mark {
        Mark::DividedByZero => "A division by zero, which gives 0, went into the value.",
        Mark::Estimate => "The input lacks what the exact value needs.",
        Mark::SeveralPasses => "The readings come from different runs of the work.",
        Mark::GivenByRocm => "The value is ROCm's own, and is passed on as it is.",
        Mark::Erratum => "A known fault can affect the value. It is given under the counter.",
        Mark::Impossible => "The value is out of its range, or its readings contradict each other.",
        Mark::NotCounting => "A reading is 0 because the counters were not running.",
        Mark::DoubtfulTopology => "The value depends on a recorded topology that no chip can have.",
        Mark::DiffersFromFile => "The file has ROCm's value too, and that is another.",
        Mark::SeveralRanks => "Several processes that collected the same counters were combined.",
        Mark::SomeDispatches => "Only some dispatches have the readings, and stand in for all.",
        Mark::MeanSample => "A total would distort the counter, so this is for the mean sample.",
        Mark::ReportsLost => "The hardware lost reports, so other work may be included.",
        Mark::BufferLost => "The recording has a gap, and what was counted in it is missing.",
        Mark::MayHaveWrapped => "An interval is so long that a raw counter may have wrapped.",
        _ => "The warnings give the cause.",
    }
}
