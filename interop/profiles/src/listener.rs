//! How the caller learns of warnings and of progress.

use std::fmt;

use gpu_counters_text::wording::terminal_safe;

/// Receives what the library has to say while it works. A `Vec<Notice>` collects the notices.
pub trait Listener {
    /// Takes a warning or a note.
    fn notice(&mut self, notice: Notice);

    /// Learns how far a step has come. This is called a few times for each megabyte.
    fn progress(&mut self, _progress: Progress<'_>) {}
}

impl Listener for Vec<Notice> {
    fn notice(&mut self, notice: Notice) {
        self.push(notice);
    }
}

/// The kinds of [`Notice`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoticeKind {
    /// A note: a file of the profile named the device.
    DeviceFound,
    /// A note: some files of the folder have no readings.
    SkippedFiles,
    /// A note: a row is the total of the rows above it, and is no sample.
    SkippedTotal,
    /// A note: some counters cannot be computed from this input, and have no column.
    CountersLeftOut,
    /// The profile's description of the machine cannot be read, or contradicts the target.
    DoubtfulDevice,
    /// A column looks like a hardware counter, but the device has no such counter.
    UnknownColumn,
    /// A profile ends in the middle of a line, or a recording lacks its last record.
    CutShort,
    /// The profile has a dispatch twice, and the copy is left out.
    CopiedDispatch,
    /// Several processes or runs collected the same counters for the same work on one GPU.
    RepeatedDispatch,
    /// A label is not UTF-8, and is read as Windows-1252.
    LabelEncoding,
    /// Some samples have no value for some counters.
    EmptyValues,
    /// Says what the known fault is, for values that carry [`Mark::Erratum`](crate::Mark::Erratum).
    Erratum,
    /// Zeros that stand for instances which the chip lacks have changed a value.
    PaddedInstances,
    /// A note: the input has only an event's total, which is divided by the chip's instances.
    AssumedInstances,
    /// The caller gave a block fewer instances than the constants do, and a formula reads those.
    OversizedConstants,
    /// A note: a row is a title, a comment or a repeat of the header, and is no sample.
    SkippedRow,
    /// A row was read that may be no sample, or was skipped although it may be one.
    DoubtfulRow,
    /// The passes of some work cannot be paired with certainty, or some passes lack the work.
    UnpairedDispatch,
    /// A note: the passes give their dispatches different ids, so they are paired by their order.
    RenumberedDispatch,
    /// The profiler's instances of a block are not those of the definitions.
    OtherInstances,
    /// Says why some values carry a [`Mark`](crate::Mark) that puts them in doubt.
    DoubtfulValue,
    /// A recording has lost reports, an interval that is too long, or records of an unknown type.
    IncompleteRecording,
    /// A sample's start is no time, so a report or a trace treats the sample as having none.
    UnreadableStart,
    /// A note: a trace departs from the samples, as with a time that had to be made up.
    InexactTrace,
}

/// Something that the user should know, and that does not stop the work.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    kind: NoticeKind,
    message: String,
}

impl NoticeKind {
    /// Gives the listener a notice of this kind.
    #[doc(hidden)]
    pub fn tell(self, listener: &mut dyn Listener, message: impl fmt::Display) {
        let message = terminal_safe(&message.to_string()).into_owned();
        listener.notice(Notice { kind: self, message });
    }
}

impl Notice {
    /// Returns what the notice is about.
    pub fn kind(&self) -> NoticeKind {
        self.kind
    }

    /// Tells whether the result may differ from what the user expects. If not, this is a note.
    pub fn is_warning(&self) -> bool {
        !matches!(
            self.kind,
            NoticeKind::DeviceFound
                | NoticeKind::SkippedFiles
                | NoticeKind::SkippedTotal
                | NoticeKind::SkippedRow
                | NoticeKind::CountersLeftOut
                | NoticeKind::AssumedInstances
                | NoticeKind::RenumberedDispatch
                | NoticeKind::InexactTrace
        )
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

/// How far one step has come. Reading a file is a step, and so is visiting the joined samples.
#[derive(Clone, Copy, Debug)]
pub struct Progress<'a> {
    step: &'a str,
    done: u64,
    total: Option<u64>,
    is_finished: bool,
}

impl Progress<'_> {
    /// Returns a few words for people, such as `reading pmc_perf.csv`.
    pub fn step(&self) -> &str {
        self.step
    }

    /// Returns how many bytes the step has handled.
    pub fn done(&self) -> u64 {
        self.done
    }

    /// Returns about how many bytes the step has in all. For a pipe that is not known.
    pub fn total(&self) -> Option<u64> {
        self.total
    }

    /// Tells whether this is the last report of the step.
    pub fn is_finished(&self) -> bool {
        self.is_finished
    }
}

/// Reports the progress of one step, seldom enough that it costs no time.
pub struct Meter {
    step: String,
    total: Option<u64>,
    next_report: u64,
}

impl Meter {
    const BYTES_PER_REPORT: u64 = 256 << 10;

    pub fn new(step: String, total: Option<u64>) -> Self {
        Self { step, total, next_report: 0 }
    }

    #[inline]
    pub fn update(&mut self, done: u64, listener: &mut dyn Listener) {
        if done >= self.next_report {
            self.next_report = done + Self::BYTES_PER_REPORT;
            listener.progress(self.progress(done, false));
        }
    }

    pub fn finish(&self, done: u64, listener: &mut dyn Listener) {
        listener.progress(self.progress(done, true));
    }

    fn progress(&self, done: u64, is_finished: bool) -> Progress<'_> {
        Progress { step: &self.step, done, total: self.total, is_finished }
    }
}
