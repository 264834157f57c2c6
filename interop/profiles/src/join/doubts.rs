//! Says which work the pairing has left apart, or has paired by something other than its ids.

use std::collections::BTreeMap;

use gpu_counters_text::decode;
use gpu_counters_text::wording::counted;

use super::series::AllSeries;
use crate::listener::{Listener, NoticeKind};

/// A message quotes this many characters of a kernel's name.
const QUOTED_CHARS: usize = 60;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Doubt {
    Renumbered,
    Repeated,
    NotInEveryPass,
    PlacedDifferently,
    Ambiguous,
    Unequal,
    UnequalButSameIds,
}

impl Doubt {
    fn wording(self) -> (NoticeKind, &'static str) {
        use NoticeKind::{RenumberedDispatch, RepeatedDispatch, UnpairedDispatch};
        match self {
            Self::Renumbered => (
                RenumberedDispatch,
                "the passes give its dispatches different ids, so they are paired in their order",
            ),
            Self::Repeated => (
                RepeatedDispatch,
                "several processes or runs have the same counters for it on a GPU of one number; each of \
                 their dispatches is a sample, and a roll-up adds them all",
            ),
            Self::NotInEveryPass => (
                UnpairedDispatch,
                "some passes did not launch it with these sizes and resources, so its samples lack \
                 their counters",
            ),
            Self::PlacedDifferently => (
                UnpairedDispatch,
                "the passes launched it on different GPUs, ranks, queues or threads, so those \
                 dispatches are not joined; `--group-by kernel` combines them",
            ),
            Self::Ambiguous => (
                UnpairedDispatch,
                "it was launched from several processes, GPUs or queues, and nothing shows which \
                 of one pass is which of another, so the passes are not joined; `--group-by \
                 kernel` combines them",
            ),
            Self::Unequal => (
                UnpairedDispatch,
                "the passes launched it a different number of times and under other ids, so they \
                 are not joined; `--group-by kernel --estimate` combines them",
            ),
            Self::UnequalButSameIds => (
                UnpairedDispatch,
                "the passes have a different number of its dispatches; those with equal ids are \
                 joined, which is wrong if an extra one came before them",
            ),
        }
    }
}

/// The work that one doubt is about.
struct Affected {
    first_series: usize,
    last_work: usize,
    works: usize,
}

#[derive(Default)]
pub struct Doubts(BTreeMap<Doubt, Affected>);

impl Doubts {
    /// All doubts about one work must be added before those about the next.
    pub fn add(&mut self, doubt: Doubt, series: usize, work: usize) {
        let first = Affected { first_series: series, last_work: work, works: 1 };
        let affected = self.0.entry(doubt).or_insert(first);
        affected.works += usize::from(affected.last_work != work);
        affected.last_work = work;
    }

    pub fn report(&self, all: &AllSeries, listener: &mut dyn Listener) {
        for (doubt, affected) in &self.0 {
            let series = &all.list[affected.first_series];
            let place = all.place(series.file, series.first_row);
            let kernel: String =
                decode::lossy(all.text(series.kernel)).chars().take(QUOTED_CHARS).collect();
            let grid = all
                .grid_size(series)
                .map(|size| format!(" with a grid of {}", decode::lossy(size)));
            let others = match affected.works - 1 {
                0 => String::new(),
                others => format!(" (and {})", counted(others, "other launch configuration")),
            };
            let (kind, cause) = doubt.wording();
            kind.tell(
                listener,
                format!("{place}: `{kernel}`{}{others}: {cause}", grid.unwrap_or_default()),
            );
        }
    }
}
