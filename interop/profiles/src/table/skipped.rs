//! The one place that reports the rows which are not samples, and those which perhaps should not be.

use std::collections::BTreeMap;

use gpu_counters_text::wording::listed;

use crate::listener::{Listener, NoticeKind};

/// What there is to say about a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Remark {
    Title,
    NumbersAboveHeader,
    HeaderAgain,
    Comment,
    CommentedData,
    Total,
    // The rows of the remaining remarks are read as samples.
    BeginsLikeComment,
    LabelledLikeTotal,
    EqualsTotal,
    MergedFromOtherWork,
}

impl Remark {
    fn wording(self) -> (NoticeKind, &'static str) {
        use NoticeKind::{DoubtfulRow, SkippedRow, SkippedTotal};
        match self {
            Self::Title => (SkippedRow, "skipped, as text above the header"),
            Self::NumbersAboveHeader => {
                (DoubtfulRow, "skipped, as above the header, although there are numbers")
            }
            Self::HeaderAgain => (SkippedRow, "skipped, as a repeat of the header"),
            Self::Comment => (SkippedRow, "skipped, as a comment"),
            Self::CommentedData => {
                (DoubtfulRow, "skipped, as a comment; to have it read, remove the `# `")
            }
            Self::Total => (SkippedTotal, "skipped, as the total of the rows above"),
            Self::BeginsLikeComment => {
                (DoubtfulRow, "read as a sample; a comment needs a space after its `#`")
            }
            Self::LabelledLikeTotal => (
                DoubtfulRow,
                "read as a sample; if it is a total, a mean or the like, as the label suggests, \
                 remove it",
            ),
            Self::EqualsTotal => (
                DoubtfulRow,
                "read as a sample, although the numbers are the sums of the rows above; if it is \
                 a total, remove it or label it `Total`",
            ),
            Self::MergedFromOtherWork => (
                DoubtfulRow,
                "merged from passes that name different kernels or sizes, so every value of \
                 several passes is wrong; evaluate the files of the passes instead",
            ),
        }
    }
}

/// The rows of one file that have a remark.
#[derive(Default)]
pub struct Remarks(BTreeMap<Remark, Vec<u64>>);

impl Remarks {
    pub fn add(&mut self, remark: Remark, row: u64) {
        self.0.entry(remark).or_default().push(row);
    }

    /// Gives one notice for each remark, and forgets them.
    pub fn report(&mut self, file: &str, listener: &mut dyn Listener) {
        for (remark, rows) in std::mem::take(&mut self.0) {
            let (kind, treatment) = remark.wording();
            let noun = if rows.len() == 1 { "row" } else { "rows" };
            kind.tell(listener, format!("{file}, {noun} {}: {treatment}", listed(rows.iter())));
        }
    }
}
