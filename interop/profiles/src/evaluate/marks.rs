//! A value and its marks, which say how far to trust it.

use std::fmt;

use gpu_counters::{Checked, Erratum, ErratumKind};

use crate::rollup::Fidelity;

/// A reason to read a value with care.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// A division by zero, which gives 0, went into the value.
    DividedByZero,
    /// A mean stood in for single instances, or a roll-up had only maxima or ROCm's ratios.
    Estimate,
    /// The readings, or they and the length of a rate, come from different runs of the work.
    SeveralPasses,
    /// The file has the value but not its inputs, so the profiler's value is passed on.
    GivenByRocm,
    /// The definitions state a known fault that can affect the value. A notice describes it.
    Erratum,
    /// The value is out of its range, or its readings contradict each other. A notice says which.
    Impossible,
    /// A reading is 0 in a dispatch that shows that the counters were not running.
    NotCounting,
    /// The value depends on a topology that the profile recorded and that no chip can have.
    DoubtfulTopology,
    /// The file has the profiler's own value too, and that is another. A notice gives it.
    DiffersFromFile,
    /// A roll-up has combined several processes that collected the same counters.
    SeveralRanks,
    /// Only some dispatches of the group have the readings, and stand in for the others.
    SomeDispatches,
    /// A roll-up would distort the counter, so this is its value for the group's mean sample.
    MeanSample,
    /// The hardware lost reports within this interval of a recording. In a roll-up, it lost some
    /// anywhere in the recording.
    ReportsLost,
    /// This interval is the first after a gap in a recording. In a roll-up, the recording has a gap
    /// anywhere, and the value lacks what was counted in it.
    BufferLost,
    /// An interval of a recording is so long that a raw counter may have wrapped around unseen.
    MayHaveWrapped,
}

impl Mark {
    /// Every mark, in the order in which a value lists them.
    pub const ALL: &[Self] = &[
        Self::DividedByZero,
        Self::Estimate,
        Self::SeveralPasses,
        Self::GivenByRocm,
        Self::Erratum,
        Self::Impossible,
        Self::NotCounting,
        Self::DoubtfulTopology,
        Self::DiffersFromFile,
        Self::SeveralRanks,
        Self::SomeDispatches,
        Self::MeanSample,
        Self::ReportsLost,
        Self::BufferLost,
        Self::MayHaveWrapped,
    ];

    /// Returns the name for programs, such as `divided_by_zero`. `Display` gives that for people.
    pub fn key(self) -> &'static str {
        let (key, _) = self.names();
        key
    }

    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::DividedByZero => ("divided_by_zero", "divided by zero"),
            Self::Estimate => ("estimate", "estimate"),
            Self::SeveralPasses => ("several_passes", "several passes"),
            Self::GivenByRocm => ("given_by_rocm", "given by ROCm"),
            Self::Erratum => ("erratum", "erratum"),
            Self::Impossible => ("impossible", "impossible"),
            Self::NotCounting => ("not_counting", "not counting"),
            Self::DoubtfulTopology => ("doubtful_topology", "doubtful topology"),
            Self::DiffersFromFile => ("differs_from_file", "differs from the file"),
            Self::SeveralRanks => ("several_ranks", "several ranks"),
            Self::SomeDispatches => ("some_dispatches", "from some dispatches"),
            Self::MeanSample => ("mean_sample", "of the mean sample"),
            Self::ReportsLost => ("reports_lost", "reports lost"),
            Self::BufferLost => ("buffer_lost", "buffer lost"),
            Self::MayHaveWrapped => ("may_have_wrapped", "may have wrapped"),
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (_, for_people) = self.names();
        f.write_str(for_people)
    }
}

/// One counter's value in one sample.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Value {
    number: f64,
    /// A bit for each [`Mark`].
    marks: u32,
}

/// What is known about the readings that a value was computed from.
pub struct Origin {
    /// Whether no single pass has them all.
    pub spans_passes: bool,
    /// The worst fidelity among them.
    pub fidelity: Fidelity,
}

impl Value {
    /// Returns the number, which is always finite.
    #[inline]
    pub fn number(self) -> f64 {
        self.number
    }

    /// Tells whether the value carries this mark.
    #[inline]
    pub fn has(self, mark: Mark) -> bool {
        self.marks & (1 << mark as u32) != 0
    }

    /// Lists the marks that the value carries.
    #[inline]
    pub fn marks(self) -> impl Iterator<Item = Mark> {
        let candidates = if self.marks == 0 { &[] } else { Mark::ALL };
        candidates.iter().copied().filter(move |&mark| self.has(mark))
    }

    /// Marks the result of a formula.
    pub(crate) fn of_formula(checked: Checked, origin: Origin) -> Self {
        Self::of_readings(checked.value(), origin)
            .marked_if(checked.divided_by_zero(), Mark::DividedByZero)
            .marked_if(checked.is_estimate(), Mark::Estimate)
    }

    /// Marks a number that was taken from readings.
    pub(crate) fn of_readings(number: f64, origin: Origin) -> Self {
        Self { number, marks: 0 }
            .marked_if(origin.spans_passes, Mark::SeveralPasses)
            .marked_if(origin.fidelity != Fidelity::Exact, Mark::Estimate)
    }

    /// Marks a result that the profiler computed.
    pub(crate) fn of_profiler(number: f64, fidelity: Fidelity) -> Self {
        let origin = Origin { spans_passes: false, fidelity };
        Self::of_readings(number, origin).marked_if(true, Mark::GivenByRocm)
    }

    /// Marks the value if one of its counter's errata affects it.
    pub(crate) fn with_errata(self, errata: &[Erratum]) -> Self {
        self.marked_if(errata.iter().any(|&erratum| self.is_affected_by(erratum)), Mark::Erratum)
    }

    /// A fault in the profiler's formula matters only if the profiler computed the value.
    pub(crate) fn is_affected_by(self, erratum: Erratum) -> bool {
        match erratum.kind() {
            ErratumKind::Value => true,
            ErratumKind::ToolFormula => self.has(Mark::GivenByRocm),
            _ => false,
        }
    }

    pub(crate) fn mark_bits(self) -> u32 {
        self.marks
    }

    #[inline]
    pub(crate) fn with_mark_bits(self, bits: u32) -> Self {
        Self { marks: self.marks | bits, ..self }
    }

    pub(crate) fn unmarked(self) -> Self {
        Self { marks: 0, ..self }
    }

    #[inline]
    pub(crate) fn marked_if(self, applies: bool, mark: Mark) -> Self {
        Self { marks: self.marks | (u32::from(applies) << mark as u32), ..self }
    }
}
